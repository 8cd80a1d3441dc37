// The settings for the next game. Changing them never touches the game on the table.
import { byId, element } from "./dom.js";
import { DEALS, checkNumbers, fillForm, offerDeals, readForm } from "./forms.js";
import { FEATURED, fetchStrategies } from "./strategies.js";

const DEFAULT_OPPONENT = "easy";
const form = byId("settings");
let strategies = null;

export const settings = () => ({ ...readForm(form), typed: byId("typed").value });

export function checkedSettings() {
  checkNumbers(form);
  return settings();
}

/** The strategies, fetched and put on offer the first time. */
export async function loadOpponents(signal) {
  if (strategies) return strategies;
  strategies = await fetchStrategies(signal);
  const choices = strategies.map(({ name, description }) => {
    const checked = name === DEFAULT_OPPONENT;
    const radio = element("input", { type: "radio", name: "against", value: name, checked });
    return element("label", {}, radio, element("b", {}, name), " ", element("span", {}, description));
  });
  byId("featured").replaceChildren(...choices.slice(0, FEATURED.length));
  byId("others").replaceChildren(...choices.slice(FEATURED.length));
  return strategies;
}

/** Bring back the settings of this history entry. A fresh link has none, and suggests its own. */
export function restoreSettings(suggested) {
  fillForm(form, { ...suggested, ...history.state });
  byId("typed").value = history.state?.typed ?? "";
  if (byId("others").querySelector(":checked")) byId("others").closest("details").open = true;
}

/** Climbing the ladder changes the settings too, so that New game stays on that level. */
export const changeSettings = (changes) => fillForm(form, changes);

offerDeals(form, "suited", { suited: "A row that you can win from your seat, at the level of your opponent.", ...DEALS });
byId("setup").addEventListener("input", () => history.replaceState(settings(), ""));
