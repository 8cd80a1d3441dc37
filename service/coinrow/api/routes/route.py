"""How a game route is declared. All that is particular to a route stands in its declaration."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_type_hints

from coinrow.api.limits import MAX_BODY_BYTES
from coinrow.api.requests.models import RequestModel
from coinrow.api.requests.parsing import parse_body, parse_query
from coinrow.api.work.jobs import Job

Method = Literal["GET", "POST"]
MakeJob = TypeVar("MakeJob", bound=Callable[[Any], Job])


@dataclass(frozen=True)
class Route:
    method: Method
    path: str
    model: type[RequestModel]
    make_job: Callable[[Any], Job]
    result: type
    errors: Sequence[str]
    error_examples: Mapping[str, str]
    cached: bool
    bulk: bool
    most_bytes_parsed_here: int

    def job_for(self, sent: bytes) -> Job:
        """The job that answers a POST's body, or a GET's query string."""
        parse = parse_body if self.method == "POST" else parse_query
        return self.make_job(parse(self.model, sent))

    def packed_job_for(self, sent: bytes) -> Job:
        return self.job_for(sent).packed()


class Routes(list[Route]):
    def add(
        self,
        method: Method,
        path: str,
        result: type,
        *,
        errors: Sequence[str] = (),
        error_examples: Mapping[str, str] | None = None,
        cached: bool = False,
        bulk: bool = False,
        most_bytes_parsed_here: int = MAX_BODY_BYTES,
    ) -> Callable[[MakeJob], MakeJob]:
        """Declare a route, on a function that turns its `request` into a job.

        The type of that parameter is the request's model, and the docstring describes the route.

        Args:
            result: The type of the reply.
            errors: The error codes that it sends, beyond those that any route can.
            error_examples: Its own example of a code's detail, where the usual one does not fit.
            cached: Whether the replies of its shared jobs are kept.
            bulk: Whether one request holds many games, and so stays out of the games lane.
            most_bytes_parsed_here: A larger body is parsed by a worker. By default none is.
        """

        def declare(make_job: MakeJob) -> MakeJob:
            route = Route(
                method=method,
                path=path,
                model=get_type_hints(make_job)["request"],
                make_job=make_job,
                result=result,
                errors=errors,
                error_examples=error_examples or {},
                cached=cached,
                bulk=bulk,
                most_bytes_parsed_here=most_bytes_parsed_here,
            )
            self.append(route)
            return make_job

        return declare
