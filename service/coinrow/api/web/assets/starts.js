// Where a game comes from: a deal, a typed row, the last game or a link.
import { get } from "./api.js";
import { isBritishDeal } from "./coins.js";
import { damagedLink, oneOf } from "./fragment.js";
import { LEVELS, WHY_MASTER_IS_ODD, isEvenMaster, levelFor } from "./levels.js";
import { moneyOf } from "./money.js";
import { Refusal } from "./problems.js";
import { FEATURED, usualName } from "./strategies.js";

const LONGEST_ROW = 200;

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** A row keeps its level only for the seat that it was dealt for. */
export function gameOn({ coins, money, level, seat: dealtFor }, { against, seat }) {
  return { coins, moves: [], against, seat, seed: newSeed(), money, level: seat === dealtFor ? level : undefined };
}

export async function dealtGame(settings, signal) {
  const { against, seat, length } = settings;
  const kind = settings.kind === "suited" ? levelFor(against) : settings.kind;
  const level = LEVELS.includes(kind) ? kind : undefined;
  if (level && seat === "second" && length && length % 2 === 0) {
    throw new Refusal("Whoever moves first on an even row need never lose. Set “Coins” to an odd number, or “You move” to first.");
  }
  if (isEvenMaster(kind, length)) throw new Refusal(`${WHY_MASTER_IS_ODD} Set “Coins” to an odd number, or leave it empty.`);
  // With a seed, the request that the developers' panel shows gives the same row again.
  const query = { kind, ...(level && { seat }), ...(length && { length: Number(length) }), seed: newSeed() };
  const { coins } = await get("deal", query, signal).catch((error) => {
    if (error.code !== "no_such_deal") throw error;
    throw new Refusal(`No ${kind} row of that length turned up. Leave “Coins” empty for the usual length.`);
  });
  return gameOn({ coins, money: kind === "british" ? "£" : undefined, level, seat }, settings);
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
