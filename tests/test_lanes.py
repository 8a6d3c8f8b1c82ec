"""The order in which a queue runs its jobs."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest

from dst_core.ui.lanes import Lane


def test_turns_run_in_order_and_before_an_optional_job_that_came_earlier():
    lane, release, order = Lane("test", 40), Event(), []
    jobs = [(release.wait, False), *((partial(order.append, name), name == "effects") for name in ("effects", 1, 2))]
    with ThreadPoolExecutor(len(jobs)) as visitors:
        for taken, (job, optional) in enumerate(jobs, 1):
            visitors.submit(lane.run, job, optional=optional)
            while lane._taken < taken:
                time.sleep(0.001)
        release.set()
    assert order == [1, 2, "effects"]


def test_a_failed_job_reaches_its_caller_and_frees_its_place():
    lane = Lane("test", 1)
    with pytest.raises(ZeroDivisionError):
        lane.run(lambda: 1 / 0)
    assert lane.run(lambda: "next") == "next"
