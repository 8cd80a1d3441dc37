// The game loop: the part to read if you are putting coinrow into a game of your own.
import { addressOf, readAddress } from "./address.js";
import { post } from "./api.js";
import { drawGame, drawHint, drawOutlook, focusTable } from "./board.js";
import { byId } from "./dom.js";
import "./exchange.js";
import { afterMove, beforeYourLastMove, isOver, isYourMove, canYouMove, position } from "./game.js";
import { Newest } from "./newest.js";
import { attempt } from "./problems.js";
import { drawReview } from "./review.js";
import { checkedSettings, loadOpponents, restoreSettings, settings } from "./setup.js";
import { dailyPuzzle, dealtGame, gameOn, linkedGame, typedGame } from "./starts.js";

const THINKING_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 600;

let game = null;
const [turns, hints, starts] = [new Newest(), new Newest(), new Newest()];

/** Put a game on the table and in the address. Replies about the one before no longer count. */
function show(next) {
  game = next;
  turns.drop();
  hints.drop();
  if (game) history.replaceState(settings(), "", addressOf(game));
  drawGame(game, take);
}

function play(next) {
  show(next);
  attempt(byId("game-problem"), advance);
}

/** Let the computer move if it is to, then show where the game stands. */
async function advance() {
  if (isOver(game) || canYouMove(game)) {
    const { margin } = await turns.only(post("solve", position(game)));
    drawOutlook(game, isYourMove(game) ? margin : -margin);
  } else {
    const move = post("move", { ...position(game), strategy: game.against, seed: game.seed });
    const pause = new Promise((resolve) => setTimeout(resolve, THINKING_MS));
    const [{ end, options }] = await turns.only(Promise.all([move, pause]));
    show(afterMove(game, end));
    drawOutlook(game, -options[end].margin); // the reply is from the computer's side
  }
  if (isOver(game)) {
    drawReview(game, await turns.only(post("review", { coins: game.coins, moves: game.moves })));
  }
}

function take(end) {
  if (game && canYouMove(game)) play(afterMove(game, end));
}

function undo() {
  const earlier = game && beforeYourLastMove(game);
  if (earlier) play(earlier);
}

function hint() {
  if (!game || !canYouMove(game)) return;
  attempt(byId("game-problem"), async () => {
    const { best } = await hints.only(post("solve", position(game)));
    drawHint(best);
  });
}

/** Start the game that `prepare` gives. The one on the table stays in the history. */
function start(prepare) {
  attempt(byId("setup-problem"), async () => {
    const next = await starts.only(loadOpponents().then(prepare));
    if (location.hash) history.pushState(null, "");
    play(next);
    focusTable();
  });
}

/** Play the game in the address, or deal one if there is none. */
function openAddress() {
  show(null);
  byId("setup-problem").hidden = true;
  attempt(byId("game-problem"), async () => {
    const strategies = await starts.only(loadOpponents());
    const link = readAddress();
    restoreSettings(link && { against: link.against, seat: link.seat });
    play(await starts.only(link ? linkedGame(link, strategies) : dealtGame(checkedSettings())));
  });
}

function onSubmit(form, prepare) {
  form.onsubmit = (event) => {
    event.preventDefault();
    start(prepare);
  };
}

onSubmit(byId("settings"), () => dealtGame(checkedSettings()));
onSubmit(byId("own-row"), () => typedGame(byId("typed").value, settings()));
byId("rematch").onclick = () => game && start(() => gameOn(game, settings()));
byId("daily").onclick = () => start(dailyPuzzle);
byId("undo").onclick = undo;
byId("hint").onclick = hint;
addEventListener("popstate", openAddress);
addEventListener("keydown", (event) => {
  const end = { ArrowLeft: "left", ArrowRight: "right" }[event.key];
  const meantElsewhere = event.altKey || event.metaKey || event.target.closest("input, select, pre");
  if (end && !meantElsewhere && !event.repeat) take(end);
});

openAddress();
