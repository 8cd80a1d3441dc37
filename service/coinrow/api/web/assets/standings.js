// Drawing a tournament's result. Nothing here talks to the service.
import { byId, element, styled } from "./dom.js";
import { grouped } from "./forms.js";
import { LEVELS } from "./levels.js";

export const FOR_THE_FIRST_MOVER = "A level's rows are dealt for whoever moves first, who can always force a win.";

export function clearResult() {
  if (byId("results").contains(document.activeElement)) byId("run").focus();
  byId("results").hidden = true;
}

export function drawResult(result, { kind, count, length, max_coin, denominations, seed }, strategies) {
  const facts = { Deal: kind, Rows: count, "Coins in a row": length, "Largest coin": max_coin, Denominations: denominations };
  const given = Object.entries(facts).filter(([, value]) => value);
  const lines = given.map(([name, value]) => `${name}: ${value.toLocaleString("en")}.`);
  const games = 2 * count * result.matchups.length;
  byId("status").replaceChildren(`${grouped(games)} games. ${lines.join(" ")} Seed: `, element("code", {}, seed));
  byId("first-move").textContent = worthOfMovingFirst(result.matchups, games);
  if (LEVELS.includes(kind)) byId("first-move").append(` ${FOR_THE_FIRST_MOVER}`);
  byId("leaderboard").replaceChildren(...result.leaderboard.map((each) => standing(each, strategies)));
  drawGrid(result);
  byId("results").hidden = false;
  byId("status").focus({ preventScroll: true });
  byId(byId("notice").hidden ? "status" : "notice").scrollIntoView();
}

/** A score from its `edge` over a half, so that a cell and its mirror add to 100. Only all is 100%. */
function percent(edge) {
  const tenths = Math.abs(edge) === 0.5 ? 500 : Math.min(Math.round(1000 * Math.abs(edge)), 499);
  return `${((500 + Math.sign(edge) * tenths) / 10).toFixed(1)}%`;
}

function worthOfMovingFirst(matchups, games) {
  const total = (count) => matchups.reduce((sum, met) => sum + count(met), 0);
  const [won, drawn] = [total((met) => met.a_wins_first + met.b_wins_first), total((met) => met.draws)];
  const score = percent((won + drawn / 2) / games - 0.5);
  return `Whoever moved first scored ${score}: ${grouped(won)} won, ${grouped(drawn)} drawn, ${grouped(games - won - drawn)} lost.`;
}

function standing({ strategy, score, score_low, score_high, wins, draws, losses }, strategies) {
  const [middle, low, high] = [score, score_low, score_high].map((share) => percent(share - 0.5));
  const track = styled(element("span", { className: "track" }, element("i"), element("b")), { score: middle, low, high });
  const figures = element("span", { className: "figures" }, middle, element("small", {}, ` ${low} to ${high}`));
  const description = strategies.find(({ name }) => name === strategy)?.description ?? "";
  const about = `${description} ${grouped(wins)} won, ${grouped(draws)} drawn, ${grouped(losses)} lost.`;
  return element("li", {}, element("strong", {}, strategy), track, figures, element("p", { className: "note" }, about));
}

function winsFromSeat(seat, wins, games) {
  const base = element("span", { className: "base" }, `(${grouped(wins)} of ${grouped(games)})`);
  return element("small", {}, element("span", { className: "spare" }, "moving "), `${seat}: `, element("b", {}, percent(wins / games - 0.5)), " ", base);
}

function matchupCell(matchups, row, column) {
  const met = matchups.find(({ a, b }) => (a === row && b === column) || (a === column && b === row));
  if (!met) return element("td");
  const [wins, first, losses] = met.a === row ? [met.a_wins, met.a_wins_first, met.b_wins] : [met.b_wins, met.b_wins_first, met.a_wins];
  const games = wins + met.draws + losses;
  const edge = (wins - losses) / games / 2;
  const seats = [winsFromSeat("first", first, games / 2), winsFromSeat("second", wins - first, games / 2)];
  const overall = element("small", { className: "overall" }, "score ", element("span", {}, percent(edge)), ", ", element("i", {}, `${grouped(met.draws)} drawn`));
  const cell = element("td", { className: edge < 0 ? "behind" : "" }, ...seats, overall);
  return styled(cell, { strength: `${100 * Math.abs(edge)}%` });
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
