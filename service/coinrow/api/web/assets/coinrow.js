// coinrow: the game of coins in a row and its opponents, for a browser or Node, with no server.
// Two players take turns removing a coin from either end of a row, and the larger total wins.
//
// The Python library is the reference. Its arithmetic is repeated here in the same order, so that
// even the rounding agrees, and a saved game meets the same reply in both.

/** @import * as api from "./coinrow.d.ts" */

const MAX_COINS = 200;
const MAX_VALUE = 10 ** 10; // with these limits every total is exact in a JavaScript number
const SEARCHED_COINS = 12; // master and rival search every game on a row up to this long
const ENDS = /** @type {const} */ (["left", "right"]);

/** @implements {api.Game} */
export class Game {
  /** @param {api.GameOptions} saved */
  constructor(saved) {
    const { coins, moves, against, seat, seed, money } = readFields(saved);
    this.coins = Object.freeze(readCoins(coins));
    /** @type {readonly api.End[]} */
    this.moves = Object.freeze(readMoves(moves ?? [], this.coins));
    this.against = readName("against", against ?? "optimal", [...STRATEGY_NAMES, "person"]);
    this.seat = readName("seat", seat ?? "first", ["first", "second"]);
    this.seed = readInteger("seed", seed ?? Math.floor(Math.random() * 2 ** 31), 0);
    this.money = readName("money", money ?? "", ["£", "$", "€", ""]);
    if (this.against !== "person" && this.toMove === "opponent") {
      const { row, scores } = this;
      const botScores = { mover: scores.opponent, opponent: scores.you };
      const reply = drawEnd(chanceOfRight(row, this.against, botScores), this.seed, row);
      this.moves = Object.freeze([...this.moves, reply]);
    }
    Object.freeze(this);
  }

  /** @param {api.End | api.ShortEnd} end */
  take(end) {
    if (this.over) throw new Error("The game is over, so there is no end to take.");
    return new Game({ ...this, moves: [...this.moves, readEnd("The end", end)] });
  }

  /** @returns {Game} */
  undo() {
    let last = this.moves.length - 1;
    if (this.against !== "person" && playerOf(last, this.seat) === "opponent") last -= 1;
    return last < 0 ? this : new Game({ ...this, moves: this.moves.slice(0, last) });
  }

  get row() {
    const start = this.moves.filter((end) => end === "left").length;
    return this.coins.slice(start, start + this.coins.length - this.moves.length);
  }

  get turns() {
    let [left, right] = [0, this.coins.length - 1];
    return this.moves.map((end, index) => {
      const coin = this.coins[end === "left" ? left++ : right--];
      return { player: playerOf(index, this.seat), end, coin };
    });
  }

  get scores() {
    const scores = { you: 0, opponent: 0 };
    for (const { player, coin } of this.turns) scores[player] += coin;
    return scores;
  }

  get toMove() {
    return this.over ? null : playerOf(this.moves.length, this.seat);
  }

  get over() {
    return this.moves.length === this.coins.length;
  }

  get winner() {
    if (!this.over) return null;
    const { you, opponent } = this.scores;
    return you > opponent ? "you" : you < opponent ? "opponent" : "draw";
  }
}

/** @type {(moveIndex: number, seat: api.Seat) => api.Player} */
const playerOf = (moveIndex, seat) =>
  (moveIndex % 2 === 0) === (seat === "first") ? "you" : "opponent";

/** @type {typeof api.solve} */
export function solve(coins) {
  // Python's solve takes the scores too, and ignoring them would give a wrong margin.
  if (arguments[1] instanceof Object) throw new Error("solve takes no scores. Add your lead.");
  const at = analyse(readCoins(coins));
  if (!at) return { margin: 0, best: [], options: null };
  const option = (/** @type {Move} */ { coin, margin }) => ({ coin, margin });
  const best = ENDS.filter((end) => at[end].margin === at.margin);
  return { margin: at.margin, best, options: { left: option(at.left), right: option(at.right) } };
}

/** @type {typeof api.chanceOfRight} */
export function chanceOfRight(coins, strategy, scores) {
  const name = readName("strategy", strategy, STRATEGY_NAMES);
  const at = analyse(readCoins(coins));
  if (!at) throw new Error("The row is empty, so the game is over.");
  if (scores == null && (name === "master" || name === "rival")) {
    throw new Error(`${name} reads the scores. Give { mover, opponent }, or let Game keep them.`);
  }
  // A lead that the row cannot make up decides the game whatever its size, so it is cut down.
  const lead = Math.max(-at.size - 1, Math.min(scores == null ? 0 : readLead(scores), at.size + 1));
  return STRATEGIES[name](at, lead);
}

/**
 * @typedef {{ coin: number, margin: number, rest: Position | null }} Move Null after the last coin.
 * @typedef {object} Position A row with at least one coin.
 * @property {Move} left
 * @property {Move} right
 * @property {number} margin What the mover gains on the other side, under perfect play by both.
 * @property {number} length
 * @property {number} size The sum of the absolute coins.
 * @property {number} largest The largest of them.
 */

/** @type {(coins: number[]) => Position | null} Solves every sub-row, from the shortest up. */
function analyse(coins) {
  /** @type {(coin: number, rest: Position | null) => Move} */
  const move = (coin, rest) => ({ coin, margin: coin - (rest?.margin ?? 0), rest });
  /** @type {(Position | null)[]} */
  let byStart = Array(coins.length + 1).fill(null);
  for (let length = 1; length <= coins.length; length++) {
    byStart = coins.slice(length - 1).map((rightCoin, start) => {
      const left = move(coins[start], byStart[start + 1]);
      const right = move(rightCoin, byStart[start]);
      const size = Math.abs(left.coin) + (left.rest?.size ?? 0);
      const largest = Math.max(Math.abs(left.coin), left.rest?.largest ?? 0);
      return { left, right, margin: Math.max(left.margin, right.margin), length, size, largest };
    });
  }
  return byStart[0];
}

/** @type {(move: Move, depth: number) => number} The margin over this move and `depth` more. */
function marginAhead({ coin, rest }, depth) {
  if (!rest || depth === 0) return coin;
  return coin - Math.max(marginAhead(rest.left, depth - 1), marginAhead(rest.right, depth - 1));
}

// Strategies. Each gives its chance of taking the right end, so 0 means left and 1 means right.

/** @typedef {(at: Position) => number} Rule */

/** @type {Rule} */
const greedy = (at) => Number(at.right.coin > at.left.coin);

/** @type {Rule} */
const optimal = (at) => Number(at.right.margin > at.left.margin);

/** @type {(at: Position, depth: number) => number} */
const ahead = (at, depth) => Number(marginAhead(at.right, depth) >= marginAhead(at.left, depth));

/** @type {(at: Position, share: number) => boolean} Within this share of the mean coin's size. */
const endsAreClose = ({ left, right, length, size }, share) =>
  length > 2 && Math.abs(left.coin - right.coin) * length <= size * share;

/** @type {(chance: number, from: number, to: number) => number} */
const blend = (chance, from, to) => from + chance * (to - from);

/** @type {Rule} */
const easy = (at) => (endsAreClose(at, 1) ? 0.5 : greedy(at));

/** @type {Rule} */
function medium(at) {
  const byHabit = (4 * greedy(at) + 6 * ahead(at, 1)) / 10;
  return endsAreClose(at, 1 / 4) ? blend(0.5, byHabit, 0.5) : byHabit;
}

/** @type {Rule} */
const hard = (at) => (3 * ahead(at, 1) + 3 * ahead(at, 3) + 4 * optimal(at)) / 10;

/**
 * A planner reads its lead, and plays for how the game will end against `medium`.
 * @typedef {{ mean: number, variance: number }} Gain What it expects to add to its lead.
 * @typedef {object} Planner
 * @property {(at: Position, lead: number) => number | null} forced Its move, if a rule fixes it.
 * @property {(finalLead: number) => number} payoff What a finished game is worth to it.
 * @property {(at: Position, left: Gain, right: Gain) => Gain} playOn Its later moves on a long row.
 * @property {(finalLead: number, deviation: number) => number} rank An end's worth on a long row.
 */

/** @type {Planner} Keeps any win or draw that it can force, and otherwise plays for its chances. */
const MASTER = {
  forced(at, lead) {
    const onlyOneEndDraws = lead + at.margin === 0 && at.left.margin !== at.right.margin;
    return lead + at.margin > 0 || onlyOneEndDraws ? optimal(at) : null;
  },
  payoff: (finalLead) => Math.sign(finalLead) + 1,
  playOn: (at, left, right) => (right.mean > left.mean ? right : left),
  rank: (finalLead, deviation) => finalLead / (deviation + 0.5),
};

/** @type {Planner} Plays for a close finish, but never passes over an obvious coin. */
const RIVAL = {
  forced: obviousMove,
  payoff: (finalLead) => -Math.abs(finalLead),
  playOn(at, left, right) {
    // It counts on even choices between its free moves, which leaves room to steer either way.
    return { mean: blend(obviousMove(at) ?? 0.5, left.mean, right.mean), variance: 0 };
  },
  rank: (finalLead) => -Math.abs(finalLead),
};

/** @type {(at: Position) => number | null} A clearly larger coin that looking ahead takes too. */
function obviousMove(at) {
  if (at.left.coin === at.right.coin || endsAreClose(at, 1)) return null;
  const larger = greedy(at);
  const allAgree = optimal(at) === larger && ahead(at, 1) === larger && ahead(at, 3) === larger;
  return allAgree ? larger : null;
}

/** @type {(planner: Planner, at: Position, lead: number) => number} */
function plan(planner, at, lead) {
  const forced = at.length === 1 ? 0 : planner.forced(at, lead);
  if (forced !== null) return forced;
  const [left, right] = (at.length > SEARCHED_COINS ? estimate : search)(planner, at, lead);
  const tied = Math.abs(left - right) <= 1e-12 * Math.abs(left + right); // allows for rounding
  return tied ? optimal(at) : Number(right > left);
}

/** @type {(planner: Planner, at: Position, lead: number) => number[]} Expectimax, for each end. */
function search(planner, at, lead) {
  /** @type {(at: Position | null, lead: number) => number} */
  function ownTurn(at, lead) {
    if (!at) return planner.payoff(lead);
    const worth = search(planner, at, lead);
    const forced = planner.forced(at, lead);
    return forced === null ? Math.max(worth[0], worth[1]) : worth[forced];
  }
  return [at.left, at.right].map(({ coin, rest }) => {
    if (!rest) return planner.payoff(lead + coin);
    const left = ownTurn(rest.left.rest, lead + coin - rest.left.coin);
    const right = ownTurn(rest.right.rest, lead + coin - rest.right.coin);
    const chance = medium(rest);
    return rest.length === 1 ? left : left * (1 - chance) + right * chance;
  });
}

/** @type {typeof search} Ranks each end by its expected gain, where a search would be too slow. */
function estimate(planner, { left, right, largest }, lead) {
  const unit = largest || 1; // variances are measured in this
  const nothing = { mean: 0, variance: 0 };
  /** @type {Map<Position, Gain>} */
  const known = new Map();

  /** @type {(move: Move) => Gain} */
  function afterOwnMove({ coin, rest }) {
    const later = rest ? (known.get(rest) ?? onOpponentsTurn(rest)) : nothing;
    return { mean: later.mean + coin, variance: later.variance };
  }
  /** @type {(move: Move) => Gain} */
  function afterReply({ coin, rest }) {
    const later = rest
      ? planner.playOn(rest, afterOwnMove(rest.left), afterOwnMove(rest.right))
      : nothing;
    return { mean: later.mean - coin, variance: later.variance };
  }
  /** @type {(at: Position) => Gain} */
  function onOpponentsTurn(at) {
    const left = afterReply(at.left);
    const right = afterReply(at.right);
    const chance = medium(at);
    const swing = (right.mean - left.mean) / unit;
    const variance =
      blend(chance, left.variance, right.variance) + chance * (1 - chance) * (swing * swing);
    const gain = { mean: blend(chance, left.mean, right.mean), variance };
    known.set(at, gain);
    return gain;
  }

  const gains = [afterOwnMove(left), afterOwnMove(right)];
  return gains.map(({ mean, variance }) => planner.rank(lead + mean, Math.sqrt(variance) * unit));
}

/** @type {Record<api.Strategy, (at: Position, lead: number) => number>} */
const STRATEGIES = {
  easy, medium, hard,
  master: (at, lead) => plan(MASTER, at, lead),
  rival: (at, lead) => plan(RIVAL, at, lead),
  greedy, optimal,
};
const STRATEGY_NAMES = /** @type {api.Strategy[]} */ (Object.keys(STRATEGIES));

// Luck. It depends on the seed and the row alone, so a replay or an undo meets the same bot.

/** @type {(chanceOfRight: number, seed: number, row: number[]) => api.End} */
function drawEnd(chanceOfRight, seed, row) {
  if (chanceOfRight === 0 || chanceOfRight === 1) return ENDS[chanceOfRight];
  const digest = blake2b(new TextEncoder().encode(`${seed} [${row.join(", ")}]`));
  const luck = Number(digest.getBigUint64(0) >> 11n) / 2 ** 53;
  return luck < chanceOfRight ? "right" : "left";
}

// BLAKE2b with no key and a digest of 8 bytes, written from RFC 7693 (Saarinen and Aumasson).
// The one-letter names are the RFC's. A BigUint64Array does the wrapping to 64 bits.
const IV = [
  0x6a09e667f3bcc908n, 0xbb67ae8584caa73bn, 0x3c6ef372fe94f82bn, 0xa54ff53a5f1d36f1n,
  0x510e527fade682d1n, 0x9b05688c2b3e6c1fn, 0x1f83d9abfb41bd6bn, 0x5be0cd19137e2179n,
];
const digits = (/** @type {string} */ hex) => [...hex].map((digit) => parseInt(digit, 16));
const SIGMA = [
  "0123456789abcdef", "ea489fd61c02b753", "b8c052fdae367194", "7931dcbe265a40f8",
  "905724afe1bc683d", "2c6a0b834d75fe19", "c51fed4a0763928b", "db7ec13950f4862a",
  "6fe9b308c2d714a5", "a2847615fb9e3cd0",
].map(digits);
const MIXED_WORDS = ["048c", "159d", "26ae", "37bf", "05af", "16bc", "278d", "349e"].map(digits);

/** @type {(bytes: Uint8Array) => DataView} */
function blake2b(bytes) {
  const padded = new Uint8Array(Math.ceil(bytes.length / 128) * 128);
  padded.set(bytes);
  const h = BigUint64Array.from(IV);
  h[0] ^= 0x01010008n; // the parameter block, which ends in the digest's length
  for (let start = 0; start < bytes.length; start += 128) {
    const block = new DataView(padded.buffer, start);
    const v = BigUint64Array.of(...h, ...IV);
    v[12] ^= BigInt(Math.min(start + 128, bytes.length));
    if (start + 128 >= bytes.length) v[14] = ~v[14];
    for (let round = 0; round < 12; round++) {
      const m = SIGMA[round % 10].map((word) => block.getBigUint64(8 * word, true));
      MIXED_WORDS.forEach(([a, b, c, d], i) => {
        v[a] += v[b] + m[2 * i];
        v[d] = rotateRight(v[d] ^ v[a], 32n);
        v[c] += v[d];
        v[b] = rotateRight(v[b] ^ v[c], 24n);
        v[a] += v[b] + m[2 * i + 1];
        v[d] = rotateRight(v[d] ^ v[a], 16n);
        v[c] += v[d];
        v[b] = rotateRight(v[b] ^ v[c], 63n);
      });
    }
    for (let i = 0; i < 8; i++) h[i] ^= v[i] ^ v[i + 8];
  }
  const digest = new DataView(new ArrayBuffer(8));
  digest.setBigUint64(0, h[0], true);
  return digest;
}

/** @type {(word: bigint, bits: bigint) => bigint} */
const rotateRight = (word, bits) => (word >> bits) | (word << (64n - bits));

// Reading input.

const FIELDS = ["coins", "moves", "against", "seat", "seed", "money"];

/** @type {(name: string, expected: string, value: unknown) => Error} */
function invalid(name, expected, value) {
  let shown = typeof value === "string" ? JSON.stringify(value) : `a ${typeof value}`;
  if (value == null || typeof value === "number") shown = String(value);
  else if (typeof value === "object") shown = Array.isArray(value) ? "an array" : "an object";
  return new Error(`${name} must be ${expected}, not ${shown.replace(/(.{40}).+/, "$1…")}.`);
}

/** @type {(saved: unknown) => Record<string, unknown>} Empty text is unset, as null is. */
function readFields(saved) {
  if (!saved || typeof saved !== "object" || Array.isArray(saved)) {
    throw invalid("A game", "an object such as { coins: [5, 100] }", saved);
  }
  const unknown = Object.keys(saved).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) throw invalid("A field", `one of ${FIELDS.join(", ")}`, unknown);
  return Object.fromEntries(Object.entries(saved).filter(([, value]) => value !== ""));
}

/** @type {(name: string, value: unknown, low?: number, high?: number) => number} */
function readInteger(name, value, low = Number.MIN_SAFE_INTEGER, high = Number.MAX_SAFE_INTEGER) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < low || value > high) {
    throw invalid(name, `an integer from ${low} to ${high}`, value);
  }
  return value || 0; // never -0
}

/** @type {<const T extends string>(name: string, value: unknown, choices: T[]) => T} */
function readName(name, value, choices) {
  const found = choices.find((each) => typeof value === "string" && value.toLowerCase() === each);
  if (found !== undefined) return found;
  throw invalid(name, `one of ${choices.map((each) => each || "empty").join(", ")}`, value);
}

/** @type {(name: string, value: unknown) => api.End} */
const readEnd = (name, value) =>
  readName(name, value, [...ENDS, "l", "r"]).startsWith("l") ? "left" : "right";

/** @type {(coins: unknown) => number[]} */
function readCoins(coins) {
  if (!Array.isArray(coins)) throw invalid("coins", "an array such as [5, 100]", coins);
  if (coins.length > MAX_COINS) throw invalid("A row", `at most ${MAX_COINS} coins`, coins.length);
  return Array.from(coins, (coin, i) => readInteger(`Coin ${i + 1}`, coin, -MAX_VALUE, MAX_VALUE));
}

/** @type {(moves: unknown, coins: readonly number[]) => api.End[]} */
function readMoves(moves, coins) {
  if (!Array.isArray(moves)) throw invalid("moves", 'an array such as ["left", "right"]', moves);
  if (moves.length > coins.length) {
    throw new Error(`There are more moves (${moves.length}) than coins (${coins.length}).`);
  }
  return Array.from(moves, (end, i) => readEnd(`Move ${i + 1}`, end));
}

/** @type {(scores: api.Scores) => number} */
const readLead = ({ mover, opponent }) =>
  readInteger("scores.mover", mover) - readInteger("scores.opponent", opponent);
