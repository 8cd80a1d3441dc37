// A game as an address. This is a stored format: see docs/pages.md.
import { isBritishDeal } from "./coins.js";
import { anyText, damagedLink, fragmentOf, oneOf, readFragment, rule } from "./fragment.js";
import { LEVELS } from "./levels.js";

export const RULES = {
  coins: anyText,
  moves: rule("L or R for each move", (moves) => /^[LR ]*$/i.test(moves)),
  against: anyText,
  seat: oneOf("first", "second"),
  seed: rule(`a whole number from 0 to ${Number.MAX_SAFE_INTEGER}`, (seed) => /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed))),
  money: oneOf("", "£", "$", "€", "none"),
  level: oneOf(...LEVELS),
  daily: rule("a date such as 2030-03-02", (daily) => !daily || new Date(daily).toJSON()?.slice(0, 10) === daily),
  used: oneOf("hint", "undo", "hint,undo"),
  tries: rule("a whole number from 1 up", (tries) => /^[1-9]\d{0,8}$/.test(tries)),
};

export function addressOf({ coins, moves, against, seat, seed, money, level, daily, used, tries }) {
  const letters = moves.map((end) => end[0].toUpperCase()).join("");
  // The first addresses had no `money`, so the eight British coins are pence unless it says not.
  money ??= isBritishDeal(coins) ? "none" : undefined;
  return fragmentOf({ coins, moves: letters, against, seat, seed, money, level, daily, used, tries: tries > 1 ? tries : undefined });
}

/** The game in a fragment, its coins and opponent still as typed, or null if the fragment is empty. */
export function readAddress(fragment) {
  if (!fragment) return null;
  const { fields, faults } = readFragment(fragment, RULES);
  if (faults.length) throw damagedLink(...faults);
  const { coins, moves = "", against, seat = "first", seed = "0", money, level, daily, used, tries = "1" } = fields;
  if (!coins) throw damagedLink("It has no “coins”.");
  const ends = [...moves.toUpperCase().replaceAll(" ", "")].map((letter) => (letter === "L" ? "left" : "right"));
  return { coins, moves: ends, against: against || "optimal", seat, seed: Number(seed), money, level, daily, used: used?.split(","), tries: Number(tries) };
}
