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
  type Fields,
} from "./input.js";
import { LEVELS, LEVEL_NAMES, canWin, type Level } from "./levels.js";
import type { Seat } from "./rules.js";

/** A field that is missing or null takes its default. */
export interface DealOptions {
  /** Up to 40 coins: 8 by default, 9 for the second seat, and 11 for "master", which needs an odd number. */
  length?: number | null;
  /** Coins run from 1 to this, which is 200 by default. */
  maxCoin?: number | null;
  /** Your own coins to deal from, in place of `maxCoin`. */
  denominations?: readonly number[] | null;
  /** When you move, "first" by default. The second seat needs an odd length. */
  seat?: Seat | "" | null;
  /** A number or text that repeats the deal. One is drawn by default. */
  seed?: number | string | null;
}

export interface Deal {
  coins: number[];
  /** The seed used, as a number. */
  seed: number;
}

/** The coins that a row is drawn from. */
interface Purse {
  different: number;
  smallest: number;
  largest: number;
  draw(): number;
}

const MOST_TRIES = 16384; // in search of rows that you can win

/** A row on which you can force a win: the nearest to that level that a search meets. */
export function deal(kind: Level, options?: DealOptions | null): Deal;
export function deal(kind: unknown, options?: unknown, ...extra: unknown[]): Deal {
  refuseExtra("deal(kind, options)", extra);
  const name = readName("kind", kind, LEVEL_NAMES);
  const level = LEVELS[name];
  const known = ["length", "maxCoin", "denominations", "seat", "seed"];
  const fields = readFields("The options", options ?? {}, known);
  const seat = readSeat(fields.seat);
  const length = readInteger("length", fields.length ?? level.defaultLengths[seat], 1, 40);
  if (seat === "second" && length % 2 === 0) throw invalid("length", "odd for that seat", length);
  if (level.needsOddLength && length % 2 === 0) {
    throw invalid("length", `odd for the level ${name}, such as ${level.defaultLengths[seat]}`, length);
  }
  const seed = readSeed(fields.seed);
  const purse = readPurse(fields, seed);
  if (purse.different < level.fewestDifferentCoins) {
    throw new Error(
      `A ${name} row needs at least ${level.fewestDifferentCoins} different coins, ` +
        `not ${purse.different}. Use more coins, or deal an easy or medium row.`,
    );
  }
  const coins = nearestRow(name, length, seat, purse);
  if (coins) return { coins, seed };
  throw new Error(
    `Found no rows of length ${length} that the ${seat} player can win. ` +
      `${adviceFor(name, length, seat, purse)}.`,
  );
}

/** Of the rows that you can win, the nearest to the level. Of equals, the first drawn. */
function nearestRow(name: Level, length: number, seat: Seat, purse: Purse): number[] | null {
  const level = LEVELS[name];
  let nearest = null;
  let shortest = Infinity;
  let candidates = 0;
  for (let tries = 0; tries < MOST_TRIES && candidates < level.candidates && shortest > 0; tries++) {
    const row = randomRow(length, purse);
    if (!canWin(row, seat)) continue;
    candidates++;
    const distance = level.distance(row, seat, shortest);
    if (distance < shortest) {
      nearest = row;
      shortest = distance;
    }
  }
  if (nearest) return nearest;
  // The last resort, so that the coins decide a refusal, and the seed never does.
  const surest = surestRow(length, seat, purse);
  return canWin(surest, seat) ? surest : null;
}

function randomRow(length: number, purse: Purse): number[] {
  const row = [];
  while (row.length < length) row.push(purse.draw());
  return row;
}

/** If you can win any row of these coins, you can win this one. */
function surestRow(length: number, seat: Seat, { smallest, largest }: Purse): number[] {
  const hasExtraCoin = seat === "first" && length % 2 === 1;
  return Array.from({ length }, (_, place) => (hasExtraCoin || place % 2 ? largest : smallest));
}

function readPurse({ maxCoin, denominations }: Fields, seed: number): Purse {
  if (denominations === undefined) {
    const largest = readInteger("maxCoin", maxCoin ?? 200, 1, MAX_VALUE);
    const drawBelowLargest = splitMix64(seed, "deal", largest);
    return { different: largest, smallest: 1, largest, draw: () => 1 + drawBelowLargest() };
  }
  if (maxCoin !== undefined) throw new Error("Give denominations or maxCoin, not both.");
  const coins = readCoins(denominations, "denominations");
  const count = readInteger("The number of denominations", coins.length, 1, 100);
  const drawPlace = splitMix64(seed, "deal", count);
  return {
    different: new Set(coins).size,
    smallest: Math.min(...coins),
    largest: Math.max(...coins),
    draw: () => coins[drawPlace()],
  };
}

function adviceFor(name: Level, length: number, seat: Seat, purse: Purse): string {
  if (purse.different === 1) return "Use more than one value of coin";
  if (seat === "first" && LEVELS[name].needsOddLength) return "Add a coin that is worth more than 0";
  if (seat === "first") return length % 2 ? "Use an even length" : "Use more varied coins";
  return `Move first, or use ${length === 1 ? "a longer row" : "coins that differ more in value"}`;
}
