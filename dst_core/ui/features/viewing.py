"""Choose what is on show. None of these runs a model."""

from pydantic import NonNegativeInt

from ...record import View
from ...screen import Name, Tab
from ..handlers import action
from ..visit import Page, Visit


@action
def go_to(visit: Visit, turn: NonNegativeInt) -> None:
    if turn != visit.turn:
        visit.go_to(turn)


@action
def focus(visit: Visit, slot: Name, sender: Name = "") -> None:
    visit.change(focus=slot, sender=sender)


@action
def choose_sender(visit: Visit, sender: Name) -> None:
    visit.change(focus=visit.focus, sender=sender)


@action
def choose_view(visit: Visit, layer: int | None = None, head: int | None = None, step: int | None = None) -> None:
    visit.page.view = View(layer, head, step)


@action
def open_tab(visit: Visit, tab: Tab) -> None:
    visit.page.tab = tab


@action
def redraw(visit: Visit, page: Page | None = None) -> None:
    """Draw the page as it is, or bring back one that the browser put aside."""
    visit.page = page or visit.page
