// Where a game comes from: a deal, the day's puzzle, a typed row, the last game or a link.
import { get } from "./api.js";
import { isBritishDeal } from "./coins.js";
import { LEVELS } from "./forms.js";
import { damagedLink, oneOf } from "./fragment.js";
import { moneyOf } from "./money.js";
import { Refusal } from "./problems.js";
import { FEATURED, usualName } from "./strategies.js";

const LONGEST_ROW = 200;

export function gameOn({ coins, money }, { against, seat }) {
  return { coins, moves: [], against, seat, seed: Math.floor(Math.random() * 2 ** 31), money };
}

export async function dealtGame(settings, signal) {
  const { against, seat, length } = settings;
  const suited = LEVELS.includes(against) ? against : "medium";
  const kind = settings.kind === "suited" ? suited : settings.kind;
  const isLevel = LEVELS.includes(kind);
  const query = { kind, ...(isLevel && { seat }), ...(length && { length: Number(length) }) };
  const { coins } = await get("deal", query, signal).catch((error) => {
    if (error.code !== "no_such_deal") throw error;
    throw new Refusal(`No ${kind} row of that length turned up. Set “Coins” to ${isLevel ? "a number from 5" : "an even number from 4"} to 40.`);
  });
  return gameOn({ coins, money: kind === "british" ? "£" : undefined }, settings);
}

/** The date is the seed, so everyone gets the same game. Against master no slip is forgiven. */
export async function dailyPuzzle(signal) {
  const now = new Date();
  const daily = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const { coins, seed } = await get("deal", { kind: "hard", seed: daily }, signal);
  return { coins, moves: [], against: "master", seat: "first", seed, daily };
}

export async function typedGame(settings, signal) {
  return gameOn({ coins: await readRow(settings.typed, signal), money: moneyOf(settings.typed) }, settings);
}

export async function linkedGame(link, strategies, signal) {
  const against = usualName(strategies, link.against);
  if (!against) throw damagedLink(`There is no opponent called “${link.against}”. Try ${oneOf(...FEATURED).allowed}.`);
  const coins = await readRow(link.coins, signal).catch((error) => {
    throw error instanceof Refusal || error.code === "invalid_request" ? damagedLink(error.message) : error;
  });
  if (link.moves.length > coins.length) throw damagedLink("It has more moves than coins.");
  const money = link.money || moneyOf(link.coins) || (isBritishDeal(coins) ? "£" : "none");
  return { ...link, coins, against, money: money === "none" ? undefined : money };
}

/** Have the service read a typed row, so that it means the same here as everywhere. */
async function readRow(typed, signal) {
  const { coins } = await get("row", { coins: typed }, signal);
  if (coins.length < 1 || coins.length > LONGEST_ROW) {
    throw new Refusal(`A row needs from 1 to ${LONGEST_ROW} coins, such as 5, 100, 1, 3.`);
  }
  return coins;
}
