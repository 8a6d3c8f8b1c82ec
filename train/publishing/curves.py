"""Tabulate the dev checks of the shipped weights' training runs."""

from pathlib import Path

from dst_core.results import Table

from ..fitting.recipe import load_recipe
from ..fitting.run_folder import Point


def curve_table(folder: Path) -> Table:
    """`folder` holds each run's `curve.jsonl`, named after its recipe."""
    rows: list[tuple[str, ...]] = []
    for path in sorted(folder.glob("*.jsonl")):
        checks = [
            point for point in map(Point.model_validate_json, path.read_bytes().splitlines()) if point.dev is not None
        ]
        course = ", ".join(f"{point.dev:.1f} at {point.minutes:.0f} min" for point in checks)
        dialogues = load_recipe(path.stem).dev.dialogues
        rows.append(
            (f"[`{path.stem}`]({folder.name}/{path.name})", f"{checks[-1].step:,}", str(dialogues or "all"), course)
        )
    note = (
        "Joint accuracy during training, on the first dialogues of dev. GPT-2's is teacher-forced, and SST's is the "
        "mean over k. Each linked file has the loss too."
    )
    return Table("Training curves", note, ("run", "steps", "dev dialogues", "accuracy"), rows)
