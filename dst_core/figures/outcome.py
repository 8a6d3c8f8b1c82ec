"""What a probe did, and the state that it left, as HTML."""

from collections.abc import Mapping
from html import escape

from ..dialogue import State
from ..explain.shown import Shown
from ..trace import Trace
from .markup import state_html
from .words import describe_intervention


def _cell(trace: Trace, slot: str) -> str:
    value, probability = trace.candidates[slot][0]
    return f'<td><b dir="auto">{escape(value)}</b>{f" {probability:.2f}" * trace.family.gives_probabilities}</td>'


def outcome_html(shown: Shown) -> str:
    """The focus and every slot that the probe changed, before beside after. Empty without a probe."""
    words = describe_intervention(shown.trace.intervention)
    probe = f"<p><b>Probe:</b> {escape(words)}</p>" * bool(words)
    if not shown.before:
        return probe
    rows = "".join(
        f'<tr data-probed="{escape(slot)}"><th scope="row">{escape(slot)}</th>'
        f"{_cell(shown.before, slot)}{_cell(shown.trace, slot)}</tr>"
        for slot in dict.fromkeys([shown.focus, *shown.moved])
    )
    return (
        f'{probe}<table class="sg-state"><tr><td></td><th scope="col">before</th><th scope="col">after</th></tr>'
        f"{rows}</table>"
        f"{'<p>No value changed.</p>' * (not shown.moved)}"
    )


def shown_state_html(shown: Shown, gold: State | None = None) -> str:
    """The state, held against the one before the probe, the labels and the compared tracker's."""
    others: Mapping[str, State] = {
        **({"before": shown.before.state} if shown.before else {}),
        **({"gold": gold} if gold is not None else {}),
        **({shown.compared.trace.tracker: shown.compared.trace.state} if shown.compared else {}),
    }
    notes = "".join(f'<p class="sg-caption">{escape(note)}</p>' for note in shown.trace.notes)
    return state_html(shown.trace, shown.focus, others) + notes
