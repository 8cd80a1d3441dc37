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
export function outcome(game, lead) {
  return lead ? `${lead > 0 ? "you win" : "the computer wins"} by ${label(game, Math.abs(lead))}` : "it is a draw";
}

export function puzzleEnding(game) {
  const { you, bot } = replay(game);
  const help = game.used?.map((each) => HELP[each]).join(" and ") ?? "no hint or undo";
  return `${you > bot ? "Solved" : "Not solved"}, with ${help}.`;
}
