"""A model's stages as one SVG diagram, styled by `static/walk.css`. Ribbons are as wide as their recorded weights."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from ..stages import Flow, Item, Place, Stage
from .base import ACCENT, route_colour
from .words import shorten, text_width

WIDTH, HEIGHT = 900, 318
HEAD, FOOT = 40, 7  # of a card, above and below its items
LETTER, SMALL_LETTER, BOLD_LETTER = 5.8, 5.4, 6.4  # about the mean width of one
WIDEST_RIBBON, FAINTEST = 16, 0.015
NOTABLE = 0.05  # a probe that moves a number by less is not marked there


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.y + self.height / 2


class Frame(NamedTuple):
    box: Box
    most: int  # items
    pitch: float  # the most room that an item takes
    is_tall: bool = False  # its items have two lines, and it shrinks to them


FRAMES: Mapping[Place, Frame] = {
    "line": Frame(Box(2, 2, 94, 166), 0, 0),
    "words": Frame(Box(108, 2, 102, 166), 7, 22),
    "reading": Frame(Box(260, 2, 158, 166), 6, 30),
    "slots": Frame(Box(2, 184, 208, 132), 5, 22),
    "graph": Frame(Box(260, 184, 158, 132), 6, 28),
    "choice": Frame(Box(466, 2, 134, 314), 7, 46, True),
    "value": Frame(Box(650, 2, 104, 314), 5, 46, True),
    "state": Frame(Box(774, 2, 124, 314), 7, 46, True),
}


class Row(NamedTuple):
    item: Item
    box: Box
    was: str  # what it showed without the probe, if that differs
    is_gone: bool  # only the run without the probe has it


class Card(NamedTuple):
    stage: Stage
    box: Box
    rows: Mapping[str, Row]


def diagram_svg(stages: Sequence[Stage], slots: Mapping[str, str], now: str, before: Sequence[Stage] = ()) -> str:
    """`slots` gives their colours, `now` is the id of the open stage, and `before` is the run without the probe."""
    earlier = {stage.id: stage for stage in before}
    has_slots = any(stage.place == "slots" for stage in stages)
    cards = {stage.id: _lay_out(stage, earlier.get(stage.id), has_slots) for stage in stages}
    ribbons = [
        f'<g class="sg-flows{" sg-open" * (card.stage.id == now)}">{"".join(_flows(card, cards, slots))}</g>'
        for card in cards.values()
    ]
    drawn = [_card(card, number, card.stage.id == now, slots) for number, card in enumerate(cards.values(), 1)]
    label = escape("The model's stages: " + ", ".join(stage.name for stage in stages))
    return (
        f'<svg class="sg-diagram" viewBox="0 -5 {WIDTH} {HEIGHT + 5}" role="img" aria-label="{label}">'
        f"{''.join(ribbons + drawn)}</svg>"
    )


def _lay_out(stage: Stage, before: Stage | None, has_slots: bool) -> Card:
    box, most, pitch, is_tall = FRAMES[stage.place]
    own, old = ({item.key: item for item in one.items} for one in (stage, before or stage))
    gone = {key: item for key, item in old.items() if key not in own and is_tall and _is_missed(item)}
    every = own | gone
    ranks = {key: max(item.rank, old.get(key, item).rank) for key, item in every.items()}
    kept = set(sorted(every, key=lambda key: -ranks[key])[:most])
    pitch = min(pitch, (box.height - HEAD - FOOT) / max(len(kept), 1))
    height = HEAD + FOOT + pitch * len(kept) if is_tall else box.height
    if is_tall or not has_slots:
        box = box._replace(y=(HEIGHT - height) / 2, height=height)
    top, gap = box.y + HEAD + (box.height - HEAD - FOOT - pitch * len(kept)) / 2, 2 if pitch < 24 else 4
    rows = {}
    for index, key in enumerate(key for key in every if key in kept):
        place = Box(box.x + 6, top + index * pitch, box.width - 12, pitch - gap)
        rows[key] = Row(every[key], place, _was(every[key], old.get(key), stage, key in gone), key in gone)
    return Card(stage, box, rows)


def _is_missed(item: Item) -> bool:
    return item.number is None or item.number >= NOTABLE


def _was(item: Item, old: Item | None, stage: Stage, is_gone: bool) -> str:
    """GPT-2's drafts differ between any two runs, so only numbers and the slots' values are compared."""
    if old is None:
        return ""
    if old.number is None:
        return old.note if stage.place in ("slots", "state") and old.note != item.note else ""
    is_same = abs(old.number - (item.number or 0)) < NOTABLE and old.text == item.text
    return "" if is_same and not is_gone else f"{old.text} " * (old.text != item.text) + f"{old.number:.2f}"


def _colour(item: Item, slots: Mapping[str, str]) -> str:
    return route_colour(item.colour) if isinstance(item.colour, int) else slots.get(item.colour, "")


def _text(kind: str, x: float, y: float, text: str) -> str:
    return f'<text class="{kind}" x="{x:.1f}" y="{y:.1f}">{escape(text)}</text>' if text else ""


def _rectangle(kind: str, box: Box, radius: int) -> str:
    return (
        f'<rect class="{kind}" x="{box.x:.1f}" y="{box.y:.1f}" width="{box.width:.1f}" height="{box.height:.1f}" '
        f'rx="{radius}"/>'
    )


def _fit(text: str, room: float, letter: float = LETTER) -> str:
    letters = max(int(room / letter), 2)
    return shorten(text, letters, letters // 2 if "-" in text else 0)


def _card(card: Card, number: int, is_open: bool, slots: Mapping[str, str]) -> str:
    stage, (x, y, width, _) = card.stage, card.box
    parts = [
        _rectangle("sg-card", card.box, 10),
        f'<circle class="sg-badge" cx="{x + 16}" cy="{y + 15:.1f}" r="8.5"/>',
        _text("sg-order", x + 16, y + 15, str(number)),
        _text("sg-name", x + 29, y + 15, _fit(stage.name, width - 32, 6.8)),
        _text("sg-legend", x + 8, y + 31, _fit(stage.legend, width - 10, 5.1)),
        *_prose(stage.prose, card.box),
        *(_row(row, FRAMES[stage.place].is_tall, slots) for row in card.rows.values()),
    ]
    if stage.probed:
        parts += [
            _rectangle("sg-flag", Box(x + width - 46, y - 7, 40, 13), 6),
            _text("sg-flag", x + width - 26, y - 1, "probe"),
        ]
    kind = "sg-stage" + " sg-open" * is_open + " sg-probed" * stage.probed
    return f'<g class="{kind}" data-stage="{stage.id}">{"".join(parts)}</g>'


def _prose(prose: str, box: Box) -> Iterator[str]:
    letters = int((box.width - 14) / BOLD_LETTER)
    lines = wrap(prose, letters * len(prose) // max(text_width(prose), 1) or 1, max_lines=7, placeholder="…")
    for index, line in enumerate(lines):
        yield _text("sg-prose", box.x + 8, box.y + HEAD + 12 + 16 * index, line)


def _row(row: Row, is_tall: bool, slots: Mapping[str, str]) -> str:
    item, box = row.item, row.box
    number = "" if item.number is None or row.is_gone else f"{item.number:.2f}"
    left, right, was = box.x + 6, box.x + box.width - 5, f"was {row.was}" * bool(row.was)
    parts = [_rectangle("sg-pill", box, 5)]
    if number:
        parts.append(_rectangle("sg-fill", box._replace(width=box.width * min(item.number or 0, 1)), 5))
    if colour := _colour(item, slots):
        parts.append(_rectangle("sg-stripe", box._replace(width=3.5), 2))
        left += 2
    if item.tag:
        parts.append(_text("sg-note", left, box.middle, item.tag))
        left += 6 + SMALL_LETTER * len(item.tag)
    parts += (_two_lines if is_tall and _needs_two_lines(row, right - left) else _one_line)(
        row, number, was, left, right
    )
    hover = escape(" · ".join(filter(None, (item.text, item.note, number, was))))
    kind = " ".join(
        filter(None, ("sg-item", item.tone and f"sg-{item.tone}", "sg-moved" * bool(was), "sg-gone" * row.is_gone))
    )
    style = f' style="--colour:{colour}"' * bool(colour)
    return f'<g class="{kind}" data-item="{escape(item.key)}"{style}><title>{hover}</title>{"".join(parts)}</g>'


def _needs_two_lines(row: Row, room: float) -> bool:
    return bool(row.item.note or row.was) or (text_width(row.item.text) + 5) * LETTER > room


def _one_line(row: Row, number: str, was: str, left: float, right: float) -> list[str]:
    item, y = row.item, row.box.middle
    end = number or _fit(item.note, (right - left) * 0.45, SMALL_LETTER)
    text = _fit(item.text, right - left - text_width(end) * SMALL_LETTER - 9 * bool(end))
    return [_text("sg-text", left, y, text), _text("sg-amount" if number else "sg-note sg-end", right, y, end)]


def _two_lines(row: Row, number: str, was: str, left: float, right: float) -> list[str]:
    """The name has the first line to itself. A note, a number and what a probe replaced share the second."""
    item, y, room = row.item, row.box.middle, right - left
    amount = f"{row.was} → {number}" if was and number else number or was
    if not number and text_width(item.note) * BOLD_LETTER + text_width(was) * SMALL_LETTER + 3 > room:
        amount = ""  # the value goes before the one that it replaced
    letter = SMALL_LETTER if number else BOLD_LETTER
    note = _fit(item.note, room - text_width(amount) * SMALL_LETTER - 3, letter)
    if was and number and note != item.note:
        note = ""  # beside two numbers, too little of it is left
    return [
        _text("sg-text", left, y - 7.5, _fit(item.text, room + 4, BOLD_LETTER if item.tone else LETTER)),
        _text("sg-note", left, y + 8, note),
        _text("sg-amount", right, y + 8, amount),
    ]


def _flows(card: Card, cards: Mapping[str, Card], slots: Mapping[str, str]) -> Iterator[str]:
    for flow in card.stage.flows:
        origin = cards[flow.stage]
        source, target = origin.rows.get(flow.source), card.rows.get(flow.target)
        is_faint = flow.weight is not None and flow.weight < FAINTEST and not flow.cut
        if (flow.source and not source) or (flow.target and not target) or is_faint:
            continue
        colour = next(filter(None, (_colour(row.item, slots) for row in (source, target) if row)), ACCENT)
        yield _ribbon(flow, _path(origin.box, source, card.box, target), colour)


def _path(start: Box, source: Row | None, end: Box, target: Row | None) -> str:
    if end.x < start.x + start.width:  # one card stands above the other
        return f"M{start.x + start.width / 2} {start.y + start.height:.1f}V{end.y:.1f}"
    x1, x2, y1 = start.x + start.width, end.x, (source.box if source else start).middle
    y2 = target.box.middle if target else min(max(y1, end.y + HEAD), end.y + end.height - 2 * FOOT)
    half = (x1 + x2) / 2
    return f"M{x1} {y1:.1f}C{half} {y1:.1f} {half} {y2:.1f} {x2} {y2:.1f}"


def _ribbon(flow: Flow, path: str, colour: str) -> str:
    if flow.cut or flow.weight is None:
        return f'<path class="{"sg-severed" if flow.cut else "sg-wire"}" d="{path}"/>'
    ends = f'data-from="{escape(flow.source)}" data-to="{escape(flow.target)}" data-weight="{flow.weight:.4f}"'
    width = max(WIDEST_RIBBON * min(flow.weight, 1), 0.8)
    ribbon = f'<path class="sg-ribbon" d="{path}" stroke="{colour}" stroke-width="{width:.1f}" {ends}>'
    current = f'<path class="sg-current" d="{path}"/>' * (flow.weight > 0.25)
    return f"{ribbon}<title>{flow.weight:.2f}</title></path>{current}"
