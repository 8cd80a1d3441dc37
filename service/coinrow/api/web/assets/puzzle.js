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
    const fresh = freshPuzzle();
    return moves.length <= fresh.coins.length ? { ...fresh, moves, used, tries } : null;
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

const goesOnFrom = (kept, game) => !isOver(kept) && `${kept.moves}` === `${game.moves}`;
const withHelpOf = (other, game) => (other.used ?? []).reduce(withHelp, game);

/**
 * Records your move, undo or retry, which led from the game `before` to the one `after`. To play on from anywhere but
 * where you left off is another try. Gives `after` back with all the day's help, which an older address may lack.
 */
export function recorded(before, after) {
  if (!isTodaysPuzzle(after)) return after;
  const kept = keptTry();
  let game = after;
  if (kept) {
    const tries = Math.max(after.tries ?? 1, kept.tries + (goesOnFrom(kept, before) ? 0 : 1));
    game = withHelpOf(kept, { ...after, tries });
  }
  if (!isSolved(kept)) keep(game);
  return game;
}

/** As `recorded`, for a hint or the computer's move. In an older position, neither starts another try. */
export function noted(before, after) {
  const kept = isTodaysPuzzle(after) ? keptTry() : null;
  if (!kept || goesOnFrom(kept, before)) return recorded(before, after);
  if (!isOver(kept)) keep(withHelpOf(after, kept));
  return after;
}
