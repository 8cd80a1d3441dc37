import re

from tests.support.processes import ROOT, StaticSite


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
