import csv
import json
import re
from dataclasses import asdict

import pytest

import coinrow


def test_json_and_csv_hold_the_library_s_result(run):
    flags = "tournament", "--count=20", "--coins=6", "--maxcoin=9", "--seed=0"
    expected = asdict(coinrow.tournament(count=20, length=6, max_coin=9, seed=0))
    assert json.loads(run(*flags, "--json", "--verbose").stdout) == expected
    lines = list(csv.DictReader(run(*flags, "--csv", "--noverbose").stdout.splitlines()))
    standings = expected["leaderboard"]
    assert lines == [{**{k: str(v) for k, v in each.items()}, "seed": "0"} for each in standings]


def test_the_printed_seed_repeats_the_run(run):
    first = run("tournament", "bozo", "greedy").stdout
    assert "greedy *" in first
    assert run("tournament", "bozo", "greedy", *first.split()[-2:]).stdout == first


def test_verbose_shows_each_move(run):
    shown = run(
        "tournament", "greedy", "worst", "--count=1", "--coins=3", "--maxcoin=1", "--verbose"
    )
    moves = [" ".join(line.split()) for line in shown.stdout.splitlines()[:4]]
    assert moves == [
        "greedy against worst",
        "greedy 1–0 [1] 1 1",
        "worst 1–1 [1] 1",
        "greedy 2–1 [1]",
    ]


def test_a_person_plays_one_game_from_each_seat(run):
    shown = run("tournament", "--human=greedy", "--coins=1", stdin="l\n").stdout
    assert re.findall(r"You (?:win|lose)", shown) == ["You win", "You lose"]
    assert re.search(r"you +1 +greedy +1 +0", shown)


def test_an_own_bot_may_print_without_spoiling_json(run, tmp_path):
    (tmp_path / "mine.py").write_text("def bot(row):\n    print('thinking')\n    return 'left'\n")
    printed = json.loads(run("tournament", "mine:bot", "optimal", "--count=30", "--json").stdout)
    assert [each["strategy"] for each in printed["leaderboard"]] == ["optimal", "mine:bot"]


def test_a_kind_of_deal(run):
    printed = json.loads(run("tournament", "--deal=fair", "--count=9", "--seed=1", "--json").stdout)
    assert printed == asdict(coinrow.tournament(kind="fair", count=9, seed=1))


def test_deal_prints_rows_that_their_seeds_repeat(run):
    command = "deal", "puzzle", "--coins=6", "--maxcoin=50", "--seed=1", "--count=3"
    dealt = [json.loads(line) for line in run(*command, "--json").stdout.splitlines()]
    assert (dealt[0]["seed"], len({each["seed"] for each in dealt})) == (1, 3)
    for each, line in zip(dealt, run(*command).stdout.splitlines(), strict=True):
        coins = coinrow.deal("puzzle", length=6, max_coin=50, seed=each["seed"]).coins
        assert each["coins"] == list(map(int, line.split())) == coins


def test_the_rows_of_a_file(run):
    command, rows = ("tournament", "greedy", "bozo", "--seed=1", "--file", "-"), "3 9 1 2\n5 8\n"
    expected = asdict(coinrow.tournament(["greedy", "bozo"], rows=rows.splitlines(), seed=1))
    assert json.loads(run(*command, "--json", stdin=rows).stdout) == expected
    counted = run(*command, "--json", "--layout=counted", stdin="4 3 9 1 2 2 5 8")
    assert json.loads(counted.stdout) == expected
    assert "not both" in run(*command, "--count=5", stdin=rows).stderr
    assert re.search(
        r"2 +worst +0 +0 +\(1 and 0\)", run(*command[:2], "worst", *command[3:], stdin="5 8").stdout
    )


@pytest.mark.parametrize("text", ["3\n9\n1\n2", "4\n3 9 1 2\n2\n5 8", "4 3 9 1 2\n2 5 8"])
def test_a_file_that_may_not_be_one_game_a_line_needs_a_layout(run, text):
    command = "tournament", "greedy", "bozo", "--seed=1", "--json", "--file", "-"
    refused = run(*command, stdin=text)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--layout counted" in refused.stderr
    expected = coinrow.tournament(["greedy", "bozo"], rows=text.splitlines(), seed=1)
    assert json.loads(run(*command, "--layout=lines", stdin=text).stdout) == asdict(expected)


def test_a_saved_index_is_not_played(run):
    command, text = ("tournament", "greedy", "bozo", "--file", "-"), "0,3,9,1,2\n1,5,100,1,3\n"
    assert "numbered from 0" in run(*command, stdin=text).stderr
    assert run(*command, "--layout=lines", stdin=text).returncode == 0
