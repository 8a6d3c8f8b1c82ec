"""Tabulate the dev checks of the runs that made the shipped weights."""

from collections.abc import Iterable
from pathlib import Path

from dst_core.results import Table

from ..fitting.run_folder import Point

CURVE = "curve.jsonl"


def curve_table(folders: Iterable[Path]) -> Table:
    rows: list[tuple[str, ...]] = []
    for folder in (folder for folder in folders if (folder / CURVE).is_file()):
        points = list(map(Point.model_validate_json, (folder / CURVE).read_bytes().splitlines()))
        course = ", ".join(f"{point.dev:.1f} at step {point.step:,}" for point in points if point.dev is not None)
        link = f"[{folder.name}](../checkpoints/{folder.name}/{CURVE})"
        rows.append((link, f"{points[-1].step:,}", f"{points[-1].minutes:.1f}", course))
    note = (
        "The trainer's own checks, by which the weights were chosen: joint accuracy as the mean over the run's dev "
        "sets, and over k. GPT-2's is teacher-forced. Each linked file has the loss too."
    )
    return Table("Training curves", note, ("checkpoint", "steps", "minutes", "dev accuracy"), rows)
