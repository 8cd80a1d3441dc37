// How coins look. British ones get their own metals, and others a metal by their value.
import { element, styled } from "./dom.js";
import { label } from "./money.js";

const BRITISH = new Map([
  [1, "copper"], [2, "copper"], [5, "silver"], [10, "silver"],
  [20, "silver seven-sided"], [50, "silver seven-sided"], [100, "gold ringed"], [200, "gold ringed"],
]);

export const isBritishDeal = (coins) =>
  coins.length === BRITISH.size && [...BRITISH.keys()].every((each) => coins.includes(each));

function metal({ coins, money }, coin) {
  if (money === "£" && coins.every((each) => BRITISH.has(each))) return BRITISH.get(coin);
  const largest = Math.max(...coins);
  return coin > (largest * 2) / 3 ? "gold" : coin > largest / 3 ? "silver" : "copper";
}

/** How many letters a coin makes room for. */
export const letters = (game, coin) => Math.max(label(game, coin).length, 3);

export function drawCoin(game, coin) {
  const drawn = element("span", { className: `coin ${metal(game, coin)}` }, label(game, coin));
  return styled(drawn, { letters: letters(game, coin) });
}
