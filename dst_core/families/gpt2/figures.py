"""The GAT's inner figures: its heads and its hops."""

from itertools import product
from typing import TYPE_CHECKING

import numpy as np
from jaxtyping import Float

from ...figures.base import ACCENT, Figure, axis, figure, labelled_axis, titled
from ...figures.inside import senders_figure
from ...figures.matrix import grid_figure
from ...figures.words import node_label, plain
from ...record import View
from ...trace import Trace

if TYPE_CHECKING:
    from .record import GatRecord

MOST_REACHED = 12


def heads_figure(record: "GatRecord", trace: Trace, focus: str, view: View | None = None) -> Figure:
    """The attention into one slot in every layer and head, so that the guided head stands beside the others."""
    edges, (layers, heads, _) = trace.graph.edges_into(focus), record.attention.shape
    places = list(product(range(layers), range(heads)))
    rows = [
        f"{'guided ' * (record.guided == (layer, head))}layer {layer + 1}, head {head + 1}" for layer, head in places
    ]
    chosen = next((index for index, place in enumerate(places) if view == View(*place)), None)
    guided = "one head was guided in training, and the others were not" if record.guided else "no head was guided"
    weights = record.attention[:, :, edges].reshape(layers * heads, len(edges))
    heading = titled(f"Every head's attention into {plain(focus)}", guided)
    return senders_figure(weights, rows, trace.graph.senders_to(focus), chosen, heading)


def hop_weights(record: "GatRecord", trace: Trace, focus: str, view: View) -> Float[np.ndarray, "hop node"]:
    """The focus's row of E to the power k, for each hop k of equation 1. Heads are averaged afterwards."""
    graph, attention = trace.graph, record.attention[view.layer]
    heads = attention if view.head is None else attention[[view.head]]
    weights = np.zeros((len(heads), record.hops.shape[2], len(graph.nodes)))
    weights[:, 0, graph.position(focus)] = 1
    for head, hop in product(range(len(heads)), range(1, weights.shape[1])):
        np.add.at(weights[head, hop], graph.senders, weights[head, hop - 1, graph.receivers] * heads[head])
    return weights.mean(0)


def reach_figure(record: "GatRecord", trace: Trace, focus: str, view: View) -> Figure:
    """The paper's figure 1 for this turn: whose features reach the focus at each hop, and with what weight."""
    weights = hop_weights(record, trace, focus, view)
    heaviest = np.argsort(-weights.max(0), kind="stable")[:MOST_REACHED]
    kept = sorted(heaviest, key=lambda node: (weights[:, node].argmax(), -weights[:, node].max()))
    rows, nodes = [f"hop {hop}" for hop in range(len(weights))], [node_label(trace.graph.nodes[at]) for at in kept]
    note = f"Hop 0 is the slot itself, and each hop multiplies by the attention once more. {record.caption(view)}"
    note += f"; the {len(kept)} heaviest nodes" * (len(kept) < len(trace.graph.nodes))
    return grid_figure(weights[:, kept], rows, nodes, "at", **titled(f"Who reaches {plain(focus)}, hop by hop", note))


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
        height=120,
        xaxis=axis(rangemode="tozero"),
        yaxis=labelled_axis(names, autorange="reversed"),
    )
