"""Prometheus metrics. Every label takes its values from a fixed set."""

import os
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily, InfoMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from coinrow.api.error_codes import ERROR_CODES

_METHODS = frozenset({"GET", "HEAD", "POST"})

REGISTRY = CollectorRegistry()  # the default one belongs to whichever application mounts this one
_REQUESTS = Counter(
    "coinrow_requests", "Requests answered.", ["route", "method", "status"], registry=REGISTRY
)
_LATENCY = Histogram(
    "coinrow_request_seconds",
    "Time to answer a request.",
    ["route", "status"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10),
    registry=REGISTRY,
)
_ERRORS = Counter("coinrow_errors", "Problem documents sent.", ["code"], registry=REGISTRY)
# Each series starts at 0, as Prometheus sees no rise in one that first appears at 30.
ERRORS = {code: _ERRORS.labels(code) for code in ERROR_CODES}
_LOOKUPS = Counter("coinrow_cache_lookups", "Replies, by their tier.", ["tier"], registry=REGISTRY)
CACHE_LOOKUPS = {tier: _LOOKUPS.labels(tier) for tier in ("memory", "redis", "miss")}
REDIS_ERRORS = Counter("coinrow_redis_errors", "Failed calls and bad values.", registry=REGISTRY)
WORKER_JOBS = Counter("coinrow_heavy_jobs", "Jobs handed to a worker.", registry=REGISTRY)
JOBS_IN_LANES = Gauge(
    "coinrow_heavy_queued",
    "Jobs waiting or running, in any lane.",
    multiprocess_mode="livesum",
    registry=REGISTRY,
)


def count_request(route: str, method: str, status: int, seconds: float) -> None:
    requests, latency = _series(route, method if method in _METHODS else "other", status)
    requests.inc()
    latency.observe(seconds)


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(route, method, status), _LATENCY.labels(route, status)


def render(version: str, redis: str) -> bytes:
    """The metrics of all the server's processes, in Prometheus's text format."""
    return generate_latest(_Scrape(version, redis))


class _Scrape(NamedTuple):
    version: str
    redis: str

    def collect(self) -> Iterator[Metric]:
        yield InfoMetricFamily("coinrow_build", "The version that runs.", {"version": self.version})
        is_up = None if self.redis == "off" else self.redis == "up"
        yield GaugeMetricFamily("coinrow_redis_up", "Whether Redis answers, if it is set.", is_up)
        if not os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
            yield from REGISTRY.collect()
            return
        every_process = MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        yield from (each for each in every_process if each.name.startswith("coinrow_"))
