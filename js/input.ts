import { ENDS, type End, type Row, type Scores, type Seat } from "./rules.js";

// Within these limits every total is exact in a JavaScript number.
const MAX_COINS = 200;
export const MAX_VALUE = 10 ** 10;
// Control characters, line breaks, the marks that reverse the text after them, and half-characters.
export const UNSAFE_CHARACTER = /[\p{Cc}\u2028-\u202e\p{Cs}]/u;

export function invalid(name: string, expected: string, value: unknown): Error {
  return new Error(`${name} must be ${expected}, not ${excerpt(value)}.`);
}

export function excerpt(value: unknown): string {
  if (typeof value === "string") {
    const quoted = JSON.stringify(value).replace(new RegExp(UNSAFE_CHARACTER, "gu"), escaped);
    return quoted.replace(/(.{40}).+/u, "$1…");
  }
  if (value == null || typeof value === "number") return String(value);
  if (Array.isArray(value)) return "an array";
  if (value instanceof Map) return "a Map";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** A character as Python escapes it. */
export function escaped(character: string): string {
  const code = character.codePointAt(0)!;
  if (code <= 0xff) return `\\x${hex(code, 2)}`;
  return code <= 0xffff ? `\\u${hex(code, 4)}` : `\\U${hex(code, 8)}`;
}

export function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}

/** JavaScript would ignore an extra argument, and so give a wrong answer in silence. */
export function refuseExtra(usage: string, extra: unknown[]): void {
  const isFromMap = typeof extra[0] === "number" && Array.isArray(extra[1]);
  if (isFromMap || extra.every((each) => each === undefined)) return;
  throw new Error(`There are too many arguments. Call it as ${usage}.`);
}

export type Fields = Record<string, unknown>;

/** An object's fields, less those that are null or empty text, which take their defaults. */
export function readFields(name: string, given: unknown, known: string[]): Fields {
  if (!given || typeof given !== "object" || Symbol.iterator in given) {
    throw invalid(name, `an object such as { ${known[0]} }`, given);
  }
  const unknown = Object.keys(given).find((field) => !known.includes(field));
  if (unknown !== undefined) throw invalid("A field", `one of ${known.join(", ")}`, unknown);
  const isSet = (value: unknown) => value !== null && value !== "";
  return Object.fromEntries(Object.entries(given).filter(([, value]) => isSet(value)));
}

export function readInteger(
  name: string,
  value: unknown,
  low = Number.MIN_SAFE_INTEGER,
  high = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < low || value > high) {
    throw invalid(name, `an integer from ${low} to ${high}`, value);
  }
  return value || 0; // never -0
}

export function readName<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const found = choices.find((each) => typeof value === "string" && value.toLowerCase() === each);
  if (found === undefined) throw invalid(name, `one of ${choices.join(", ")}`, value);
  return found;
}

export function readEnd(name: string, value: unknown): End {
  const trimmed = typeof value === "string" ? value.trim() : value;
  return readName(name, trimmed, [...ENDS, "l", "r"]).startsWith("l") ? "left" : "right";
}

export function readSeat(seat: unknown = "first"): Seat {
  return readName("seat", seat, ["first", "second"]);
}

export function readCoins(coins: unknown, name = "coins"): number[] {
  if (!Array.isArray(coins)) throw invalid(name, "an array such as [5, 100]", coins);
  if (coins.length > MAX_COINS) throw invalid("A row", `at most ${MAX_COINS} coins`, coins.length);
  return Array.from(coins, (coin, i) => readInteger(`Coin ${i + 1}`, coin, -MAX_VALUE, MAX_VALUE));
}

export function readMoves(moves: unknown = []): End[] {
  if (!Array.isArray(moves)) throw invalid("moves", 'an array such as ["left", "right"]', moves);
  return Array.from(moves, (end, i) => readEnd(`Move ${i + 1}`, end));
}

/** The mover's total less the other side's. */
export function readLead({ mover, opponent }: Scores): number {
  return readInteger("scores.mover", mover) - readInteger("scores.opponent", opponent);
}

export function requireCoins(row: Row): void {
  if (row.length === 0) throw new Error("The row is empty, so the game is over.");
}
