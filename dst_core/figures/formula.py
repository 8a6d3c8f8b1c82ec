"""The table that shows a record's equations for one edge, and the cells that they share."""

# ruff: noqa: RUF001  (mathematical signs are meant)

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .words import node_label

LARGEST_PLAIN_SCORE = 9  # beyond it, exponentials are too long to read

SUB_I, SUB_J, SUB_K, SUB_IJ, SUB_IK = (f"<sub><i>{index}</i></sub>" for index in ("i", "j", "k", "ij", "ik"))
SOFTMAX = f"exp(<i>s</i>{SUB_IJ}) / Σ{SUB_K} exp(<i>s</i>{SUB_IK})"


class Row(NamedTuple):
    name: str
    note: str
    equation: str
    cells: Sequence[str]  # one for each head or step


class Edge(NamedTuple):
    number: int
    sender: int
    receiver: int
    rivals: list[int]  # the receiver's edges that are still in its softmax
    flattened: bool

    @property
    def cut(self) -> bool:
        return self.number not in self.rivals


class Formula(NamedTuple):
    """Its texts are HTML."""

    columns: Sequence[str]  # the heads or steps in view
    rows: Sequence[Row]
    notes: Sequence[str]


def formula_html(trace: Trace, sender: str | None, receiver: str, view: View = DEFAULT_VIEW) -> str:
    """A table styled by `MARKUP_CSS`, with a column for each head or step in view. No sender means the strongest."""
    record, graph = trace.record, trace.graph
    sources = trace.sources(receiver, view)
    if not (trace.has_attention and (sender or sources)):
        return _no_formula(f"No edge leads into {receiver}." if trace.has_attention else record.caption(view))
    sender, kept = sender or sources[0].sender, trace.intervention.kept_edges(graph)
    rivals = [index for index in graph.edges_into(receiver) if kept[index]]
    places = graph.edge(sender, receiver), graph.position(sender), graph.position(receiver)
    edge = Edge(*places, rivals, trace.intervention.flatten)
    if (formula := record.formula(edge, view)) is None:
        return _no_formula("This view has no formula.")
    columns, rows, notes = formula
    head = "".join(f'<th scope="col">{column}</th>' for column in ("Term", "Equation", *columns))
    return (
        f'<div class="sg-formula"><p>From <i>j</i> = <b>{escape(node_label(sender))}</b> to <i>i</i> = '
        f"<b>{escape(node_label(receiver))}</b>; <i>k</i> runs over its {len(rivals)} senders.</p>"
        f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(map(_row_html, rows))}</tbody></table>"
        f"<p>The arrow is <b data-arrow>{trace.arrows(view)[edge.number]:.3f}</b>. {record.caption(view)}.</p>"
        f'<p class="sg-aside">{" ".join([*_intervention_notes(trace, edge), *notes])}</p></div>'
    )


def _no_formula(why: str) -> str:
    return f'<p class="sg-empty">{escape(why)}</p>'


def _row_html(row: Row) -> str:
    name = f'<th scope="row">{row.name}<small>{row.note}</small></th>'
    cells = "".join(f"<td>{cell}</td>" for cell in row.cells)
    return f'<tr data-term="{row.name}">{name}<td class="sg-equation">{row.equation}</td>{cells}</tr>'


def _intervention_notes(trace: Trace, edge: Edge) -> list[str]:
    if trace.intervention.graph_off:
        return ["The graph is switched off, so no message passes."]
    if edge.cut:
        return ["This edge is cut: it leaves the softmax, and what is left in that softmax takes its share."]
    return [
        "The weights are flattened: each sender in the softmax gets an even share, whatever its own score."
    ] * edge.flattened


def score_cell(score: float, edge: Edge) -> str:
    return "cut" if edge.cut else "ignored" if edge.flattened else f"<b>{score:.2f}</b>"


def softmax_cell(scores: Float[np.ndarray, " edge"], weight: float, edge: Edge) -> str:
    """The fraction is worked from the recorded scores. The result is the recorded weight itself."""
    result = f"<b>{weight:.3f}</b>"
    if edge.cut:
        return result
    if edge.flattened:
        return f"1 / {len(edge.rivals)} = {result}"
    largest = float(scores[edge.rivals].max())
    shift = largest if abs(largest) > LARGEST_PLAIN_SCORE else 0.0
    own, total = np.exp(scores[edge.number] - shift), np.exp(scores[edge.rivals] - shift).sum()
    note = f"<small>{shift:.2f} taken off every score</small>" if shift else ""
    return f"{own:,.3f} / {total:,.3f} = {result}{note}"


def product_cell(weight: float, factor: float, product: float) -> str:
    return f"{weight:.3f} × {factor:.3f} = <b>{product:.3f}</b>"
