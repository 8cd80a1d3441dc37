// Drawing a game. Nothing here talks to the service.
import { coinStyle } from "./coins.js";
import { byId, element } from "./dom.js";
import { beforeYourLastMove, isOver, isYourMove, isYourTurn, replay, sum } from "./game.js";

export function drawGame(game, onTake) {
  const style = coinStyle(game.coins);
  const { yours, bots } = replay(game);
  drawRow(game, style, onTake);
  for (const [side, pile] of [["your", yours], ["bot", bots]]) {
    byId(`${side}-pile`).replaceChildren(...pile.map((coin) => element("li", {}, style.draw(coin))));
    byId(`${side}-total`).textContent = sum(pile);
  }
  byId("bot-name").textContent = game.against;
  byId("status").textContent = `${lastMove(game, style)}\n${whatNext(game)}`.trim();
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  byId("undo").ariaDisabled = !beforeYourLastMove(game);
  byId("hint").ariaDisabled = !isYourTurn(game);
  byId("review").hidden = true;
  byId("outlook").textContent = "";
  byId("bar").classList.add("unknown");
}

function drawRow(game, style, onTake) {
  const row = byId("row");
  const { left, right } = replay(game);
  const focusedEnd = row.contains(document.activeElement) && document.activeElement.dataset.end;
  const slots = game.coins.map((coin, at) => {
    if (at < left || at > right) return element("li", { className: "gone", ariaHidden: true });
    const end = at === left ? "left" : at === right ? "right" : null;
    if (!end) return element("li", {}, style.draw(coin));
    const ariaLabel = `Take ${style.label(coin)} from the ${end}`;
    const properties = { ariaLabel, ariaDisabled: !isYourTurn(game), onclick: () => onTake(end) };
    const button = element("button", properties, style.draw(coin));
    button.dataset.end = end;
    return element("li", {}, button);
  });
  row.classList.toggle("long", slots.length > 10);
  row.replaceChildren(...slots);
  if (focusedEnd) (endButton(focusedEnd) ?? endButton("left") ?? byId("status")).focus();
}

const endButton = (end) => byId("row").querySelector(`[data-end=${end}]`);

function lastMove(game, style) {
  if (!game.moves.length) return "";
  const { yours, bots } = replay(game);
  const [who, pile] = isYourMove(game) ? [game.against, bots] : ["You", yours];
  return `${who} took ${style.label(pile.at(-1))} from the ${game.moves.at(-1)}.`;
}

function whatNext(game) {
  if (!isOver(game)) return isYourTurn(game) ? "Your move." : "";
  const { yours, bots } = replay(game);
  const [you, bot] = [sum(yours), sum(bots)];
  return `${you > bot ? "You win" : you < bot ? "You lose" : "A draw"}, ${you} to ${bot}.`;
}

/** Show who wins from here. `lead` is your final margin under perfect play. */
export function drawOutlook(game, lead) {
  byId("bar").classList.remove("unknown");
  const stakes = sum(game.coins.map(Math.abs)) || 1;
  byId("bar").style.setProperty("--yours", `${50 + 50 * Math.tanh((3 * lead) / stakes)}%`);
  const ending =
    lead > 0 ? `you win by ${lead}` : lead < 0 ? `${game.against} wins by ${-lead}` : "it is a draw";
  byId("outlook").textContent = `${isOver(game) ? "In the end" : "With perfect play"}, ${ending}.`;
}

export function drawHint(best) {
  for (const end of best) endButton(end)?.classList.add("hinted");
  byId("status").textContent =
    best.length > 1 ? "Hint: either end is as good." : `Hint: take the ${best[0]} end.`;
}

export function drawReview(game, review) {
  const style = coinStyle(game.coins);
  const items = review.moves.map(({ end, coin, best, cost }, turn) => {
    const took = `${isYourMove(game, turn) ? "You" : game.against} took ${style.label(coin)}, ${end}`;
    const verdict = cost ? `gave away ${cost}: ${best[0]} was better` : "best";
    return element("li", { className: cost ? "costly" : "" }, took, element("span", {}, verdict));
  });
  byId("review").querySelector("ol").replaceChildren(...items);
  byId("review").hidden = false;
}
