// Both pages keep their state in the address, after the #, so that a link, a reload or Back brings it back.
import { Refusal } from "./problems.js";

const TRACKER = /^(utm_|mc_|_g)|clid$|^(ref|from|source)$/; // what sites add to a shared link, such as utm_source or fbclid

export const damagedLink = (...faults) => new Refusal(["This link is damaged.", ...faults].join("\n"));

export function fragmentOf(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given)}`.replaceAll("%2C", ",");
}

/** A field's rule says what is `allowed`, and can `read` a value: to its usual form, or to undefined if it is bad. */
export const rule = (allowed, isSound) => ({ allowed, read: (value) => (isSound(value) ? value : undefined) });
export const anyText = rule("text", () => true);

export function oneOf(...choices) {
  const allowed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices.filter(Boolean).map((each) => `“${each}”`));
  return { allowed, read: (value) => choices.find((each) => each === value.toLowerCase()) };
}

export const badValue = (name, value, allowed) => `“${name}” is “${value}”, but must be ${allowed}.`;

/** An address's settings as [name, value], less any trackers. A "?" or "#" before a setting separates it as "&" does. */
function settingsIn(text) {
  const pairs = [...new URLSearchParams(text.replace(/^[?#]|[?#](?=[^?#&=]+=)/g, "&"))];
  return pairs.map(([name, value]) => [name.toLowerCase(), value]).filter(([name]) => !TRACKER.test(name));
}

/**
 * Move the settings after the ? behind the #, so that the address has one list. Sites and older pages leave
 * things there, so one that is unknown, or that the # has too, spoils no link. Returns a sentence for each such.
 */
export function absorbQuery(rules) {
  if (!location.search) return [];
  const inHash = new Map(settingsIn(location.hash));
  const [added, ignored] = [new URLSearchParams(), []];
  for (const [name, value] of settingsIn(location.search)) {
    if (!Object.hasOwn(rules, name)) ignored.push(`The link's “${name}” was ignored. Its settings are ${Object.keys(rules).join(", ")}.`);
    else if (!inHash.has(name)) added.append(name, value);
    else if (inHash.get(name) !== value) ignored.push(`The link's “${name}=${value}” was ignored, as it also has “${name}=${inHash.get(name)}”.`);
  }
  const fragment = [`${added}`, location.hash.slice(1)].filter(Boolean).join("&");
  history.replaceState(history.state, "", location.pathname + (fragment && `#${fragment}`));
  return ignored;
}

/** The sound fields of a fragment, and a sentence for each of the others. */
export function readFragment(fragment, rules) {
  const [fields, faults, known] = [{}, [], Object.keys(rules)];
  const given = settingsIn(fragment);
  for (const name of new Set(given.map(([name]) => name))) {
    const values = given.filter(([each]) => each === name).map(([, value]) => value);
    if (!known.includes(name)) faults.push(`“${name}” is not one of its settings: ${known.join(", ")}.`);
    else if (values.length > 1) faults.push(badValue(name, values.join("” and “"), "given once"));
    else if (rules[name].read(values[0]) === undefined) faults.push(badValue(name, values[0], rules[name].allowed));
    else fields[name] = rules[name].read(values[0]);
  }
  return { fields, faults };
}

// Each page brings its own result into view, which the browser's remembered place would undo.
history.scrollRestoration = "manual";
