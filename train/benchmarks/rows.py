"""What the benchmarks take and give."""

import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import torch

from dst_core.dialogue import Dialogue
from dst_core.readers import read_dialogues

Result = TypeVar("Result")


class Settings(NamedTuple):
    data: Path
    limit: int  # on dialogues
    device: str

    def dialogues(self) -> list[Dialogue]:
        return list(islice(read_dialogues(self.data), self.limit))


class Row(NamedTuple):
    what: str
    seconds: Sequence[float] = ()
    note: str = ""

    def cells(self) -> tuple[str, ...]:
        times = [f"{1000 * s:,.1f}" for s in np.percentile(self.seconds, [50, 95])] if self.seconds else ["", ""]
        return (self.what, str(len(self.seconds) or ""), *times, self.note)


def timed(times: list[float], work: Callable[..., Result], *arguments: object) -> Result:
    started = time.perf_counter()
    result = work(*arguments)
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    times.append(time.perf_counter() - started)
    return result
