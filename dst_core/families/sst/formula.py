"""The paper's equations for one edge of RGAT, as they ran."""

# ruff: noqa: RUF001  (mathematical signs are meant)

from typing import TYPE_CHECKING

from ...figures.formula import SOFTMAX, SUB_I, SUB_IJ, SUB_J, Edge, Formula, Row, product_cell, score_cell, softmax_cell
from ...record import View
from .config import BOUND

if TYPE_CHECKING:
    from .record import RgatRecord


def rgat_formula(record: "RgatRecord", edge: Edge, view: View) -> Formula:
    scale, feature, departure = "", f"<i>f</i><sub>md</sub>(<b>h</b>{SUB_J})", ""
    if record.stabilised:
        scale, feature = " / √<i>d</i>", f"{BOUND:g} tanh({feature} / {BOUND:g})"
        departure = ", which neither divides by √<i>d</i> nor bounds the feature scores"
    count = len(record.attention)
    steps = list(range(count)) if view.step is None else [view.step]
    scores, pairs = record.scores[steps], record.pair_attention[steps, edge.number]
    weights, copied = record.attention[steps, edge.number], record.copied[steps, edge.number]
    gates = record.gates[steps, edge.receiver, -1]  # the copy gate is the last
    rows = [
        Row(
            "Score",
            "equation 5",
            f"<i>s</i>{SUB_IJ} = (<b>W</b><sub>1</sub><b>h</b>{SUB_I})<sup>T</sup> "
            f"<b>W</b><sub>2</sub><b>h</b>{SUB_J}{scale}",
            [score_cell(score, edge) for score in scores[:, edge.number]],
        ),
        Row(
            "Softmax",
            "equation 4: the scores alone",
            SOFTMAX,
            [softmax_cell(row, weight, edge) for row, weight in zip(scores, pairs, strict=True)],
        ),
        Row(
            "Attention",
            "equation 7, mean over features",
            f"<b>a</b>{SUB_IJ} = softmax{SUB_J}(<i>s</i>{SUB_IJ} + {feature})",
            [f"<b>{weight:.3f}</b>" for weight in weights],
        ),
        Row(
            "Message",
            "equation 17: its length",
            f"‖<b>h</b>{SUB_J}‖",
            [f"<b>{length:.2f}</b>" for length in record.messages[steps, edge.sender]],
        ),
        Row(
            "Copied",
            "equation 20's copy gate",
            f"mean(<b>a</b>{SUB_IJ}) × mean(<b>z</b><sub><i>i</i>,3</sub>)",
            [product_cell(*numbers) for numbers in zip(weights, gates, copied, strict=True)],
        ),
    ]
    notes = [
        f"Equations are numbered as in the SST paper{departure}.",
        "The model weights and gates each feature apart, so a product of means summarises what it copied, and is not "
        "a number that it used.",
    ]
    return Formula([f"Step {step + 1}" for step in steps], rows, notes)
