// The play page's game loop.
import { RULES, addressOf, readAddress } from "./address.js";
import { post } from "./api.js";
import { drawGame, drawOutlook, focusTable, sayOnlyEnds } from "./board.js";
import { solve } from "./coinrow.js";
import { byId } from "./dom.js";
import "./exchange.js";
import { absorbQuery } from "./fragment.js";
import { afterMove, beforeMove, beforeYourLastMove, canYouMove, opened, retriedFrom, withHelp } from "./game.js";
import { drawHint, drawNudge } from "./hints.js";
import { nextLevel } from "./ladder.js";
import { showNotice } from "./problems.js";
import { dailyPuzzle, noted, recorded } from "./puzzle.js";
import { drawReview, markChosen } from "./review.js";
import { isRowInView } from "./row.js";
import { changeSettings, checkedSettings, loadOpponents, restoreSettings, settings } from "./setup.js";
import { dealtGame, gameOn, linkedGame, typedGame } from "./starts.js";
import { Task } from "./task.js";

const THINKING_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 500;

let game = null;
let chosen = null; // the move of the review whose position is on the board
let isNudged = false; // whether Hint has been pressed in that position
const playing = new Task(() => (game ? "get the computer's move" : "open the game"));
const starting = new Task(() => "start the new game");

const onTheBoard = () => (chosen ? beforeMove(game, chosen.turn) : game);

function save(next) {
  game = next;
  if (game) history.replaceState(settings(), "", addressOf(game));
}

function draw(move = null) {
  chosen = move;
  isNudged = false;
  drawGame(game, chosen);
  markChosen(chosen);
}

/** Put a game on the table. Requests made for the one before are cancelled. */
function play(next, work = advance) {
  starting.cancel();
  save(next);
  byId("review").hidden = true;
  draw();
  playing.run(byId("status"), work);
}

/** Let the computer move if it is to, then show where the game stands. */
async function advance(signal) {
  if (opened(game).toMove === "opponent") {
    await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
    const reply = await post("game", turnToSend(), signal);
    save(noted(game, { ...game, moves: reply.game.moves }));
    draw();
  }
  const { over, row, scores } = opened(game);
  if (over) drawReview(game, choose);
  // With Undo, the outlook would give a puzzle's answer away.
  else if (!game.daily) drawOutlook(game, scores.you - scores.opponent + solve(row).margin);
}

/** The game before your last move, and that move. Where the computer opens, there is none. */
function turnToSend() {
  const { coins, moves, against, seat, seed, money } = game;
  return { game: { coins, moves: moves.slice(0, -1), against, seat, seed, money }, take: moves.at(-1) };
}

/** The first press names the idea to use, and the second gives the move. */
function help() {
  starting.cancel();
  const hint = opened(game).hint();
  if (isNudged) drawHint(game, hint);
  else drawNudge(hint);
  isNudged = true;
  save(noted(game, withHelp(game, "hint")));
}

function choose(move) {
  starting.cancel();
  draw(move);
  drawHint(onTheBoard(), opened(onTheBoard()).hint(), chosen);
}

/** In a review, taking a coin tries again from there. */
function take(end) {
  if (!game || !canYouMove(onTheBoard())) return;
  if (chosen) begin(recorded(game, afterMove(anotherTry(), end)));
  else play(recorded(game, afterMove(game, end)));
}

/** From the chosen move, or afresh. */
const anotherTry = () => retriedFrom(game, chosen?.turn ?? 0);

async function climb(signal) {
  const next = { against: nextLevel(game), seat: game.seat, kind: "suited", length: "" };
  const dealt = await dealtGame(next, signal);
  changeSettings(next);
  return dealt;
}

/** Start a game. The one on the table stays in the history. */
function begin(next) {
  if (location.hash && location.hash !== addressOf(next)) history.pushState(null, "");
  showNotice([]);
  play(next);
  focusTable();
}

function start(button, prepare) {
  starting.run(button, async (signal) => {
    await loadOpponents(signal);
    begin(await prepare(signal));
  });
}

/** Play the game in the address, or deal one if there is none. */
function openAddress() {
  play(null, async (signal) => {
    const strategies = await loadOpponents(signal);
    restoreSettings();
    showNotice(absorbQuery(RULES));
    const link = readAddress(location.hash);
    if (link) restoreSettings({ against: link.against, seat: link.seat });
    play(await (link ? linkedGame(link, strategies, signal) : dealtGame(checkedSettings(), signal)));
    byId("table").scrollIntoView({ block: "nearest" });
  });
}

function onPress(id, action) {
  byId(id).onclick = () => byId(id).ariaDisabled === "false" && action();
}

function onSubmit(form, prepare) {
  form.onsubmit = (event) => {
    event.preventDefault();
    start(event.submitter, prepare);
  };
}

onSubmit(byId("settings"), (signal) => dealtGame(checkedSettings(), signal));
onSubmit(byId("own-row"), (signal) => typedGame(settings(), signal));
byId("new").onclick = () => start(byId("new"), (signal) => dealtGame(checkedSettings(), signal));
byId("daily").onclick = () => start(byId("daily"), dailyPuzzle);
byId("setup").oninput = () => starting.cancel();
byId("row").onclick = ({ target, detail: clicks }) => {
  if (clicks > 1) return; // a phone would move the second of a double tap on to the next end
  if (target.closest("button")) take(target.closest("button").value);
  else if (target.closest(".coin") && canYouMove(onTheBoard())) sayOnlyEnds();
};
onPress("undo", () => play(recorded(game, withHelp(beforeYourLastMove(game), "undo"))));
onPress("hint", help);
onPress("again", () => (!chosen && nextLevel(game) ? start(byId("again"), climb) : begin(recorded(game, anotherTry()))));
onPress("to-end", () => draw());
onPress("rematch", () => begin(gameOn(game, settings())));

// A first tap can scroll the page, so the second of a double tap must not press what is now there.
let scrollAtFirstTap = 0;
addEventListener("click", (event) => {
  if (event.detail < 2) scrollAtFirstTap = scrollY;
  if (scrollY === scrollAtFirstTap) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
addEventListener("popstate", () => {
  openAddress();
  focusTable();
});
// A held Enter would press a button again and again.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});
addEventListener("keydown", (event) => {
  const end = { ArrowLeft: "left", ArrowRight: "right" }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const inField = event.target.closest("input, select, pre") && !(chosen && byId("review").contains(event.target));
  if (!end || modified || inField || !isRowInView()) return;
  event.preventDefault(); // or the review would step to another move too
  if (!event.repeat) take(end);
});

openAddress();
