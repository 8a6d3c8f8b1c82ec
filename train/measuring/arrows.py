"""A tracker's mean arrow between each two slots, on the turns at which the receiver takes a new value."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from dst_core.dialogue import Dialogue
from dst_core.graphs import value_node
from dst_core.record import DEFAULT_VIEW
from dst_core.schema import DONTCARE
from dst_core.trace import Trace
from dst_core.tracker import Tracker


def mean_arrows(tracker: Tracker, dialogues: Sequence[Dialogue]) -> dict[str, Any]:
    """The tracker's fields of `Relations`."""
    positions, guided = tracker.schema.positions, False
    occasions, totals = np.zeros((len(positions),) * 2, int), np.zeros((len(positions),) * 2)
    for dialogue in dialogues:
        for trace in tracker.track(dialogue.turns):
            guided = trace.record.is_guided(DEFAULT_VIEW)
            for sender, receiver, weight in _arrows_from_holders(trace):
                occasions[positions[receiver], positions[sender]] += 1
                totals[positions[receiver], positions[sender]] += weight
    means = (totals / occasions.clip(min=1)).round(3).astype(object)
    means[occasions == 0] = None
    return {
        "dev_dialogues": len(dialogues),
        "occasions": occasions.tolist(),
        "attention": means.tolist(),
        "guided": guided,
    }


def _arrows_from_holders(trace: Trace) -> Iterator[tuple[str, str, float]]:
    """Sender, receiver and arrow, for each slot that took a new value and each slot that held one before.

    Where slots are joined through values, the arrow comes from the node of the value that the sender holds.
    """
    for change in trace.changes:
        if change.after not in (None, DONTCARE):
            weights = dict(trace.sources(change.slot))
            for sender, value in trace.previous.items():
                weight = weights.get(sender, weights.get(value_node(value)))
                if weight is not None and sender != change.slot and value != DONTCARE:
                    yield sender, change.slot, weight
