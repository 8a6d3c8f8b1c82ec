"""Save what is on screen."""

from typing import Literal

from ...dialogue import format_dialogue
from ...export import chat_html, numbers_csv, numbers_json
from ...screen import Name
from ..handlers import Answer, query
from ..tabs import figure_to_save
from ..visit import Visit


@query
def figure(visit: Visit, name: Name) -> Answer:
    return {"figure": figure_to_save(visit, name)}


@query
def download(visit: Visit, kind: Literal["jsonl", "csv", "json", "html"]) -> Answer:
    """The chat as it was tracked, or its numbers with the turn on show under its probe."""
    shown = visit.trace
    if kind == "jsonl":
        return {"name": "slotgraph-chat.jsonl", "text": format_dialogue(visit.chat.to_dialogue()) + "\n"}
    traces = [shown if turn == visit.turn else visit.whole(turn) for turn in range(len(visit.chat.turns))]
    if kind == "html":
        return {"name": "slotgraph-chat.html", "text": chat_html(traces, visit.turn, visit.focus, visit.page.view)}
    return {"name": f"slotgraph-numbers.{kind}", "text": (numbers_csv if kind == "csv" else numbers_json)(traces)}
