import { blake2b } from "./blake2b.js";
import { invalid, readInteger } from "./input.js";
import { ENDS, type End, type Row } from "./rules.js";

/** A seed as a number. Text is hashed as in Python, unless it spells a seed. */
export function readSeed(seed: unknown = Math.floor(Math.random() * 2 ** 31)): number {
  if (typeof seed !== "string") return readInteger("seed", seed, 0);
  if (!/^[ -~]{1,100}$/.test(seed) || /['\\]/.test(seed)) {
    throw invalid("A text seed", "up to 100 printable ASCII characters, with no ' or \\", seed);
  }
  const hashed = (text: string) => Number(blake2b(`0 ${text}`) >> 33n);
  const whole = seed.replace(/\.0+$/, "");
  if (!/^ *[-+]?\d+ *$/.test(whole)) return hashed(`'${seed}'`);
  const number = BigInt(whole);
  return number >= 0 && number <= Number.MAX_SAFE_INTEGER ? Number(number) : hashed(`${number}`);
}

/** The luck depends on the seed and the row alone, so a replay or an undo meets the same bot. */
export function drawEnd(chanceOfRight: number, seed: number, row: Row): End {
  if (chanceOfRight === 0 || chanceOfRight === 1) return ENDS[chanceOfRight];
  const luck = Number(blake2b(`${seed} [${row.join(", ")}]`) >> 11n) / 2 ** 53;
  return luck < chanceOfRight ? "right" : "left";
}

/** SplitMix64. Each call of the result gives the next number, modulo `limit`. */
export function splitMix64(seed: number, subject: string): (limit: number) => number {
  const wrap = (number: bigint) => BigInt.asUintN(64, number);
  let state = blake2b(`${seed} ${subject}`);
  return (limit) => {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let mixed = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) % BigInt(limit));
  };
}
