"""Draw a visit: the HTML of each panel by its name, and the open tab's figures."""

from typing import Any

from ..dialogue import State
from ..figures import serialized_html, state_html
from ..schema import NONE
from .features import figures, lessons
from .tabs import draw_tab
from .templating import render
from .visit import Visit


def draw(visit: Visit) -> dict[str, Any]:
    chat, shelf = visit.chat, visit.shelf
    visit.page.turn = visit.turn
    page, tab = visit.page, draw_tab(visit)
    html = {
        "pickers": render(
            "pickers", page=page, shelf=shelf, lessons=shelf.lessons, k=chat.k, windows=visit.tracker.windows
        ),
        "card": lessons.card(visit) or _example_card(visit),
        "chat": _transcript(visit),
        "state": _state(visit) if chat.turns else render("empty"),
        "serialized": _serialized(visit) if chat.turns else "",
    }
    return {
        "page": page.model_dump(mode="json"),
        "html": html | figures.panels(visit) | tab.html,
        "figures": tab.figures,
        "wantsEffects": tab.wants_effects,
        "turns": len(chat.turns),
        "bothSides": chat.both_sides,
        "pending": chat.pending.text,
        "state": dict(visit.trace.state) if chat.turns else {},
        "notice": visit.notice,
    }


def _example_card(visit: Visit) -> str:
    example = visit.shelf.examples.get(visit.page.example)
    return render("example", example=example, order=list(visit.shelf.lessons)) if example else ""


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
    return render(
        "chat",
        rows=rows,
        shown=visit.turn,
        chat=chat,
        page=visit.page,
        responder=visit.shelf.responder,
        hides_reply=lessons.hides_reply(visit),
    )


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
