"""A slot's strongest sources as bars: their weights, beside what cutting each edge does."""

from collections.abc import Mapping

from ..explain.shown import Shown
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .base import FAINT, GREY, Figure, Series, axis, figure, labelled_axis, node_colours, notice_figure, stamped, titled
from .words import origin, plain, plain_node, signed, weight_text


def sources_figure(
    trace: Trace,
    focus: str | None = None,
    view: View = DEFAULT_VIEW,
    effects: Mapping[str, float] | None = None,
    *,
    before: Trace | None = None,
) -> Figure:
    """Two bars a source. `effects` is what `Tracker.effects` returns, and `before` the turn without its probe."""
    return shown_sources(Shown(trace, focus or trace.focus, view, before, effects=effects or {}))


def shown_sources(shown: Shown) -> Figure:
    """A compared tracker's sources follow the first's, on the same scales."""
    trace, parts = shown.trace, [one for one in (shown, shown.compared) if one and one.trace.has_attention]
    if not parts:
        return stamped(notice_figure(trace.record.caption(shown.view)), trace)
    labels: list[str] = []
    bars, ticks = [], []
    for part in parts:
        labels += [f"<b>{plain(part.trace.tracker, 28)}: {_values(part)}</b> "] * bool(shown.compared)
        ranking, top = part.ranking(), len(labels)
        labels += [f"{plain_node(source.sender, 32)} " for source in ranking.shown]
        bars += _bars(part, top)
        if ranking.even is not None:
            ends = {"x0": ranking.even, "x1": ranking.even, "y0": top - 0.5, "y1": len(labels) - 0.5}
            ticks.append({"type": "line", "line": {"color": GREY, "dash": "dot", "width": 1.5}, **ends})
    quantity = " or ".join(dict.fromkeys(part.trace.record.arrow_name(part.view).lower() for part in parts))
    quantity += " (dotted: an even share)" * bool(ticks)
    captions = (
        f"{part.trace.tracker}: " * bool(shown.compared) + part.trace.record.caption(part.view) for part in parts
    )
    effect_axis = {"range": [-1.05, 1], "zeroline": True, "zerolinecolor": FAINT}
    drawn = figure(
        bars,
        **titled(
            f"Into {plain(shown.focus, 40)} = {_values(shown)}",
            plain(". ".join(captions), 400) + ". Outlines: before the probe" * bool(shown.before),
        ),
        height=100 + 36 * max(len(labels), 1),
        barmode="overlay",
        shapes=ticks,
        yaxis=labelled_axis(labels, range=[max(len(labels), 1) - 0.5, -0.5]),
        xaxis=axis(domain=[0, 0.45], range=[0, max(part.ranking().scale for part in parts)], title={"text": quantity}),
        xaxis2=axis(domain=[0.57, 1], title={"text": "change in probability if cut"}, **effect_axis),
    )
    return stamped(drawn, origin(trace) + (f". Compared: {origin(shown.compared.trace)}" if shown.compared else ""))


def _values(shown: Shown) -> str:
    values = [plain(run.candidates[shown.focus][0].value, 30) for run in (shown.before, shown.trace) if run]
    return " → ".join(dict.fromkeys(values))


def _bars(shown: Shown, top: int) -> list[Series]:
    sources, colours, effects = shown.ranking().shown, node_colours(shown.trace.slots), shown.effects
    senders = [source.sender for source in sources]
    rows, tints = list(range(top, top + len(senders))), [colours.get(sender, GREY) for sender in senders]
    bar: Series = {"type": "bar", "orientation": "h", "y": rows, "customdata": senders, "width": 0.7}
    bar |= {"cliponaxis": False, "hoverinfo": "skip"}
    weights = bar | {"name": "attention", "x": [source.weight for source in sources], "marker": {"color": tints}}
    outlines = bar | {
        "name": "before",
        "x": [source.before for source in sources],
        "marker": {"color": "rgba(0,0,0,0)", "line": {"color": tints, "width": 1.5}},
    }
    numbers = bar | {"name": "numbers", "x": [source.peak for source in sources], "marker": {"color": "rgba(0,0,0,0)"}}
    numbers |= {"text": list(map(weight_text, sources)), "textposition": "outside", "constraintext": "none"}
    effect = bar | {
        "name": "effect",
        "xaxis": "x2",
        "x": [effects.get(sender) for sender in senders],
        "text": [signed(effects[sender]) if sender in effects else "" for sender in senders],
        "textposition": ["inside" if abs(effects.get(sender, 0)) > 0.3 else "outside" for sender in senders],
        "constraintext": "none",
        "marker": {"color": GREY},
    }
    return [weights, *[outlines] * bool(shown.before), numbers, effect]
