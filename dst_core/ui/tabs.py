"""The tabs beside the state. Only the open one is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from .. import figures
from ..dialogue import Turn
from ..errors import InputError
from ..explain.relations import Relations, load_relations
from ..figures import Figure
from ..figures.graph import shown_ring, slots_figure
from ..figures.matrix import shown_matrix
from ..figures.relations import Pair, pair_html, relations_figure
from ..figures.source_table import caption_html
from ..figures.walk import Walk
from .cache import CachedTracker
from .results import results_tab
from .showing import on_show, with_known_effects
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
    shown, is_whole = with_known_effects(visit)
    has_graph, sources = shown.trace.has_attention, figures.sources_html(shown, controls=True)
    html = {"controls": _controls(visit), "tab": render("graph", has_graph=has_graph, has_sources=bool(sources))}
    html |= {"caption": caption_html(shown), "sources": sources, "probes": _probes(visit) if has_graph else ""}
    return Drawn(html, {"graph": shown_ring(shown)}, not is_whole)


def _stacked(visit: Visit, drawn: dict[str, Figure], fill: bool = False) -> Drawn:
    return Drawn({"controls": _controls(visit), "tab": render("figures", names=list(drawn), fill=fill)}, drawn)


def _matrix(visit: Visit) -> Drawn:
    return _stacked(visit, {"matrix": shown_matrix(on_show(visit))}, fill=True)


def _model(visit: Visit) -> Drawn:
    walk = Walk(on_show(visit), visit.page.stage)
    html = {"controls": _controls(visit), "tab": render("model", walk=walk)}
    return Drawn(html | {"probes": _probes(visit) if walk.stage.takes == "edges" else ""}, walk.figures())


@lru_cache(maxsize=8)
def _measured_relations(tracker: CachedTracker) -> Relations | None:
    try:
        return load_relations(tracker.folder)
    except InputError:  # its message names a path on the server
        raise InputError(f"the relations file of {tracker.name} is damaged") from None


def _pair(visit: Visit) -> Pair:
    """The tab's own pair. Until one is chosen, it is the edge in focus, where that joins two slots."""
    slots = visit.shelf.schema.slot_names
    if (pair := visit.page.pair) and set(pair) <= set(slots):
        return pair
    sender, receiver = (visit.sender, visit.focus) if visit.chat.turns else ("", slots[-1])
    return sender if sender in slots else next((slot for slot in slots if slot != receiver), receiver), receiver


def _relations(visit: Visit) -> Drawn:
    tracker, (sender, receiver) = visit.tracker, _pair(visit)
    relations, trace = _measured_relations(tracker), visit.untouched if visit.chat.turns else tracker.step(Turn(""))
    facts = pair_html(tracker.schema, tracker.graph, relations, sender, receiver)
    pair = render("pair", slots=trace.slots, sender=sender, receiver=receiver, facts=facts)
    drawn = {"relations": relations_figure(trace, relations, (sender, receiver))}
    return Drawn({"controls": pair, "tab": render("figures", names=list(drawn), fill=True)}, drawn)


def _results(visit: Visit) -> Drawn:
    html, drawn = results_tab()
    return Drawn({"controls": "", "tab": html}, drawn)


TABS: dict[str, Callable[[Visit], Drawn]] = {
    "graph": _graph,
    "matrix": _matrix,
    "model": _model,
    "relations": _relations,
    "results": _results,
}
