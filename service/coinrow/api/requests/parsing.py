"""From a body or a query string to a request's model."""

import json
import re
from urllib.parse import parse_qsl

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from coinrow.api.requests.fields import IN_QUERY
from coinrow.api.requests.messages import explain
from coinrow.api.work.limits import MAX_BATCH
from coinrow.game.errors import InvalidJsonError, InvalidRequestError
from coinrow.game.wording import excerpt

_MAX_STRUCTURE = 20 * MAX_BATCH  # a batch item with every field has 11 of "[", "{" and ":"
# How bodies begin that engines' helpers make when they are not told to send plain JSON.
_WRAPPED = re.compile(rb"(\x1f\x8b)|(%7[Bb])|([\w%.\[\]]{1,40}=|--)")
_WRAPPINGS = ("compressed with gzip", "percent-encoded", "form-encoded")


def parse_body(model: type[BaseModel], body: bytes, /) -> BaseModel:
    if wrapped := _WRAPPED.match(body):
        wrapping = _WRAPPINGS[(wrapped.lastindex or 0) - 1]
        raise InvalidJsonError(f"The body is {wrapping}. Send the JSON text as it is.")
    # Parsed, 4 MiB of small lists or fields would take seconds and hundreds of megabytes.
    if len(body) > _MAX_STRUCTURE and sum(map(body.count, b"[{:")) > _MAX_STRUCTURE:
        raise InvalidRequestError(
            "The body has more lists, objects and fields than any request. "
            f"A row is one flat list, and a batch takes at most {MAX_BATCH:,} items."
        )
    try:
        fields = from_json(body.decode(json.detect_encoding(body)))  # twice as fast as json.loads
    except ValueError as error:
        raise InvalidJsonError(f"The body is not JSON: {error}.") from None
    return _validate(model, fields)


def parse_query(model: type[BaseModel], query: bytes, /) -> BaseModel:
    fields: dict[str, str] = {}
    for name, value in parse_qsl(query.decode(errors="replace"), keep_blank_values=True):
        if name in fields:
            raise InvalidRequestError(f"{excerpt(name)} is given twice. Give each field once.")
        fields[name] = value
    return _validate(model, fields, IN_QUERY)


def _validate(model: type[BaseModel], fields: object, context: str | None = None) -> BaseModel:
    try:
        return model.model_validate(fields, context=context)
    except ValidationError as error:
        raise explain(error, model) from None
