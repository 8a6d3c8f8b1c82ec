"""What the live page would show in a screen's tab, for the offline viewer to put under its graph."""

from ..explain.relations import load_relations
from ..explain.shown import Shown
from ..figures import Figure
from ..figures.analyses import analysis_figures
from ..figures.matrix import shown_matrix
from ..figures.relations import pair_html, relations_figure
from ..figures.walk import Walk
from ..results import ANALYSED, BASELINE, corpus_of, load_results
from ..screen import Screen
from ..tracker import Tracker

Detail = tuple[str, dict[str, Figure]]  # HTML, and the figures that it names


def _with_figures(html: str, figures: dict[str, Figure]) -> Detail:
    return html + "".join(f'<div data-figure="{name}"></div>' for name in figures), figures


def _relations(tracker: Tracker, shown: Shown, screen: Screen) -> Detail:
    trace, relations = shown.before or shown.trace, load_relations(tracker.folder)
    senders = [shown.sender, *(source.sender for source in trace.sources(shown.focus, shown.view)), *trace.slots]
    pair = screen.pair or (next(sender for sender in senders if sender in trace.slots), shown.focus)
    facts = pair_html(tracker.schema, tracker.graph, relations, *pair)
    return _with_figures(facts, {"relations": relations_figure(trace, relations, pair)})


def _results() -> Detail:
    results = load_results()
    reports = {name: one[ANALYSED] for name, one in results["checkpoints"].items() if ANALYSED in one}
    return _with_figures("", analysis_figures(reports, results["gains"], BASELINE, [], corpus_of(results, ANALYSED)))


def tab_detail(tracker: Tracker, shown: Shown, screen: Screen) -> Detail:
    match screen.tab:
        case "matrix":
            return _with_figures("", {"matrix": shown_matrix(shown)})
        case "model":
            walk = Walk(shown, screen.stage)
            return _with_figures(walk.html(), walk.figures())
        case "relations":
            return _relations(tracker, shown, screen)
        case "results":
            return _results()
    return "", {}
