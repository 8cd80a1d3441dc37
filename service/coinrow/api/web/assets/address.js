// The game lives in the address, after the #, so that a link, a reload or Back brings it back.

export function addressOf({ moves, ...game }) {
  const letters = moves.map((end) => end[0].toUpperCase()).join("");
  const fields = { coins: game.coins, moves: letters, ...game };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given)}`.replaceAll("%2C", ",");
}

export const damagedLink = (fault) => new Error(`This link is damaged. ${fault} Start a new game instead.`);

/** The game in the address, its coins and opponent still as typed, or null if there is none. */
export function readAddress() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { coins, moves = "", against, seat = "first", seed = "0", money, daily, ...unknown } = fields;
  if (!coins) return null;
  const sound = {
    moves: /^[LR]*$/i.test(moves),
    seat: ["first", "second"].includes(seat),
    seed: /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed)),
    daily: !daily || /^\d{4}-\d\d-\d\d$/.test(daily),
  };
  const unsound = Object.keys(sound).find((name) => !sound[name]) ?? Object.keys(unknown)[0];
  if (unsound !== undefined) throw damagedLink(`Its “${unsound}” makes no sense.`);
  const ends = [...moves.toUpperCase()].map((letter) => (letter === "L" ? "left" : "right"));
  return { coins, moves: ends, against: against || "optimal", seat, seed: Number(seed), money, daily };
}
