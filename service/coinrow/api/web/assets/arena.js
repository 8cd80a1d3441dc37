// The tournament page.
import { get, post } from "./api.js";
import { byId, element, showProblem } from "./dom.js";

const CHOSEN_AT_FIRST = ["optimal", "greedy", "bozo", "ahead1", "exploit", "level3", "level7"];

const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

function drawLeaderboard(leaderboard) {
  const items = leaderboard.map(({ strategy, score, score_low, score_high }) => {
    const track = element("span", { className: "track" }, element("i"), element("b"));
    for (const [name, share] of Object.entries({ score, low: score_low, high: score_high })) {
      track.style.setProperty(`--${name}`, percent(share, 2));
    }
    const interval = element("small", {}, ` ${percent(score_low)} to ${percent(score_high)}`);
    const figures = element("span", { className: "figures" }, percent(score), interval);
    return element("li", {}, element("span", {}, strategy), track, figures);
  });
  byId("leaderboard").replaceChildren(...items);
}

function matchupCell(matchups, row, column) {
  const found = matchups.find(({ a, b }) => (a === row && b === column) || (a === column && b === row));
  if (!found) return element("td");
  const [wins, losses] = found.a === row ? [found.a_wins, found.b_wins] : [found.b_wins, found.a_wins];
  const score = (wins + found.draws / 2) / (wins + losses + found.draws);
  const title = `${wins} wins, ${found.draws} draws, ${losses} losses`;
  const cell = element("td", { title, className: score < 0.5 ? "behind" : "" }, percent(score, 0));
  cell.style.setProperty("--strength", percent(Math.abs(score - 0.5)));
  return cell;
}

function drawGrid({ leaderboard, matchups }) {
  const names = leaderboard.map(({ strategy }) => strategy);
  const heading = (name, scope) => element("th", { scope }, name);
  const rows = names.map((row) =>
    element("tr", {}, heading(row, "row"), ...names.map((other) => matchupCell(matchups, row, other))),
  );
  const top = element("tr", {}, element("td"), ...names.map((name) => heading(name, "col")));
  byId("grid").replaceChildren(top, ...rows);
}

byId("setup").onsubmit = async (event) => {
  event.preventDefault();
  if (byId("run").ariaDisabled === "true") return;
  const form = new FormData(event.target);
  const request = { strategies: form.getAll("strategy") };
  for (const name of ["count", "length", "max_coin", "seed"]) {
    if (form.get(name)) request[name] = Number(form.get(name));
  }
  if (request.strategies.length < 2) return showProblem("Tick at least two strategies.");
  showProblem();
  byId("results").hidden = true;
  byId("run").ariaDisabled = true;
  byId("status").textContent = "Playing…";
  try {
    const result = await post("tournament", request);
    drawLeaderboard(result.leaderboard);
    drawGrid(result);
    byId("results").hidden = false;
    const games = 2 * request.count * result.matchups.length;
    byId("status").textContent = `${games.toLocaleString("en")} games, seed ${result.seed}.`;
  } catch (error) {
    byId("status").textContent = "";
    showProblem(error.message);
  }
  byId("run").ariaDisabled = false;
};

try {
  for (const { name, description } of (await get("strategies")).strategies) {
    const checked = CHOSEN_AT_FIRST.includes(name);
    const box = element("input", { type: "checkbox", name: "strategy", value: name, checked });
    byId("entrants").append(element("label", { title: description }, box, name));
  }
} catch (error) {
  showProblem(error.message);
}
