"""The Model view's stages, and the map of the papers."""

from ...errors import InputError
from ...paper_map import Counterpart, load_map, table_of
from ...results import load_results
from ...screen import Name
from ..handlers import Answer, action, query
from ..results import results_tab
from ..templating import render
from ..visit import Visit
from .opening import example


@action
def open_stage(visit: Visit, stage: Name) -> None:
    visit.change(tab="model", stage=stage)


def _obstacle(visit: Visit, wanted: Counterpart) -> str:
    """Why this server cannot show it, or an empty string."""
    shelf = visit.shelf
    if wanted.tracker and wanted.tracker not in shelf.names:
        return f"It needs {wanted.tracker}, which is not offered with this schema."
    if wanted.example and wanted.example not in shelf.examples:
        return "Its example is in another schema."
    if wanted.tab == "results":
        html, figures = results_tab()
        is_there = wanted.anchor in figures or f">{wanted.anchor}<" in html
        if not is_there or (wanted.ablation and wanted.ablation not in load_results()["ablations"]):
            return "It has not been measured."
    return ""


@query
def paper_map(visit: Visit) -> Answer:
    results = load_results()
    papers = [
        (
            paper,
            [(one, one.opens and _obstacle(visit, one.opens), table_of(paper, one, results)) for one in paper.entries],
        )
        for paper in load_map()
    ]
    return {"html": {"papers": render("paper_map", papers=papers)}}


@action
def open_counterpart(visit: Visit, id: Name) -> None:
    wanted = next((one.opens for paper in load_map() for one in paper.entries if paper.id_of(one) == id), None)
    if wanted is None:
        raise InputError(f"{id!r} has no counterpart to open")
    if obstacle := _obstacle(visit, wanted):
        raise InputError(obstacle)
    visit.choose_tracker(wanted.tracker or visit.page.tracker)
    if wanted.example:
        example(visit, wanted.example)
    elif wanted.tracker and not visit.chat.turns and visit.shelf.examples:
        example(visit, next(iter(visit.shelf.examples)))
    else:
        visit.keep(visit.chat)
    visit.change(tab=wanted.tab, stage=wanted.stage, focus=wanted.focus or visit.page.focus)
