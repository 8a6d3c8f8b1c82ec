"""Each slot's accuracy, for runs that need no baseline."""

from .analyses import LEGEND, Reports
from .base import GREY, PALETTE, Figure, Series, axis, figure, labelled_axis, titled
from .words import plain


def slot_accuracy_figure(reports: Reports) -> Figure:
    """The reports are of the same slots. A tick marks what filling nothing gets."""
    first = next(iter(reports.values()))["by_slot"]
    rows = list(range(len(first)))

    def dots(name: str, accuracies: list[float], **marker: object) -> Series:
        return {"type": "scatter", "mode": "markers", "name": plain(name), "x": accuracies, "y": rows, "marker": marker}

    series = [
        dots(
            name, [point["accuracy"] for point in report["by_slot"]], color=PALETTE[index % len(PALETTE)], symbol=index
        )
        for index, (name, report) in enumerate(reports.items())
    ]
    empty = dots("filling nothing", [point["always_empty"] for point in first], color=GREY, symbol="line-ns-open")
    return figure(
        [*series, empty],
        **titled("Accuracy by slot", "No intervals."),
        height=160 + 18 * len(rows),
        showlegend=True,
        legend=LEGEND,
        xaxis=axis(title={"text": "accuracy (%)"}),
        yaxis=labelled_axis([plain(point["slot"]) for point in first], range=[len(rows), -1]),
    )
