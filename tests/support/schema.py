"""The committed schema, and the request that each operation gives as its example."""

import json

from tests.support.processes import ROOT

SCHEMA = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))
OPERATIONS = [(path, *each) for path, its in SCHEMA["paths"].items() for each in its.items()]


def example_request(path, method, operation):
    parameters = operation.get("parameters", ())
    query = {each["name"]: each["example"] for each in parameters if "example" in each}
    body = examples_in(operation["requestBody"])[0] if method == "post" else None
    return {"method": method, "url": path, "params": query, "json": body}


def examples_in(body_or_reply):
    examples = body_or_reply["content"]["application/json"]["examples"]
    return [each["value"] for each in examples.values()]
