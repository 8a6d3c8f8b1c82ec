"""`track` on a file, and on one of ten times the size."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from dst_core import Tracker
from dst_core.__main__ import main
from dst_core.checkpoint import DEFAULT
from dst_core.compute.memory import limit_kernel_caches
from dst_core.dialogue import write_dialogues

from .memory import in_new_process, peak_gigabytes
from .rows import Row, Settings

TIMES = 10


def _run_track(file: Path, device: str) -> tuple[float, float]:
    """Seconds and peak memory. The libraries and the pretrained encoder are loaded before the clock starts."""
    limit_kernel_caches()  # as `track` does before it loads anything
    Tracker.load(DEFAULT, device)
    started = time.perf_counter()
    main(["track", str(file), "--out", str(file.with_suffix(".out.jsonl")), "--device", device])
    return time.perf_counter() - started, peak_gigabytes()


def track(settings: Settings) -> Iterator[Row]:
    dialogues, measured = settings.dialogues(), []
    with TemporaryDirectory() as folder:
        for copies in (1, TIMES):
            file, turns = Path(folder) / f"{copies}.jsonl", copies * sum(len(one.turns) for one in dialogues)
            write_dialogues((replace(one, id=number) for number, one in enumerate(dialogues * copies)), file)
            measured.append(in_new_process(_run_track, file, settings.device))
            (once, least), (seconds, peak) = measured[0], measured[-1]
            growth = f"; {seconds / once:.1f} times the time, {peak / least:.2f} times the memory" * (copies > 1)
            yield Row(f"`track`, {DEFAULT}, {turns:,} turns", [seconds], f"{turns / seconds:.0f} turns/s{growth}", peak)
