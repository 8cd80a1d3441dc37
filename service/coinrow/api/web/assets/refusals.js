// The service's refusals of a tournament, in the words of the form.
import { LEVELS } from "./ladder.js";
import { Refusal } from "./problems.js";

export function inTheFormsWords(error, request) {
  if (error.code === "no_such_deal") {
    return new Refusal(`Too few ${request.kind} rows turned up. ${howToFindRows(request)}, or set “Deal” to Random.`);
  }
  if (error.code === "too_much_work") {
    const [, most] = /Ask for ([\d,]+) row/.exec(error.message) ?? [];
    const fewerRows = most ? `Set “Rows” to ${most === "1" ? "1" : `${most} or fewer`}, or tick` : "Tick";
    return new Refusal(`This tournament would take too long. ${fewerRows} fewer strategies, or lower “Coins in a row”.`);
  }
  // The form itself checks every other field.
  if (error.code === "invalid_request" && request.denominations) {
    return new Refusal(`Check “Denominations”. ${error.message.replace(/^denominations: /, "")}`);
  }
  return error;
}

function howToFindRows({ kind, length = 8, denominations }) {
  const suitsAnyDeal = length % 2 === 0 && length >= 4 && length <= 40;
  if (!suitsAnyDeal && !LEVELS.includes(kind)) return "Set “Coins in a row” to an even number from 4 to 40";
  return denominations ? "Add more values to “Denominations”" : "Raise “Largest coin”";
}
