"""A trial: what one wording does to one slot in one tracker."""

from collections.abc import Sequence
from typing import NamedTuple

from ..dialogue import Turn
from ..record import DEFAULT_VIEW
from ..trace import Outline
from ..tracker import Tracker
from .shown import VISIBLE


class Trial(NamedTuple):
    wording: str
    tracker: str  # its name, with its k
    value: str  # the model's own, `none` for an empty slot
    probability: float | None  # None if the tracker gives none
    source: str  # the sender of the strongest arrow into the slot. Empty if no arrow has a weight that prints
    weight: float | None
    effect: float | None  # the change in the value's probability when that edge alone is cut
    caption: str  # what the weight is


def run_trial(tracker: Tracker, turn: Turn, earlier: Sequence[Outline], slot: str, k: int | None = None) -> Trial:
    trace = tracker.step(turn, earlier, k)
    value, probability = trace.candidates[slot][0]
    label = f"{trace.tracker}, k = {trace.k}" if trace.k else trace.tracker
    found = turn.user, label, value, probability if trace.family.gives_probabilities else None
    source, weight = next(iter(trace.sources(slot)), ("", 0.0))
    caption = trace.record.caption(DEFAULT_VIEW)
    if weight < VISIBLE:
        return Trial(*found, "", None, None, caption)
    return Trial(*found, source, weight, tracker.effects(trace, slot, [source])[source], caption)
