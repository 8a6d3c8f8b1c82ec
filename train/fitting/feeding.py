"""Bring a task's batches to the loop, from this process or from workers that prepare them ahead."""

import gc
from collections.abc import Generator
from itertools import count
from typing import Any

from torch.utils.data import DataLoader, Dataset

from .task import Task


class _Pools(Dataset[Any]):
    def __init__(self, task: Task) -> None:
        self.task = task

    def __getitem__(self, number: int) -> tuple[int, Any]:
        return number, self.task.pool(number)


def _as_it_is(pool: Any) -> Any:
    return pool


def batches(task: Task, first: int, stride: int, workers: int) -> Generator[Any, None, None]:
    """Those numbered `first`, `first + stride` and so on, whatever the number of workers."""
    size, wanted = task.pool_size, first
    numbers = (number for number in count(first // size) if (first - number * size) % stride < size)
    gc.freeze()  # or every collection walks the whole corpus, and makes each worker copy it
    try:
        pools = DataLoader(_Pools(task), None, sampler=numbers, num_workers=workers, collate_fn=_as_it_is)
        for number, pool in pools if workers else map(_Pools(task).__getitem__, numbers):
            while wanted // size == number:
                yield pool[wanted % size]
                wanted += stride
    finally:
        gc.unfreeze()
