// A game in words.
import { canYouMove, isOver, isYourMove, replay } from "./game.js";
import { label } from "./money.js";

const HELP = { hint: "a hint", undo: "an undo" };

export function took(game, turn) {
  const coin = game.coins[replay(game).taken[turn]];
  return `${isYourMove(game, turn) ? "You" : "The computer"} took ${label(game, coin)} from the ${game.moves[turn]}.`;
}

export const lastMove = (game) => (game.moves.length ? took(game, game.moves.length - 1) : "");

export function whatNext(game) {
  if (!isOver(game)) return canYouMove(game) ? "Your move." : "The computer is thinking…";
  const { you, bot } = replay(game);
  const result = you > bot ? "You win" : you < bot ? "You lose" : "A draw";
  return `${result}, ${label(game, you)} to ${label(game, bot)}.`;
}

/** `lead` is your final margin. */
export const whoWins = (lead) => (lead > 0 ? "you win" : lead < 0 ? "the computer wins" : "it is a draw");
export const outcome = (game, lead) => (lead ? `${whoWins(lead)} by ${label(game, Math.abs(lead))}` : whoWins(lead));

/** What a hint's marks on the row mean. On an odd row, every other coin is the opponent's plan. */
export function keyToMarks(game, { reason, every_other }) {
  const byPlan = every_other && (game.coins.length - game.moves.length) % 2 === 0;
  const how = byPlan ? "by taking every other coin" : reason === "either" ? "after the left end" : "with best play";
  return `${isYourMove(game) ? "Yours" : "The computer's"}, ${how}`;
}

export function puzzleEnding(game) {
  const { you, bot } = replay(game);
  const help = game.used?.map((each) => HELP[each]).join(" and ") ?? "no hint or undo";
  return `${you > bot ? "Solved" : "Not solved"}, with ${help}.`;
}
