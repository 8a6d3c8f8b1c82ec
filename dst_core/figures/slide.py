"""A figure for a slide: the line, the few slots that matter, and a title in words. It is laid out in pixels."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import Any

from ..explain.shown import Incoming, Shown
from ..record import DEFAULT_VIEW, View
from ..schema import NONE
from ..trace import Trace
from .arrows import arrow
from .base import FAINT, GREY, SLATE, Figure, Series, figure, node_colours, note
from .words import describe_intervention, node_label, origin, plain, plain_node, sent_value, signed, text_width

WIDTH, HEIGHT, MARGIN = 1280, 720, 48
HEADINGS, SOURCES, FOCUS = 490, 410, 160  # heights above the lower edge
MOST_SOURCES, MATTERS = 3, 0.05
Note = dict[str, Any]


def slide_figure(
    trace: Trace,
    focus: str | None = None,
    view: View = DEFAULT_VIEW,
    effects: Mapping[str, float] | None = None,
    *,
    before: Trace | None = None,
) -> Figure:
    """With `before`, the same turn without the probe, the two stand side by side."""
    return shown_slide(Shown(trace, focus or trace.focus, view, before, effects=effects or {}))


def shown_slide(shown: Shown) -> Figure:
    """Two panels for a probe, or else for a comparison."""
    panels = _panels(shown)
    arrows: list[Series] = []
    notes = [
        _text(_headline(shown), HEIGHT - 28, 32, 72, bold=True),
        _text(f"“{shown.trace.turn.user}”", 596, 27, 86),
        _text(_footer(shown), 80, 17, 145, lines=3),
    ]
    width = (WIDTH - 2 * MARGIN) / len(panels)
    for index, (heading, part, sources) in enumerate(panels):
        left = MARGIN + index * width
        notes.append(note(f"<b>{plain(heading, 40)}</b>", left + width / 2, HEADINGS, font={"size": 24}))
        _draw_panel(part, sources, left, width, arrows, notes)
    divider = {"type": "line", "x0": WIDTH / 2, "x1": WIDTH / 2, "y0": 95, "y1": 495, "line": {"color": FAINT}}
    hidden = {"visible": False, "fixedrange": True}
    return figure(
        arrows,
        annotations=notes,
        shapes=[divider] * (len(panels) > 1),
        xaxis=hidden | {"range": [0, WIDTH]},
        yaxis=hidden | {"range": [0, HEIGHT]},
        margin=dict.fromkeys("lrtb", 0),
        width=WIDTH,
        height=HEIGHT,
        meta={"title_room": 0},
    )


def _sources_that_matter(shown: Shown) -> list[Incoming]:
    named = {shown.sender, *(sender for sender, into in shown.trace.intervention.cut if into == shown.focus)}
    return [one for one in shown.ranking(MOST_SOURCES).shown if one.peak >= MATTERS or one.sender in named]


def _panels(shown: Shown) -> list[tuple[str, Shown, list[Incoming]]]:
    sources = _sources_that_matter(shown)
    if shown.before:
        earlier = [Incoming(one.sender, one.before or 0, False) for one in sources]
        after = Shown(shown.trace, shown.focus)
        return [("Before", Shown(shown.before, shown.focus), earlier), ("After", after, sources)]
    if other := shown.compared:
        return [(shown.trace.tracker, shown, sources), (other.trace.tracker, other, _sources_that_matter(other))]
    return [("", shown, sources)]


def _told(value: str | None) -> str:
    return "empty" if value in (None, NONE) else f"“{value}”"


def _headline(shown: Shown) -> str:
    trace, focus = shown.trace, shown.focus
    value = trace.state.get(focus)
    if shown.before:
        probe, earlier = describe_intervention(trace.intervention), shown.before.state.get(focus)
        result = f"stays {_told(value)}" if earlier == value else f"goes from {_told(earlier)} to {_told(value)}"
        return f"{probe[0].upper()}{probe[1:]}: {focus} {result}"
    if other := shown.compared:
        theirs = _told(other.trace.state.get(focus))
        second = "and in" if theirs == _told(value) else f"but {theirs} in"
        return f"{focus} is {_told(value)} in {trace.tracker} {second} {other.trace.tracker}"
    result = f"{focus} {'stays' if trace.previous.get(focus) == value else 'becomes'} {_told(value)}"
    strongest = next((one.sender for one in shown.ranking().shown if one.weight >= MATTERS), None)
    return f"{result}, and its strongest arrow comes from {node_label(strongest)}" if strongest else result


def _footer(shown: Shown) -> str:
    parts = [part for part in (shown, None if shown.before else shown.compared) if part]
    others = [f"{slot} = {shown.trace.predicted.get(slot, NONE)}" for slot in shown.moved if slot != shown.focus]
    sentences = [f"{origin(part.trace)}. {part.trace.record.caption(part.view).rstrip('.')}." for part in parts]
    return " ".join(sentences) + f" The probe also changed: {', '.join(others)}." * bool(others)


def _text(text: str, top: float, size: int, letters: int, lines: int = 2, bold: bool = False) -> Note:
    """Wrapped to the slide's width, which holds `letters` Latin letters."""
    wrapped = wrap(text, max(letters * len(text) // max(text_width(text), 1), 8), break_on_hyphens=False) or [""]
    kept = [*wrapped[: lines - 1], *[" ".join(wrapped[lines - 1 :])] * (len(wrapped) >= lines)]
    words = "<br>".join(plain(line, letters + 4) for line in kept)
    place = {"xanchor": "left", "yanchor": "top", "align": "left"}
    return note(f"<b>{words}</b>" if bold else words, MARGIN, top, font={"size": size}, **place)


def _node(lines: Sequence[str], x: float, y: float, colour: str, size: int) -> Note:
    return note("<br>".join(lines), x, y, font={"size": size}, bordercolor=colour, borderwidth=3, borderpad=8)


def _draw_panel(
    shown: Shown, sources: Sequence[Incoming], left: float, width: float, arrows: list[Series], notes: list[Note]
) -> None:
    trace, colours, middle = shown.trace, node_colours(shown.trace.slots), left + width / 2
    room = width / max(len(sources), 1)
    size = 30 if room > 500 else 26 if room > 350 else 22 if room > 250 else 17
    for index, source in enumerate(sources):
        x, colour, letters = left + room * (index + 0.5), colours.get(source.sender, GREY), int(room / size * 1.75)
        held = sent_value(trace, source.sender)
        kind = "empty" if source.sender in colours else "a value's node"
        lines = [plain_node(source.sender, letters), f"<b>{plain(held, letters)}</b>" if held else f"<i>{kind}</i>"]
        notes.append(_node(lines, x, SOURCES, colour, size))
        ends, heights = [x, middle + (x - middle) / 4], [SOURCES - 1.3 * size - 14, FOCUS + 58]
        tint = colour if source.cut or source.weight >= 0.005 else FAINT
        arrows.append(arrow(ends, heights, tint, 2 + 14 * min(source.weight, 1), source.cut, 0) | {"hoverinfo": "skip"})
        notes.append(_weight(source, shown.effects.get(source.sender), sum(ends) / 2, sum(heights) / 2 + 14, colour))
    if not sources:
        notes.append(note(_no_arrow(shown), middle, 330, font={"size": 24}))
    number = f"  ({trace.probability(shown.focus):.2f})" * trace.family.gives_probabilities
    value = plain(trace.candidates[shown.focus][0].value, 26)
    notes.append(
        _node([plain_node(shown.focus, 34), f"<b>{value}</b>{number}"], middle, FOCUS, colours[shown.focus], 30)
    )


def _weight(source: Incoming, effect: float | None, x: float, y: float, colour: str) -> Note:
    text = "<b>cut</b>" if source.cut else f"<b>{source.weight:.2f}</b>"
    text += "" if effect is None else f'<br><span style="font-size:16px">if cut: {signed(effect)}</span>'
    return note(text, x, y, bgcolor=SLATE if source.cut else colour, borderpad=4, font={"size": 24, "color": "white"})


def _no_arrow(shown: Shown) -> str:
    routes = shown.trace.routes(shown.focus)
    words = f"No arrow reaches {MATTERS}." if shown.trace.has_attention else "This tracker draws no arrows."
    largest = max(routes, key=routes.__getitem__, default="")
    return words + (f"<br>The largest share is <b>{largest}</b>: {routes[largest]:.2f}" if routes else "")
