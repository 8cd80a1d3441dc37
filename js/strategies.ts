import type { Move, Position } from "./positions.js";

/** A strategy's chance of taking the right end, so 0 means left and 1 means right. */
export type Rule = (position: Position) => number;

// Each strategy gives its chance of taking right, by Python's arithmetic in Python's order.
export const greedy: Rule = ({ left, right }) => Number(right.coin > left.coin);
export const worst: Rule = ({ left, right }) => Number(right.coin < left.coin);
export const optimal: Rule = ({ left, right }) => Number(right.margin > left.margin);
export const ahead1 = ahead(1);
export const ahead2 = ahead(2);
export const ahead3 = ahead(3);

function ahead(depth: number): Rule {
  return ({ left, right }) => Number(marginAhead(right, depth) >= marginAhead(left, depth));
}

/** The margin over this move and `depth` more. */
function marginAhead({ coin, rest }: Move, depth: number): number {
  if (!rest || depth === 0) return coin;
  return coin - Math.max(marginAhead(rest.left, depth - 1), marginAhead(rest.right, depth - 1));
}

/** Every other coin, from the end where they add up to more. With no such choice, the larger end. */
export function parity(position: Position): number {
  const hasPlan = position.length % 2 === 0 && position.alternatingSum !== 0;
  return hasPlan ? Number(position.alternatingSum < 0) : greedy(position);
}

/** Whether they differ by no more than this share of the mean coin. */
export function endsAreClose({ left, right, length, size }: Position, share: number): boolean {
  return length > 2 && Math.abs(left.coin - right.coin) * length <= size * share;
}

export function blend(chance: number, from: number, to: number): number {
  return from + chance * (to - from);
}

export function easy(position: Position): number {
  return endsAreClose(position, 1) ? 0.5 : greedy(position);
}

export function medium(position: Position): number {
  const byHabit = (4 * greedy(position) + 6 * ahead1(position)) / 10;
  return endsAreClose(position, 1 / 4) ? blend(0.5, byHabit, 0.5) : byHabit;
}

export function hard(position: Position): number {
  return (3 * ahead1(position) + 3 * ahead3(position) + 4 * optimal(position)) / 10;
}
