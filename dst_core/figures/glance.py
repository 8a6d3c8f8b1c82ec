"""The whole chat at a glance: slots by turns, with a bar for as long as each value held."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from ..schema import NONE
from ..trace import Outline
from .base import node_colours

MOST_NUMBERED = 12  # turns
CARRIED = "\N{RIGHTWARDS ARROW WITH HOOK}"


def glance_html(traces: Sequence[Outline], carried: Sequence[set[str]], turn: int, focus: str) -> str:
    """`carried` has each turn's slots that took another domain's value. A button holds its turn and slot."""
    slots = [slot for slot in traces[0].slots if any(slot in trace.state for trace in traces)] if traces else []
    if not slots:
        return ""
    colours, every = node_colours(traces[0].slots), -(-len(traces) // MOST_NUMBERED)
    cells = [f'<i class="sg-now" style="grid-area:1/{turn + 2}/{len(slots) + 2}"></i>']
    cells += [
        f"<small{' class=sg-chosen' * (at <= turn < at + every)} "
        f'style="grid-area:1/{at + 2}/auto/span {min(every, len(traces) - at)}">{at + 1}</small>'
        for at in range(0, len(traces), every)
    ]
    for row, slot in enumerate(slots, 2):
        name = f"<b>{escape(slot)}</b>" if slot == focus else escape(slot)
        cells.append(f'<span style="grid-area:{row}/1" title="{escape(slot)}"><bdi>{name}</bdi></span>')
        for value, group in groupby(range(len(traces)), lambda at: traces[at].state.get(slot)):  # noqa: B023
            first, *rest = group
            if value or first:
                place = f"grid-area:{row}/{first + 2}/auto/span {1 + len(rest)};--colour:{colours[slot]}"
                cells.append(_bar(slot, value, first, slot in carried[first], place))
    key = f"{CARRIED} another domain's value, unspoken" * any(carried)
    return (
        f'<div class="sg-glance" style="--turns:{len(traces)}" role="group" aria-label="Slots by turns">'
        f'<small style="grid-area:1/1">turn</small>{"".join(cells)}</div><p class="sg-caption">{key}</p>'
    )


def _bar(slot: str, value: str | None, turn: int, is_carried: bool, place: str) -> str:
    what = "is emptied" if value is None else f"{'carries over' if is_carried else 'becomes'} {value}"
    label = escape(f"Turn {turn + 1}: {slot} {what}")
    text = f"{CARRIED} " * is_carried + f"<bdi>{escape(value or NONE)}</bdi>"
    kind = "sg-emptied" if value is None else "sg-carried" if is_carried else "sg-set"
    return (
        f'<button class="{kind}" style="{place}" data-do="glance" data-arg-turn="{turn}" data-arg-slot="{escape(slot)}"'
        f' title="{label}" aria-label="{label}">{text}</button>'
    )
