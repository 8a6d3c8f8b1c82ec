"""A schema before any chat: its slots on the ring, joined where two domains hold the same sort of value."""

from itertools import combinations

from ..schema import Schema, Slot
from .arrows import curve
from .base import GREY, Figure
from .ring import ring_figure, ring_places, ring_slots

BEND = 0.6


def _are_alike(first: Slot, second: Slot) -> bool:
    same_sort = first.kind == second.kind or not set(first.values).isdisjoint(second.values)
    return first.domain != second.domain and same_sort


def schema_figure(schema: Schema) -> Figure:
    drawn = ring_slots(schema.slot_names)
    places = ring_places(drawn)
    pairs = (pair for pair in combinations(drawn, 2) if _are_alike(*map(schema.slot, pair)))
    curves = [curve(places[first], places[second], BEND, 9) for first, second in pairs]
    x, y = ([point for one in curves for point in (*one[axis], None)] for axis in (0, 1))
    line = {"color": GREY, "width": 1, "shape": "spline"}
    edges = {"type": "scatter", "name": "alike", "mode": "lines", "x": x, "y": y, "line": line, "hoverinfo": "skip"}
    return ring_figure(schema.slot_names, drawn, {}, edges=[edges])
