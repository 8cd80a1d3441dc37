"""From a body or a query string to a request's model, or to a sentence that says what to change."""

import json
import re
from inspect import isclass
from typing import TypeVar, cast, get_args
from urllib.parse import parse_qs

from pydantic import ValidationError
from pydantic_core import ErrorDetails, from_json

from coinrow.api.limits import MAX_BATCH
from coinrow.api.requests.fields import IN_QUERY
from coinrow.api.requests.models import RequestModel
from coinrow.game.errors import CoinrowError, InvalidJsonError, InvalidRequestError, in_item
from coinrow.game.wording import excerpt, nearest

Model = TypeVar("Model", bound=RequestModel)

_MAX_STRUCTURE = 20 * MAX_BATCH  # a batch item with every field has 11 of "[", "{" and ":"
# How bodies begin that engines' helpers make when they are not told to send plain JSON.
_WRAPPINGS = {
    "compressed with gzip": re.compile(rb"\x1f\x8b"),
    "percent-encoded": re.compile(rb"%7[Bb]"),
    "form-encoded": re.compile(rb"[\w%.\[\]]{1,40}=|--"),
}


def parse_body(model: type[Model], body: bytes, /) -> Model:
    # Parsed, 4 MiB of small lists or fields would take seconds and hundreds of megabytes.
    if len(body) > _MAX_STRUCTURE and sum(map(body.count, b"[{:")) > _MAX_STRUCTURE:
        raise InvalidRequestError(
            "The body has more lists, objects and fields than any request. "
            f"A row is one flat list, and a batch takes at most {MAX_BATCH:,} items."
        )
    try:
        fields = from_json(body.decode(json.detect_encoding(body)))  # twice as fast as json.loads
    except ValueError as error:
        raise _not_json(body, error) from None
    return _validate(model, fields)


def _not_json(body: bytes, error: ValueError) -> InvalidJsonError:
    for wrapping, start in _WRAPPINGS.items():
        if start.match(body):
            return InvalidJsonError(f"The body is {wrapping}. Send the JSON text as it is.")
    return InvalidJsonError(f"The body is not JSON: {error}.")


def parse_query(model: type[Model], query: bytes, /) -> Model:
    fields: dict[str, object] = {}
    for name, values in parse_qs(query.decode(errors="replace"), keep_blank_values=True).items():
        # Many libraries write a list as coins=3&coins=9.
        if len(values) > 1 and name not in ("coins", "denominations"):
            raise InvalidRequestError(f"{excerpt(name)} is given twice. Give each field once.")
        fields[name] = values if len(values) > 1 else values[0]
    return _validate(model, fields, IN_QUERY)


def _validate(model: type[Model], fields: object, context: str | None = None) -> Model:
    try:
        return model.model_validate(fields, context=context)
    except ValidationError as error:
        raise _explain(error, model) from None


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


def _explain(error: ValidationError, model: type[RequestModel]) -> CoinrowError:
    faults = error.errors(include_url=False)
    # A misspelt field also shows up as a missing one, and the spelling is the cause.
    fault = next((each for each in faults if each["type"] != "missing"), faults[0])
    explained = _error_for(fault, model)
    explained = type(explained)(_in_json_words(explained.detail))
    match fault["loc"]:
        case (str(list_name), int(index), *_) if _model_inside(model, list_name):
            return in_item(list_name, index, explained)
    return explained


def _error_for(fault: ErrorDetails, model: type[RequestModel]) -> CoinrowError:
    path = fault["loc"]
    context = fault.get("ctx", {})
    if isinstance(context.get("error"), CoinrowError):  # one of the game's own readers raised it
        return cast(CoinrowError, context["error"])
    if fault["type"] == "extra_forbidden":
        for step in path[:-1]:
            model = _model_inside(model, step) or model
        return InvalidRequestError(unknown_field(str(path[-1]), model))
    name = "The request" if not path or isinstance(path[-1], int) else path[-1]
    message = _MESSAGES.get(fault["type"], "{name}: {msg}.")
    return InvalidRequestError(
        message.format(name=name, input=excerpt(fault["input"]), msg=fault["msg"], **context)
    )


def _model_inside(model: type[RequestModel], name: str | int) -> type[RequestModel] | None:
    """The model that a field holds: by itself, in a list, or in place of None."""
    field = model.model_fields.get(str(name))
    if field is None:
        return None
    for held in (field.annotation, *get_args(field.annotation)):
        if isclass(held) and issubclass(held, RequestModel):
            return held
    return None


def _in_json_words(detail: str) -> str:
    """Write null for None, and so on, except within quotes."""
    return _WORDS_AND_QUOTES.sub(lambda word: _JSON_WORDS.get(word[0], word[0]), detail)


def unknown_field(name: str, model: type[RequestModel]) -> str:
    if name in model.misplaced:
        return model.misplaced[name]
    guess = nearest(name, model.model_fields)
    if guess:
        return f"Unknown field {excerpt(name)}. Did you mean {guess!r}?"
    return f"Unknown field {excerpt(name)}. The fields are {', '.join(model.model_fields)}."
