import re
import signal
import subprocess
from functools import partial

import pytest

import coinrow
from tests.support.processes import COINROW

JACOBY = ["1p", "£2", "5p", "£1", "2p", "10p", "50p", "20p"]


def test_dave_jacoby_s_game(run):
    shown = run("play", *JACOBY, "--against", "optimist", stdin="r\nR\n right \nr\n").stdout
    assert "You win, 330–58." in shown
    assert "330  (20p 10p £1 £2)" in shown


def test_a_hint_a_slip_and_the_decisive_move(run):
    shown = run("play", 5, 100, 1, 3, stdin="H\nx\n\nl\nl\n").stdout
    assert "Hint: Take the 3 on the right. Taking the 5 would uncover the 100.\n" in shown
    assert "With perfect play by both, you win by 97." in shown
    assert shown.count("Please type") == 2
    assert "You lose, 6–103." in shown
    assert (
        "On move 1, taking the 5 on the left gave away the win. Take the 3 on the right." in shown
    )
    assert "gave away the most" not in shown


def test_a_fuse_hint_shows_its_steps(run):
    row = 9, 98, 191, 95, 10, 24, 150, 129, 12, 174, 164
    steps = (
        "Left: 9. Right: 164 - 174 + 12 = 2.\n"
        "  9  [98 - 191 + 95 = 2]  10  24  150  129  12  174  164\n"
        "  9  2  10  [24 - 150 + 129 = 3]  12  174  164\n"
        "  9  [2 - 10 + 3 = -5]  12  174  164\n"
        "  9  -5  [12 - 174 + 164 = 2]\n"
        "  9  -5  2\n"
    )
    assert run("hint", *row).stdout.endswith(steps)
    assert steps in run("play", *row, stdin="h\nq\n").stdout


def test_a_long_row_is_not_repeated_at_each_step(run):
    row = [9, 98, 191, 95, 10, 24, 150, 129, 12, 174, 164] * 3
    _, *steps, _ = run("hint", *row).stdout.splitlines()
    assert steps[:2] == ["  [98 - 191 + 95 = 2]", "  [24 - 150 + 129 = 3]"]


def test_the_decisive_move_comes_first_and_then_the_costliest(run):
    row = [144, 176, 142, 192, 105, 24, 120, 103]
    played = run("play", *row, stdin="r\nr\nr\nl\n").stdout.splitlines()[-2:]
    assert played[0] == (
        f"On move 1, taking the 103 on the right gave away the win. {coinrow.hint(row).text}"
    )
    assert re.match("On move 5, .* gave away the most. .* the game is lost.$", played[1])
    reviewed = run("review", *row, "--moves", "RRRLRLLL").stdout.splitlines()
    assert reviewed[:3] == ["For the first player:", *played]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master", "rival"])
@pytest.mark.parametrize(("flag", "seat"), [("--me-first", "first"), ("--cpu-first", "second")])
def test_a_level_deals_its_own_row(run, level, flag, seat):
    shown = run("play", "--against", level.upper(), flag, "--seed", 1).stdout
    row = coinrow.Game(against=level, seat=seat, seed=1).row
    assert "  ".join(map(str, row)) in shown


def test_the_british_deal_can_still_be_asked_for(run):
    assert "£2" in run("play", "--against", "hard", "--deal", "british", "--cpu-first").stdout


def test_a_game_with_no_move_of_yours_is_not_praised(run):
    assert run("play", 5, "--cpu-first").stdout.endswith("You lose, 0–5.\n")


def test_a_game_in_its_own_denominations(run):
    command = "play", "--denominations", "25c $1", "--deal", "tricky", "--seed", 2
    shown = run(*command, stdin="h\n" + "l\n" * 4).stdout
    [row, *_] = (line.split()[1:] for line in shown.splitlines() if line.startswith("Row"))
    assert (len(row), set(row)) == (8, {"25c", "$1"})


def test_from_the_second_seat(run):
    shown = run("play", 1, 2, 1, "--cpu-first", stdin="l\n").stdout
    assert "A draw, 2–2." in shown
    assert "you played perfectly" in shown


def test_a_seed_repeats_the_deal_and_the_bot(run):
    command = "play", "--against", "bozo", "--seed", 0
    first, second = (run(*command, stdin="l\n" * 4).stdout for _ in range(2))
    assert first == second
    assert "£2" in first


@pytest.mark.parametrize("typed", ["Q\n", "l\n"], ids=["quit", "end of input"])
def test_leaving(run, typed):
    done = run("play", "--deal", "tricky", stdin=typed)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("You left the game.\n")


def test_ctrl_c():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A background job inherits SIGINT as ignored, which a terminal's foreground job does not.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([COINROW, "play"], preexec_fn=heed, **pipes) as game:
        shown = b""
        while b"quit: " not in shown:
            shown += game.stdout.read1() or pytest.fail("the game ended early")
        game.send_signal(signal.SIGINT)
        assert game.wait(20) == 0
        assert game.stderr.read() == b""


def test_against_an_own_bot_that_reads_the_scores(run, tmp_path):
    (tmp_path / "mine.py").write_text("def bot(row, scores):\n    print(scores)\n    return 'R'\n")
    shown = run("play", 5, 100, 1, 3, "--against", "mine:bot", stdin="l\nl\n").stdout
    assert "Scores(mover=3, opponent=105)\nmine:bot takes 1 from the right." in shown
    shown = run("tournament", "--human", "mine:bot", "--coins=1", stdin="l\n").stdout
    assert "mine:bot takes" in shown
