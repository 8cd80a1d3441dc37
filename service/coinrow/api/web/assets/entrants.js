// The tournament's checkboxes. Their order is the order of play, which a seed's luck follows.
import { byId, element } from "./dom.js";
import { damagedLink } from "./fragment.js";
import { FEATURED, usualName } from "./strategies.js";

export const CHOSEN_AT_FIRST = [...FEATURED, "greedy", "optimal"];

/** The usual names of the strategies that a link lists. */
export function linkedEntrants(strategies, list) {
  return list.split(/[, ]/).filter(Boolean).map((given, at, all) => {
    const name = usualName(strategies, given);
    if (!name) throw damagedLink(`There is no strategy called “${given}”.`);
    if (all.slice(0, at).some((each) => usualName(strategies, each) === name)) throw damagedLink(`It has “${name}” twice.`);
    return name;
  });
}

/** Offer the listed strategies and the chosen ones. The chosen trade places to stand in their own order. */
export function offerEntrants(strategies, chosen) {
  const waiting = [...chosen];
  const boxes = [...new Set([...strategies.map(({ name }) => name), ...chosen])].map((name) => {
    const checked = chosen.includes(name);
    const value = checked ? waiting.shift() : name;
    return element("label", {}, element("input", { type: "checkbox", name: "strategies", value, checked }), value);
  });
  byId("entrants").replaceChildren(...boxes);
  const described = strategies.flatMap(({ name, description }) => [element("dt", {}, name), element("dd", {}, description)]);
  byId("descriptions").replaceChildren(...described);
}
