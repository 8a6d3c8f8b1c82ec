"""Say, edit and correct."""

from ...chat import Chat
from ...schema import DONTCARE, NONE
from ...screen import Name
from ...spelling import counted
from ..handlers import Answer, action, query
from ..visit import Visit


@action
def say(visit: Visit, line: str, system: str | None = None, anew: bool = False) -> None:
    """`anew` makes it the first line of an empty chat."""
    chat = Chat(k=visit.chat.k, both_sides=visit.chat.both_sides) if anew else visit.chat
    visit.show(chat.say(visit.assistant, line, system))


def _show_reworded(visit: Visit, chat: Chat) -> None:
    before, after = (sum(turn.state is not None for turn in one.turns) for one in (visit.chat, chat))
    visit.show(chat)
    if before > after:
        visit.notice = f"The gold labels of {counted(before - after, 'turn')} no longer apply. Undo brings them back."


@action
def edit(visit: Visit, turn: int, line: str) -> None:
    _show_reworded(visit, visit.chat.edit(visit.assistant, turn, line))


@action
def retry(visit: Visit, turn: int) -> None:
    visit.show(visit.chat.retry(visit.assistant, turn))
    visit.notice = f"Replayed from turn {turn + 1}. A tracker gives the same state for the same words."


@action
def rewrite(visit: Visit, line: str | None, turn: int | None = None) -> None:
    _show_reworded(visit, visit.chat.rewrite(visit.assistant, line, turn))


@action
def play_both_sides(visit: Visit, on: bool) -> None:
    visit.keep(visit.chat.play_both_sides(visit.assistant, on))


@action
def correct(visit: Visit, slot: Name, value: str | None) -> None:
    visit.show(visit.chat.correct(visit.assistant, slot, value, visit.turn), visit.turn)
    visit.page.focus = slot


@action
def confirm(visit: Visit, on: bool = True) -> None:
    """Moves on to the next turn, so that a chat is labelled with one key."""
    visit.show(visit.chat.confirm(visit.turn, on), visit.turn + on)


@action
def drop_turn(visit: Visit) -> None:
    visit.show(visit.chat.undo())


@query
def values(visit: Visit, slot: Name = "") -> Answer:
    """What the value dialog offers, and what the slot holds now and held when the turn began.

    With no slot, it is the first empty one in the domain of the slot in focus.
    """
    trace, schema = visit.trace, visit.shelf.schema
    domain = schema.slot(visit.focus).domain
    chosen = schema.slot(slot) if slot else min(schema.slots, key=lambda s: (s.name in trace.state, s.domain != domain))
    return {
        "slot": chosen.name,
        "slots": schema.slot_names,
        "listed": [NONE, DONTCARE, *chosen.values],
        "now": trace.state.get(chosen.name, NONE),
        "corrected": chosen.name in trace.corrected,
        "earlier": trace.start.get(chosen.name, NONE),
    }
