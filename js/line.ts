import { everyOther, sum, type End, type Row } from "./rules.js";

/** Three neighbours that count as one coin, as the middle one is at least as large as both. */
export interface Fusion {
  /** The place of the coin at its left edge, in the row that is left, counting from 0. */
  first: number;
  /** The place of the coin at its right edge. */
  last: number;
  /** The left one of the three, less the middle one, plus the right one. */
  worth: number;
}

/**
 * One perfect game, by Tomasz Idziaszek's linear method. Where there are several, a hint's fields
 * depend on which, so this takes the same steps as Python's linear.py.
 */
export function perfectLine(row: Row): End[] {
  if (row.length < 2) return row.map(() => "left");
  const coins = unfused(row);
  const first = coins[0];
  const last = coins[coins.length - 1];
  const middle = fuse(coins.slice(1, -1)).valley;
  const afterLeft = fuse([...middle, last]).valley;
  const afterRight = fuse([first, ...middle]).valley;
  if (first.worth - valleyMargin(afterLeft) >= last.worth - valleyMargin(afterRight)) {
    return ["left", ...valleyLine(afterLeft)];
  }
  return ["right", ...valleyLine(afterRight)];
}

/** Each coin as a fusion of itself alone. */
export function unfused(row: Row): Fusion[] {
  return row.map((worth, place) => ({ first: place, last: place, worth }));
}

/** Fuses every peak with its two neighbours. What is left falls and then rises. */
export function fuse(coins: Fusion[]): { steps: Fusion[]; valley: Fusion[] } {
  const steps: Fusion[] = [];
  const valley: Fusion[] = [];
  for (let next of coins) {
    while (valley.length > 1) {
      const [before, peak] = valley.slice(-2);
      if (peak.worth < before.worth || peak.worth < next.worth) break;
      valley.length -= 2;
      next = { first: before.first, last: next.last, worth: before.worth - peak.worth + next.worth };
      steps.push(next);
    }
    valley.push(next);
  }
  return { steps, valley };
}

/** In a valley the larger end is always best, so the coins go in falling order. */
function valleyMargin(valley: Fusion[]): number {
  const taken = valley.map(({ worth }) => worth).sort((a, b) => b - a);
  return sum(everyOther(taken)) - sum(everyOther(taken.slice(1)));
}

function valleyLine(valley: Fusion[]): End[] {
  const line: End[] = [];
  let left = 0;
  let right = valley.length - 1;
  while (left <= right) {
    const end = valley[left].worth >= valley[right].worth ? "left" : "right";
    const { first, last } = valley[end === "left" ? left++ : right--];
    line.push(...Array<End>(last - first + 1).fill(end));
  }
  return line;
}
