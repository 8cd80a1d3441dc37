// The game lives in the address, after the #, so that a link or a reload brings it back.

export function writeAddress({ coins, moves, against, seat, seed }) {
  const letters = moves.map((end) => end[0].toUpperCase()).join("");
  const fields = new URLSearchParams({ coins, moves: letters, against, seat, seed });
  history.replaceState(null, "", `#${fields}`.replaceAll("%2C", ","));
}

/** The game in the address, its coins still as typed, or null if there is none. */
export function readAddress() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { coins, moves = "", against = "optimal", seat = "first", seed = "0", ...unknown } = fields;
  if (!coins) return null;
  const goodSeed = /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed));
  const sound = /^[LR]*$/i.test(moves) && /^(first|second)$/.test(seat) && goodSeed;
  if (!sound || Object.keys(unknown).length) {
    throw new Error("This link is damaged. It takes coins, moves (L and R), against, seat and seed.");
  }
  const ends = [...moves.toUpperCase()].map((letter) => (letter === "L" ? "left" : "right"));
  return { coins, moves: ends, against, seat, seed: Number(seed) };
}
