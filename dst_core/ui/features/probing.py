"""Probes: run the turn on show again with a part of the model changed."""

from ...chat.checks import check_value
from ...screen import Name, Probe
from ..handlers import action
from ..visit import Visit


def _probe(visit: Visit, **changes: object) -> None:
    """The focus is pinned, so that the slot under test stays on show whatever becomes of its value."""
    visit.change(focus=visit.focus, probe=Probe.model_validate(dict(visit.page.probe) | changes))


@action
def cut(visit: Visit, sender: Name = "", receiver: Name = "") -> None:
    """Cut an edge, or restore it if it is cut. Both ends default to those of the edge in focus."""
    sender, receiver = sender or visit.sender, receiver or visit.focus
    visit.untouched.graph.edge(sender, receiver)
    _probe(visit, cut=sorted(visit.intervention.toggle(sender, receiver).cut))
    if receiver == visit.focus:
        visit.page.sender = sender


@action
def isolate(visit: Visit) -> None:
    _probe(visit, isolate=sorted(set(visit.page.probe.isolate) ^ {visit.focus}))


@action
def flatten(visit: Visit) -> None:
    _probe(visit, flatten=not visit.page.probe.flatten)


@action
def graph_off(visit: Visit) -> None:
    _probe(visit, graph_off=not visit.page.probe.graph_off)


@action
def set_earlier(visit: Visit, slot: Name, value: str | None) -> None:
    previous = {name: held for name, held in visit.page.probe.previous.items() if name != slot}
    if value is not None:
        previous[slot] = check_value(visit.assistant.tracker, slot, value)
    _probe(visit, previous=previous)


@action
def restore(visit: Visit) -> None:
    visit.page.probe = Probe()
