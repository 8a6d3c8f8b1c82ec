"""The schema graph: slots on a fixed ring, one in focus, and the strongest arrows into it.

Colour means domain and width means attention, on a fixed scale. A node's `customdata` is its name, and an
arrow's `meta` holds its sender, receiver and weight.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from ..dialogue import State
from ..graphs import VALUE_PREFIX
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .base import FAINT, GREY, Figure, Series, figure, node_colours, node_label, plain
from .ring import Point, curve, ring_places, ring_slots
from .sources import Incoming, rank_sources

MOST_GIVEN_EDGES = 60
LABEL_WIDTH = 31
VALUE_WIDTH = 18
POINTS = 17


def graph_figure(trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW, *, caption: bool = True) -> Figure:
    focus = focus or trace.focus
    ranking = rank_sources(trace, focus, view)
    values = [source.sender for source in ranking.shown if source.sender.startswith(VALUE_PREFIX)]
    edges = [(source, focus) for source in ranking.shown] + _edges_into_values(trace, values, focus, view)
    colours = node_colours(trace.slots)
    senders = (source.sender for source, _ in edges if source.sender in colours)
    drawn = ring_slots(trace.slots, [focus, *senders, *trace.state])
    places = ring_places(drawn) | _value_places(values)
    arrows = [_arrow(source, receiver, places, colours, ranking.even) for source, receiver in reversed(edges)]
    nodes = _slot_nodes(drawn, trace.state, focus, colours)
    data = [_given_edges(trace, focus, values, places), *arrows, *nodes]
    side = 1 if places[focus][0] < 0 else -1  # value labels point away from the focus
    if values:
        data.append(_value_nodes(values, places, side))
    data.append(_weight_tags(arrows, lambda spot: any(_on_label(spot, value, places, side) for value in values)))
    result = _on_ring(data, len(drawn), len(trace.slots))
    if caption:
        rest = f"; {ranking.others} other edges carry {ranking.remainder:.2f}" if ranking.others else ""
        title = f"{plain(trace.tracker)}: into {plain(focus)}{rest}<br><sub>{trace.record.caption(view)}</sub>"
        result["layout"] |= {
            "title": {"text": title, "font": {"size": 15}},
            "margin": {"l": 8, "r": 8, "t": 64, "b": 8},
        }
    return result


def slots_figure(slots: tuple[str, ...]) -> Figure:
    """The ring alone, for a chat with no turns."""
    drawn = ring_slots(slots)
    return _on_ring(_slot_nodes(drawn, {}, "", node_colours(slots)), len(drawn), len(slots))


def _on_ring(data: Sequence[Series], drawn: int, slots: int) -> Figure:
    hidden = {"visible": False, "fixedrange": True}
    result = figure(data, xaxis=hidden | {"range": [-2.75, 2.75]}, yaxis=hidden | {"range": [-1.04, 1.04]}, height=440)
    if drawn < slots:
        result["layout"]["annotations"] = [{"text": f"{drawn} of {slots} slots", "x": 0, "y": -0.8, "showarrow": False}]
    return result


def _value_places(values: Sequence[str]) -> dict[str, Point]:
    """Value nodes are too many to draw, so the strongest stand in the middle."""
    return {value: (0.0, 0.32 * ((len(values) - 1) / 2 - index)) for index, value in enumerate(values)}


def _edges_into_values(trace: Trace, values: Sequence[str], focus: str, view: View) -> list[tuple[Incoming, str]]:
    """DSVGraph's other half: the slots that the strongest value node listened to."""
    if not values:
        return []
    shown = rank_sources(trace, values[0], view, most=4).shown
    return [(source, values[0]) for source in shown if source.sender != focus][:3]


def _given_edges(trace: Trace, focus: str, values: Sequence[str], places: Mapping[str, Point]) -> Series:
    pairs = [(sender, node) for node in (focus, *values) for sender in trace.graph.senders_to(node) if sender in places]
    x: list[float | None] = []
    y: list[float | None] = []
    for sender, receiver in pairs[:: -(-len(pairs) // MOST_GIVEN_EDGES) or 1]:
        xs, ys = curve(places[sender], places[receiver], 7, 0 if values else 0.95)
        x += [*xs, None]
        y += [*ys, None]
    line = {"color": FAINT, "width": 0.8, "shape": "spline"}
    return {
        "type": "scatter",
        "name": "given edges",
        "mode": "lines",
        "x": x,
        "y": y,
        "line": line,
        "hoverinfo": "skip",
    }


def _arrow(source: Incoming, to: str, places: Mapping[str, Point], colours: Mapping[str, str], even: float) -> Series:
    to_value = source.sender not in colours or to not in colours
    x, y = curve(places[source.sender], places[to], POINTS, 0 if to_value else 0.95)
    width, colour = 1.2 + 9 * min(source.weight, 1), colours.get(source.sender) or colours[to]
    what = "cut" if source.cut else f"{source.weight:.3f}"
    return {
        "type": "scatter",
        "name": "arrow",
        "meta": {"sender": source.sender, "receiver": to, "weight": source.weight, "cut": source.cut},
        "mode": "lines+markers",
        "x": x,
        "y": y,
        "opacity": 1 if source.cut or source.weight >= max(even, 0.02) else 0.55,
        "line": {"color": colour, "width": 2 if source.cut else width, "dash": "dot" if source.cut else "solid"},
        "marker": {
            "symbol": "arrow",
            "angleref": "previous",
            "color": colour,
            "size": [0] * (POINTS - 1) + [0 if source.cut else 9 + 1.4 * width],
            "line": {"width": 0},
            "opacity": 1,
        },
        "hoverinfo": "text",
        "hovertext": f"{plain(node_label(source.sender))} → {plain(node_label(to))}: {what}",
    }


def _weight_tags(arrows: Sequence[Series], hides_text: Callable[[Point], bool]) -> Series:
    """A number on each arrow that carries something, if it has a place clear of the stronger arrows' numbers."""
    tagged: list[Series] = []
    spots: list[Point] = []
    for arrow in reversed(arrows):
        options = sorted(((arrow["x"][index], arrow["y"][index]) for index in (7, 5, 9, 3, 11)), key=hides_text)
        clear = [spot for spot in options if all(np.hypot(spot[0] - x, spot[1] - y) > 0.24 for x, y in spots)]
        if arrow["meta"]["cut"] or (clear and arrow["meta"]["weight"] >= 0.05):
            tagged.append(arrow)
            spots.append((clear or options)[0])
    return {
        "type": "scatter",
        "name": "weights",
        "mode": "markers+text",
        "x": [x for x, _ in spots],
        "y": [y for _, y in spots],
        "customdata": [[arrow["meta"]["sender"], arrow["meta"]["receiver"]] for arrow in tagged],
        "text": [
            "<b>cut</b>" if (meta := arrow["meta"])["cut"] else f"<b>{meta['weight']:.2f}</b>" for arrow in tagged
        ],
        "textfont": {"color": "white", "size": 12},
        "marker": {"size": 31, "color": [GREY if a["meta"]["cut"] else a["line"]["color"] for a in tagged]},
        "hoverinfo": "text",
        "hovertext": [arrow["hovertext"] for arrow in tagged],
    }


def _slot_label(state: State, slot: str, strong: bool) -> str:
    name, value = plain(slot, LABEL_WIDTH - 4), state.get(slot)
    name = f"<b>{name}</b>" if strong else name
    return f"{name} <i>{plain(value, max(LABEL_WIDTH - len(slot), 5))}</i>" if value else name


def _slot_nodes(slots: tuple[str, ...], state: State, focus: str, colours: Mapping[str, str]) -> list[Series]:
    """The slots, hollow where empty, and their labels."""
    places = ring_places(slots)
    nodes = {
        "type": "scatter",
        "name": "slots",
        "mode": "markers",
        "x": [places[slot][0] for slot in slots],
        "y": [places[slot][1] for slot in slots],
        "customdata": list(slots),
        "marker": {
            "size": [19 if slot == focus else 11 for slot in slots],
            "color": [colours[slot] for slot in slots],
            "symbol": ["circle" if slot in state else "circle-open" for slot in slots],
            "line": {"color": [colours[slot] for slot in slots], "width": 2},
            "opacity": 1,
        },
        "hoverinfo": "text",
        "hovertext": [f"{plain(slot)} = {plain(state.get(slot, 'none'))}" for slot in slots],
    }
    sides = [1 if places[slot][0] > 0 else -1 for slot in slots]
    labels = {
        "type": "scatter",
        "name": "labels",
        "mode": "text",
        "x": [places[slot][0] + 0.13 * side for side, slot in zip(sides, slots, strict=True)],
        "y": nodes["y"],
        "customdata": list(slots),
        "text": [_slot_label(state, slot, slot == focus or slot in state) for slot in slots],
        "textposition": ["middle right" if side > 0 else "middle left" for side in sides],
        "cliponaxis": False,
        "hoverinfo": "none",
    }
    return [nodes, labels]


def _on_label(spot: Point, value: str, places: Mapping[str, Point], side: int) -> bool:
    """Whether a weight's disc at `spot` would touch the label under a value node."""
    end = 0.25 + 0.065 * min(len(node_label(value)), VALUE_WIDTH)
    return -0.05 < side * spot[0] < end and abs(spot[1] - places[value][1] + 0.08) < 0.11


def _value_nodes(values: Sequence[str], places: Mapping[str, Point], side: int) -> Series:
    return {
        "type": "scatter",
        "name": "values",
        "mode": "markers+text",
        "x": [places[value][0] for value in values],
        "y": [places[value][1] for value in values],
        "text": [plain(node_label(value), VALUE_WIDTH) for value in values],
        "textposition": "bottom right" if side > 0 else "bottom left",
        "marker": {"symbol": "diamond", "size": 14, "color": GREY},
        "hoverinfo": "skip",
    }
