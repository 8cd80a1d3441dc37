import json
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


def pointed_at(service, example):
    return (ROOT / "examples" / example).read_text().replace("http://127.0.0.1:8000", service.url)


def test_the_python_game_undoes_saves_and_resumes(tmp_path):
    def play(typed):
        command = sys.executable, ROOT / "examples/local_game.py"
        return subprocess.run(command, input=typed, cwd=tmp_path, capture_output=True, text=True)

    stopped = play("left\nundo\nleft \nlfet\n")
    rows = re.findall(r"\[[\d, ]+\]", stopped.stdout)
    assert rows[0] == rows[2] != rows[1] == rows[3] == rows[4]
    assert re.search(
        rf"The bot took (\d+). You have {json.loads(rows[0])[0]}, the bot \1", stopped.stdout
    )
    assert "'lfet'. Use left" in stopped.stdout
    assert stopped.stderr == "\nSaved. Run it again to go on.\n"
    resumed = play("left\n" * 3).stdout
    assert resumed.startswith(f"{rows[3]} Take ")
    assert "Winner: " in resumed
    assert list(tmp_path.iterdir()) == []


def test_the_http_game_undoes_saves_and_outlasts_a_slip_and_an_outage(page):
    page.expected_errors = ["status of 422", "net::ERR_"]
    answers, prompts = iter(["left", "Undo", "left", "lfet", "stop", "", *["left"] * 3]), []

    def answer(dialog):
        prompts.append(dialog.message.splitlines())
        typed = next(answers)
        if typed == "stop":
            service.kill()
        dialog.accept(typed)

    def open_until(ending):
        page.goto(site.url, wait_until="commit")
        expect(page.locator("body")).to_contain_text(ending, use_inner_text=True)

    page.on("dialog", answer)
    with Service() as service, StaticSite() as site:
        (site.folder / "index.html").write_text(pointed_at(service, "http_game.html"))
        open_until("Saved.")
        open_until("did not answer")
        service.start()
        open_until("Winner: ")
    rows, scores, said, _ = zip(*prompts, strict=True)
    assert rows[0] == rows[2] != rows[1] == rows[3] == rows[6]
    assert re.fullmatch(
        rf"The bot took (\d+). You have {rows[0].split()[0]}, the bot \1.", scores[1]
    )
    assert "'lfet'. Use left" in said[4]
    assert "did not answer" in said[5]


def test_the_http_game_says_when_the_service_hangs(page):
    page.expected_errors = ["net::ERR_"]
    with Service() as service, StaticSite() as site:
        (site.folder / "index.html").write_text(pointed_at(service, "http_game.html"))
        [server] = service.family()
        server.suspend()
        page.goto(site.url, wait_until="commit")
        expect(page.locator("body")).to_contain_text("did not answer", use_inner_text=True)
        server.resume()


@pytest.mark.parametrize("save", ['{"coins": ["x"]}', "{"])
def test_the_http_game_starts_afresh_when_its_save_is_refused(page, service, save):
    page.expected_errors = ["status of 422"]
    page.add_init_script(f"localStorage.saved = {json.dumps(save)}")
    page.on("dialog", lambda dialog: dialog.accept("left"))
    with StaticSite() as site:
        (site.folder / "index.html").write_text(pointed_at(service, "http_game.html"))
        page.goto(site.url, wait_until="commit")
        expect(page.locator("body")).to_contain_text("Winner: ", use_inner_text=True)


def test_the_godot_game_is_won_by_the_hints(need, service, tmp_path):
    (tmp_path / "game.gd").write_text(pointed_at(service, "godot_game.gd"))
    command = need("godot3-server"), "--script", "game.gd"
    home = {"HOME": str(tmp_path), "LANG": "en_GB"}  # it keeps settings and a log
    printed = subprocess.check_output(command, cwd=tmp_path, env=home, text=True, timeout=60)
    assert printed.count("] Take ") == 4
    assert "Winner: you" in printed


@pytest.mark.slow
def test_an_own_bot_enters_a_tournament():
    lines = output(sys.executable, "own_bot.py").splitlines()
    assert [line.split()[0] for line in lines] == ["optimal", "wary", "greedy"]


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


def test_a_campaign_s_grabber_wins_only_the_first_level_and_is_told_why():
    shown = output(sys.executable, "campaign.py")
    assert re.findall(r"Winner: (\w+)", shown) == ["you", "opponent", "opponent", "opponent"]
    assert shown.count("gave away the win. Take the ") == 3
