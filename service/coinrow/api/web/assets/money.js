// Amounts are whole minor units. A game's `money` is the symbol they were given in, if any.
import { Game } from "./coinrow.js";

const CURRENCIES = ["£", "$", "€"];

/** The currency of a row that the service has accepted. As there, bare cents are a dollar's. */
export function moneyOf(typed) {
  const symbol = CURRENCIES.find((each) => typed.includes(each));
  return symbol ?? (/p/i.test(typed) ? "£" : /[c¢]/i.test(typed) ? "$" : undefined);
}

const writers = new Map(["", ...CURRENCIES].map((money) => [money, new Game({ coins: [], money })]));

/** An amount as the game shows it: 150, 50p, £2 or $1.50. */
export const label = ({ money }, amount) => writers.get(money ?? "").label(amount);
