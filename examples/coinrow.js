// coinrow: the game of coins in a row, its opponents and its coach, for a browser or Node.
// This file is built by `make js` from the TypeScript in js/, which is the source to read.

const IV = [
    0x6a09e667f3bcc908n, 0xbb67ae8584caa73bn, 0x3c6ef372fe94f82bn, 0xa54ff53a5f1d36f1n,
    0x510e527fade682d1n, 0x9b05688c2b3e6c1fn, 0x1f83d9abfb41bd6bn, 0x5be0cd19137e2179n,
];
const digits = (hex) => [...hex].map((digit) => parseInt(digit, 16));
const SIGMA = [
    "0123456789abcdef", "ea489fd61c02b753", "b8c052fdae367194", "7931dcbe265a40f8",
    "905724afe1bc683d", "2c6a0b834d75fe19", "c51fed4a0763928b", "db7ec13950f4862a",
    "6fe9b308c2d714a5", "a2847615fb9e3cd0",
].map(digits);
const MIXED_WORDS = ["048c", "159d", "26ae", "37bf", "05af", "16bc", "278d", "349e"].map(digits);
const rotateRight = (word, bits) => (word >> bits) | (word << (64n - bits));
function blake2b(text) {
    const padded = new Uint8Array(Math.ceil(text.length / 128) * 128);
    padded.set(Array.from(text, (letter) => letter.charCodeAt(0)));
    const h = BigUint64Array.from(IV);
    h[0] ^= 0x01010008n;
    for (let start = 0; start < text.length; start += 128) {
        const block = new DataView(padded.buffer, start);
        const v = BigUint64Array.of(...h, ...IV);
        v[12] ^= BigInt(Math.min(start + 128, text.length));
        if (start + 128 >= text.length)
            v[14] = ~v[14];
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
        for (let i = 0; i < 8; i++)
            h[i] ^= v[i] ^ v[i + 8];
    }
    const digest = new DataView(new ArrayBuffer(8));
    digest.setBigUint64(0, h[0], true);
    return digest.getBigUint64(0);
}

const ENDS = ["left", "right"];
function seatToMove(movesMade) {
    return movesMade % 2 === 0 ? "first" : "second";
}
function coinsLeft(row, moves) {
    const start = moves.filter((end) => end === "left").length;
    return row.slice(start, start + row.length - moves.length);
}
function placesTaken(row, moves) {
    let left = 0;
    let right = row.length - 1;
    return moves.map((end) => (end === "left" ? left++ : right--));
}
function moverScores(row, moves) {
    const latestFirst = placesTaken(row, moves).reverse();
    return {
        mover: sumAt(row, everyOther(latestFirst.slice(1))),
        opponent: sumAt(row, everyOther(latestFirst)),
    };
}
function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}
function sumAt(row, places) {
    return sum(places.map((place) => row[place]));
}
function everyOther(items) {
    return items.filter((_, index) => index % 2 === 0);
}

const MAX_COINS = 200;
const MAX_VALUE = 10 ** 10;
const UNSAFE_CHARACTER = /[\p{Cc}\u2028-\u202e\p{Cs}]/u;
function invalid(name, expected, value) {
    return new Error(`${name} must be ${expected}, not ${excerpt(value)}.`);
}
function excerpt(value) {
    if (typeof value === "string") {
        const quoted = JSON.stringify(value).replace(new RegExp(UNSAFE_CHARACTER, "gu"), escaped);
        return quoted.replace(/(.{40}).+/u, "$1…");
    }
    if (value == null || typeof value === "number")
        return String(value);
    if (Array.isArray(value))
        return "an array";
    if (value instanceof Map)
        return "a Map";
    return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
function escaped(character) {
    const code = character.codePointAt(0);
    if (code <= 0xff)
        return `\\x${hex(code, 2)}`;
    return code <= 0xffff ? `\\u${hex(code, 4)}` : `\\U${hex(code, 8)}`;
}
function hex(code, digits) {
    return code.toString(16).padStart(digits, "0");
}
function refuseExtra(usage, extra) {
    const isFromMap = typeof extra[0] === "number" && Array.isArray(extra[1]);
    if (isFromMap || extra.every((each) => each === undefined))
        return;
    throw new Error(`There are too many arguments. Call it as ${usage}.`);
}
function readFields(name, given, known) {
    if (!given || typeof given !== "object" || Symbol.iterator in given) {
        throw invalid(name, `an object such as { ${known[0]} }`, given);
    }
    const unknown = Object.keys(given).find((field) => !known.includes(field));
    if (unknown !== undefined)
        throw invalid("A field", `one of ${known.join(", ")}`, unknown);
    const isSet = (value) => value !== null && value !== "";
    return Object.fromEntries(Object.entries(given).filter(([, value]) => isSet(value)));
}
function readInteger(name, value, low = Number.MIN_SAFE_INTEGER, high = Number.MAX_SAFE_INTEGER) {
    if (typeof value !== "number" || !Number.isInteger(value) || value < low || value > high) {
        throw invalid(name, `an integer from ${low} to ${high}`, value);
    }
    return value || 0;
}
function readName(name, value, choices) {
    const found = choices.find((each) => typeof value === "string" && value.toLowerCase() === each);
    if (found === undefined)
        throw invalid(name, `one of ${choices.join(", ")}`, value);
    return found;
}
function readEnd(name, value) {
    const trimmed = typeof value === "string" ? value.trim() : value;
    return readName(name, trimmed, [...ENDS, "l", "r"]).startsWith("l") ? "left" : "right";
}
function readSeat(seat = "first") {
    return readName("seat", seat, ["first", "second"]);
}
function readCoins(coins, name = "coins") {
    if (!Array.isArray(coins))
        throw invalid(name, "an array such as [5, 100]", coins);
    if (coins.length > MAX_COINS)
        throw invalid("A row", `at most ${MAX_COINS} coins`, coins.length);
    return Array.from(coins, (coin, i) => readInteger(`Coin ${i + 1}`, coin, -MAX_VALUE, MAX_VALUE));
}
function readMoves(moves = []) {
    if (!Array.isArray(moves))
        throw invalid("moves", 'an array such as ["left", "right"]', moves);
    return Array.from(moves, (end, i) => readEnd(`Move ${i + 1}`, end));
}
function readLead({ mover, opponent }) {
    return readInteger("scores.mover", mover) - readInteger("scores.opponent", opponent);
}
function requireCoins(row) {
    if (row.length === 0)
        throw new Error("The row is empty, so the game is over.");
}

function readSeed(seed = Math.floor(Math.random() * 2 ** 31)) {
    if (typeof seed !== "string")
        return readInteger("seed", seed, 0);
    if ([...seed].length > 100)
        throw invalid("A text seed", "up to 100 characters", seed);
    const text = seed.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "").normalize("NFC");
    if (/\p{Cc}/u.test(text))
        throw invalid("A text seed", "printable", seed);
    const hashed = (literal) => Number(blake2b(`0 ${literal}`) >> 33n);
    const number = spelledNumber(text);
    if (number === null)
        return hashed(pythonLiteral(text));
    return number >= 0 && number <= Number.MAX_SAFE_INTEGER ? Number(number) : hashed(`${number}`);
}
function spelledNumber(text) {
    const whole = text.replace(/\.0+$/, "");
    if (!/^[-+]?\p{Nd}+\p{Z}*$/u.test(whole))
        return null;
    return BigInt(whole.replace(/\p{Nd}/gu, plainDigit));
}
function plainDigit(digit) {
    const code = digit.codePointAt(0);
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1)))
        zero--;
    return `${(code - zero) % 10}`;
}
function pythonLiteral(text) {
    const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
    const inside = text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
    return quote + inside.replace(/[^ -~]/gu, escaped) + quote;
}
function drawEnd(chanceOfRight, seed, row) {
    if (chanceOfRight === 0 || chanceOfRight === 1)
        return ENDS[chanceOfRight];
    const luck = Number(blake2b(`${seed} [${row.join(", ")}]`) >> 11n) / 2 ** 53;
    return luck < chanceOfRight ? "right" : "left";
}
function splitMix64(seed, subject, limit) {
    const modulus = BigInt(limit);
    const words = BigUint64Array.of(blake2b(`${seed} ${subject}`), 0n);
    const STATE = 0;
    const MIXED = 1;
    return () => {
        words[STATE] += 0x9e3779b97f4a7c15n;
        words[MIXED] = (words[STATE] ^ (words[STATE] >> 30n)) * 0xbf58476d1ce4e5b9n;
        words[MIXED] = (words[MIXED] ^ (words[MIXED] >> 27n)) * 0x94d049bb133111ebn;
        words[MIXED] ^= words[MIXED] >> 31n;
        return Number(words[MIXED] % modulus);
    };
}

function analyse(row) {
    const byStart = Array(row.length + 1).fill(null);
    for (let length = 1; length <= row.length; length++) {
        for (let start = 0; start + length <= row.length; start++) {
            const left = move(row[start], byStart[start + 1]);
            const right = move(row[start + length - 1], byStart[start]);
            byStart[start] = {
                left,
                right,
                margin: Math.max(left.margin, right.margin),
                length,
                size: Math.abs(left.coin) + (left.rest?.size ?? 0),
                largest: Math.max(Math.abs(left.coin), left.rest?.largest ?? 0),
                alternatingSum: left.coin - (left.rest?.alternatingSum ?? 0),
            };
        }
    }
    return byStart[0];
}
function move(coin, rest) {
    return { coin, margin: coin - (rest?.margin ?? 0), rest };
}
function bestEnds(position) {
    return ENDS.filter((end) => position[end].margin === position.margin);
}

const greedy = ({ left, right }) => Number(right.coin > left.coin);
const worst = ({ left, right }) => Number(right.coin < left.coin);
const optimal = ({ left, right }) => Number(right.margin > left.margin);
const ahead1 = ahead(1);
const ahead2 = ahead(2);
const ahead3 = ahead(3);
function ahead(depth) {
    return ({ left, right }) => Number(marginAhead(right, depth) >= marginAhead(left, depth));
}
function marginAhead({ coin, rest }, depth) {
    if (!rest || depth === 0)
        return coin;
    return coin - Math.max(marginAhead(rest.left, depth - 1), marginAhead(rest.right, depth - 1));
}
function parity(position) {
    const hasPlan = position.length % 2 === 0 && position.alternatingSum !== 0;
    return hasPlan ? Number(position.alternatingSum < 0) : greedy(position);
}
function endsAreClose({ left, right, length, size }, share) {
    return length > 2 && Math.abs(left.coin - right.coin) * length <= size * share;
}
function blend(chance, from, to) {
    return from + chance * (to - from);
}
function easy(position) {
    return endsAreClose(position, 1) ? 0.5 : greedy(position);
}
function medium(position) {
    const byHabit = (4 * greedy(position) + 6 * ahead1(position)) / 10;
    return endsAreClose(position, 1 / 4) ? blend(0.5, byHabit, 0.5) : byHabit;
}
function hard(position) {
    return (3 * ahead1(position) + 3 * ahead3(position) + 4 * optimal(position)) / 10;
}

const RULES_OF_THUMB = [{ strategy: greedy }, { strategy: ahead1 }, { strategy: parity }];
const TRICKS = {
    first: [
        { strategy: ahead2 },
        { strategy: ahead3 },
        { strategy: ahead2, opening: [parity, ahead3] },
        { strategy: ahead3, opening: [optimal, ahead2] },
        { strategy: ahead3, opening: [optimal, optimal] },
    ],
    second: [
        { strategy: ahead3 },
        { strategy: parity, opening: [ahead3] },
        { strategy: parity, opening: [ahead2, worst] },
        { strategy: parity, opening: [optimal, ahead2] },
        { strategy: parity, opening: [optimal, ahead3] },
    ],
};
const RULE_OF_THUMB_WEIGHT = 14;
const USUAL = { candidates: 1024, defaultLengths: { first: 8, second: 9 }, fewestDifferentCoins: 1 };
const LEVELS = {
    easy: { ...USUAL, distance: surprises([greedy, ahead1, ahead3]) },
    medium: { ...USUAL, distance: surprises([ahead1, ahead3]) },
    hard: { ...USUAL, distance: surprises([ahead3]), candidates: 4096, fewestDifferentCoins: 3 },
    master: {
        distance: cheapWins,
        candidates: 768,
        defaultLengths: { first: 11, second: 11 },
        needsOddLength: true,
        fewestDifferentCoins: 3,
    },
    close: { ...USUAL, distance: pointsToSpare, candidates: 128 },
};
const LEVEL_NAMES = Object.keys(LEVELS);
function canWin(row, seat) {
    const margins = [...row];
    for (let span = 1; span < row.length; span++) {
        for (let start = 0; start + span < row.length; start++) {
            margins[start] = Math.max(row[start] - margins[start + 1], row[start + span] - margins[start]);
        }
    }
    return seat === "first" ? margins[0] > 0 : margins[0] < 0;
}
function surprises(winners) {
    return (row, seat) => {
        const start = analyse(row);
        const isSurprise = (strategy) => wins({ strategy }, start, seat) !== winners.includes(strategy);
        return [greedy, ahead1, ahead3].filter(isSurprise).length;
    };
}
function cheapWins(row, seat, toBeat) {
    const standIns = [...RULES_OF_THUMB, ...TRICKS[seat]];
    let count = 0;
    for (const isReversed of [false, true]) {
        const start = analyse(isReversed ? [...row].reverse() : row);
        for (const standIn of standIns) {
            if (!wins(standIn, start, seat))
                continue;
            count += !isReversed && RULES_OF_THUMB.includes(standIn) ? RULE_OF_THUMB_WEIGHT : 1;
            if (count >= toBeat)
                return count;
        }
    }
    return count;
}
function pointsToSpare(row) {
    const { left, right, margin } = analyse(row);
    return left.margin === right.margin ? Number.MAX_VALUE : Math.abs(margin) - 1;
}
function wins({ strategy, opening }, start, seat) {
    let lead = 0;
    for (let position = start, coinsGone = 0; position; coinsGone++) {
        const isItsMove = seatToMove(coinsGone) === seat;
        const turn = Math.floor(coinsGone / 2);
        const mover = isItsMove ? (opening?.[turn] ?? strategy) : optimal;
        const move = mover(position) ? position.right : position.left;
        lead += isItsMove ? move.coin : -move.coin;
        position = move.rest;
    }
    return lead > 0;
}

const MOST_TRIES = 16384;
function deal(kind, options, ...extra) {
    refuseExtra("deal(kind, options)", extra);
    const name = readName("kind", kind, LEVEL_NAMES);
    const level = LEVELS[name];
    const known = ["length", "maxCoin", "denominations", "seat", "seed"];
    const fields = readFields("The options", options ?? {}, known);
    const seat = readSeat(fields.seat);
    const length = readInteger("length", fields.length ?? level.defaultLengths[seat], 1, 40);
    if (seat === "second" && length % 2 === 0)
        throw invalid("length", "odd for that seat", length);
    if (level.needsOddLength && length % 2 === 0) {
        throw invalid("length", `odd for the level ${name}, such as ${level.defaultLengths[seat]}`, length);
    }
    const seed = readSeed(fields.seed);
    const purse = readPurse(fields, seed);
    if (purse.different < level.fewestDifferentCoins) {
        throw new Error(`A ${name} row needs at least ${level.fewestDifferentCoins} different coins, ` +
            `not ${purse.different}. Use more coins, or deal an easy or medium row.`);
    }
    const coins = nearestRow(name, length, seat, purse);
    if (coins)
        return { coins, seed };
    throw new Error(`Found no rows of length ${length} that the ${seat} player can win. ` +
        `${adviceFor$1(name, length, seat, purse)}.`);
}
function nearestRow(name, length, seat, purse) {
    const level = LEVELS[name];
    let nearest = null;
    let shortest = Infinity;
    let candidates = 0;
    for (let tries = 0; tries < MOST_TRIES && candidates < level.candidates && shortest > 0; tries++) {
        const row = randomRow(length, purse);
        if (!canWin(row, seat))
            continue;
        candidates++;
        const distance = level.distance(row, seat, shortest);
        if (distance < shortest) {
            nearest = row;
            shortest = distance;
        }
    }
    if (nearest)
        return nearest;
    const surest = surestRow(length, seat, purse);
    return canWin(surest, seat) ? surest : null;
}
function randomRow(length, purse) {
    const row = [];
    while (row.length < length)
        row.push(purse.draw());
    return row;
}
function surestRow(length, seat, { smallest, largest }) {
    const hasExtraCoin = seat === "first" && length % 2 === 1;
    return Array.from({ length }, (_, place) => (hasExtraCoin || place % 2 ? largest : smallest));
}
function readPurse({ maxCoin, denominations }, seed) {
    if (denominations === undefined) {
        const largest = readInteger("maxCoin", maxCoin ?? 200, 1, MAX_VALUE);
        const drawBelowLargest = splitMix64(seed, "deal", largest);
        return { different: largest, smallest: 1, largest, draw: () => 1 + drawBelowLargest() };
    }
    if (maxCoin !== undefined)
        throw new Error("Give denominations or maxCoin, not both.");
    const coins = readCoins(denominations, "denominations");
    const count = readInteger("The number of denominations", coins.length, 1, 100);
    const drawPlace = splitMix64(seed, "deal", count);
    return {
        different: new Set(coins).size,
        smallest: Math.min(...coins),
        largest: Math.max(...coins),
        draw: () => coins[drawPlace()],
    };
}
function adviceFor$1(name, length, seat, purse) {
    if (purse.different === 1)
        return "Use more than one value of coin";
    if (seat === "first" && LEVELS[name].needsOddLength)
        return "Add a coin that is worth more than 0";
    if (seat === "first")
        return length % 2 ? "Use an even length" : "Use more varied coins";
    return `Move first, or use ${length === 1 ? "a longer row" : "coins that differ more in value"}`;
}

const MINOR_UNITS = new Map([["£", "p"], ["$", "c"], ["€", "c"]]);
const MAX_NAMES = 100;
function readMoney(money = "") {
    if (typeof money === "string") {
        if (money === "" || MINOR_UNITS.has(money))
            return money;
        if (money.includes("="))
            return asText(readNames(money.split(",").map(splitName)));
    }
    else if (money && typeof money === "object" && !Array.isArray(money)) {
        const pairs = Symbol.iterator in money ? [...money] : Object.entries(money);
        return asText(readNames(pairs).sort(([a], [b]) => a - b));
    }
    throw invalid("money", '£, $, €, or names such as "copper=1, silver=5"', money);
}
function splitName(pair) {
    const [name, ...rest] = pair.split("=");
    const value = rest.join("=");
    return [name, /^ *-?\d+ *$/.test(value) ? Number(value) : value];
}
function asText(namedValues) {
    return namedValues.map(([value, name]) => `${name}=${value}`).join(", ");
}
function readNames(pairs) {
    if (pairs.length > MAX_NAMES)
        throw new Error(`money names more than ${MAX_NAMES} coins.`);
    const names = new Map();
    for (const [givenName, givenValue] of pairs) {
        const name = readCoinName(givenName);
        const quoted = excerpt(name);
        const value = readInteger(`money: the value of ${quoted}`, givenValue, -MAX_VALUE, MAX_VALUE);
        if ([...names.values()].includes(name))
            throw new Error(`money: ${quoted} comes twice.`);
        if (names.has(value))
            throw new Error(`money: ${quoted} is a second name for ${value}.`);
        names.set(value, name);
    }
    return [...names];
}
function readCoinName(given) {
    const name = typeof given === "string" ? given.replace(/^ +| +$/g, "") : "";
    const unsafe = UNSAFE_CHARACTER.exec(name);
    if (unsafe) {
        const code = hex(unsafe[0].charCodeAt(0), 4).toUpperCase();
        throw new Error(`money: ${excerpt(name)} has the character U+${code}, which is not printable.`);
    }
    if (/^[^,=]{1,40}$/u.test(name) && /[^\p{Zs}\p{Cf}]/u.test(name))
        return name;
    throw invalid("money: a name", "1 to 40 printable characters, with no comma or =", given);
}
function coinNames(money) {
    const pairs = money.includes("=") ? money.split(", ").map((pair) => pair.split("=")) : [];
    return new Map(pairs.map(([name, value]) => [Number(value), name]));
}
function coinLabel(coin, money) {
    return coinNames(money).get(coin) ?? amountLabel(coin, money);
}
function amountLabel(amount, money) {
    if (!MINOR_UNITS.has(money))
        return `${amount}`;
    const sign = amount < 0 ? "-" : "";
    const minor = Math.abs(amount) % 100;
    const major = (Math.abs(amount) - minor) / 100;
    if (!major)
        return `${sign}${minor}${MINOR_UNITS.get(money)}`;
    if (!minor)
        return `${sign}${money}${major}`;
    return `${sign}${money}${major}.${`${minor}`.padStart(2, "0")}`;
}

const SEARCHED_COINS = 12;
const MASTER = {
    forced(position, lead) {
        const forcedLead = lead + position.margin;
        const onlyOneEndDraws = forcedLead === 0 && position.left.margin !== position.right.margin;
        return forcedLead > 0 || onlyOneEndDraws ? optimal(position) : null;
    },
    payoff: (finalLead) => Math.sign(finalLead) + 1,
    playOn: (_, left, right) => (right.mean > left.mean ? right : left),
    rank: (finalLead, deviation) => finalLead / (deviation + 0.5),
};
const RIVAL = {
    forced: obviousMove,
    payoff: (finalLead) => -Math.abs(finalLead),
    playOn(position, left, right) {
        return { mean: blend(obviousMove(position) ?? 0.5, left.mean, right.mean), variance: 0 };
    },
    rank: (finalLead) => -Math.abs(finalLead),
};
function obviousMove(position) {
    if (position.left.coin === position.right.coin || endsAreClose(position, 1))
        return null;
    const larger = greedy(position);
    return [optimal, ahead1, ahead3].every((judge) => judge(position) === larger) ? larger : null;
}
function plan(planner, position, lead) {
    const forced = position.length === 1 ? 0 : planner.forced(position, lead);
    if (forced !== null)
        return forced;
    const worth = position.length > SEARCHED_COINS ? estimate : search;
    const [left, right] = worth(planner, position, lead);
    const tied = Math.abs(left - right) <= 1e-12 * Math.abs(left + right);
    return tied ? optimal(position) : Number(right > left);
}
function search(planner, position, lead) {
    function ownTurn(position, lead) {
        if (!position)
            return planner.payoff(lead);
        const worth = search(planner, position, lead);
        const forced = planner.forced(position, lead);
        return forced === null ? Math.max(worth[0], worth[1]) : worth[forced];
    }
    return [position.left, position.right].map(({ coin, rest }) => {
        if (!rest)
            return planner.payoff(lead + coin);
        const left = ownTurn(rest.left.rest, lead + coin - rest.left.coin);
        const right = ownTurn(rest.right.rest, lead + coin - rest.right.coin);
        const chance = medium(rest);
        return rest.length === 1 ? left : left * (1 - chance) + right * chance;
    });
}
function estimate(planner, { left, right, largest }, lead) {
    const unit = largest || 1;
    const nothing = { mean: 0, variance: 0 };
    const known = new Map();
    function afterOwnMove({ coin, rest }) {
        const later = rest ? (known.get(rest) ?? onOpponentsTurn(rest)) : nothing;
        return { mean: later.mean + coin, variance: later.variance };
    }
    function afterReply({ coin, rest }) {
        const later = rest
            ? planner.playOn(rest, afterOwnMove(rest.left), afterOwnMove(rest.right))
            : nothing;
        return { mean: later.mean - coin, variance: later.variance };
    }
    function onOpponentsTurn(position) {
        const left = afterReply(position.left);
        const right = afterReply(position.right);
        const chance = medium(position);
        const swing = (right.mean - left.mean) / unit;
        const variance = blend(chance, left.variance, right.variance) + chance * (1 - chance) * (swing * swing);
        const gain = { mean: blend(chance, left.mean, right.mean), variance };
        known.set(position, gain);
        return gain;
    }
    const gains = [afterOwnMove(left), afterOwnMove(right)];
    return gains.map(({ mean, variance }) => planner.rank(lead + mean, Math.sqrt(variance) * unit));
}

const STRATEGIES = {
    easy,
    medium,
    hard,
    master: (position, lead) => plan(MASTER, position, lead),
    rival: (position, lead) => plan(RIVAL, position, lead),
    greedy,
    parity,
    optimal,
};
const STRATEGY_NAMES = Object.keys(STRATEGIES);
function chanceOfRight(coins, strategy, scores, ...extra) {
    refuseExtra("chanceOfRight(coins, strategy, scores)", extra);
    const name = readName("strategy", strategy, STRATEGY_NAMES);
    const row = readCoins(coins);
    requireCoins(row);
    if (scores == null && (name === "master" || name === "rival")) {
        throw new Error(`${name} reads the scores. Give { mover, opponent }: 0 and 0 at the start of a game.`);
    }
    const lead = scores == null ? 0 : readLead(scores);
    const position = analyse(row);
    const reach = position.size + 1;
    return STRATEGIES[name](position, Math.max(-reach, Math.min(lead, reach)));
}

function perfectLine(row) {
    if (row.length < 2)
        return row.map(() => "left");
    const coins = unfused(row);
    const first = coins[0];
    const last = coins[coins.length - 1];
    const middle = fuse(coins.slice(1, -1)).valley;
    const afterLeft = fuse([...middle, last]).valley;
    const afterRight = fuse([first, ...middle]).valley;
    if (first.worth - valleyMargin(afterLeft) >= last.worth - valleyMargin(afterRight)) {
        return ["left", ...valleyLine(afterLeft)];
    }
    return ["right", ...valleyLine(afterRight)];
}
function unfused(row) {
    return row.map((worth, place) => ({ first: place, last: place, worth }));
}
function fuse(coins) {
    const steps = [];
    const valley = [];
    for (let next of coins) {
        while (valley.length > 1) {
            const [before, peak] = valley.slice(-2);
            if (peak.worth < before.worth || peak.worth < next.worth)
                break;
            valley.length -= 2;
            next = { first: before.first, last: next.last, worth: before.worth - peak.worth + next.worth };
            steps.push(next);
        }
        valley.push(next);
    }
    return { steps, valley };
}
function valleyMargin(valley) {
    const taken = valley.map(({ worth }) => worth).sort((a, b) => b - a);
    return sum(everyOther(taken)) - sum(everyOther(taken.slice(1)));
}
function valleyLine(valley) {
    const line = [];
    let left = 0;
    let right = valley.length - 1;
    while (left <= right) {
        const end = valley[left].worth >= valley[right].worth ? "left" : "right";
        const { first, last } = valley[end === "left" ? left++ : right--];
        line.push(...Array(last - first + 1).fill(end));
    }
    return line;
}

const LONGEST_HINT = 260;
const HOW_TO_FUSE = "Where a coin is at least as large as both neighbours, fuse the three into one: " +
    "left - middle + right. Repeat, then take the larger end.";
const VERDICTS = {
    win: "",
    draw: " Against perfect play, the game can only be drawn.",
    loss: " Against perfect play, the game is lost.",
};
function mistake(move, coin, end, gaveAway, money) {
    const taken = the(coinLabel(coin, money));
    return `On move ${move + 1}, taking ${taken} on the ${end} gave away the ${gaveAway}.`;
}
function the(label) {
    return /^[\u2066-\u2068]?(the|an?)[ \u00a0]/i.test(label) ? label : `the ${label}`;
}
function hintText(row, money, hint) {
    const label = (coin) => coinLabel(coin, money);
    const amount = (total) => amountLabel(total, money);
    function wordings() {
        const coin = the(label(hint.coin));
        if (hint.idea === "last")
            return [`Take the last coin, ${coin}.`];
        if (hint.idea === "either") {
            return [`Take either end. Both make sure of ${amount(hint.sureOf)} from these coins.`];
        }
        return explanations().map((why) => `Take ${coin} on the ${hint.end}. ${why}`);
    }
    function explanations() {
        if (hint.idea === "fuse")
            return fusing();
        const fromOtherEnd = hint.end === "right" ? [...row.keys()] : [...row.keys()].reverse();
        const otherEnd = name(fromOtherEnd[0]);
        if (hint.idea === "take") {
            const bestEnd = name(fromOtherEnd[row.length - 1]);
            return [`If you took ${otherEnd}, your opponent could take ${bestEnd}.`];
        }
        if (hint.idea === "uncover")
            return [`Taking ${otherEnd} would uncover ${name(fromOtherEnd[1])}.`];
        return everyOtherCoin(otherEnd);
    }
    function everyOtherCoin(otherEnd) {
        const plan = hint.keeps.map((place) => row[place]);
        if (hint.end === "right")
            plan.reverse();
        const total = amount(sum(plan));
        const more = hint.sureOf > sum(plan) ? ` (best play gets ${amount(hint.sureOf)})` : "";
        const otherwise = amount(hint.sureOf - hint.cost / 2);
        return [`${plan.map(label).join(" + ")} = ${total}`, `${total} in all`].map((coins) => `Then always take the same end as your opponent, to get every other coin: ${coins}` +
            `${more}. With ${otherEnd}, you can be sure of only ${otherwise}.`);
    }
    function fusing() {
        const { valley } = fuse(unfused(row));
        const left = valley[0];
        const right = valley[valley.length - 1];
        const leftCoins = row.slice(0, left.last + 1);
        const rightCoins = row.slice(right.first).reverse();
        const leftSum = writtenFusion(leftCoins, left.worth);
        const rightSum = writtenFusion(rightCoins, right.worth);
        const leftTotal = amount(left.worth);
        const rightTotal = amount(right.worth);
        const choices = [
            [leftSum, rightSum],
            leftCoins.length < rightCoins.length ? [leftSum, rightTotal] : [leftTotal, rightSum],
            [leftTotal, rightTotal],
        ];
        return choices.map(([left, right]) => `${HOW_TO_FUSE} Left: ${left}. Right: ${right}.`);
    }
    function writtenFusion(coins, worth) {
        const [first, ...others] = coins.map(label);
        let written = first;
        for (const [index, term] of others.entries()) {
            const sign = index % 2 ? "+" : "-";
            written += term.startsWith("-") ? ` ${sign} (${term})` : ` ${sign} ${term}`;
        }
        const total = amount(worth);
        return written === total ? total : `${written} = ${total}`;
    }
    function name(place) {
        const coin = the(label(row[place]));
        if (row.indexOf(row[place]) === row.lastIndexOf(row[place]))
            return coin;
        const side = place + 1 <= row.length - place ? "left" : "right";
        const isEnd = place === 0 || place === row.length - 1;
        return isEnd ? `${coin} on the ${side}` : `${coin} (2nd from the ${side})`;
    }
    const texts = wordings().map((wording) => wording + VERDICTS[hint.result ?? "win"]);
    return texts.find((text) => [...text].length <= LONGEST_HINT) ?? texts[texts.length - 1];
}

function hint(coins, options, ...extra) {
    refuseExtra("hint(coins, { money, scores })", extra);
    const row = readCoins(coins);
    const fields = readFields("The options", options ?? {}, ["money", "scores"]);
    const money = readMoney(fields.money);
    const lead = fields.scores === undefined ? null : readLead(fields.scores);
    requireCoins(row);
    const resultOf = (taken) => {
        if (lead === null)
            return null;
        const margin = lead + (2 * taken - sum(row));
        if (margin === 0)
            return "draw";
        return margin > 0 ? "win" : "loss";
    };
    const advice = adviceFor(row, resultOf);
    return { ...advice, text: hintText(row, money, advice) };
}
function adviceFor(row, resultOf) {
    const left = playOut(row, "left");
    const right = playOut(row, "right");
    const [better, worse] = left.sureOf >= right.sureOf ? [left, right] : [right, left];
    const facts = {
        end: better.end,
        coin: row[better.taken],
        reason: "either",
        gains: [],
        gives: [],
        cost: 2 * (better.sureOf - worse.sureOf),
        text: "",
        everyOther: false,
        keeps: rising(better.keeps),
        sureOf: better.sureOf,
        result: resultOf(better.sureOf),
        idea: "either",
        fusions: fuse(unfused(row)).steps,
    };
    if (row.length === 1)
        return { ...facts, reason: "last", idea: "last" };
    if (facts.cost === 0)
        return facts;
    facts.gains = coinsOnlyIn(row, better.keeps, worse.keeps);
    facts.gives = coinsOnlyIn(row, worse.keeps, better.keeps);
    facts.reason = reasonFor(row, facts.gains[0], better, worse);
    if (oneCoinDecides(facts)) {
        if (facts.reason === "take" && worse.reply === better.taken && trade(row, better) > 0) {
            return { ...facts, idea: "take" };
        }
        const isBetterTrade = trade(row, better) > trade(row, worse);
        if (facts.reason === "uncovers" && worse.reply === worse.uncovered && isBetterTrade) {
            return { ...facts, idea: "uncover" };
        }
    }
    const plan = winningPlan(row, better, worse, resultOf);
    if (plan)
        return { ...facts, idea: "every_other", everyOther: true, keeps: plan };
    return { ...facts, idea: "fuse" };
}
function playOut(row, end) {
    const inOrderTaken = placesTaken(row, [end, ...perfectLine(coinsLeft(row, [end]))]);
    const [taken, reply] = inOrderTaken;
    const uncovered = end === "left" ? 1 : row.length - 2;
    const keeps = everyOther(inOrderTaken);
    return { end, taken, uncovered, reply, keeps, sureOf: sumAt(row, keeps) };
}
function coinsOnlyIn(row, keeps, otherKeeps) {
    const coins = keeps.map((place) => row[place]);
    for (const place of otherKeeps) {
        const twin = coins.indexOf(row[place]);
        if (twin >= 0)
            coins.splice(twin, 1);
    }
    return rising(coins).reverse();
}
function reasonFor(row, largestGain, better, worse) {
    if (largestGain === row[better.taken])
        return "take";
    const isUncovered = largestGain === row[worse.uncovered];
    return isUncovered && largestGain > row[better.uncovered] ? "uncovers" : "later";
}
function trade(row, { taken, uncovered }) {
    return row[taken] - row[uncovered];
}
function oneCoinDecides({ gains: [largest, ...others], gives }) {
    const isSmall = (coin) => 2 * Math.abs(coin) <= largest;
    return others.length === 0 || (others.length === 1 && [...others, ...gives].every(isSmall));
}
function winningPlan(row, better, worse, resultOf) {
    if (row.length % 2 === 1)
        return null;
    const plan = [...row.keys()].filter((place) => place % 2 === better.taken % 2);
    const planned = sumAt(row, plan);
    const keepsResult = resultOf(planned) !== "loss" && resultOf(planned) === resultOf(better.sureOf);
    return planned > worse.sureOf && keepsResult ? plan : null;
}
function rising(numbers) {
    return [...numbers].sort((a, b) => a - b);
}

function reviewOf(game) {
    const moves = measure(game);
    const scores = { first: 0, second: 0 };
    for (const [index, move] of moves.entries()) {
        scores[move.player] += move.coin;
        if (move.cost)
            move.advice = hintBefore(index, game).text;
    }
    return { moves, scores };
}
function lessonsOf(game) {
    const moves = measure(game);
    const mistakes = moves.filter((move) => move.player === game.seat && move.cost);
    if (mistakes.length === 0)
        return [];
    const decisive = mistakes.filter((move) => move.decisive);
    const lostWins = decisive.filter((move) => move.margin + move.cost > 0);
    const costliest = mistakes.reduce((most, move) => (move.cost > most.cost ? move : most));
    const chosen = new Map();
    if (lostWins.length)
        chosen.set(lostWins[lostWins.length - 1], "win");
    else if (decisive.length)
        chosen.set(decisive[decisive.length - 1], "draw");
    if (!chosen.has(costliest))
        chosen.set(costliest, "most");
    return [...chosen].map(([reviewed, gaveAway]) => {
        const move = moves.indexOf(reviewed);
        const advice = hintBefore(move, game);
        const text = `${mistake(move, reviewed.coin, reviewed.end, gaveAway, game.money)} ${advice.text}`;
        return { move, gaveAway, hint: advice, text };
    });
}
function hintBefore(move, { coins, moves, money }) {
    const earlier = moves.slice(0, move);
    return hint(coinsLeft(coins, earlier), { money, scores: moverScores(coins, earlier) });
}
function measure({ coins, moves }) {
    let next = analyse(coins);
    let lead = 0;
    return moves.map((end, index) => {
        const position = next;
        const { coin } = position[end];
        const bestMargin = lead + position.margin;
        const margin = lead + position[end].margin;
        next = position[end].rest;
        lead = -(lead + coin);
        return {
            player: seatToMove(index),
            end,
            coin,
            best: bestEnds(position),
            cost: bestMargin - margin,
            margin,
            decisive: Math.sign(margin) !== Math.sign(bestMargin),
            advice: "",
        };
    });
}

const FIELDS = ["coins", "moves", "against", "seat", "seed", "money", "level", "length"];
class Game {
    coins;
    moves;
    against;
    seat;
    seed;
    money;
    constructor(saved = {}, ...extra) {
        refuseExtra("new Game({ coins, against }), with every field in one object", extra);
        const fields = readFields("A game", saved, FIELDS);
        this.moves = readMoves(fields.moves);
        this.against = readName("against", fields.against ?? "optimal", [...STRATEGY_NAMES, "person"]);
        this.seat = readSeat(fields.seat);
        this.seed = readSeed(fields.seed);
        this.money = readMoney(fields.money);
        const { coins } = saved;
        if (coins != null)
            refuseDealSettings(fields);
        this.coins = coins == null ? dealFor(this, fields) : readCoins(coins);
        if (this.moves.length > this.coins.length) {
            throw new Error(`There are more moves (${this.moves.length}) than coins (${this.coins.length}).`);
        }
        if (this.against !== "person" && this.toMove === "opponent") {
            const { row } = this;
            const chance = chanceOfRight(row, this.against, moverScores(this.coins, this.moves));
            this.moves = [...this.moves, drawEnd(chance, this.seed, row)];
        }
        Object.freeze(this.coins);
        Object.freeze(this.moves);
        if (new.target === Game)
            Object.freeze(this);
    }
    take(end, ...extra) {
        refuseExtra("take(end)", extra);
        if (this.over)
            throw new Error("The game is over, so there is no end to take.");
        return withMoves(this, [...this.moves, readEnd("The end", end)]);
    }
    undo(...extra) {
        refuseExtra("undo(), once for each move", extra);
        let last = this.moves.length - 1;
        if (this.against !== "person" && playerOf(last, this.seat) === "opponent")
            last -= 1;
        return last < 0 ? this : withMoves(this, this.moves.slice(0, last));
    }
    hint(...extra) {
        refuseExtra("hint()", extra);
        return hintBefore(this.moves.length, this);
    }
    review(...extra) {
        refuseExtra("review()", extra);
        return reviewOf(this);
    }
    lessons(...extra) {
        refuseExtra("lessons()", extra);
        return lessonsOf(this);
    }
    label(coin, ...extra) {
        refuseExtra("label(coin)", extra);
        return coinLabel(readInteger("coin", coin), this.money);
    }
    toJSON() {
        const { coins, moves, against, seat, seed, money } = this;
        return { coins: [...coins], moves: [...moves], against, seat, seed, money };
    }
    get row() {
        return coinsLeft(this.coins, this.moves);
    }
    get turns() {
        return placesTaken(this.coins, this.moves).map((place, index) => ({
            player: playerOf(index, this.seat),
            end: this.moves[index],
            coin: this.coins[place],
        }));
    }
    get scores() {
        const scores = { you: 0, opponent: 0 };
        for (const { player, coin } of this.turns)
            scores[player] += coin;
        return scores;
    }
    get toMove() {
        return this.over ? null : playerOf(this.moves.length, this.seat);
    }
    get over() {
        return this.moves.length === this.coins.length;
    }
    get winner() {
        if (!this.over)
            return null;
        const { you, opponent } = this.scores;
        if (you === opponent)
            return "draw";
        return you > opponent ? "you" : "opponent";
    }
}
function dealFor({ moves, against, seat, seed, money }, fields) {
    if (moves.length)
        throw new Error("There are moves but no coins, so this game has lost its row.");
    const named = [...coinNames(money).keys()].sort((a, b) => a - b);
    return deal(readName("level", fields.level ?? defaultLevel(against), LEVEL_NAMES), {
        length: fields.length,
        denominations: named.length ? named : null,
        seat: against === "person" ? "first" : seat,
        seed,
    }).coins;
}
function defaultLevel(against) {
    if (against === "rival" || against === "person")
        return "close";
    return LEVEL_NAMES.find((level) => level === against) ?? "medium";
}
function refuseDealSettings(fields) {
    const name = ["level", "length"].find((each) => each in fields);
    if (name)
        throw new Error(`Give ${name} or coins, not both: ${name} is for dealing a new row.`);
}
function playerOf(move, seat) {
    return seatToMove(move) === seat ? "you" : "opponent";
}
function withMoves(game, moves) {
    const OwnClass = game.constructor;
    return new OwnClass({ ...game.toJSON(), moves });
}

function solve(coins, ...extra) {
    refuseExtra("solve(coins), and add your lead to its margins", extra);
    const position = analyse(readCoins(coins));
    if (!position)
        return { margin: 0, best: [], options: null };
    const option = ({ coin, margin }) => ({ coin, margin });
    const options = { left: option(position.left), right: option(position.right) };
    return { margin: position.margin, best: bestEnds(position), options };
}

export { Game, chanceOfRight, deal, hint, solve };
