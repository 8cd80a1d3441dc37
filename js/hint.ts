import { hintWriter } from "./hint-text.js";
import { readCoins, readFields, refuseExtra, requireCoins } from "./input.js";
import { perfectLine } from "./line.js";
import { readMoney, type Money } from "./money.js";
import { coinsLeft, everyOther, placesTaken, sum, sumAt, type End, type Row } from "./rules.js";

export interface HintOptions {
  /** What the hint calls the coins. */
  money?: Money | null;
}

/** The end to take, and why. Show a player `text`, and point at `end`. */
export interface Hint {
  /** The best end, or left where both are. */
  end: End;
  coin: number;
  /** Where the largest of `gains` lies, unless this is the `last` coin or `either` end will do. */
  reason: "last" | "either" | "take" | "uncovers" | "later";
  /** In one perfect game after each end, the coins that only this end brings, largest first. */
  gains: number[];
  /** Those that only the other end brings. */
  gives: number[];
  /** The margin that the other end gives away. */
  cost: number;
  /** The advice in English. Its wording may change. */
  text: string;
  /** Whether `text` teaches taking every other coin. On an odd row that is the opponent's plan. */
  everyOther: boolean;
  /** The places of the coins that the mover ends with, by that plan or in one perfect game. */
  keeps: number[];
  /** The total that the mover can force from this row. The other end's is less by `cost / 2`. */
  sureOf: number;
}

/** One perfect game that starts with `end`. Coins are given by their places in the row. */
interface Line {
  end: End;
  taken: number;
  uncovered: number;
  reply: number;
  keeps: number[];
  sureOf: number;
}

/** Which end to take, what that makes sure of, and why. It throws on an empty row. */
export function hint(coins: readonly number[], options?: HintOptions | null): Hint;
export function hint(coins: unknown, options?: unknown, ...extra: unknown[]): Hint {
  refuseExtra("hint(coins, { money })", extra);
  const row = readCoins(coins);
  const money = readMoney(readFields("The options", options ?? {}, ["money"]).money);
  requireCoins(row);
  const writer = hintWriter(row, money);
  const left = playOut(row, "left");
  const right = playOut(row, "right");
  const [better, worse] = left.sureOf >= right.sureOf ? [left, right] : [right, left];
  const facts: Hint = {
    end: better.end,
    coin: row[better.taken],
    reason: "either",
    gains: [],
    gives: [],
    cost: 2 * (better.sureOf - worse.sureOf),
    text: writer.eitherEnd(better.sureOf),
    everyOther: false,
    keeps: rising(better.keeps),
    sureOf: better.sureOf,
  };
  if (row.length === 1) return { ...facts, reason: "last", text: writer.lastCoin() };
  if (facts.cost === 0) return facts;

  facts.gains = coinsOnlyIn(row, better.keeps, worse.keeps);
  facts.gives = coinsOnlyIn(row, worse.keeps, better.keeps);
  facts.reason = reasonFor(row, facts.gains[0], better, worse);
  const because = (why: string) => ({
    ...facts,
    text: `${writer.take(better.taken, better.end)} ${why}`,
  });

  if (oneCoinDecides(facts)) {
    if (facts.reason === "take" && worse.reply === better.taken) {
      return because(writer.bestReply(worse.taken, worse.reply));
    }
    if (facts.reason === "uncovers" && worse.reply === worse.uncovered) {
      return because(writer.uncovers(worse.taken, worse.uncovered));
    }
  }
  const plan = winningPlan(row, better, worse);
  if (!plan) return because(writer.totals(better.sureOf, worse.taken, worse.reply, worse.sureOf));
  facts.everyOther = true;
  if (row.length % 2 === 1) return because(writer.theirPlan(plan, better.sureOf, worse.taken));
  facts.keeps = rising(plan);
  return because(writer.yourPlan(plan, better.sureOf, worse.taken, worse.sureOf));
}

function playOut(row: Row, end: End): Line {
  const inOrderTaken = placesTaken(row, [end, ...perfectLine(coinsLeft(row, [end]))]);
  const [taken, reply] = inOrderTaken;
  const uncovered = end === "left" ? 1 : row.length - 2;
  const keeps = everyOther(inOrderTaken);
  return { end, taken, uncovered, reply, keeps, sureOf: sumAt(row, keeps) };
}

/** Largest first. Coins of equal value cancel out. */
function coinsOnlyIn(row: Row, keeps: Row, otherKeeps: Row): number[] {
  const coins = keeps.map((place) => row[place]);
  for (const place of otherKeeps) {
    const twin = coins.indexOf(row[place]);
    if (twin >= 0) coins.splice(twin, 1);
  }
  return rising(coins).reverse();
}

function reasonFor(row: Row, largestGain: number, better: Line, worse: Line): Hint["reason"] {
  if (largestGain === row[better.taken]) return "take";
  const isUncovered = largestGain === row[worse.uncovered];
  return isUncovered && largestGain > row[better.uncovered] ? "uncovers" : "later";
}

/** Whether the largest gain is the only one, or is twice any other coin at stake. */
function oneCoinDecides({ gains: [largest, ...others], gives }: Hint): boolean {
  const isSmall = (coin: number) => 2 * Math.abs(coin) <= largest;
  return others.length === 0 || (others.length === 1 && [...others, ...gives].every(isSmall));
}

/** The places of every other coin, in the order of a plan that proves which end is better. */
function winningPlan(row: Row, better: Line, worse: Line): number[] | null {
  const fromBetterEnd = [...row.keys()];
  if (better.end === "right") fromBetterEnd.reverse();
  if (row.length % 2 === 0) {
    const yourPlan = everyOther(fromBetterEnd);
    return sumAt(row, yourPlan) > worse.sureOf ? yourPlan : null;
  }
  // The worse end would leave an even row, and so leave the plan to the opponent.
  const rest = fromBetterEnd.slice(0, -1);
  const fromNear = everyOther(rest);
  const fromFar = everyOther(rest.reverse());
  const theirPlan = sumAt(row, fromNear) >= sumAt(row, fromFar) ? fromNear : fromFar;
  return sum(row) - sumAt(row, theirPlan) < better.sureOf ? theirPlan : null;
}

function rising(numbers: Row): number[] {
  return [...numbers].sort((a, b) => a - b);
}
