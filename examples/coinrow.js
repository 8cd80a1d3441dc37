// coinrow: the game of coins in a row, its opponents and its coach, for a browser or Node.
// This file is built from the TypeScript in js/. Change that, and run `make js`.

// BLAKE2b with no key and a digest of 8 bytes, written from RFC 7693 (Saarinen and Aumasson).
// The one-letter names are the RFC's. A BigUint64Array does the wrapping to 64 bits.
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
/** The digest of ASCII text, read as a big-endian integer. */
function blake2b(text) {
    const padded = new Uint8Array(Math.ceil(text.length / 128) * 128);
    padded.set(Array.from(text, (letter) => letter.charCodeAt(0)));
    const h = BigUint64Array.from(IV);
    h[0] ^= 0x01010008n; // the parameter block, which ends in the digest's length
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
/** The place in the row that each move empties. */
function placesTaken(row, moves) {
    let left = 0;
    let right = row.length - 1;
    return moves.map((end) => (end === "left" ? left++ : right--));
}
function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}
function sumAt(row, places) {
    return sum(places.map((place) => row[place]));
}
/** The first item, the third, and so on. */
function everyOther(items) {
    return items.filter((_, index) => index % 2 === 0);
}

// Within these limits every total is exact in a JavaScript number.
const MAX_COINS = 200;
const MAX_VALUE = 10 ** 10;
function invalid(name, expected, value) {
    return new Error(`${name} must be ${expected}, not ${excerpt(value)}.`);
}
function excerpt(value) {
    if (typeof value === "string")
        return JSON.stringify(value).replace(/(.{40}).+/, "$1…");
    if (value == null || typeof value === "number")
        return String(value);
    if (Array.isArray(value))
        return "an array";
    if (value instanceof Map)
        return "a Map";
    return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
/** JavaScript would ignore an extra argument, and so give a wrong answer in silence. */
function refuseExtra(usage, extra) {
    const isFromMap = typeof extra[0] === "number" && Array.isArray(extra[1]);
    if (isFromMap || extra.every((each) => each === undefined))
        return;
    throw new Error(`There are too many arguments. Call it as ${usage}.`);
}
/** An object's fields, less those that are null or empty text, which take their defaults. */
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
    return value || 0; // never -0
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
function requireCoins(row) {
    if (row.length === 0)
        throw new Error("The row is empty, so the game is over.");
}

/** A seed as a number. Text is hashed as in Python, unless it spells a seed. */
function readSeed(seed = Math.floor(Math.random() * 2 ** 31)) {
    if (typeof seed !== "string")
        return readInteger("seed", seed, 0);
    if (!/^[ -~]{1,100}$/.test(seed) || /['\\]/.test(seed)) {
        throw invalid("A text seed", "up to 100 printable ASCII characters, with no ' or \\", seed);
    }
    const hashed = (text) => Number(blake2b(`0 ${text}`) >> 33n);
    const whole = seed.replace(/\.0+$/, "");
    if (!/^ *[-+]?\d+ *$/.test(whole))
        return hashed(`'${seed}'`);
    const number = BigInt(whole);
    return number >= 0 && number <= Number.MAX_SAFE_INTEGER ? Number(number) : hashed(`${number}`);
}
/** The luck depends on the seed and the row alone, so a replay or an undo meets the same bot. */
function drawEnd(chanceOfRight, seed, row) {
    if (chanceOfRight === 0 || chanceOfRight === 1)
        return ENDS[chanceOfRight];
    const luck = Number(blake2b(`${seed} [${row.join(", ")}]`) >> 11n) / 2 ** 53;
    return luck < chanceOfRight ? "right" : "left";
}
/** SplitMix64. Each call of the result gives the next number, modulo `limit`. */
function splitMix64(seed, subject) {
    const wrap = (number) => BigInt.asUintN(64, number);
    let state = blake2b(`${seed} ${subject}`);
    return (limit) => {
        state = wrap(state + 0x9e3779b97f4a7c15n);
        let mixed = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
        mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
        return Number((mixed ^ (mixed >> 31n)) % BigInt(limit));
    };
}

/** Solves every sub-row, from the shortest up. An empty row is null. */
function analyse(row) {
    const move = (coin, rest) => ({
        coin,
        margin: coin - (rest?.margin ?? 0),
        rest,
    });
    let byStart = Array(row.length + 1).fill(null);
    for (let length = 1; length <= row.length; length++) {
        byStart = row.slice(length - 1).map((rightCoin, start) => {
            const left = move(row[start], byStart[start + 1]);
            const right = move(rightCoin, byStart[start]);
            const size = Math.abs(left.coin) + (left.rest?.size ?? 0);
            const largest = Math.max(Math.abs(left.coin), left.rest?.largest ?? 0);
            return { left, right, margin: Math.max(left.margin, right.margin), length, size, largest };
        });
    }
    return byStart[0];
}
function bestEnds(position) {
    return ENDS.filter((end) => position[end].margin === position.margin);
}

// Each strategy gives its chance of taking right, by Python's arithmetic in Python's order.
const greedy = ({ left, right }) => Number(right.coin > left.coin);
const optimal = ({ left, right }) => Number(right.margin > left.margin);
const ahead1 = ahead(1);
const ahead3 = ahead(3);
function ahead(depth) {
    return ({ left, right }) => Number(marginAhead(right, depth) >= marginAhead(left, depth));
}
/** The margin over this move and `depth` more. */
function marginAhead({ coin, rest }, depth) {
    if (!rest || depth === 0)
        return coin;
    return coin - Math.max(marginAhead(rest.left, depth - 1), marginAhead(rest.right, depth - 1));
}
/** Whether they differ by no more than this share of the mean coin. */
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

const LEVELS = ["easy", "medium", "hard", "master"];
// Against optimal, a level's rows are won by the strategy in its place here, and by those after it.
const BY_FORESIGHT = [greedy, ahead1, ahead3, optimal];
const MOST_TRIES = 16384;
function deal(kind, options, ...extra) {
    refuseExtra("deal(kind, options)", extra);
    const level = readName("kind", kind, LEVELS);
    const known = ["length", "maxCoin", "denominations", "seat", "seed"];
    const fields = readFields("The options", options ?? {}, known);
    const seat = readSeat(fields.seat);
    const length = readInteger("length", fields.length ?? (seat === "first" ? 8 : 9), 1, 40);
    if (seat === "second" && length % 2 === 0)
        throw invalid("length", "odd for that seat", length);
    const seed = readSeed(fields.seed);
    const drawCoin = coinDrawer(fields, splitMix64(seed, "deal"));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
        const coins = Array.from({ length }, drawCoin);
        if (isOfLevel(coins, level, seat))
            return { coins, seed };
    }
    throw new Error(`Found no ${level} rows of length ${length}. ` +
        "Try a greater variety of coins, another level, or another length from 5 to 40.");
}
function coinDrawer({ maxCoin, denominations }, draw) {
    if (denominations === undefined) {
        const largest = readInteger("maxCoin", maxCoin ?? 200, 1, MAX_VALUE);
        return () => 1 + draw(largest);
    }
    if (maxCoin !== undefined)
        throw new Error("Give denominations or maxCoin, not both.");
    const coins = readCoins(denominations, "denominations");
    const count = readInteger("The number of denominations", coins.length, 1, 100);
    return () => coins[draw(count)];
}
function isOfLevel(row, level, seat) {
    const position = analyse(row);
    return BY_FORESIGHT.every((strategy, place) => {
        const wins = seat === "first"
            ? marginPlayed(position, strategy, optimal) > 0
            : marginPlayed(position, optimal, strategy) < 0;
        return wins === (place >= LEVELS.indexOf(level));
    });
}
function marginPlayed(position, mover, other) {
    if (!position)
        return 0;
    const { coin, rest } = position[ENDS[mover(position)]];
    return coin - marginPlayed(rest, other, mover);
}

const MINOR_UNITS = new Map([["£", "p"], ["$", "c"], ["€", "c"]]);
const MAX_NAMES = 100;
/** Money as the text that a game keeps. */
function readMoney(money = "") {
    if (typeof money === "string") {
        if (money === "" || MINOR_UNITS.has(money))
            return money;
        if (money.includes("="))
            return namesAsText(money.split(",").map(splitName));
    }
    else if (money && typeof money === "object" && !Array.isArray(money)) {
        if (Symbol.iterator in money)
            return namesAsText([...money]);
        // An object puts such keys first, and the order of the coins deals the row.
        const digits = Object.keys(money).find((name) => /^\d+$/.test(name));
        if (digits)
            throw new Error(`money: for a name such as "${digits}", give text or a Map.`);
        return namesAsText(Object.entries(money));
    }
    throw invalid("money", '£, $, €, or names such as "copper=1, silver=5"', money);
}
function splitName(pair) {
    const [name, ...rest] = pair.split("=");
    const value = rest.join("=");
    return [name, /^ *-?\d+ *$/.test(value) ? Number(value) : value];
}
function namesAsText(pairs) {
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
    return [...names].map(([value, name]) => `${name}=${value}`).join(", ");
}
function readCoinName(given) {
    const name = typeof given === "string" ? given.replace(/^ +| +$/g, "") : "";
    // Unprintable are the control, format, surrogate and private characters, and other spaces.
    if (/^( |[^\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z},=]){1,40}$/u.test(name))
        return name;
    throw invalid("money: a name", "1 to 40 printable characters, with no comma or =", given);
}
/** The name of each value that has one, in the order given. */
function coinNames(money) {
    const pairs = money.includes("=") ? money.split(", ").map((pair) => pair.split("=")) : [];
    return new Map(pairs.map(([name, value]) => [Number(value), name]));
}
function coinLabel(coin, money) {
    return coinNames(money).get(coin) ?? amountLabel(coin, money);
}
/** A total, which has no name: 7, 50p, £2 or $1.50. */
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

const LONGEST_SUM = 50; // characters. A longer one is given by its total alone
/** A hint's sentences. Coins, and so ends too, are given by their places in the row. */
function hintWriter(row, money) {
    const label = (place) => coinLabel(row[place], money);
    const amount = (total) => amountLabel(total, money);
    /** A coin by its label, and by its place too if it has a twin. */
    function name(place) {
        const coin = `the ${label(place)}`;
        if (row.indexOf(row[place]) === row.lastIndexOf(row[place]))
            return coin;
        const side = place + 1 <= row.length - place ? "left" : "right";
        const isEnd = place === 0 || place === row.length - 1;
        return isEnd ? `${coin} on the ${side}` : `${coin} (2nd from the ${side})`;
    }
    function sumOf(places) {
        const total = amount(sumAt(row, places));
        const writtenOut = `${places.map(label).join(" + ")} = ${total}`;
        return [...writtenOut].length <= LONGEST_SUM ? writtenOut : `${total} in all`;
    }
    return {
        lastCoin: () => `Take the last coin, the ${label(0)}.`,
        eitherEnd: (sureOf) => `Take either end. Both make sure of ${amount(sureOf)} from these coins.`,
        take: (place, end) => `Take the ${label(place)} on the ${end}.`,
        bestReply: (worseEnd, reply) => `If you took ${name(worseEnd)}, your opponent could take ${name(reply)}.`,
        uncovers: (worseEnd, uncovered) => `Taking ${name(worseEnd)} would uncover ${name(uncovered)}.`,
        yourPlan(plan, sureOf, worseEnd, worseSureOf) {
            const more = sureOf > sumAt(row, plan) ? ` (best play gets ${amount(sureOf)})` : "";
            return ("Then always take the same end as your opponent, to get every other coin: " +
                `${sumOf(plan)}${more}. With ${name(worseEnd)}, you can be sure of only ${amount(worseSureOf)}.`);
        },
        theirPlan: (plan, sureOf, worseEnd) => `Taking ${name(worseEnd)} would let your opponent have every other coin, ` +
            `starting on the ${plan[0] < plan[1] ? "left" : "right"}: ${sumOf(plan)}. ` +
            `This way you can hold them to ${amount(sum(row) - sureOf)}.`,
        totals: (sureOf, worseEnd, reply, worseSureOf) => `That makes sure of ${amount(sureOf)} from these coins. ` +
            `If you took ${name(worseEnd)}, your opponent could take ${name(reply)}, ` +
            `and you could be sure of only ${amount(worseSureOf)}.`,
    };
}

/**
 * One perfect game, by Tomasz Idziaszek's linear method. Where there are several, a hint's fields
 * depend on which, so this takes the same steps as Python's linear.py.
 */
function perfectLine(row) {
    if (row.length < 2)
        return row.map(() => "left");
    const coins = row.map((value) => ({ value, size: 1 }));
    const first = coins[0];
    const last = coins[coins.length - 1];
    const middle = fuse(coins.slice(1, -1));
    const afterLeft = fuse([...middle, last]);
    const afterRight = fuse([first, ...middle]);
    if (first.value - valleyMargin(afterLeft) >= last.value - valleyMargin(afterRight)) {
        return ["left", ...valleyLine(afterLeft)];
    }
    return ["right", ...valleyLine(afterRight)];
}
/** A peak and its two neighbours act as one coin. Fusing them all leaves a valley. */
function fuse(runs) {
    const valley = [];
    for (let run of runs) {
        while (valley.length > 1) {
            const [before, peak] = valley.slice(-2);
            if (peak.value < before.value || peak.value < run.value)
                break;
            valley.length -= 2;
            run = { value: before.value - peak.value + run.value, size: before.size + peak.size + run.size };
        }
        valley.push(run);
    }
    return valley;
}
/** In a valley the larger end is always best, so the coins go in falling order. */
function valleyMargin(valley) {
    const taken = valley.map((run) => run.value).sort((a, b) => b - a);
    return sum(everyOther(taken)) - sum(everyOther(taken.slice(1)));
}
function valleyLine(valley) {
    const line = [];
    let left = 0;
    let right = valley.length - 1;
    while (left <= right) {
        const end = valley[left].value >= valley[right].value ? "left" : "right";
        const { size } = valley[end === "left" ? left++ : right--];
        line.push(...Array(size).fill(end));
    }
    return line;
}

function hint(coins, options, ...extra) {
    refuseExtra("hint(coins, { money })", extra);
    const row = readCoins(coins);
    const money = readMoney(readFields("The options", options ?? {}, ["money"]).money);
    requireCoins(row);
    const writer = hintWriter(row, money);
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
        text: writer.eitherEnd(better.sureOf),
        everyOther: false,
        keeps: rising(better.keeps),
        sureOf: better.sureOf,
    };
    if (row.length === 1)
        return { ...facts, reason: "last", text: writer.lastCoin() };
    if (facts.cost === 0)
        return facts;
    facts.gains = coinsOnlyIn(row, better.keeps, worse.keeps);
    facts.gives = coinsOnlyIn(row, worse.keeps, better.keeps);
    facts.reason = reasonFor(row, facts.gains[0], better, worse);
    const because = (why) => ({
        ...facts,
        text: `${writer.take(better.taken, better.end)} ${why}`,
    });
    if (oneCoinDecides(facts)) {
        if (facts.reason === "take" && worse.reply === better.taken) {
            return because(writer.bestReply(worse.taken, worse.reply));
        }
        if (facts.reason === "uncovers" && worse.reply === worse.uncovered) {
            return because(writer.uncovers(worse.taken, worse.uncovered));
        }
    }
    const plan = winningPlan(row, better, worse);
    if (!plan)
        return because(writer.totals(better.sureOf, worse.taken, worse.reply, worse.sureOf));
    facts.everyOther = true;
    if (row.length % 2 === 1)
        return because(writer.theirPlan(plan, better.sureOf, worse.taken));
    facts.keeps = rising(plan);
    return because(writer.yourPlan(plan, better.sureOf, worse.taken, worse.sureOf));
}
function playOut(row, end) {
    const inOrderTaken = placesTaken(row, [end, ...perfectLine(coinsLeft(row, [end]))]);
    const [taken, reply] = inOrderTaken;
    const uncovered = end === "left" ? 1 : row.length - 2;
    const keeps = everyOther(inOrderTaken);
    return { end, taken, uncovered, reply, keeps, sureOf: sumAt(row, keeps) };
}
/** Largest first. Coins of equal value cancel out. */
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
/** Whether the largest gain is the only one, or is twice any other coin at stake. */
function oneCoinDecides({ gains: [largest, ...others], gives }) {
    const isSmall = (coin) => 2 * Math.abs(coin) <= largest;
    return others.length === 0 || (others.length === 1 && [...others, ...gives].every(isSmall));
}
/** The places of every other coin, in the order of a plan that proves which end is better. */
function winningPlan(row, better, worse) {
    const fromBetterEnd = [...row.keys()];
    if (better.end === "right")
        fromBetterEnd.reverse();
    if (row.length % 2 === 0) {
        const yourPlan = everyOther(fromBetterEnd);
        return sumAt(row, yourPlan) > worse.sureOf ? yourPlan : null;
    }
    // The worse end would leave an even row, and so leave the plan to the opponent.
    const rest = fromBetterEnd.slice(0, -1);
    const fromNear = everyOther(rest);
    const fromFar = everyOther(rest.reverse());
    const theirPlan = sumAt(row, fromNear) >= sumAt(row, fromFar) ? fromNear : fromFar;
    return sum(row) - sumAt(row, theirPlan) < better.sureOf ? theirPlan : null;
}
function rising(numbers) {
    return [...numbers].sort((a, b) => a - b);
}

// A planner reads its lead, and plays for how the game will end against `medium`.
const SEARCHED_COINS = 12; // it searches every game on a row up to this long
/** Keeps any win or draw that it can force, and otherwise plays for its chances. */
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
/** Plays for a close finish, but never passes over an obvious coin. */
const RIVAL = {
    forced: obviousMove,
    payoff: (finalLead) => -Math.abs(finalLead),
    playOn(position, left, right) {
        // It counts on even choices between its free moves, which leaves room to steer either way.
        return { mean: blend(obviousMove(position) ?? 0.5, left.mean, right.mean), variance: 0 };
    },
    rank: (finalLead) => -Math.abs(finalLead),
};
/** A clearly larger coin that looking ahead takes too. */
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
    const tied = Math.abs(left - right) <= 1e-12 * Math.abs(left + right); // allows for rounding
    return tied ? optimal(position) : Number(right > left);
}
/** What each end is worth, by expectimax. */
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
/** Ranks each end by its expected gain, where a search would be too slow. */
function estimate(planner, { left, right, largest }, lead) {
    const unit = largest || 1; // variances are measured in this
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
    optimal,
};
const STRATEGY_NAMES = Object.keys(STRATEGIES);
function chanceOfRight(coins, strategy, scores, ...extra) {
    refuseExtra("chanceOfRight(coins, strategy, scores)", extra);
    const name = readName("strategy", strategy, STRATEGY_NAMES);
    const row = readCoins(coins);
    requireCoins(row);
    if (scores == null && (name === "master" || name === "rival")) {
        throw new Error(`${name} reads the scores. Give { mover, opponent }, or let Game keep them.`);
    }
    const { mover, opponent } = scores ?? { mover: 0, opponent: 0 };
    const lead = readInteger("scores.mover", mover) - readInteger("scores.opponent", opponent);
    const position = analyse(row);
    // A lead that the row cannot make up decides the game whatever its size, so it is cut down.
    const reach = position.size + 1;
    return STRATEGIES[name](position, Math.max(-reach, Math.min(lead, reach)));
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
    return [...chosen].map(([mistake, gaveAway]) => {
        const move = moves.indexOf(mistake);
        const advice = hintBefore(move, game);
        const text = `Move ${move + 1} gave away the ${gaveAway}. ${advice.text}`;
        return { move, gaveAway, hint: advice, text };
    });
}
function hintBefore(move, { coins, moves, money }) {
    return hint(coinsLeft(coins, moves.slice(0, move)), { money });
}
/** Each move against perfect play, with no advice yet. */
function measure({ coins, moves }) {
    let next = analyse(coins);
    let lead = 0; // of whoever is to move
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

const FIELDS = ["coins", "moves", "against", "seat", "seed", "money"];
/**
 * An immutable game. Against a bot it is always your turn, or the game is over.
 * Save it with `JSON.stringify(game)`, and open it with `new Game(JSON.parse(text))`.
 */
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
        const { coins } = saved; // empty text is no row, and no reason to deal one
        this.coins = coins == null ? dealFor(this) : readCoins(coins);
        if (this.moves.length > this.coins.length) {
            throw new Error(`There are more moves (${this.moves.length}) than coins (${this.coins.length}).`);
        }
        if (this.against !== "person" && this.toMove === "opponent") {
            const { row, scores } = this;
            const chance = chanceOfRight(row, this.against, { mover: scores.opponent, opponent: scores.you });
            this.moves = [...this.moves, drawEnd(chance, this.seed, row)];
        }
        Object.freeze(this.coins);
        Object.freeze(this.moves);
        if (new.target === Game)
            Object.freeze(this); // a subclass may have fields to add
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
        return hint(this.row, { money: this.money });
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
    /** The plain save, for a store, a worker or /game. */
    toJSON() {
        const { coins, moves, against, seat, seed, money } = this;
        return { coins: [...coins], moves: [...moves], against, seat, seed, money };
    }
    /** The coins that are left. */
    get row() {
        return coinsLeft(this.coins, this.moves);
    }
    /** Each move so far. */
    get turns() {
        return placesTaken(this.coins, this.moves).map((place, index) => ({
            player: playerOf(index, this.seat),
            end: this.moves[index],
            coin: this.coins[place],
        }));
    }
    /** The totals so far. They never swap. */
    get scores() {
        const scores = { you: 0, opponent: 0 };
        for (const { player, coin } of this.turns)
            scores[player] += coin;
        return scores;
    }
    /** Whose turn it is, and null once the game is over. */
    get toMove() {
        return this.over ? null : playerOf(this.moves.length, this.seat);
    }
    get over() {
        return this.moves.length === this.coins.length;
    }
    /** Null until the game is over. */
    get winner() {
        if (!this.over)
            return null;
        const { you, opponent } = this.scores;
        if (you === opponent)
            return "draw";
        return you > opponent ? "you" : "opponent";
    }
}
function dealFor({ moves, against, seat, seed, money }) {
    if (moves.length)
        throw new Error("There are moves but no coins, so this game has lost its row.");
    const level = LEVELS.find((each) => each === against) ?? "medium";
    const named = [...coinNames(money).keys()];
    return deal(level, { seat, seed, denominations: named.length ? named : null }).coins;
}
function playerOf(move, seat) {
    return seatToMove(move) === seat ? "you" : "opponent";
}
/** The result is of the game's own class, which may be a subclass. */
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
