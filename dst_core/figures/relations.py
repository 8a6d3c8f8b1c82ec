"""Three views of each pair of slots, side by side: the given edge, the shared values, and the tracker's arrows."""

from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

import numpy as np

from ..explain.relations import Relations, given_link
from ..graphs import Graph
from ..paths import command
from ..record import DEFAULT_VIEW
from ..schema import Schema
from ..trace import Trace
from .base import GREY, Figure, Series, figure, narrow, note, stamped, titled
from .matrix import Cells, frame, grid_axes, grid_size, heatmap
from .ring import ring_slots
from .words import plain

NOT_MEASURED = (
    f"Shared values and mean arrows are not measured for this tracker and schema. Run: {command('relations')}"
)
FEWEST_CASES = 3  # a share or mean of fewer is left blank in the figure
GAP, HEADING = 0.015, 40  # between panels, as a share of the width; above each, in pixels
Pair = tuple[str, str]  # sender, receiver


class Panel(NamedTuple):
    title: str
    detail: str
    cells: Series


def relations_figure(trace: Trace, relations: Relations | None, pair: Pair) -> Figure:
    """Rows receive and columns send. Any trace of the tracker will do: it gives the graph, and names the arrows."""
    slots = ring_slots(trace.slots, reversed(pair))
    part = np.ix_(*[list(map(trace.graph.position, slots))] * 2)
    panels = [_given_panel(trace, part), *(_measured_panels(trace, relations, part) if relations else [])]
    click = {"do": "choose_pair", "receivers": slots, "senders": slots}
    data = [
        panel.cells | {"xaxis": _axis("x", at), "yaxis": _axis("y", at), "meta": click, "showscale": at == 1}
        for at, panel in enumerate(panels)
    ]
    subtitle = f"Measured cells with fewer than {FEWEST_CASES} cases are left blank." if relations else NOT_MEASURED
    subtitle += f" Data: {relations.corpus}." if relations and relations.corpus else ""
    subtitle += f" Arrow: {trace.record.caption(DEFAULT_VIEW)}." * (len(panels) == 3)
    subtitle += f" {len(slots)} of {len(trace.slots)} slots, around the pair." * (slots != trace.slots)
    marks = [
        frame(slots.index(pair[0]) - 0.5, slots.index(pair[0]) + 0.5, slots.index(pair[1]), **_references(at))
        for at in range(len(panels))
    ]
    headings = [_heading(panel, at) for at, panel in enumerate(panels)]
    drawn = figure(
        data,
        **titled("Rows receive and columns send", plain(subtitle, 400)),
        **_side_by_side(slots, len(panels)),
        annotations=headings,
        shapes=marks,
        margin={"l": 8, "r": 8, "t": HEADING, "b": 8},
    )
    return stamped(drawn, trace.tracker)


def _axis(letter: str, index: int, word: str = "") -> str:
    return f"{letter}{word}{index + 1 if index else ''}"


def _references(index: int, suffix: str = "") -> dict[str, str]:
    return {"xref": _axis("x", index) + suffix, "yref": _axis("y", index) + suffix}


def _heading(panel: Panel, index: int) -> dict[str, Any]:
    text = f"<b>{panel.title}</b><br>{panel.detail}"
    return note(text, 0.5, 1, **_references(index, " domain"), xanchor="center", yanchor="bottom", font={"size": 12})


def _place(axes: dict[str, Any], index: int, x: Sequence[float], y: Sequence[float], **rows: Any) -> dict[str, Any]:
    box = {"showline": True, "linecolor": GREY, "mirror": True}
    return {
        _axis("x", index, "axis"): axes["xaxis"] | box | {"domain": list(x), "anchor": _axis("y", index)},
        _axis("y", index, "axis"): axes["yaxis"] | box | {"domain": list(y), "anchor": _axis("x", index), **rows},
    }


def _side_by_side(slots: Sequence[str], count: int) -> dict[str, Any]:
    """The panels share their rows' labels. Where three do not fit in a row, they stand one above another."""
    axes = grid_axes(slots, slots, 10, 24)
    axes["xaxis"]["tickfont"] = {"size": 8 if count * len(slots) > 60 else 10}
    width, height = 150 + count * max(8 * len(slots), 220), grid_size(slots, slots, 10, 24)[1] + HEADING
    layout = {"width": width + 200, "height": height + 60}
    for at in range(count):
        layout |= _place(axes, at, [at / count + GAP, (at + 1) / count], [0, 1], showticklabels=at == 0)
    return layout | {"meta": {"least": [width, height - 40], "narrow": narrow(0.94 * width, _stacked(slots, count))}}


def _stacked(slots: Sequence[str], count: int) -> dict[str, Any]:
    axes, (width, _) = grid_axes(slots, slots, 9, 20), grid_size(slots, slots, 8, 17)
    cells, between = max(12 * len(slots), 60), 115 + HEADING
    total = count * (cells + between) - between
    layout: dict[str, Any] = {"meta": {"least": [max(width + 30, 380), total + between]}}
    for at in range(count):
        top = 1 - at * (cells + between) / total
        layout |= _place(axes, at, [0, 1], [max(top - cells / total, 0), top])
    return layout


def _given_panel(trace: Trace, part: Any) -> Panel:
    graph, size = trace.graph, len(trace.slots)
    joined = "joined through a value" if len(graph.nodes) > size else "an edge"
    grey = {"colorscale": [[0, GREY], [1, GREY]], "opacity": 0.6}
    cells = heatmap(_given(graph, size)[part], f"%{{x}} → %{{y}}: {joined}") | grey
    return Panel("Given by the schema", f"grey: {joined}" if len(graph.senders) else "no graph", cells)


def _given(graph: Graph, size: int) -> Cells:
    into_slots = graph.receivers < size
    edges = np.zeros((size, len(graph.nodes)), np.float32)
    edges[graph.receivers[into_slots], graph.senders[into_slots]] = 1
    joined = edges[:, :size] + edges[:, size:] @ edges[:, size:].T > 0
    return np.where(joined & ~np.eye(size, dtype=bool), 1.0, np.nan)


def _measured_panels(trace: Trace, relations: Relations, part: Any) -> list[Panel]:
    def cells(amounts: Cells, cases: Cells, hover: str) -> Series:
        z = np.where(cases >= FEWEST_CASES, amounts, np.nan)[part].round(3)
        return heatmap(z, f"%{{x}} → %{{y}}: {hover}") | {"customdata": cases[part].tolist()}

    both, occasions = np.array(relations.both_filled), np.array(relations.occasions)
    shares = cells(relations.same_value / both.clip(min=1), both, "the same in %{z:.0%} of %{customdata:,} dialogues")
    arrows = cells(np.array(relations.attention, float), occasions, "%{z:.2f} over %{customdata:,} turns")
    shares["zmax"], shares["colorbar"] = arrows["zmax"], arrows["colorbar"] | {"lenmode": "pixels", "len": 220}
    panels = [Panel("Same value in the data", f"if both filled; {relations.train_dialogues:,} dialogues", shares)]
    if trace.has_attention:
        panels.append(Panel("Mean arrow", f"to new values; {relations.dev_dialogues:,} dev dialogues", arrows))
    return panels


def pair_html(schema: Schema, graph: Graph, relations: Relations | None, sender: str, receiver: str) -> str:
    """One pair's three findings in words."""
    links = {"edge": "an edge", "value": "no edge, but a value node that both list", "none": "no edge"}
    facts = [f"The schema gives {links[given_link(schema, graph, schema.slot(sender).name, receiver)]}."]
    facts += _pair_facts(relations, sender, receiver) if relations else []
    pair = f"<bdi>{escape(sender)}</bdi> → <bdi>{escape(receiver)}</bdi>"
    return f'<p class="sg-pair"><b>{pair}.</b> {" ".join(facts)}</p>'


def _pair_facts(relations: Relations, sender: str, receiver: str) -> list[str]:
    row, column = relations.position(receiver), relations.position(sender)
    share, mean = relations.share(sender, receiver), relations.attention[row][column]
    both, occasions = relations.both_filled[row][column], relations.occasions[row][column]
    facts = ["No training dialogue fills both."]
    if share is not None:
        facts = [f"They hold the same value in <b>{share:.0%}</b> of the {both:,} training dialogues that fill both."]
    if mean is not None:
        facts.append(
            f"The mean arrow{' (guided in training)' * relations.guided} is <b>{mean:.2f}</b>, over {occasions:,} dev "
            "turns at which the second took a new value while the first held one."
        )
    return facts
