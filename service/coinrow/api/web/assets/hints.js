// Showing a hint: first a nudge that names its idea, and then the move, with its marks on the row.
import { byId, element } from "./dom.js";
import { clearFusions, drawFusions, replay } from "./fusions.js";
import { canYouMove } from "./game.js";
import { label } from "./money.js";
import { lightEnds, tickCoins } from "./row.js";

const NUDGES = {
  last: "Only one coin is left.",
  either: "You cannot go wrong on this move.",
  take: "Ask which end the computer would most like to have.",
  uncover: "Mind what each end would uncover.",
  every_other: "Add up every other coin, starting from each end.",
  fuse:
    "Fuse the peaks. A coin that is at least as large as both neighbours counts as one with them: " +
    "left − middle + right. Repeat, and compare the ends.",
};

export function clearHint() {
  clearFusions();
  byId("key").textContent = "";
}

export function drawNudge({ idea }) {
  say(NUDGES[idea], "Press Hint again for the move.");
}

/** In a review, where a move is `chosen`, the hint is quoted. */
export function drawHint(game, hint, chosen) {
  const text = hint.text.replaceAll(" - ", " − "); // a screen reader skips a hyphen
  say(chosen ? `${introduction(game, chosen)}: “${text}”` : text);
  drawMarks(game, hint);
}

function introduction(game, { cost }) {
  if (!canYouMove(game)) return "A hint would tell it";
  return cost ? "Better" : "As a hint says";
}

/** The words take the headline's place, under the last move. */
function say(words, after = "") {
  const [, headline, ending] = byId("status").children;
  headline.replaceWith(element("em", {}, words));
  ending.textContent = after;
}

function drawMarks(game, { idea, end, keeps, fusions }) {
  const bestEnds = idea === "either" ? ["left", "right"] : [end];
  lightEnds(bestEnds);
  const showsFusing = idea === "fuse" || (game.level === "master" && idea !== "last");
  if (showsFusing) {
    const fusing = replay(game, fusions);
    drawFusions(game, fusing, bestEnds);
    showKey(keyToFusions(game, fusing, idea));
  }
  // Beside brackets, or where either end will do, the coins of one perfect game would mislead.
  if (idea === "every_other" || !(showsFusing || idea === "either")) {
    tickCoins(game, keeps);
    showKey(keyToTicks(game, idea), "ticks");
  }
}

function showKey(textContent, className = "") {
  Object.assign(byId("key"), { textContent, className });
}

function keyToFusions(game, { steps, fusedRow }, idea) {
  if (!steps.length) return "There is no peak to fuse";
  if (fusedRow.length === 1) return "The whole row fuses into one";
  const [left, right] = [fusedRow[0], fusedRow.at(-1)].map(({ worth }) => label(game, worth));
  if (idea === "either" && left !== right) return "Here the smaller fused end is as good";
  return `Fused ends: left ${left}, right ${right}`;
}

function keyToTicks(game, idea) {
  if (idea === "every_other") return `${canYouMove(game) ? "Yours" : "The computer's"}, by taking every other coin`;
  return `What ${canYouMove(game) ? "you take" : "it takes"} in one perfect game`;
}
