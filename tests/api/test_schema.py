import json
import re
from itertools import product

import pytest
import schemathesis
from hypothesis import strategies as st
from playwright.sync_api import expect
from pydantic import TypeAdapter, ValidationError
from schemathesis.specs.openapi.checks import negative_data_rejection, positive_data_acceptance

from coinrow.api import create_app
from coinrow.api.error_codes import ERROR_CODES
from coinrow.api.requests.fields import AnyRow
from coinrow.game.registry import BY_NAME
from tests.support.rows import rows
from tests.support.schema import OPERATIONS, SCHEMA, example_request, examples_in

# Refusals that no schema can express: the code, and words of the detail that narrow it.
BEYOND_THE_SCHEMA = [
    ("too_much_work", ""),
    ("no_such_deal", ""),
    ("game_over", "no end to take"),
    ("invalid_request", "take or undo"),
    ("invalid_request", "more moves"),
    ("invalid_request", "lost its row"),
    ("invalid_request", "Give it inside 'game'"),
    ("invalid_request", "second seat"),
    ("invalid_request", "master row needs an odd length"),
    ("invalid_request", "is for dealing a new row"),
    ("invalid_request", "reads the scores, and none were given"),
    ("invalid_request", "money: "),  # a name that is unprintable, too long or repeated
    ("invalid_request", "takes no size"),
    ("invalid_request", "mixes currencies"),
    ("invalid_request", "has no book"),
    ("invalid_request", "Give denominations or"),
    ("invalid_request", "denominations, not 0"),  # a typed row may be empty elsewhere
]

EMPTY_IS_THE_DEFAULT = [
    *("strategy", "opponent_strategy", "strategies", "against"),
    *("seat", "level", "moves", "take"),
]

schemathesis.openapi.format(
    "coin-row",
    st.builds(
        lambda row, gap: gap.join(map(str, row)), rows(12), st.sampled_from([",", " ", "; "])
    ),
)


def fuzzed(examples, *phases):
    generation = {"mode": "all", "max-examples": examples, "database": "none"}
    left_out = {phase: {"enabled": phase in phases} for phase in ("coverage", "fuzzing")}
    config = {"seed": 1, "generation": generation, "phases": left_out}
    return schemathesis.openapi.from_dict(SCHEMA, config=schemathesis.Config.from_dict(config))


@fuzzed(5, "fuzzing").parametrize()
def test_every_route_keeps_to_the_schema(case, service):
    check(case, service)


@pytest.mark.slow
@fuzzed(60, "coverage", "fuzzing").parametrize()
def test_every_route_keeps_to_the_schema_at_length(case, service):
    check(case, service)


def check(case, service):
    reply = case.call(base_url=service.url)
    problem = reply.json() if reply.status_code == 422 else {}
    excused = any(
        problem.get("code") == code and words in problem["detail"]
        for code, words in BEYOND_THE_SCHEMA
    )
    excluded = [positive_data_acceptance] if excused else []
    if has_a_lenient_form([case.body, case.query]):
        excluded.append(negative_data_rejection)
    case.validate_response(reply, excluded_checks=excluded)


def has_a_lenient_form(sent, name=None):
    """The service takes these, though the schema leaves them out for the sake of typed clients."""
    if isinstance(sent, dict):
        return any(has_a_lenient_form(value, name) for name, value in sent.items())
    if isinstance(sent, list):
        return any(has_a_lenient_form(each, name) for each in sent)
    if name in ("take", "moves") and sent in ("L", "R"):
        return True
    return sent == "" and name in EMPTY_IS_THE_DEFAULT


def test_the_committed_schema_is_current():
    assert create_app().openapi() == SCHEMA, "run: make openapi"


def test_the_schema_allows_exactly_the_labels_that_are_read():
    coin = SCHEMA["components"]["schemas"]["MoveRequest"]["properties"]["coins"]["items"]
    amounts = ["0", "05", "7", *(10**n + step for n in (8, 10) for step in (-1, 0, 1))]
    parts = (
        ["", "-"],
        ["", "£", "£ ", "$"],
        amounts,
        ["", ".0", ".00", ".5", ".01", ".000"],
        ["", " p", "c", " €"],
    )
    for label in ("".join(map(str, pieces)) for pieces in product(*parts)):
        try:
            read = bool(TypeAdapter(AnyRow).validate_python([label]))
        except ValidationError:
            read = False
        if (
            not re.search("[£$€]", label) or "100000000" not in label
        ):  # the pattern stops just short
            assert read == bool(re.match(coin["anyOf"][1]["pattern"], label)), label


@pytest.mark.parametrize(
    ("path", "method", "operation"), OPERATIONS, ids=lambda each: str(each)[:12]
)
def test_an_operation_s_example_gets_its_example_reply(service, path, method, operation):
    request = example_request(path, method, operation)
    bodies = examples_in(operation["requestBody"]) if method == "post" else [None]
    replies = [service.http.request(**request | {"json": body}) for body in bodies]
    assert {reply.status_code for reply in replies} == {200}
    if request["json"] or request["params"]:
        assert [reply.json() for reply in replies] == examples_in(operation["responses"]["200"])


def test_a_client_that_sends_every_stated_default_can_send_a_game_back(service):
    fields = SCHEMA["components"]["schemas"]["GameRequest"]["properties"]
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    game = service.post("/game", **defaults).json()["game"]
    assert service.post("/game", **defaults | {"game": game, "take": "left"}).is_success


def test_the_example_of_a_second_turn_sends_back_the_first_turn_s_game():
    operation = SCHEMA["paths"]["/game"]["post"]
    first_reply, *_ = examples_in(operation["responses"]["200"])
    _, second_request, _ = examples_in(operation["requestBody"])
    assert second_request == {"game": first_reply["game"], "take": "left"}


def test_the_example_in_named_coins_shows_a_hint_and_a_lesson():
    *_, reply = examples_in(SCHEMA["paths"]["/game"]["post"]["responses"]["200"])
    assert "silver" in reply["hint"]["text"]
    assert "uncover the gem" in reply["lessons"][0]["text"]


def test_no_union_is_one_that_go_or_java_cannot_compile():
    def unions(part):
        if isinstance(part, dict) and "anyOf" in part:
            yield part
        if isinstance(part, dict | list):
            for inner in part.values() if isinstance(part, dict) else part:
                yield from unions(inner)

    def type_of(branch):
        name = branch.get("$ref", "").split("/")[-1]
        return SCHEMA["components"]["schemas"].get(name, branch)["type"]

    for union in unions(SCHEMA):
        types = [each for each in map(type_of, union["anyOf"]) if each != "null"]
        if len(types) > 1:
            assert types.count("string") <= 1, union
            assert "array" not in types, union
            assert not isinstance(union.get("default"), str), union


@pytest.mark.parametrize(
    "values", [["left", "right"], ["first", "second"], ["you", "opponent"], list(ERROR_CODES)]
)
def test_an_end_a_seat_a_player_and_a_code_each_have_one_type(values):
    assert json.dumps(SCHEMA).count(f'"enum": {json.dumps(values)}') == 1
    assert values in [each.get("enum") for each in SCHEMA["components"]["schemas"].values()]


@pytest.mark.parametrize("path", [path for path, method, _ in OPERATIONS if method == "post"])
def test_null_is_the_default_of_every_optional_field(service, path):
    content = SCHEMA["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    model = SCHEMA["components"]["schemas"][content["schema"]["$ref"].split("/")[-1]]
    example, *_ = examples_in(SCHEMA["paths"][path]["post"]["requestBody"])
    least = {k: v for k, v in example.items() if k in (*model.get("required", ()), "seed")}
    nulls = dict.fromkeys(model["properties"]) | least
    assert (
        service.post(path, **nulls).raise_for_status().json() == service.post(path, **least).json()
    )


@pytest.mark.parametrize(
    ("path", "method", "operation"), OPERATIONS, ids=lambda each: str(each)[:12]
)
def test_each_refusal_s_example_is_one_that_its_route_sends(service, path, method, operation):
    long = [1] * 2001
    changes = {
        "invalid_request": {"zebra": 1},
        "unknown_strategy": {"strategy": "gredy"},
        "game_over": {"coins": []},
        "too_much_work": {"coins": long, "strategy": "exploit"},
        "no_such_deal": {"kind": "puzzle", "length": 2},
    } | {
        "/game": {
            "too_much_work": {"coins": long},
            "unknown_strategy": {"against": "gredy"},
            "game_over": {"coins": [], "take": "left"},
            "no_such_deal": {"against": "master", "money": "a=1, b=2"},
        },
        "/review": {"too_much_work": {"coins": long}},
        "/tournament": {
            "too_much_work": {"length": 2001},
            "unknown_strategy": {"strategies": ["gredy", ""]},
        },
    }.get(path, {})
    refusals = operation["responses"].get("422", {}).get("content", {})
    for code, example in refusals.get("application/problem+json", {}).get("examples", {}).items():
        request, change = example_request(path, method, operation), changes[code]
        if path == "/batch" and code != "invalid_request":
            change = {"requests": [{"coins": [1], **change}]}
        if method == "get":
            request["params"] |= {name: str(value) for name, value in change.items()}
        else:
            request["json"] = request["json"] | change
        assert service.http.request(**request).json() == example["value"]


def test_a_strategy_field_allows_just_the_names_that_there_are():
    field, _ = SCHEMA["components"]["schemas"]["MoveRequest"]["properties"]["strategy"]["anyOf"]
    families = {f"{family}{n}" for family in ("ahead", "level") for n in range(120)}
    assert set(filter(re.compile(field["pattern"]).match, {*BY_NAME, *families})) == set(BY_NAME)


def test_the_reference_links_back_to_the_pages(service, page):
    page.goto(f"{service.url}/docs")
    for name, path in (("Play a game", "/"), ("run a tournament", "/arena")):
        link = page.get_by_role("link", name=name)
        assert link.evaluate("link => link.href") == service.url + path


def test_the_reference_s_form_can_choose_any_strategy(service, page):
    page.goto(f"{service.url}/docs")
    page.locator("#operations-game-move_by_query .opblock-summary-control").click()
    page.get_by_role("button", name="Try it out").click()
    for field, name in (("strategy", "level7"), ("opponent_strategy", "ahead12")):
        page.locator(f"[data-param-name={field}] select").select_option(name)
    page.get_by_role("button", name="Execute").click()
    reply = page.locator(".live-responses-table")
    expect(reply).to_contain_text(
        re.compile(r'"strategy": "level7",\s+"opponent_strategy": "ahead12"')
    )


def test_every_field_is_described_and_long_integers_are_marked():
    models = SCHEMA["components"]["schemas"]
    assert "Strategy" not in models
    for name, model in models.items():
        assert all("description" in field for field in model.get("properties", {}).values()), name
    assert models["MoveResult"]["properties"]["coin"]["format"] == "int64"
    signed, unsigned, *_ = models["MoveRequest"]["properties"]["seed"]["anyOf"]
    assert (signed["format"], signed["maximum"]) == ("int64", 2**63 - 1)
    assert (unsigned["format"], unsigned["maximum"]) == ("uint64", 2**64 - 1)
    assert "format" not in models["Problem"]["properties"]["status"]
