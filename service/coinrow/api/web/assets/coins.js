// How coins look. A row of British coins gets their labels and metals.
import { element } from "./dom.js";

const BRITISH = new Map([
  [1, "copper"], [2, "copper"], [5, "silver"], [10, "silver"],
  [20, "silver seven-sided"], [50, "silver seven-sided"], [100, "gold ringed"], [200, "gold ringed"],
]);

export function coinStyle(row) {
  const british = row.every((coin) => BRITISH.has(coin));
  const largest = Math.max(...row);
  const label = (coin) => (!british ? `${coin}` : coin < 100 ? `${coin}p` : `£${coin / 100}`);
  const metal = (coin) =>
    coin > (largest * 2) / 3 ? "gold" : coin > largest / 3 ? "silver" : "copper";

  function draw(coin) {
    const className = `coin ${british ? BRITISH.get(coin) : metal(coin)}`;
    const drawn = element("span", { className }, label(coin));
    drawn.style.setProperty("--letters", Math.max(label(coin).length, 3));
    return drawn;
  }
  return { label, draw };
}
