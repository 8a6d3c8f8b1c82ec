"""Count how often slots share a value in the training data, and set a tracker's attention beside that."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from jaxtyping import Int

from dst_core.dialogue import Dialogue, State
from dst_core.errors import InputError
from dst_core.explain.relations import Relations, weights_digest
from dst_core.schema import DONTCARE, Schema
from dst_core.tracker import Tracker

from .measuring.arrows import mean_arrows

SAMPLE = 100


def final_states(dialogues: Iterable[Dialogue]) -> Iterator[State]:
    for dialogue in dialogues:
        yield from [turn.gold for turn in dialogue.turns if turn.gold is not None][-1:]


def count_shared(schema: Schema, states: Iterable[State]) -> Int[np.ndarray, "2 receiver sender"]:
    """How many states fill both slots, and how many fill them alike. `dontcare` is no value to share."""
    counts = np.zeros((2, len(schema.slots), len(schema.slots)), int)
    for state in states:
        values = np.array([state.get(slot, DONTCARE) for slot in schema.slot_names])
        both = np.outer(values != DONTCARE, values != DONTCARE) & ~np.eye(len(values), dtype=bool)
        counts += np.stack([both, both & np.equal.outer(values, values)])
    return counts


def count_relations(schema: Schema, train: Iterable[Dialogue]) -> dict[str, Any]:
    """The data's fields of `Relations`."""
    states = list(final_states(train))
    if not any(slot in schema.positions for state in states for slot in state):
        raise InputError(f"the training dialogues have no labels for the slots of the schema {schema.name}")
    both, same = count_shared(schema, states).tolist()
    return {"slots": schema.slot_names, "train_dialogues": len(states), "both_filled": both, "same_value": same}


def draw_sample(dialogues: Sequence[Dialogue], size: int = SAMPLE) -> list[Dialogue]:
    return random.Random(0).sample(dialogues, min(size, len(dialogues)))


def measure_relations(
    tracker: Tracker, train: Iterable[Dialogue], dev: Iterable[Dialogue], sample: int = SAMPLE
) -> Relations:
    """Counts over all of `train`, and attention over a seeded sample of `sample` dialogues from `dev`."""
    counts = count_relations(tracker.schema, train)
    chosen = draw_sample(list(dev), sample) if len(tracker.graph.senders) else []
    weights = weights_digest(tracker.folder) if tracker.folder else ""
    return Relations(weights=weights, **counts, **mean_arrows(tracker, chosen))
