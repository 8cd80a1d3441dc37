"""Asking a service for rows, to see where its answers come from."""

from itertools import count

import coinrow
from coinrow.api.work.jobs import Job
from tests.support import oracle
from tests.support.processes import wait_until
from tests.support.rows import random_row

new_rows = (random_row(9, seed) for seed in count())


def tier(service, row):
    reply = service.post("/solve", coins=row)
    assert reply.json()["margin"] == oracle.margin(row)
    return reply.headers["X-Cache"]


def wait_until_shared(service):
    row = next(new_rows)
    wait_until(lambda: tier(service, row) == "redis")
    return row


def solution_key(row):
    return Job(coinrow.solve, {"coins": row, "scores": None}, 0).key()
