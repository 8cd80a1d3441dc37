// A game as an address. This is a stored format: see docs/pages.md.
import { isBritishDeal } from "./coins.js";
import { damagedLink, fragmentOf, readFragment, senselessField } from "./fragment.js";

export function addressOf({ coins, moves, against, seat, seed, money, daily, used }) {
  const letters = moves.map((end) => end[0].toUpperCase()).join("");
  // The first addresses had no `money`, so the eight British coins are pence unless it says not.
  money ??= isBritishDeal(coins) ? "none" : undefined;
  return fragmentOf({ coins, moves: letters, against, seat, seed, money, daily, used });
}

/** The game in the address, its coins and opponent still as typed, or null if the address is bare. */
export function readAddress() {
  if (!location.hash) return null;
  const { coins, moves = "", against, seat = "first", seed = "0", money, daily, used, ...unknown } = readFragment();
  const sound = {
    moves: /^[LR]*$/i.test(moves),
    seat: ["first", "second"].includes(seat),
    seed: /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed)),
    money: !money || ["£", "$", "€", "none"].includes(money),
    daily: !daily || /^\d{4}-\d\d-\d\d$/.test(daily),
    used: used === undefined || ["hint", "undo", "hint,undo"].includes(used),
  };
  const unsound = Object.keys(sound).find((name) => !sound[name]) ?? Object.keys(unknown)[0];
  if (unsound !== undefined) throw senselessField(unsound);
  if (!coins) throw damagedLink("It has no “coins”.");
  const ends = [...moves.toUpperCase()].map((letter) => (letter === "L" ? "left" : "right"));
  return { coins, moves: ends, against: against || "optimal", seat, seed: Number(seed), money, daily, used: used?.split(",") };
}
