import json
import shlex

import pytest


@pytest.mark.parametrize(
    ("command", "path", "fields"),
    [
        ("solve -5 £1 -2p --scores -1 4", "/solve", {"scores": {"mover": -1, "opponent": 4}}),
        ("move -5,100,-2 --strategy=bozo --seed 0", "/move", {"strategy": "bozo", "seed": 0}),
        ("move -5 100 -2 --opponent-strategy worst", "/move", {"opponent_strategy": "worst"}),
        ("hint -5 100 -2", "/hint", {}),
        (
            "forecast -5 100 -2 --strategy bozo --scores 90 0",
            "/forecast",
            {"strategy": "bozo", "scores": {"mover": 90}},
        ),
        ("review -5 100 -2 --moves RL", "/review", {"moves": ["R", "L"]}),
    ],
)
def test_json_is_the_route_s_reply(run, service, command, path, fields):
    printed = json.loads(run(*command.split(), "--json").stdout)
    assert printed == service.post(path, coins=[-5, 100, -2], **fields).json()


@pytest.mark.parametrize(
    ("row", "verdict"),
    [
        ("1 5 2", "The opponent wins by 2, 5–3."),
        ("1 2 1", "A draw, 2–2."),
        ("-1 -5", "by 4, -1 to -5"),
    ],
)
def test_a_person_reads_who_wins(run, row, verdict):
    assert verdict in run("solve", *row.split()).stdout


@pytest.mark.parametrize(
    "content",
    [
        "£1\r\n2\r\n".encode("cp1252"),
        "£1\t2".encode("utf-16"),
        "\ufeff£1\t2".encode("utf-16-be"),
        "sep=;\r\n£1;2;\r\n".encode("utf-8-sig"),
        b'"Coins"\n100\n2\n',
    ],
    ids=["windows", "utf-16", "big-endian", "excel", "heading"],
)
def test_a_file_as_programs_save_it(run, tmp_path, content):
    (tmp_path / "row.csv").write_bytes(content)
    assert "wins by 98" in run("solve", "--file", "row.csv").stdout


@pytest.mark.slow
def test_standard_input_may_pass_the_service_s_limits(run):
    assert f"wins by {10**20}" in run("solve", "--file", "-", stdin=f"{10**20}\n" * 100_001).stdout


def test_a_total_may_have_more_digits_than_python_prints_by_default(run):
    assert f"1{'0' * 4299}4–1" in run("solve", 5, 1, "--scores", "9" * 4300, 0).stdout


@pytest.mark.parametrize("layout", ["row", "lines", "counted"])
def test_a_hint_on_a_file_of_money(run, layout):
    typed = "4 " * (layout == "counted") + "5p £1 1p 3p"
    shown = run("hint", "--file", "-", "--layout", layout, stdin=typed).stdout
    assert shown == "Take the 3p on the right. Taking the 5p would uncover the £1.\n"


def test_stepping(run):
    numbers = run("stepping").stdout.strip().split(", ")
    assert (len(numbers), numbers[0], numbers[-1]) == (32, "101", "989")
    assert run("stepping", 12, 8).stdout == "8, 9, 10, 12\n"
    assert run("stepping", 1, 10**13).stdout.endswith(", 9898989898989\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve", "Give a row"),
        ("solve 1 0.25", "Coin 2"),
        ("solve 1,500 2,500", "thousands"),
        ("solve 1 --jsn", "No such option"),
        ("solve --file missing.txt", "No such file"),
        ("solve --file -", "empty"),
        ("solve 1 --file x", "not both"),
        ("solve 1 --layout lines", "--file"),
        ("solve --file x --layout lines --column 1", "not both"),
        ("book 1 --strategy master", "no book"),
        ("move 1 --strategy gredy", "'greedy'"),
        (f"move 1 --seed {'x' * 101}", "seed"),
        ("review 1 --moves LL", "more moves"),
        ("play --deal french", "kind"),
        ("play 1 2 --denominations 1", "not both"),
        ("deal --denominations 0.5", "denominations: Coin 1"),
        ("tournament --denominations 1 --maxcoin 9", "not both"),
        ("hint []", "game is over"),
        ("play []", "at least one coin"),
        ("tournament --count=0", "--count"),
        ("tournament greedy nobody", "Unknown strategy"),
        ("tournament greedy no_such_module:bot", "Cannot load"),
        ("tournament greedy builtins:repr", "answer of builtins:repr is '["),
        ("tournament --layout lines", "--file"),
        ("tournament --coins 10000000000000000000", "length"),
        ("solve ''", "Give a row"),
        ("solve row.csv", "--file"),
        ("review 1 2 --moves R L", "--moves RRL"),
        ("serve --port 99999", "--port"),
        ("stepping 5", "both bounds"),
        ("stepping -5 5", "from 0 up"),
        ("juggle", "No such command"),
    ],
)
def test_bad_input_gets_one_line(run, command, cause):
    done = run(*shlex.split(command))
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in line


@pytest.mark.parametrize("command", ["move", "forecast", "book"])
@pytest.mark.parametrize("flag", ["--strategy", "--opponent-strategy"])
def test_an_own_function_stands_where_a_name_does(run, tmp_path, command, flag):
    (tmp_path / "mine.py").write_text("def bot(row):\n    print(1)\n    return row[-1] > row[0]\n")
    as_json = ["--json"] * (command != "book")
    own, named = (
        run(command, 5, 100, 1, 3, flag, name, *as_json) for name in ("mine:bot", "greedy")
    )
    assert json.loads(own.stdout.replace("mine:bot", "greedy")) == json.loads(named.stdout)


@pytest.mark.parametrize("fault", ["open('nowhere')", "raise SystemExit"])
def test_an_own_function_s_exception_comes_with_its_traceback(run, tmp_path, fault):
    (tmp_path / "mine.py").write_text(f"def bot(row):\n    {fault}\n")
    done = run("forecast", 1, 2, "--strategy", "mine:bot")
    assert done.returncode == 2
    assert f'mine.py", line 2, in bot\n    {fault}' in done.stderr
    assert "mine:bot failed on [1, 2]" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("row", "strategy", "said"),
    [
        ("20 2 50 1", "level8", "wins over 99% and loses under 1% of games"),
        ("100 0 0 2", "level9", "wins over 99% and loses under 1%"),  # under 1 in 20,000
        ("100 1", "medium", "wins every game counted, on average 100–1."),
        ("1 100 1", "bozo", "loses every game counted"),
        ("900 " + "1 2 " * 15, "medium", "wins every game counted"),
        ("1 25 100 1", "bozo", "wins 25% and loses 75% of games"),
        ("5 100 1 3", "optimal", "wins by 97"),
    ],
)
def test_a_forecast_calls_nothing_certain_that_is_not(run, row, strategy, said):
    assert said in run("forecast", *row.split(), "--strategy", strategy).stdout


def test_deal_prints_no_row_twice_and_says_when_they_run_out(run):
    done = run("deal", "--denominations", "1 5", "--coins", 3, "--count", 9, "--seed", 1)
    assert len(done.stdout.splitlines()) == len(set(done.stdout.splitlines())) == 8
    assert done.returncode == 2
    assert "only 8 different rows of the 9" in done.stderr


@pytest.mark.parametrize("command", [[], ["move"], ["play"], ["tournament"]])
def test_help_shows_no_value_after_a_flag(run, command):
    shown = run(*command, "--help").stdout
    assert "--help" in shown
    assert "<bool>" not in shown
