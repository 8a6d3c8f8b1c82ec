"""An arrow whose width is its weight, and the tags that put numbers on arrows without covering one another."""

from collections.abc import Sequence
from math import dist
from typing import Any, NamedTuple

import numpy as np

from .base import Series, note
from .ring import Point

PIXELS = (50, 130)  # to a unit of the smallest ring that a page draws; tags that are clear there are clear anywhere
TAG_HEIGHT = 19


class Box(NamedTuple):
    """Where a tag stands, in pixels from the ring's centre."""

    x: float
    y: float
    width: float
    height: float = TAG_HEIGHT

    def gap(self, other: "Box") -> float:
        """Negative if they overlap."""
        across = abs(self.x - other.x) - (self.width + other.width) / 2
        return max(across, abs(self.y - other.y) - (self.height + other.height) / 2)


def curve(start: Point, end: Point, bend: float, points: int = 10) -> tuple[list[float], list[float]]:
    """A quadratic curve that is pulled toward the centre. Its last stretch is straight, and long enough for a head."""
    first, last = np.array(start), np.array(end)
    control = (first + last) / 2 * (1 - bend) if bend else first + (last - first) / 5
    straight, t = (control + last) / 2, np.linspace(0, 1, points - 1)[:, None]
    bent = (1 - t) ** 2 * first + 2 * t * (1 - t) * control + t**2 * straight
    x, y = np.vstack([bent, last]).round(3).T.tolist()
    return x, y


def arrow(x: Sequence[float], y: Sequence[float], colour: str, width: float, cut: bool, standoff: float) -> Series:
    """The head ends `standoff` pixels short of the last point, and the line ends inside the head."""
    head, rest = 0 if cut else round(8 + 1.5 * width), [0] * (len(x) - 1)
    line = {"color": colour, "width": 2 if cut else width, "dash": "dot" if cut else "solid", "simplify": False}
    marker = {"symbol": "triangle-up", "angleref": "previous", "color": colour, "line": {"width": 0}, "opacity": 1}
    return {
        "type": "scatter",
        "name": "arrow",
        "mode": "lines+markers",
        "x": list(x),
        "y": list(y),
        "line": line | {"backoff": [*rest, standoff + 0.6 * head]},
        "marker": marker | {"size": [*rest, head], "standoff": standoff + head / 2},
        "cliponaxis": False,
    }


def tag(text: str, spot: Point, colour: str, **settings: Any) -> dict[str, Any]:
    return note(f"<b>{text}</b>", *spot, bgcolor=colour, borderpad=1, font={"color": "white"}, **settings)


def box_at(spot: Point, letters: int, shift: float = 0, lines: int = 1) -> Box:
    return Box(spot[0] * PIXELS[0], spot[1] * PIXELS[1] + shift, 6 + 6.5 * letters, TAG_HEIGHT * lines)


def clear_spot(drawn: Series, letters: int, taken: Sequence[Box]) -> Point | None:
    """The point nearest the arrow's middle at which a tag touches no other, and stays clear of the arrow's ends."""
    start, *spots, end = zip(drawn["x"], drawn["y"], strict=True)
    spots.sort(key=lambda spot: abs(dist(spot, start) - dist(spot, end)))
    taken = [*taken, box_at(start, 1), box_at(end, 1)]
    return next((spot for spot in spots if all(box_at(spot, letters).gap(other) >= 0 for other in taken)), None)
