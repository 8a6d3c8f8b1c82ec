"""Save what is on screen."""

from typing import Literal

from ...dialogue import format_dialogue
from ...errors import InputError
from ...export import chat_html, numbers_csv, numbers_json
from ...figures import Figure
from ...figures.base import stamped
from ...figures.graph import titled_ring
from ...figures.slide import shown_slide
from ...figures.sources import shown_sources
from ...screen import Name
from ..handlers import Answer, query
from ..showing import on_show, with_effects
from ..tabs import draw_tab
from ..visit import Visit


@query
def figure(visit: Visit, name: Name) -> Answer:
    return {"figure": _figure_to_save(visit, name)}


def _figure_to_save(visit: Visit, name: str) -> Figure:
    """It names its tracker and probe, which the page shows beside it."""
    if name in ("slide", "sources"):
        return (shown_slide if name == "slide" else shown_sources)(with_effects(visit))
    if name == "graph" and visit.chat.turns:
        return titled_ring(on_show(visit))
    drawn = draw_tab(visit).figures
    if name not in drawn:
        raise InputError(f"this tab has no figure {name!r}")
    return stamped(drawn[name], visit.trace if visit.chat.turns else visit.tracker.name)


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
