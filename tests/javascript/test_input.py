"""Bad input throws an error that names the cause, and a game cannot be changed."""

import pytest

from tests.support.names import UNSAFE_CODES

ERRORS = {
    "new Game(null)": "A game must be an object such as { coins }, not null.",
    "new Game([5, 100])": "A game must be an object such as { coins }, not an array.",
    "new Game(JSON.stringify({ coins: [1] }))": "A game must be an object",
    "new Game({ coins: [1], oponent: 'easy' })": 'money, level, length, not "oponent".',
    "new Game({ coins: '' })": 'coins must be an array such as [5, 100], not "".',
    "new Game(new Map([['against', 'hard']]))": "not a Map.",
    "new Game({ coins: [1], level: 'hard' })": "Give level or coins, not both",
    "new Game({ coins: [1], length: 1 })": "Give length or coins, not both",
    "new Game({ level: 'fair' })": "level must be one of easy, ",
    "new Game({ length: '8' })": "length must be an integer",
    "hint([1], { scores: [1, 2] })": "scores.mover must be an integer",
    "new Game({ moves: ['L'] })": "moves but no coins",
    "new Game({ coins: [1] }, { against: 'easy' })": "too many arguments",
    "new Game().take('left', 'right')": "too many arguments",
    "new Game().undo(2)": "Call it as undo(), once for each move.",
    "new Game().hint({ money: '£' })": "too many arguments",
    "new Game().review('first')": "too many arguments",
    "new Game().lessons(1)": "too many arguments",
    "new Game().label(1, '£')": "too many arguments",
    "chanceOfRight([1], 'easy', null, 1)": "too many arguments",
    "deal('easy', {}, 1)": "too many arguments",
    "hint([1], {}, 1)": "too many arguments",
    "new Game().label('gold')": "coin must be an integer",
    "hint([])": "The row is empty",
    "hint([1], '£')": 'The options must be an object such as { money }, not "£".',
    "deal('fair')": 'kind must be one of easy, medium, hard, master, close, not "fair".',
    "deal('easy', { max_coin: 9 })": 'maxCoin, denominations, seat, seed, not "max_coin".',
    "deal('easy', { length: 41 })": "length must be an integer from 1 to 40",
    "deal('easy', { length: 8, seat: 'second' })": "length must be odd",
    "new Game({ against: 'master', length: 10 })": "odd for the level master, such as 11, not 10",
    "deal('easy', { maxCoin: 200, denominations: [1] })": "not both",
    "deal('easy', { denominations: [] })": "The number of denominations must be",
    "new Game({ against: 'master', money: { a: 1, b: 2 } })": "at least 3 different coins",
    "new Game({ money: { 'a,b': 1 } })": 'with no comma or =, not "a,b".',
    **{f"new Game({{ money: 'a\\u{code:04x}b=1' }})": f"U+{code:04X}" for code in UNSAFE_CODES},
    r"new Game({ money: 'a\u202eb=1' })": r'"a\u202eb" has the character U+202E',
    r"new Game({ money: '\u3000=1' })": "1 to 40 printable characters",
    r"new Game({ money: '\u200b=1' })": "1 to 40 printable characters",
    "new Game({ money: { ['a'.repeat(41)]: 1 } })": "1 to 40",
    "new Game({ money: 'gold=1, silver' })": 'the value of "silver" must be an integer',
    "new Game({ money: 'gold=1, gold=2' })": '"gold" comes twice',
    "new Game({ money: { gold: 1, gem: 1 } })": '"gem" is a second name for 1',
    "new Game({ money: ['gold'] })": "money must be",
    "new Game({ coins: '5 100' })": 'coins must be an array such as [5, 100], not "5 100".',
    "solve(new Set([1]))": "coins must be an array such as [5, 100], not an object.",
    "solve(Array(201).fill(1))": "at most 200 coins, not 201.",
    "solve([1, 2.5])": "Coin 2 must be an integer from -10000000000 to 10000000000, not 2.5.",
    "solve([1e10 + 1])": "not 10000000001.",
    "solve([-1e10 - 1])": "not -10000000001.",
    "solve([NaN])": "not NaN.",
    "solve([Infinity])": "not Infinity.",
    "solve(['50p'])": 'not "50p".',
    "solve(['5'])": 'not "5".',
    "solve([true])": "not a boolean.",
    "solve([5n])": "not a bigint.",
    "solve([null])": "not null.",
    "solve([1, , 3])": "Coin 2 must be",
    "solve([[1, 2]])": "not an array.",
    "solve(['9'.repeat(5000)])": f'not "{"9" * 39}….',
    "new Game({ coins: [1], seed: -1 })": "seed must be an integer from 0 to 9007199254740991",
    "new Game({ coins: [1], seed: 2 ** 53 })": "not 9007199254740992.",
    "new Game({ coins: [1], seed: 0.5 })": "not 0.5.",
    r"new Game({ coins: [1], seed: 'a\nb' })": "A text seed must be printable",
    "new Game({ coins: [1], against: 'level3' })": 'greedy, parity, optimal, person, not "level3".',
    "new Game({ coins: [1], against: 'constructor' })": "against must be one of",
    "new Game({ coins: [1], against: () => 'left' })": "not a function.",
    "new Game({ coins: [1], seat: 0 })": "seat must be one of first, second, not 0.",
    "new Game({ coins: [1], money: '¥' })": "money must be £, $, €, or names such as ",
    "new Game({ coins: [1, 2], moves: 'LR' })": "moves must be an array",
    "new Game({ coins: [1, 2], moves: ['L', 'up'] })": "Move 2 must be one of left, right",
    "new Game({ coins: [1], moves: ['L', 'L'] })": "more moves (2) than coins (1).",
    "new Game({ coins: [1] }).take()": "The end must be one of left, right, l, r, not undefined.",
    "new Game({ coins: [1] }).take('left').take('left')": "The game is over",
    "chanceOfRight([], 'easy')": "The row is empty",
    "chanceOfRight([1, 2])": "strategy must be one of easy, ",
    "chanceOfRight([1, 2], 'person')": 'optimal, not "person".',
    "chanceOfRight([1, 2], 'master')": "master reads the scores.",
    "chanceOfRight([1, 2], 'Rival', null)": "rival reads the scores.",
    "chanceOfRight([1, 2], 'rival', { you: 1, opponent: 2 })": "scores.mover must be an integer",
    "chanceOfRight([1, 2], 'rival', [1, 2])": "scores.mover must be an integer",
    "chanceOfRight([1, 2], 'easy', { mover: 0, opponent: 2 ** 53 })": "scores.opponent must be",
    "solve([1, 2], { mover: 5, opponent: 0 })": "and add your lead",
    "new Game({ coins: [1] }).seed = 1": "read only",
    "new Game({ coins: [1] }).coins[0] = 2": "read only",
    "new Game({ coins: [1] }).moves.push('left')": "not extensible",
    "new Game({ coins: [1, 2], seat: 'second' }).moves.push('left')": "not extensible",
}


@pytest.fixture(scope="module")
def messages(javascript):
    catch = "(code) => { try { eval(code); return ''; } catch (error) { return error.message; } }"
    return dict(zip(ERRORS, javascript(catch, list(ERRORS)), strict=True))


@pytest.mark.parametrize("code", ERRORS)
def test_an_error_names_its_cause(messages, code):
    assert ERRORS[code] in messages[code]


def test_a_game_shares_no_array_with_its_user(javascript):
    change_everything = """(coins) => {
        const game = new Game({ coins, against: "person" });
        coins.pop();
        game.row.pop();
        game.take("left");
        return [coins, game.row];
    }"""
    assert javascript(change_everything, [[5, 100, 1]]) == [[[5, 100], [5, 100, 1]]]


def test_a_subclass_stays_one(javascript):
    kinds = """(coins) => {
        class Tavern extends Game { host = "Ann"; }
        const game = new Tavern({ coins }).take("left");
        return [game, game.undo()].map((each) => each.constructor.name);
    }"""
    assert javascript(kinds, [[5, 100, 1]]) == [["Tavern", "Tavern"]]


def test_a_seed_is_drawn_where_none_is_given(javascript):
    games = [{"coins": [1], **seed} for seed in ({}, {"seed": None}, {"seed": ""})] * 3
    seeds = javascript("(saved) => new Game(saved).seed", games)
    assert len(set(seeds)) == len(games)
    assert all(type(seed) is int and 0 <= seed < 2**31 for seed in seeds)


def test_an_empty_row_is_solved_as_a_draw(javascript):
    assert javascript("solve", [[]]) == [{"margin": 0, "best": [], "options": None}]
