"""What the tabs ask for."""

from ...chat import Chat
from ...dialogue import Dialogue
from ...explain.relations import example_chat
from ...screen import Name
from ..handlers import Answer, action, query
from ..tabs import sources_panel
from ..visit import Visit


@query
def effects(visit: Visit) -> Answer:
    return {"html": {"sources": sources_panel(visit, visit.effects(compute=True, optional=True))}}


@action
def pair_example(visit: Visit, sender: Name, receiver: Name) -> None:
    visit.start(Chat.load(visit.assistant, Dialogue(example_chat(visit.shelf.schema, sender, receiver))))
    visit.change(focus=receiver, tab="graph")


def panels(visit: Visit) -> dict[str, str]:
    return {"glance": ""}
