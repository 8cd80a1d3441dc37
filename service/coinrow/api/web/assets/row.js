// Drawing the row. A taken coin stays in its place in its owner's colour, so nothing ever moves.
import { drawCoin, letters } from "./coins.js";
import { byId, element, styled } from "./dom.js";
import { canYouMove, opened } from "./game.js";
import { usualLength } from "./levels.js";
import { label } from "./money.js";

const LONGEST_LEVEL = usualLength("master");
const row = byId("row");

/** Where the row's two ends now are, and the place that each move emptied. */
export function layout({ coins, moves }) {
  let [left, right] = [0, coins.length - 1];
  const taken = moves.map((end) => (end === "left" ? left++ : right--));
  return { left, right, taken };
}

export function drawRow(game) {
  const { left, right, taken } = layout(game);
  const { turns } = opened(game);
  const places = game.coins.map((coin, at) => {
    const turn = taken.indexOf(at);
    if (turn >= 0) return takenCoin(game, turns[turn], turn);
    const end = at === left ? "left" : at === right ? "right" : null;
    return element("li", {}, end ? endCoin(game, coin, end) : drawCoin(game, coin));
  });
  const widest = Math.max(...game.coins.map((coin) => letters(game, coin)));
  styled(byId("board"), { coins: places.length, widest });
  row.className = places.length <= LONGEST_LEVEL && widest <= 3 ? "one-line" : "may-wrap";
  row.classList.toggle("long", places.length > 2 * LONGEST_LEVEL);
  row.replaceChildren(...places);
}

function takenCoin(game, { player, coin }, turn) {
  const [owner, name] = player === "you" ? ["yours", "you"] : ["bots", "the computer"];
  const chip = element("span", { className: "chip", role: "img" }, label(game, coin));
  chip.ariaLabel = `${label(game, coin)}, taken by ${name}`;
  const className = turn === game.moves.length - 1 ? `${owner} latest` : owner;
  return element("li", { className }, styled(chip, { letters: letters(game, coin) }));
}

function endCoin(game, coin, end) {
  const properties = { value: end, ariaLabel: `Take ${label(game, coin)} from the ${end}`, ariaDisabled: !canYouMove(game) };
  return element("button", properties, drawCoin(game, coin), element("small", {}, end));
}

/** The last coin is at both ends, and has one button. */
export const endButton = (end) => row.querySelector(`[value=${end}]`) ?? row.querySelector("button");

export function lightEnds(ends) {
  for (const end of ends) endButton(end).classList.add("hinted");
}

/** `places` count from the left end of the coins that are left. */
export function tickCoins(game, places) {
  const { left } = layout(game);
  for (const at of places) row.children[left + at].classList.add("kept");
}

export function isRowInView() {
  const { top, bottom } = row.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
