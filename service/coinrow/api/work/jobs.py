"""A job: the one call that answers a request, what it should cost, and who may share its reply."""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from coinrow.api.version import VERSION


class OwnSeed(NamedTuple):
    """A caller's seed, where it changes nothing in a reply but the field that repeats it.

    It is left out of the job's arguments, so that callers with different seeds share one reply.
    """

    seed: int
    path: tuple[str, ...]  # the keys that lead to that field


@dataclass(slots=True)
class Job:
    function: Callable[..., Any]
    arguments: dict[str, Any]
    seconds: float  # an estimate of the worst case, from costs.py
    shared: bool = True  # whether an equal request may be given the same reply
    own_seed: OwnSeed | None = None

    def key(self) -> str:
        """Equal keys have equal replies. The version keeps a reply from outliving an upgrade."""
        digest = hashlib.blake2b(to_json(self.arguments), digest_size=20).hexdigest()
        return f"coinrow:{VERSION}:{self.function.__name__}:{digest}"

    @property
    def row_length(self) -> int:
        return len(self.arguments.get("coins") or ())

    def run(self) -> bytes:
        """Make the call, and give its result as JSON."""
        result = self.function(**self.arguments)
        if isinstance(result, bytes):  # the JSON of a packed job
            return result
        result_type: type = type(result)
        return _serializer(result_type)(result)

    def with_own_seed(self, reply: bytes) -> bytes:
        """A shared reply, as this job's caller is to get it."""
        if not self.own_seed:
            return reply
        document = from_json(reply)
        *outer_keys, key = self.own_seed.path
        holder = document
        for outer_key in outer_keys:
            holder = holder[outer_key]
        holder[key] = self.own_seed.seed
        return to_json(document)

    def packed(self) -> "Job":
        """The same call as one block of bytes, which is quick to pass on. It is never shared."""
        return Job(
            _run_packed,
            {"job": pickle.dumps(self)},
            self.seconds,
            shared=False,
            own_seed=self.own_seed,
        )


def _run_packed(job: bytes) -> bytes:
    unpacked: Job = pickle.loads(job)
    return unpacked.run()


@cache
def _serializer(result_type: type) -> Callable[[Any], bytes]:
    return TypeAdapter(result_type).serializer.to_json
