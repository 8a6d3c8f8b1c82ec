"""Relay's equations for one edge, as they ran."""

from typing import TYPE_CHECKING

import numpy as np

from ...figures.formula import SUB_I, SUB_IJ, SUB_IK, SUB_J, SUB_K, Edge, Formula, Row, score_cell

if TYPE_CHECKING:
    from .record import RelayRecord

TYPES = ("unrelated", "one domain", "a listed value in common", "one domain, and a listed value in common")
BIAS = f" / √<i>d</i> + <i>b</i>(type{SUB_IJ})"
EDGE_SCORE = f"receive(<b>h</b>{SUB_I})<sup>T</sup> send(<b>h</b>{SUB_J}){BIAS}"
OWN_DESIGN = "Relay is this project's own design, so its equations are neither paper's."


def route_formula(record: "RelayRecord", edge: Edge) -> Formula:
    offered, score = bool(record.offered[edge.number]), float(record.edge_scores[edge.number])
    rivals = np.concatenate([record.op_scores[edge.receiver], record.edge_scores[edge.rivals]])
    share, live = float(record.carried[edge.number]), offered and not edge.cut
    rows = [
        Row(
            "Offer",
            "the sender is filled, and the receiver may take its value",
            "",
            [f"<b>{'yes' if offered else 'no'}</b>"],
        ),
        Row(
            "Score",
            f"type: {TYPES[record.types[edge.number]]}",
            f"<i>s</i>{SUB_IJ} = " + (f"log mean{SUB_J} exp({EDGE_SCORE})" if edge.flattened else EDGE_SCORE),
            ["cut" if edge.cut else f"<b>{score:.2f}</b>" if offered else "not offered"],
        ),
        Row(
            "Other routes",
            "keep, empty, no preference, words, listed",
            f"<b>o</b>{SUB_I} = <b>W</b><b>h</b>{SUB_I} + <b>c</b>",
            [", ".join(f"{one:.2f}" for one in record.op_scores[edge.receiver])],
        ),
        Row(
            "Carried",
            "one softmax over all routes",
            f"exp(<i>s</i>{SUB_IJ}) / (Σ exp(<b>o</b>{SUB_I}) + Σ{SUB_K} exp(<i>s</i>{SUB_IK}))",
            [_fraction(score, rivals, share) if live else f"<b>{share:.3f}</b>"],
        ),
    ]
    notes = [OWN_DESIGN, "A value's probability is the sum over the routes that give it."]
    notes += ["Flattened, the offered edges keep their total and share it evenly."] * edge.flattened
    return Formula(["This turn"], rows, notes)


def layer_formula(record: "RelayRecord", edge: Edge, layer: int, head: int | None) -> Formula:
    heads = range(record.attention.shape[1]) if head is None else [head]
    rows = [
        Row(
            "Score",
            f"type: {TYPES[record.types[edge.number]]}",
            f"<i>s</i>{SUB_IJ} = <b>q</b>{SUB_I}<sup>T</sup><b>k</b>{SUB_J}{BIAS}",
            [score_cell(record.scores[layer, one, edge.number], edge) for one in heads],
        ),
        Row(
            "Softmax",
            "over the senders and the slot itself",
            f"exp(<i>s</i>{SUB_IJ}) / (exp(<i>s</i><sub><i>ii</i></sub>) + Σ{SUB_K} exp(<i>s</i>{SUB_IK}))",
            [_attention_cell(record, edge, layer, one) for one in heads],
        ),
    ]
    note = "This attention moves features between slots. The value itself travels by the routes."
    return Formula([f"Head {one + 1}" for one in heads], rows, [OWN_DESIGN, note])


def _attention_cell(record: "RelayRecord", edge: Edge, layer: int, head: int) -> str:
    scores, weight = record.scores[layer, head], float(record.attention[layer, head, edge.number])
    if edge.cut or edge.flattened:
        return f"1 / {len(edge.rivals) + 1} = " * (not edge.cut) + f"<b>{weight:.3f}</b>"
    rivals = np.append(scores[edge.rivals], record.own_scores[layer, head, edge.receiver])
    return _fraction(float(scores[edge.number]), rivals, weight)


def _fraction(score: float, rivals: np.ndarray, share: float) -> str:
    """Worked from the recorded scores, less the largest. The result is the recorded weight itself."""
    largest = float(rivals.max())
    own, total = np.exp(score - largest), np.exp(rivals - largest).sum()
    return f"{own:.3f} / {total:.3f} = <b>{share:.3f}</b><small>{largest:.2f} taken off every score</small>"
