import { mistake } from "./hint-text.js";
import { hint, type Hint } from "./hint.js";
import { analyse, bestEnds } from "./positions.js";
import { coinsLeft, moverScores, seatToMove, type End, type Row, type Seat } from "./rules.js";

/** One move, measured against perfect play. */
export interface ReviewedMove {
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

export interface Review {
  moves: ReviewedMove[];
  scores: Record<Seat, number>;
}

/** One of your moves to learn from. */
export interface Lesson {
  /** Its place in `moves`, from 0. The moves before it give the position to try again. */
  move: number;
  /** "win" or "draw" for the last move that gave one away, and "most" for the costliest. */
  gaveAway: "win" | "draw" | "most";
  /** The hint for the position before it. */
  hint: Hint;
  text: string;
}

interface Played {
  coins: Row;
  moves: readonly End[];
  seat: Seat;
  money: string;
}

export function reviewOf(game: Played): Review {
  const moves = measure(game);
  const scores = { first: 0, second: 0 };
  for (const [index, move] of moves.entries()) {
    scores[move.player] += move.coin;
    if (move.cost) move.advice = hintBefore(index, game).text;
  }
  return { moves, scores };
}

export function lessonsOf(game: Played): Lesson[] {
  const moves = measure(game);
  const mistakes = moves.filter((move) => move.player === game.seat && move.cost);
  if (mistakes.length === 0) return [];
  const decisive = mistakes.filter((move) => move.decisive);
  const lostWins = decisive.filter((move) => move.margin + move.cost > 0);
  const costliest = mistakes.reduce((most, move) => (move.cost > most.cost ? move : most));

  const chosen = new Map<ReviewedMove, Lesson["gaveAway"]>();
  if (lostWins.length) chosen.set(lostWins[lostWins.length - 1], "win");
  else if (decisive.length) chosen.set(decisive[decisive.length - 1], "draw");
  if (!chosen.has(costliest)) chosen.set(costliest, "most");

  return [...chosen].map(([reviewed, gaveAway]) => {
    const move = moves.indexOf(reviewed);
    const advice = hintBefore(move, game);
    const text = `${mistake(move, reviewed.coin, reviewed.end, gaveAway, game.money)} ${advice.text}`;
    return { move, gaveAway, hint: advice, text };
  });
}

/** The hint for the position before a move, with the scores at that point. */
export function hintBefore(move: number, { coins, moves, money }: Played): Hint {
  const earlier = moves.slice(0, move);
  return hint(coinsLeft(coins, earlier), { money, scores: moverScores(coins, earlier) });
}

/** Each move against perfect play, with no advice yet. */
function measure({ coins, moves }: Played): ReviewedMove[] {
  let next = analyse(coins);
  let lead = 0; // of whoever is to move
  return moves.map((end, index) => {
    const position = next!;
    const { coin } = position[end];
    const bestMargin = lead + position.margin;
    const margin = lead + position[end].margin;
    next = position[end].rest;
    lead = -(lead + coin);
    return {
      player: seatToMove(index),
      end,
      coin,
      best: bestEnds(position),
      cost: bestMargin - margin,
      margin,
      decisive: Math.sign(margin) !== Math.sign(bestMargin),
      advice: "",
    };
  });
}
