"""The paper's equations 1 and 2 for one edge, as they ran."""

# ruff: noqa: RUF001  (mathematical signs are meant)

from typing import TYPE_CHECKING

from ...figures.formula import SOFTMAX, SUB_I, SUB_IJ, SUB_J, Edge, Formula, Row, product_cell, score_cell, softmax_cell
from ...record import View

if TYPE_CHECKING:
    from .record import GatRecord


def gat_formula(record: "GatRecord", edge: Edge, view: View) -> Formula:
    scale = " / √<i>d</i>" if record.scaled else ""
    count = record.attention.shape[1]
    heads = list(range(count)) if view.head is None else [view.head]
    scores, weights = record.scores[view.layer, heads], record.attention[view.layer, heads, edge.number]
    lengths = record.messages[view.layer, heads, edge.sender]
    rows = [
        Row(
            "Score",
            "equation 2",
            f"<i>s</i>{SUB_IJ} = LeakyReLU(<b>x</b>{SUB_I}<sup>T</sup> <b>Q</b> <b>x</b>{SUB_J}{scale})",
            [score_cell(score, edge) for score in scores[:, edge.number]],
        ),
        Row(
            "Softmax",
            "equation 2",
            f"<i>E</i>{SUB_IJ} = {SOFTMAX}",
            [softmax_cell(row, weight, edge) for row, weight in zip(scores, weights, strict=True)],
        ),
        Row(
            "Message",
            "its length, in equation 1",
            f"<i>E</i>{SUB_IJ} × ‖<b>x</b>{SUB_J} <b>A</b><sub>1</sub>‖",
            [product_cell(weight, length, weight * length) for weight, length in zip(weights, lengths, strict=True)],
        ),
    ]
    if edge.receiver < record.hops.shape[-1]:
        own = [f"<b>{length:.3f}</b>" for length in record.hops[view.layer, heads, 0, edge.receiver]]
        rows.append(Row("Own term", "hop 0, for scale", f"‖<b>x</b>{SUB_I} <b>A</b><sub>0</sub>‖", own))
    departure = ", which does not divide by √<i>d</i>" if record.scaled else ""
    notes = [
        f"Equations are numbered as in the graph-enhanced GPT-2 paper{departure}.",
        "Messages are vectors that can cancel, so a long one need not change the value.",
    ]
    if view.head is None:
        notes.append("The mean of the heads has no score of its own, so each head is shown.")
    return Formula([f"Head {head + 1}" for head in heads], rows, notes)
