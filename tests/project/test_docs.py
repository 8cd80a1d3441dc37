import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from coinrow.api import limits
from coinrow.api.settings import ServerSettings
from coinrow.api.work import costs
from coinrow.arena.tournament import DEFAULT_STRATEGIES
from coinrow.game.dealer import Dealer
from coinrow.game.registry import find_strategy
from tests.support.processes import COINROW, ROOT, clean_environment

PAGES = {page: page.read_text("utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
DOCUMENTED_URL = "http://127.0.0.1:8000"


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page, text in sorted(PAGES.items())
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_a_python_example(block, service):
    source = block.replace(DOCUMENTED_URL, service.url)
    example = doctest.DocTestParser().get_doctest(source, {}, "example", None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried > failed == 0


@pytest.mark.parametrize("block", blocks("console"))
def test_a_shell_example(block, service, need):
    need("curl")
    environment = clean_environment(PATH=f"{Path(COINROW).parent}:{os.environ['PATH']}")
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, shown = example.replace(DOCUMENTED_URL, service.url).split("\n", 1)
        printed = subprocess.check_output(command, shell=True, env=environment, encoding="utf-8")
        read = json.loads if command.startswith("curl") else str.split
        assert read(printed) == read(shown)


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            assert target.exists()
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[target].lower(), re.MULTILINE)
                assert anchor in [re.sub(r"[/,']", "", each).replace(" ", "-") for each in headings]


@pytest.mark.slow
@pytest.mark.parametrize("script", ["ladder", "strength"])
def test_a_table_of_strategies_is_what_its_command_prints(script):
    table = subprocess.check_output([sys.executable, "-m", f"benchmarks.{script}"], cwd=ROOT)
    assert "`master`" in table.decode()
    assert table.decode() in PAGES[ROOT / "docs/strategies.md"]


def test_operations_lists_every_setting_and_metric(service):
    page = PAGES[ROOT / "docs/operations.md"]
    listed = set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE))
    metrics = re.findall(r"# TYPE (coinrow_\w+)(?<!_created) ", service.http.get("/metrics").text)
    assert listed == {
        *metrics,
        *(f"COINROW_{name.upper()}" for name in ServerSettings.model_fields),
    }


@pytest.mark.slow
def test_the_budget_fits_what_operations_says(service):
    entrants = list(map(find_strategy, DEFAULT_STRATEGIES))
    assert (
        costs.tournament_seconds(entrants, Dealer("random", 8, 200, None), 400_000)
        <= limits.BUDGET_SECONDS
    )
    costliest = {"coins": [1] * 8, "strategy": "exploit", "opponent_strategy": "level5"}
    assert service.post("/batch", requests=[costliest] * 1000).is_success
