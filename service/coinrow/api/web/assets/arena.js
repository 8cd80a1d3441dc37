// The tournament page. The address holds the form, and `run` once that has been run.
import { post } from "./api.js";
import { byId, element } from "./dom.js";
import { CHOSEN_AT_FIRST, linkedEntrants, offerEntrants } from "./entrants.js";
import { DEALS, checkNumbers, fillForm, grouped, offerDeals, readForm } from "./forms.js";
import { absorbQuery, anyText, badValue, damagedLink, fragmentOf, oneOf, readFragment, rule } from "./fragment.js";
import { LEVELS, WHY_MASTER_IS_ODD, isEvenMaster, usualLength } from "./levels.js";
import { Refusal, showNotice } from "./problems.js";
import { inTheFormsWords } from "./refusals.js";
import { FOR_THE_FIRST_MOVER, clearResult, drawResult } from "./standings.js";
import { fetchStrategies } from "./strategies.js";
import { Task } from "./task.js";

const form = byId("setup");
const running = new Task(() => (strategies ? "run the tournament" : "load the strategies"));
let strategies = null;

/** The fields in use. Text left blank is left out. */
function readSettings() {
  const { length, denominations, seed, ...fields } = readForm(form);
  const names = new FormData(form).getAll("strategies");
  return { ...fields, strategies: names, length: length || undefined, denominations: denominations?.trim() || undefined, seed: seed || undefined };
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
  if (isEvenMaster(settings.kind, settings.length)) throw new Refusal(`${WHY_MASTER_IS_ODD} Set “Coins in a row” to an odd number, or leave it empty.`);
  const request = { ...settings };
  for (const { name, value, valueAsNumber } of form.querySelectorAll("[type=number]:enabled")) if (value) request[name] = valueAsNumber;
  const result = await post("tournament", request, signal).catch((error) => {
    throw inTheFormsWords(error, request);
  });
  const seed = settings.seed ?? result.seed;
  writeAddress({ ...settings, seed, run: 1 }, { played: true, seedWasDrawn: !form.seed.value });
  if (!form.seed.value) byId("drawn").replaceChildren("The last seed drawn was ", element("code", {}, seed));
  const length = request.kind === "british" ? undefined : (request.length ?? usualLength(request.kind));
  drawResult(result, { ...request, length, seed }, strategies);
}

/** A link may give a field whatever the field itself would accept. */
function ruleOf(field) {
  if (field.options) return oneOf(...[...field.options].map(({ value }) => value));
  const allowed = field.max ? `a whole number from ${field.min} to ${field.max}, without commas` : `one line of up to ${field.maxLength} characters`;
  return rule(allowed, (value) => {
    const trial = Object.assign(field.cloneNode(), { value });
    return trial.value === value && trial.validity.valid && (field.max || value.length <= field.maxLength);
  });
}

/** Fill the form from the address's sound fields. Returns the settings, if it asks for them to be run. */
function fillFromAddress() {
  const fieldRules = Object.fromEntries([...form.querySelectorAll(".fields [name]")].map((field) => [field.name, ruleOf(field)]));
  const rules = { strategies: anyText, ...fieldRules, run: oneOf("0", "1") };
  const notices = absorbQuery(rules);
  const { fields: { strategies: names, run, ...fields }, faults } = readFragment(location.hash, rules);
  if (isEvenMaster(fields.kind, fields.length)) {
    fields.length = Number(fields.length) + 1;
    notices.push(`${WHY_MASTER_IS_ODD} So these rows have ${fields.length} coins, one more than the link asks for.`);
  }
  showNotice(notices);
  if (names !== undefined) offerEntrants(strategies, linkedEntrants(strategies, names, faults));
  fillForm(form, fields);
  const otherCoins = form.kind.value === "british" ? "British coins" : "denominations";
  for (const { name, value, defaultValue, placeholder } of form.querySelectorAll(":disabled")) {
    if (value !== defaultValue && value !== placeholder) faults.push(badValue(name, value, `left out with ${otherCoins}`));
  }
  if (faults.length) throw damagedLink(...faults);
  const settings = readSettings();
  if (history.state?.seedWasDrawn) form.seed.value = ""; // the next run draws its own
  return run === "1" && settings;
}

/** A stored link may ask for more rows of a level than now fit the service's limit. It gets as many as do. */
async function playLink(settings, signal) {
  try {
    await playTournament(settings, signal);
  } catch (error) {
    if (!error.rowsThatFit || !LEVELS.includes(settings.kind)) throw error;
    showNotice([byId("notice").textContent, `The link's ${grouped(settings.count)} rows would take too long, so this plays ${error.rowsThatFit}.`].filter(Boolean));
    form.count.value = error.rowsThatFit.replaceAll(",", "");
    await playTournament({ ...settings, count: form.count.value }, signal);
  }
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
    await playLink(settings, signal);
  });
}

const levelNotes = LEVELS.map((level) => [level, `${DEALS[level]} ${FOR_THE_FIRST_MOVER}`]);
offerDeals(form, "random", { ...DEALS, ...Object.fromEntries(levelNotes) });
form.oninput = () => {
  running.cancel();
  clearResult();
  showNotice([]);
  writeAddress(readSettings());
};
// A number pasted from a sentence may bring a full stop, and as text that is another seed.
form.seed.oninput = ({ data }) => {
  if (data?.length > 1) form.seed.value = form.seed.value.replace(/^\s*(\d+)\.?\s*$/, "$1");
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
