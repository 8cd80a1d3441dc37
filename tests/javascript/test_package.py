"""Each way to get the module."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from coinrow import Game
from tests.javascript.module import MODULE, STRATEGIES
from tests.support.processes import ROOT, StaticSite

PACKAGE = json.loads((ROOT / "package.json").read_text())
TYPES = MODULE.with_suffix(".d.ts")
COINS = [144, 176, 142, 192, 105, 24, 120, 103]
SCRIPT = f"""
import {{ Game, solve }} from "coinrow";

for (const against of {STRATEGIES}) {{
  let game = new Game({{ coins: {COINS}, against, seed: 1 }});
  while (!game.over) game = game.take(solve(game.row).best[0]);
  console.log(against, game.winner, game.scores.you, game.scores.opponent);
}}
"""


def run(folder, *command):
    return subprocess.check_output(command, cwd=folder, encoding="utf-8", timeout=120)


def expected_lines():
    for against in STRATEGIES:
        game = Game(COINS, against=against, seed=1)
        while not game.over:
            game = game.take(game.hint().end)
        yield f"{against} {game.winner} {game.scores.you} {game.scores.opponent}"


@pytest.fixture
def npm(need, tmp_path):
    """Offline and with an empty cache, so an install that needs any other package fails."""
    flags = "--offline", "--no-audit", "--no-update-notifier", "--cache", tmp_path / "cache"
    return lambda folder, *arguments: run(folder, need("npm"), *arguments, *flags)


@pytest.fixture
def tarball(npm, tmp_path):
    return tmp_path / npm(ROOT, "pack", "--silent", "--pack-destination", tmp_path).strip()


@pytest.fixture
def git_url(need, tmp_path):
    """A repository of the files as they are now, committed or not."""
    copy = tmp_path / "repository"
    shutil.copytree(MODULE.parent, copy / MODULE.parent.relative_to(ROOT))
    for name in ("package.json", "package-lock.json", "README.md", ".gitignore", ".npmrc"):
        shutil.copy(ROOT / name, copy)
    git = partial(run, copy, need("git"), "-c", "user.name=test", "-c", "user.email=test@invalid")
    git("init", "--quiet")
    git("add", ".")
    git("commit", "--quiet", "--message", "Add the package")
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", ["tarball", "git_url"])
def test_an_install_plays_a_game_against_each_opponent(source, request, npm, need, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    npm(project, "install", "--prefix", project, request.getfixturevalue(source))
    (project / "play.mjs").write_text(SCRIPT)
    assert run(project, need("node"), "play.mjs").splitlines() == list(expected_lines())

    installed = project / "node_modules/coinrow"
    files = {path.relative_to(installed) for path in installed.rglob("*") if path.is_file()}
    wanted = MODULE, TYPES, ROOT / "package.json", ROOT / "README.md"
    assert files == {path.relative_to(ROOT) for path in wanted}


def test_another_origin_imports_it_from_a_running_service(page, service):
    script = SCRIPT.replace('"coinrow"', f'"{service.url}/assets/coinrow.js"')
    lines = []
    page.on("console", lambda line: lines.append(line.text))
    with StaticSite() as site:
        (site.folder / "index.html").write_text(
            f'<link rel="icon" href="data:,"><script type="module">{script}</script>'
        )
        with page.expect_console_message(lambda line: line.text.startswith(STRATEGIES[-1])):
            page.goto(site.url)
    assert lines == list(expected_lines())


@pytest.mark.slow
def test_the_wheel_carries_it(tmp_path):
    run(ROOT, sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        for file in (MODULE, TYPES):
            assert wheel.read(f"coinrow/api/web/assets/{file.name}") == file.read_bytes()


@pytest.fixture
def tool(need):
    """The path of one of the development tools in package.json."""
    run(ROOT, need("make"), "--silent", "node_modules/.package-lock.json")
    return lambda name: ROOT / "node_modules/.bin" / name


def test_the_built_files_are_current(tool, tmp_path):
    run(ROOT, tool("rollup"), "--config", "--silent", "--environment", f"BUILD_INTO:{tmp_path}")
    for file in (MODULE, TYPES, ROOT / "examples/coinrow.js"):
        built = tmp_path / file.relative_to(ROOT)
        assert file.read_text("utf-8") == built.read_text("utf-8"), "run: make js"


def test_it_is_small():
    assert len(gzip.compress(MODULE.read_bytes())) < 14_000


def test_it_needs_nothing_but_the_language(need):
    """A new context has no TextEncoder, as under Jest's jsdom, nor any other global of a host."""
    source = re.sub(r"(?m)^export .*", "", MODULE.read_text("utf-8"))
    source += "JSON.stringify(new Game({ against: 'easy', seed: 'x' }).take('left').take('left'))"
    script = "console.log(vm.runInNewContext(fs.readFileSync(0, 'utf8')))"
    printed = subprocess.check_output([need("node"), "--eval", script], input=source.encode())
    assert Game(**json.loads(printed)) == Game(against="easy", seed="x").take("L").take("L")


def test_commonjs_can_load_it(need):
    script = "import('coinrow').then(({ solve }) => console.log(solve([1, 3]).margin))"
    assert run(ROOT, need("node"), "--input-type=commonjs", "--eval", script) == "2\n"


def test_a_game_passes_between_its_types_and_a_generated_client_s(tool, tmp_path):
    schema = ROOT / "openapi/openapi.json"
    run(
        tmp_path,
        tool("openapi-typescript"),
        schema,
        "--default-non-nullable=false",
        "-o",
        "api.d.ts",
    )
    shutil.copy(TYPES, tmp_path)
    (tmp_path / "use.ts").write_text("""
        import type { components } from "./api.js";
        import { Game } from "./coinrow.js";
        declare const reply: components["schemas"]["GameResult"];
        const local = new Game(reply.game);
        export const requests: components["schemas"]["GameRequest"][] = [
            { game: reply.game, take: reply.hint?.end },
            { game: local.toJSON(), take: local.hint().end },
        ];
    """)
    run(tmp_path, tool("tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts")


def test_it_has_no_dependency_and_no_script_and_cannot_be_published():
    assert not PACKAGE.keys() & {"dependencies", "peerDependencies", "scripts"}
    assert PACKAGE["private"] is True


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    assert "node_modules/typescript" in packages
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_the_manual_s_examples_print_what_their_comments_say(need):
    manual = (ROOT / "docs/javascript.md").read_text("utf-8")
    script = "".join(re.findall(r"```js\n(.*?)```", manual, re.DOTALL))
    promised = re.findall(r"console\.log\(.*\); // (.*)", script)
    printed = run(ROOT, need("node"), "--input-type=module", "--eval", script)
    assert len(promised) >= 3
    assert printed.splitlines() == promised
