// The ways that the computer can play.
import { get } from "./api.js";

export const FEATURED = ["easy", "medium", "hard", "master", "rival"];

/** The service's strategies: the featured ones, then the others from weakest to strongest. */
export async function fetchStrategies(signal) {
  const { strategies } = await get("strategies", {}, signal);
  const featured = FEATURED.map((wanted) => strategies.find(({ name }) => name === wanted));
  const others = strategies.filter((each) => !featured.includes(each));
  return [...featured, ...others.sort((a, b) => a.strength - b.strength)];
}

/** The usual name of the strategy that a link names, or undefined if there is none. */
export function usualName(strategies, given) {
  const name = given.toLowerCase();
  if (/^ahead[1-9]\d?$/.test(name)) return name; // only three of these are listed
  return strategies.find((each) => [each.name, ...each.aliases].includes(name))?.name;
}
