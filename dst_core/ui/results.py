"""The results tab, which is the same for every visitor."""

from functools import cache

from ..figures import Figure
from ..figures.analyses import analysis_figures
from ..results import ANALYSED, BASELINE, corpus_of, load_results, tables
from .templating import render


@cache
def results_tab() -> tuple[str, dict[str, Figure]]:
    results = load_results()
    reports = {name: one[ANALYSED] for name, one in results["checkpoints"].items() if ANALYSED in one}
    source, pairs = corpus_of(results, ANALYSED), results.get("value_pairs", {}).get("pairs", [])
    drawn = analysis_figures(reports, results["gains"], BASELINE, pairs, source)
    return render("results", tables=tables(results), names=list(drawn), source=source), drawn
