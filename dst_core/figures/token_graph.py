"""The graph of the words in the slots' descriptions."""

from itertools import combinations
from math import cos, pi, sin

from ..stages import descriptions
from ..trace import Trace
from .base import ACCENT, FAINT, GREY, Figure, Series, figure, node_colours, titled
from .words import plain

MOST_SLOTS = 60


def token_graph_figure(trace: Trace, focus: str) -> Figure:
    """Domains' tokens stand on an inner ring and the others on an outer one, near the domains that use them."""
    named = descriptions(trace)
    slots = sorted(named, key=lambda slot: slot.partition("-")[0] != focus.partition("-")[0])[:MOST_SLOTS]
    words = {slot: list(dict.fromkeys(named[slot].split())) for slot in named if slot in (*slots, focus)}
    colours = node_colours(trace.slots)
    inner = {token: colours[slot] for slot, own in words.items() for token in own if token == slot.partition("-")[0]}
    places = _ring(list(inner), 0.42 * (len(inner) > 1)) | _ring(_outer_order(words, list(inner)), 1)
    edges = {pair for own in words.values() for pair in combinations(sorted(own), 2)}
    nodes = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [x for x, _ in places.values()],
        "y": [y for _, y in places.values()],
        "text": [f"<b>{plain(one, 16)}</b>" if one in (*inner, *words[focus]) else plain(one, 16) for one in places],
        "textposition": [_side(*place) for place in places.values()],
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {
            "size": [16 if token in inner else 10 for token in places],
            "color": [inner.get(token, ACCENT if token in words[focus] else GREY) for token in places],
        },
    }
    lines = [_lines(sorted(edges), places, FAINT, 1.2), _lines([*combinations(words[focus], 2)], places, ACCENT, 3)]
    note = f"Two words are joined if one slot's description has both. The thick edges are those of {plain(focus)}"
    note += f"; {len(words)} of {len(named)} slots" * (len(words) < len(named))
    hidden = {"visible": False, "fixedrange": True}
    return figure(
        [*lines, nodes],
        **titled("The token graph", note),
        height=330,
        meta={"least": [440, 0]},
        xaxis=hidden | {"range": [-1.5, 1.5]},
        yaxis=hidden | {"range": [-1.2, 1.2]},
    )


def _outer_order(words: dict[str, list[str]], inner: list[str]) -> list[str]:
    users: dict[str, list[int]] = {}
    for own in words.values():
        for token in (token for token in own if token not in inner):
            users.setdefault(token, []).extend(inner.index(other) for other in own if other in inner)
    return sorted(users, key=lambda token: sum(users[token]) / max(len(users[token]), 1))


def _ring(tokens: list[str], radius: float) -> dict[str, tuple[float, float]]:
    angles = (2 * pi * (index + 0.5) / len(tokens) for index in range(len(tokens)))
    return {token: (radius * sin(angle), radius * cos(angle)) for token, angle in zip(tokens, angles, strict=True)}


def _side(x: float, y: float) -> str:
    across = "right" if x > 0.1 else "left" if x < -0.1 else "center"
    return f"{'middle' if abs(x) > abs(y) else 'top' if y > 0 else 'bottom'} {across}"


def _lines(edges: list[tuple[str, str]], places: dict[str, tuple[float, float]], colour: str, width: float) -> Series:
    x, y = ([at for a, b in edges for at in (places[a][axis], places[b][axis], None)] for axis in (0, 1))
    return {
        "type": "scatter",
        "mode": "lines",
        "x": x,
        "y": y,
        "line": {"color": colour, "width": width},
        "hoverinfo": "skip",
    }
