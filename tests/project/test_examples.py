import operator
import re
import subprocess
import sys

import pytest

from tests.support import oracle
from tests.support.processes import ROOT, Service


def output(*command):
    return subprocess.check_output(command, cwd=ROOT / "examples", text=True, timeout=60)


def test_the_three_games_are_the_same_game(service, need):
    local = output(sys.executable, "local_game.py")
    assert local.count(" takes ") == 8
    assert output(sys.executable, "remote_game.py", service.url) == local
    assert output(need("node"), "game_loop.mjs", service.url) == local


def test_an_own_bot_enters_a_tournament():
    lines = output(sys.executable, "own_bot.py").splitlines()
    assert [line.split()[0] for line in lines] == ["optimal", "parity", "greedy"]


def test_a_book_s_game_goes_on_once_the_server_has_stopped(need):
    with Service() as service:
        command = need("node"), ROOT / "examples/offline_game.mjs", service.url
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as game:
            line = game.stdout.readline()
            service.stop()
            promised = max(map(int, re.findall(r"ends (-?\d+)", line)))
            while not line.startswith("you "):
                if hints := list(map(int, re.findall(r"ends (-?\d+)", line))):
                    row = list(map(int, line.split("(")[0].split()))
                    assert hints[1] - hints[0] == -operator.sub(*oracle.end_margins(row))
                    print("R" if hints[1] > hints[0] else "L", file=game.stdin, flush=True)
                line = game.stdout.readline() or pytest.fail("the game ended early")
    you, bot = map(int, re.findall(r"\d+", line))
    assert (game.returncode, you + bot) == (0, 1226)
    assert you - bot >= promised


def test_a_campaign_s_levels_get_harder_and_its_coach_speaks_each_turn():
    shown = output(sys.executable, "campaign.py")
    chances = list(map(int, re.findall(r"wins (\d+)%", shown)))
    assert chances == sorted(chances, reverse=True)
    assert len(set(chances)) > 2
    assert shown.count("] Take ") == 4
