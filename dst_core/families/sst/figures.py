"""SST's inner figures: its gates, and the words that its slots read."""

from typing import TYPE_CHECKING

import numpy as np

from ...figures.base import Figure, axis, figure, labelled_axis, plain, route_colour
from ...figures.matrix import heatmap, titled
from ...trace import Trace

if TYPE_CHECKING:
    from .record import RgatRecord

MOST_WORDS, MOST_READERS = 40, 8


def gates_figure(record: "RgatRecord", trace: Trace, focus: str) -> Figure:
    """SST's three gates at each step, and the shares of the final state that they leave."""
    slot = trace.graph.position(focus)
    amounts = np.vstack([record.gates[:, slot], record.shares[slot]])
    bars = [
        {
            "type": "bar",
            "name": gate,
            "y": amounts[:, index].tolist(),
            "texttemplate": "%{y:.2f}",
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {"color": route_colour(index), "pattern": {"shape": ("", ".", "/")[index], "solidity": 0.85}},
            "hoverinfo": "skip",
        }
        for index, gate in enumerate(record.routes(slot))
    ]
    return figure(
        bars,
        **titled(f"The gates of {plain(focus)}", record.routes_caption()),
        height=280,
        showlegend=True,
        legend={"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"},
        xaxis=labelled_axis([*(f"step {step + 1}" for step in range(len(record.gates))), "final shares"]),
        yaxis=axis(range=[0, 1.12]),
    )


def reading_figure(record: "RgatRecord", trace: Trace, focus: str) -> Figure:
    """The words that SST's slots read: the focus first, then the slots that changed or are filled."""
    slots = list(dict.fromkeys([focus, *(change.slot for change in trace.changes), *trace.state]))[:MOST_READERS]
    reading = record.reading[list(map(trace.graph.position, slots))]
    kept = np.sort(np.argsort(-reading.max(0), kind="stable")[:MOST_WORDS])
    rows, words = [plain(slot, 28) for slot in slots], [plain(record.words[index], 14) for index in kept]
    part = f", the {len(kept)} most read of {len(record.words)}" if len(kept) < len(record.words) else ""
    return figure(
        [heatmap(reading[:, kept], rows, words, "read by")],
        **titled("Which words each slot read", f"attention over the window's words{part} (unguided)"),
        height=300,
        xaxis=labelled_axis(words, tickangle=-90, tickfont={"size": 11}),
        yaxis=labelled_axis(rows, autorange="reversed"),
    )
