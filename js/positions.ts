import { ENDS, type End, type Row } from "./rules.js";

/** A row with at least one coin, solved. */
export interface Position {
  left: Move;
  right: Move;
  /** What the mover gains on the other side, under perfect play by both. */
  margin: number;
  length: number;
  /** The sum of the absolute coins. */
  size: number;
  /** The largest of them. */
  largest: number;
}

export interface Move {
  coin: number;
  margin: number;
  /** Null after the last coin. */
  rest: Position | null;
}

/** Solves every sub-row, from the shortest up. An empty row is null. */
export function analyse(row: Row): Position | null {
  const move = (coin: number, rest: Position | null): Move => ({
    coin,
    margin: coin - (rest?.margin ?? 0),
    rest,
  });
  let byStart: (Position | null)[] = Array(row.length + 1).fill(null);
  for (let length = 1; length <= row.length; length++) {
    byStart = row.slice(length - 1).map((rightCoin, start) => {
      const left = move(row[start], byStart[start + 1]);
      const right = move(rightCoin, byStart[start]);
      const size = Math.abs(left.coin) + (left.rest?.size ?? 0);
      const largest = Math.max(Math.abs(left.coin), left.rest?.largest ?? 0);
      return { left, right, margin: Math.max(left.margin, right.margin), length, size, largest };
    });
  }
  return byStart[0];
}

export function bestEnds(position: Position): End[] {
  return ENDS.filter((end) => position[end].margin === position.margin);
}
