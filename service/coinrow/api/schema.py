"""The parts of the OpenAPI schema that FastAPI cannot see, as it does not read the requests."""

from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from coinrow.api.problems import Problem
from coinrow.api.requests.reading import GameRoute

_REFERENCE = "#/components/schemas/{model}"


def complete_schema(app: FastAPI) -> None:
    schema = app.openapi()
    models: list[tuple[Any, JsonSchemaMode]] = [(Problem, "validation")]
    for route in (route for route in app.routes if isinstance(route, GameRoute)):
        if route.methods == {"POST"}:
            models.append((route.model, "validation"))
            content = {"schema": {"$ref": _REFERENCE.format(model=route.model.__name__)}}
            body = {"required": True, "content": {"application/json": content}}
            schema["paths"][route.path]["post"]["requestBody"] = body
        else:
            query = route.model.model_json_schema()
            schema["paths"][route.path]["get"]["parameters"] = [
                {"name": name, "in": "query", "required": name in query.get("required", ())}
                | {"description": field["description"], "schema": field}
                for name, field in query["properties"].items()
            ]
    schema["components"]["schemas"] |= models_json_schema(models, ref_template=_REFERENCE)[1][
        "$defs"
    ]
