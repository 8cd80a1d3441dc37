import json
import re
from itertools import product

import pytest
import schemathesis
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError
from schemathesis.specs.openapi.checks import positive_data_acceptance

from coinrow.api.app import create_app
from coinrow.api.requests.fields import ListedRow
from tests.support.processes import ROOT
from tests.support.rows import rows

SCHEMA = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))

# Refusals that no schema can express: the code, and words of the detail that narrow it.
BEYOND_THE_SCHEMA = [
    ("too_much_work", ""),
    ("no_such_deal", ""),
    ("invalid_request", "more moves"),
    ("invalid_request", "takes no size"),
    ("invalid_request", "mixes currencies"),
    ("invalid_request", "has no book"),
    ("invalid_request", "Give denominations or"),
    ("invalid_request", "denominations, not 0"),  # a typed row may be empty elsewhere
]

schemathesis.openapi.format(
    "coin-row",
    st.builds(
        lambda row, gap: gap.join(map(str, row)), rows(12), st.sampled_from([",", " ", "; "])
    ),
)
config = schemathesis.Config.from_dict(
    {"seed": 1, "generation": {"mode": "all", "max-examples": 60, "database": "none"}}
)
schema = schemathesis.openapi.from_dict(SCHEMA, config=config)


@schema.parametrize()
def test_every_route_keeps_to_the_schema(case, service):
    reply = case.call(base_url=service.url)
    problem = reply.json() if reply.status_code == 422 else {}
    excused = any(
        problem.get("code") == code and words in problem["detail"]
        for code, words in BEYOND_THE_SCHEMA
    )
    case.validate_response(reply, excluded_checks=[positive_data_acceptance] if excused else [])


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
            read = bool(TypeAdapter(ListedRow).validate_python([label]))
        except ValidationError:
            read = False
        if (
            not re.search("[£$€]", label) or "100000000" not in label
        ):  # the pattern stops just short
            assert read == bool(re.match(coin["anyOf"][1]["pattern"], label)), label


OPERATIONS = [(path, *each) for path, its in SCHEMA["paths"].items() for each in its.items()]


@pytest.mark.parametrize(
    ("path", "method", "operation"), OPERATIONS, ids=lambda each: str(each)[:12]
)
def test_an_operation_s_example_gets_its_example_reply(service, path, method, operation):
    query = {
        each["name"]: each["example"]
        for each in operation.get("parameters", ())
        if "example" in each
    }
    body = (
        operation["requestBody"]["content"]["application/json"]["example"]
        if method == "post"
        else None
    )
    reply = service.http.request(method, path, params=query, json=body)
    assert reply.status_code == 200
    if body or query:
        assert (
            reply.json() == operation["responses"]["200"]["content"]["application/json"]["example"]
        )


@pytest.mark.parametrize("path", [path for path, method, _ in OPERATIONS if method == "post"])
def test_null_is_the_default_of_every_optional_field(service, path):
    content = SCHEMA["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    model = SCHEMA["components"]["schemas"][content["schema"]["$ref"].split("/")[-1]]
    least = {
        k: v for k, v in content["example"].items() if k in (*model.get("required", ()), "seed")
    }
    nulls = dict.fromkeys(model["properties"]) | least
    assert (
        service.post(path, **nulls).raise_for_status().json() == service.post(path, **least).json()
    )


def test_every_field_is_described_and_long_integers_are_marked():
    models = SCHEMA["components"]["schemas"]
    assert "Strategy" not in models
    for name, model in models.items():
        assert all("description" in field for field in model["properties"].values()), name
    assert models["MoveResult"]["properties"]["coin"]["format"] == "int64"
    assert models["MoveRequest"]["properties"]["seed"]["anyOf"][0]["format"] == "int64"
    assert "format" not in models["Problem"]["properties"]["status"]
