"""Say, edit and correct."""

from ...schema import DONTCARE, NONE
from ...screen import Name
from ..handlers import Answer, action, query
from ..visit import Visit


@action
def say(visit: Visit, line: str, system: str | None = None) -> None:
    visit.show(visit.chat.say(visit.assistant, line, system))


@action
def edit(visit: Visit, turn: int, line: str) -> None:
    visit.show(visit.chat.edit(visit.assistant, turn, line))


@action
def retry(visit: Visit, turn: int) -> None:
    visit.show(visit.chat.retry(visit.assistant, turn))
    visit.notice = f"Replayed from turn {turn + 1}. A tracker gives the same state for the same words."


@action
def rewrite(visit: Visit, line: str | None, turn: int | None = None) -> None:
    visit.show(visit.chat.rewrite(visit.assistant, line, turn))


@action
def play_both_sides(visit: Visit, on: bool) -> None:
    visit.keep(visit.chat.play_both_sides(visit.assistant, on))


@action
def correct(visit: Visit, slot: Name, value: str | None) -> None:
    visit.show(visit.chat.correct(visit.assistant, slot, value, visit.turn), visit.turn)
    visit.page.focus = slot


@action
def undo(visit: Visit) -> None:
    visit.show(visit.chat.undo())


@query
def values(visit: Visit, slot: Name) -> Answer:
    """What the value dialog offers, and what the slot holds now and held when the turn began."""
    trace, listed = visit.trace, visit.shelf.schema.slot(slot).values
    return {
        "listed": [NONE, DONTCARE, *listed],
        "now": trace.state.get(slot, NONE),
        "corrected": slot in trace.corrected,
        "earlier": trace.start.get(slot, NONE),
    }
