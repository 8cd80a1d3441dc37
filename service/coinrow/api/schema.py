"""The parts of the OpenAPI schema that FastAPI cannot see, as it does not read the requests."""

from dataclasses import asdict
from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import JsonSchemaMode, models_json_schema
from pydantic_core import to_jsonable_python

import coinrow
from coinrow.api.problems import Problem
from coinrow.api.requests.fields import EVERY_STRATEGY
from coinrow.api.routes.wiring import MODELS
from coinrow.api.work.turns import play_turn
from coinrow.game.inputs.coins import read_row

_REFERENCE = "#/components/schemas/{model}"
_INT32_MAX = 2**31 - 1

Schema = dict[str, Any]


def describe_requests(app: FastAPI) -> None:
    """FastAPI makes its schema again whenever a route is added, so each new one is completed."""
    generate = app.openapi

    def openapi() -> Schema:
        previous = app.openapi_schema
        if (schema := generate()) is not previous:
            _complete(schema)
        return schema

    app.openapi = openapi  # type: ignore[method-assign]


def _complete(schema: Schema) -> None:
    models: list[tuple[Any, JsonSchemaMode]] = [(Problem, "validation")]
    for (method, path), request in MODELS.items():
        model, operation = request.model_json_schema(), schema["paths"][path][method.lower()]
        [example] = model["examples"]
        if method == "POST":
            models.append((request, "validation"))
            body = {"schema": {"$ref": _REFERENCE.format(model=model["title"])}, "example": example}
            operation["requestBody"] = {"required": True, "content": {"application/json": body}}
        else:
            operation["parameters"] = [_parameter(name, model) for name in model["properties"]]
        reply = operation["responses"]["200"]["content"]["application/json"]
        reply["example"] = _reply_to(path, example)
    listed = schema["paths"]["/strategies"]["get"]["responses"]["200"]["content"]
    listed["application/json"]["example"] = {"strategies": [asdict(coinrow.strategies()[0])]}

    requests = models_json_schema(models, ref_template=_REFERENCE)[1]["$defs"]
    for model in requests.values():
        for name, field in model["properties"].items():
            if name not in model.get("required", ()):
                _allow_null(field)
    schema["components"]["schemas"] |= requests
    _mark_long_integers(schema)


def _parameter(name: str, query: Schema) -> Schema:
    field, [example] = query["properties"][name], query["examples"]
    if field.get("default", "") is None:
        del field["default"]
    if name.endswith("strategy"):  # the form in /docs would offer only the first of its anyOf
        del field["anyOf"]
        field |= EVERY_STRATEGY
    described = {"description": field.pop("description"), "schema": field}
    parameter = {"name": name, "in": "query", "required": name in query.get("required", ())}
    return parameter | described | ({"example": example[name]} if name in example else {})


def _reply_to(path: str, request: Schema) -> Schema:
    """The library returns what the routes reply."""
    if path == "/batch":
        return {"results": [_reply_to("/move", each) for each in request["requests"]]}
    if path == "/game":
        return dict(to_jsonable_python(play_turn(**request)))
    if path == "/row":
        return {"coins": read_row(request["coins"])}
    return asdict(getattr(coinrow, path.removeprefix("/"))(**request))


def _allow_null(field: Schema) -> None:
    kind = {
        key: field.pop(key) for key in [*field] if key not in ("title", "description", "default")
    }
    field["anyOf"] = [*kind.get("anyOf", [kind]), {"type": "null"}]


def _mark_long_integers(part: object) -> None:
    """Without a format, generators for C# and Java choose 32 bits."""
    if isinstance(part, dict):
        if part.get("type") == "integer" and part.get("maximum", _INT32_MAX + 1) > _INT32_MAX:
            part.setdefault("format", "int64")
        part = list(part.values())
    for inner in part if isinstance(part, list) else ():
        _mark_long_integers(inner)
