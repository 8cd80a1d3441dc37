// A game is plain data: { coins, moves, against, seat, seed }, with `money` if its coins are in a
// currency. A date's puzzle has `daily`, and in `used` the help taken. All else is worked out.

export const sum = (coins) => coins.reduce((total, coin) => total + coin, 0);
export const isOver = (game) => game.moves.length === game.coins.length;
export const isYourMove = (game, turn = game.moves.length) =>
  (turn % 2 === 0) === (game.seat === "first");
export const canYouMove = (game) => !isOver(game) && isYourMove(game);

export const afterMove = (game, end) => ({ ...game, moves: [...game.moves, end] });
export const beforeMove = (game, turn) => ({ ...game, moves: game.moves.slice(0, turn) });

/** The game before your last move, or null if you have made none. */
export function beforeYourLastMove(game) {
  const turn = game.moves.findLastIndex((_, turn) => isYourMove(game, turn));
  return turn < 0 ? null : beforeMove(game, turn);
}

/** A puzzle remembers a "hint" or an "undo", for its ending. */
export const withHelp = (game, help) =>
  game.daily ? { ...game, used: [...new Set(game.used).add(help)].sort() } : game;

/** Where the row's two ends now are, the place that each move emptied, and each side's total. */
export function replay(game) {
  let [left, right] = [0, game.coins.length - 1];
  const taken = game.moves.map((end) => (end === "left" ? left++ : right--));
  const total = (yours) => sum(taken.filter((_, turn) => isYourMove(game, turn) === yours).map((at) => game.coins[at]));
  return { left, right, taken, you: total(true), bot: total(false) };
}

/** The position as the API takes it: from the side of whoever is to move. */
export function position(game) {
  const { left, right, you, bot } = replay(game);
  const [mover, opponent] = isYourMove(game) ? [you, bot] : [bot, you];
  return { coins: game.coins.slice(left, right + 1), scores: { mover, opponent } };
}
