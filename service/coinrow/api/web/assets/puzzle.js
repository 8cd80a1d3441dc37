// The daily puzzle. The browser keeps the latest try at today's, as its address: see docs/pages.md.
import { addressOf, readAddress } from "./address.js";
import { Game } from "./coinrow.js";
import { isOver, opened, withHelp } from "./game.js";

const STORAGE_KEY = "coinrow-puzzle";
let keptInMemory = null; // where storage is blocked, a try lasts as long as the page
let dealt = null;

/** The date is the seed, so everyone gets the same game. */
function freshPuzzle() {
  const now = new Date();
  const daily = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (dealt?.daily !== daily) {
    const { coins, against, seat, seed } = new Game({ against: "master", seed: daily });
    dealt = { coins, moves: [], against, seat, seed, level: "master", daily };
  }
  return dealt;
}

function isTodaysPuzzle(game) {
  const isAsDealt = (field) => `${game[field]}` === `${freshPuzzle()[field]}`;
  return Boolean(game.daily) && ["daily", "coins", "against", "seat"].every(isAsDealt);
}

/** The try that is kept, or null if there is none at today's puzzle. */
function keptTry() {
  try {
    const kept = readAddress(keptInMemory ?? localStorage.getItem(STORAGE_KEY) ?? "");
    if (!kept || !isTodaysPuzzle(kept)) return null;
    const { moves, used, tries } = kept;
    return { ...freshPuzzle(), moves: opened({ ...freshPuzzle(), moves }).moves, used, tries };
  } catch {
    return null; // storage is blocked, or what it holds is damaged
  }
}

function keep(game) {
  try {
    localStorage.setItem(STORAGE_KEY, addressOf(game));
  } catch {
    keptInMemory = addressOf(game);
  }
}

const isSolved = (game) => game !== null && opened(game).winner === "you";

export const isTodaysSolved = () => isSolved(keptTry());

/** Today's puzzle, as you left it. */
export const dailyPuzzle = () => keptTry() ?? freshPuzzle();

/**
 * Records a step of play, from the game `before` to the one `after`. Gives `after` back with all the day's help,
 * which an address from a link or the history may lack. Only play is recorded, so just to open one changes nothing.
 */
export function recorded(before, after) {
  if (!isTodaysPuzzle(after)) return after;
  const kept = keptTry();
  const game = kept ? followingOn(kept, before, after) : after;
  if (!isSolved(kept)) keep(game);
  return game;
}

/** To play on from anywhere but where you left off is another try. */
function followingOn(kept, before, after) {
  const goesOn = !isOver(kept) && `${kept.moves}` === `${before.moves}`;
  const tries = Math.max(after.tries ?? 1, (kept.tries ?? 1) + (goesOn ? 0 : 1));
  return (kept.used ?? []).reduce(withHelp, { ...after, tries });
}
