"""What happened inside the model: the figures that its record has, and the probabilities of its values."""

from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .base import Figure, axis, figure, labelled_axis, node_colours, notice_figure, plain
from .matrix import titled

MOST_TOKENS = 40


def inside_figures(trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW) -> dict[str, Figure]:
    return trace.record.figures(trace, focus or trace.focus, view) | {"tokens": tokens_figure(trace)}


def tokens_figure(trace: Trace) -> Figure:
    """The pieces of the filled slots' values, in the order written, with the probability of each."""
    chosen = [p for p in trace.pieces if p.probability is not None and p.slot in trace.predicted][:MOST_TOKENS]
    if not chosen:
        return notice_figure("No slot is filled yet.")
    colours = node_colours(trace.slots)
    bar = {
        "type": "bar",
        "y": [piece.probability for piece in chosen],
        "texttemplate": "%{y:.2f}",
        "marker": {"color": [colours[piece.slot] for piece in chosen]},
        "hoverinfo": "text",
        "hovertext": [plain(piece.slot) for piece in chosen],
    }
    how = "generated token by token" if trace.family.generates else "each chosen whole"
    return figure(
        [bar],
        **titled("The filled slots' values, with probabilities", how),
        height=240,
        xaxis=labelled_axis([plain(piece.text.strip(), 14) for piece in chosen]),
        yaxis=axis(range=[0, 1]),
    )
