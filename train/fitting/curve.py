"""A run's loss and dev accuracy, as numbers and as a plot that opens offline."""

from collections.abc import Sequence
from pathlib import Path

import plotly.graph_objects as go
from plotly.subplots import make_subplots

from dst_core.writing import replace_file

from .run_folder import Point

LINES = (("loss", "training loss", 1), ("dev", "dev", 2), ("held_out", "held-out phrasings", 2))


def write_curve(folder: Path, curve: Sequence[Point]) -> None:
    lines = "".join(point.model_dump_json(exclude_none=True) + "\n" for point in curve)
    replace_file(folder / "curve.jsonl", lambda path: path.write_text(lines, "utf-8"))
    figure = make_subplots(2, 1, shared_xaxes=True)
    for field, name, row in LINES:
        points = [point for point in curve if getattr(point, field) is not None]
        figure.add_trace(
            go.Scatter(x=[p.step for p in points], y=[getattr(p, field) for p in points], name=name), row, 1
        )
    figure.update_layout(template="plotly_white", xaxis2_title="step", yaxis2_title="joint accuracy (%)")
    figure.update_layout(yaxis={"title": "loss", "type": "log"})
    replace_file(folder / "curve.html", figure.write_html)
