export type End = "left" | "right";
export type ShortEnd = "L" | "R" | "l" | "r";
export type Seat = "first" | "second";
export type Player = "you" | "opponent";
export type Row = readonly number[];

/** The totals so far, of whoever is to move and of the other side. */
export interface Scores {
  mover: number;
  opponent: number;
}

export const ENDS = ["left", "right"] as const;

export function seatToMove(movesMade: number): Seat {
  return movesMade % 2 === 0 ? "first" : "second";
}

export function coinsLeft(row: Row, moves: readonly End[]): number[] {
  const start = moves.filter((end) => end === "left").length;
  return row.slice(start, start + row.length - moves.length);
}

/** The place in the row that each move empties. */
export function placesTaken(row: Row, moves: readonly End[]): number[] {
  let left = 0;
  let right = row.length - 1;
  return moves.map((end) => (end === "left" ? left++ : right--));
}

/** The totals after those moves, from the side of whoever is to move next. */
export function moverScores(row: Row, moves: readonly End[]): Scores {
  const latestFirst = placesTaken(row, moves).reverse();
  return {
    mover: sumAt(row, everyOther(latestFirst.slice(1))),
    opponent: sumAt(row, everyOther(latestFirst)),
  };
}

export function sum(numbers: Row): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function sumAt(row: Row, places: Row): number {
  return sum(places.map((place) => row[place]));
}

/** The first item, the third, and so on. */
export function everyOther(items: Row): number[] {
  return items.filter((_, index) => index % 2 === 0);
}
