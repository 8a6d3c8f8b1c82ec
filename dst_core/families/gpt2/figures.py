"""The GAT's inner figures: its heads and its hops."""

from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from ...figures.base import ACCENT, Figure, axis, figure, labelled_axis, node_label, plain
from ...figures.matrix import heatmap, titled
from ...record import View
from ...trace import Trace

if TYPE_CHECKING:
    from .record import GatRecord

MOST_SENDERS = 30


def heads_figure(record: "GatRecord", trace: Trace, focus: str) -> Figure:
    """The attention into one slot in every layer and head, so that the guided head stands beside the others."""
    edges, (layers, heads, _) = trace.graph.edges_into(focus), record.attention.shape
    weights = record.attention[:, :, edges.start : edges.stop].reshape(layers * heads, len(edges))
    kept = np.sort(np.argsort(-weights.max(0), kind="stable")[:MOST_SENDERS])
    senders = trace.graph.senders_to(focus)
    columns = [plain(node_label(senders[index]), 22) for index in kept]
    rows = [
        f"{'<b>guided</b> ' if record.guided == (layer, head) else ''}layer {layer + 1}, head {head + 1}"
        for layer, head in product(range(layers), range(heads))
    ]
    guided = "one head was guided in training, and the others were not" if record.guided else "no head was guided"
    return figure(
        [heatmap(weights[:, kept], rows, columns, "in")],
        **titled(f"Every head's attention into {plain(focus)}", guided),
        height=400,
        xaxis=labelled_axis(columns, tickangle=-55, tickfont={"size": 11}),
        yaxis=labelled_axis(rows, autorange="reversed", tickfont={"size": 11}),
    )


def hops_figure(record: "GatRecord", trace: Trace, focus: str, view: View) -> Figure:
    """How much of a slot's output comes from itself, from its neighbours, and from theirs."""
    caption = record.caption(view)
    heads = record.hops[view.layer, :, :, trace.graph.position(focus)]
    lengths = (heads.mean(0) if view.head is None else heads[view.head]).tolist()
    names = ["hop 0: itself ", *(f"hop {hop} " for hop in range(1, len(lengths)))]
    bar = {"type": "bar", "orientation": "h", "x": lengths, "texttemplate": "%{x:.2f}", "hoverinfo": "skip"}
    return figure(
        [bar | {"marker": {"color": ACCENT}}],
        **titled(f"The length of each hop's term for {plain(focus)}", caption),
        height=170,
        xaxis=axis(rangemode="tozero"),
        yaxis=labelled_axis(names, autorange="reversed"),
    )
