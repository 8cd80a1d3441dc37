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
  const help = game.used?.map((each) => HELP[each]).join(" and ") ?? "no hint or undo";
  const whichTry = game.tries > 2 ? ` on try ${game.tries}` : game.tries === 2 ? " on a second try" : "";
  return `${opened(game).winner === "you" ? "Solved" : "Not solved"}${whichTry}, with ${help}.`;
}
