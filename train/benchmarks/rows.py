"""What the benchmarks take and give."""

import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import torch

from dst_core import Intervention, Trace, Tracker
from dst_core.dialogue import Dialogue
from dst_core.readers import read_dialogues

from .memory import peak_gigabytes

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
    gigabytes: float | None = None  # the peak, if it is another process's; 0 if it is not known

    def cells(self) -> tuple[str, ...]:
        times = [f"{1000 * s:,.1f}" for s in np.percentile(self.seconds, [50, 95])] if self.seconds else ["", ""]
        peak = peak_gigabytes() if self.gigabytes is None else self.gigabytes
        return (self.what, str(len(self.seconds) or ""), *times, self.note, f"{peak:.2f}" if peak else "")


def timed(times: list[float], work: Callable[..., Result], *arguments: object) -> Result:
    started = time.perf_counter()
    result = work(*arguments)
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    times.append(time.perf_counter() - started)
    return result


def cut_strongest(tracker: Tracker, trace: Trace) -> None:
    """Cut the strongest arrow into the slot in focus, and measure the effect of every edge into that slot."""
    focus = trace.focus
    tracker.effects(tracker.rerun(trace, Intervention(cut=[(trace.sources(focus)[0].sender, focus)])), focus)
