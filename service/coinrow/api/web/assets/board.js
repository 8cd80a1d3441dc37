// Drawing a game. Nothing here talks to the service.
import { drawCoin, letters } from "./coins.js";
import { byId, element } from "./dom.js";
import { beforeYourLastMove, isOver, isYourMove, canYouMove, replay, sum } from "./game.js";
import { label } from "./money.js";

const LETTERS_ACROSS_A_PHONE = 24;
const END_TAGS = { left: "← left", right: "right →" };

/** Draw a game, or for null a table that is waiting for one. */
export function drawGame(game, onTake) {
  byId("board").hidden = !game;
  byId("review").hidden = true;
  byId("caption").textContent = game?.daily ? `Puzzle of ${game.daily}: find the win` : "";
  say(game ? whatNext(game) : "Dealing…", game ? lastMove(game) : "");
  byId("table").classList.toggle("waiting", !game || !(isOver(game) || canYouMove(game)));
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  byId("undo").ariaDisabled = !game || !beforeYourLastMove(game);
  byId("hint").ariaDisabled = !game || !canYouMove(game);
  byId("rematch").ariaDisabled = !game;
  if (!game) return;
  drawRow(game, onTake);
  drawPiles(game);
  byId("outlook").textContent = "";
  byId("bar").classList.add("unknown");
}

function drawRow(game, onTake) {
  const row = byId("row");
  const { left, right } = replay(game);
  const focusedEnd = row.contains(document.activeElement) && document.activeElement.dataset.end;
  const slots = game.coins.map((coin, at) => {
    if (at < left || at > right) return element("li", { className: "gone", ariaHidden: true });
    const end = at === left ? "left" : at === right ? "right" : null;
    if (!end) return element("li", {}, drawCoin(game, coin));
    const ariaLabel = `Take ${label(game, coin)} from the ${end}`;
    const properties = { ariaLabel, ariaDisabled: !canYouMove(game), onclick: () => onTake(end) };
    const button = element("button", properties, drawCoin(game, coin), element("small", {}, END_TAGS[end]));
    button.dataset.end = end;
    return element("li", { className: "end" }, button);
  });
  const widest = Math.max(...game.coins.map((coin) => letters(game, coin)));
  byId("board").style.setProperty("--widest", widest);
  row.style.setProperty("--coins", slots.length);
  row.classList.toggle("one-line", slots.length * widest <= LETTERS_ACROSS_A_PHONE);
  row.replaceChildren(...slots);
  if (focusedEnd) (endButton(focusedEnd) ?? endButton("left") ?? byId("status")).focus();
}

const endButton = (end) => byId("row").querySelector(`[data-end=${end}]`);

function drawPiles(game) {
  const { yours, bots } = replay(game);
  for (const [side, pile] of [["your", yours], ["bot", bots]]) {
    byId(`${side}-pile`).replaceChildren(...pile.map((coin) => element("li", {}, drawCoin(game, coin))));
    byId(`${side}-total`).textContent = label(game, sum(pile));
  }
  byId("bot-name").textContent = game.against;
}

function say(headline, before = "") {
  byId("status").replaceChildren(before, " ", element("strong", {}, headline));
}

function lastMove(game) {
  if (!game.moves.length) return "";
  const { yours, bots } = replay(game);
  const [who, pile] = isYourMove(game) ? ["The computer", bots] : ["You", yours];
  return `${who} took ${label(game, pile.at(-1))} from the ${game.moves.at(-1)}.`;
}

function whatNext(game) {
  if (!isOver(game)) return canYouMove(game) ? "Your move." : "The computer is thinking…";
  const { yours, bots } = replay(game);
  const [you, bot] = [sum(yours), sum(bots)];
  const result = you > bot ? "You win" : you < bot ? "You lose" : "A draw";
  return `${result}, ${label(game, you)} to ${label(game, bot)}.`;
}

/** Show who wins from here. `lead` is your final margin under perfect play. */
export function drawOutlook(game, lead) {
  byId("bar").classList.remove("unknown");
  const stakes = sum(game.coins.map(Math.abs)) || 1;
  byId("bar").style.setProperty("--yours", `${50 + 50 * Math.tanh((3 * lead) / stakes)}%`);
  const winner = lead > 0 ? "you win" : "the computer wins";
  const ending = lead ? `${winner} by ${label(game, Math.abs(lead))}` : "it is a draw";
  byId("outlook").textContent = `${isOver(game) ? "In the end" : "With perfect play"}, ${ending}.`;
}

export function drawHint(best) {
  for (const end of best) endButton(end).classList.add("hinted");
  say(best.length > 1 ? "Hint: either end is as good." : `Hint: take the ${best[0]} end.`);
}

/** Bring the table into view. The focus is left where Enter does nothing and Tab finds a coin. */
export function focusTable() {
  byId("status").focus({ preventScroll: true });
  scrollTo(0, 0);
}
