import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.processes import ROOT, Service, StaticSite
from tests.support.rows import random_row

JACOBY = "#coins=1,200,5,100,2,10,50,20&against=optimist"


def your_move(page):
    expect(page.get_by_role("status")).to_contain_text("Your move.")


@pytest.mark.parametrize("by", ["mouse", "touch", "arrow", "enter"])
def test_a_whole_game(page, service, by):
    page.goto(f"{service.url}/{JACOBY}")
    right_end = page.get_by_role("button", name=re.compile("Take .* from the right"))
    right_end.focus()
    for _ in range(4):
        your_move(page)
        if by in ("mouse", "touch"):
            right_end.click() if by == "mouse" else right_end.tap()
        else:
            page.keyboard.press("ArrowRight" if by == "arrow" else "Enter")
    expect(page.get_by_role("status")).to_contain_text("You win, 330 to 58.")
    page.keyboard.press("Enter")  # one too many must not deal again
    expect(page.locator("#your-pile li")).to_have_text(["20p", "10p", "£1", "£2"])
    expect(page.locator("#review li")).to_have_count(8)


def test_it_opens_on_a_fair_deal_that_the_address_keeps(page, service):
    reply = page.goto(service.url)
    assert "default-src 'none'" in reply.headers["content-security-policy"]
    your_move(page)
    coins = [int(coin) for coin in re.search(r"coins=([\d,]+)", page.url)[1].split(",")]
    assert abs(oracle.margin(coins)) <= 0.02 * sum(coins)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#bot-pile li")).to_have_count(1)
    before = page.locator(".table").inner_text()
    page.reload()
    expect(page.locator(".table")).to_have_text(before, use_inner_text=True)


def test_hint_undo_the_bar_and_the_review(page, service):
    page.goto(f"{service.url}/#coins=5,100,1,3")
    expect(page.locator("#outlook")).to_contain_text("you win by 97")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hinted")).to_have_text("3")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#outlook")).to_contain_text("optimal wins by 93")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".costly")).to_have_text(
        ["You took 5, leftgave away 190: right was better"]
    )
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#your-total")).to_have_text("5")
    expect(page.locator("#review")).to_be_hidden()


def test_choosing_the_opponent_seat_and_row(page, service):
    page.goto(service.url)
    your_move(page)
    page.get_by_label("Deal").select_option("british")
    expect(page.locator("#row")).to_contain_text("£2")
    page.get_by_role("combobox", name="Opponent").select_option("worst")
    page.get_by_label("You move").select_option("second")
    page.get_by_label("Or type a row").fill("£1; 50p; 2p")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("worst took 2p from the right.")
    expect(page.locator("#row .coin")).to_have_text(["£1", "50p"])


def test_arrow_keys_take_coins_after_a_menu_was_clicked(page, service):
    page.goto(f"{service.url}/{JACOBY}")
    your_move(page)
    menu = page.get_by_role("combobox", name="Opponent")
    menu.focus()
    menu.dispatch_event("pointerdown")
    menu.select_option("worst")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#your-total")).to_have_text("20")
    expect(menu).to_have_value("worst")


def test_the_curl_command_repeats_the_request(page, service, need):
    need("curl")
    page.goto(f"{service.url}/#coins=5,100,1,3&seat=second&against=greedy")
    your_move(page)
    reply = subprocess.check_output(page.locator("#request").inner_text(), shell=True, text=True)
    assert reply.startswith('{"end":"left","coin":5,"strategy":"greedy"')


def test_a_bad_row_is_a_message_in_plain_text_and_the_game_is_kept(page, service):
    page.expected_errors = ["status of 422"]
    page.goto(f"{service.url}/{JACOBY}&moves=RR")
    your_move(page)
    page.get_by_label("Or type a row").fill("1 <b>x</b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Coin 2 is '<b>x</b>'")
    expect(page.locator("#your-total")).to_have_text("20")
    assert page.locator("b").count() == 0


@pytest.mark.parametrize(
    "link", ["coins=1,2&moves=LLL", "coins=1,2&seat=third", "coins=1&strategy=bozo"]
)
def test_a_damaged_link_is_a_message(page, service, link):
    page.goto(f"{service.url}/#{link}")
    expect(page.get_by_role("alert")).to_contain_text("link")
    page.get_by_role("button", name="New game").click()
    your_move(page)


def test_an_unknown_opponent_in_a_link_is_not_kept(page, service):
    page.expected_errors = ["status of 422"]
    page.goto(f"{service.url}/#coins=1,2&against=gredy")
    expect(page.get_by_role("alert")).to_contain_text("'greedy'")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#bot-name")).to_have_text("level6")


def test_a_late_deal_does_not_replace_a_newer_game(page, service):
    held = []
    page.goto(f"{service.url}/{JACOBY}")
    your_move(page)
    page.route("**/deal?*", lambda route: held.append(route))
    page.get_by_role("button", name="New game").click()
    page.get_by_label("Or type a row").fill("7 8 9")
    page.keyboard.press("Enter")
    expect(page.locator("#row .coin")).to_have_count(3)
    held[0].continue_()
    expect(page.locator("#request")).to_contain_text("/deal")
    expect(page.locator("#row .coin")).to_have_text(["7", "8", "9"])


def test_the_game_goes_on_after_the_server_was_down(page):
    page.expected_errors = ["net::ERR_"]
    with Service() as service:
        page.goto(f"{service.url}/{JACOBY}")
        expect(page.locator("#outlook")).to_contain_text("you win")
        service.kill()
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("alert")).to_contain_text("did not answer")
        expect(page.locator("#outlook")).to_be_empty()
        service.start()
        page.get_by_role("button", name="Try again").click()
        expect(page.locator(".total")).to_have_text(["20", "50"])


@pytest.mark.parametrize("length", [8, 40])
def test_it_fits_a_small_phone(page, service, length):
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto(f"{service.url}/#coins={','.join(map(str, random_row(length, 1)))}")
    your_move(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_tournament(page, service):
    page.goto(service.url)
    page.get_by_role("link", name="Tournament").click()
    page.get_by_label("worst").check()
    page.get_by_label("Seed").fill("0")
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("status")).to_have_text("56,000 games, seed 0.")
    expect(page.locator("#leaderboard li").last).to_contain_text("worst")
    expect(page.locator("#grid td[title]")).to_have_count(8 * 7)
    expect(page.locator("#grid tr").last.locator("td.behind")).to_have_count(7)


def test_a_page_from_another_origin_plays_a_game(page, service):
    site = StaticSite()
    (site.folder / "game.js").write_bytes((ROOT / "examples/game_loop.mjs").read_bytes())
    (site.folder / "index.html").write_text(
        f'<link rel="icon" href="data:,"><script>COINROW_URL = "{service.url}"</script>'
        '<script type="module" src="game.js"></script>'
    )
    with site, page.expect_console_message(lambda line: ", bot " in line.text) as last:
        page.goto(site.url)
    assert re.fullmatch(r"player \d+, bot \d+", last.value.text)
