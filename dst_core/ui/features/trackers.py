"""Choose the tracker, its window and another to compare it with."""

from ...record import View
from ...screen import Name, Probe
from ..handlers import action
from ..visit import Visit


@action
def switch(visit: Visit, tracker: Name) -> None:
    visit.change(tracker=tracker, view=View(), sender="", probe=Probe())
    visit.page.compare = "" if visit.page.compare == tracker else visit.page.compare
    visit.keep(visit.chat)


@action
def window(visit: Visit, k: int) -> None:
    visit.keep(visit.chat.replay(visit.assistant, k))
    visit.page.probe = Probe()


@action
def compare(visit: Visit, tracker: Name) -> None:
    visit.page.compare = tracker
