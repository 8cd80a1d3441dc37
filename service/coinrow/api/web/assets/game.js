// The page's game is plain data: { coins, moves, against, seat, seed }, with `money` if its coins are in a
// currency, and `level` if they were dealt at one. A date's puzzle has `daily`, in `used` the help taken,
// and in `tries` which try this is. All else is read from the module's Game.
import { Game } from "./coinrow.js";

/** It is opened as against a person, so that it makes no move: the computer's come from the service. */
export const opened = ({ coins, moves, seat, seed, money }) => new Game({ coins, moves, seat, seed, money, against: "person" });

export const isOver = (game) => opened(game).over;
export const canYouMove = (game) => opened(game).toMove === "you";

export const afterMove = (game, end) => ({ ...game, moves: opened(game).take(end).moves });
export const beforeMove = (game, turn) => ({ ...game, moves: game.moves.slice(0, turn) });

/** The game before your last move, or null if you have made none. */
export function beforeYourLastMove(game) {
  const turn = opened(game).turns.findLastIndex(({ player }) => player === "you");
  return turn < 0 ? null : beforeMove(game, turn);
}

/** A puzzle remembers a "hint" or an "undo", for its ending. */
export const withHelp = (game, help) =>
  game.daily ? { ...game, used: [...new Set(game.used).add(help)].sort() } : game;

/** The same bot, seat and seed, from before that move. A puzzle counts it as another try. */
export const retriedFrom = (game, turn) => ({ ...beforeMove(game, turn), tries: game.daily ? (game.tries ?? 1) + 1 : undefined });
