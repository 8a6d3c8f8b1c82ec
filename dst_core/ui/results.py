"""The results tab, which is the same for every visitor."""

from functools import cache

from ..figures import Figure
from ..figures.analyses import analysis_figures
from ..results import ANALYSED, BASELINE, load_results, tables
from .templating import render


@cache
def results_tab() -> tuple[str, dict[str, Figure]]:
    results = load_results()
    reports = {name: one[ANALYSED] for name, one in results["checkpoints"].items() if ANALYSED in one}
    drawn = analysis_figures(reports, results["gains"], BASELINE)
    return render("results", tables=tables(results), names=list(drawn), split=ANALYSED), drawn
