// A game in words.
import { canYouMove, isOver, opened } from "./game.js";
import { label } from "./money.js";

const HELP = { hint: "a hint", undo: "an undo" };
const RESULTS = { you: "You win", opponent: "You lose", draw: "A draw" };

export function took(game, turn) {
  const { player, end, coin } = opened(game).turns[turn];
  return `${player === "you" ? "You" : "The computer"} took ${label(game, coin)} from the ${end}.`;
}

export const lastMove = (game) => (game.moves.length ? took(game, game.moves.length - 1) : "");

export function whatNext(game) {
  if (!isOver(game)) return canYouMove(game) ? "Your move." : "The computer is thinking…";
  const { winner, scores } = opened(game);
  return `${RESULTS[winner]}, ${label(game, scores.you)} to ${label(game, scores.opponent)}.`;
}

/** `lead` is your final margin. */
export const whoWins = (lead) => (lead > 0 ? "you win" : lead < 0 ? "the computer wins" : "it is a draw");
export const outcome = (game, lead) => (lead ? `${whoWins(lead)} by ${label(game, Math.abs(lead))}` : whoWins(lead));

export function puzzleEnding(game) {
  const result = opened(game).winner === "you" ? "Solved" : "Not solved";
  const help = game.used ? `, with ${game.used.map((each) => HELP[each]).join(" and ")}` : "";
  // A later try claims no lack of help, as the review of the one before shows its hints.
  if (game.tries > 1) return `${result} on ${game.tries === 2 ? "a second try" : `try ${game.tries}`}${help}.`;
  return `${result}${help || ", with no hint or undo"}.`;
}
