// The tournament page. The address holds the form, and `run` once that has been run.
import { post } from "./api.js";
import { byId } from "./dom.js";
import { CHOSEN_AT_FIRST, linkedEntrants, offerEntrants } from "./entrants.js";
import { checkNumbers, fillForm, offerDeals, readForm } from "./forms.js";
import { fragmentOf, readFragment, senselessField } from "./fragment.js";
import { Refusal } from "./problems.js";
import { clearResult, drawResult } from "./standings.js";
import { fetchStrategies } from "./strategies.js";
import { Task } from "./task.js";

const form = byId("setup");
const running = new Task();
let strategies = null;

/** The fields in use. Text left blank is left out. */
function readSettings() {
  const { denominations, seed, ...fields } = readForm(form);
  const names = new FormData(form).getAll("strategies");
  return { ...fields, strategies: names, denominations: denominations?.trim() || undefined, seed: seed || undefined };
}

/** A tournament that was played keeps its history entry, so Back returns to it. */
function writeAddress(fields, state = null) {
  const address = fragmentOf(fields);
  history[history.state?.played && address !== location.hash ? "pushState" : "replaceState"](state, "", address);
}

async function playTournament(settings, signal) {
  clearResult();
  if (settings.strategies.length < 2) throw new Refusal("Tick at least two strategies.");
  checkNumbers(form);
  const request = { ...settings };
  for (const { name, valueAsNumber } of form.querySelectorAll("[type=number]:enabled")) request[name] = valueAsNumber;
  const result = await post("tournament", request, signal).catch((error) => {
    if (error.code !== "no_such_deal" || request.denominations) throw error;
    throw new Refusal(`Too few ${request.kind} rows turned up. Set “Coins in a row” to an even number from 4 to 40, or raise “Largest coin”.`);
  });
  const seed = settings.seed ?? result.seed;
  writeAddress({ ...settings, seed, run: 1 }, { played: true, seedWasDrawn: !form.seed.value });
  drawResult(result, { ...request, seed }, strategies);
}

/** Fill the form from the address. Returns the settings, if it asks for them to be run. */
function fillFromAddress() {
  const { strategies: names, run = "0", ...fields } = readFragment();
  if (names !== undefined) offerEntrants(strategies, linkedEntrants(strategies, names));
  fillForm(form, fields);
  // Whatever the form did not take as it was given is unknown, bad, or of no use to this deal.
  const held = (name) => readForm(form)[name] ?? form.elements.namedItem(name)?.defaultValue;
  const lost = Object.keys(fields).find((name) => held(name) !== fields[name]);
  form.kind.value ||= "random";
  if (lost !== undefined) throw senselessField(lost);
  if (run !== "0" && run !== "1") throw senselessField("run");
  const settings = readSettings();
  if (history.state?.seedWasDrawn) form.seed.value = ""; // the next run draws its own
  return run === "1" && settings;
}

function openAddress() {
  running.cancel();
  clearResult();
  running.run(byId("run"), async (signal) => {
    strategies ??= await fetchStrategies(signal);
    form.reset();
    fillForm(form, {}); // a reset fires no input, so the deal's fields have not followed it
    offerEntrants(strategies, CHOSEN_AT_FIRST);
    form.hidden = false;
    const settings = fillFromAddress();
    if (!settings) return;
    byId("run").focus();
    await playTournament(settings, signal);
  });
}

offerDeals(form, "random");
form.oninput = () => {
  running.cancel();
  clearResult();
  writeAddress(readSettings());
};
form.onsubmit = (event) => {
  event.preventDefault();
  running.run(byId("run"), (signal) => playTournament(readSettings(), signal));
};
addEventListener("popstate", () => {
  byId("run").focus();
  openAddress();
});

openAddress();
