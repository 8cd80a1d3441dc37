// coinrow: the game of coins in a row, its opponents and its coach, for a browser or Node.
// This file is built by `make js` from the TypeScript in js/, which is the source to read.

type End = "left" | "right";
type ShortEnd = "L" | "R" | "l" | "r";
type Seat = "first" | "second";
type Player = "you" | "opponent";
/** The totals so far, of whoever is to move and of the other side. */
interface Scores {
    mover: number;
    opponent: number;
}

/** Three neighbours that count as one coin, as the middle one is at least as large as both. */
interface Fusion {
    /** The place of the coin at its left edge, in the row that is left, counting from 0. */
    first: number;
    /** The place of the coin at its right edge. */
    last: number;
    /** The left one of the three, less the middle one, plus the right one. */
    worth: number;
}

/** "£", "$", "€", or a game's own coins: "copper=1, silver=5" or { copper: 1, silver: 5 }. */
type Money = string | Readonly<Record<string, number>> | ReadonlyMap<string, number>;

interface HintOptions {
    /** What the hint calls the coins. */
    money?: Money | null;
    /** The totals so far. With them the hint has a `result`, and teaches no plan that falls short. */
    scores?: Scores | null;
}
/** The end to take, and why. Show a player `text`, and point at `end`. */
interface Hint {
    /** The best end, or left where both are. */
    end: End;
    coin: number;
    /** Where the largest of `gains` lies, unless this is the `last` coin or `either` end will do. */
    reason: "last" | "either" | "take" | "uncovers" | "later";
    /** In one perfect game after each end, the coins that only this end brings, largest first. */
    gains: number[];
    /** Those that only the other end brings. */
    gives: number[];
    /** The margin that the other end gives away. */
    cost: number;
    /** The advice in English. Its wording may change. */
    text: string;
    /** Whether `idea` is "every_other", which it is only on an even row. */
    everyOther: boolean;
    /** The places of the coins that the mover ends with, by that plan or in one perfect game. */
    keeps: number[];
    /** The total that the mover can force from this row. The other end's is less by `cost / 2`. */
    sureOf: number;
    /** The best that the mover can force, counting the scores. It is null without them. */
    result: "win" | "draw" | "loss" | null;
    /** The explanation that `text` gives. With the row and the other fields, it gives all its facts. */
    idea: "last" | "either" | "take" | "uncover" | "every_other" | "fuse";
    /** The steps that leave no peak, whatever the `idea`. The larger end is then a best move. */
    fusions: Fusion[];
}
/** Which end to take, what that makes sure of, and why. It throws on an empty row. */
declare function hint(coins: readonly number[], options?: HintOptions | null): Hint;

type Level = "easy" | "medium" | "hard" | "master" | "close";

type Strategy = "easy" | "medium" | "hard" | "master" | "rival" | "greedy" | "parity" | "optimal";
/** A strategy's chance of taking the right end. "master" and "rival" throw without `scores`. */
declare function chanceOfRight(coins: readonly number[], strategy: Strategy, scores?: Scores | null): number;

/** One move, measured against perfect play. */
interface ReviewedMove {
    player: Seat;
    end: End;
    coin: number;
    /** The best ends, left first. */
    best: End[];
    /** The margin given away: 0 for a best move. */
    cost: number;
    /** That player's final margin under perfect play from here. */
    margin: number;
    /** Whether the move changed that player's result. */
    decisive: boolean;
    /** The hint's text for the position before the move, if it has a cost. Otherwise empty. */
    advice: string;
}
interface Review {
    moves: ReviewedMove[];
    scores: Record<Seat, number>;
}
/** One of your moves to learn from. */
interface Lesson {
    /** Its place in `moves`, from 0. The moves before it give the position to try again. */
    move: number;
    /** "win" or "draw" for the last move that gave one away, and "most" for the costliest. */
    gaveAway: "win" | "draw" | "most";
    /** The hint for the position before it. */
    hint: Hint;
    text: string;
}

/** A new game or a saved one. A field that is missing, null or empty text takes its default. */
interface GameOptions {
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
interface SavedGame {
    coins: number[];
    moves: End[];
    against: string;
    seat: Seat;
    seed: number;
    money: string;
}
interface Turn {
    player: Player;
    end: End;
    coin: number;
}
/**
 * An immutable game. Against a bot it is always your turn, or the game is over.
 * Save it with `JSON.stringify(game)`, and open it with `new Game(JSON.parse(text))`.
 */
declare class Game {
    readonly coins: readonly number[];
    readonly moves: readonly End[];
    readonly against: Strategy | "person";
    readonly seat: Seat;
    readonly seed: number;
    readonly money: string;
    constructor(saved?: GameOptions | SavedGame);
    /** The game after taking this end, and after the bot's reply. It throws if the game is over. */
    take(end: End | ShortEnd): this;
    /** The game before your last move, or against a person before the last move of all. */
    undo(): this;
    /** The best end for whoever is to move, and why. It throws if the game is over. */
    hint(): Hint;
    /** What each move so far gave away, with advice on the mistakes. */
    review(): Review;
    /** Your last move that gave away a win, or else a draw, and your costliest if that is another. */
    lessons(): Lesson[];
    /** A coin as a hint would write it: "silver", "50p" or "7". */
    label(coin: number): string;
    /** The plain save, for a store, a worker or /game. */
    toJSON(): SavedGame;
    /** The coins that are left. */
    get row(): number[];
    /** Each move so far. */
    get turns(): Turn[];
    /** The totals so far. They never swap. */
    get scores(): Record<Player, number>;
    /** Whose turn it is, and null once the game is over. */
    get toMove(): Player | null;
    get over(): boolean;
    /** Null until the game is over. */
    get winner(): Player | "draw" | null;
}

/** A field that is missing or null takes its default. */
interface DealOptions {
    /** Up to 40 coins: 8 by default, 9 for the second seat, and 11 for "master", which needs an odd number. */
    length?: number | null;
    /** Coins run from 1 to this, which is 200 by default. */
    maxCoin?: number | null;
    /** Your own coins to deal from, in place of `maxCoin`. */
    denominations?: readonly number[] | null;
    /** When you move, "first" by default. The second seat needs an odd length. */
    seat?: Seat | "" | null;
    /** A number or text that repeats the deal. One is drawn by default. */
    seed?: number | string | null;
}
interface Deal {
    coins: number[];
    /** The seed used, as a number. */
    seed: number;
}
/** A row on which you can force a win: the nearest to that level that a search meets. */
declare function deal(kind: Level, options?: DealOptions | null): Deal;

interface Solution {
    /** What the mover gains on the other side from these coins. */
    margin: number;
    /** The ends that reach that margin. It is empty for an empty row. */
    best: End[];
    /** Each end's coin, and the margin if it is taken. It is null for an empty row. */
    options: Record<End, {
        coin: number;
        margin: number;
    }> | null;
}
/** How a row ends under perfect play by both, from the side of whoever is to move. */
declare function solve(coins: readonly number[]): Solution;

export { Game, chanceOfRight, deal, hint, solve };
export type { Deal, DealOptions, End, Fusion, GameOptions, Hint, HintOptions, Lesson, Level, Money, Player, Review, ReviewedMove, SavedGame, Scores, Seat, ShortEnd, Solution, Strategy, Turn };
