"""Run the measurements that a store lacks, in this process or in several."""

import time
import traceback
from collections.abc import Collection, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from multiprocessing import get_context
from pathlib import Path

from dst_core.compute.memory import keep_freed_memory
from dst_core.errors import InputError
from dst_core.tracker import Tracker

from .plan import PARTS, plan, windows_of
from .sets import Corpora
from .store import Store, Subject


@dataclass(frozen=True)
class Runner:
    store: Store
    corpora: Corpora
    device: str = "auto"

    def fill(self, subjects: Sequence[Subject], parts: Collection[str], jobs: int = 1) -> None:
        """Among several processes, a measurement that fails stops no other."""
        tasks = [(one, part) for one in subjects for part in PARTS if part in parts and windows_of(one, part)]
        if jobs == 1:
            for task in tasks:
                self.measure(*task)
            return
        tasks.sort(key=_urgency)
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            failures = list(filter(None, pool.map(self._try, tasks)))
        if failures:
            raise InputError("; ".join(failures))

    def measure(self, subject: Subject, part: str) -> None:
        for measurement in plan(subject, self.corpora, [part]):
            started, pieces = time.monotonic(), self.store.missing(measurement)
            for number, piece in enumerate(pieces, 1):
                tracker, hardware = _load(subject.folder, subject.identity, self.device)
                self.store.put(measurement, piece, piece.run(tracker), hardware)
                print(f"{measurement}: {number} of {len(pieces)} in {time.monotonic() - started:.0f} s", flush=True)

    def _try(self, task: tuple[Subject, str]) -> str:
        try:
            self.measure(*task)
        except Exception as error:
            if not isinstance(error, InputError):
                traceback.print_exc()
            return f"{task[0].name}: {task[1]} failed: {error}"
        return ""


def _urgency(task: tuple[Subject, str]) -> tuple[bool, bool, bool, int]:
    """What a run that is cut short should have done: accuracy, and first that of the trackers that need a GPU most."""
    subject, part = task
    return part == "simulation", not subject.config.model.about.heavy, bool(subject.ablation), PARTS.index(part)


@lru_cache(maxsize=1)
def _load(folder: Path, identity: str, device: str) -> tuple[Tracker, str]:
    """The tracker, and what it runs on. `identity` tells new weights in one folder from the old."""
    from dst_core.compute.hardware import choose_device, choose_dtype, describe_hardware

    keep_freed_memory()
    tracker, where = Tracker.load(folder, device), choose_device(device)
    dtype = choose_dtype("auto" if tracker.family.heavy else "float32", where)
    return tracker, f"{describe_hardware(where)}, {str(dtype).removeprefix('torch.')}"
