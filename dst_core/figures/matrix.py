"""Heat maps with a label for every row and column, and the overview: every arrow into the slots."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
from jaxtyping import Float

from ..explain.shown import Shown
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .base import HEAT_CELLS, Figure, Series, figure, labelled_axis, narrow, notice_figure, stamped
from .base import titled as titled
from .words import node_label, plain, text_width

MOST_CELLS, MOST_VALUES = 40, 30  # rows and columns; columns where they are value nodes
MARK = "#c99700"  # stands out from the scale, and from grey
Cells = Float[np.ndarray, "row column"]


def listed(z: Cells) -> list[list[float | None]]:
    return [[None if weight != weight else round(weight, 6) for weight in row] for row in z.tolist()]


def heatmap(z: Cells, hover: str) -> Series:
    """Weights on a fixed scale, blank where `z` is NaN. `hover` may quote the axes' labels as `%{x}` and `%{y}`."""
    top = max(ceil(np.nanmax(z, initial=0) - 1e-4), 1)
    bar = {"thickness": 9, "outlinewidth": 0, "xpad": 2, "tickvals": [0, top / 2, top], "tickfont": {"size": 10}}
    cells = {"type": "heatmap", "z": listed(z), "hovertemplate": f"{hover}<extra></extra>", "colorbar": bar}
    return cells | HEAT_CELLS | {"zmax": top}


def grid_axes(rows: Sequence[str], columns: Sequence[str], size: int, width: int) -> dict[str, Any]:
    """Upright column labels need only a line's height each, so they never print over one another."""
    down, across = ([plain(label, width, width // 2) for label in labels] for labels in (rows, columns))
    return {
        "xaxis": labelled_axis(across, tickangle=-90, tickfont={"size": size}),
        "yaxis": labelled_axis(down, autorange="reversed", tickfont={"size": size}),
    }


def grid_size(rows: Sequence[str], columns: Sequence[str], size: int, width: int) -> list[int]:
    """The least width and height at which `grid_axes` can be read."""
    down, across = (0.52 * size * min(max(map(text_width, labels)), width) for labels in (rows, columns))
    return [round(down + 50 + (size + 0.5) * len(columns)), round(across + 20 + (size + 2) * len(rows))]


def grid_figure(z: Cells, rows: Sequence[str], columns: Sequence[str], arrow: str, **layout: Any) -> Figure:
    """A heat map of a few rows, which a narrow box turns on its side. The labels are raw text."""
    width, height = grid_size(rows, columns, 11, 26)
    turned = grid_axes(columns, rows, 11, 20) | {"height": grid_size(columns, rows, 11, 20)[1] + 20, "meta": {}}
    sideways = narrow(0.9 * width, turned, {0: heatmap(z.T, f"%{{y}} {arrow} %{{x}}: %{{z:.3f}}")})
    return figure(
        [heatmap(z, f"%{{x}} {arrow} %{{y}}: %{{z:.3f}}")],
        **grid_axes(rows, columns, 11, 26),
        height=height + 8 * len(rows) + 16,
        meta={"least": [width, 0], "narrow": sideways},
        **layout,
    )


def frame(x0: float, x1: float, row: int, **references: str) -> dict[str, Any]:
    line = {"color": MARK, "width": 2}
    return {"type": "rect", "x0": x0, "x1": x1, "y0": row - 0.5, "y1": row + 0.5, "line": line, **references}


def matrix_figure(trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW) -> Figure:
    """Rows receive and columns send. A large graph shows the part around the focus; `meta` names what is shown."""
    return shown_matrix(Shown(trace, focus or trace.focus, view))


def shown_matrix(shown: Shown) -> Figure:
    trace, caption = shown.trace, shown.trace.record.caption(shown.view)
    if not trace.has_attention:
        return stamped(notice_figure(caption), trace)
    receivers, nodes = _choose_rows(shown), trace.graph.nodes
    senders = _choose_values(shown, receivers) if len(nodes) > len(trace.slots) else receivers
    columns, click = list(map(node_label, senders)), {"do": "focus", "receivers": receivers, "senders": senders}
    cells = heatmap(_cells(shown, receivers, senders), "%{x} → %{y}: %{z:.3f}") | {"meta": click}
    part = "" if len(senders) == len(nodes) else f": {len(senders)} of {len(nodes):,} nodes"
    least, small = grid_size(receivers, columns, 11, 24), grid_size(receivers, columns, 8, 17)
    smaller = grid_axes(receivers, columns, 8, 17) | {"meta": {"least": [small[0] - 30, small[1]]}}
    drawn = figure(
        [cells],
        **titled(f"Rows receive, columns send, blank is no edge{part}", caption),
        **grid_axes(receivers, columns, 11, 24),
        width=max(least[0] + 240, 760),
        height=least[1] + 120,
        shapes=[frame(0, 1, receivers.index(shown.focus), xref="paper")],
        meta={"least": least, "narrow": narrow(0.8 * least[0], smaller, {0: {"showscale": False}})},
    )
    return stamped(drawn, trace)


def _cells(shown: Shown, receivers: Sequence[str], senders: Sequence[str]) -> Cells:
    graph = shown.trace.graph
    row_of, column_of = np.full((2, len(graph.nodes)), -1)
    row_of[list(map(graph.position, receivers))] = range(len(receivers))
    column_of[list(map(graph.position, senders))] = range(len(senders))
    row, column = row_of[graph.receivers], column_of[graph.senders]
    inside = (row >= 0) & (column >= 0)
    z = np.full((len(receivers), len(senders)), np.nan)
    z[row[inside], column[inside]] = shown.trace.arrows(shown.view)[inside]
    return z


def _choose_rows(shown: Shown) -> list[str]:
    trace = shown.trace
    if len(trace.slots) <= MOST_CELLS:
        return list(trace.slots)
    listed_sources = (source.sender for source in shown.ranking().shown)
    sources, slots = (source.sender for source in trace.sources(shown.focus, shown.view)), set(trace.slots)
    nodes = (shown.focus, *listed_sources, *trace.state, *sources, *trace.slots)
    return sorted([node for node in dict.fromkeys(nodes) if node in slots][:MOST_VALUES], key=trace.graph.position)


def _choose_values(shown: Shown, receivers: Sequence[str]) -> list[str]:
    """The focus's listed sources, then each slot's strongest value node, then each one's second, while they fit."""
    graph, weights = shown.trace.graph, shown.trace.arrows(shown.view)
    ranked = [(-1, source.sender) for source in shown.ranking().shown]
    for receiver in sorted(receivers, key=lambda slot: slot not in shown.trace.state):
        edges = graph.edges_into(receiver)
        best = np.argsort(-weights[edges.start : edges.stop], kind="stable")[:MOST_VALUES]
        ranked += [(rank, graph.nodes[graph.senders[edges[edge]]]) for rank, edge in enumerate(best)]
    return list(dict.fromkeys(node for _, node in sorted(ranked, key=lambda pair: pair[0])))[:MOST_VALUES]
