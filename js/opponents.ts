import { readCoins, readLead, readName, refuseExtra, requireCoins } from "./input.js";
import { MASTER, RIVAL, plan } from "./planners.js";
import { analyse, type Position } from "./positions.js";
import type { Scores } from "./rules.js";
import { easy, greedy, hard, medium, optimal, parity } from "./strategies.js";

export type Strategy =
  | "easy"
  | "medium"
  | "hard"
  | "master"
  | "rival"
  | "greedy"
  | "parity"
  | "optimal";

const STRATEGIES: Record<Strategy, (position: Position, lead: number) => number> = {
  easy,
  medium,
  hard,
  master: (position, lead) => plan(MASTER, position, lead),
  rival: (position, lead) => plan(RIVAL, position, lead),
  greedy,
  parity,
  optimal,
};
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as Strategy[];

/** A strategy's chance of taking the right end. "master" and "rival" throw without `scores`. */
export function chanceOfRight(
  coins: readonly number[],
  strategy: Strategy,
  scores?: Scores | null,
): number;
export function chanceOfRight(
  coins: unknown,
  strategy: unknown,
  scores?: Scores | null,
  ...extra: unknown[]
): number {
  refuseExtra("chanceOfRight(coins, strategy, scores)", extra);
  const name = readName("strategy", strategy, STRATEGY_NAMES);
  const row = readCoins(coins);
  requireCoins(row);
  if (scores == null && (name === "master" || name === "rival")) {
    throw new Error(`${name} reads the scores. Give { mover, opponent }: 0 and 0 at the start of a game.`);
  }
  const lead = scores == null ? 0 : readLead(scores);
  const position = analyse(row)!;
  // A lead that the row cannot make up decides the game whatever its size, so it is cut down.
  const reach = position.size + 1;
  return STRATEGIES[name](position, Math.max(-reach, Math.min(lead, reach)));
}
