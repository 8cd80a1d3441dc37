"""The parts of the OpenAPI schema that FastAPI cannot see, as it does not read the requests."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, get_args
from urllib.parse import urlencode

from fastapi import FastAPI
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from coinrow.api.error_codes import ERROR_CODES
from coinrow.api.field_schemas import Schema, one_of
from coinrow.api.problems import Problem
from coinrow.api.routes.route import Route
from coinrow.game.kinds import KINDS
from coinrow.game.levels import LEVELS
from coinrow.game.results import BestResult, GameWinner, GaveAway, Player, Reason, Winner
from coinrow.game.terms import End, Seat

_REFERENCE = "#/components/schemas/{model}"
_INT32_MAX = 2**31 - 1

# A generator of clients would otherwise make a new type for each use of one of these.
_NAMED_ENUMS = {
    "End": get_args(End),
    "Seat": get_args(Seat),
    "Player": get_args(Player),
    "Winner": get_args(Winner),
    "GameWinner": get_args(GameWinner),
    "Reason": get_args(Reason),
    "GaveAway": get_args(GaveAway),
    "BestResult": get_args(BestResult),
    "Kind": KINDS,
    "Level": tuple(LEVELS),
    "ErrorCode": tuple(ERROR_CODES),
}


def describe_requests(app: FastAPI, routes: Sequence[Route]) -> None:
    """FastAPI makes its schema again whenever a route is added, so each new one is completed."""
    generate = app.openapi

    def openapi() -> Schema:
        previous = app.openapi_schema
        schema = generate()
        if schema is not previous:
            _complete(schema, routes)
        return schema

    app.openapi = openapi  # type: ignore[method-assign]


def _complete(schema: Schema, routes: Sequence[Route]) -> None:
    for route in routes:
        _describe_operation(schema["paths"][route.path][route.method.lower()], route)
    components = _request_components(routes) | schema["components"]["schemas"]
    schema["components"]["schemas"] = components
    for part in _parts(schema):
        _mark_long_integer(part)
        _refer_to_named_enum(part)
    components |= {name: one_of(*values) for name, values in _NAMED_ENUMS.items()}


def _describe_operation(operation: Schema, route: Route) -> None:
    examples = route.model.examples
    if route.method == "POST":
        body = {
            "schema": {"$ref": _REFERENCE.format(model=route.model.__name__)},
            "examples": {title: {"value": request} for title, request in examples.items()},
        }
        operation["requestBody"] = {"required": True, "content": {"application/json": body}}
    else:
        operation["parameters"] = list(_query_parameters(route))
    replies = {title: {"value": _reply_to(route, request)} for title, request in examples.items()}
    operation["responses"]["200"]["content"]["application/json"]["examples"] = replies


def _query_parameters(route: Route) -> Iterator[Schema]:
    query = route.model.model_json_schema()
    [example] = route.model.examples.values()
    for name, field in query["properties"].items():
        if field.get("default", "") is None:  # a query string has no null
            del field["default"]
        parameter = {
            "name": name,
            "in": "query",
            "required": name in query.get("required", ()),
            "description": field.pop("description"),
            "schema": field,
        }
        if name in example:
            parameter["example"] = example[name]
        yield parameter


def _reply_to(route: Route, request: dict[str, Any]) -> Any:
    sent = json.dumps(request) if route.method == "POST" else urlencode(request)
    job = route.job_for(sent.encode())
    return json.loads(job.with_own_seed(job.run()))


def _request_components(routes: Sequence[Route]) -> dict[str, Schema]:
    """The schemas of the request bodies, and of an error."""
    bodies = [route.model for route in routes if route.method == "POST"]
    models: list[tuple[Any, JsonSchemaMode]] = [(each, "validation") for each in (Problem, *bodies)]
    _, definitions = models_json_schema(models, ref_template=_REFERENCE)
    components: dict[str, Schema] = definitions["$defs"]
    for model in components.values():
        for name, field in model["properties"].items():
            if name not in model.get("required", ()):
                _allow_null(field)
    return components


def _allow_null(field: Schema) -> None:
    labels: Schema = {
        key: field.pop(key) for key in ("title", "description", "default") if key in field
    }
    choices = field.get("anyOf", [field.copy()])
    if {"type": "null"} not in choices:
        choices = [*choices, {"type": "null"}]
    field.clear()
    field.update(labels, anyOf=choices)


def _parts(document: object) -> Iterator[Schema]:
    """Every object in a JSON document, at any depth."""
    if isinstance(document, dict):
        yield document
        document = list(document.values())
    if isinstance(document, list):
        for inner in document:
            yield from _parts(inner)


def _mark_long_integer(part: Schema) -> None:
    """Without a format, generators for C# and Java choose 32 bits."""
    if part.get("type") == "integer" and part.get("maximum", _INT32_MAX + 1) > _INT32_MAX:
        part.setdefault("format", "int64")


def _refer_to_named_enum(part: Schema) -> None:
    for name, values in _NAMED_ENUMS.items():
        if part.get("enum") == list(values):
            for key in ("type", "enum", "title"):
                part.pop(key, None)
            part["$ref"] = _REFERENCE.format(model=name)
