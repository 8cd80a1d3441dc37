import { ENDS, type End, type Row, type Seat } from "./rules.js";

// Within these limits every total is exact in a JavaScript number.
const MAX_COINS = 200;
export const MAX_VALUE = 10 ** 10;

export function invalid(name: string, expected: string, value: unknown): Error {
  return new Error(`${name} must be ${expected}, not ${excerpt(value)}.`);
}

export function excerpt(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value).replace(/(.{40}).+/, "$1…");
  if (value == null || typeof value === "number") return String(value);
  if (Array.isArray(value)) return "an array";
  if (value instanceof Map) return "a Map";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** JavaScript would ignore an extra argument, and so give a wrong answer in silence. */
export function refuseExtra(usage: string, extra: unknown[]): void {
  const isFromMap = typeof extra[0] === "number" && Array.isArray(extra[1]);
  if (isFromMap || extra.every((each) => each === undefined)) return;
  throw new Error(`There are too many arguments. Call it as ${usage}.`);
}

/** An object's fields, less those that are null or empty text, which take their defaults. */
export function readFields(name: string, given: unknown, known: string[]): Record<string, unknown> {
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

export function requireCoins(row: Row): void {
  if (row.length === 0) throw new Error("The row is empty, so the game is over.");
}
