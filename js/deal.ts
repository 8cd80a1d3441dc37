import { readSeed, splitMix64 } from "./chance.js";
import {
  MAX_VALUE,
  invalid,
  readCoins,
  readFields,
  readInteger,
  readName,
  readSeat,
  refuseExtra,
} from "./input.js";
import { analyse, type Position } from "./positions.js";
import { ENDS, type Row, type Seat } from "./rules.js";
import { ahead1, ahead3, greedy, optimal, type Rule } from "./strategies.js";

export type Level = "easy" | "medium" | "hard" | "master";

/** A field that is missing or null takes its default. */
export interface DealOptions {
  /** Up to 40 coins: 8 by default, or 9 for the second seat, which needs an odd number. */
  length?: number | null;
  /** Coins run from 1 to this, which is 200 by default. */
  maxCoin?: number | null;
  /** Your own coins to deal from, in place of `maxCoin`. */
  denominations?: readonly number[] | null;
  /** When you move, "first" by default. */
  seat?: Seat | "" | null;
  /** A number or text that repeats the deal. One is drawn by default. */
  seed?: number | string | null;
}

export interface Deal {
  coins: number[];
  /** The seed used, as a number. */
  seed: number;
}

export const LEVELS: Level[] = ["easy", "medium", "hard", "master"];
// Against optimal, a level's rows are won by the strategy in its place here, and by those after it.
const BY_FORESIGHT = [greedy, ahead1, ahead3, optimal];
const MOST_TRIES = 16384;

/** A row of that level, on which you can force a win. */
export function deal(kind: Level, options?: DealOptions | null): Deal;
export function deal(kind: unknown, options?: unknown, ...extra: unknown[]): Deal {
  refuseExtra("deal(kind, options)", extra);
  const level = readName("kind", kind, LEVELS);
  const known = ["length", "maxCoin", "denominations", "seat", "seed"];
  const fields = readFields("The options", options ?? {}, known);
  const seat = readSeat(fields.seat);
  const length = readInteger("length", fields.length ?? (seat === "first" ? 8 : 9), 1, 40);
  if (seat === "second" && length % 2 === 0) throw invalid("length", "odd for that seat", length);
  const seed = readSeed(fields.seed);
  const drawCoin = coinDrawer(fields, splitMix64(seed, "deal"));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const coins = Array.from({ length }, drawCoin);
    if (isOfLevel(coins, level, seat)) return { coins, seed };
  }
  throw new Error(
    `Found no ${level} rows of length ${length}. ` +
      "Try a greater variety of coins, another level, or another length from 5 to 40.",
  );
}

function coinDrawer(
  { maxCoin, denominations }: Record<string, unknown>,
  draw: (limit: number) => number,
): () => number {
  if (denominations === undefined) {
    const largest = readInteger("maxCoin", maxCoin ?? 200, 1, MAX_VALUE);
    return () => 1 + draw(largest);
  }
  if (maxCoin !== undefined) throw new Error("Give denominations or maxCoin, not both.");
  const coins = readCoins(denominations, "denominations");
  const count = readInteger("The number of denominations", coins.length, 1, 100);
  return () => coins[draw(count)];
}

function isOfLevel(row: Row, level: Level, seat: Seat): boolean {
  const position = analyse(row);
  return BY_FORESIGHT.every((strategy, place) => {
    const wins =
      seat === "first"
        ? marginPlayed(position, strategy, optimal) > 0
        : marginPlayed(position, optimal, strategy) < 0;
    return wins === (place >= LEVELS.indexOf(level));
  });
}

function marginPlayed(position: Position | null, mover: Rule, other: Rule): number {
  if (!position) return 0;
  const { coin, rest } = position[ENDS[mover(position)]];
  return coin - marginPlayed(rest, other, mover);
}
