// The tournament page. The address holds the form, and `run` once that has been run.
import { post } from "./api.js";
import { byId, element } from "./dom.js";
import { checkNumbers, fillForm, grouped, offerDeals, readForm } from "./forms.js";
import { Newest } from "./newest.js";
import { attempt } from "./problems.js";
import { drawGrid, drawLeaderboard } from "./standings.js";
import { FEATURED, fetchStrategies } from "./strategies.js";

const CHOSEN_AT_FIRST = [...FEATURED, "greedy", "optimal"];

const form = byId("setup");
const runs = new Newest();
let strategies = [];

const readSettings = () => ({ ...readForm(form), strategies: new FormData(form).getAll("strategies") });
const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A tournament that was run keeps its history entry, so Back returns to it. */
function writeAddress(fields) {
  const address = `#${new URLSearchParams(fields)}`.replaceAll("%2C", ",");
  if (address === location.hash) return;
  history[readAddress().run ? "pushState" : "replaceState"](null, "", address);
}

function openAddress() {
  const { strategies: names = CHOSEN_AT_FIRST.join(), run: wasRun, ...fields } = readAddress();
  clearResult();
  form.reset();
  fillForm(form, fields);
  for (const box of form.strategies) box.checked = names.split(",").includes(box.value);
  if (wasRun) run(readSettings());
}

function clearResult() {
  runs.drop();
  byId("results").hidden = byId("problem").hidden = true;
  byId("status").textContent = "";
}

function run(settings) {
  attempt(byId("problem"), async () => {
    clearResult();
    if (settings.strategies.length < 2) throw new Error("Tick at least two strategies.");
    if (!settings.kind) throw new Error("Choose a deal.");
    checkNumbers(form);
    const request = { ...settings, seed: settings.seed || null };
    for (const { name, valueAsNumber } of form.querySelectorAll("[type=number]")) request[name] = valueAsNumber;
    byId("status").textContent = "Playing…";
    const result = await runs.only(post("tournament", request)).catch((error) => {
      byId("status").textContent = "";
      throw inTheFormsWords(error, request);
    });
    showResult(result, request);
  });
}

function showResult(result, { kind, count, length, max_coin, seed }) {
  drawLeaderboard(result, strategies);
  drawGrid(result);
  byId("results").hidden = false;
  const games = grouped(2 * count * result.matchups.length);
  const rows = `Deal: ${kind}. Rows: ${grouped(count)}. Coins in a row: ${grouped(length)}.`;
  byId("status").textContent = `${games} games. ${rows} Largest coin: ${grouped(max_coin)}. Seed: ${seed ?? result.seed}.`;
  byId("status").focus({ preventScroll: true });
  byId("status").scrollIntoView();
}

function inTheFormsWords(error, { kind, count, length }) {
  if (error.code === "no_such_deal") {
    return new Error(`Too few ${kind} rows turned up. Set “Coins in a row” to an even number from 4 to 40, or raise “Largest coin”.`);
  }
  if (error.code !== "too_much_work") return error;
  const [seconds, budget] = error.message.replaceAll(",", "").match(/\d+/g);
  // Rows are played in blocks, and part of a block can cost as much as all of it: so aim for half.
  const fitting = (count * budget) / seconds / 2;
  const size = fitting >= 1 ? Math.floor(fitting) : `1 and “Coins in a row” to ${Math.floor(length * fitting)}`;
  return new Error(`That is more than the server plays at once. Set “Rows” to ${size}. Shorter rows or fewer strategies leave room for more.`);
}

function offerStrategies() {
  for (const { name, description } of strategies) {
    const box = element("input", { type: "checkbox", name: "strategies", value: name });
    byId("entrants").append(element("label", {}, box, name));
    byId("descriptions").append(element("dt", {}, name), element("dd", {}, description));
  }
}

offerDeals(form, "random");
form.oninput = () => {
  clearResult();
  writeAddress(readSettings());
};
form.onsubmit = (event) => {
  event.preventDefault();
  const settings = readSettings();
  // The seed is drawn here so that the address repeats the result. The field stays free for the next.
  settings.seed ||= `${Math.floor(Math.random() * 1e6)}`;
  writeAddress({ ...settings, run: 1 });
  run(settings);
};

attempt(byId("problem"), async () => {
  strategies = await fetchStrategies();
  offerStrategies();
  form.hidden = false;
  addEventListener("popstate", openAddress);
  openAddress();
});
