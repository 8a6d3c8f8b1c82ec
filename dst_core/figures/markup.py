"""A trace as HTML tables and text, styled by `MARKUP_CSS`. Everything that came from a person is escaped.

With `controls`, buttons carry `data-` attributes for a page to act on.
"""

from collections.abc import Iterable, Mapping
from html import escape
from itertools import groupby
from pathlib import Path

from ..dialogue import State
from ..schema import NONE
from ..spelling import fold
from ..trace import Piece, Trace
from .base import node_colours
from .words import node_label, shorten

MARKUP_CSS = "".join(path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("static/*.css")))
LOW_CONFIDENCE = 0.7


def _tag(kind: str, text: str) -> str:
    return f'<span class="sg-tag sg-{kind}">{escape(text)}</span>'


def name_html(node: str, colour: str, controls: bool = False, width: int = 200) -> str:
    name = escape(shorten(node_label(node), width, width // 2))
    inner = f'<i class="sg-dot" style="background:{colour}"></i><bdi>{name}</bdi>'
    return f'<button class="sg-link" data-focus="{escape(node)}">{inner}</button>' if controls else inner


def has_probability(trace: Trace, slot: str) -> bool:
    """Whether the slot's value is the model's own choice, and comes with a probability."""
    return trace.family.gives_probabilities and slot not in trace.corrected and slot not in trace.kept


def _state_tags(trace: Trace, slot: str, others: Mapping[str, State]) -> str:
    value, before, tags = trace.state.get(slot, NONE), trace.previous.get(slot, NONE), []
    if slot in trace.corrected:
        tags.append(_tag("yours", "set by you"))
    elif slot in trace.kept:
        tags.append(_tag("unsure", "kept from earlier"))
    elif value != before:
        tags.append(_tag("new", "new" if before == NONE else f"was {before}"))
    if has_probability(trace, slot) and trace.probability(slot) < LOW_CONFIDENCE:
        tags.append(_tag("unsure", "unsure"))
    differing = ((name, state.get(slot, NONE)) for name, state in others.items())
    return "".join(
        tags + [_tag("differs", f"≠ {name}: {other}") for name, other in differing if fold(other) != fold(value)]
    )


def state_html(
    trace: Trace, focus: str | None = None, others: Mapping[str, State] | None = None, *, controls: bool = False
) -> str:
    """The belief state with its changes and probabilities.

    `others` are states to hold it against, by name: gold labels, another tracker, or the turn before a cut.
    """
    others, colours, rows = others or {}, node_colours(trace.slots), []
    shown = {focus, *trace.state, *trace.previous, *trace.corrected}.union(*others.values())
    for slot in filter(shown.__contains__, trace.slots):
        value = trace.state.get(slot, NONE)
        text = f'<b class="sg-value{" sg-none" * (value == NONE)}" dir="auto">{escape(value)}</b>'
        if controls:
            label = escape(f"{value}: correct {slot} by hand")
            text = f'<button class="sg-link" data-correct="{escape(slot)}" title="{label}">{text}</button>'
        probability = f"{trace.probability(slot):.2f}" if has_probability(trace, slot) else ""
        rows.append(
            f'<tr data-slot="{escape(slot)}"{" aria-current=true" * (slot == focus)}>'
            f'<th scope="row">{name_html(slot, colours[slot], controls)}</th>'
            f'<td>{text} {_state_tags(trace, slot, others)}</td><td class="sg-number">{probability}</td></tr>'
        )
    if not rows:
        return '<p class="sg-empty">No slot is filled.</p>'
    return f'<table class="sg-state"><tbody>{"".join(rows)}</tbody></table>'


def _piece_html(piece: Piece, trace: Trace) -> str:
    has_one = piece.probability is not None and trace.family.gives_probabilities
    title = f' title="probability {piece.probability:.3f}"' if has_one else ""
    return f'<span class="sg-{piece.role}"{title}>{escape(piece.text)}</span>'


def _field_html(trace: Trace, slot: str, pieces: Iterable[Piece]) -> str:
    """The value's probability follows the whole value, so that it splits no word."""
    parts = []
    for role, group in groupby(pieces, key=lambda piece: piece.role):
        text = "".join(_piece_html(piece, trace) for piece in group)
        is_numbered = role == "value" and slot in trace.predicted and trace.family.gives_probabilities
        parts.append(f'<span data-p="{trace.probability(slot):.2f}">{text}</span>' if is_numbered else text)
    return "".join(parts)


def serialized_html(trace: Trace) -> str:
    """The whole serialized state, with changed slots marked and each value's probability after it."""
    changed, spans = {change.slot for change in trace.changes}, []
    for slot, pieces in groupby(trace.pieces, key=lambda piece: piece.slot):
        tag, kind = "mark" if slot in changed else "span", "sg-filled" if slot in trace.predicted else "sg-unfilled"
        spans.append(f'<{tag} class="{kind}">{_field_html(trace, slot, pieces)}</{tag}>')
    return f'<p class="sg-serialized">{"".join(spans)}</p>'
