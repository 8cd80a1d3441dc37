// What the two pages' forms share: the menu of deals, and reading and filling fields.
import { byId } from "./dom.js";

const DEALS = {
  fair: "Perfect play ends almost level, so every move counts.",
  puzzle: "The first player wins only by starting with the smaller end.",
  tricky: "The first player can win, but not by always taking the larger end.",
  random: "Any coins, however lopsided the game.",
  british: "The eight British coins, shuffled.",
};

export function offerDeals(form, chosen) {
  const title = (kind) => kind[0].toUpperCase() + kind.slice(1);
  const option = (kind) => new Option(title(kind), kind, kind === chosen, kind === chosen);
  form.kind.append(...Object.keys(DEALS).map(option));
  form.kind.addEventListener("input", () => followDeal(form));
  followDeal(form);
}

/** Describe the chosen deal. A British one has a size of its own, which is the fields' default. */
function followDeal(form) {
  byId("about-deal").textContent = DEALS[form.kind.value] ?? "";
  for (const size of form.querySelectorAll("[name=length], [name=max_coin]")) {
    size.disabled = form.kind.value === "british";
    if (size.disabled) size.value = size.defaultValue;
  }
}

export const readForm = (form) => Object.fromEntries(new FormData(form));

export function fillForm(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (field) field.value = value;
  }
  followDeal(form);
}

/** Throw at the first number that is out of range, naming it by its label. */
export function checkNumbers(form) {
  const field = form.querySelector("[type=number]:invalid");
  if (!field) return;
  field.focus();
  const name = field.labels[0].textContent.trim();
  throw new Error(`Set “${name}” to a whole number from ${grouped(field.min)} to ${grouped(field.max)}.`);
}

export const grouped = (number) => Number(number).toLocaleString("en");
