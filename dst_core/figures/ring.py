"""The slots on a ring in schema order, at the same places in every turn and tracker."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..dialogue import State
from .base import FONT, Figure, Series, figure, narrow, node_colours, note
from .words import plain, plain_node, text_width

Point = tuple[float, float]
MOST_SLOTS, CHOSEN_SLOTS = 40, 30
NAME_WIDTH, LABEL_WIDTH, NARROW_WIDTH = 24, 33, 22  # in letters
LEAST_RING = 150  # pixels between the two sides, below which the labels take two lines


@lru_cache(maxsize=8)
def ring_places(slots: tuple[str, ...]) -> dict[str, Point]:
    """Down the left side, then up the right. Heights are evenly spaced, so that level labels never collide."""
    half = (len(slots) + 1) // 2
    places = {}
    for side, names in ((-1, slots[:half]), (1, slots[half:])):
        heights = side * (2 * (np.arange(len(names)) + 0.5) / max(len(names), 1) - 1)
        for name, y in zip(names, heights.tolist(), strict=True):
            places[name] = (round(side * (1 - 0.8 * y * y) ** 0.5, 3), round(y, 3))
    return places


def ring_slots(slots: tuple[str, ...], first: Iterable[str] = ()) -> tuple[str, ...]:
    """Every slot, or of a large schema as many as can be read: `first`, then the nearest to its head in the schema."""
    if len(slots) <= MOST_SLOTS:
        return slots
    wanted = [slots.index(slot) for slot in first]
    nearest = sorted(range(len(slots)), key=lambda index: abs(index - next(iter(wanted), 0)))
    return tuple(slots[index] for index in sorted(list(dict.fromkeys([*wanted, *nearest]))[:CHOSEN_SLOTS]))


def ring_figure(
    slots: tuple[str, ...],
    drawn: tuple[str, ...],
    state: State,
    focus: str = "",
    edges: Sequence[Series] = (),
    notes: Sequence[dict[str, Any]] = (),
) -> Figure:
    """The `drawn` slots over `edges`. The labels stand in margins of fixed width, so no size of box clips them."""
    longest, rows = min(max(map(text_width, drawn)), NAME_WIDTH), (len(drawn) + 1) // 2
    width, short = min(longest + 17, LABEL_WIDTH), min(max(longest, 16), NARROW_WIDTH)
    room, short_room = round(18 + 5.9 * width), round(16 + 5.2 * short)
    data = [*edges, _dots(drawn, state, focus, node_colours(slots)), _labels(drawn, state, focus, width)]
    stacked = {"text": [_stacked_label(slot, state, slot == focus, short) for slot in drawn]}
    small = {
        "font": {"family": FONT, "size": 11},
        "margin": {"l": short_room, "r": short_room, "t": 6, "b": 6},
        "meta": {"ring": True, "least": [2 * short_room + 90, max(24 * (rows + (drawn != slots)), 200)]},
    }
    part = note(f"{len(drawn)} of {len(slots)} slots", 0, -1, yanchor="top")
    hidden = {"visible": False, "fixedrange": True, "range": [-1, 1]}
    return figure(
        data,
        xaxis=hidden,
        yaxis=hidden | ({"range": [-1.1, 1]} if drawn != slots else {}),
        annotations=[*notes, *[part] * (drawn != slots)],
        width=840,
        height=max(28 * rows, 240),
        margin={"l": room, "r": room, "t": 6, "b": 6},
        meta={
            "ring": True,
            "least": [0, max(17 * rows, 200)],
            "narrow": narrow(2 * room + LEAST_RING, small, {len(data) - 1: stacked}),
        },
    )


def _name(slot: str, is_focus: bool, width: int) -> str:
    return f"<b>{plain_node(slot, width)}</b>" if is_focus else plain_node(slot, width)


def _label(slot: str, state: State, is_focus: bool, width: int) -> str:
    if slot not in state:
        return _name(slot, is_focus, width - 2)
    room = max(width - min(text_width(slot), NAME_WIDTH) - 1, 7)
    return f"{_name(slot, is_focus, NAME_WIDTH)} <b><i>{plain(state[slot], room)}</i></b>"


def _stacked_label(slot: str, state: State, is_focus: bool, width: int) -> str:
    value = f"<br><b><i>{plain(state[slot], width - 2)}</i></b>" if slot in state else ""
    return _name(slot, is_focus, width - 2 * is_focus) + value


def _at_places(name: str, slots: tuple[str, ...]) -> Series:
    x, y = map(list, zip(*ring_places(slots).values(), strict=True))
    return {"type": "scatter", "name": name, "x": x, "y": y, "customdata": list(slots), "cliponaxis": False}


def _dots(slots: tuple[str, ...], state: State, focus: str, colours: Mapping[str, str]) -> Series:
    """Hollow where the slot is empty."""
    return _at_places("slots", slots) | {
        "mode": "markers",
        "marker": {
            "size": [17 if slot == focus else 11 for slot in slots],
            "color": [colours[slot] for slot in slots],
            "symbol": ["circle" if slot in state else "circle-open" for slot in slots],
            "line": {"color": [colours[slot] for slot in slots], "width": 2},
            "opacity": 1,
        },
        "hoverinfo": "text",
        "hovertext": [f"{plain(slot, 120)} = {plain(state.get(slot, 'none'), 120)}" for slot in slots],
    }


def _labels(slots: tuple[str, ...], state: State, focus: str, width: int) -> Series:
    """An unseen marker sets each label off from its dot."""
    labels = _at_places("labels", slots)
    return labels | {
        "mode": "markers+text",
        "marker": {"size": 18, "opacity": 0},
        "text": [_label(slot, state, slot == focus, width) for slot in slots],
        "textposition": ["middle right" if x > 0 else "middle left" for x in labels["x"]],
        "hoverinfo": "skip",
    }
