// Drawing a tournament's result. Nothing here talks to the service.
import { byId, element } from "./dom.js";
import { grouped } from "./forms.js";

const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;
const record = (wins, draws, losses) => [`${grouped(wins)} won`, `${grouped(draws)} drawn`, `${grouped(losses)} lost`];

export function drawLeaderboard({ leaderboard }, strategies) {
  const items = leaderboard.map(({ strategy, score, score_low, score_high, wins, draws, losses }) => {
    const track = element("span", { className: "track" }, element("i"), element("b"));
    for (const [name, share] of Object.entries({ score, low: score_low, high: score_high })) {
      track.style.setProperty(`--${name}`, percent(share, 2));
    }
    const interval = element("small", {}, ` ${percent(score_low)} to ${percent(score_high)}`);
    const figures = element("span", { className: "figures" }, percent(score), interval);
    const { description } = strategies.find(({ name }) => name === strategy);
    const about = element("p", { className: "note" }, `${description} ${record(wins, draws, losses).join(", ")}.`);
    return element("li", {}, element("strong", {}, strategy), track, figures, about);
  });
  byId("leaderboard").replaceChildren(...items);
}

function matchupCell(matchups, row, column) {
  const found = matchups.find(({ a, b }) => (a === row && b === column) || (a === column && b === row));
  if (!found) return element("td");
  const [wins, losses] = found.a === row ? [found.a_wins, found.b_wins] : [found.b_wins, found.a_wins];
  // Rounding the distance from 50% keeps a cell and its mirror adding to 100.
  const edge = Math.round((50 * Math.abs(wins - losses)) / (wins + found.draws + losses));
  const score = element("b", {}, `${wins < losses ? 50 - edge : 50 + edge}%`);
  const counts = record(wins, found.draws, losses).map((count) => element("small", {}, count));
  const cell = element("td", { className: wins < losses ? "behind" : "" }, score, ...counts);
  cell.style.setProperty("--strength", `${edge}%`);
  return cell;
}

export function drawGrid({ leaderboard, matchups }) {
  const names = leaderboard.map(({ strategy }) => strategy);
  const heading = (name, scope) => element("th", { scope }, name);
  const rows = names.map((row) =>
    element("tr", {}, heading(row, "row"), ...names.map((other) => matchupCell(matchups, row, other))),
  );
  const top = element("tr", {}, element("td"), ...names.map((name) => heading(name, "col")));
  byId("grid").replaceChildren(top, ...rows);
}
