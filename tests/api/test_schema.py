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
    parts = ["", "-"], ["", "£", "£ "], amounts, ["", ".0", ".00", ".5", ".01", ".000"], ["", " p"]
    for label in ("".join(map(str, pieces)) for pieces in product(*parts)):
        try:
            read = bool(TypeAdapter(ListedRow).validate_python([label]))
        except ValidationError:
            read = False
        if "£" not in label or "100000000" not in label:  # the pattern stops a penny short of that
            assert read == bool(re.match(coin["anyOf"][1]["pattern"], label)), label


@pytest.mark.parametrize("path", ["/move", "/solve", "/batch", "/review", "/tournament"])
def test_the_schema_s_examples_work(service, path):
    body = SCHEMA["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    [example] = SCHEMA["components"]["schemas"][body["schema"]["$ref"].split("/")[-1]]["examples"]
    assert service.post(path, **example).status_code == 200
