import { blake2b } from "./blake2b.js";
import { escaped, invalid, readInteger } from "./input.js";
import { ENDS, type End, type Row } from "./rules.js";

/** A seed as a number. Text is hashed as in Python, unless it spells a seed. */
export function readSeed(seed: unknown = Math.floor(Math.random() * 2 ** 31)): number {
  if (typeof seed !== "string") return readInteger("seed", seed, 0);
  if ([...seed].length > 100) throw invalid("A text seed", "up to 100 characters", seed);
  // Seeds that look the same are the same. `trim` would differ from Python on what a space is.
  const text = seed.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "").normalize("NFC");
  if (/\p{Cc}/u.test(text)) throw invalid("A text seed", "printable", seed);
  const hashed = (literal: string) => Number(blake2b(`0 ${literal}`) >> 33n);
  const number = spelledNumber(text);
  if (number === null) return hashed(pythonLiteral(text));
  return number >= 0 && number <= Number.MAX_SAFE_INTEGER ? Number(number) : hashed(`${number}`);
}

/** The whole number that Python reads in the text, if any. It knows the digits of every script. */
function spelledNumber(text: string): bigint | null {
  const whole = text.replace(/\.0+$/, "");
  if (!/^[-+]?\p{Nd}+\p{Z}*$/u.test(whole)) return null;
  return BigInt(whole.replace(/\p{Nd}/gu, plainDigit));
}

/** Unicode keeps each script's digits together, from 0 to 9. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return `${(code - zero) % 10}`;
}

/** The text as Python's `ascii` writes it. */
function pythonLiteral(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const inside = text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
  return quote + inside.replace(/[^ -~]/gu, escaped) + quote;
}

/** The luck depends on the seed and the row alone, so a replay or an undo meets the same bot. */
export function drawEnd(chanceOfRight: number, seed: number, row: Row): End {
  if (chanceOfRight === 0 || chanceOfRight === 1) return ENDS[chanceOfRight];
  const luck = Number(blake2b(`${seed} [${row.join(", ")}]`) >> 11n) / 2 ** 53;
  return luck < chanceOfRight ? "right" : "left";
}

/** SplitMix64. Each call of the result gives the next number, modulo `limit`. */
export function splitMix64(seed: number, subject: string, limit: number): () => number {
  const modulus = BigInt(limit);
  // The array wraps its numbers to 64 bits, and lets an engine work on them as machine words.
  const words = BigUint64Array.of(blake2b(`${seed} ${subject}`), 0n);
  const STATE = 0;
  const MIXED = 1;
  return () => {
    words[STATE] += 0x9e3779b97f4a7c15n;
    words[MIXED] = (words[STATE] ^ (words[STATE] >> 30n)) * 0xbf58476d1ce4e5b9n;
    words[MIXED] = (words[MIXED] ^ (words[MIXED] >> 27n)) * 0x94d049bb133111ebn;
    words[MIXED] ^= words[MIXED] >> 31n;
    return Number(words[MIXED] % modulus);
  };
}
