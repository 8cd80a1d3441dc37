// The service's refusals of a tournament, in the words of the form.
import { LEVELS, usualLength } from "./levels.js";
import { Refusal } from "./problems.js";

export function inTheFormsWords(error, request) {
  if (error.code === "no_such_deal") {
    return new Refusal(`Too few ${request.kind} rows turned up. ${howToFindRows(request)}, or set “Deal” to Random.`);
  }
  if (error.code === "too_much_work") {
    const [, most] = /Ask for ([\d,]+) row/.exec(error.message) ?? [];
    const refusal = new Refusal(`This tournament would take too long. You can ${howToSaveWork(most, request).join(", or ")}.`);
    return Object.assign(refusal, { rowsThatFit: most });
  }
  // The form itself checks every other field.
  if (error.code === "invalid_request" && request.denominations) {
    return new Refusal(`Check “Denominations”. ${error.message.replace(/^denominations: /, "")}`);
  }
  return error;
}

function howToSaveWork(most, { strategies, kind }) {
  return [
    most && `set “Rows” to ${most === "1" ? "1" : `${most} or fewer`}`,
    strategies.length > 2 && "tick fewer strategies",
    kind !== "british" && "lower “Coins in a row”",
  ].filter(Boolean);
}

function howToFindRows({ kind, length = usualLength(kind), denominations }) {
  const suitsAnyDeal = length % 2 === 0 && length >= 4 && length <= 40;
  if (!suitsAnyDeal && !LEVELS.includes(kind)) return "Set “Coins in a row” to an even number from 4 to 40";
  return denominations ? "Add more values to “Denominations”" : "Raise “Largest coin”";
}
