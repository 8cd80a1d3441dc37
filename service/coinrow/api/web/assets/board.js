// Drawing the table around the row: the totals, the words and the buttons. Nothing here talks to the service.
import { lastMove, outcome, puzzleEnding, took, whatNext } from "./commentary.js";
import { byId, element, styled } from "./dom.js";
import { beforeMove, beforeYourLastMove, canYouMove, isOver, opened } from "./game.js";
import { clearHint } from "./hints.js";
import { levelName, nextLevel, tip, whatComesNext } from "./ladder.js";
import { label } from "./money.js";
import { isTodaysSolved } from "./puzzle.js";
import { drawRow, endButton } from "./row.js";

/** Draw a game, or the position before the `chosen` move of its review, or for null an empty table. */
export function drawGame(game, chosen) {
  const focused = document.activeElement;
  const byKeyboard = focused.matches(":focus-visible");
  byId("board").hidden = !game;
  clearHint();
  byId("tip").textContent = game ? tip(game) : "";
  drawButtons(game, chosen);
  if (!game) say("", "Dealing…");
  else if (chosen) drawChosen(game, chosen);
  else drawLatest(game);
  if (focused.checkVisibility()) return;
  const sameEnd = game && !focused.isConnected && endButton(focused.value);
  (sameEnd || byId("status")).focus({ preventScroll: !byKeyboard });
}

/** Each button keeps its place, and is switched off when it has no use, so a double tap presses no other. */
function drawButtons(game, chosen) {
  const over = Boolean(game) && isOver(game);
  const usable = {
    undo: game && !chosen && !(over && game.daily) && beforeYourLastMove(game), // a puzzle's ending stands
    hint: game && canYouMove(game),
    again: chosen ? chosen.yours : over,
    "to-end": chosen,
    rematch: game && (over || !game.daily), // it would show a puzzle's row with the outlook
  };
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  for (const id in usable) byId(id).ariaDisabled = !usable[id];
  byId("again").textContent = anotherGo(game, chosen);
  byId("daily").classList.toggle("solved", isTodaysSolved());
  // A win leads on, to the next level or a new game. Any other ending leads to another try.
  const leadsToNewGame = over && !chosen && opened(game).winner === "you" && !nextLevel(game);
  byId("new").classList.toggle("lit", leadsToNewGame);
  byId("again").classList.toggle("lit", Boolean(usable.again) && !leadsToNewGame);
  byId("table").classList.toggle("waiting", !game || !(over || canYouMove(game)));
}

function anotherGo(game, chosen) {
  if (chosen?.yours) return "Try again from here";
  if (game && nextLevel(game)) return `Next level: ${nextLevel(game)}`;
  return game?.daily ? "Retry this puzzle" : "Play this row again";
}

function drawLatest(game) {
  drawPosition(game, isOver(game) ? "" : ": find the win");
  if (!isOver(game)) return say(lastMove(game), whatNext(game));
  if (game.daily) say(lastMove(game), puzzleEnding(game), whatNext(game));
  else say(lastMove(game), whatNext(game), whatComesNext(game) ?? "The review is below.");
  const { you, opponent } = opened(game).scores;
  drawOutlook(game, you - opponent, "In the end");
}

function drawChosen(game, { turn, end, before }) {
  const earlier = beforeMove(game, turn);
  drawPosition(earlier, "");
  drawOutlook(game, before);
  endButton(end).classList.add("played");
  endButton(end).querySelector("small").textContent = "taken";
  say(`Move ${turn + 1}: ${took(game, turn)}`, "");
}

function drawPosition(game, task) {
  const { you, opponent } = opened(game).scores;
  drawRow(game);
  byId("caption").textContent = game.daily ? `${game.level === "master" ? "Master puzzle" : "Puzzle"} of ${game.daily}${task}` : levelName(game);
  byId("your-total").textContent = label(game, you);
  byId("bot-total").textContent = label(game, opponent);
  byId("bot-name").textContent = game.against;
  byId("outlook").textContent = "";
  byId("bar").classList.toggle("secret", Boolean(game.daily));
}

function say(before, headline, after = "") {
  byId("status").replaceChildren(element("span", {}, before), " ", element("strong", {}, headline), " ", element("span", {}, after));
}

/** Show who wins from here. `lead` is your final margin under perfect play. */
export function drawOutlook(game, lead, when = "With perfect play") {
  const stakes = game.coins.reduce((total, coin) => total + Math.abs(coin), 0) || 1;
  styled(byId("bar"), { yours: `${50 + 50 * Math.tanh((3 * lead) / stakes)}%` });
  byId("bar").classList.remove("secret");
  byId("outlook").textContent = `${when}, ${outcome(game, lead)}.`;
}

export function sayOnlyEnds() {
  byId("status").firstChild.textContent = "Only the coins at the two ends can be taken.";
}

/** Bring the table into view. The focus is left where Enter does nothing. */
export function focusTable() {
  byId("status").focus({ preventScroll: true });
  scrollTo(0, 0);
  byId("table").scrollIntoView({ block: "nearest" });
}
