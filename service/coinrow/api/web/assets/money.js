// Amounts are whole minor units. A game's `money` is the symbol they were given in, if any.

const MINOR_UNITS = { "£": "p", $: "c", "€": "c" };

/** The currency of a row that the service has accepted. As there, bare cents are a dollar's. */
export function moneyOf(typed) {
  const symbol = Object.keys(MINOR_UNITS).find((each) => typed.includes(each));
  return symbol ?? (/p/i.test(typed) ? "£" : /[c¢]/i.test(typed) ? "$" : undefined);
}

/** An amount as the game shows it: 150, 50p, £2 or $1.50. */
export function label({ money }, amount) {
  if (!money) return `${amount}`;
  const [sign, size] = [amount < 0 ? "-" : "", Math.abs(amount)];
  if (size < 100) return `${sign}${size}${MINOR_UNITS[money]}`;
  return `${sign}${money}${(size / 100).toFixed(size % 100 ? 2 : 0)}`;
}

/** A coin as the service is to speak of it. Cents alone would not tell it euros from dollars. */
export function withCurrency({ money }, coin) {
  return money ? `${coin < 0 ? "-" : ""}${money}${(Math.abs(coin) / 100).toFixed(2)}` : coin;
}
