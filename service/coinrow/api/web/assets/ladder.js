// The ladder: four levels, each won by an idea that the next one beats.
import { isOver, opened } from "./game.js";
import { LADDER } from "./levels.js";

const TIPS = {
  easy: "Take the larger end.",
  medium:
    "Mind what you uncover. From each end's coin, subtract the best coin that the computer could take next. " +
    "Take the end that comes out higher.",
  hard:
    "Add up every other coin from the left end, and then from the right. Take the end with the larger sum. " +
    "After that, always take the same end as the computer.",
  master:
    "A peak is at least as large as both neighbours. Fuse the three, repeat, and take the larger end. " +
    "In 60 90 40 30, fuse 60 − 90 + 40 = 10. That leaves 10 and 30, so take the 30.",
};
const AFTER_A_WIN = {
  easy: "At medium, the larger end is no longer enough.",
  medium: "At hard, minding what you uncover is no longer enough.",
  hard: "At master, taking every other coin is no longer enough.",
  master: "That was the top level, where each new row is a new puzzle.",
};

/** A level is its row and its opponent together. */
const isOnLadder = ({ level, against }) => LADDER.includes(level) && against === level;

export function levelName(game) {
  if (isOnLadder(game)) return `Level ${LADDER.indexOf(game.level) + 1} of ${LADDER.length}: ${game.level}`;
  return game.level === "close" ? "A close row: you can win, but only just" : "";
}

export const tip = (game) => (isOnLadder(game) && !isOver(game) ? `Tip: ${TIPS[game.level]}` : "");

const isClimbed = (game) => isOnLadder(game) && !game.daily && opened(game).winner === "you";

/** The level that a won game leads to, if there is one. */
export const nextLevel = (game) => (isClimbed(game) ? LADDER[LADDER.indexOf(game.level) + 1] : undefined);
export const whatComesNext = (game) => (isClimbed(game) ? AFTER_A_WIN[game.level] : undefined);
