"""The figures that are computed from predicted states, or from gold labels alone."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from dst_core.dialogue import Dialogue, State
from dst_core.schema import Schema
from dst_core.scoring import Scores, score
from dst_core.scoring.scores import bootstrap

from ..carry_over_measure import find_cases
from ..measuring.sets import Group

Report = dict[str, Any]
States = Sequence[Sequence[State]]  # by dialogue and turn


class Mark(NamedTuple):
    """One turn of a chat."""

    chat: int
    kind: str
    is_last: bool
    is_right: bool


def with_states(dialogues: Iterable[Dialogue], states: States) -> list[Dialogue]:
    return [dialogue.tracked(own, "measured") for dialogue, own in zip(dialogues, states, strict=True)]


def report_chats(groups: Sequence[Group], states: Sequence[States], own: Schema, listed_only: bool) -> Report:
    """Values match if the normaliser reads them alike. `listed_only` adds the turns that listed values can express."""

    def mark(listed_only: bool) -> list[Mark]:
        marks, first = [], 0
        for (dialogues, schema), predicted in zip(groups, states, strict=True):
            tracked = with_states(dialogues, predicted)
            marks += _marks(score(dialogues, tracked, schema or own, normalize=True, listed_only=listed_only), first)
            first += len(dialogues)
        return marks

    marks = mark(listed_only=False)
    kinds = {kind: [one for one in marks if one.kind == kind] for kind in sorted({one.kind for one in marks})}
    report = _summarize(marks) | {"kinds": {kind: _count(some) for kind, some in kinds.items()}}
    return report | ({"listed": _summarize(mark(listed_only=True))} if listed_only else {})


def _marks(scores: Scores, first: int) -> list[Mark]:
    return [
        Mark(first + one.number, one.dialogue.extra.get("kind", ""), one.turn + 1 == len(one.dialogue.turns), bool(won))
        for one, won in zip(scores.cases, scores.joint_by_turn, strict=True)
    ]


def _count(marks: Sequence[Mark]) -> Report:
    last = [one for one in marks if one.is_last]
    right, last_right = (sum(one.is_right for one in some) for some in (marks, last))
    return {"turns": len(marks), "right": right, "chats": len(last), "last_right": last_right}


def _summarize(marks: Sequence[Mark]) -> Report:
    return _count(marks) | mean_of([one.chat for one in marks], np.array([100.0 * one.is_right for one in marks]))


def mean_of(dialogues: Sequence[int], points: np.ndarray) -> Report:
    return {"joint": float(points.mean()), "joint_interval": bootstrap(dialogues, points)}


def mark_carry_overs(scores: Scores, schema: Schema) -> tuple[list[int], np.ndarray]:
    """For each carried-over slot, its dialogue's number, and 100 if its value is right."""
    rows = {(case.number, case.turn): row for row, case in enumerate(scores.cases)}
    marks = [
        (number, scores.right[rows[number, len(case.turns) - 1], scores.slots.index(carried.slot)])
        for number, dialogue in {case.number: case.dialogue for case in scores.cases}.items()
        for case in find_cases(schema, [dialogue])
        for carried in case.carried
    ]
    return [number for number, _ in marks], np.array([100.0 * right for _, right in marks])


def value_pairs(
    dialogues: Iterable[Dialogue], schema: Schema, firsts: Collection[str], seconds: Collection[str]
) -> list[Report]:
    """Among the turns that fill both slots, those with both of two values over those with either."""
    states = [turn.gold for dialogue in dialogues for turn in dialogue.turns if turn.gold]
    pairs = []
    for first, second in product(firsts, seconds):
        held = Counter((state[first], state[second]) for state in states if first in state and second in state)
        for one, other in product(schema.slot(first).values, schema.slot(second).values):
            either = sum(count for pair, count in held.items() if pair[0] == one or pair[1] == other)
            names = {"first": first, "first_value": one, "second": second, "second_value": other}
            pairs.append(names | {"jaccard": held[one, other] / max(either, 1), "turns": held[one, other]})
    return pairs
