"""Three views of each pair of slots, side by side: the given edge, the shared values, and the learned attention."""

from html import escape
from typing import Any

import numpy as np
from jaxtyping import Float

from ..explain.relations import Relations, given_link
from ..graphs import Graph
from ..paths import command
from ..schema import Schema
from .base import GREY, HEAT_CELLS, Figure, Series, axis, figure

NOT_MEASURED = f"Not measured for these weights. Run: {command('relations')}"
FEWEST_CASES = 3  # a share or mean of fewer is left blank in the figure
GAP = 0.02


def relations_figure(schema: Schema, graph: Graph, relations: Relations | None, dark: bool = False) -> Figure:
    """Rows receive and columns send, so a click's `y` and `x` are slot names. The colours suit light and dark."""
    slots, by_value = list(schema.slot_names), len(graph.nodes) > len(schema.slots)
    joined = "joined through a value" if by_value else "an edge"
    given = _panel(slots, _given(graph, len(slots)), 1, joined) | {"colorscale": [[0, GREY], [1, GREY]], "opacity": 0.6}
    data, titles = [given], [("Given by the schema", f"grey: {joined}" if len(graph.senders) else "no graph")]
    if relations:
        data += _measured_panels(slots, relations)
        guided = "guided in training" if relations.guided else "unguided"
        titles += [
            ("Same value in the data", f"if both filled; {relations.train_dialogues:,} dialogues"),
            (f"Learned attention ({guided})", f"to new values; {relations.dev_dialogues:,} dev dialogues"),
        ]
    notes = [_note(f"<b>{title}</b><br>{detail}", (index + 0.5) / 3, 1) for index, (title, detail) in enumerate(titles)]
    if not relations:
        notes.append(_note(f"Shared values and attention<br>{NOT_MEASURED}", 2 / 3, 0.5))
    labels = {"type": "category", "tickfont": {"size": 10}, "showgrid": False, "showline": True, "linecolor": GREY}
    labels |= {"mirror": True} | ({"dtick": 1} if len(slots) <= 40 else {})
    narrow = {"tickangle": -90, "tickfont": {"size": 8}}
    columns = {
        f"xaxis{index + 1 if index else ''}": axis(**labels | narrow, domain=[index / 3 + GAP, (index + 1) / 3])
        for index in range(len(data))
    }
    rows = axis(**labels | {"showline": False}, autorange="reversed")
    return figure(data, annotations=notes, yaxis=rows, **columns, height=560, margin={"l": 8, "r": 8, "t": 44, "b": 8})


def _given(graph: Graph, size: int) -> Float[np.ndarray, "receiver sender"]:
    into_slots = graph.receivers < size
    edges = np.zeros((size, len(graph.nodes)), np.float32)
    edges[graph.receivers[into_slots], graph.senders[into_slots]] = 1
    joined = edges[:, :size] + edges[:, size:] @ edges[:, size:].T > 0
    return np.where(joined & ~np.eye(size, dtype=bool), 1.0, np.nan)


def _measured_panels(slots: list[str], relations: Relations) -> list[Series]:
    both, occasions = np.array(relations.both_filled), np.array(relations.occasions)
    shares = np.where(both >= FEWEST_CASES, np.array(relations.same_value) / both.clip(min=1), np.nan)
    attention = np.where(occasions >= FEWEST_CASES, np.array(relations.attention, float), np.nan)
    bar = {"showscale": True, "colorbar": {"thickness": 10, "outlinewidth": 0, "x": 1}}
    return [
        _panel(slots, shares, 2, "the same in %{z:.0%} of %{customdata:,} dialogues") | {"customdata": both.tolist()},
        _panel(slots, attention, 3, "%{z:.2f} over %{customdata:,} turns") | {"customdata": occasions.tolist()} | bar,
    ]


def _panel(slots: list[str], z: Float[np.ndarray, "receiver sender"], number: int, hover: str) -> Series:
    return {
        "type": "heatmap",
        "x": slots,
        "y": slots,
        "z": np.where(np.isnan(z), np.array(None), z.round(3)).tolist(),
        "xaxis": f"x{number if number > 1 else ''}",
        "hovertemplate": f"%{{x}} → %{{y}}: {hover}<extra></extra>",
        **HEAT_CELLS,
        "showscale": False,
    }


def _note(text: str, x: float, y: float) -> dict[str, Any]:
    place = {"xref": "paper", "yref": "paper", "x": x, "y": y, "xanchor": "center", "yanchor": "bottom"}
    return {"text": text, "showarrow": False, "font": {"size": 12}, **place}


def pair_html(schema: Schema, graph: Graph, relations: Relations | None, sender: str, receiver: str) -> str:
    """One pair's three findings in words."""
    links = {"edge": "an edge", "value": "no edge, but a value node that both list", "none": "no edge"}
    facts = [f"The schema gives {links[given_link(schema, graph, schema.slot(sender).name, receiver)]}."]
    facts += _pair_facts(relations, sender, receiver) if relations else [NOT_MEASURED]
    return f'<p class="sg-pair"><b>{escape(sender)} → {escape(receiver)}.</b> {" ".join(facts)}</p>'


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
