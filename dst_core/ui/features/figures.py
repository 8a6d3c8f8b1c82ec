"""What the tabs ask for."""

from pydantic import NonNegativeInt

from ...chat import Chat
from ...dialogue import Dialogue
from ...explain.relations import example_chat
from ...figures import sources_html
from ...screen import Name
from ..handlers import Answer, action, query
from ..showing import glance_panel, with_effects
from ..visit import Visit


@query
def effects(visit: Visit) -> Answer:
    return {"html": {"sources": sources_html(with_effects(visit, optional=True), controls=True)}}


@action
def pair_example(visit: Visit, sender: Name, receiver: Name) -> None:
    """An open lesson stays open, since looking at pairs may be a part of it."""
    card = {"lesson": visit.page.lesson, "revealed": visit.page.revealed}
    visit.start(Chat.load(visit.assistant, Dialogue(example_chat(visit.shelf.schema, sender, receiver))))
    visit.change(focus=receiver, tab="graph", **card)


@action
def choose_pair(visit: Visit, sender: Name, receiver: Name) -> None:
    visit.page.pair = visit.shelf.schema.slot(sender).name, visit.shelf.schema.slot(receiver).name


@action
def glance(visit: Visit, turn: NonNegativeInt, slot: Name) -> None:
    if turn != visit.turn:
        visit.go_to(turn)
    visit.change(focus=slot, sender="")


def panels(visit: Visit) -> dict[str, str]:
    return {"glance": glance_panel(visit)}
