"""One HTML file that opens offline. It holds screens as the Python figures drew them, and only chooses among them."""

import gzip
import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from ..errors import InputError
from ..explain.shown import Shown
from ..figures import MARKUP_CSS, serialized_html, sources_html
from ..figures.graph import shown_ring
from ..figures.outcome import outcome_html, shown_state_html
from ..figures.source_table import caption_html
from ..figures.words import tracker_label
from ..intervention import Intervention
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .numbers import check_chat
from .scenes import Place
from .scenes import Scene as Scene

STATIC = Path(__file__).with_name("static")
MOST_SCREENS, MOST_IN_ALL = 200, 2000  # of a scene, and of a file


class Parts(dict[str, int]):
    """Each piece of HTML or of a figure is stored once, and screens refer to it by number."""

    def number(self, part: object) -> int:
        return self.setdefault(json.dumps(part, allow_nan=False, separators=(",", ":")), len(self))


def _choose_places(scene: Scene, most: int) -> list[Place]:
    """Every turn and every cut has a screen, however many there are."""
    chosen: dict[Place, None] = {}
    for place in scene.places():
        if len(chosen) >= max(most, 2 + len(scene.traces) + len(scene.probes)):
            break
        chosen[place] = None
    return list(chosen)


def _screen(scene: Scene, place: Place, parts: Parts) -> dict[str, Any]:
    shown = scene.at(place)
    ring = shown_ring(shown)
    panels = {
        "outcome": outcome_html(shown),
        "state": shown_state_html(shown, scene.traces[place.turn].turn.gold),
        "serialized": serialized_html(shown.trace),
        "caption": caption_html(shown),
        "sources": sources_html(shown, controls=True),
    }
    return place._asdict() | {
        "panels": {name: parts.number(html) for name, html in panels.items()},
        "data": list(map(parts.number, ring["data"])),
        "layout": parts.number(ring["layout"]),
    }


def _lone_cut(probe: Intervention) -> tuple[str, str] | None:
    return next(iter(probe.cut)) if len(probe.cut) == 1 and probe == Intervention(cut=probe.cut) else None


def _describe(scene: Scene) -> dict[str, Any]:
    first = scene.traces[0]
    return {name: getattr(scene, name) for name in ("id", "title", "card", "detail", "listed")} | {
        "tracker": tracker_label(first),
        "slots": first.slots,
        "views": list(map(first.record.caption, scene.views)),
        "lines": [{"system": one.turn.system, "user": one.turn.user, "focus": one.focus} for one in scene.traces],
        "cuts": [None, *(_lone_cut(one.trace.intervention) for one in scene.probes)],
    }


def _packed(text: str) -> str:
    return b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


@cache
def _assets() -> dict[str, str]:
    def own(name: str) -> str:
        return (STATIC / name).read_text(encoding="utf-8")

    plots = files("dst_core.figures").joinpath("static/plots.js").read_text(encoding="utf-8")
    plotly = files("plotly").joinpath("package_data/plotly.min.js").read_text(encoding="utf-8")
    return {"style": MARKUP_CSS + own("viewer.css"), "script": plots + own("viewer.js"), "plotly": _packed(plotly)}


def viewer_html(title: str, scenes: Sequence[Scene]) -> str:
    parts, most = Parts(), min(MOST_SCREENS, MOST_IN_ALL // max(len(scenes), 1))
    drawn = [
        {"screens": [_screen(scene, place, parts) for place in _choose_places(scene, most)], "figures": scene.figures}
        for scene in scenes
    ]
    packed = _packed(f'{{"drawn":{json.dumps(drawn, allow_nan=False)},"parts":[{",".join(parts)}]}}')
    # With every `<` escaped, no text in the data can close the script element that holds it.
    data = json.dumps(list(map(_describe, scenes)), separators=(",", ":")).replace("<", "\\u003c")
    page = Template((STATIC / "viewer.html").read_text(encoding="utf-8"))
    return page.substitute(_assets(), title=escape(title), data=data, packed=packed)


def chat_html(traces: Sequence[Trace], turn: int = -1, focus: str | None = None, view: View = DEFAULT_VIEW) -> str:
    """The chat with its attention, opening at this turn, focus and view."""
    check_chat(traces)
    if not -len(traces) <= turn < len(traces):
        raise InputError(f"no turn {turn}: this chat has {len(traces)}, counted from 0")
    trace = traces[turn]
    if focus and focus not in trace.slots:
        raise InputError(f"{trace.tracker} has no slot {focus!r}")
    scene = Scene(traces, Shown(trace, focus or trace.focus, view), turn % len(traces))
    return viewer_html(f"Slotgraph: a chat with {trace.tracker}", [scene])
