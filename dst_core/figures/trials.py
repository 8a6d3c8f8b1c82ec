"""An experiment's chart."""

from collections.abc import Sequence

from ..explain.shown import VISIBLE
from ..explain.trials import Trial
from ..schema import NONE
from .base import PALETTE, Figure, Series, axis, figure, labelled_axis, narrow, titled
from .words import plain, plain_node, signed

COLOURS = (PALETTE[1], PALETTE[5], *PALETTE[2:5])


def trials_figure(trials: Sequence[Trial], slot: str) -> Figure:
    """A row for each wording: its value's probability on the left, and the effect of one cut on the right."""
    wordings = {wording: row for row, wording in enumerate(dict.fromkeys(trial.wording for trial in trials))}
    trackers = list(dict.fromkeys(trial.tracker for trial in trials))
    bars = [
        bar
        for index, name in enumerate(trackers)
        for bar in _bars([*{one.wording: one for one in trials if one.tracker == name}.values()], wordings, index)
    ]
    highest = max([0, *(trial.effect or 0 for trial in trials)])
    across = {"side": "top", "tickangle": 0, "tickfont": {"size": 11}}
    left = axis(domain=[0, 0.46], range=[0, 1], tickvals=[0, 0.5, 1], title=_heading("probability"), **across)
    right = axis(
        domain=[0.54, 1],
        range=[-1, highest + 0.7 * (highest >= VISIBLE) + 0.02],
        dtick=0.5,
        title=_heading("effect of the cut"),
        **across,
    )

    def down(width: int) -> dict[str, object]:
        labels = [plain(wording, width, width // 2) + " " for wording in wordings]
        return labelled_axis(labels, range=[len(wordings) - 0.5, -0.5], tickfont={"size": 12})

    note = "The value's probability, and its change when the strongest arrow is cut."
    note += "".join(dict.fromkeys(f" {plain(one.tracker)}: {plain(one.caption, 200).rstrip('.')}." for one in trials))
    return figure(
        bars,
        **titled(f"{plain(slot)}, wording by wording", note),
        height=100 + len(wordings) * (8 + 17 * len(trackers)),
        margin={"l": 8, "r": 12, "t": 48, "b": 36},
        xaxis=left,
        xaxis2=right | {"anchor": "y"},
        yaxis=down(40),
        barmode="group",
        bargap=0.18,
        showlegend=True,
        legend={"orientation": "h", "x": 0, "y": 0, "yanchor": "top"},
        meta={"least": [620, 0], "narrow": narrow(560, {"yaxis": down(18), "meta": {"least": [430, 0]}})},
    )


def _heading(text: str) -> dict[str, object]:
    return {"text": text, "standoff": 4, "font": {"size": 12}}


def _bars(trials: Sequence[Trial], rows: dict[str, int], index: int) -> list[Series]:
    name = plain(trials[0].tracker)
    shared = {
        "type": "bar",
        "orientation": "h",
        "name": name,
        "legendgroup": name,
        "offsetgroup": str(index),
        "y": [rows[trial.wording] for trial in trials],
        "marker": {
            "color": COLOURS[index % len(COLOURS)],
            "opacity": [0.6 if one.value == NONE else 1 for one in trials],
        },
        "textposition": "auto",
        "textangle": 0,
        "constraintext": "none",
        "textfont": {"size": 11},
        "insidetextfont": {"color": "#fff"},
        "hoverinfo": "skip",
    }
    values = [plain(one.value, 16) + ("" if one.probability is None else f" {one.probability:.2f}") for one in trials]
    cuts = ["" if one.effect is None else f"{plain_node(one.source, 20)} {signed(one.effect)}" for one in trials]
    # A bar of no length would put its text on the right, off the plot.
    effects = [None if one.effect is None else one.effect if abs(one.effect) >= VISIBLE else -1e-4 for one in trials]
    return [
        shared | {"x": [trial.probability or 0 for trial in trials], "text": values},
        shared | {"x": effects, "text": cuts, "xaxis": "x2", "showlegend": False},
    ]
