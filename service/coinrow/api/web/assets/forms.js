// What the two pages' forms share: the menu of deals, and reading and filling fields.
import { byId } from "./dom.js";
import { levelFor, usualLength } from "./levels.js";
import { Refusal } from "./problems.js";

export const DEALS = {
  easy: "A row that is won by taking the larger end.",
  medium: "A row that is won by minding what you uncover.",
  hard: "A row that is won by taking every other coin, or by looking three moves ahead.",
  master: "A row that is won by fusing the peaks.",
  close: "A row that careful play wins, and only by a small margin.",
  fair: "Perfect play ends almost level, so every move counts.",
  puzzle: "The first player wins only by starting with the smaller end.",
  tricky: "The first player can win, but not by always taking the larger end.",
  random: "Any coins, however lopsided the game.",
  british: "The eight British coins, shuffled.",
};

export function offerDeals(form, chosen, deals = DEALS) {
  const title = (kind) => kind[0].toUpperCase() + kind.slice(1);
  const option = (kind) => Object.assign(new Option(title(kind), kind, kind === chosen, kind === chosen), { title: deals[kind] });
  form.kind.append(...Object.keys(deals).map(option));
  form.addEventListener("input", () => followDeal(form));
  followDeal(form);
}

/** Describe the chosen deal, and switch off the fields that it has no use for. They keep their text. */
function followDeal({ kind, elements }) {
  byId("about-deal").textContent = kind.selectedOptions[0]?.title ?? "";
  const dealt = kind.value === "suited" ? levelFor(elements.against?.value) : kind.value;
  elements.namedItem("length").placeholder = usualLength(dealt, elements.seat?.value);
  const british = kind.value === "british";
  const unused = { length: british, denominations: british, max_coin: british || elements.denominations?.value.trim() };
  for (const field of elements) field.disabled = unused[field.name];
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
  const name = field.labels[0].textContent.trim();
  throw new Refusal(`Set “${name}” to a whole number from ${grouped(field.min)} to ${grouped(field.max)}.`);
}

export const grouped = (number) => Number(number).toLocaleString("en");
