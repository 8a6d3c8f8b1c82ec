"""The overview: every arrow into the slots, as a matrix on a fixed scale."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Float

from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .base import GREY, HEAT_CELLS, Figure, Series, figure, labelled_axis, node_label, notice_figure, plain

MOST_CELLS = 40  # rows, and columns


def heatmap(z: Float[np.ndarray, "row column"], rows: Sequence[str], columns: Sequence[str], arrow: str) -> Series:
    """Weights from 0 to 1, blank where `z` is NaN. The labels must be plain already."""
    cells = [[None if weight != weight else weight for weight in row] for row in z.tolist()]
    return {
        "type": "heatmap",
        "z": cells,
        "text": [[f"{column} {arrow} {row}" for column in columns] for row in rows],
        "hovertemplate": "%{text}: %{z:.3f}<extra></extra>",
        **HEAT_CELLS,
        "colorbar": {"thickness": 10, "outlinewidth": 0, "tickvals": [0, 0.25, 0.5, 0.75, 1]},
    }


def titled(text: str, subtitle: str) -> dict[str, Any]:
    title = {"text": f"{text}<br><sub>{subtitle}</sub>", "font": {"size": 15}, "x": 0.01, "y": 1, "yanchor": "top"}
    return {"title": title | {"pad": {"t": 20}}, "margin": {"l": 8, "r": 8, "t": 52, "b": 8}}


def matrix_figure(trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW) -> Figure:
    """Rows receive and columns send. A large graph shows the part around the focus; `meta` names what is shown."""
    if not trace.has_attention:
        return notice_figure(trace.record.caption(view))
    focus, graph, weights = focus or trace.focus, trace.graph, trace.arrows(view)
    receivers = _choose_rows(trace, focus, view)
    senders = _choose_values(trace, receivers, view) if len(graph.nodes) > len(trace.slots) else receivers
    row_of, column_of = np.full((2, len(graph.nodes)), -1)
    row_of[list(map(graph.position, receivers))] = range(len(receivers))
    column_of[list(map(graph.position, senders))] = range(len(senders))
    row, column = row_of[graph.receivers], column_of[graph.senders]
    inside = (row >= 0) & (column >= 0)
    z = np.full((len(receivers), len(senders)), np.nan)
    z[row[inside], column[inside]] = weights[inside]

    rows, columns = [plain(slot, 28) for slot in receivers], [plain(node_label(node), 24) for node in senders]
    at = receivers.index(focus)
    frame = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "y0": at - 0.5, "y1": at + 0.5}
    part = "" if len(senders) == len(graph.nodes) else f": {len(senders)} of {len(graph.nodes):,} nodes"
    return figure(
        [heatmap(z, rows, columns, "→") | {"meta": {"receivers": receivers, "senders": senders}}],
        **titled(f"Rows receive, columns send, blank is no edge{part}", trace.record.caption(view)),
        height=620,
        shapes=[frame | {"line": {"color": GREY, "width": 2}}],
        xaxis=labelled_axis(columns, tickangle=-55, tickfont={"size": 11}),
        yaxis=labelled_axis(rows, autorange="reversed", tickfont={"size": 11}),
    )


def _choose_rows(trace: Trace, focus: str, view: View) -> list[str]:
    if len(trace.slots) <= MOST_CELLS:
        return list(trace.slots)
    sources = [source.sender for source in trace.sources(focus, view)]
    slots = set(trace.slots)
    wanted = dict.fromkeys(
        node for node in (focus, *sources[:10], *trace.state, *sources, *trace.slots) if node in slots
    )
    return sorted(list(wanted)[:MOST_CELLS], key=trace.graph.position)


def _choose_values(trace: Trace, receivers: Sequence[str], view: View) -> list[str]:
    """Each slot's strongest value node, then each one's second strongest, until the columns are full."""
    graph, weights = trace.graph, trace.arrows(view)
    ranked = []
    for receiver in receivers:
        edges = graph.edges_into(receiver)
        best = np.argsort(-weights[edges.start : edges.stop], kind="stable")[:MOST_CELLS]
        ranked += [(rank, graph.nodes[graph.senders[edges[edge]]]) for rank, edge in enumerate(best)]
    return list(dict.fromkeys(node for _, node in sorted(ranked, key=lambda pair: pair[0])))[:MOST_CELLS]
