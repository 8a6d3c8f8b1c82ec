"""SST's inner figures: its gates, its steps, and the words that its slots read."""

from typing import TYPE_CHECKING

import numpy as np

from ...figures.base import Figure, axis, figure, labelled_axis, route_colour, titled
from ...figures.inside import readers, senders_figure, words_figure
from ...figures.words import plain
from ...trace import Trace

if TYPE_CHECKING:
    from .record import RgatRecord


def gates_figure(record: "RgatRecord", trace: Trace, focus: str, step: int | None = None) -> Figure:
    """SST's three gates at each step, and the shares of the final state that they leave. A chosen step stands out."""
    slot = trace.graph.position(focus)
    amounts = np.vstack([record.gates[:, slot], record.shares[slot]])
    opacity = [1 if step in (None, index) else 0.3 for index in range(len(amounts))]
    bars = [
        {
            "type": "bar",
            "name": gate,
            "y": amounts[:, index].tolist(),
            "texttemplate": "%{y:.2f}",
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {
                "color": route_colour(index),
                "opacity": opacity,
                "pattern": {"shape": ("", ".", "/")[index], "solidity": 0.85},
            },
            "hoverinfo": "skip",
        }
        for index, gate in enumerate(record.routes(slot))
    ]
    return figure(
        bars,
        **titled(f"The gates of {plain(focus)}", record.routes_caption()),
        height=230,
        margin={"l": 8, "r": 8, "t": 28, "b": 8},
        meta={"least": [430, 0]},
        showlegend=True,
        legend={"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"},
        xaxis=labelled_axis([*(f"step {step + 1}" for step in range(len(record.gates))), "final shares"]),
        yaxis=axis(range=[0, 1.12]),
    )


def steps_figure(record: "RgatRecord", trace: Trace, focus: str, step: int | None = None) -> Figure:
    """The attention into one slot at each step, before the copy gate scales it."""
    edges, senders = trace.graph.edges_into(focus), trace.graph.senders_to(focus)
    steps = [f"step {index + 1}" for index in range(len(record.attention))]
    heading = titled(f"Attention into {plain(focus)}, step by step", "means over features (unguided)")
    return senders_figure(record.attention[:, edges], steps, senders, step, heading)


def reading_figure(record: "RgatRecord", trace: Trace, focus: str) -> Figure:
    slots = readers(trace, focus)
    reading = record.reading[list(map(trace.graph.position, slots))]
    note = "attention over the window's words, before the steps (unguided)"
    return words_figure(reading, slots, record.words, "Which words each slot read", note)
