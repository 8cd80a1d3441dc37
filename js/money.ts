import { MAX_VALUE, UNSAFE_CHARACTER, excerpt, hex, invalid, readInteger } from "./input.js";

/** "£", "$", "€", or a game's own coins: "copper=1, silver=5" or { copper: 1, silver: 5 }. */
export type Money = string | Readonly<Record<string, number>> | ReadonlyMap<string, number>;

const MINOR_UNITS = new Map([["£", "p"], ["$", "c"], ["€", "c"]]);
const MAX_NAMES = 100;

/** Money as the text that a game keeps. */
export function readMoney(money: unknown = ""): string {
  if (typeof money === "string") {
    if (money === "" || MINOR_UNITS.has(money)) return money;
    if (money.includes("=")) return asText(readNames(money.split(",").map(splitName)));
  } else if (money && typeof money === "object" && !Array.isArray(money)) {
    const pairs =
      Symbol.iterator in money ? [...(money as Map<unknown, unknown>)] : Object.entries(money);
    // Equal mappings give equal text, whatever their order.
    return asText(readNames(pairs).sort(([a], [b]) => a - b));
  }
  throw invalid("money", '£, $, €, or names such as "copper=1, silver=5"', money);
}

function splitName(pair: string): [string, unknown] {
  const [name, ...rest] = pair.split("=");
  const value = rest.join("=");
  return [name, /^ *-?\d+ *$/.test(value) ? Number(value) : value];
}

function asText(namedValues: [number, string][]): string {
  return namedValues.map(([value, name]) => `${name}=${value}`).join(", ");
}

function readNames(pairs: [unknown, unknown][]): [number, string][] {
  if (pairs.length > MAX_NAMES) throw new Error(`money names more than ${MAX_NAMES} coins.`);
  const names = new Map<number, string>();
  for (const [givenName, givenValue] of pairs) {
    const name = readCoinName(givenName);
    const quoted = excerpt(name);
    const value = readInteger(`money: the value of ${quoted}`, givenValue, -MAX_VALUE, MAX_VALUE);
    if ([...names.values()].includes(name)) throw new Error(`money: ${quoted} comes twice.`);
    if (names.has(value)) throw new Error(`money: ${quoted} is a second name for ${value}.`);
    names.set(value, name);
  }
  return [...names];
}

function readCoinName(given: unknown): string {
  const name = typeof given === "string" ? given.replace(/^ +| +$/g, "") : "";
  const unsafe = UNSAFE_CHARACTER.exec(name);
  if (unsafe) {
    const code = hex(unsafe[0].charCodeAt(0), 4).toUpperCase();
    throw new Error(`money: ${excerpt(name)} has the character U+${code}, which is not printable.`);
  }
  if (/^[^,=]{1,40}$/u.test(name) && /[^\p{Zs}\p{Cf}]/u.test(name)) return name;
  throw invalid("money: a name", "1 to 40 printable characters, with no comma or =", given);
}

/** The name of each value that has one. */
export function coinNames(money: string): Map<number, string> {
  const pairs = money.includes("=") ? money.split(", ").map((pair) => pair.split("=")) : [];
  return new Map(pairs.map(([name, value]) => [Number(value), name]));
}

export function coinLabel(coin: number, money: string): string {
  return coinNames(money).get(coin) ?? amountLabel(coin, money);
}

/** A total, which has no name: 7, 50p, £2 or $1.50. */
export function amountLabel(amount: number, money: string): string {
  if (!MINOR_UNITS.has(money)) return `${amount}`;
  const sign = amount < 0 ? "-" : "";
  const minor = Math.abs(amount) % 100;
  const major = (Math.abs(amount) - minor) / 100;
  if (!major) return `${sign}${minor}${MINOR_UNITS.get(money)}`;
  if (!minor) return `${sign}${money}${major}`;
  return `${sign}${money}${major}.${`${minor}`.padStart(2, "0")}`;
}
