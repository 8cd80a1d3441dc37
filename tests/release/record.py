"""Record what a release answers. With it installed: python -m tests.release.record COMMIT

Each line of COMMIT.jsonl is a question, in a form that `answer` takes, and its reply less what may
change: error wording, score intervals, and a sample's error. What earlier records hold is left out.
"""

import inspect
import json
import re
import sys
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

import typer
from typer.testing import CliRunner

import coinrow
from coinrow.cli.main import app
from tests.release import bots
from tests.release.questions import questions
from tests.support.processes import Service

FOLDER = Path(__file__).parent
FREE_TO_CHANGE = {"detail", "description", "score_low", "score_high"}


def answer(service, kind, *question):
    if kind == "http":
        method, path, body = question
        reply = service.http.request(method, path, content=body)
        caching = reply.headers.get("Cache-Control")
        return {"status": reply.status_code, "caching": caching, "body": reply.json()}
    if kind == "command":
        return _command(*question)
    if kind == "call":
        return _call(*question)
    if kind == "flags":
        command = typer.main.get_command(app).commands[question[0]]
        options = (each for each in command.params if each.opts[0].startswith("-"))
        return {flag: True for each in options for flag in (*each.opts, *each.secondary_opts)}
    return _interface(*question)


def _command(arguments, typed):
    done = CliRunner().invoke(app, arguments, input=typed)
    if isinstance(done.exception, coinrow.CoinrowError):
        return done.exception.code
    if "--json" in arguments or arguments[0] == "book":
        results = list(map(json.loads, done.stdout.splitlines()))
        return results if results[1:] else results[0]
    # Rules and padding follow the widths of the intervals.
    return " ".join(re.sub(r"[\d.]+–[\d.]+%|─+", "", done.stdout).split())


def _call(function, fields):
    """A function of the library. An entrant that tests.release.bots has is that function."""
    if "strategies" in fields:
        fields = fields | {"strategies": [getattr(bots, s, s) for s in fields["strategies"]]}
    return asdict(getattr(coinrow, function)(**fields))


def _interface(module, name):
    """Where a public name lives, what it derives from, and how it and its methods are called."""
    public = getattr(import_module(module), name)
    if not inspect.isclass(public):
        return _arguments(public) if inspect.isfunction(public) else {}
    methods = inspect.getmembers(public, inspect.isfunction)
    return {
        "home": public.__module__,
        "bases": {base.__name__: True for base in public.__mro__ if base.__name__[0] != "_"},
        **{name: _arguments(each) for name, each in methods if name[0] != "_" or "init" in name},
    }


def _arguments(function):
    listed = inspect.signature(function).parameters.values()
    listed = [each for each in listed if each.kind != each.VAR_KEYWORD]  # which is never required
    return {
        "required": [each.name for each in listed if each.default is each.empty],
        "places": {
            each.name: at for at, each in enumerate(listed) if each.kind < each.KEYWORD_ONLY
        },
        "defaults": {each.name: repr(each.default) for each in listed},
    }


def _lasting(reply):
    if isinstance(reply, list):
        return list(map(_lasting, reply))
    if not isinstance(reply, dict):
        return reply
    outcome = reply.get("outcome")
    if isinstance(outcome, dict) and not outcome["exact"] and len(reply["next"]["coins"]) > 13:
        chances = {name: {"near": p, "within": 0.03} for name, p in outcome["chances"].items()}
        lasting = {"exact": False, "chances": chances}
        if not {reply["strategy"], reply["opponent_strategy"]} & {"master", "rival"}:
            lasting["margin"] = {"near": outcome["margin"], "within": 2}  # a mean, rounded
        reply = {**reply, "outcome": lasting}
    if isinstance(reply.get("strategies"), list):
        return {"strategies": _lasting(by_name(reply["strategies"]))}
    return {name: _lasting(value) for name, value in reply.items() if name not in FREE_TO_CHANGE}


def by_name(strategies):
    return {each["name"]: each for each in strategies}


if __name__ == "__main__":
    record = FOLDER / f"{sys.argv[1]}.jsonl"
    others = (each for each in FOLDER.glob("*.jsonl") if each != record)
    held = {line for each in others for line in each.read_text("utf-8").splitlines()}
    with Service() as running, record.open("w", encoding="utf-8") as file:
        for question in questions():
            pair = [question, _lasting(answer(running, *question))]
            if (line := json.dumps(pair, separators=(",", ":"), ensure_ascii=False)) not in held:
                print(line, file=file)
