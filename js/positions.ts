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
  /** The first coin, less the second, plus the third, and so on. */
  alternatingSum: number;
}

export interface Move {
  coin: number;
  margin: number;
  /** Null after the last coin. */
  rest: Position | null;
}

/** Solves every sub-row, from the shortest up. An empty row is null. */
export function analyse(row: Row): Position | null {
  const byStart: (Position | null)[] = Array(row.length + 1).fill(null);
  for (let length = 1; length <= row.length; length++) {
    for (let start = 0; start + length <= row.length; start++) {
      const left = move(row[start], byStart[start + 1]);
      const right = move(row[start + length - 1], byStart[start]);
      byStart[start] = {
        left,
        right,
        margin: Math.max(left.margin, right.margin),
        length,
        size: Math.abs(left.coin) + (left.rest?.size ?? 0),
        largest: Math.max(Math.abs(left.coin), left.rest?.largest ?? 0),
        alternatingSum: left.coin - (left.rest?.alternatingSum ?? 0),
      };
    }
  }
  return byStart[0];
}

function move(coin: number, rest: Position | null): Move {
  return { coin, margin: coin - (rest?.margin ?? 0), rest };
}

export function bestEnds(position: Position): End[] {
  return ENDS.filter((end) => position[end].margin === position.margin);
}
