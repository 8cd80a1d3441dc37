import { drawEnd, readSeed } from "./chance.js";
import { deal } from "./deal.js";
import type { Hint } from "./hint.js";
import {
  readCoins,
  readEnd,
  readFields,
  readInteger,
  readMoves,
  readName,
  readSeat,
  refuseExtra,
  type Fields,
} from "./input.js";
import { LEVEL_NAMES, type Level } from "./levels.js";
import { coinLabel, coinNames, readMoney, type Money } from "./money.js";
import { STRATEGY_NAMES, chanceOfRight, type Strategy } from "./opponents.js";
import { hintBefore, lessonsOf, reviewOf, type Lesson, type Review } from "./review.js";
import { coinsLeft, moverScores, placesTaken, seatToMove } from "./rules.js";
import type { End, Player, Seat, ShortEnd } from "./rules.js";

/** A new game or a saved one. A field that is missing, null or empty text takes its default. */
export interface GameOptions {
  /** The starting row: up to 200 integers within ±10^10. By default one that you can win is dealt. */
  coins?: readonly number[] | null;
  /** Both sides' moves so far. */
  moves?: readonly (End | ShortEnd)[] | "" | null;
  /** The opponent, "optimal" by default. No move is made for a "person". */
  against?: Strategy | "person" | "" | null;
  /** When you move, "first" by default. */
  seat?: Seat | "" | null;
  /** Repeats the deal and the bot's luck: text, or an integer from 0 to 2^53 − 1. */
  seed?: number | string | null;
  /** What hints call the coins. Named coins are also the ones dealt. */
  money?: Money | null;
  /** The level of the dealt row: the opponent's own, "close" for rival or a person, or "medium". */
  level?: Level | "" | null;
  /** The number of coins that are dealt, up to 40. The default is the level's. */
  length?: number | null;
}

/** A whole game as plain data, as Python and /game have it too. */
export interface SavedGame {
  coins: number[];
  moves: End[];
  against: string;
  seat: Seat;
  seed: number;
  money: string;
}

export interface Turn {
  player: Player;
  end: End;
  coin: number;
}

const FIELDS = ["coins", "moves", "against", "seat", "seed", "money", "level", "length"];

/**
 * An immutable game. Against a bot it is always your turn, or the game is over.
 * Save it with `JSON.stringify(game)`, and open it with `new Game(JSON.parse(text))`.
 */
export class Game {
  readonly coins: readonly number[];
  readonly moves: readonly End[];
  readonly against: Strategy | "person";
  readonly seat: Seat;
  readonly seed: number;
  readonly money: string;

  constructor(saved?: GameOptions | SavedGame);
  constructor(saved: unknown = {}, ...extra: unknown[]) {
    refuseExtra("new Game({ coins, against }), with every field in one object", extra);
    const fields = readFields("A game", saved, FIELDS);
    this.moves = readMoves(fields.moves);
    this.against = readName("against", fields.against ?? "optimal", [...STRATEGY_NAMES, "person"]);
    this.seat = readSeat(fields.seat);
    this.seed = readSeed(fields.seed);
    this.money = readMoney(fields.money);
    const { coins } = saved as GameOptions; // empty text is no row, and no reason to deal one
    if (coins != null) refuseDealSettings(fields);
    this.coins = coins == null ? dealFor(this, fields) : readCoins(coins);
    if (this.moves.length > this.coins.length) {
      throw new Error(`There are more moves (${this.moves.length}) than coins (${this.coins.length}).`);
    }
    if (this.against !== "person" && this.toMove === "opponent") {
      const { row } = this;
      const chance = chanceOfRight(row, this.against, moverScores(this.coins, this.moves));
      this.moves = [...this.moves, drawEnd(chance, this.seed, row)];
    }
    Object.freeze(this.coins);
    Object.freeze(this.moves);
    if (new.target === Game) Object.freeze(this); // a subclass may have fields to add
  }

  /** The game after taking this end, and after the bot's reply. It throws if the game is over. */
  take(end: End | ShortEnd): this;
  take(end: unknown, ...extra: unknown[]): this {
    refuseExtra("take(end)", extra);
    if (this.over) throw new Error("The game is over, so there is no end to take.");
    return withMoves(this, [...this.moves, readEnd("The end", end)]);
  }

  /** The game before your last move, or against a person before the last move of all. */
  undo(): this;
  undo(...extra: unknown[]): this {
    refuseExtra("undo(), once for each move", extra);
    let last = this.moves.length - 1;
    if (this.against !== "person" && playerOf(last, this.seat) === "opponent") last -= 1;
    return last < 0 ? this : withMoves(this, this.moves.slice(0, last));
  }

  /** The best end for whoever is to move, and why. It throws if the game is over. */
  hint(): Hint;
  hint(...extra: unknown[]): Hint {
    refuseExtra("hint()", extra);
    return hintBefore(this.moves.length, this);
  }

  /** What each move so far gave away, with advice on the mistakes. */
  review(): Review;
  review(...extra: unknown[]): Review {
    refuseExtra("review()", extra);
    return reviewOf(this);
  }

  /** Your last move that gave away a win, or else a draw, and your costliest if that is another. */
  lessons(): Lesson[];
  lessons(...extra: unknown[]): Lesson[] {
    refuseExtra("lessons()", extra);
    return lessonsOf(this);
  }

  /** A coin as a hint would write it: "silver", "50p" or "7". */
  label(coin: number): string;
  label(coin: unknown, ...extra: unknown[]): string {
    refuseExtra("label(coin)", extra);
    return coinLabel(readInteger("coin", coin), this.money);
  }

  /** The plain save, for a store, a worker or /game. */
  toJSON(): SavedGame {
    const { coins, moves, against, seat, seed, money } = this;
    return { coins: [...coins], moves: [...moves], against, seat, seed, money };
  }

  /** The coins that are left. */
  get row(): number[] {
    return coinsLeft(this.coins, this.moves);
  }

  /** Each move so far. */
  get turns(): Turn[] {
    return placesTaken(this.coins, this.moves).map((place, index) => ({
      player: playerOf(index, this.seat),
      end: this.moves[index],
      coin: this.coins[place],
    }));
  }

  /** The totals so far. They never swap. */
  get scores(): Record<Player, number> {
    const scores = { you: 0, opponent: 0 };
    for (const { player, coin } of this.turns) scores[player] += coin;
    return scores;
  }

  /** Whose turn it is, and null once the game is over. */
  get toMove(): Player | null {
    return this.over ? null : playerOf(this.moves.length, this.seat);
  }

  get over(): boolean {
    return this.moves.length === this.coins.length;
  }

  /** Null until the game is over. */
  get winner(): Player | "draw" | null {
    if (!this.over) return null;
    const { you, opponent } = this.scores;
    if (you === opponent) return "draw";
    return you > opponent ? "you" : "opponent";
  }
}

function dealFor({ moves, against, seat, seed, money }: Game, fields: Fields): number[] {
  if (moves.length) throw new Error("There are moves but no coins, so this game has lost its row.");
  // In the order of their values, so that the order of the names changes no deal.
  const named = [...coinNames(money).keys()].sort((a, b) => a - b);
  return deal(readName("level", fields.level ?? defaultLevel(against), LEVEL_NAMES), {
    length: fields.length as number | undefined,
    denominations: named.length ? named : null,
    // Between two people the row is for whoever moves first, and does not favour "you".
    seat: against === "person" ? "first" : seat,
    seed,
  }).coins;
}

function defaultLevel(against: Game["against"]): Level {
  if (against === "rival" || against === "person") return "close";
  return LEVEL_NAMES.find((level) => level === against) ?? "medium";
}

function refuseDealSettings(fields: Fields): void {
  const name = ["level", "length"].find((each) => each in fields);
  if (name) throw new Error(`Give ${name} or coins, not both: ${name} is for dealing a new row.`);
}

function playerOf(move: number, seat: Seat): Player {
  return seatToMove(move) === seat ? "you" : "opponent";
}

/** The result is of the game's own class, which may be a subclass. */
function withMoves<AnyGame extends Game>(game: AnyGame, moves: End[]): AnyGame {
  const OwnClass = game.constructor as new (saved: SavedGame) => AnyGame;
  return new OwnClass({ ...game.toJSON(), moves });
}
