// A game is plain data: { coins, moves, against, seat, seed }, with `money` if its coins are in a
// currency and `daily` if it is that date's puzzle. All else is worked out from it.

export const sum = (coins) => coins.reduce((total, coin) => total + coin, 0);
export const isOver = (game) => game.moves.length === game.coins.length;
export const isYourMove = (game, turn = game.moves.length) =>
  (turn % 2 === 0) === (game.seat === "first");
export const canYouMove = (game) => !isOver(game) && isYourMove(game);

export const afterMove = (game, end) => ({ ...game, moves: [...game.moves, end] });

/** The game before your last move, or null if you have made none. */
export function beforeYourLastMove(game) {
  const turn = game.moves.findLastIndex((_, turn) => isYourMove(game, turn));
  return turn < 0 ? null : { ...game, moves: game.moves.slice(0, turn) };
}

/** Where the row's two ends now are, and what each side has taken. */
export function replay(game) {
  let [left, right] = [0, game.coins.length - 1];
  const [yours, bots] = [[], []];
  game.moves.forEach((end, turn) => {
    const coin = game.coins[end === "left" ? left++ : right--];
    (isYourMove(game, turn) ? yours : bots).push(coin);
  });
  return { left, right, yours, bots };
}

/** Your total so far minus the computer's. */
export function yourLead(game) {
  const { yours, bots } = replay(game);
  return sum(yours) - sum(bots);
}

/** The position as the API takes it: from the side of whoever is to move. */
export function position(game) {
  const { left, right, yours, bots } = replay(game);
  const [mover, opponent] = isYourMove(game) ? [yours, bots] : [bots, yours];
  return {
    coins: game.coins.slice(left, right + 1),
    scores: { mover: sum(mover), opponent: sum(opponent) },
  };
}
