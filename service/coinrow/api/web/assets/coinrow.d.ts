export type Strategy = "easy" | "medium" | "hard" | "master" | "rival" | "greedy" | "optimal";
export type End = "left" | "right";
export type ShortEnd = "L" | "R" | "l" | "r";
export type Seat = "first" | "second";
export type Player = "you" | "opponent";
export type Money = "£" | "$" | "€" | "";

/** A new game or a saved one. A field that is missing, null or empty text takes its default. */
export interface GameOptions {
  /** The starting row: up to 200 integers within ±10^10. */
  coins: readonly number[];
  /** Both sides' moves so far. */
  moves?: readonly (End | ShortEnd)[] | null;
  /** The opponent, "optimal" by default. No move is made for a "person". */
  against?: Strategy | "person" | null;
  /** When you move, "first" by default. */
  seat?: Seat | null;
  /** The bot's luck: an integer from 0 to 2^53 − 1. One is drawn by default. */
  seed?: number | null;
  /** The coins' currency, which is only kept with the game. */
  money?: Money | null;
}

export interface Turn {
  player: Player;
  end: End;
  coin: number;
}

/**
 * An immutable game. Against a bot it is always your turn, or the game is over.
 * Save it with `JSON.stringify(game)`, and open it with `new Game(JSON.parse(text))`.
 */
export class Game {
  constructor(saved: GameOptions);

  readonly coins: readonly number[];
  readonly moves: readonly End[];
  readonly against: Strategy | "person";
  readonly seat: Seat;
  readonly seed: number;
  readonly money: Money;

  /** The game after taking this end, and after the bot's reply. It throws if the game is over. */
  take(end: End | ShortEnd): Game;
  /** The game before your last move, or against a person before the last move of all. */
  undo(): Game;

  /** The coins that are left. */
  get row(): number[];
  /** Each move so far. */
  get turns(): Turn[];
  /** The totals so far. They never swap. */
  get scores(): { you: number; opponent: number };
  /** Whose turn it is, and null once the game is over. */
  get toMove(): Player | null;
  get over(): boolean;
  /** Null until the game is over. */
  get winner(): Player | "draw" | null;
}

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

/** The totals so far, of whoever is to move and of the other side. */
export interface Scores {
  mover: number;
  opponent: number;
}

/** A strategy's chance of taking the right end. "master" and "rival" throw without `scores`. */
export function chanceOfRight(
  coins: readonly number[],
  strategy: Strategy,
  scores?: Scores | null,
): number;
