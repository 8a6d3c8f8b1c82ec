"""Count how often slots share a value in the training data, and average a tracker's attention between them."""

import random
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np
from jaxtyping import Int
from tqdm import tqdm

from dst_core.dialogue import Dialogue, State
from dst_core.errors import InputError
from dst_core.explain.relations import Relations, weights_digest
from dst_core.graphs import value_node
from dst_core.record import DEFAULT_VIEW
from dst_core.schema import DONTCARE, Schema
from dst_core.trace import Trace

if TYPE_CHECKING:
    from dst_core.tracker import Tracker

SAMPLE = 100


def final_states(dialogues: Iterable[Dialogue]) -> Iterator[State]:
    for dialogue in dialogues:
        yield from [turn.state for turn in dialogue.turns if turn.state is not None][-1:]


def count_shared(schema: Schema, states: Iterable[State]) -> Int[np.ndarray, "2 receiver sender"]:
    """How many states fill both slots, and how many fill them alike. `dontcare` is no value to share."""
    counts = np.zeros((2, len(schema.slots), len(schema.slots)), int)
    for state in states:
        values = np.array([state.get(slot, DONTCARE) for slot in schema.slot_names])
        both = np.outer(values != DONTCARE, values != DONTCARE) & ~np.eye(len(values), dtype=bool)
        counts += np.stack([both, both & np.equal.outer(values, values)])
    return counts


def arrows_from_holders(trace: Trace) -> Iterator[tuple[str, str, float]]:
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


def measure_relations(
    tracker: "Tracker", train: Iterable[Dialogue], dev: Iterable[Dialogue], sample: int = SAMPLE
) -> Relations:
    """Counts over all of `train`, and attention over a seeded sample of `sample` dialogues from `dev`."""
    schema, states, dialogues = tracker.schema, list(final_states(train)), list(dev)
    if not any(slot in schema.positions for state in states for slot in state):
        raise InputError(f"the training dialogues have no labels for the slots of the schema {schema.name}")
    both, same = count_shared(schema, states)
    chosen = random.Random(0).sample(dialogues, min(sample, len(dialogues))) if len(tracker.graph.senders) else []
    occasions, totals, guided = np.zeros_like(both), np.zeros(both.shape), False
    for dialogue in tqdm(chosen, f"{tracker.name}: relations", unit="dialogue", leave=False, disable=None):
        for trace in tracker.track(dialogue.turns):
            guided = trace.record.is_guided(DEFAULT_VIEW)
            for sender, receiver, weight in arrows_from_holders(trace):
                pair = schema.positions[receiver], schema.positions[sender]
                occasions[pair] += 1
                totals[pair] += weight
    means = (totals / occasions.clip(min=1)).round(3).astype(object)
    means[occasions == 0] = None
    return Relations(
        weights=weights_digest(tracker.folder) if tracker.folder else "",
        slots=schema.slot_names,
        train_dialogues=len(states),
        both_filled=both.tolist(),
        same_value=same.tolist(),
        dev_dialogues=len(chosen),
        occasions=occasions.tolist(),
        attention=means.tolist(),
        guided=guided,
    )
