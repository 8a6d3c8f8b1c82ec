"""Draw a visit: the HTML of each panel by its name, and the open tab's figures."""

from functools import lru_cache
from typing import Any

from ..dialogue import State
from ..explain.lessons import Lesson
from ..explain.play import play_lesson
from ..figures import serialized_html, state_html
from ..schema import NONE
from .shelf import Shelf
from .tabs import draw_tab
from .templating import render
from .visit import Visit


def draw(visit: Visit) -> dict[str, Any]:
    chat, shelf = visit.chat, visit.shelf
    visit.page.turn = visit.turn
    page, lessons, tab = visit.page, shelf.lessons, draw_tab(visit)
    html = {
        "pickers": render("pickers", page=page, shelf=shelf, lessons=lessons, k=chat.k, windows=visit.tracker.windows),
        "card": _card(visit, lessons),
        "chat": _transcript(visit),
        "state": _state(visit) if chat.turns else render("empty"),
        "serialized": _serialized(visit) if chat.turns else "",
    }
    return {
        "page": page.model_dump(mode="json"),
        "html": html | tab.html,
        "figures": tab.figures,
        "wantsEffects": tab.wants_effects,
        "turns": len(chat.turns),
        "bothSides": chat.both_sides,
        "pending": chat.pending.text,
        "state": dict(visit.trace.state) if chat.turns else {},
        "notice": visit.notice,
    }


@lru_cache(maxsize=64)
def _reveal(shelf: Shelf, lesson: Lesson) -> str:
    return play_lesson(lesson, shelf.tracker).reveal


def _card(visit: Visit, lessons: dict[str, Lesson]) -> str:
    page, order = visit.page, list(lessons)
    if lesson := lessons.get(page.lesson):
        reveal = _reveal(visit.shelf, lesson) if page.revealed else ""
        return render("lesson", lesson=lesson, reveal=reveal, order=order, index=order.index(lesson.id))
    example = visit.shelf.examples.get(page.example)
    return render("example", example=example, order=order) if example else ""


def _count_differences(first: State, second: State) -> int:
    return sum(first.get(slot) != second.get(slot) for slot in {*first, *second})


def _transcript(visit: Visit) -> str:
    chat, compared = visit.chat, visit.compared
    rows = [
        {
            "turn": turn,
            "read": trace.text,
            "errors": None if turn.state is None else _count_differences(turn.state, trace.predicted),
            "disagreements": _count_differences(trace.state, compared[index].state) if compared else 0,
        }
        for index, (turn, trace) in enumerate(zip(chat.turns, chat.traces, strict=True))
    ]
    return render("chat", rows=rows, shown=visit.turn, chat=chat, page=visit.page, responder=visit.shelf.responder)


def _state(visit: Visit) -> str:
    trace, untouched, focus = visit.trace, visit.untouched, visit.focus
    others: dict[str, State] = {}
    if trace is not untouched:
        others["before"] = untouched.state
    if (gold := visit.chat.turns[visit.turn].state) is not None:
        others["gold"] = gold
    if visit.compared:
        others[visit.page.compare] = visit.compared[visit.turn].state
    moved = [slot for slot in trace.slots if trace.predicted.get(slot, NONE) != untouched.predicted.get(slot, NONE)]
    return render(
        "state",
        table=state_html(trace, focus, others, controls=True),
        trace=trace,
        untouched=untouched,
        focus=focus,
        moved=moved,
        agreeing=[name for name, state in others.items() if name != "before" and state == trace.state],
    )


def _serialized(visit: Visit) -> str:
    return render("serialized", trace=visit.trace, text=serialized_html(visit.trace))
