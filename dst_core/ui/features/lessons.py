"""Open a lesson, reveal its answer, and save the screen as one."""

from pydantic import NonNegativeInt

from ...chat import Chat
from ...dialogue import Dialogue, Turn
from ...errors import InputError
from ...explain.drafts import draft_lesson
from ...explain.lessons import Lesson
from ...explain.play import words_of
from ...screen import Name, Screen
from ..handlers import Answer, action, query
from ..lesson_card import SHOWN, holds_chat
from ..visit import Visit


def _find(visit: Visit, id: str) -> Lesson:
    if not (found := visit.shelf.lessons.get(id)):
        raise InputError(f"there is no lesson {id!r} for the trackers on this server")
    return found


def _load(visit: Visit, turns: tuple[Turn, ...], screen: Screen) -> Chat:
    visit.choose_tracker(screen.tracker)
    return Chat.load(visit.assistant, Dialogue(turns), screen.k)


def _set_screen(visit: Visit, chosen: Lesson, screen: Screen) -> None:
    visit.change(lesson=chosen.id, **{name: getattr(screen, name) for name in SHOWN})


@action
def lesson(visit: Visit, id: Name) -> None:
    chosen = _find(visit, id)
    visit.start(_load(visit, chosen.asked, chosen.opening))
    _set_screen(visit, chosen, chosen.opening)
    visit.page.part = 0


def _typed_turns(visit: Visit, chosen: Lesson) -> tuple[Turn, ...]:
    """The turns after the lesson's own. One that says what the lesson was about to say counts as the lesson's."""
    turns, own = visit.chat.turns, len(chosen.asked)
    while own < min(len(turns), len(chosen.turns)) and _says_the_same(turns[own], chosen.turns[own]):
        own += 1
    return turns[own:]


def _says_the_same(typed: Turn, own: Turn) -> bool:
    return (typed.user, typed.corrections) == (own.user, own.corrections)


@action
def reveal(visit: Visit, part: NonNegativeInt = 0) -> None:
    """A reveal quotes the lesson's own chat. Lines typed after that follow it, and a reworded chat is put aside."""
    chosen = _find(visit, visit.page.lesson)
    if chosen.goal or part >= len(chosen.reveals):
        raise InputError(f"{chosen.title} has nothing more to reveal")
    known = len(chosen.turns) if visit.page.revealed else len(chosen.asked)
    is_intact, screen = holds_chat(visit, chosen, known), chosen.reveals[part].screen
    if typed := _typed_turns(visit, chosen) if is_intact else ():
        is_placed = words_of(visit.chat.turns) == words_of(chosen.turns + typed)
        chat = _load(visit, chosen.turns + typed, screen)
        visit.show(chat if is_placed else chat.retry(visit.assistant, len(chosen.turns) - 1))
    else:
        visit.start(_load(visit, chosen.turns, screen))
    if not is_intact:
        visit.notice = "The lesson's own chat is back. Any that you changed is under Last chat."
    _set_screen(visit, chosen, screen)
    visit.change(revealed=True, part=part)


@query
def lesson_file(visit: Visit) -> Answer:
    if not visit.chat.turns:
        raise InputError("the chat has no turns yet")
    shelf, screen = visit.shelf, visit.screen
    is_own = all(shelf.tracker(name).folder for name in (screen.tracker, screen.compare) if name)
    text = draft_lesson(visit.chat.turns, screen, shelf.tracker, "" if is_own else shelf.schema_text)
    return {"name": "my-lesson.yaml", "text": text}
