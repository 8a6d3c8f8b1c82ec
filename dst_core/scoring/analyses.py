"""Where a tracker is right and wrong, as plain data for JSON and for `dst_core.figures.analyses`.

The breakdowns by slot, by progress and by Jaccard score are sections 6.1 to 6.3 of the graph-enhanced GPT-2 paper.
"""

from collections import Counter
from itertools import combinations
from typing import Any

import numpy as np

from ..carry_overs import carry_overs
from ..schema import Schema
from ..text import normalize
from .scores import Scores

Report = dict[str, Any]

PROGRESS_BINS = 10
JACCARD_WINDOW = 0.1


def analyse(scores: Scores, schema: Schema | None = None) -> Report:
    empty, schema = scores.right_if_empty, schema or scores.schema
    return {
        "joint": scores.joint,
        "slot": scores.slot,
        "turns": scores.turns,
        "dialogues": len({case.number for case in scores.cases}),
        "joint_interval": scores.interval(scores.joint_by_turn),
        "slot_interval": scores.interval(scores.slot_by_turn),
        "always_empty": {"joint": _percent(empty.all(axis=1)), "slot": _percent(empty)},
        "carry_overs": _on_carry_overs(scores, schema) if schema else None,
        "by_slot": [
            {"slot": slot, "accuracy": _percent(scores.right[:, column]), "always_empty": _percent(empty[:, column])}
            for column, slot in enumerate(scores.slots)
        ],
        "by_progress": _by_progress(scores),
        "by_jaccard": _by_jaccard(scores),
    }


def compare(scores: Scores, baseline: Scores) -> Report:
    """The first run minus the second, in points, paired turn by turn. Both were scored on the same gold."""
    joint, slot = scores.joint_by_turn - baseline.joint_by_turn, scores.slot_by_turn - baseline.slot_by_turn
    return {
        "joint": float(joint.mean()),
        "slot": float(slot.mean()),
        "joint_interval": scores.interval(joint),
        "slot_interval": scores.interval(slot),
        "turns_won": int((joint > 0).sum()),
        "turns_lost": int((joint < 0).sum()),
        "by_jaccard": [
            {"jaccard": ours["jaccard"], "gain": ours["accuracy"] - theirs["accuracy"]}
            for ours, theirs in zip(_by_jaccard(scores), _by_jaccard(baseline), strict=True)
        ],
    }


def _percent(right: Any) -> float:
    return 100 * float(np.mean(right))


def _by_progress(scores: Scores) -> list[Report]:
    """A dialogue's first turn is at 0% and its last, or only, turn at 100%. Turns go to the nearest tenth."""
    spans = ((case.turn, len(case.dialogue.turns) - 1) for case in scores.cases)
    bins = np.array([int(PROGRESS_BINS * turn / last + 0.5) if last else PROGRESS_BINS for turn, last in spans])
    return [
        {
            "progress": 100 * int(index) // PROGRESS_BINS,
            "turns": int((bins == index).sum()),
            "joint": float(scores.joint_by_turn[bins == index].mean()),
            "slot": float(scores.slot_by_turn[bins == index].mean()),
        }
        for index in np.unique(bins)
    ]


def _by_jaccard(scores: Scores) -> list[Report]:
    """How often both values of a pair are right, by how strongly the two go together (equation 4).

    Among the turns that fill both slots, a pair's score is those with both values over those with either. Pairs are
    weighted by their turns, since a pair that is seen once always has a score of 1 or close to 0.
    """
    columns = {slot: column for column, slot in enumerate(scores.slots)}
    together: Counter[tuple[str, str, str, str]] = Counter()
    both_right: Counter[tuple[str, str, str, str]] = Counter()
    beside: Counter[tuple[str, str, str]] = Counter()  # a slot, its value, and another slot that is filled
    for case, right in zip(scores.cases, scores.right.tolist(), strict=True):
        for (first, first_value), (second, second_value) in combinations(sorted(case.gold.items()), 2):
            pair = first, first_value, second, second_value
            together[pair] += 1
            both_right[pair] += right[columns[first]] and right[columns[second]]
            beside[first, first_value, second] += 1
            beside[second, second_value, first] += 1
    turns = np.array(list(together.values()))
    hits = np.array([both_right[pair] for pair in together])
    either = np.array([beside[a, a_value, b] + beside[b, b_value, a] for a, a_value, b, b_value in together]) - turns
    points = []
    for centre in np.arange(0, 21) / 20:
        near = np.abs(turns / either - centre) <= JACCARD_WINDOW / 2 + 1e-9
        if near.any():
            accuracy = 100 * float(hits[near].sum() / turns[near].sum())
            points.append({"jaccard": float(centre), "pairs": int(near.sum()), "accuracy": accuracy})
    return points


def _on_carry_overs(scores: Scores, schema: Schema) -> Report | None:
    """Accuracy on the slots that take another domain's value unspoken. It needs gold's text and adjacent labels."""
    right = []
    for row, case in enumerate(scores.cases):
        turn = case.dialogue.turns[case.turn]
        before = case.dialogue.turns[case.turn - 1].gold if case.turn else None
        if before and turn.user and before != case.gold:
            text = f"{normalize(turn.system)} {normalize(turn.user)}"
            found = carry_overs(schema, before, case.gold, text)
            right += [scores.right[row, scores.slots.index(carry_over.slot)] for carry_over in found]
    return {"count": len(right), "accuracy": _percent(right)} if right else None
