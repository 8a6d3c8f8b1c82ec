"""The lesson card."""

from functools import lru_cache

from ...chat import Chat
from ...dialogue import Dialogue
from ...errors import InputError
from ...explain.lessons import Lesson
from ...explain.play import play_lesson
from ...screen import Name, Probe
from ..handlers import action
from ..shelf import Shelf
from ..templating import render
from ..visit import Visit


def _open_lesson(visit: Visit, id: str) -> Lesson:
    if not (chosen := visit.shelf.lessons.get(id)):
        raise InputError(f"there is no lesson {id!r} for the trackers on this server")
    visit.change(tracker=chosen.tracker, compare="", view=chosen.view, tab="graph")
    visit.start(Chat.load(visit.assistant, Dialogue(chosen.turns)), chosen.question_turn)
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


@lru_cache(maxsize=64)
def _reveal(shelf: Shelf, lesson: Lesson) -> str:
    return play_lesson(lesson, shelf.tracker).reveal


def card(visit: Visit) -> str:
    """Empty unless a lesson is open."""
    lessons = visit.shelf.lessons
    if not (chosen := lessons.get(visit.page.lesson)):
        return ""
    order, words = list(lessons), _reveal(visit.shelf, chosen) if visit.page.revealed else ""
    return render("lesson", lesson=chosen, reveal=words, order=order, index=order.index(chosen.id))


def hides_reply(visit: Visit) -> bool:
    """The system's next line could give away the answer to an open question."""
    return bool(visit.page.lesson) and not visit.page.revealed
