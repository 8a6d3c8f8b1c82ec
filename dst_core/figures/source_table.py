"""What stands under the ring: the focus's routes, and its sources with their weights and effects, as HTML."""

from html import escape

from ..explain.shown import MOST_SOURCES, VISIBLE, Incoming, Ranking, Shown
from ..trace import Trace
from .base import GREY, node_colours, route_colour
from .markup import name_html
from .words import sender_text, shorten, signed, weight_text

NAME_WIDTH = 28
MOST_COMPARED = 3  # rows in each table when there are two


def routes_html(trace: Trace, focus: str | None = None, before: Trace | None = None) -> str:
    """A slot's routes as one bar that sums to 1. A tracker that has none gives an empty string."""
    focus, bars, keys = focus or trace.focus, "", ""
    earlier = before.routes(focus) if before else {}
    for index, (route, share) in enumerate(trace.routes(focus).items()):
        colour, amount = f"background:{route_colour(index)}", Incoming(route, share, False, earlier.get(route))
        bars += f'<i style="width:{100 * share:.2f}%;{colour}"></i>'
        keys += (
            f'<span data-route="{escape(route)}"{" class=sg-idle" * (amount.peak < VISIBLE)}>'
            f'<i class="sg-dot" style="{colour}"></i>{escape(route)} <b>{weight_text(amount)}</b></span> '
        )
    bar = f'<span class="sg-share-bar">{bars}</span><small>{escape(trace.record.routes_caption())}</small>'
    return f'<div class="sg-shares">{keys}<span class="sg-share-line">{bar}</span></div>' if bars else ""


def caption_html(shown: Shown) -> str:
    caption = f'<p class="sg-caption">{escape(shown.trace.record.caption(shown.view))}</p>'
    return caption + routes_html(shown.trace, shown.focus, shown.before)


def sources_html(shown: Shown, *, controls: bool = False) -> str:
    """The numbers of `sources_figure` as a table, and a compared tracker's as another."""
    if not shown.compared:
        return _table(shown, "Source", MOST_SOURCES, controls) if shown.trace.has_attention else ""
    first = _table(shown, _result_html(shown), MOST_COMPARED, controls)
    other = shown.compared
    caption = f'<p class="sg-caption">{escape(other.trace.record.caption(other.view))}</p>'
    second = _table(other, _result_html(other), MOST_COMPARED, False, controls)
    return f'{first}<div class="sg-compared">{second}{caption}</div>'


def _result_html(shown: Shown) -> str:
    value, probability = shown.trace.candidates[shown.focus][0]
    number = f" {probability:.2f}" * shown.trace.family.gives_probabilities
    return f"{escape(shown.trace.tracker)}: <em><bdi>{escape(value)}</bdi></em>{number}"


def _table(shown: Shown, heading: str, most: int, controls: bool, spare_column: bool = False) -> str:
    ranking, record = shown.ranking(most), shown.trace.record
    if not ranking.shown:
        why = "No edge carries anything into" if ranking.others else "No edge leads into"
        lead = f"<b>{heading}.</b> " * (most == MOST_COMPARED)
        return f'<p class="sg-empty">{lead}{why} <bdi>{escape(shown.focus)}</bdi>.</p>'
    rest = (
        f"{ranking.others:,} other{'s' * (ranking.others > 1)}: {ranking.remainder:.2f}"
        if ranking.others
        else "all shown"
    )
    scale = "before → after" if shown.before else f"0 to {ranking.scale}" + "; tick: even" * (ranking.even is not None)
    head = (
        f"<th>{heading} <small>{rest}</small></th><th>{record.arrow_name(shown.view)} <small>{scale}</small></th>"
        f"<th>Effect if cut <small>on probability</small></th>{'<td></td>' * (controls or spare_column)}"
    )
    rows = "".join(_row(shown, source, ranking, controls) for source in ranking.shown)
    kind = "sg-sources" + " sg-probed" * bool(shown.before)
    return f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _row(shown: Shown, source: Incoming, ranking: Ranking, controls: bool) -> str:
    trace, sender = shown.trace, escape(source.sender)
    colour = node_colours(trace.slots).get(source.sender, GREY)
    held = sender_text(trace, source.sender)
    name = (
        f"{name_html(source.sender, colour, width=NAME_WIDTH)} <em><bdi>{escape(shorten(held, NAME_WIDTH))}</bdi></em>"
    )
    is_named, verb = (source.sender, shown.focus) in trace.intervention.cut, "Restore" if source.cut else "Cut"
    button = f'<button data-cut="{sender}" aria-label="{verb} the edge from {sender}">{verb}</button>'
    return (
        f'<tr data-sender="{sender}"{" aria-current=true" * (source.sender == shown.sender)}>'
        f'<th scope="row" title="{sender} {escape(held)}">{name}</th>'
        f"{_weight_cell(source, ranking, colour)}{_effect_cell(shown.effects.get(source.sender))}"
        f"{f'<td>{button * (is_named or not source.cut)}</td>' * controls}</tr>"
    )


def _meter(bar: str, number: str) -> str:
    return f'<span class="sg-meter"><span class="sg-bar">{bar}</span><b>{number}</b></span>'


def _weight_cell(source: Incoming, ranking: Ranking, colour: str) -> str:
    """An outline stays where the bar stood before the probe."""

    def percent(weight: float) -> str:
        return f"{100 * weight / ranking.scale:.1f}%"

    bar = f'<i style="width:{percent(source.weight)};background:{colour}"></i>'
    if source.before is not None and source.before >= VISIBLE:
        bar += f'<s style="width:{percent(source.before)};border-color:{colour}"></s>'
    if ranking.even is not None:
        bar += f'<u style="left:{percent(ranking.even)}"></u>'
    return f'<td data-weight="{source.weight:.6f}">{_meter(bar, weight_text(source))}</td>'


def _effect_cell(effect: float | None) -> str:
    if effect is None:
        return "<td></td>"
    bar = f'<i style="left:{50 + 50 * min(effect, 0):.1f}%;width:{50 * abs(effect):.1f}%"></i><u style="left:50%"></u>'
    return f'<td data-effect="{effect:.6f}">{_meter(bar, signed(effect))}</td>'
