"""The card of a lesson or an exercise."""

from functools import lru_cache

from ..explain.goals import judge
from ..explain.lessons import Lesson, Reveal
from ..explain.play import Player, tell, words_of
from ..explain.tries import Sight
from ..screen import Screen
from .shelf import Shelf
from .templating import render
from .visit import Visit

SHOWN = ("compare", "turn", "focus", "sender", "view", "probe", "tab", "stage", "pair")  # beside the tracker and k


def open_lesson(visit: Visit) -> Lesson | None:
    return visit.shelf.lessons.get(visit.page.lesson)


def holds_chat(visit: Visit, lesson: Lesson, turns: int) -> bool:
    """Whether the chat begins with so many of the lesson's turns."""
    return words_of(visit.chat.turns[:turns]) == words_of(lesson.turns[:turns])


def is_asking(visit: Visit) -> bool:
    """Whether a question is open on its own chat. The system's next line or a cut's effect could then answer it."""
    lesson = None if visit.page.revealed else open_lesson(visit)
    return lesson is not None and not lesson.goal and words_of(visit.chat.turns) == words_of(lesson.asked)


def _is_about_this_turn(visit: Visit, lesson: Lesson, screen: Screen) -> bool:
    if (visit.page.tracker, visit.turn) != (screen.tracker, screen.turn):
        return False
    return holds_chat(visit, lesson, screen.turn + 1) and visit.screen.k == visit.tracker.choose_k(screen.k)


@lru_cache(maxsize=128)
def _tell(shelf: Shelf, lesson: Lesson, reveal: Reveal) -> tuple[str, str]:
    return tell(reveal, Player(shelf.tracker).runs(lesson.turns, reveal.screen))


def _place(visit: Visit, lesson: Lesson) -> dict[str, object]:
    """Lessons and exercises are counted apart."""
    offered = visit.shelf.lessons.values()
    order = [other.id for other in offered if bool(other.goal) == bool(lesson.goal)]
    index, has_exercises = order.index(lesson.id), any(other.goal for other in offered)
    around = {"previous": ["", *order][index], "following": [*order, ""][index + 1]}
    return {"lesson": lesson, "number": index + 1, "total": len(order), "has_exercises": has_exercises} | around


def card(visit: Visit) -> str:
    """Empty unless a lesson is open. A reveal's words are shown only beside the turn that they are about."""
    if not (lesson := open_lesson(visit)):
        return ""
    if lesson.goal:
        verdict = judge(lesson, lesson.goal, Sight(visit.chat.turns, visit.screen), Player(visit.shelf.tracker))
        return render("exercise", verdict=verdict, **_place(visit, lesson))
    part, revealed = min(visit.page.part, len(lesson.reveals) - 1), visit.page.revealed
    reveal = lesson.reveals[part]
    is_here = revealed and _is_about_this_turn(visit, lesson, reveal.screen)
    words, measured = _tell(visit.shelf, lesson, reveal) if is_here else ("", "")
    is_as_told = is_here and all(getattr(visit.page, name) == getattr(reveal.screen, name) for name in SHOWN)
    told = {"revealed": revealed, "part": part, "words": words, "measured": measured, "is_as_told": is_as_told}
    return render("lesson", screen=reveal.screen, **told, **_place(visit, lesson))
