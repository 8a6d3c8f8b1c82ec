"""Bring a task's batches to the loop, from this process or from workers that prepare them ahead."""

import gc
from collections.abc import Generator, Sequence
from itertools import chain, count, islice
from typing import Any

from torch.utils.data import DataLoader, Dataset

from .task import Task


class _Pools(Dataset[Any]):
    def __init__(self, task: Task) -> None:
        self.task = task

    def __getitem__(self, number: int) -> Sequence[Any]:
        return self.task.pool(number)


def _as_it_is(pool: Any) -> Any:
    return pool


def batches(task: Task, step: int, process: int, processes: int, workers: int) -> Generator[Any, None, None]:
    """One process's, from `step` on, whatever the number of workers. No two processes prepare the same pool."""
    spent, skipped = divmod(step, task.pool_size)
    numbers = count(spent * processes + process, processes)
    gc.freeze()  # or every collection walks the whole corpus, and makes each worker copy it
    try:
        pools = DataLoader(_Pools(task), None, sampler=numbers, num_workers=workers, collate_fn=_as_it_is)
        yield from islice(chain.from_iterable(pools if workers else map(task.pool, numbers)), skipped, None)
    finally:
        gc.unfreeze()
