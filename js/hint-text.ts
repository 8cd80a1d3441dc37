import { amountLabel, coinLabel } from "./money.js";
import { sum, sumAt, type End, type Row } from "./rules.js";

const LONGEST_SUM = 50; // characters. A longer one is given by its total alone

export const VERDICTS = {
  win: "",
  draw: " Against perfect play, the game can only be drawn.",
  loss: " Against perfect play, the game is lost.",
};

/** The start of a lesson. `move` counts from 0. */
export function mistake(move: number, coin: number, end: End, gaveAway: string, money: string) {
  const taken = the(coinLabel(coin, money));
  return `On move ${move + 1}, taking ${taken} on the ${end} gave away the ${gaveAway}.`;
}

/** A name may bring its own article, as "The Crown" and "a ruby" do, also inside an isolate. */
function the(label: string): string {
  return /^[\u2066-\u2068]?(the|an?)[ \u00a0]/i.test(label) ? label : `the ${label}`;
}

/** A hint's sentences. Coins, and so ends too, are given by their places in the row. */
export function hintWriter(row: Row, money: string) {
  const label = (place: number) => coinLabel(row[place], money);
  const amount = (total: number) => amountLabel(total, money);

  /** A coin by its label, and by its place too if it has a twin. */
  function name(place: number): string {
    const coin = the(label(place));
    if (row.indexOf(row[place]) === row.lastIndexOf(row[place])) return coin;
    const side = place + 1 <= row.length - place ? "left" : "right";
    const isEnd = place === 0 || place === row.length - 1;
    return isEnd ? `${coin} on the ${side}` : `${coin} (2nd from the ${side})`;
  }

  function sumOf(places: Row): string {
    const total = amount(sumAt(row, places));
    const writtenOut = `${places.map(label).join(" + ")} = ${total}`;
    return [...writtenOut].length <= LONGEST_SUM ? writtenOut : `${total} in all`;
  }

  return {
    lastCoin: () => `Take the last coin, ${the(label(0))}.`,
    eitherEnd: (sureOf: number) =>
      `Take either end. Both make sure of ${amount(sureOf)} from these coins.`,
    take: (place: number, end: End) => `Take ${the(label(place))} on the ${end}.`,
    bestReply: (worseEnd: number, reply: number) =>
      `If you took ${name(worseEnd)}, your opponent could take ${name(reply)}.`,
    uncovers: (worseEnd: number, uncovered: number) =>
      `Taking ${name(worseEnd)} would uncover ${name(uncovered)}.`,
    yourPlan(plan: Row, sureOf: number, worseEnd: number, worseSureOf: number) {
      const more = sureOf > sumAt(row, plan) ? ` (best play gets ${amount(sureOf)})` : "";
      return (
        "Then always take the same end as your opponent, to get every other coin: " +
        `${sumOf(plan)}${more}. With ${name(worseEnd)}, you can be sure of only ${amount(worseSureOf)}.`
      );
    },
    theirPlan: (plan: Row, sureOf: number, worseEnd: number) =>
      `Taking ${name(worseEnd)} would let your opponent have every other coin, ` +
      `starting on the ${plan[0] < plan[1] ? "left" : "right"}: ${sumOf(plan)}. ` +
      `This way you can hold them to ${amount(sum(row) - sureOf)}.`,
    totals: (sureOf: number, worseEnd: number, reply: number, worseSureOf: number) =>
      `That makes sure of ${amount(sureOf)} from these coins. ` +
      `If you took ${name(worseEnd)}, your opponent could take ${name(reply)}, ` +
      `and you could be sure of only ${amount(worseSureOf)}.`,
  };
}
