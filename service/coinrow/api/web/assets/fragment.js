// Both pages keep their state in the address, after the #, so that a link, a reload or Back brings it back.
import { Refusal } from "./problems.js";

export const damagedLink = (fault) => new Refusal(`This link is damaged. ${fault}`);
export const senselessField = (name) => damagedLink(`Its “${name}” makes no sense.`);

export function fragmentOf(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given)}`.replaceAll("%2C", ",");
}

export function readFragment() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const repeated = [...fields.keys()].find((name) => fields.getAll(name).length > 1);
  if (repeated) throw damagedLink(`It has “${repeated}” twice.`);
  return Object.fromEntries(fields);
}

// Each page brings its own result into view, which the browser's remembered place would undo.
history.scrollRestoration = "manual";
