// The review of a finished game: the moves that mattered, a graph and a list. Each chooses a move.
import { outcome, took, whoWins } from "./commentary.js";
import { byId, element, styled } from "./dom.js";
import { opened } from "./game.js";
import { label } from "./money.js";

export function drawReview(game, onChoose) {
  const moves = opened(game).review().moves.map((move, turn) => {
    const yours = move.player === game.seat;
    const forYou = (margin) => (yours ? margin : -margin);
    return { ...move, turn, yours, before: forYou(move.margin + move.cost), after: forYou(move.margin) };
  });
  drawLessons(opened(game).lessons(), moves);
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

function drawLessons(lessons, moves) {
  const keyMoves = lessons.map(({ move, gaveAway }) => {
    const onclick = () => {
      const radio = byId("graph").querySelectorAll("input")[move];
      radio.focus();
      radio.click();
    };
    return element("button", { onclick }, `Move ${move + 1} gave away the ${gaveAway}`);
  });
  byId("key-moves").replaceChildren(...keyMoves);
  byId("verdict").textContent = verdict(moves, !lessons.length && moves.some(({ yours }) => yours));
}

function verdict(moves, perfect) {
  const slip = moves.findLast((move) => move.decisive);
  const praise = perfect ? "You played perfectly. " : "";
  if (slip && !slip.yours) return `${praise}The computer's slip at move ${slip.turn + 1} let you ${slip.after ? "win" : "draw"}.`;
  return perfect && moves.at(-1).after <= 0 ? `${praise}The computer never gave you a chance to win.` : praise;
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

/** `cost` is margin. Half of it is the change in the mover's own total, which is the figure that hints use. */
function remark(game, { cost, after, decisive }) {
  if (!cost) return `Best: ${outcome(game, after)}.`;
  return `Gave away ${label(game, cost / 2)}: ${decisive ? "now" : "as before,"} ${whoWins(after)}.`;
}

function listed(game, move) {
  const parts = [element("b", {}, move.turn + 1), ` ${took(game, move.turn)} `, element("small", {}, remark(game, move))];
  return element("li", {}, choice("list", move, null, ...parts));
}
