"""Find a corpus's carry-overs, and sum up what a tracker's arrows and cuts did at them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

import numpy as np

from dst_core.carry_overs import carry_overs
from dst_core.dialogue import Dialogue
from dst_core.errors import InputError
from dst_core.schema import Schema
from dst_core.text import normalize
from dst_core.tracker import Tracker

from .measuring.probes import Case, Outcome, probe_cases

SHARES = ("chance", "source_strongest", "changed_by_cut", "changed_by_other_cut")


def find_cases(schema: Schema, dialogues: Iterable[Dialogue]) -> Iterator[Case]:
    """Each turn whose gold label has carry-overs, with the turns that lead up to it."""
    for dialogue in dialogues:
        for end, (last, turn) in enumerate(pairwise(dialogue.turns), 2):
            if last.gold and turn.gold and any(carry_overs(schema, last.gold, turn.gold, "")):
                text = f"{normalize(turn.system)} {normalize(turn.user)}"
                if found := list(carry_overs(schema, last.gold, turn.gold, text)):
                    yield Case(dialogue.turns[:end], found)


def measure_carry_overs(
    tracker: Tracker, dialogues: Iterable[Dialogue], k: int | None = None, limit: int | None = None
) -> dict[str, Any]:
    """`limit` is a number of turns."""
    cases = list(islice(find_cases(tracker.schema, dialogues), limit))
    if not cases:
        raise InputError(f"these dialogues have no carry-overs between slots of the schema {tracker.schema.name}")
    return summarize_outcomes(probe_cases(tracker, cases, k), tracker.choose_k(k))


def summarize_outcomes(outcomes: Sequence[Outcome], k: int | None) -> dict[str, Any]:
    """Counts, and percentages of the carry-overs that the tracker got right. `rivals` has the same for those with one.

    `source_strongest_counted` alone is a percentage of all that were counted, right or wrong.
    """
    return {
        "k": k,
        "guided": any(outcome.get("guided") for outcome in outcomes),
        **_summarize(outcomes),
        "rivals": _summarize([outcome for outcome in outcomes if outcome["rivals"]]),
    }


def _summarize(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    counted = [outcome for outcome in outcomes if outcome["counted"]]
    right = [outcome for outcome in counted if outcome["right"]]
    return {
        "carry_overs": len(outcomes),
        "counted": len(counted),
        "right": len(right),
        **{name: _percent(right, name) for name in SHARES},
        "source_strongest_counted": _percent(counted, "source_strongest"),
        **_summarize_heads(right),
    }


def _percent(outcomes: Sequence[Outcome], name: str) -> float | None:
    known = [outcome[name] for outcome in outcomes if outcome.get(name) is not None]
    return round(100 * float(np.mean(known)), 1) if known else None


def _summarize_heads(right: Sequence[Outcome]) -> dict[str, Any]:
    """How often each head's strongest arrow is a source, by layer."""
    if not right or not right[0].get("heads"):
        return {"heads": None, "unguided_heads": None}
    layers, guided, hits = np.mean([outcome["heads"] for outcome in right], axis=0).T
    unguided = 100 * hits[guided == 0]
    spread = {"lowest": min(unguided), "mean": unguided.mean(), "highest": max(unguided)} if unguided.size else {}
    return {
        "heads": (100 * hits).reshape(len(set(layers)), -1).round(1).tolist(),
        "unguided_heads": {name: round(float(share), 1) for name, share in spread.items()} or None,
    }
