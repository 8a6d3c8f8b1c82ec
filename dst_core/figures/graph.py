"""The schema graph: slots on a fixed ring, one in focus, and the strongest arrows into it.

Colour means domain and width means attention, on a fixed scale. A node's `customdata` is its name, an arrow's `meta`
holds its sender, receiver and weight, and a tag's `name` is its edge as JSON.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..explain.shown import VISIBLE, Incoming, Ranking, Shown
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .arrows import Box, arrow, box_at, clear_spot, curve, tag
from .base import FAINT, GREY, SLATE, Figure, Series, node_colours, stamped, titled
from .ring import Point, ring_figure, ring_places, ring_slots
from .words import node_label, plain, plain_node, sender_text, shorten, text_width, weight_text

MOST_GIVEN_EDGES = 60
MOST_VALUES, VALUE_WIDTH = 3, 14
SPARE = 40  # pixels beside the labels, where no script is at hand to fit them
TAGGED = 0.05  # a weaker arrow has its number in the table only
BEND, TAG_SHIFT = 0.95, 26


class Link(NamedTuple):
    source: Incoming
    receiver: str

    @property
    def name(self) -> str:
        return json.dumps([self.source.sender, self.receiver])


def graph_figure(
    trace: Trace, focus: str | None = None, view: View = DEFAULT_VIEW, *, before: Trace | None = None
) -> Figure:
    """With `before`, the same turn without the probe, each number that the probe changed follows its old value."""
    return titled_ring(Shown(trace, focus or trace.focus, view, before))


def titled_ring(shown: Shown) -> Figure:
    ranking, drawn = shown.ranking(), shown_ring(shown)
    rest = f". Other edges ({ranking.others:,}): {ranking.remainder:.2f}" if ranking.others else ""
    drawn["layout"] |= titled(f"Into {plain(shown.focus)}", shown.trace.record.caption(shown.view) + rest)
    drawn["layout"]["margin"] |= {side: drawn["layout"]["margin"][side] + SPARE for side in "lr"}
    return stamped(drawn, shown.trace)


def slots_figure(slots: tuple[str, ...]) -> Figure:
    """The ring alone, for a chat with no turns."""
    return ring_figure(slots, ring_slots(slots), {})


def shown_ring(shown: Shown) -> Figure:
    trace, focus, ranking, colours = shown.trace, shown.focus, shown.ranking(), node_colours(shown.trace.slots)
    links = _links(shown, shown.ranking(MOST_VALUES) if len(trace.graph.nodes) > len(colours) else ranking)
    values = [link.source.sender for link in links if link.source.sender not in colours]
    links += _links_into_value(shown, values[0]) if values else []
    senders = [link.source.sender for link in links if link.source.sender in colours]
    drawn = ring_slots(trace.slots, [focus, *senders, *trace.state])
    places = ring_places(drawn) | _value_places(values)
    arrows = [_arrow(link, places, colours, ranking.even or 0) for link in links]
    edges = [_given_edges(trace, focus, values, places), *reversed(arrows), _value_nodes(values, places)]
    held = {**trace.state, **{sender: text for sender in senders if (text := sender_text(trace, sender))}}
    return ring_figure(trace.slots, drawn, held, focus, edges, _tags(links, arrows, places, values))


def _links(shown: Shown, ranking: Ranking) -> list[Link]:
    """An edge that carries nothing is left grey, unless it was cut by name or carried something before the cut."""
    named = shown.trace.intervention.cut
    links = (Link(source, shown.focus) for source in ranking.shown)
    return [
        link
        for link in links
        if (link.source.peak if link.source.cut else link.source.weight) >= VISIBLE
        or (link.source.sender, link.receiver) in named
    ]


def _links_into_value(shown: Shown, value: str) -> list[Link]:
    """DSVGraph's other half: the slots that the strongest value node listened to."""
    into = replace(shown, focus=value, sender="")
    return [link for link in _links(into, into.ranking(4)) if link.source.sender != shown.focus][:3]


def _value_places(values: Sequence[str]) -> dict[str, Point]:
    """Value nodes are too many to draw, so the strongest stand in the middle."""
    return {value: (0.0, 0.5 * ((len(values) - 1) / 2 - index)) for index, value in enumerate(values)}


def _given_edges(trace: Trace, focus: str, values: Sequence[str], places: Mapping[str, Point]) -> Series:
    pairs = [(sender, node) for node in (focus, *values) for sender in trace.graph.senders_to(node) if sender in places]
    x: list[float | None] = []
    y: list[float | None] = []
    for sender, receiver in pairs[:: -(-len(pairs) // MOST_GIVEN_EDGES) or 1]:
        xs, ys = curve(places[sender], places[receiver], 0 if values else BEND, 5)
        x += [*xs, None]
        y += [*ys, None]
    line = {"color": FAINT, "width": 0.7, "shape": "spline"}
    return {"type": "scatter", "name": "given edges", "mode": "lines", "hoverinfo": "skip"} | {
        "x": x,
        "y": y,
        "line": line,
    }


def _arrow(link: Link, places: Mapping[str, Point], colours: Mapping[str, str], even: float) -> Series:
    source, receiver = link
    has_value = source.sender not in colours or receiver not in colours
    x, y = curve(places[source.sender], places[receiver], 0 if has_value else BEND)
    colour, width = colours.get(source.sender) or colours[receiver], 1.2 + 8 * min(source.weight, 1)
    return arrow(x, y, colour, width, source.cut, standoff=10) | {
        "meta": {"sender": source.sender, "receiver": receiver, "weight": source.weight, "cut": source.cut},
        "opacity": 1 if source.cut or source.weight >= max(even, 0.02) else 0.55,
        "hoverinfo": "text",
        "hovertext": f"{plain_node(source.sender, 60)} → {plain_node(receiver, 60)}: {weight_text(source)}",
    }


def _tags(
    links: Sequence[Link], arrows: Sequence[Series], places: Mapping[str, Point], values: Sequence[str]
) -> list[dict[str, Any]]:
    """A value node's tag holds its name and its arrow's weight. Other numbers go where they cover no tag or node."""
    tags: list[dict[str, Any]] = []
    taken: list[Box] = [box_at(places[value], 1) for value in values]
    for link, drawn in zip(links, arrows, strict=True):
        source, text = link.source, _tag_text(link.source)
        if source.sender in values:
            label, spot = shorten(node_label(source.sender), VALUE_WIDTH, 1), places[source.sender]
            shift = TAG_SHIFT if places[link.receiver][1] < places[values[0]][1] else -TAG_SHIFT
            tags.append(tag(f"{plain(label)}<br>{text}", spot, SLATE, yshift=shift, name=link.name))
            taken.append(box_at(spot, max(text_width(label), len(text)), shift, lines=2))
        elif (source.cut or source.peak >= TAGGED) and (clear := clear_spot(drawn, len(text), taken)):
            tags.append(tag(text, clear, SLATE if source.cut else drawn["line"]["color"], name=link.name))
            taken.append(box_at(clear, len(text)))
    return tags


def _tag_text(source: Incoming) -> str:
    """There is room for the weight before the probe only where it differs much."""
    return weight_text(source if abs(source.weight - (source.before or 0)) >= TAGGED else source._replace(before=None))


def _value_nodes(values: Sequence[str], places: Mapping[str, Point]) -> Series:
    return {
        "type": "scatter",
        "name": "values",
        "mode": "markers",
        "x": [places[value][0] for value in values],
        "y": [places[value][1] for value in values],
        "marker": {"symbol": "diamond", "size": 13, "color": GREY},
        "hoverinfo": "skip",
    }
