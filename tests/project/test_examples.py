import operator
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.processes import ROOT, Service, StaticSite


def output(*command):
    return subprocess.check_output(command, cwd=ROOT / "examples", text=True, timeout=60)


def test_the_python_game_undoes_saves_and_resumes(tmp_path):
    def play(typed):
        command = sys.executable, ROOT / "examples/local_game.py"
        return subprocess.run(command, input=typed, cwd=tmp_path, capture_output=True, text=True)

    rows = re.findall(r"\[[\d, ]+\]", play("left\nundo\nleft\n").stdout)
    assert rows[0] == rows[2] != rows[1] == rows[3]
    resumed = play("left\n" * 3).stdout
    assert resumed.startswith(f"{rows[3]} Take ")
    assert "Winner: " in resumed
    assert list(tmp_path.iterdir()) == []


def test_the_http_game_undoes_saves_and_resumes_from_another_origin(page, service):
    answers, rows = iter(["left", "undo", "left", "", "left", "left", "left"]), []

    def answer(dialog):
        rows.append(dialog.message.splitlines()[0])
        dialog.accept(next(answers))

    site, example = StaticSite(), (ROOT / "examples/http_game.html").read_text()
    (site.folder / "index.html").write_text(example.replace("http://127.0.0.1:8000", service.url))
    page.on("dialog", answer)
    with site:
        for ending in ("Saved.", "Winner: "):
            page.goto(site.url)
            expect(page.locator("body")).to_contain_text(ending)
    assert rows[0] == rows[2] != rows[1] == rows[3] == rows[4]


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


def test_a_campaign_s_levels_get_harder_and_the_hints_never_lose_one():
    shown = output(sys.executable, "campaign.py")
    chances = list(map(int, re.findall(r"wins (\d+)%", shown)))
    assert chances == sorted(chances, reverse=True)
    assert len(set(chances)) > 2
    totals = re.findall(r"you=(\d+), opponent=(\d+)", shown)
    assert [int(you) >= int(bot) for you, bot in totals] == [True] * 5
