import { analyse, type Move, type Position } from "./positions.js";
import { seatToMove, type Row, type Seat } from "./rules.js";
import { ahead1, ahead2, ahead3, greedy, optimal, parity, worst, type Rule } from "./strategies.js";

export type Level = "easy" | "medium" | "hard" | "master" | "close";

/** How a level's row is found. Python's levels.py gives the reasons. */
interface Search {
  /**
   * How far a row that you can win is from the level. At 0 it passes every test.
   * It may stop counting at `toBeat`, as the row is then of no use.
   */
  distance(row: Row, seat: Seat, toBeat: number): number;
  /** The most rows that a deal compares. */
  candidates: number;
  defaultLengths: Record<Seat, number>;
  needsOddLength?: boolean;
  fewestDifferentCoins: number;
}

/** A strategy that plays from your seat, against `optimal`. */
interface StandIn {
  strategy: Rule;
  /** These make its first moves for it, one move each. */
  opening?: Rule[];
}

// These lists are fixed. Seeds depend on them, so any change deals other rows.
const RULES_OF_THUMB: StandIn[] = [{ strategy: greedy }, { strategy: ahead1 }, { strategy: parity }];
const TRICKS: Record<Seat, StandIn[]> = {
  first: [
    { strategy: ahead2 },
    { strategy: ahead3 },
    { strategy: ahead2, opening: [parity, ahead3] },
    { strategy: ahead3, opening: [optimal, ahead2] },
    { strategy: ahead3, opening: [optimal, optimal] },
  ],
  second: [
    { strategy: ahead3 },
    { strategy: parity, opening: [ahead3] },
    { strategy: parity, opening: [ahead2, worst] },
    { strategy: parity, opening: [optimal, ahead2] },
    { strategy: parity, opening: [optimal, ahead3] },
  ],
};
// One win by a rule, on the row as dealt, outweighs all 13 of the other games.
const RULE_OF_THUMB_WEIGHT = 14;

const USUAL = { candidates: 1024, defaultLengths: { first: 8, second: 9 }, fewestDifferentCoins: 1 };
export const LEVELS: Record<Level, Search> = {
  easy: { ...USUAL, distance: surprises([greedy, ahead1, ahead3]) },
  medium: { ...USUAL, distance: surprises([ahead1, ahead3]) },
  hard: { ...USUAL, distance: surprises([ahead3]), candidates: 4096, fewestDifferentCoins: 3 },
  master: {
    distance: cheapWins,
    candidates: 768,
    defaultLengths: { first: 11, second: 11 },
    needsOddLength: true,
    fewestDifferentCoins: 3,
  },
  close: { ...USUAL, distance: pointsToSpare, candidates: 128 },
};
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** A search may ask this of thousands of rows, so it keeps one line of the table and no positions. */
export function canWin(row: Row, seat: Seat): boolean {
  const margins = [...row]; // of the sub-rows of one length, by where they start
  for (let span = 1; span < row.length; span++) {
    for (let start = 0; start + span < row.length; start++) {
      margins[start] = Math.max(row[start] - margins[start + 1], row[start + span] - margins[start]);
    }
  }
  return seat === "first" ? margins[0] > 0 : margins[0] < 0;
}

/** Of greedy, ahead1 and ahead3, only the `winners` should win. This counts the exceptions. */
function surprises(winners: Rule[]): Search["distance"] {
  return (row, seat) => {
    const start = analyse(row);
    const isSurprise = (strategy: Rule) =>
      wins({ strategy }, start, seat) !== winners.includes(strategy);
    return [greedy, ahead1, ahead3].filter(isSurprise).length;
  };
}

/** How often the rules of thumb and the tricks win, on the row and on its reverse. */
function cheapWins(row: Row, seat: Seat, toBeat: number): number {
  const standIns = [...RULES_OF_THUMB, ...TRICKS[seat]];
  let count = 0;
  for (const isReversed of [false, true]) {
    const start = analyse(isReversed ? [...row].reverse() : row);
    for (const standIn of standIns) {
      if (!wins(standIn, start, seat)) continue;
      count += !isReversed && RULES_OF_THUMB.includes(standIn) ? RULE_OF_THUMB_WEIGHT : 1;
      if (count >= toBeat) return count;
    }
  }
  return count;
}

/** By how much more than 1 you win. A row whose first move does not matter is the furthest. */
function pointsToSpare(row: Row): number {
  const { left, right, margin } = analyse(row)!;
  return left.margin === right.margin ? Number.MAX_VALUE : Math.abs(margin) - 1;
}

function wins({ strategy, opening }: StandIn, start: Position | null, seat: Seat): boolean {
  let lead = 0;
  for (let position = start, coinsGone = 0; position; coinsGone++) {
    const isItsMove = seatToMove(coinsGone) === seat;
    const turn = Math.floor(coinsGone / 2);
    const mover = isItsMove ? (opening?.[turn] ?? strategy) : optimal;
    const move: Move = mover(position) ? position.right : position.left;
    lead += isItsMove ? move.coin : -move.coin;
    position = move.rest;
  }
  return lead > 0;
}
