import subprocess
import sys

from tests.support.processes import ROOT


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
