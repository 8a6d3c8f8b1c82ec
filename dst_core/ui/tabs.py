"""The tabs beside the state. Only the open one is drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from .. import figures
from ..errors import InputError
from ..explain.relations import Relations, load_relations
from ..figures import Figure
from ..figures.formula import formula_html
from ..figures.graph import slots_figure
from ..figures.relations import pair_html, relations_figure
from .cache import CachedTracker
from .results import results_tab
from .templating import render
from .visit import Visit

MOST_LISTED_SENDERS = 60


@dataclass(frozen=True)
class Drawn:
    html: dict[str, str]  # by panel; a panel comes after the one that holds it
    figures: dict[str, Figure] = field(default_factory=dict)
    wants_effects: bool = False  # they need the model, so the browser asks for them once it has drawn the rest


def draw_tab(visit: Visit) -> Drawn:
    tab = visit.page.tab
    if visit.chat.turns or tab in ("relations", "results"):
        return TABS[tab](visit)
    return Drawn({"controls": "", "tab": render("no_turn")}, {"graph": slots_figure(visit.shelf.schema.slot_names)})


def figure_to_save(visit: Visit, name: str) -> Figure:
    """A figure of the open tab, with the title and the effects that the page shows beside it."""
    if name == "sources":
        return figures.sources_figure(visit.trace, visit.focus, visit.page.view, visit.effects(compute=True))
    if name == "graph" and visit.chat.turns:
        return figures.graph_figure(visit.trace, visit.focus, visit.page.view)
    drawn = draw_tab(visit).figures
    if name not in drawn:
        raise InputError(f"this tab has no figure {name!r}")
    return drawn[name]


def sources_panel(visit: Visit, effects: Mapping[str, float] | None) -> str:
    return figures.sources_html(visit.trace, visit.focus, visit.page.view, effects, controls=True)


def _controls(visit: Visit) -> str:
    record, view = visit.trace.record, visit.page.view
    controls, chosen = record.controls(view), record.resolve(view)
    return render("controls", slots=visit.trace.slots, focus=visit.focus, controls=controls, view=chosen)


def _probes(visit: Visit) -> str:
    focus, sender, untouched = visit.focus, visit.sender, visit.untouched
    strongest = [source.sender for source in untouched.sources(focus, visit.page.view)[:MOST_LISTED_SENDERS]]
    return render(
        "probes",
        senders=list(dict.fromkeys(filter(None, (*strongest, sender)))),
        sender=sender,
        focus=focus,
        probe=visit.intervention,
        has_start=untouched.family.reads_state,
    )


def _graph(visit: Visit) -> Drawn:
    trace, focus, view = visit.trace, visit.focus, visit.page.view
    html = {"controls": _controls(visit), "tab": render("graph", has_graph=trace.has_attention)}
    html["caption"] = render("caption", caption=trace.record.caption(view), shares=figures.routes_html(trace, focus))
    effects = visit.effects(compute=False)
    if trace.has_attention:
        html |= {"sources": sources_panel(visit, effects), "probes": _probes(visit)}
    return Drawn(html, {"graph": figures.graph_figure(trace, focus, view, caption=False)}, effects is None)


def _stacked(visit: Visit, drawn: dict[str, Figure], fill: bool = False) -> Drawn:
    return Drawn({"controls": _controls(visit), "tab": render("figures", names=list(drawn), fill=fill)}, drawn)


def _matrix(visit: Visit) -> Drawn:
    return _stacked(visit, {"matrix": figures.matrix_figure(visit.trace, visit.focus, visit.page.view)}, fill=True)


def _inside(visit: Visit) -> Drawn:
    return _stacked(visit, figures.inside_figures(visit.trace, visit.focus, visit.page.view))


def _formula(visit: Visit) -> Drawn:
    trace = visit.trace
    html = {"controls": _controls(visit), "tab": render("formula")}
    html["formula"] = formula_html(trace, visit.sender or None, visit.focus, visit.page.view)
    return Drawn(html | {"probes": _probes(visit) if trace.has_attention else ""})


@lru_cache(maxsize=8)
def _measured_relations(tracker: CachedTracker) -> tuple[Relations | None, Figure]:
    try:
        relations = load_relations(tracker.folder)
    except InputError:  # its message names a path on the server
        raise InputError(f"the relations file of {tracker.name} is damaged") from None
    return relations, relations_figure(tracker.schema, tracker.graph, relations)


def _relations(visit: Visit) -> Drawn:
    """The pair on show is the edge in focus, where that joins two slots."""
    tracker, schema, page = visit.tracker, visit.shelf.schema, visit.page
    relations, figure = _measured_relations(tracker)
    receiver = visit.focus if visit.chat.turns or page.focus else schema.slot_names[-1]
    wanted = page.sender or (visit.sender if visit.chat.turns else "")
    others = [slot for slot in schema.slot_names if slot != receiver] or [receiver]
    sender = wanted if wanted in others else others[0]
    facts = pair_html(schema, tracker.graph, relations, sender, receiver)
    pair = render("pair", slots=schema.slot_names, senders=others, sender=sender, receiver=receiver, facts=facts)
    return Drawn({"controls": pair, "tab": render("figures", names=["relations"], fill=True)}, {"relations": figure})


def _results(visit: Visit) -> Drawn:
    html, drawn = results_tab()
    return Drawn({"controls": "", "tab": html}, drawn)


TABS: dict[str, Callable[[Visit], Drawn]] = {
    "graph": _graph,
    "matrix": _matrix,
    "inside": _inside,
    "formula": _formula,
    "relations": _relations,
    "results": _results,
}
