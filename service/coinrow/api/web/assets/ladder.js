// The ladder: four levels, each won by an idea that the next one beats.
import { opened } from "./game.js";
import { LADDER } from "./levels.js";

const AFTER_A_WIN = {
  easy: "At medium the larger end is no longer enough, so mind what you uncover.",
  medium: "At hard, minding what you uncover is no longer enough, so try adding up every other coin.",
  hard: "At master, taking every other coin is no longer enough, and nor is any rule of thumb.",
  master: "That was the top level, where each new row is a new puzzle.",
};

export function levelName({ level }) {
  if (LADDER.includes(level)) return `Level ${LADDER.indexOf(level) + 1} of ${LADDER.length}: ${level}`;
  return level ? "A close row: you can win, but only just" : "";
}

const isClimbed = (game) => LADDER.includes(game.level) && !game.daily && opened(game).winner === "you";

/** The level that a won game leads to, if there is one. */
export const nextLevel = (game) => (isClimbed(game) ? LADDER[LADDER.indexOf(game.level) + 1] : undefined);
export const whatComesNext = (game) => (isClimbed(game) ? AFTER_A_WIN[game.level] : undefined);
