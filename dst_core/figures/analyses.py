"""The first paper's analyses (its figures 3 to 6), from the reports that `python -m train score --json` prints."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..explain.gains import half_gains
from .base import GREY, PALETTE, Figure, Series, axis, figure, labelled_axis, narrow, stamped, titled
from .matrix import heatmap
from .words import plain, plain_node, signed

Report = Mapping[str, Any]
Reports = Mapping[str, Report]  # by the name to show
Styles = Mapping[str, Series]
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x")
LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"}
JACCARD_CAVEAT = (
    "Both values of a pair right, by how strongly the two go together. It counts only slots that the labels fill, so "
    "a tracker pays nothing for filling too many, and can gain here where joint accuracy shows no gain. No intervals."
)


def _styles(names: Sequence[str]) -> Styles:
    """A tracker keeps its colour and symbol in every plot."""
    return {
        name: {"color": PALETTE[index % len(PALETTE)], "symbol": SYMBOLS[index % len(SYMBOLS)]}
        for index, name in enumerate(dict.fromkeys(names))
    }


def _line(name: str, x: Sequence[float], y: Sequence[float], styles: Styles) -> Series:
    return {"type": "scatter", "name": plain(name), "mode": "lines+markers", "x": x, "y": y, "marker": styles[name]}


def _lines(reports: Reports, part: str, x: str, y: str, styles: Styles) -> list[Series]:
    return [
        _line(name, [point[x] for point in report[part]], [point[y] for point in report[part]], styles)
        for name, report in reports.items()
    ]


def _measure(title: str) -> dict[str, Any]:
    return axis(title={"text": title}, zeroline=True, zerolinecolor=GREY, zerolinewidth=2)


def _plot(lines: list[Series], xaxis: dict[str, Any], y: str, height: int = 320, **layout: Any) -> Figure:
    layout |= {"showlegend": True, "legend": LEGEND, "margin": {"l": 8, "r": 8, "t": 30, "b": 8}}
    return figure(lines, height=height, xaxis=xaxis, yaxis=_measure(y), **layout)


def slot_gains_figure(reports: Reports, baseline: str, styles: Styles) -> Figure:
    """Figure 3: each slot's accuracy, less the baseline's."""
    base = {point["slot"]: point["accuracy"] for point in reports[baseline]["by_slot"]}
    places, labels, lines = list(range(len(base))), list(map(plain_node, base)), []
    for name, report in reports.items():
        if name != baseline:
            accuracy = {point["slot"]: point["accuracy"] for point in report["by_slot"]}
            lines.append(_line(name, places, [accuracy[slot] - base[slot] for slot in base], styles))
    down = labelled_axis(labels, range=[len(base), -1], tickfont={"size": 10})
    turned = {"xaxis": _measure("gain (points)"), "yaxis": down, "height": 140 + 15 * len(base)}
    sideways = narrow(100 + 13 * len(base), turned, {at: {"x": one["y"], "y": places} for at, one in enumerate(lines)})
    subtitle = f"Slot accuracy less {plain(baseline)}'s, in the order of the serialized state. No intervals."
    halves = {name: half_gains(report, reports[baseline]) for name, report in reports.items() if name != baseline}
    means = (f"{plain(name)} {signed(half['early'])} and {signed(half['late'])}" for name, half in halves.items())
    subtitle += f" Means of the first and second half: {'; '.join(means)}."
    xaxis = labelled_axis(labels, tickangle=-90, tickfont={"size": 11}, range=[-1, len(base)])
    heading = titled(f"Each slot's gain over {plain(baseline)}", subtitle)
    return _plot(lines, xaxis, "gain (points)", 420, meta={"narrow": sideways}, **heading)


def progress_figure(reports: Reports, styles: Styles) -> Figure:
    """Figure 4."""
    lines, xaxis = _lines(reports, "by_progress", "progress", "joint", styles), axis(title={"text": "progress (%)"})
    heading = titled("Accuracy by progress", "From a dialogue's first turn to its last")
    return _plot(lines, xaxis, "joint accuracy (%)", **heading)


def value_pairs_figure(pairs: Sequence[Report]) -> Figure:
    """Figure 5: the Jaccard scores of some value pairs, from the labels alone."""
    rows, columns = (
        list(dict.fromkeys((pair[side], pair[f"{side}_value"]) for pair in pairs)) for side in ("first", "second")
    )
    scores, turns = np.full((2, len(rows), len(columns)), np.nan)
    for pair in pairs:
        at = rows.index((pair["first"], pair["first_value"])), columns.index((pair["second"], pair["second_value"]))
        scores[at], turns[at] = pair["jaccard"], pair["turns"]
    cells = heatmap(scores, "%{y}, %{x}: %{z:.2f}, together in %{customdata:,} turns")
    cells |= {"customdata": np.nan_to_num(turns).tolist(), "showscale": False}
    down, across = ([f"{plain(slot)} <b>{plain(value)}</b>" for slot, value in side] for side in (rows, columns))
    numbers = {"type": "scatter", "mode": "text", "hoverinfo": "skip", "textfont": {"size": 12}}
    known = np.argwhere(~np.isnan(scores))
    numbers |= {"y": known[:, 0].tolist(), "x": known[:, 1].tolist(), "text": [f"{scores[*at]:.2f}" for at in known]}
    subtitle = "In the labels, among the turns that fill both slots: those with both values over those with either"
    return figure(
        [cells, numbers],
        **titled("Value pairs by Jaccard score", subtitle),
        height=170 + 28 * len(rows),
        xaxis=labelled_axis(across, tickangle=-90, tickfont={"size": 11}, range=[-0.5, len(columns) - 0.5]),
        yaxis=labelled_axis(down, tickfont={"size": 11}, range=[len(rows) - 0.5, -0.5]),
        meta={"least": [200 + 30 * len(columns), 0]},
    )


def jaccard_figure(gains: Reports, baseline: str, styles: Styles) -> Figure:
    """Figure 6."""
    lines = _lines(gains, "by_jaccard", "jaccard", "gain", styles)
    heading = titled(f"Gain over {plain(baseline)}, by Jaccard score", JACCARD_CAVEAT)
    return _plot(lines, axis(title={"text": "Jaccard score of the pair"}), "gain (points)", **heading)


def analysis_figures(
    reports: Reports, gains: Reports, baseline: str, pairs: Sequence[Report], source: str
) -> dict[str, Figure]:
    """`source` names what they were measured on. Figure 3 has the trackers that `gains` holds against the baseline."""
    styles, drawn = _styles([*reports, *gains]), {}
    rivals = {name: report for name, report in reports.items() if name == baseline or name in gains}
    if baseline in rivals and len(rivals) > 1:
        drawn["slots"] = slot_gains_figure(rivals, baseline, styles)
    if reports:
        drawn["progress"] = progress_figure(reports, styles)
    if pairs:
        drawn["pairs"] = value_pairs_figure(pairs)
    if gains:
        drawn["jaccard"] = jaccard_figure(gains, baseline, styles)
    return {name: stamped(one, source) for name, one in drawn.items()}
