"""A bounded load through nginx and two replicas while things break. Every answer is checked."""

import argparse
import random
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx2

from benchmarks import large_requests
from benchmarks.hang_ups import (
    LARGE_REQUESTS,
    MOST_MEGABYTES,
    MOST_WORKERS,
    hang_up,
    memory_left_by_hang_ups,
)
from tests.support import oracle
from tests.support.processes import Nginx, PatientService, Redis, Service, wait_until
from tests.support.rows import random_row

CLIENTS = 8
MOST_REQUESTS = 50_000  # for each client
HELD_SECONDS = 2  # only a frozen replica keeps a request this long


class Load:
    def __init__(self, url):
        self.url = url
        self.stop = threading.Event()
        self.replies = []  # (verdict, seconds)
        self.cut_short = []  # the errors of requests that were sent again

    def client(self, number):
        luck = random.Random(number)
        # An address of its own and a pause keep each client under the proxy's rate limit.
        transport = httpx2.HTTPTransport(local_address=f"127.0.0.{10 + number}")
        with httpx2.Client(base_url=self.url, transport=transport, timeout=10) as http:
            for _ in range(MOST_REQUESTS):
                if self.stop.wait(0.01):
                    return
                # Half the rows come up again and again, so that the cache is read.
                seed = luck.randrange(luck.choice([200, 10**9]))
                row, strategy = random_row(2 + seed % 9, seed), luck.choice(["optimal", "greedy"])
                started = time.perf_counter()
                try:
                    reply = self.post(http, {"coins": row, "strategy": strategy})
                    verdict = judge(reply.raise_for_status(), row, strategy)
                except httpx2.HTTPError as error:
                    print(repr(error), file=sys.stderr)
                    verdict = "failed"
                self.replies.append((verdict, time.perf_counter() - started))

    def post(self, http, fields):
        """nginx cannot retry a reply that it has begun to pass on, so that one case is repeated."""
        with http.stream("POST", "/move", json=fields) as reply:
            try:
                reply.read()
                return reply
            except httpx2.RemoteProtocolError as error:
                self.cut_short.append(error)
        return http.post("/move", json=fields)


def judge(reply, row, strategy):
    answer = reply.json()
    end = "right" if oracle.chance_of_right(row, strategy, "optimal") else "left"
    [margin] = oracle.margin_chances(row, strategy, "optimal")
    options = tuple(answer["options"][side]["margin"] for side in ("left", "right"))
    given = answer["end"], answer["outcome"]["margin"], options
    return reply.headers["X-Cache"] if given == (end, margin, oracle.end_margins(row)) else "wrong"


def faults(redis, replicas, load):
    """Cause each fault in turn, and yield its name once it holds."""

    def redis_seen(state):
        wait_until(lambda: all(replica.redis_state() == state for replica in replicas))

    yield "no fault"
    workers = hang_up(replicas[0])
    assert len(workers) <= MOST_WORKERS, f"Hang-ups left {len(workers)} workers."
    yield f"hang-ups, {len(workers)} workers left"
    redis.kill()
    yield "Redis killed"
    redis.start()
    redis_seen("up")
    yield "Redis restarted"
    [process] = redis.family()
    process.suspend()
    yield "Redis frozen"
    process.resume()
    redis_seen("up")
    yield "Redis thawed"
    for key in redis.ask("KEYS", "*")[:1000]:
        redis.ask("SETRANGE", key, 10, "rubbish")
    yield "Redis holding rubbish"
    redis.ask("CONFIG SET", "maxmemory", 1)
    yield "Redis full"
    redis.ask("CONFIG SET", "maxmemory", 0)
    replicas[0].stop()
    replicas[0].start()
    yield "one replica restarted"
    replicas[1].kill()
    replicas[1].start()
    yield "the other killed and started"
    [process], before = replicas[0].family(), len(load.replies)
    process.suspend()
    wait_until(lambda: any(took > HELD_SECONDS for _, took in load.replies[before:]))
    yield "one replica frozen"
    process.resume()
    yield "the replica thawed"


def drill(seconds):
    """Returns whether every request got the right answer, with Redis in use at the end."""
    with Redis() as redis:
        # With no memory tier, every request meets Redis's faults.
        replica = partial(Service, redis_url=redis.url, memory_cache_mb=0)
        with replica() as one, replica() as two, Nginx(one, two) as proxy:
            load, reported = Load(proxy.url), 0
            with ThreadPoolExecutor(CLIENTS) as pool:
                clients = pool.map(load.client, range(CLIENTS))
                try:
                    for fault in faults(redis, (one, two), load):
                        time.sleep(seconds)
                        replies = load.replies[reported:]
                        reported += len(replies)
                        last = report(fault, replies)
                finally:
                    load.stop.set()
                list(clients)  # raises what a client raised
    total = report("in all", load.replies)
    print(f"{len(load.cut_short)} replies were cut short after their headers, and asked for again")
    return last["redis"] > 0 and total["wrong"] == total["failed"] == 0


def memory_stays_level(count):
    gains = []
    for path, fields in LARGE_REQUESTS.items():
        with PatientService() as service:
            gains.append(memory_left_by_hang_ups(service, path, fields, count))
        print(f"{count} hang-ups on a large {path} left the server {gains[-1]:.0f} MB larger")
    return max(gains) < MOST_MEGABYTES


def report(name, replies):
    counts = Counter(verdict for verdict, _ in replies)
    slowest = max((took for _, took in replies), default=0)
    print(
        f"{name:29}{len(replies):6} requests {counts['redis']:6} from Redis {counts['wrong']:3} "
        f"wrong {counts['failed']:3} failed, slowest {slowest * 1000:4.0f} ms",
        flush=True,
    )
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.drill", description=__doc__)
    parser.add_argument("--seconds", type=float, default=6, help="how long each fault lasts")
    large_requests.add_baseline(parser)
    options = parser.parse_args()
    if not (drill(options.seconds) and memory_stays_level(max(round(50 * options.seconds), 75))):
        sys.exit("The drill failed.")
    print()
    large_requests.measure(options.seconds, options.baseline)
