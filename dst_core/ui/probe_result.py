"""What a probe did to the turn on show and, if it did nothing, why, and on which tracker it would."""

from contextlib import suppress
from dataclasses import replace

from ..errors import InputError
from ..graphs import VALUE_PREFIX
from ..intervention import Intervention
from ..trace import Trace
from .lanes import Busy
from .templating import render
from .visit import Visit


def moved_slots(before: Trace, after: Trace) -> list[str]:
    return [slot for slot in after.slots if after.predicted.get(slot) != before.predicted.get(slot)]


def probe_for(visit: Visit, tracker: str) -> Intervention:
    """The probe in another tracker's graph. An edge from a value becomes the edges from the slots that held it."""
    graph, probe = visit.shelf.tracker(tracker).graph, visit.intervention
    held = {slot: VALUE_PREFIX + value for slot, value in visit.untouched.previous.items()}
    cut = [
        (sender, receiver)
        for origin, receiver in probe.cut
        if receiver in graph.nodes
        for sender in graph.senders_to(receiver)
        if origin in (sender, held.get(sender))
    ]
    return replace(probe, cut=cut)


def _changes_a_value(visit: Visit, name: str) -> bool:
    tracker = visit.shelf.tracker(name)
    *earlier, last = visit.chat.replay(visit.shelf.assistant(name)).traces[: visit.turn + 1]
    before = tracker.step(last.turn, earlier)
    return bool(moved_slots(before, tracker.rerun(before, probe_for(visit, name))))


def _find_sensitive(visit: Visit) -> str:
    """A quick tracker whose state this probe does change. Only one that carries its state over can need an edge."""
    for name in visit.shelf.names:
        family = visit.shelf.family(name)
        if name != visit.page.tracker and family.reads_state and not family.heavy:
            with suppress(InputError, Busy):
                if _changes_a_value(visit, name):
                    return name
    return ""


def probe_result(visit: Visit) -> str:
    if not (visit.chat.turns and visit.intervention):
        return ""
    before, after, focus = visit.untouched, visit.trace, visit.focus
    moved, routes = moved_slots(before, after), after.routes(focus)
    return render(
        "probe_result",
        before=before,
        after=after,
        slots=list(dict.fromkeys([focus, *moved])),
        moved=moved,
        route=max(routes.items(), key=lambda route: route[1], default=None),
        sensitive="" if moved or after.family.reads_state else _find_sensitive(visit),
    )
