// Saying what went wrong.
import { ServiceError } from "./api.js";
import { byId, element } from "./dom.js";

/** A fault in what was typed or linked, worded for the player. */
export class Refusal extends Error {}

// The failures that may pass by themselves, by the service's codes.
const PASSING = {
  no_answer: "The server did not answer. Check your connection.",
  rate_limited: "That was too many requests at once. Wait a moment.",
  busy: "The server is busy. Wait a moment.",
  unavailable: "The server is unavailable just now. Wait a moment.",
  request_timeout: "The connection is too slow just now.",
  internal_error: "Something went wrong on the server.",
};

function inWords(error) {
  if (error instanceof Refusal || error instanceof ServiceError) return PASSING[error.code] ?? error.message;
  reportError(error); // the script's own fault: its text is for the console
  return "Something went wrong on this page. Reload it to go on.";
}

/** Say how a link was read, where that differs from what it asked for. An empty list hides the notice. */
export function showNotice(sentences) {
  byId("notice").textContent = sentences.join("\n");
  byId("notice").hidden = !sentences.length;
}

/** A box with the message, and an offer to try again where that could help. */
export function drawProblem(error, purpose, retry) {
  const words = ["Try again ", element("small", {}, `to ${purpose}`)];
  const offer = PASSING[error.code] ? element("button", { type: "button", onclick: retry }, ...words) : "";
  return element("div", { className: "problem" }, element("p", { role: "alert" }, inWords(error)), offer);
}
