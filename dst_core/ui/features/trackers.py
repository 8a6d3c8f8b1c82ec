"""Choose the tracker, its window and another to compare it with."""

from ...screen import Name, Probe
from ..handlers import action
from ..probe_result import probe_for
from ..visit import Visit


@action
def switch(visit: Visit, tracker: Name) -> None:
    visit.choose_tracker(tracker)
    visit.keep(visit.chat)


@action
def move_probe(visit: Visit, tracker: Name) -> None:
    """The same turn, slot and probe under another tracker."""
    focus, probe = visit.focus, probe_for(visit, tracker)
    chat = visit.chat.replay(visit.shelf.assistant(tracker))
    visit.choose_tracker(tracker)
    visit.keep(chat)
    visit.change(focus=focus, probe=Probe.of(probe))


@action
def window(visit: Visit, k: int) -> None:
    visit.keep(visit.chat.replay(visit.assistant, k))
    visit.page.probe = Probe()


@action
def compare(visit: Visit, tracker: Name) -> None:
    visit.page.compare = tracker
