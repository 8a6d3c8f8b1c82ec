"""Put another chat in the place of this one."""

from ...chat import Chat
from ...errors import InputError
from ...screen import Name
from ..handlers import action
from ..visit import Visit


@action
def reset(visit: Visit) -> None:
    visit.start(Chat(k=visit.chat.k, both_sides=visit.chat.both_sides))


@action
def example(visit: Visit, id: Name) -> None:
    if id not in visit.shelf.examples:
        raise InputError(f"there is no example {id!r}")
    chat = Chat()
    for line in visit.shelf.examples[id].lines:
        chat = chat.say(visit.assistant, line)
    visit.start(chat)
    visit.page.example = id


@action
def close_card(visit: Visit) -> None:
    visit.change(lesson="", hides_note=True, revealed=False)
