import csv
import io
import json
import re
import tracemalloc

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import coinrow
from coinrow import InvalidRequestError
from coinrow.cli.files.layouts import games_in
from tests.support.rows import rows

ROW = [7, 20, 1, 4]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "games.txt"

    def games(content, layout=None, column=None):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(games_in(str(path), layout, column))

    return games


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        *[
            (text, {})
            for text in ("7 20 1 4", "7\n20\n1\n4", '["7p", 20,\n 1, 4]', "7p\n20p\n1p\n4p")
        ],
        ("Values\r7\r20\r1\r4\r", {}),
        ("Gold coins\n\ncoins\n7\n20\n1\n4", {}),
        (",value\n0,7\n1,20\n2,1\n3,4", {}),
        ('name,Coin,note\n"a, b",7p,"two\nlines"\nc,£0.20,\nd,1,x\n,,\ne,4.0,', {}),
        ("sep=;\ngem;price\nruby;7\npearl;20\nopal;1\njade;4", {"column": "Price"}),
        ("sep=,\ngem,price,w;h\nruby,7,4;1\npearl,20,6;2\nopal,1,2;2\njade,4,5;7", {"column": "2"}),
        ('sep=^\n"a, b"^7\nc;d^20\ne;f^1\ng;h^4', {"column": "2"}),
        ("ruby,\uff17\npearl,\uff12\uff10\nopal,1\njade,4", {"column": "2"}),
        ("gem,2025–26\nruby,7\npearl,20\nopal,1\njade,4", {"column": "2025–26"}),
        ("Stock\ngem,price\nruby,7\npearl,20\nopal,1\njade,4", {"column": "2"}),
        ("1\t7\n2\t20\n3\t1\n4\t4", {"column": "2"}),
        ("2026\nCoins\nid,value\n1,7\n2,20\n3,1\n4,4", {}),
        ("7 20\n1 4", {"layout": "row"}),
        ('"gem" , "value" \n"a" , "7" \nb,20\n6" nail,1\nd,4', {}),
        ('coins\n"7","20","1","4"', {}),
        ('"Treasure" list\nname\tvalue\na\t7\n"Big" Ben\t20\nc\t1\nd\t4', {}),
        ('name,value\na,7\nb,"20"\t\nc,1\nd,4', {}),
        ('name,value\na,7\n"Crown, ""25th Jubilee""",20\nc,1\nd,4', {}),
        ('name\tvalue\na\t7\n"b\n# rare"\t20\nc\t1\nd\t4', {}),
        ('value,note\n7,"a;\nb;\nc;\nd;\ne;\nf;"\n20,\n1,\n4,', {}),
        ('# the "big one\nname,value\n"a",7\nb,20\nc,1\nd,4', {}),
        ('# the "big one\nvalue\n7\n20\n1\n4', {}),
        ("place value\n1 7\n2 20\n3 1\n4 4", {}),
        ("value gem\n7 ruby\n20 pearl\n1 opal\n4 jade", {}),
        ("weight value\n5 7\n3 20\n8 1\n2 4", {"column": "value"}),
        ("# saved\n# id,value\n1,7\n2,20\n3,1\n4,4", {}),
        ("#    value\n1      7\n2     20\n3      1\n4      4", {"column": "value"}),
        ('# seed 42\ntag value\n"#red" 7\nblue 20\ngreen 1\ngold 4', {}),
        ("Title\n#,value\n1,7\n2,20\n3,1\n4,4", {}),
        *[
            (text, {})
            for text in (
                "# left to right, split by ;\n7;20;1;4",
                "# 4 coins\n7 20 1 4",
                "# the coins go here\n7 20 1 4",
                "#level 1\n7\n# big\n20\n#\n1\n4",
                "# coins\n7\n20\n1\n4",
                "# a, b\nid,value\n1,7\n# was 99\n2,20\n#3,1\n#ruby,4",
                "#TODO fix\n#\tsoon\n#-----\n7 20 1 4",
                'value,note\n7,"a\n# b"\n20,c\n1,d\n4,e',
            )
        ],
        ("#\tname\n7\ta\n20\tb\n1\tc\n4\td", {"column": "#"}),
        ("# name\n7 a\n20 b\n1 c\n4 d", {"column": "#"}),
        ("# a, b\nid,cost\n1,7\n2,20\n3,1\n4,4", {"column": "2"}),
        ("#\n7\n20\n1\n4", {"column": "#"}),
        ("#id,value,note\n1,7,\n2,20,x\n3,1\n4,4", {"column": "2"}),
        ("#id,value,note\n1,7,\n2,20,x\n3,1\n4,4", {"column": "value"}),
        ("# one game\n7 20 1 4\n# the end", {"layout": "lines"}),
        ("# one game\n4\n# its coins\n7 20 1 4", {"layout": "counted"}),
        ("4\n7 20\n1\n4", {"layout": "counted"}),
    ],
)
def test_a_file_of_one_game(read, capsys, text, flags):
    assert read(text, **flags) == [ROW]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("text", "layout", "games", "note"),
    [
        ("4\n7 20 1 4\n", None, [ROW], "Line 1 was read as the number of coins"),
        ("coins\n3\n7,200,1\n", None, [[7, 200, 1]], "Line 2 was read as the number of coins"),
        ("2\n\n4\n7 20 1 4\n\n2\n5 8\n", "counted", [ROW, [5, 8]], "Line 1 .* number of games"),
        ("2\n4 7 20 1 4\n2 5 8\n0", "counted", [ROW, [5, 8]], "Line 1 .* number of games"),
    ],
)
def test_a_note_names_a_number_that_is_not_a_coin(read, capsys, text, layout, games, note):
    assert read(text, layout) == games
    assert re.search(note, capsys.readouterr().err)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *[(text, 1) for text in ("7,20,1\n4,5,6", "[7, 20]\n[1, 4]", "0\t7\n1\t20", "7 20\n£1")],
        *[(text, 2) for text in ("5\n7 20 1 4", "2\n7 20\n2\n1 4", "coins\n7 20\n1 4")],
        ("# my coins\n1 2 3\n2 3 4\n3 4 5", 2),
        ("# by row, coins\n7,20\n1,4", 2),
        ("7,20,1,4\n5,8,,", 1),
    ],
)
def test_lines_of_several_coins_need_a_flag(read, text, line):
    flags = "--layout lines.*--layout counted.*--layout row.*--column"
    with pytest.raises(InvalidRequestError, match=f"^Line {line}: .*{flags}"):
        read(text)


@pytest.mark.parametrize(
    ("text", "column", "cause", "row"),
    [
        ("4\n7\n20\n1\n4", None, "Line 1: 4 may be a coin.*--layout counted", [4, *ROW]),
        ('# saved\n"2",\n"7",\n"20",', None, "Line 2: 2 may be a coin", [2, 7, 20]),
        ("2\n7\n20", "1", "Line 1: 2 may be a coin", [2, 7, 20]),
        ("1\n4\n7\n20\n1\n4", None, "Line 2: 4 may be a coin", [1, 4, *ROW]),
        ("4\n7\n20\n1\n4\n0", None, "Line 1: 4 may be a coin", [4, *ROW, 0]),
        ("0\n7\n20\n1\n4", None, "Line 1: 0 may be a coin, or the heading", [0, *ROW]),
        ("7\n20\n27", None, "Line 3: 27 is the sum.*--layout row", [7, 20, 27]),
        ("coins\n7\n20\n27", None, "Line 4: 27 is the sum", [7, 20, 27]),
        ("pot,coins\nA,7\nB,20\nAll pots,27", "coins", "Line 4: 27 is the sum", [7, 20, 27]),
    ],
)
def test_a_possible_count_or_total_needs_layout_row(read, text, column, cause, row):
    for chosen in {None, column}:
        with pytest.raises(InvalidRequestError, match=cause):
            read(text, column=chosen)
    assert read(text, "row", column) == [row]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        *[(text, None) for text in ("2 7 9", "[2,\n7,\n9]", "Pots\nof\ncoins\n2 7 9")],
        *[("coins\n2\n7\n20", None), ("2p\n7p\n20p", None), ("a,2\nb,7\nc,20", "2")],
    ],
)
def test_a_first_or_last_coin_that_is_in_no_doubt(read, text, column):
    assert read(text, column=column) == [list(map(int, re.findall(r"\d+", text)))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_several_games(read, encoding):
    assert read("7,20,1,4\r\n\r\n£1,2p,,\r\n".encode(encoding), "lines") == [ROW, [100, 2]]
    assert read("1 2\n£1".encode(encoding), "lines") == [[1, 2], [100]]
    assert read("4 7 20\n1 4 2\n£1 2p\n0".encode(encoding), "counted") == [ROW, [100, 2]]


@pytest.mark.parametrize("layout", [None, "lines"])
@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-be", "utf-16-le", "utf-16-be"])
def test_other_encodings_are_refused(read, encoding, layout):
    with pytest.raises(InvalidRequestError, match="not text in UTF-8"):
        read("7 20\n1 4\n".encode(encoding), layout)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("indent", range(5))
def test_a_long_file_s_start_may_end_within_a_character(read, encoding, indent):
    text = f"#{' ' * (indent + 1)}{'2€ ' * 25_000}\n2€"
    assert read(text.encode(encoding), "lines") == [[200]]


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("gem,price\nruby,7", {}, "Line 1: .*'gem', 'price' with --column"),
        ("gem,price\nruby,7", {"column": "cost"}, "no column 'cost'.*'gem', 'price'"),
        ("1,7\n2,20", {"column": "cost"}, "a number"),
        ("coin,value\nruby,7", {}, "Columns 1 and 2"),
        ("id,value\n1,7\n\n2,x", {}, "Line 4: .*'x'"),
        ("id,value\n1,7\n2,\n3,1", {}, "Line 3: Column 2 must hold one coin"),
        ("id,value\n1,(7)", {}, "Line 2: .*one coin"),
        ("id,value\n1,1,500", {}, "Line 2: .*more cells"),
        ('id,value\n1,"1,500"', {}, "Line 2: .*one coin"),
        ("id,value\n1,7\n2,20\nTotal,27", {}, "Line 4: A total"),
        ("id,value\n1,8\n2,20\nAverage,14", {}, "Line 4: A total or an average"),
        ("id,value\n1,£1\n2,$1", {}, "mixes currencies"),
        ("name,amount\na,\nb,5", {"column": "2"}, "Line 2: Column 2"),
        ("name,amount\na,five\nb,5", {"column": "2"}, "Line 2: .*'five'"),
        ("Coins\nname,amount\na,5", {}, "'name', 'amount' with --column"),
        ("Coins for game 1\n7 20 1 4", {}, "Line 1: .*title"),
        ("Gold coins\n7 20\n1 4", {}, "Line 1: .*title"),
        ("Coins available\n1 7\n2 20\n3 1", {}, "Line 1: .*title"),
        ("Coin number  Amount\n1  5\n2  100", {"column": "coin"}, "Line 2: .*fewer cells"),
        ("name,value\na,7\n# 2 pot,99\nc,20", {}, "Line 3: .*a comment or a record"),
        ("#red 99\nblue 7\ngreen 20", {"column": "2"}, "Line 1: .*a comment or a record"),
        ("name,value,note\na,7,x\n# 2 pot,99,\nc,20,y", {}, "Line 3: .*a comment or a record"),
        ("name,value\na,7\n#ruby,\nc,20", {}, "Line 3: .*a comment or a record"),
        ('coins,note\n7,ok\n20,"big one\n1,small\n4,last', {}, "Line 3: A quote"),
        ('coins,note\n7,"big\n20,6" nail\n1,x', {}, "Line 2: A quote"),
        ('id,value\n1,7\n2,"5"0', {}, "Line 3: A quote"),
        ("[6,40,2,9],4", {}, "Line 1: '4' follows the ]"),
        ("[7, 20, 1, 4]\t24\n[5, 8]\t8", {}, "Line 1: '24' follows the ]"),
        ("[7, 20, 1, 4]\t24\n[5, 8]\t8", {"layout": "lines"}, "Line 1: '24' follows the ]"),
        ("4 [6,40,2,9]", {}, r"Line 1: '4' comes before the \["),
        ("[6,40,2,9", {}, "no bracket to match"),
        ('{"coins": [7, 20], "moves": [], "seed": 1}', {}, "JSON object, such as a saved game"),
        ('{\n "coins": [\n 7,\n 20\n ]\n}', {}, "JSON object"),
        ('{"coins":[7,20]}', {"layout": "lines"}, "Line 1: .*JSON object"),
        ("1,7x\n2,20", {"column": "2"}, "Line 1"),
        ("1,7\n2,20", {"column": "3"}, "Line 1: Column 3"),
        ("7\n20\ncoins\n1", {}, "Line 3"),
        ("[7,\n2o,\n1]", {}, "Line 2"),
        ("7 20\n1 x", {"layout": "lines"}, "Line 2: Coin 2"),
        ("value\n7\n#N/A\n1", {}, "Line 3"),
        ("7\n#VALUE!\n1", {"layout": "lines"}, "Line 2"),
        (b"\xff\xfe\x00\xd8\x00\x00", {}, "not text"),
    ],
)
def test_a_refusal_names_its_line_and_cause(read, text, flags, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        read(text, **flags)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 1 1\n5\n7 20 1 4", "Line 2: The count is 5, but 4"),
        ("-1 7", "Line 1: The count is -1"),
        ("2\n$1\n£2", "mixes currencies"),
        ("2 5 8\n0\n2 1 1", "Line 2: A count of 0"),
        ("3\n4\n7 20 1 4\n0\n\n2\n5 8", "Line 4: A count of 0"),
        ("2\n1\n5\n1\n3", "Line 1: 2 may be the number of games"),
        ("3\n4\n3 9 1 2\n2\n5 8", r"Line 1: 3 is neither .* games \(2\)"),
        ("3\n2\n5 8\n2\n5 8", r"Line 1: 3 is neither .* games \(2\)"),
        ("2\n4\n7 20 1 4\n3\n5 8", "Line 4: The count is 3, but 2"),
        ("2\n7 20 1\n4", "Line 1: The count is 2, but line 2 goes on"),
        ("2\n7 20\n2 5 8", "Line 3: Put every count"),
        pytest.param("300\n" + "1\n1\n" * 299 + "2\n1\n1", "Line 1: 300 may be", id="long"),
        pytest.param("2 5 8\n" * 600 + "3 5 8", "Line 601: The count is 3", id="late"),
    ],
)
def test_a_bad_counted_file_gets_no_answer_at_all(run, text, cause):
    done = run("solve", "--file", "-", "--layout", "counted", stdin=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.search(cause, done.stderr)


@given(
    rows(6),
    st.lists(
        st.sampled_from(["Tavern game", "", "Saved 2026-12-25, by hand", "# notes"]), max_size=3
    ),
    st.permutations(["value", "place", "name"]),
    st.sampled_from([",", ", ", ";", "\t", "|"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_table_gives_its_column(read, row, titles, headings, separator, line_end):
    records = [{"value": coin, "place": at, "name": "a gem"} for at, coin in enumerate(row)]
    lines = [headings, *([str(record[name]) for name in headings] for record in records)]
    assume(row[-1] != sum(row[:-1]))  # which could be a total
    assert read(line_end.join([*titles, *map(separator.join, lines)])) == [row]


@given(
    st.lists(st.lists(st.integers(1, 4), min_size=1, max_size=5), min_size=1, max_size=6),
    st.sampled_from([" ", "\n"]),
)
def test_a_number_of_games_is_never_taken_for_a_count(read, games, gap):
    games = [*games, [2, 1]]
    text = "\n".join([str(len(games)), *(f"{len(g)}{gap}{' '.join(map(str, g))}" for g in games)])
    try:
        result = read(text, "counted")
    except InvalidRequestError as error:
        result = error.detail
    assert result == games or result.startswith(f"Line 1: {len(games)} may be")


def test_a_first_count_that_equals_the_number_of_games(read):
    assert read("3\n2 7 1\n2\n1 5\n1\n4", "counted") == [[2, 7, 1], [1, 5], [4]]


def test_the_number_of_games_above_a_long_column(read):
    text = "301\n" + "2\n5000\n8000\n" * 301
    assert read(text, "counted") == [[5000, 8000]] * 301


@pytest.mark.parametrize("layout", ["lines", "counted"])
def test_many_games_take_no_more_memory_than_a_few(tmp_path, layout):
    def peak(count):
        (tmp_path / "games").write_text(f"2 {10**400} 1\n" * count)
        tracemalloc.start()
        assert sum(1 for _ in games_in(str(tmp_path / "games"), layout, None)) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)  # loads the decoder
    assert peak(500) < peak(200) + 50_000


AWKWARD_TEXT = st.text('",;|\t\n #5.a', max_size=6)


@given(
    st.lists(st.tuples(AWKWARD_TEXT, AWKWARD_TEXT), min_size=1, max_size=len(ROW)),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC, csv.QUOTE_ALL]),
)
def test_a_table_from_csv_writer_is_read_whatever_it_quotes(read, texts, separator, quoting):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=quoting)
    writer.writerow(["name", "value", "note"])
    for coin, (name, note) in zip(ROW, texts, strict=False):
        writer.writerow([f"gem{name}", coin, note])  # a line that starts with # may be a comment
    assert read(file.getvalue()) == [ROW[: len(texts)]]


def test_a_long_line_under_a_heading(read):
    assert read("coins\n" + "17," * 60_000) == [[17] * 60_000]


def test_a_table_of_empty_cells_holds_no_game(read):
    assert read('""', column="1") == []


def test_each_command_takes_a_layout(run):
    def printed(*command, stdin="7 20 1 4\n5 8\n"):
        return run(*command, "--file", "-", "--layout", "lines", stdin=stdin)

    assert [
        json.loads(line)["margin"] for line in printed("solve", "--json").stdout.splitlines()
    ] == [16, 3]
    assert "not both" in printed("solve", "--column", 1).stderr
    assert printed("move").stdout.count("optimal takes") == 2
    assert "several games" in printed("review", "--moves", "L").stderr
    assert "first 7" in printed("review", "--moves", "L", stdin="7 20 1 4").stdout

    dealt = run("deal", "fair", "--count", 3).stdout
    books = map(json.loads, printed("book", "--strategy", "hard", stdin=dealt).stdout.splitlines())
    assert [coinrow.BookResult(**each) for each in books] == [
        coinrow.book(row, "hard") for row in dealt.splitlines()
    ]


def test_layout_row_goes_with_a_column(run):
    flags = "--file", "-", "--column", "coins", "--layout", "row"
    assert "28–20" in run("solve", *flags, stdin="pot,coins\nA,4\nB,20\nC,24").stdout


def test_the_header_that_pandas_writes_is_not_played_as_a_game(read):
    with pytest.raises(InvalidRequestError, match=r"Line 1: .*header"):
        read("0,1,2,3\r\n7,20,1,4\r\n", "lines")
    assert read("0, 1, 2\n0,1,2\n", "lines") == [[0, 1, 2]] * 2


def test_a_comment_of_a_million_commas_takes_no_longer_than_reading_it(read):
    """In quadratic time this would take hours."""
    with pytest.raises(InvalidRequestError, match="Line 3"):
        read(f"gem,value\nruby,7\n#a{',' * 10**6}\npearl,20")
