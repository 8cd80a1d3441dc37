"""The committed schema, and the request that each operation gives as its example."""

import json

from tests.support.processes import ROOT

SCHEMA = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))
OPERATIONS = [(path, *each) for path, its in SCHEMA["paths"].items() for each in its.items()]


def example_request(path, method, operation):
    parameters = operation.get("parameters", ())
    query = {each["name"]: each["example"] for each in parameters if "example" in each}
    body = method == "post" and operation["requestBody"]["content"]["application/json"]["example"]
    return {"method": method, "url": path, "params": query, "json": body or None}
