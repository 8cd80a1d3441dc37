import { hintText } from "./hint-text.js";
import { readCoins, readFields, readLead, refuseExtra, requireCoins } from "./input.js";
import { fuse, perfectLine, unfused, type Fusion } from "./line.js";
import { readMoney, type Money } from "./money.js";
import { coinsLeft, everyOther, placesTaken, sum, sumAt } from "./rules.js";
import type { End, Row, Scores } from "./rules.js";

export interface HintOptions {
  /** What the hint calls the coins. */
  money?: Money | null;
  /** The totals so far. With them the hint has a `result`, and teaches no plan that falls short. */
  scores?: Scores | null;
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
  /** Whether `idea` is "every_other", which it is only on an even row. */
  everyOther: boolean;
  /** The places of the coins that the mover ends with, by that plan or in one perfect game. */
  keeps: number[];
  /** The total that the mover can force from this row. The other end's is less by `cost / 2`. */
  sureOf: number;
  /** The best that the mover can force, counting the scores. It is null without them. */
  result: "win" | "draw" | "loss" | null;
  /** The explanation that `text` gives. With the row and the other fields, it gives all its facts. */
  idea: "last" | "either" | "take" | "uncover" | "every_other" | "fuse";
  /** The steps that leave no peak, whatever the `idea`. The larger end is then a best move. */
  fusions: Fusion[];
}

/** How the game ends for a mover who gets so much from the row. It is null without the scores. */
type ResultOf = (taken: number) => Hint["result"];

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
  refuseExtra("hint(coins, { money, scores })", extra);
  const row = readCoins(coins);
  const fields = readFields("The options", options ?? {}, ["money", "scores"]);
  const money = readMoney(fields.money);
  const lead = fields.scores === undefined ? null : readLead(fields.scores as Scores);
  requireCoins(row);
  const resultOf: ResultOf = (taken) => {
    if (lead === null) return null;
    const margin = lead + (2 * taken - sum(row));
    if (margin === 0) return "draw";
    return margin > 0 ? "win" : "loss";
  };
  const advice = adviceFor(row, resultOf);
  return { ...advice, text: hintText(row, money, advice) };
}

/** A hint with no text yet. */
function adviceFor(row: Row, resultOf: ResultOf): Hint {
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
    text: "",
    everyOther: false,
    keeps: rising(better.keeps),
    sureOf: better.sureOf,
    result: resultOf(better.sureOf),
    idea: "either",
    fusions: fuse(unfused(row)).steps,
  };
  if (row.length === 1) return { ...facts, reason: "last", idea: "last" };
  if (facts.cost === 0) return facts;

  facts.gains = coinsOnlyIn(row, better.keeps, worse.keeps);
  facts.gives = coinsOnlyIn(row, worse.keeps, better.keeps);
  facts.reason = reasonFor(row, facts.gains[0], better, worse);
  if (oneCoinDecides(facts)) {
    // To warn of a coin would make no sense if taking it uncovered one at least as large.
    if (facts.reason === "take" && worse.reply === better.taken && trade(row, better) > 0) {
      return { ...facts, idea: "take" };
    }
    // A player who weighs what each end uncovers must come to the same end.
    const isBetterTrade = trade(row, better) > trade(row, worse);
    if (facts.reason === "uncovers" && worse.reply === worse.uncovered && isBetterTrade) {
      return { ...facts, idea: "uncover" };
    }
  }
  const plan = winningPlan(row, better, worse, resultOf);
  if (plan) return { ...facts, idea: "every_other", everyOther: true, keeps: plan };
  return { ...facts, idea: "fuse" };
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

/** An end's coin, less the coin that it uncovers. */
function trade(row: Row, { taken, uncovered }: Line): number {
  return row[taken] - row[uncovered];
}

/** Whether the largest gain is the only one, or is twice any other coin at stake. */
function oneCoinDecides({ gains: [largest, ...others], gives }: Hint): boolean {
  const isSmall = (coin: number) => 2 * Math.abs(coin) <= largest;
  return others.length === 0 || (others.length === 1 && [...others, ...gives].every(isSmall));
}

/** The places of every other coin, if they come to more than the worse end and lose no result. */
function winningPlan(row: Row, better: Line, worse: Line, resultOf: ResultOf): number[] | null {
  if (row.length % 2 === 1) return null;
  const plan = [...row.keys()].filter((place) => place % 2 === better.taken % 2);
  const planned = sumAt(row, plan);
  // The plan fixes the totals, so in a lost game it would also lose after an opponent's slip.
  const keepsResult = resultOf(planned) !== "loss" && resultOf(planned) === resultOf(better.sureOf);
  return planned > worse.sureOf && keepsResult ? plan : null;
}

function rising(numbers: Row): number[] {
  return [...numbers].sort((a, b) => a - b);
}
