// Sums use a hyphen for minus, as games' fonts often lack the true sign.
import type { Hint } from "./hint.js";
import { fuse, unfused } from "./line.js";
import { amountLabel, coinLabel } from "./money.js";
import { sum, type End, type Row } from "./rules.js";

const LONGEST_HINT = 260; // characters. To fit, a long sum gives way to its total

const HOW_TO_FUSE =
  "Where a coin is at least as large as both neighbours, fuse the three into one: " +
  "left - middle + right. Repeat, then take the larger end.";
const VERDICTS = {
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

/** Words a hint from its row and its other fields: the fullest wording that fits, or the shortest. */
export function hintText(row: Row, money: string, hint: Hint): string {
  const label = (coin: number) => coinLabel(coin, money);
  const amount = (total: number) => amountLabel(total, money);

  function wordings(): string[] {
    const coin = the(label(hint.coin));
    if (hint.idea === "last") return [`Take the last coin, ${coin}.`];
    if (hint.idea === "either") {
      return [`Take either end. Both make sure of ${amount(hint.sureOf)} from these coins.`];
    }
    return explanations().map((why) => `Take ${coin} on the ${hint.end}. ${why}`);
  }

  function explanations(): string[] {
    if (hint.idea === "fuse") return fusing();
    const fromOtherEnd = hint.end === "right" ? [...row.keys()] : [...row.keys()].reverse();
    const otherEnd = name(fromOtherEnd[0]);
    if (hint.idea === "take") {
      const bestEnd = name(fromOtherEnd[row.length - 1]);
      return [`If you took ${otherEnd}, your opponent could take ${bestEnd}.`];
    }
    if (hint.idea === "uncover") return [`Taking ${otherEnd} would uncover ${name(fromOtherEnd[1])}.`];
    return everyOtherCoin(otherEnd);
  }

  function everyOtherCoin(otherEnd: string): string[] {
    const plan = hint.keeps.map((place) => row[place]);
    if (hint.end === "right") plan.reverse();
    const total = amount(sum(plan));
    const more = hint.sureOf > sum(plan) ? ` (best play gets ${amount(hint.sureOf)})` : "";
    const otherwise = amount(hint.sureOf - hint.cost / 2);
    return [`${plan.map(label).join(" + ")} = ${total}`, `${total} in all`].map(
      (coins) =>
        `Then always take the same end as your opponent, to get every other coin: ${coins}` +
        `${more}. With ${otherEnd}, you can be sure of only ${otherwise}.`,
    );
  }

  function fusing(): string[] {
    const { valley } = fuse(unfused(row));
    const left = valley[0];
    const right = valley[valley.length - 1];
    // Each sum runs from its end inward, which is the order in which its coins would be taken.
    const leftCoins = row.slice(0, left.last + 1);
    const rightCoins = row.slice(right.first).reverse();
    const leftSum = writtenFusion(leftCoins, left.worth);
    const rightSum = writtenFusion(rightCoins, right.worth);
    const leftTotal = amount(left.worth);
    const rightTotal = amount(right.worth);
    const choices = [
      [leftSum, rightSum],
      leftCoins.length < rightCoins.length ? [leftSum, rightTotal] : [leftTotal, rightSum],
      [leftTotal, rightTotal],
    ];
    return choices.map(([left, right]) => `${HOW_TO_FUSE} Left: ${left}. Right: ${right}.`);
  }

  /** Coins added and subtracted in turn, as in "3 - 9 + 1 = -5". */
  function writtenFusion(coins: Row, worth: number): string {
    const [first, ...others] = coins.map(label);
    let written = first;
    for (const [index, term] of others.entries()) {
      const sign = index % 2 ? "+" : "-";
      written += term.startsWith("-") ? ` ${sign} (${term})` : ` ${sign} ${term}`;
    }
    const total = amount(worth);
    return written === total ? total : `${written} = ${total}`;
  }

  /** A coin by its label, and by its place too if it has a twin. */
  function name(place: number): string {
    const coin = the(label(row[place]));
    if (row.indexOf(row[place]) === row.lastIndexOf(row[place])) return coin;
    const side = place + 1 <= row.length - place ? "left" : "right";
    const isEnd = place === 0 || place === row.length - 1;
    return isEnd ? `${coin} on the ${side}` : `${coin} (2nd from the ${side})`;
  }

  const texts = wordings().map((wording) => wording + VERDICTS[hint.result ?? "win"]);
  return texts.find((text) => [...text].length <= LONGEST_HINT) ?? texts[texts.length - 1];
}
