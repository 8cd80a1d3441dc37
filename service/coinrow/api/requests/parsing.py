"""From a body or a query string to a request's model, or to a sentence that says what to change."""

import json
import re
from typing import TypeVar
from urllib.parse import parse_qs

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from coinrow.api.requests.fields import IN_QUERY
from coinrow.api.requests.models import MoveRequest, ScoresSoFar, SolveRequest
from coinrow.api.work.limits import MAX_BATCH
from coinrow.game.errors import CoinrowError, InvalidJsonError, InvalidRequestError, in_batch_item
from coinrow.game.wording import excerpt, nearest

Model = TypeVar("Model", bound=BaseModel)

_MAX_STRUCTURE = 20 * MAX_BATCH  # a batch item with every field has 11 of "[", "{" and ":"
# How bodies begin that engines' helpers make when they are not told to send plain JSON.
_WRAPPED = re.compile(rb"(\x1f\x8b)|(%7[Bb])|([\w%.\[\]]{1,40}=|--)")
_WRAPPINGS = ("compressed with gzip", "percent-encoded", "form-encoded")


def parse_body(model: type[Model], body: bytes, /) -> Model:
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


def parse_query(model: type[Model], query: bytes, /) -> Model:
    fields: dict[str, object] = {}
    for name, values in parse_qs(query.decode(errors="replace"), keep_blank_values=True).items():
        # Many libraries write a list as coins=3&coins=9.
        if values[1:] and name not in ("coins", "denominations"):
            raise InvalidRequestError(f"{excerpt(name)} is given twice. Give each field once.")
        fields[name] = values if values[1:] else values[0]
    return _validate(model, fields, IN_QUERY)


def _validate(model: type[Model], fields: object, context: str | None = None) -> Model:
    try:
        return model.model_validate(fields, context=context)
    except ValidationError as error:
        raise explain(error, model) from None


_NESTED: dict[object, type[BaseModel]] = {"requests": MoveRequest, "scores": ScoresSoFar}
_ONLY_FOR_MOVES = MoveRequest.model_fields.keys() - SolveRequest.model_fields.keys()
_MESSAGES = {
    "missing": "{name} is required.",
    "model_type": "{name} must be a JSON object, not {input}.",
    "list_type": "{name} must be a list, not {input}.",
    "string_type": "{name} must be text, not {input}.",
    "bool_type": "{name} must be true or false, not {input}.",
    "too_short": "{name} needs at least {min_length} items.",
    "too_long": "{name} takes at most {max_length:,} items.",
}
_JSON_WORDS = {"None": "null", "True": "true", "False": "false", "nan": "NaN", "inf": "Infinity"}
_WORDS_AND_QUOTES = re.compile(r"'[^']*'|\w+")


def explain(error: ValidationError, model: type[BaseModel]) -> CoinrowError:
    faults = error.errors(include_url=False)
    # A misspelt field also shows up as a missing one, and the spelling is the cause.
    fault = next((each for each in faults if each["type"] != "missing"), faults[0])
    place, context = fault["loc"], fault.get("ctx", {})
    if isinstance(cause := context.get("error"), CoinrowError):
        found = cause
    elif fault["type"] == "extra_forbidden":
        for step in place[:-1]:
            model = _NESTED.get(step, model)
        found = InvalidRequestError(unknown_field(str(place[-1]), model))
    else:
        name = "The request" if not place or isinstance(place[-1], int) else place[-1]
        message = _MESSAGES.get(fault["type"], "{name}: {msg}.")
        found = InvalidRequestError(
            message.format(name=name, input=excerpt(fault["input"]), msg=fault["msg"], **context)
        )
    found = type(found)(_WORDS_AND_QUOTES.sub(lambda w: _JSON_WORDS.get(w[0], w[0]), found.detail))
    in_batch = place[1:] and place[0] == "requests"
    return in_batch_item(int(place[1]), found) if in_batch else found


def unknown_field(name: str, model: type[BaseModel]) -> str:
    if model.__name__.startswith("Solve") and name in _ONLY_FOR_MOVES:
        return (
            f"/solve assumes perfect play and takes no {name}. "
            "Send it to /move or /forecast, which say how a strategy's game ends."
        )
    if name == "scores" and "mover_score" in model.model_fields:
        return "In a query string the scores are mover_score and opponent_score."
    if name == "coins" and "length" in model.model_fields:
        return "This route deals its own rows. The number of coins is the field 'length'."
    if guess := nearest(name, model.model_fields):
        return f"Unknown field {excerpt(name)}. Did you mean {guess!r}?"
    return f"Unknown field {excerpt(name)}. The fields are {', '.join(model.model_fields)}."
