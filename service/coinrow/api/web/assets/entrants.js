// The tournament's checkboxes. Their order is the order of play, which a seed's luck follows.
import { byId, element } from "./dom.js";
import { FEATURED, usualName } from "./strategies.js";

export const CHOSEN_AT_FIRST = [...FEATURED, "greedy", "optimal"];

/** The usual names of the strategies that a link lists. A bad or repeated one adds to `faults`. */
export function linkedEntrants(strategies, list, faults) {
  const names = new Set();
  for (const given of list.split(/[, ]/).filter(Boolean)) {
    const name = usualName(strategies, given);
    if (!name) faults.push(`“strategies” has “${given}”, but takes only the names above, or ahead1 to ahead99.`);
    else if (names.has(name)) faults.push(`“strategies” has “${name}” twice, but takes each once.`);
    else names.add(name);
  }
  return [...names];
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
