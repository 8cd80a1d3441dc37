import { readCoins, refuseExtra } from "./input.js";
import { analyse, bestEnds, type Move } from "./positions.js";
import type { End } from "./rules.js";

export interface Solution {
  /** What the mover gains on the other side from these coins. */
  margin: number;
  /** The ends that reach that margin. It is empty for an empty row. */
  best: End[];
  /** Each end's coin, and the margin if it is taken. It is null for an empty row. */
  options: Record<End, { coin: number; margin: number }> | null;
}

/** How a row ends under perfect play by both, from the side of whoever is to move. */
export function solve(coins: readonly number[]): Solution;
export function solve(coins: unknown, ...extra: unknown[]): Solution {
  refuseExtra("solve(coins), and add your lead to its margins", extra);
  const position = analyse(readCoins(coins));
  if (!position) return { margin: 0, best: [], options: null };
  const option = ({ coin, margin }: Move) => ({ coin, margin });
  const options = { left: option(position.left), right: option(position.right) };
  return { margin: position.margin, best: bestEnds(position), options };
}
