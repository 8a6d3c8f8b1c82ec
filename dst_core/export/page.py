"""One HTML file that opens offline. `viewer.js` draws the recorded numbers, so any turn, focus and view is there."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from ..dialogue import State
from ..errors import InputError
from ..figures import MARKUP_CSS, routes_html, serialized_html, state_html
from ..figures.base import node_colours, node_label
from ..figures.ring import ring_places, ring_slots
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from .numbers import all_views_fit, check_chat, describe_intervention

Frame = dict[str, Any]  # one run of one turn, as the viewer reads it
Scene = dict[str, Any]  # a chat, and what to show first


def every_view(trace: Trace) -> list[View]:
    return list(trace.record.views()) or [DEFAULT_VIEW]


def frame(
    trace: Trace, views: Sequence[View], slots: Sequence[str], others: Mapping[str, State] | None = None
) -> Frame:
    """The turn's state, and the arrows into `slots` by view and sender. A cut edge has None for a weight."""
    weights = np.stack([trace.arrows(view) for view in views]).astype(float).round(4)
    weights = np.where(trace.intervention.kept_edges(trace.graph), weights, np.array(None))
    return {
        "system": trace.turn.system,
        "user": trace.turn.user,
        "focus": trace.focus,
        "state": dict(trace.state),
        "probabilities": {slot: round(trace.probability(slot), 4) for slot in slots},
        "arrows": {slot: weights[:, trace.graph.edges_into(slot)].tolist() for slot in slots},
        "intervention": describe_intervention(trace.intervention),
        "notes": " ".join(trace.notes),
        "stateHtml": state_html(trace, others=others),
        "serializedHtml": serialized_html(trace),
        "sharesHtml": {slot: routes_html(trace, slot) for slot in slots},
    }


def scene(traces: Sequence[Trace], views: Sequence[View], turn: int, focus: str, view: View) -> Scene:
    first = traces[0]
    places, colours = ring_places(ring_slots(first.slots)), node_colours(first.slots)
    captions = [first.record.caption(other) for other in views]
    return {
        "tracker": f"{first.tracker}, k = {first.k}" if first.k else first.tracker,
        "slots": [{"name": slot, "colour": colours[slot]} for slot in first.slots],
        "places": list(places.values()),
        "senders": {slot: list(map(node_label, first.graph.senders_to(slot))) for slot in first.slots},
        "views": captions,
        "frames": [frame(trace, views, trace.slots) for trace in traces],
        "turn": turn,
        "focus": focus,
        "view": captions.index(first.record.caption(view)),
    }


def page_html(title: str, scenes: Sequence[Scene]) -> str:
    def asset(name: str) -> str:
        return Path(__file__).with_name(name).read_text(encoding="utf-8")

    # With every `<` escaped, no text in the data can close the script element that holds it.
    data = json.dumps(scenes, allow_nan=False, separators=(",", ":")).replace("<", "\\u003c")
    style, script = MARKUP_CSS + asset("viewer.css"), asset("ring.js") + asset("viewer.js")
    return Template(asset("viewer.html")).substitute(title=escape(title), style=style, data=data, script=script)


def chat_html(traces: Sequence[Trace], turn: int = -1, focus: str | None = None, view: View = DEFAULT_VIEW) -> str:
    """The chat with its attention, opening at this turn, focus and view."""
    check_chat(traces)
    if not -len(traces) <= turn < len(traces):
        raise InputError(f"no turn {turn}: this chat has {len(traces)}, counted from 0")
    shown, complete = traces[turn], all_views_fit(traces)
    if focus and focus not in shown.slots:
        raise InputError(f"{shown.tracker} has no slot {focus!r}")
    content = scene(traces, every_view(shown) if complete else [view], turn % len(traces), focus or shown.focus, view)
    content["note"] = "" if complete else "This chat is too long to hold every view, so it has the exported one."
    return page_html(f"Slotgraph: a chat with {shown.tracker}", [content])
