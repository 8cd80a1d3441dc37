// The review of a finished game: the moves that mattered, a graph and a list. Each chooses a move.
import { outcome, took } from "./commentary.js";
import { byId, element, styled } from "./dom.js";
import { isYourMove } from "./game.js";
import { label } from "./money.js";

export function drawReview(game, review, onChoose) {
  const moves = review.moves.map((move, turn) => {
    const yours = isYourMove(game, turn);
    const forYou = (margin) => (yours ? margin : -margin);
    return { ...move, turn, yours, before: forYou(move.margin + move.cost), after: forYou(move.margin) };
  });
  drawKeyMoves(moves);
  drawGraph(game, moves);
  byId("moves").replaceChildren(...moves.map((move) => listed(game, move)));
  byId("review").onchange = ({ target }) => {
    onChoose(moves[target.value]);
    // Show the table and the choice. If both do not fit, a keyboard needs the choice and a finger the row.
    const needed = target.matches(":focus-visible") ? target : byId("row");
    for (const each of [byId("table"), target, needed]) each.scrollIntoView({ block: "nearest" });
  };
  byId("review").hidden = false;
}

/** Keep the graph and the list on the same move, or on none. */
export function markChosen(chosen) {
  for (const radio of byId("review").querySelectorAll("input")) radio.checked = radio.value === `${chosen?.turn}`;
  if (chosen) byId("moves").scrollTop += beyond(byId("moves").children[chosen.turn], byId("moves"));
}

/** How far an item lies outside its list. scrollIntoView would scroll the page too. */
function beyond(item, list) {
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  return Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
}

function drawKeyMoves(moves) {
  const decisive = moves.findLast((move) => move.decisive);
  const [costliest] = moves.filter(({ yours, cost }) => yours && cost).sort((a, b) => b.cost - a.cost);
  const keyMoves = [...new Set([decisive, costliest])].filter(Boolean).map((move) => {
    const lost = move === decisive ? `the ${move.margin ? "game" : "win"}` : "most";
    const onclick = () => {
      const radio = byId("graph").querySelectorAll("input")[move.turn];
      radio.focus();
      radio.click();
    };
    return element("button", { onclick }, `Move ${move.turn + 1} cost ${move.yours ? "you" : "the computer"} ${lost}`);
  });
  byId("key-moves").replaceChildren(...keyMoves);
  const hopeless = moves.at(-1).after <= 0 ? " Only a slip by the computer could have let you win." : "";
  byId("verdict").textContent = costliest ? "" : `You played perfectly.${hopeless}`;
}

/** Radio buttons give a choice the arrow keys, and one stop for Tab. */
function choice(name, { turn, cost, decisive }, ariaLabel, ...shown) {
  const className = decisive ? "decisive" : cost ? "mistake" : "";
  return element("label", { className }, element("input", { type: "radio", name, value: turn, ariaLabel }), ...shown);
}

function drawGraph(game, moves) {
  const leads = [moves[0].before, ...moves.map(({ after }) => after)];
  const largest = Math.max(...leads.map(Math.abs), 1);
  // The root keeps a narrow lead visible beside a large one.
  const depths = leads.map((lead) => 50 - 42 * Math.sign(lead) * Math.sqrt(Math.abs(lead) / largest));
  const columns = moves.map((move, turn) => {
    const column = choice("graph", move, `Move ${turn + 1}: ${remark(game, move)}`);
    return styled(column, { depth: `${(depths[turn] + depths[turn + 1]) / 2}%` });
  });
  const line = depths.map((depth, at) => `${(100 * at) / moves.length}% ${depth}%`);
  styled(byId("graph"), { area: `polygon(0 50%, ${line}, 100% 50%)` }).replaceChildren(...columns);
}

function remark(game, { cost, after }) {
  return `${cost ? `Gave away ${label(game, cost)}: now` : "Best:"} ${outcome(game, after)}.`;
}

function listed(game, move) {
  const parts = [element("b", {}, move.turn + 1), ` ${took(game, move.turn)} `, element("small", {}, remark(game, move))];
  return element("li", {}, choice("list", move, null, ...parts));
}
