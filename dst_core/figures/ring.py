"""Fixed places for the slots: a ring in schema order, the same in every turn and tracker."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

Point = tuple[float, float]
MOST_SLOTS, CHOSEN_SLOTS = 40, 30


@lru_cache(maxsize=8)
def ring_places(slots: tuple[str, ...]) -> dict[str, Point]:
    """Down the left side, then up the right. Heights are evenly spaced, so that level labels never collide."""
    half = (len(slots) + 1) // 2
    places = {}
    for side, names in ((-1, slots[:half]), (1, slots[half:])):
        heights = side * (2 * (np.arange(len(names)) + 0.5) / max(len(names), 1) - 1)
        for name, y in zip(names, heights.tolist(), strict=True):
            places[name] = (side * (1 - 0.92 * y * y) ** 0.5, y)
    return places


def ring_slots(slots: tuple[str, ...], first: Iterable[str] = ()) -> tuple[str, ...]:
    """Every slot, or of a large schema as many as can be read: `first`, then the nearest to its head in the schema."""
    if len(slots) <= MOST_SLOTS:
        return slots
    wanted = [slots.index(slot) for slot in first]
    nearest = sorted(range(len(slots)), key=lambda index: abs(index - next(iter(wanted), 0)))
    return tuple(slots[index] for index in sorted(list(dict.fromkeys([*wanted, *nearest]))[:CHOSEN_SLOTS]))


def curve(start: Point, end: Point, points: int, bend: float) -> tuple[list[float], list[float]]:
    """A quadratic curve whose middle is pulled toward the centre. It stops just short of `end`, for an arrowhead."""
    first, last = np.array(start), np.array(end)
    control = (first + last) / 2 * (1 - bend)
    stop = 1 - min(0.05 / max(float(np.linalg.norm(last - control)), 1e-6), 0.2)
    t = np.linspace(0, stop, points)[:, None]
    x, y = ((1 - t) ** 2 * first + 2 * t * (1 - t) * control + t**2 * last).round(3).T.tolist()
    return x, y
