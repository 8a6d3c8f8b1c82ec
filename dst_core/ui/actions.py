"""What a visitor can do to the page. Each action changes the visit, and the page is then drawn again."""

from collections.abc import Callable

from pydantic import ConfigDict, NonNegativeInt, validate_call

from ..chat import Chat
from ..chat.checks import check_value
from ..dialogue import Dialogue
from ..errors import InputError
from ..explain.lessons import Lesson
from ..explain.relations import example_chat
from ..record import View
from .visit import Name, Page, Probe, Tab, Visit, parse_dialogue

ACTIONS: dict[str, Callable[..., None]] = {}
checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))


def action(function: Callable[..., None]) -> Callable[..., None]:
    ACTIONS[function.__name__] = checked(function)
    return function


# The chat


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


# Another chat in its place


def _start(visit: Visit, chat: Chat, turn: int | None = None) -> None:
    visit.show(chat, turn)
    visit.change(lesson="", revealed=False)


@action
def reset(visit: Visit) -> None:
    _start(visit, Chat(k=visit.chat.k, both_sides=visit.chat.both_sides))


@action
def load(visit: Visit, dialogue: str) -> None:
    """A dialogue from an upload. One that the page saved comes back as it was; any other's states are gold."""
    uploaded = parse_dialogue(dialogue)
    chat = Chat.restore(visit.assistant, uploaded)
    _start(visit, chat, 0 if any(turn.state is not None for turn in chat.turns) else None)


@action
def example(visit: Visit, id: Name) -> None:
    if id not in visit.shelf.examples:
        raise InputError(f"there is no example {id!r}")
    chat = Chat()
    for line in visit.shelf.examples[id].lines:
        chat = chat.say(visit.assistant, line)
    _start(visit, chat)
    visit.page.example = id


@action
def pair_example(visit: Visit, sender: Name, receiver: Name) -> None:
    _start(visit, Chat.load(visit.assistant, Dialogue(example_chat(visit.shelf.schema, sender, receiver))))
    visit.change(focus=receiver, tab="graph")


def _open_lesson(visit: Visit, id: str) -> Lesson:
    if not (chosen := visit.shelf.lessons.get(id)):
        raise InputError(f"there is no lesson {id!r} for the trackers on this server")
    visit.change(tracker=chosen.tracker, compare="", view=chosen.view, tab="graph")
    _start(visit, Chat.load(visit.assistant, Dialogue(chosen.turns)), chosen.question_turn)
    visit.change(lesson=id, focus=chosen.focus)
    return chosen


@action
def lesson(visit: Visit, id: Name) -> None:
    _open_lesson(visit, id)


@action
def reveal(visit: Visit) -> None:
    """The reveal quotes the lesson's own chat, so that is put back first."""
    chosen = _open_lesson(visit, visit.page.lesson)
    visit.change(revealed=True, turn=chosen.turn, compare=chosen.compare or "", probe=Probe.of(chosen.intervention))
    visit.page.tab = chosen.tab or "graph"


@action
def close_card(visit: Visit) -> None:
    visit.change(lesson="", example="", revealed=False)


# The tracker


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


# The view: none of these runs a model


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


# Probes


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
