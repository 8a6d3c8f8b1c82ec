"""A trace as HTML tables and text, styled by `MARKUP_CSS`. Everything that came from a person is escaped.

With `controls`, buttons carry `data-` attributes for a page to act on.
"""

from collections.abc import Mapping
from html import escape
from itertools import groupby
from pathlib import Path

from ..dialogue import State
from ..record import DEFAULT_VIEW, View
from ..schema import NONE
from ..trace import Piece, Trace
from .base import GREY, node_colours, node_label, route_colour
from .sources import Incoming, Ranking, rank_sources, signed

MARKUP_CSS = (Path(__file__).parent / "static" / "figures.css").read_text(encoding="utf-8")
LOW_CONFIDENCE = 0.7


def _tag(kind: str, text: str) -> str:
    return f'<span class="sg-tag sg-{kind}">{escape(text)}</span>'


def _slot_name(node: str, colour: str, controls: bool) -> str:
    inner = f'<i class="sg-dot" style="background:{colour}"></i>{escape(node_label(node))}'
    return f'<button class="sg-link" data-focus="{escape(node)}">{inner}</button>' if controls else inner


def _is_the_models(trace: Trace, slot: str) -> bool:
    return slot not in trace.corrected and slot not in trace.kept


def _state_tags(trace: Trace, slot: str, others: Mapping[str, State]) -> str:
    value, before, tags = trace.state.get(slot, NONE), trace.previous.get(slot, NONE), []
    if slot in trace.corrected:
        tags.append(_tag("yours", "set by you"))
    elif slot in trace.kept:
        tags.append(_tag("unsure", "kept from earlier"))
    elif value != before:
        tags.append(_tag("new", "new" if before == NONE else f"was {before}"))
    if _is_the_models(trace, slot) and trace.probability(slot) < LOW_CONFIDENCE:
        tags.append(_tag("unsure", "unsure"))
    differing = ((name, state.get(slot, NONE)) for name, state in others.items())
    return "".join(tags + [_tag("differs", f"≠ {name}: {other}") for name, other in differing if other != value])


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
        text = f'<b class="sg-value{" sg-none" * (value == NONE)}">{escape(value)}</b>'
        if controls:
            label = escape(f"{value}: correct {slot} by hand")
            text = f'<button class="sg-link" data-correct="{escape(slot)}" title="{label}">{text}</button>'
        probability = f"{trace.probability(slot):.2f}" if _is_the_models(trace, slot) else ""
        rows.append(
            f'<tr data-slot="{escape(slot)}"{" aria-current=true" * (slot == focus)}>'
            f'<th scope="row">{_slot_name(slot, colours[slot], controls)}</th>'
            f'<td>{text} {_state_tags(trace, slot, others)}</td><td class="sg-number">{probability}</td></tr>'
        )
    if not rows:
        return '<p class="sg-empty">No slot is filled.</p>'
    return f'<table class="sg-state"><tbody>{"".join(rows)}</tbody></table>'


def _piece_html(piece: Piece, with_probability: bool) -> str:
    text = escape(piece.text)
    if piece.probability is None:
        return f'<span class="sg-{piece.role}">{text}</span>'
    number = f' data-p="{piece.probability:.2f}"' if with_probability else ""
    return f'<span class="sg-{piece.role}" title="probability {piece.probability:.3f}"{number}>{text}</span>'


def serialized_html(trace: Trace) -> str:
    """The whole serialized state, with changed slots marked and each chosen piece's probability under it."""
    changed, spans = {change.slot for change in trace.changes}, []
    for slot, pieces in groupby(trace.pieces, key=lambda piece: piece.slot):
        filled = slot in trace.predicted
        inner = "".join(_piece_html(piece, filled and piece.role == "value") for piece in pieces)
        tag = "mark" if slot in changed else "span"
        spans.append(f'<{tag} class="{"sg-filled" if filled else "sg-unfilled"}">{inner}</{tag}>')
    return f'<p class="sg-serialized">{"".join(spans)}</p>'


def routes_html(trace: Trace, focus: str | None = None) -> str:
    """A slot's routes as one bar that sums to 1. A tracker that has none gives an empty string."""
    bars, keys = "", ""
    for index, (route, share) in enumerate(trace.routes(focus or trace.focus).items()):
        colour = f"background:{route_colour(index)}"
        bars += f'<i style="flex:{share:.4f};{colour}"></i>'
        keys += f'<span><i class="sg-dot" style="{colour}"></i>{escape(route)} <b>{share:.2f}</b></span>'
    note = f"<small>{escape(trace.record.routes_caption())}</small>"
    return f'<div class="sg-shares">{keys}<span class="sg-share-bar">{bars}</span>{note}</div>' if bars else ""


def _attention_cell(source: Incoming, ranking: Ranking, colour: str) -> str:
    bar = f'<i style="width:{100 * source.weight / ranking.scale:.1f}%;background:{colour}"></i>'
    tick = f'<u style="left:{100 * ranking.even / ranking.scale:.1f}%"></u>'
    number = "cut" if source.cut else f"{source.weight:.2f}"
    return f'<td><span class="sg-meter"><span class="sg-bar">{bar}{tick}</span><b>{number}</b></span></td>'


def _effect_cell(effect: float | None) -> str:
    if effect is None:
        return "<td></td>"
    bar = f'<i style="left:{50 + 50 * min(effect, 0):.1f}%;width:{50 * abs(effect):.1f}%"></i><u style="left:50%"></u>'
    meter = f'<span class="sg-meter"><span class="sg-bar">{bar}</span><b>{signed(effect)}</b></span>'
    return f'<td data-effect="{effect:.6f}">{meter}</td>'


def sources_html(
    trace: Trace,
    focus: str | None = None,
    view: View = DEFAULT_VIEW,
    effects: Mapping[str, float] | None = None,
    *,
    controls: bool = False,
) -> str:
    """The numbers of `sources_figure` as a table."""
    focus, effects = focus or trace.focus, effects or {}
    ranking, colours, rows = rank_sources(trace, focus, view), node_colours(trace.slots), []
    if not ranking.shown:
        why = f"Every edge into {focus} is cut." if ranking.others else f"No edge leads into {focus}."
        return f'<p class="sg-empty">{escape(why)}</p>'
    for source in ranking.shown:
        sender, colour = escape(source.sender), colours.get(source.sender, GREY)
        held = trace.state.get(source.sender, "")
        verb = "Restore" if source.cut else "Cut"
        button = f'<td><button data-cut="{sender}" aria-label="{verb} the edge from {sender}">{verb}</button></td>'
        rows.append(
            f'<tr data-sender="{sender}"><th scope="row">{_slot_name(source.sender, colour, False)} '
            f"<em>{escape(held)}</em></th>{_attention_cell(source, ranking, colour)}"
            f"{_effect_cell(None if source.cut else effects.get(source.sender))}{button * controls}</tr>"
        )
    rest = f"{ranking.others:,} others: {ranking.remainder:.2f}" if ranking.others else "all shown"
    scale = f"0 to {ranking.scale}; tick: even"
    head = (
        f"<th>Source <small>{rest}</small></th><th>{trace.record.arrow_name(view)} <small>{scale}</small></th>"
        f"<th>Effect if cut <small>on probability</small></th>{'<td></td>' * controls}"
    )
    return f'<table class="sg-sources"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}</tbody></table>'
