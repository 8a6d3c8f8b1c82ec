"""At each carry-over: does the strongest arrow point at a source, and does cutting the sources change the value?"""

import random
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dst_core.carry_overs import CarryOver, spelled_out
from dst_core.dialogue import Turn
from dst_core.graphs import value_node
from dst_core.intervention import Intervention
from dst_core.record import DEFAULT_VIEW
from dst_core.spelling import fold
from dst_core.trace import Trace
from dst_core.tracker import Tracker

Outcome = dict[str, Any]


class Case(NamedTuple):
    turns: Sequence[Turn]  # the last of them has the carry-overs
    carried: Sequence[CarryOver]


def probe_cases(tracker: Tracker, cases: Iterable[Case], k: int | None) -> list[Outcome]:
    """An outcome for each carry-over. One that is not `counted` says nothing about this tracker's graph."""
    outcomes, rng = [], random.Random(0)
    for turns, carried in cases:
        trace = tracker.last(turns, k=k)
        for one in carried:
            sources = _true_sources(trace, one) if trace.has_attention else []
            outcome = {
                "slot": one.slot,
                "rivals": bool(one.rivals),
                "counted": bool(sources) or not trace.has_attention,
                "right": _holds(trace.predicted.get(one.slot), one),
            }
            outcomes.append(outcome | (_probe(tracker, trace, one, sources, rng) if sources else {}))
    return outcomes


def _holds(value: str | None, carried: CarryOver) -> bool:
    return fold(value or "") == fold(carried.value)


def _true_sources(trace: Trace, carried: CarryOver) -> list[str]:
    """The senders that could supply the value, or none if the tracker has it without an edge."""
    senders = trace.graph.senders_to(carried.slot)
    if not trace.family.reads_state:
        return [sender for sender in senders if sender in (*carried.sources, value_node(carried.value))]
    readable = [*trace.past, trace.text][-1 if trace.family.hides_held else -(trace.k or 1) :]
    words = " ".join(f"{turn.system} {turn.user}" for turn in readable)
    if spelled_out(carried.value, words) or _holds(trace.start.get(carried.slot), carried):
        return []
    return [sender for sender in senders if _holds(trace.start.get(sender), carried)]


def _probe(tracker: Tracker, trace: Trace, carried: CarryOver, sources: list[str], rng: random.Random) -> Outcome:
    slot, senders = carried.slot, trace.graph.senders_to(carried.slot)

    def changes(cut: list[str]) -> bool | None:
        """Edges are cut only where the tracker was right."""
        if not cut or not _holds(trace.predicted.get(slot), carried):
            return None
        probed = tracker.rerun([trace], Intervention(cut=[(sender, slot) for sender in cut]))
        return not _holds(probed.predicted.get(slot), carried)

    others = [sender for sender in senders if sender not in sources]
    heads = [view for view in trace.record.views() if view.layer is not None and view.head is not None]
    return {
        "guided": trace.record.is_guided(DEFAULT_VIEW),
        "chance": len(sources) / len(senders),
        "source_strongest": trace.sources(slot)[0].sender in sources,
        "heads": [
            (view.layer, trace.record.is_guided(view), trace.sources(slot, view)[0].sender in sources) for view in heads
        ],
        "changed_by_cut": changes(sources),
        "changed_by_other_cut": changes(rng.sample(others, min(len(sources), len(others)))),
    }
