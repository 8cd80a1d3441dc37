// The page's game is plain data: { coins, moves, against, seat, seed }, with `money` if its coins are in a
// currency, and `level` if they were dealt at one. A date's puzzle has `daily`, and in `used` the help taken.
// All else is read from the module's Game.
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

/** The same game from its start. In a puzzle that counts as an undo. */
export const restarted = (game) => withHelp({ ...game, moves: [] }, "undo");
