// Drawing a hint's fusions under the row, as nested brackets. The bottom line is the fused row.
import { byId, element, styled } from "./dom.js";
import { opened } from "./game.js";
import { label } from "./money.js";
import { layout } from "./row.js";

/**
 * Replays the fusions on the coins that are left. Gives each as a step with its three `parts` and its
 * `depth` of nesting, and the `fusedRow` of coins and steps that remains.
 */
export function replay(game, fusions) {
  const fusedRow = opened(game).row.map((worth, place) => ({ first: place, last: place, worth, depth: 0 }));
  const steps = fusions.map((fusion) => {
    const start = fusedRow.findIndex(({ first }) => first === fusion.first);
    const parts = fusedRow.slice(start, start + 3);
    const step = { ...fusion, parts, depth: 1 + Math.max(...parts.map(({ depth }) => depth)) };
    fusedRow.splice(start, 3, step);
    return step;
  });
  return { steps, fusedRow };
}

export function clearFusions() {
  byId("fusions").replaceChildren();
  byId("fusions-in-words").textContent = "";
}

/** `bestEnds` are lit, as they are on the row. */
export function drawFusions(game, { steps, fusedRow }, bestEnds) {
  if (!steps.length) return;
  // Brackets cannot follow a row that wraps, so there they get a copy of it on one line.
  const needsCopy = byId("row").matches(".may-wrap");
  const { row } = opened(game);
  const firstColumn = needsCopy ? 1 : 1 + layout(game).left;
  const lines = Math.max(...steps.map(({ depth }) => depth));
  const ends = { left: fusedRow[0], right: fusedRow.at(-1) };

  const brackets = [...new Set([...steps, ...fusedRow])].map((value) => {
    const drawn = element("div", { className: "fusion" }, element("b", {}, label(game, value.worth)));
    drawn.classList.toggle("single", value.depth === 0);
    drawn.classList.toggle("end", value === ends.left || value === ends.right);
    drawn.classList.toggle("best", bestEnds.some((end) => value === ends[end]));
    const line = fusedRow.includes(value) ? lines : value.depth;
    return styled(drawn, { column: firstColumn + value.first, span: value.last - value.first + 1, line });
  });
  const copy = needsCopy ? row.map((coin) => element("span", { className: "copy" }, label(game, coin))) : [];
  styled(byId("fusions"), { lines, "coins-left": row.length }).replaceChildren(...copy, ...brackets);
  byId("fusions-in-words").textContent = inWords(game, steps, fusedRow);
}

/** The same facts, for a screen reader. */
function inWords(game, steps, fusedRow) {
  const worthOf = ({ worth }) => label(game, worth);
  const sentences = steps.map((step) => `${step.parts.map(worthOf).join(", ")} fuse into ${worthOf(step)}.`);
  return `${sentences.join(" ")} That leaves ${fusedRow.map(worthOf).join(", ")}.`;
}
