// The daily puzzle. Its address holds the help that was used, and this remembers it through other games.
import { get } from "./api.js";
import { isOver, restarted, withHelp } from "./game.js";

const tries = new Map(); // by date: the latest try, with all the help used so far

/** Gives the game back with all the help so far, which an address from the browser's history may lack. */
export function rememberPuzzle(game) {
  const earlierHelp = tries.get(game.daily)?.used ?? [];
  tries.set(game.daily, earlierHelp.reduce(withHelp, game));
  return tries.get(game.daily);
}

/** The date is the seed, so everyone gets the same game. A puzzle that was begun goes on. */
export async function dailyPuzzle(signal) {
  const now = new Date();
  const daily = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const latest = tries.get(daily);
  if (latest) return isOver(latest) ? restarted(latest) : latest;
  const { coins, seed } = await get("deal", { kind: "master", seed: daily }, signal);
  return { coins, moves: [], against: "master", seat: "first", seed, level: "master", daily };
}
