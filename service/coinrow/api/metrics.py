"""Prometheus metrics. Every label takes its values from a fixed set."""

import os
from functools import cache
from pathlib import Path

import prometheus_client as prometheus
from prometheus_client import Counter, Gauge, Histogram, multiprocess

_METHODS = frozenset({"GET", "HEAD", "POST"})

_REQUESTS = Counter("coinrow_requests", "Requests answered.", ["route", "method", "status"])
_LATENCY = Histogram(
    "coinrow_request_seconds",
    "Time to answer a request.",
    ["route", "status"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10),
)
_LOOKUPS = Counter("coinrow_cache_lookups", "Replies, by where they came from.", ["tier"])
CACHE_LOOKUPS = {tier: _LOOKUPS.labels(tier) for tier in ("memory", "redis", "miss")}
REDIS_ERRORS = Counter("coinrow_redis_errors", "Failed Redis calls and unusable Redis values.")
HEAVY_JOBS = Counter("coinrow_heavy_jobs", "Jobs handed to the heavy workers.")
HEAVY_QUEUED = Gauge(
    "coinrow_heavy_queued", "Heavy jobs waiting or running.", multiprocess_mode="livesum"
)


def count_request(route: str, method: str, status: int, seconds: float) -> None:
    requests, latency = _series(route, method if method in _METHODS else "other", status)
    requests.inc()
    latency.observe(seconds)


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(route, method, status), _LATENCY.labels(route, status)


def render() -> bytes:
    """The metrics of all the server's workers, in Prometheus's text format."""
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if not folder:
        return prometheus.generate_latest()
    _forget_dead_workers(Path(folder))
    registry = prometheus.CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return prometheus.generate_latest(registry)


def _forget_dead_workers(folder: Path) -> None:
    # A worker killed in mid-job would hold the queue's gauge up for ever.
    # On Windows, signal 0 would interrupt the process instead of looking for it.
    for file in folder.glob("gauge_live*.db") if os.name == "posix" else ():
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except OSError:
            file.unlink(missing_ok=True)
