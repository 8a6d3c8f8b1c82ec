"""What happened inside the model: the figures that its record has, and those that several families share."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np

from ..record import DEFAULT_VIEW, View
from ..trace import Piece, Trace
from .base import Figure, axis, figure, labelled_axis, node_colours, notice_figure, stamped, titled
from .matrix import Cells, grid_figure
from .words import node_label, plain, plain_node

MOST_TOKENS, MOST_WORDS, MOST_READERS, MOST_SENDERS = 30, 40, 8, 30


def inside_figures(trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW) -> dict[str, Figure]:
    drawn = trace.record.figures(trace, focus or trace.focus, view) | {"tokens": tokens_figure(trace, focus)}
    return {name: stamped(one, trace) for name, one in drawn.items()}


def tokens_figure(trace: Trace, focus: str | None = None) -> Figure:
    """The pieces of the values, in the order written, with the probability of each. The focus is always there."""
    if not trace.family.gives_probabilities:
        return stamped(notice_figure("This tracker gives no probabilities."), trace)
    focus, colours = focus or trace.focus, node_colours(trace.slots)
    pieces = [p for p in trace.pieces if p.probability is not None and (p.slot in trace.predicted or p.slot == focus)]
    chosen = _whole_slots(pieces, [focus, *(change.slot for change in trace.changes), *trace.predicted])
    bar = {
        "type": "bar",
        "orientation": "h",
        "x": [piece.probability for piece in chosen],
        "customdata": [piece.slot for piece in chosen],
        "texttemplate": "%{x:.2f}",
        "marker": {"color": [colours[piece.slot] for piece in chosen]},
        "hoverinfo": "skip",
    }
    labels = [
        f"{plain_node(slot, 22) * (index == 0)} <b>{plain(piece.text.strip(), 14)}</b> "
        for slot, group in groupby(chosen, lambda piece: piece.slot)
        for index, piece in enumerate(group)
    ]
    how = "generated token by token" if trace.family.generates else "each chosen whole"
    part = f"; {len(chosen)} of {len(pieces)} pieces, with the slot in focus" * (len(chosen) < len(pieces))
    drawn = figure(
        [bar],
        **titled("The values, with probabilities", how + part),
        height=50 + 20 * len(chosen),
        xaxis=axis(range=[0, 1]),
        yaxis=labelled_axis(labels, autorange="reversed", tickfont={"size": 12}),
    )
    return stamped(drawn, trace)


def _whole_slots(pieces: Sequence[Piece], wanted: Sequence[str]) -> list[Piece]:
    """The pieces of the first slot, and of as many of the others as fit."""
    slots: set[str] = set()
    for slot in wanted:
        if not slots or sum(piece.slot in slots or piece.slot == slot for piece in pieces) <= MOST_TOKENS:
            slots.add(slot)
    return [piece for piece in pieces if piece.slot in slots]


def readers(trace: Trace, focus: str) -> list[str]:
    """The slots whose reading is worth a look: the focus, then those that changed or are filled."""
    return list(dict.fromkeys([focus, *(change.slot for change in trace.changes), *trace.state]))[:MOST_READERS]


def words_figure(weights: Cells, rows: Sequence[str], words: Sequence[str], title: str, subtitle: str) -> Figure:
    """Weights over the words of a turn, in their order. Of many words, the heaviest."""
    if not words:
        return notice_figure("The turn has no words.")
    kept = np.sort(np.argsort(-weights.max(0), kind="stable")[:MOST_WORDS])
    part = f"; the {len(kept)} heaviest of {len(words)} words" * (len(kept) < len(words))
    return grid_figure(weights[:, kept], rows, [words[at] for at in kept], "for", **titled(title, subtitle + part))


def senders_figure(
    weights: Cells, rows: Sequence[str], senders: Sequence[str], chosen: int | None, heading: dict[str, Any]
) -> Figure:
    """Several rows of weights on the edges into one slot, with the row in view marked. Of many, the heaviest."""
    if not senders:
        return notice_figure("No edge leads into this slot.")
    kept = np.sort(np.argsort(-weights.max(0), kind="stable")[:MOST_SENDERS])
    labels = [f"▶ {row}" if index == chosen else row for index, row in enumerate(rows)]
    drawn = grid_figure(weights[:, kept], labels, [node_label(senders[at]) for at in kept], "in", **heading)
    if len(kept) < len(senders):
        drawn["layout"]["xaxis"]["title"] = {"text": f"the {len(kept)} heaviest of {len(senders):,} senders"}
        drawn["layout"]["height"] += 24
    return drawn
