"""Save what is on screen."""

from collections.abc import Sequence
from html import escape
from typing import Literal

from ...errors import InputError
from ...explain.shown import Shown
from ...export import numbers_csv, numbers_json
from ...export.viewer import Scene, viewer_html
from ...figures import Figure
from ...figures.base import stamped
from ...figures.graph import titled_ring
from ...figures.slide import shown_slide
from ...figures.sources import shown_sources
from ...figures.walk import Walk
from ...screen import Name
from ...trace import Trace
from ..handlers import Answer, query
from ..showing import compared_chat, on_show, whole_chat, with_effects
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
def download(visit: Visit, kind: Literal["csv", "json", "html"]) -> Answer:
    """The whole chat's numbers, with what is on screen."""
    shown, traces, compared = with_effects(visit, every=True), whole_chat(visit), compared_chat(visit)
    if kind == "html":
        return {"name": "slotgraph-chat.html", "text": _offline_page(visit, shown, traces, compared)}
    write = numbers_csv if kind == "csv" else numbers_json
    return {"name": f"slotgraph-numbers.{kind}", "text": write(traces, shown=shown, compared=compared)}


def _offline_page(visit: Visit, shown: Shown, traces: Sequence[Trace], compared: Sequence[Trace]) -> str:
    """The open tab's figures stand under the graph, after the Model view's stage if that is the tab."""
    drawn = {name: one for name, one in draw_tab(visit).figures.items() if name != "graph"}
    detail = Walk(shown, visit.page.stage).html() if visit.page.tab == "model" else ""
    detail += "".join(f'<div data-figure="{escape(name)}"></div>' for name in drawn)
    scene = Scene(traces, shown, visit.turn, detail=detail, figures=drawn, compared=compared)
    return viewer_html(f"Slotgraph: a chat with {shown.trace.tracker}", [scene])
