"""A slot's strongest sources: their attention, beside what cutting each edge does."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .base import (
    FAINT,
    GREY,
    Figure,
    Series,
    axis,
    figure,
    labelled_axis,
    node_colours,
    node_label,
    notice_figure,
    plain,
)

MOST_SOURCES = 5


class Incoming(NamedTuple):
    sender: str
    weight: float
    cut: bool


class Ranking(NamedTuple):
    shown: list[Incoming]
    others: int  # the edges that are not shown
    remainder: float  # their weights, summed
    even: float  # what each edge would carry if the attention were flat

    @property
    def scale(self) -> int:
        """Where the scale ends: at 1, unless a sum over steps is larger."""
        return max([1, *(ceil(source.weight - 1e-4) for source in self.shown)])


def rank_sources(trace: Trace, receiver: str, view: View = DEFAULT_VIEW, most: int = MOST_SOURCES) -> Ranking:
    """Edges that were cut one by one come first, so that they can be restored, and then the strongest."""
    sources, intervention = trace.sources(receiver, view), trace.intervention
    named = {sender for sender, into in intervention.cut if into == receiver}
    all_cut = intervention.graph_off or receiver in intervention.isolate
    cut = [Incoming(*source, True) for source in sources if source.sender in named]
    kept = [] if all_cut else [Incoming(*source, False) for source in sources if source.sender not in named]
    shown = (cut[: most - 1] + kept + cut[most - 1 :])[:most]
    total = sum(source.weight for source in kept)
    remainder = max(total - sum(source.weight for source in shown), 0.0)
    return Ranking(shown, len(sources) - len(shown), remainder, total / max(len(kept), 1))


def signed(effect: float) -> str:
    return "0.00" if abs(effect) < 0.005 else f"{effect:+.2f}".replace("-", "\N{MINUS SIGN}")


def sources_figure(
    trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW, effects: Mapping[str, float] | None = None
) -> Figure:
    """Two bars a source. `effects` is what `Tracker.effects` returns for this trace and slot."""
    if not trace.has_attention:
        return notice_figure(trace.record.caption(view))
    focus, effects = focus or trace.focus, effects or {}
    ranking, colours = rank_sources(trace, focus, view), node_colours(trace.slots)
    senders = [source.sender for source in ranking.shown]
    bar: Series = {"type": "bar", "orientation": "h", "y": list(range(len(senders))), "customdata": senders}
    bar |= {"textposition": "auto", "cliponaxis": False, "hoverinfo": "skip"}
    attention = bar | {
        "name": "attention",
        "x": [source.weight for source in ranking.shown],
        "text": ["cut" if source.cut else f"{source.weight:.2f}" for source in ranking.shown],
        "marker": {"color": [colours.get(sender, GREY) for sender in senders]},
    }
    effect = bar | {
        "name": "effect",
        "xaxis": "x2",
        "x": [effects.get(sender) for sender in senders],
        "text": [signed(effects[sender]) if sender in effects else "" for sender in senders],
        "marker": {"color": GREY},
    }
    even = {"type": "line", "x0": ranking.even, "x1": ranking.even, "yref": "paper", "y0": 0, "y1": 1}
    value, quantity = trace.candidates[focus][0].value, trace.record.arrow_name(view).lower()
    title = f"Into {plain(focus)} = {plain(value)}<br><sub>{trace.record.caption(view)}</sub>"
    return figure(
        [attention, effect],
        title={"text": title, "font": {"size": 15}},
        margin={"l": 8, "r": 16, "t": 64, "b": 8},
        height=320,
        shapes=[even | {"line": {"color": GREY, "dash": "dot", "width": 1.5}}],
        yaxis=labelled_axis([plain(node_label(sender), 32) + " " for sender in senders], autorange="reversed"),
        xaxis=axis(domain=[0, 0.47], range=[0, ranking.scale], title={"text": f"{quantity} (dotted: an even share)"}),
        xaxis2=axis(
            domain=[0.53, 1],
            range=[-1, 1],
            zeroline=True,
            zerolinecolor=FAINT,
            title={"text": "change in probability if cut"},
        ),
    )
