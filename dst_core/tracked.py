"""What a tracked dialogue says of how its states were made, as plain JSON values."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .dialogue import EXPLAINED, Dialogue
from .intervention import Intervention
from .schema import NONE
from .trace import Trace

SOURCES = 5
PLACES = 6


def describe_intervention(probe: Intervention) -> dict[str, Any]:
    """Its parts under `intervention`, as `Intervention` takes them. Nothing if it is empty."""
    parts = {
        "cut": sorted(map(list, probe.cut)),
        "isolate": sorted(probe.isolate),
        "flatten": probe.flatten,
        "graph_off": probe.graph_off,
        "previous": dict(probe.previous),
    }
    return {"intervention": {name: part for name, part in parts.items() if part}} if probe else {}


def explained(dialogue: Dialogue, traces: Sequence[Trace]) -> Dialogue:
    turns = (
        replace(turn, extra={**turn.extra, EXPLAINED: {slot: _explain(trace, slot) for slot, _, _ in trace.changes}})
        for turn, trace in zip(dialogue.turns, traces, strict=True)
    )
    return replace(dialogue, turns=tuple(turns))


def _explain(trace: Trace, slot: str) -> dict[str, Any]:
    """Only what the tracker has. The sources are the default view's arrows."""
    found: dict[str, Any] = {"value": trace.state.get(slot, NONE)}
    if trace.family.gives_probabilities and slot not in trace.kept:
        found["probability"] = round(trace.probability(slot), PLACES)
    if routes := trace.routes(slot):
        found["routes"] = {route: round(share, PLACES) for route, share in routes.items()}
    if trace.has_attention:
        strongest = ((sender, round(weight, PLACES)) for sender, weight in trace.sources(slot)[:SOURCES])
        found["sources"] = {sender: weight for sender, weight in strongest if weight}
    return found
