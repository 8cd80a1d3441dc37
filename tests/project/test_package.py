import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.processes import ROOT, Nginx, Service


def test_importing_the_library_loads_no_framework():
    code = "import sys, coinrow; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "coinrow" in loaded
    assert not loaded & {"fastapi", "starlette", "pydantic", "redis", "httpx2", "typer"}


def test_a_worker_does_not_load_the_application():
    code = "import sys, coinrow.api.work.worker_main, coinrow.api.routes.game; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "coinrow.api" in loaded
    assert not loaded & {"coinrow.api.app", "fastapi", "redis"}


@pytest.mark.parametrize(
    ("file", "pattern"),
    [
        ("package.json", r'"version": "(.*)"'),
        ("package-lock.json", r'"name": "coinrow",\s+"version": "(.*)"'),
        ("openapi/openapi.json", r'"version": "(.*)"'),
        ("CHANGELOG.md", r"\A# Changelog\s+## (.*)"),
        ("deploy/kubernetes/*.yaml", r"(?:coinrow:|newTag: )(\d[\d.]*)"),
        ("docs/*.md", r"coinrow:(\d[\d.]*)"),
    ],
)
def test_every_stated_version_is_the_package_s(file, pattern):
    package = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    texts = (path.read_text("utf-8") for path in ROOT.glob(file))
    assert {found for text in texts for found in re.findall(pattern, text)} == {package["version"]}


def test_the_repository_holds_no_link(need):
    """A clone on Windows, or a zip, would have a text file in its place."""
    files = subprocess.check_output([need("git"), "ls-files", "-z"], cwd=ROOT, text=True).split(
        "\0"
    )
    assert "examples/coinrow.js" in files
    assert [file for file in files if (ROOT / file).is_symlink()] == []


def test_the_constraints_are_bare_pins():
    for line in (ROOT / "constraints.txt").read_text().splitlines():
        assert re.fullmatch(r"[\w.-]+==[\w.]+( ; [\w .'<>=!]+)?", line)


def test_make_refuses_an_old_python_in_one_line_and_leaves_nothing(need, tmp_path):
    old = tmp_path / "sitecustomize.py"
    old.write_text("import sys; sys.version_info = (3, 10, 9)")
    for file in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / file, tmp_path)
    command = [need("make"), "run", f"PYTHON={sys.executable}"]
    environment = {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    [line] = (done.stdout + done.stderr).splitlines()
    assert "needs Python 3.11 or later" in line
    assert not (tmp_path / ".venv").exists()


def install_alone(folder):
    """A new environment with only a built wheel in it. Returns its Python and its packages."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    venv.create(folder / "env", symlinks=True)
    python = folder / "env/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, *folder.glob("*.whl")], check=True, capture_output=True)
    [packages] = folder.glob("env/lib/*/site-packages")
    return python, packages


@pytest.fixture
def installed(tmp_path):
    """The `coinrow` command from a built wheel, with this environment's dependencies."""
    python, packages = install_alone(tmp_path)
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    found = subprocess.check_output([python, "-c", "import coinrow; print(*coinrow.__path__)"])
    assert Path(found.decode().strip()) == packages / "coinrow"
    assert (packages / "coinrow/py.typed").exists()
    return python.with_name("coinrow")


@pytest.mark.slow
def test_the_library_needs_numpy_alone(tmp_path):
    python, packages = install_alone(tmp_path)
    for part in Path(sysconfig.get_path("purelib")).glob("numpy*"):
        (packages / part.name).symlink_to(part)
    assert subprocess.run([python, "-c", "import pydantic"], capture_output=True).returncode
    for example in ("campaign", "own_bot"):
        light, full = (
            subprocess.check_output([each, ROOT / f"examples/{example}.py"])
            for each in (python, sys.executable)
        )
        assert light == full


def test_a_wheel_serves_its_pages_under_a_path_prefix(installed, page, need):
    need("nginx")
    strip_prefix = [("location / {", "rewrite ^/games(/.*) $1; location / {")]
    with (
        Service("--root-path", "/games/", program=installed) as service,
        Nginx(service, edits=strip_prefix) as proxy,
    ):
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"{proxy.url}/games/#coins=1,2")
        page.get_by_role("button", name="from the right").click()
        expect(page.locator("#review li")).to_have_count(2)

        page.get_by_role("link", name="Tournament").click()
        page.goto(f"{page.url}/")  # a trailing slash leads back to the page
        page.get_by_label("worst").check()
        page.get_by_role("button", name="Run").click()
        expect(page.locator("#leaderboard li")).to_have_count(8)

        page.get_by_role("link", name="API").click()
        page.locator("#operations-game-solve .opblock-summary-control").click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"margin": 224')
    assert all(url.startswith((f"{proxy.url}/games/", "data:")) for url in requested)
