"""Record what a release answers. With it installed: python -m tests.release.record

Each line of answers.jsonl is a question, in a form that `answer` takes, and its reply less what may
change: wording, score intervals, and a sample's error. Only documented names are used.
"""

import inspect
import json
import re
from dataclasses import asdict, is_dataclass
from importlib import import_module
from pathlib import Path

import coinrow
from tests.release import bots
from tests.release.questions import questions
from tests.support.command import run_command
from tests.support.processes import Service

RECORD = Path(__file__).with_name("answers.jsonl")
FREE_TO_CHANGE = {"detail", "description", "text", "advice", "score_low", "score_high"}
LONGEST_EXACT_FORECAST = 14


def answer(service, kind, *question):
    if kind == "http":
        method, path, body = question
        reply = service.http.request(method, path, content=body)
        caching = reply.headers.get("Cache-Control")
        return {"status": reply.status_code, "caching": caching, "body": reply.json()}
    return {"command": _command, "call": _call, "flags": _flags, "name": _name}[kind](*question)


def _command(arguments, typed):
    done = run_command(*arguments, stdin=typed)
    if done.returncode:
        return {"exit": done.returncode}
    if arguments[0] == "play":
        return re.findall(r"(?m) ((?:[LR] ?)+)$", done.stdout)[-1]  # the whole game's moves
    return [json.loads(f"[{line}]") for line in done.stdout.splitlines()]


def _flags(command):
    shown = run_command(command, "--help", COLUMNS=200).stdout
    return dict.fromkeys(re.findall(r"--[a-z-]+", shown), True)


def _call(function, fields):
    """A function of the library. An entrant that tests.release.bots has is that function."""
    if "strategies" in fields:
        fields = fields | {"strategies": [getattr(bots, s, s) for s in fields["strategies"]]}
    result = getattr(coinrow, function)(**fields)
    if function == "solve_many":
        return {name: column.tolist() for name, column in result.items()}
    return json.loads(json.dumps(asdict(result)))  # a game's tuples become lists


def _name(package, name):
    """How an exported function or class is called, and what an error derives from."""
    public = getattr(import_module(package), name)
    if not inspect.isclass(public):
        return _arguments(public) if inspect.isfunction(public) else {}
    methods = inspect.getmembers(public, inspect.isfunction)
    if is_dataclass(public) and name not in ("Position", "Scores"):
        methods = [each for each in methods if each[0] != "__init__"]  # users only receive these
    return {
        "bases": {base.__name__: True for base in public.__mro__ if issubclass(base, Exception)},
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
    is_of_chance = isinstance(outcome, dict) and not outcome["exact"]
    if is_of_chance and len(reply["next"]["coins"]) >= LONGEST_EXACT_FORECAST:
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
    with Service() as running, RECORD.open("w", encoding="utf-8") as file:
        for question in questions():
            pair = [question, _lasting(answer(running, *question))]
            print(json.dumps(pair, separators=(",", ":"), ensure_ascii=False), file=file)
