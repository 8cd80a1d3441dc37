// The review of a finished game, led by the move that mattered most.
import { byId, element } from "./dom.js";
import { isYourMove, sum, yourLead } from "./game.js";
import { label } from "./money.js";

export function drawReview(game, review) {
  const moves = withLeads(game, review.moves);
  // The last move to change who should win settled the game.
  const decisive = moves.findLast(({ before, after }) => Math.sign(before) !== Math.sign(after));
  const [costliest] = moves.filter(({ yours, cost }) => yours && cost).sort((a, b) => b.cost - a.cost);
  const key = decisive ?? costliest;
  byId("verdict").textContent = verdict(decisive, costliest);
  byId("lesson").textContent = key ? lesson(game, key) : noMistakes(game);
  byId("review").querySelector("ol").replaceChildren(...moves.map((move) => listed(game, move, key)));
  byId("review").hidden = false;
}

/** Adds your final lead under perfect play, before and after each move. */
function withLeads(game, reviewed) {
  const changes = reviewed.map(({ cost }, turn) => (isYourMove(game, turn) ? -cost : cost));
  return reviewed.map((move, turn) => {
    const before = yourLead(game) - sum(changes.slice(turn));
    return { ...move, number: turn + 1, yours: isYourMove(game, turn), before, after: before + changes[turn] };
  });
}

function verdict(decisive, costliest) {
  if (!decisive) return costliest ? `Move ${costliest.number} cost you most` : "You played perfectly";
  const { number, yours, after } = decisive;
  return `Move ${number} cost ${yours ? "you" : "the computer"} the ${after ? "game" : "win"}`;
}

const took = (game, { yours, coin, end }) =>
  `${yours ? "You" : "The computer"} took ${label(game, coin)} from the ${end}`;

function lesson(game, move) {
  const result = (lead) => (lead ? `a ${lead > 0 ? "win" : "loss"} by ${label(game, Math.abs(lead))}` : "a draw");
  return (
    `${took(game, move)}, but the ${move.best[0]} was better. ` +
    `With perfect play from there, ${result(move.before)} for you became ${result(move.after)}: ` +
    `a swing of ${label(game, move.cost)} in the margin.`
  );
}

function noMistakes(game) {
  return yourLead(game) > 0
    ? "Every move of yours was the best one."
    : "From your seat, this row could be won only if the computer slipped up enough.";
}

function listed(game, move, key) {
  const remark = move.cost ? `${move.best[0]} was better: a swing of ${label(game, move.cost)}` : "best";
  const className = move === key ? "key" : move.cost ? "costly" : "";
  return element("li", { className }, took(game, move), element("span", {}, remark));
}
