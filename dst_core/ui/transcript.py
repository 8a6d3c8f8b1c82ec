"""The chat's panel: each line, the words that the slot in focus took, and how each turn stands against gold."""

from collections import Counter

from ..dialogue import State
from ..record import Span
from ..spelling import fold
from .lesson_card import is_asking
from .templating import render
from .visit import Visit

MOST_SUGGESTIONS = 5


def count_differences(first: State, second: State) -> int:
    return sum(fold(first.get(slot, "")) != fold(second.get(slot, "")) for slot in {*first, *second})


def _split(line: str, span: Span | None) -> tuple[str, str, str]:
    """The text before the span, in it and after it."""
    return (line[: span.start], line[span.start : span.end], line[span.end :]) if span else (line, "", "")


def transcript(visit: Visit) -> str:
    chat, compared, responder = visit.chat, visit.compared, visit.shelf.responder
    span = visit.trace.span(visit.focus) if chat.turns else None
    spans = {(visit.turn - span.turns_back, span.speaker): span} if span else {}
    errors = Counter(mistake.turn for mistake in chat.errors(visit.page.scored))
    rows = [
        {
            "turn": turn,
            "system": _split(turn.system, spans.get((index, "system"))),
            "user": _split(turn.user, spans.get((index, "user"))),
            "read": trace.text,
            "errors": errors[index] if turn.state is not None and visit.scored else None,
            "disagreements": count_differences(trace.state, compared[index].state) if compared else 0,
        }
        for index, (turn, trace) in enumerate(zip(chat.turns, chat.traces, strict=True))
    ]
    suggestions = chat.pending.suggestions if chat.turns or chat.both_sides else responder.openers
    return render(
        "chat",
        rows=rows,
        shown=visit.turn,
        focus=visit.focus if span else "",
        chat=chat,
        compare=visit.page.compare,
        greeting=responder.greeting,
        suggestions=() if visit.page.example else suggestions[:MOST_SUGGESTIONS],
        hides_reply=is_asking(visit),
    )
