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

/** The sound fields of the address, and a sentence for each of the others. The page itself always writes the `usual` fields. */
export function readFragment(rules, usual) {
  const [fields, faults, known] = [{}, [], Object.keys(rules)];
  const pairs = (text) => [...new URLSearchParams(text.slice(1))].map(([name, value]) => [name.toLowerCase(), value]).filter(([name]) => !TRACKER.test(name));
  // Settings after ? join those behind the #. Beside an address that the page wrote, a query may be
  // left over from an earlier link, so there it only adds the settings that the address lacks.
  const inHash = pairs(location.hash).map(([name]) => name);
  const isOwn = usual.every((name) => inHash.includes(name));
  const added = pairs(location.search).filter(([name]) => !isOwn || (known.includes(name) && !inHash.includes(name)));
  if (added.length) {
    history.replaceState(history.state, "", `${location.pathname}#${new URLSearchParams(added)}&${location.hash.slice(1)}`);
  }
  const given = pairs(location.hash);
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
