"""On a corpus's carry-overs: does the strongest arrow point at the source, and does cutting it change the value?"""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

import numpy as np
from tqdm import tqdm

from dst_core.carry_overs import CarryOver, carry_overs, spelled_out
from dst_core.dialogue import Dialogue, Turn
from dst_core.errors import InputError
from dst_core.graphs import value_node
from dst_core.intervention import Intervention
from dst_core.record import DEFAULT_VIEW, View
from dst_core.trace import Trace

if TYPE_CHECKING:
    from dst_core.tracker import Tracker


@dataclass(frozen=True)
class Outcome:
    """What happened at one carry-over. Edges are cut only where the tracker was right."""

    right: bool
    chance: float | None = None
    source_strongest: bool | None = None
    heads: Sequence[bool] = ()  # whether each head's strongest arrow is a source
    changed_by_cut: bool | None = None
    changed_by_other_cut: bool | None = None


def _spoken(tracker: "Tracker", turns: Sequence[Turn]) -> str:
    return " ".join(tracker.normalize(text) for turn in turns for text in (turn.system, turn.user))


def find_carry_overs(
    tracker: "Tracker", dialogues: Iterable[Dialogue]
) -> Iterator[tuple[tuple[Turn, ...], list[CarryOver]]]:
    """Each labelled turn that has carry-overs, with the turns that lead up to it."""
    for dialogue in dialogues:
        for end, (last, turn) in enumerate(zip(dialogue.turns, dialogue.turns[1:], strict=False), 2):
            if last.state and turn.state and any(carry_overs(tracker.schema, last.state, turn.state, "")):
                found = list(carry_overs(tracker.schema, last.state, turn.state, _spoken(tracker, [turn])))
                if found:
                    yield dialogue.turns[:end], found


def true_sources(tracker: "Tracker", turns: Sequence[Turn], trace: Trace, carried: CarryOver) -> list[str]:
    """The senders that could supply the value. A carry-over with none says nothing about this tracker's graph."""
    senders = trace.graph.senders_to(carried.slot)
    if trace.family.reads_state:  # it has only its window and its own earlier prediction
        readable = spelled_out(carried.value, _spoken(tracker, turns[-(trace.k or 1) :]))
        if readable or trace.start.get(carried.slot) == carried.value:
            return []
        return [sender for sender in senders if trace.start.get(sender) == carried.value]
    return [sender for sender in senders if sender in (*carried.sources, value_node(carried.value))]


def _heads(trace: Trace) -> list[View]:
    """The views that are one head of one layer."""
    return [view for view in trace.record.views() if view.layer is not None and view.head is not None]


def probe(tracker: "Tracker", trace: Trace, carried: CarryOver, sources: list[str], rng: random.Random) -> Outcome:
    slot, senders = carried.slot, trace.graph.senders_to(carried.slot)
    right = trace.predicted.get(slot) == carried.value

    def changes(cut: list[str]) -> bool | None:
        probed = Intervention(cut=[(sender, slot) for sender in cut])
        return tracker.rerun([trace], probed).predicted.get(slot) != carried.value if right and cut else None

    others = [sender for sender in senders if sender not in sources]
    return Outcome(
        right=right,
        chance=len(sources) / len(senders),
        source_strongest=trace.sources(slot)[0].sender in sources,
        heads=[trace.sources(slot, view)[0].sender in sources for view in _heads(trace)],
        changed_by_cut=changes(sources),
        changed_by_other_cut=changes(rng.sample(others, min(len(sources), len(others)))),
    )


def _percent(observations: Iterable[float | None]) -> float | None:
    known = [observation for observation in observations if observation is not None]
    return round(100 * float(np.mean(known)), 1) if known else None


def _summarize_heads(right: list[Outcome], trace: Trace) -> dict[str, Any]:
    views = _heads(trace)
    if not right or not views:
        return {"heads": None, "unguided_heads": None}
    heads = 100 * np.mean([np.asarray(outcome.heads) for outcome in right], axis=0)
    unguided = [float(share) for view, share in zip(views, heads, strict=True) if not trace.record.is_guided(view)]
    spread = (
        {"lowest": min(unguided), "mean": sum(unguided) / len(unguided), "highest": max(unguided)} if unguided else {}
    )
    summary = {name: round(share, 1) for name, share in spread.items()} or None
    return {
        "heads": heads.reshape(len({view.layer for view in views}), -1).round(1).tolist(),
        "unguided_heads": summary,
    }


def measure_carry_overs(
    tracker: "Tracker", dialogues: Iterable[Dialogue], k: int | None = None, limit: int | None = None
) -> dict[str, Any]:
    """Counts, and percentages of the carry-overs that the tracker got right. `limit` is a number of turns.

    `source_strongest_counted` alone is a percentage of all that were counted, right or wrong.
    """
    cases = list(islice(find_carry_overs(tracker, dialogues), limit))
    if not cases:
        raise InputError(f"these dialogues have no carry-overs between slots of the schema {tracker.schema.name}")
    outcomes, rng = [], random.Random(0)
    for turns, found in tqdm(cases, f"{tracker.name}: carry-overs", unit="turn", leave=False, disable=None):
        trace = tracker.last(turns, k=k)
        for carried in found:
            if not trace.has_attention:
                outcomes.append(Outcome(right=trace.predicted.get(carried.slot) == carried.value))
            elif sources := true_sources(tracker, turns, trace, carried):
                outcomes.append(probe(tracker, trace, carried, sources, rng))
    right = [outcome for outcome in outcomes if outcome.right]
    shares = ("chance", "source_strongest", "changed_by_cut", "changed_by_other_cut")
    return {
        "k": trace.k,
        "carry_overs": sum(len(found) for _, found in cases),
        "counted": len(outcomes),
        "right": len(right),
        "guided": trace.record.is_guided(DEFAULT_VIEW),
        **{name: _percent(getattr(outcome, name) for outcome in right) for name in shares},
        "source_strongest_counted": _percent(outcome.source_strongest for outcome in outcomes),
        **_summarize_heads(right, trace),
    }
