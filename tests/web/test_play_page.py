import re
import subprocess
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.processes import Nginx, Service
from tests.support.rows import random_row
from tests.web.browsing import SMALL_PHONE, address, hold, press

JACOBY = "#coins=1p,£2,5p,£1,2p,10p,50p,20p&against=optimist"
UNDER_WAY = "#coins=9,14,3,27,8,6,11,30&moves=LR&against=greedy&seat=first&seed=1"


@pytest.fixture
def open_game(page, service):
    def go(link=""):
        page.goto(f"{service.url}/{link}")
        expect(page.locator("#outlook")).not_to_be_empty()

    return go


def your_move(page):
    expect(page.get_by_role("status")).to_contain_text("Your move.")


def type_row(page, row):
    page.get_by_label("Or type a row").fill(row)
    page.keyboard.press("Enter")


def choose(page, opponent):
    page.locator(f"[name=against][value={opponent}]").check()


def still_under_way(page):
    expect(page.locator("#row .coin")).to_have_text(["14", "3", "27", "8", "6", "11"])
    expect(page.locator("#bot-name")).to_have_text("greedy")
    assert page.evaluate("location.hash") == UNDER_WAY


# Playing


@pytest.mark.parametrize("by", ["mouse", "touch", "arrow", "enter"])
def test_a_whole_game(page, open_game, by):
    open_game(JACOBY)
    right_end = page.get_by_role("button", name=re.compile("Take .* from the right"))
    right_end.focus()
    for _ in range(4):
        your_move(page)
        if by in ("mouse", "touch"):
            right_end.click() if by == "mouse" else right_end.tap()
        else:
            page.keyboard.press("ArrowRight" if by == "arrow" else "Enter")
    expect(page.get_by_role("status")).to_contain_text("You win, £3.30 to 58p.")
    page.keyboard.press("Enter")  # one too many must not deal again
    expect(page.locator("#your-pile li")).to_have_text(["20p", "10p", "£1", "£2"])
    expect(page.locator("#review li")).to_have_count(8)


def test_it_opens_on_a_fair_deal_against_medium_that_the_address_keeps(page, service):
    reply = page.goto(service.url)
    assert "default-src 'none'" in reply.headers["content-security-policy"]
    expect(page.locator("#bot-name")).to_have_text("medium")
    coins = list(map(int, address(page)["coins"].split(",")))
    assert abs(oracle.margin(coins)) <= 0.02 * sum(coins)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#bot-pile li")).to_have_count(1)
    before = page.locator("#table").inner_text()
    page.reload()
    expect(page.locator("#table")).to_have_text(before, use_inner_text=True)


def test_hint_undo_and_the_bar(page, open_game):
    open_game("#coins=5,100,1,3")
    expect(page.locator("#outlook")).to_contain_text("you win by 97")
    press(page, "Hint")
    expect(page.locator(".hinted .coin")).to_have_text("3")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#outlook")).to_contain_text("the computer wins by 93")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#review")).to_be_visible()
    press(page, "Undo")
    expect(page.locator("#your-total")).to_have_text("5")
    expect(page.locator("#review")).to_be_hidden()


def test_a_slow_computer_is_seen_to_think_and_is_sent_the_scores(page, open_game):
    open_game(UNDER_WAY)
    release = hold(page, "**/move")
    with page.expect_request("**/move") as sent:
        page.keyboard.press("ArrowLeft")
    assert sent.value.post_data_json["scores"] == {"mover": 30, "opponent": 23}
    expect(page.get_by_text("The computer is thinking")).to_be_visible()
    release()
    your_move(page)


def test_the_curl_command_repeats_the_request(page, open_game, need):
    need("curl")
    open_game("#coins=5,100,1,3&seat=second&against=greedy")
    page.get_by_text("For developers").click()
    reply = subprocess.check_output(page.locator("#request").inner_text(), shell=True, text=True)
    assert reply.startswith('{"end":"left","coin":5,"strategy":"greedy"')


# Choosing a game


def test_the_levels_lead_and_the_others_follow_by_strength(page, service, open_game):
    open_game()
    listed = {each["name"]: each for each in service.http.get("/strategies").json()["strategies"]}
    levels = [listed.pop(name) for name in ("easy", "medium", "hard", "master", "rival")]
    others = sorted(listed.values(), key=lambda each: each["strength"])
    lines = [f"{each['name']} {each['description']}" for each in levels + others]
    shown = page.get_by_role("group", name="How the computer plays").locator("label:visible")
    expect(shown).to_have_text(lines[:5])
    page.get_by_text("More opponents").click()
    expect(shown).to_have_text(lines)


def test_choosing_the_opponent_seat_and_row(page, open_game):
    open_game()
    page.get_by_text("More opponents").click()
    choose(page, "worst")
    page.get_by_label("You move").select_option("second")
    type_row(page, "[£1; 50 p; 2p]")
    expect(page.get_by_role("status")).to_contain_text("The computer took 2p from the right.")
    expect(page.locator("#row .coin")).to_have_text(["£1", "50p"])


def test_the_daily_puzzle_is_that_of_the_player_s_own_date(browser, service):
    with browser.new_context(timezone_id="Pacific/Auckland") as context:
        page = context.new_page()
        page.clock.set_fixed_time(datetime(2030, 3, 1, 20, tzinfo=UTC))
        page.goto(f"{service.url}/{UNDER_WAY}&seat=second")
        press(page, "Daily puzzle")
        expect(page.locator("#bot-name")).to_have_text("master")
        page.reload()
        your_move(page)
        dealt = service.http.get("/deal?kind=puzzle&seed=2030-03-02").json()["coins"]
        expect(page.locator("#row .coin")).to_have_text(list(map(str, dealt)))
        expect(page.locator("#caption")).to_contain_text("2030-03-02")


def test_a_link_to_the_eight_british_coins_needs_no_currency(page, open_game):
    open_game("#coins=1,200,5,100,2,10,50,20&moves=RR&against=optimist&seat=first&seed=1")
    expect(page.locator(".total")).to_have_text(["20p", "50p"])


def test_a_british_deal_shows_its_own_size_and_money(page, open_game):
    open_game()
    page.get_by_label("Coins", exact=True).fill("20")
    page.get_by_role("combobox", name="Deal").select_option("british")
    expect(page.get_by_label("Coins", exact=True)).to_have_value("8")
    press(page, "Deal and play")
    expect(page.locator("#row .seven-sided")).to_have_count(2)
    expect(page.locator("#your-total")).to_have_text("0p")


@pytest.mark.parametrize(
    ("fields", "against", "totals"),
    [
        ("", "optimal", ["0", "0"]),
        ("&against=", "optimal", ["0", "0"]),
        ("&against=MiniMax&seat=second", "optimal", ["0", "3"]),
        ("&against=ahead7&moves=l", "ahead7", ["5", "100"]),
        ("&moves=LR&against=level6&seat=first&seed=1", "level6", ["5", "3"]),
    ],
)
def test_a_released_link_opens_the_same_game(page, open_game, fields, against, totals):
    open_game(f"#coins=5,100,1,3{fields}")
    expect(page.locator("#bot-name")).to_have_text(against)
    expect(page.locator(".total")).to_have_text(totals)


def test_a_link_holds_200_coins(page, open_game):
    open_game(f"#coins={','.join(map(str, random_row(200, 1)))}")
    expect(page.locator("#row .coin")).to_have_count(200)


# Keeping a game


def test_each_game_has_one_history_entry(page, open_game):
    open_game(UNDER_WAY)
    entries = page.evaluate("history.length")
    press(page, "New game")
    expect(page.locator("#row .coin")).to_have_count(8)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#row .coin")).to_have_count(6)
    second = page.locator("#row .coin").all_inner_texts()
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    still_under_way(page)
    page.go_forward()
    expect(page.locator("#row .coin")).to_have_text(second)


def test_settings_wait_for_the_next_game_and_outlast_a_reload(page, open_game):
    open_game(UNDER_WAY)
    choose(page, "hard")
    page.get_by_label("You move").select_option("second")
    page.get_by_role("combobox", name="Deal").press("ArrowRight")
    page.get_by_label("Coins", exact=True).fill("12")
    page.keyboard.press("Tab")
    page.reload()
    still_under_way(page)
    with page.expect_request("**/deal?kind=puzzle&length=12"):
        press(page, "New game")
    expect(page.locator("#bot-name")).to_have_text("hard")
    expect(page.locator("#row .coin")).to_have_count(11)


def test_a_coin_clicked_after_typing_a_setting_is_taken(page, open_game):
    open_game(UNDER_WAY)
    page.get_by_label("Coins", exact=True).fill("12")
    press(page, "Take 14")
    expect(page.locator(".total")).to_have_text(["23", "41"])


def test_a_finished_game_keeps_its_opponent_and_a_replay_is_another_game(page, open_game):
    open_game("#coins=1,9,2&moves=RRL&against=worst&seat=second")
    choose(page, "optimal")
    expect(page.locator("#bot-name")).to_have_text("worst")
    assert address(page)["against"] == "worst"
    press(page, "Replay the same row")
    expect(page.locator("#bot-name")).to_have_text("optimal")
    your_move(page)
    assert address(page)["coins"] == "1,9,2"
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("You win, 9 to 3.")


def test_a_second_enter_in_the_row_field_takes_nothing(page, open_game):
    open_game()
    type_row(page, "7 8 9")
    expect(page.locator("#row .coin")).to_have_count(3)
    page.keyboard.press("Enter")
    assert "moves" not in address(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#your-total")).to_have_text("9")


def test_a_late_deal_does_not_replace_a_newer_game(page, open_game):
    open_game(JACOBY)
    release = hold(page, "**/deal?*")
    press(page, "New game")
    type_row(page, "7 8 9")
    expect(page.locator("#outlook")).to_contain_text("you win by 8.")
    release()
    expect(page.locator("#request")).to_contain_text("/deal")
    expect(page.locator("#row .coin")).to_have_text(["7", "8", "9"])


def test_a_late_move_does_not_overwrite_the_game_that_back_is_opening(page, open_game):
    open_game(UNDER_WAY)
    type_row(page, "7 8 9")
    expect(page.locator("#outlook")).to_contain_text("you win by 8.")
    release_move, release_row = hold(page, "**/move"), hold(page, "**/row?*")
    page.keyboard.press("ArrowLeft")
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("Dealing…")
    release_move()
    expect(page.locator("#request")).to_contain_text("/move")
    expect(page.get_by_role("alert")).to_be_hidden()
    release_row()
    still_under_way(page)


# Reading a game


@pytest.mark.parametrize(
    ("typed", "shown", "lead"),
    [
        ("5 100 1 2", ["5", "100", "1", "2"], "96"),
        ("£1.50, 50p, 25p", ["£1.50", "50p", "25p"], "£1.25"),
        ("$2 -25c", ["$2", "-25¢"], "$2.25"),
        ("60c 70c 60c", ["60¢", "70¢", "60¢"], "50¢"),
        ("€0.90 €0.10 €0.90", ["90c", "10c", "90c"], "10c"),
    ],
)
def test_money_is_shown_as_it_was_given(page, open_game, typed, shown, lead):
    open_game()
    type_row(page, typed)
    expect(page.locator("#row .coin")).to_have_text(shown)
    page.reload()
    expect(page.locator("#row .coin")).to_have_text(shown)
    expect(page.locator("#outlook")).to_contain_text(f"you win by {lead}.")


@pytest.mark.parametrize(
    ("game", "verdict", "lesson"),
    [
        (
            "5p,£1,1p,3p&moves=LLRL",
            "Move 1 cost you the game",
            "a win by 97p for you became a loss by 93p: a swing of £1.90 in the margin.",
        ),
        ("5,100,1,3&moves=LRRL", "Move 3 cost you the game", "You took 1 from the right"),
        ("5,100,1,3&moves=LRLL", "Move 2 cost the computer the game", "the left was better"),
        ("1,1,2,2&moves=RLRL", "Move 2 cost the computer the game", "a draw for you became a win"),
        ("2,1,1&moves=RLL", "Move 1 cost you the win", "a win by 2 for you became a draw"),
        ("1,2,3,50&moves=RRLL", "Move 3 cost you most", "a swing of 2"),
        ("1,9,1&moves=LLL", "You played perfectly", "only if the computer slipped"),
    ],
)
def test_the_review_leads_with_the_move_that_mattered(page, open_game, game, verdict, lesson):
    open_game(f"#coins={game}")
    expect(page.locator("#verdict")).to_have_text(verdict)
    expect(page.locator("#lesson")).to_contain_text(lesson)
    expect(page.locator("#review .key")).to_have_count(int(verdict.startswith("Move")))


@pytest.mark.parametrize(
    "coins",
    [random_row(8, 1), random_row(40, 1), [10**10, 5, -99_999, 3] * 2],
    ids=["8", "40", "long values"],
)
def test_on_a_small_phone_the_ends_are_named_and_large_and_values_legible(page, open_game, coins):
    page.set_viewport_size(SMALL_PHONE)
    open_game(f"#coins={','.join(map(str, coins))}&moves=LLLL")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    for end in ("left", "right"):
        button = page.get_by_role("button", name=f"from the {end}")
        expect(button.get_by_text(end)).to_be_visible()
        assert button.bounding_box()["width"] >= 44
    sizes = "coins => coins.map((coin) => parseFloat(getComputedStyle(coin).fontSize))"
    assert min(page.locator(".coin").evaluate_all(sizes)) >= 10


# Messages


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Or type a row", "abc", "Coin 1 is 'abc'"),
        ("Or type a row", "1 <b>x</b>", "Coin 2 is '<b>x</b>'"),
        ("Or type a row", "1,500 2,500", "thousands"),
        ("Or type a row", "", "A row needs from 1 to 200 coins"),
        pytest.param("Or type a row", "1 " * 201, "from 1 to 200 coins", id="201 coins"),
        ("Coins", "", "Set “Coins” to a whole number from 1 to 100."),
        ("Coins", "1", "Set “Coins” to an even number from 4 to 40."),
    ],
)
def test_a_bad_field_is_a_message_until_it_is_edited(page, open_game, label, typed, message):
    page.expected_errors = ["status of 422"]
    open_game(UNDER_WAY)
    field = page.get_by_label(label, exact=True)
    field.fill(typed)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()
    still_under_way(page)
    field.fill("6")
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    "rest", ["&moves=LLL", "&seat=third", "&strategy=bozo", "&against=gredy", "&daily=x", ",x"]
)
def test_a_damaged_link_offers_a_new_game_and_no_retry(page, service, rest):
    page.expected_errors = ["status of 422"]
    page.goto(f"{service.url}/#coins=1,2{rest}")
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged.")
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()
    press(page, "New game")
    your_move(page)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_game_goes_on_after_the_server_was_down(page):
    page.expected_errors = ["net::ERR_"]
    with Service() as service:
        page.goto(f"{service.url}/{JACOBY}")
        expect(page.locator("#outlook")).to_contain_text("you win")
        service.kill()
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("alert")).to_contain_text("did not answer")
        expect(page.get_by_text("The computer is thinking")).to_be_hidden()
        service.start()
        press(page, "Try again")
        expect(page.locator(".total")).to_have_text(["20p", "50p"])


def test_the_proxy_s_refusals_are_messages_and_the_game_is_kept(page, need):
    need("nginx")
    page.expected_errors = ["status of 429", "status of 503"]
    slow = ("200r/s", "1r/m"), ("burst=400", "burst=100")
    with Service() as service, Nginx(service, edits=slow) as proxy:
        page.goto(f"{proxy.url}/{UNDER_WAY}")
        expect(page.locator("#outlook")).not_to_be_empty()
        service.kill()
        press(page, "New game")
        expect(page.get_by_role("alert")).to_contain_text("The server is unavailable")
        still_under_way(page)
        service.start()

        page.reload()
        still_under_way(page)
        expect(page.locator("#outlook")).not_to_be_empty()
        while page.request.get(f"{proxy.url}/strategies").status != 429:
            pass
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_role("alert")).to_contain_text("too many requests")
        assert address(page)["moves"] == "LRL"
        proxy.kill()  # a new one has forgotten the count
        proxy.start()
        press(page, "Try again")
        expect(page.locator(".total")).to_have_text(["23", "41"])
        page.close()  # before its servers, as it may still be asking who wins
