// The game loop: the part to read if you are putting coinrow into a game of your own.
import { readAddress, writeAddress } from "./address.js";
import { get, post } from "./api.js";
import { drawGame, drawHint, drawOutlook, drawReview } from "./board.js";
import { byId, showProblem } from "./dom.js";
import "./exchange.js";
import { afterMove, beforeYourLastMove, isOver, isYourMove, isYourTurn, position } from "./game.js";

const LONGEST_ROW = 200;
const THINKING_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 450;

let game = null;
let strategies = [];
let starts = 0;

function show(next) {
  game = next;
  writeAddress(game);
  drawGame(game, take);
}

/** Go on from `next` until it is your turn. A reply is dropped if the game changed meanwhile. */
async function playFrom(next) {
  show(next);
  if (isOver(next) || isYourTurn(next)) {
    const { margin } = await post("solve", position(next));
    if (game !== next) return;
    drawOutlook(game, isYourMove(game) ? margin : -margin);
  } else {
    const [reply] = await Promise.all([
      post("move", { ...position(next), strategy: next.against, seed: next.seed }),
      new Promise((resolve) => setTimeout(resolve, THINKING_MS)),
    ]);
    if (game !== next) return;
    show(afterMove(game, reply.end));
    drawOutlook(game, -reply.options[reply.end].margin); // the reply is from the bot's side
  }
  if (isOver(game)) {
    const finished = game;
    const review = await post("review", { coins: game.coins, moves: game.moves });
    if (game === finished) drawReview(game, review);
  }
}

function take(end) {
  if (!game || !isYourTurn(game)) return;
  const next = afterMove(game, end);
  attempt(() => playFrom(next));
}

async function hint() {
  const asked = game;
  const { best } = await post("solve", position(asked));
  if (game === asked) drawHint(best);
}

/** Start the game that `prepare` fetches, unless another was asked for meanwhile. */
async function start(prepare) {
  const ticket = ++starts;
  if (!strategies.length) await loadStrategies();
  const prepared = await prepare();
  if (ticket !== starts) return;
  const chosen = { against: byId("against").value, seat: byId("seat").value };
  const next = { moves: [], seed: Math.floor(Math.random() * 2 ** 31), ...chosen, ...prepared };
  chooseOpponent(next.against);
  byId("seat").value = next.seat;
  await playFrom(next);
}

async function deal() {
  const kind = byId("kind").value;
  byId("length").disabled = kind === "british";
  if (!byId("length").reportValidity()) throw new Error("Set Coins to a number from 1 to 100.");
  const size = kind === "british" ? {} : { length: byId("length").value };
  return { coins: (await get("deal", { kind, ...size })).coins };
}

/** Have the service read a typed row and a name, so that they mean the same everywhere. */
async function readRow(text, against = byId("against").value) {
  const reply = await get("move", { coins: text, opponent_strategy: against, predict: false });
  const { end, coin, next } = reply;
  if (next.coins.length >= LONGEST_ROW) throw new Error(`This page fits ${LONGEST_ROW} coins.`);
  const coins = end === "left" ? [coin, ...next.coins] : [...next.coins, coin];
  return { coins, against: reply.opponent_strategy };
}

async function fromAddress() {
  const linked = readAddress();
  if (!linked) return deal();
  const read = await readRow(linked.coins, linked.against);
  if (linked.moves.length > read.coins.length) throw new Error("This link has more moves than coins.");
  return { ...linked, ...read };
}

async function loadStrategies() {
  ({ strategies } = await get("strategies"));
  byId("against").replaceChildren(...strategies.map(({ name }) => new Option(name)));
  chooseOpponent("level6");
}

function chooseOpponent(name) {
  const menu = byId("against");
  if (![...menu.options].some((option) => option.value === name)) menu.add(new Option(name, name));
  menu.value = name;
  byId("about").textContent = strategies.find((each) => each.name === name)?.description ?? "";
}

/** Run an action. If it fails, say why and leave the game as it is. */
async function attempt(action) {
  showProblem();
  try {
    await action();
  } catch (error) {
    showProblem(error.message);
    if (!game) byId("status").textContent = "No game yet.";
    // If the game is waiting for the bot, that comes first, whatever else failed.
    const botToMove = () => game && !isOver(game) && !isYourTurn(game);
    byId("retry").onclick = () => attempt(botToMove() ? () => playFrom(game) : action);
  }
}

byId("new").onclick = byId("kind").onchange = byId("length").onchange = () => attempt(() => start(deal));
byId("hint").onclick = () => game && isYourTurn(game) && attempt(hint);
byId("undo").onclick = () => {
  const earlier = game && beforeYourLastMove(game);
  if (earlier) attempt(() => playFrom(earlier));
};
byId("seat").onchange = () => game && attempt(() => start(() => ({ coins: game.coins })));
byId("against").onchange = ({ target }) => {
  chooseOpponent(target.value);
  if (game) attempt(() => playFrom({ ...game, against: target.value }));
};
byId("own-row").onsubmit = (event) => {
  event.preventDefault();
  attempt(async () => {
    await start(() => readRow(byId("typed").value));
    byId("row").querySelector("button")?.focus();
  });
};
// After a menu is used by pointer, the arrow keys must take coins and not change that menu.
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true));
addEventListener("change", ({ target }) => byPointer && target.matches("select") && target.blur());
addEventListener("hashchange", () => attempt(() => start(fromAddress)));
addEventListener("keydown", (event) => {
  byPointer = false;
  const end = { ArrowLeft: "left", ArrowRight: "right" }[event.key];
  const meantElsewhere = event.altKey || event.metaKey || event.target.closest("input, select, pre");
  if (end && !meantElsewhere && !event.repeat) take(end);
});

attempt(() => start(fromAddress));
