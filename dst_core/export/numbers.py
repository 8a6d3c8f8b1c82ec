"""A chat's recorded numbers as CSV and JSON."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np

from ..errors import InputError
from ..explain.shown import Shown
from ..figures.markup import has_probability
from ..figures.words import describe_intervention
from ..record import DEFAULT_VIEW, ModelRecord, View
from ..spelling import as_cell
from ..trace import Trace

Fact = tuple[str, str, str, float | None]  # the last four of COLUMNS

FORMAT = 1
COLUMNS = ("tracker", "turn", "quantity", "slot", "item", "number")
MOST_ARROWS = 500_000  # rows of a CSV; past it, a turn has only the arrows into the slots that changed
MOST_NUMBERS = 2_000_000  # attention weights in one export; past it, only the chosen view is written


def check_chat(traces: Sequence[Trace]) -> None:
    if not traces:
        raise InputError("there is nothing to export: the chat has no turns")
    if any(trace.identity != traces[0].identity for trace in traces):
        raise InputError("an export holds one tracker's traces; export each tracker by itself")


def _all_views_fit(traces: Sequence[Trace]) -> bool:
    return sum(len(trace.record.views()) * len(trace.graph.senders) for trace in traces) <= MOST_NUMBERS


def _with_probe(traces: Sequence[Trace], shown: Shown | None) -> list[Trace]:
    at = len(shown.trace.past) if shown else None
    return [replace(shown.trace, turn=one.turn) if shown and turn == at else one for turn, one in enumerate(traces)]


def _words(trace: Trace, view: View) -> Iterator[Fact]:
    words = {"system": trace.turn.system, "user": trace.turn.user, "view": trace.record.caption(view)}
    words |= {"k": str(trace.k or ""), "intervention": describe_intervention(trace.intervention)}
    yield from ((quantity, "", text, None) for quantity, text in words.items() if text)
    yield from (("gold", slot, value, None) for slot, value in (trace.turn.gold or {}).items())


def _numbers(trace: Trace, view: View, every_arrow: bool = True) -> Iterator[Fact]:
    """An arrow's slot is its receiver, which may be a value's node, and its item is its sender."""
    yield from (("start", slot, value, None) for slot, value in (trace.record.started_from() or {}).items())
    for slot, value in trace.state.items():
        yield "state", slot, value, trace.probability(slot) if has_probability(trace, slot) else None
    for slot in trace.slots if trace.family.gives_probabilities else ():
        yield from (("candidate", slot, *candidate) for candidate in trace.candidates[slot])
    for slot in trace.slots:
        yield from (("route", slot, *route) for route in trace.routes(slot).items())
    graph, weights = trace.graph, trace.arrows(view)
    edges = np.lexsort((-weights, graph.receivers))
    if not every_arrow:
        yield "note", "", "The chat is long, so this turn has only the arrows into the slots that changed.", None
        edges = edges[np.isin(graph.receivers[edges], [graph.position(change.slot) for change in trace.changes])]
    for edge in edges:
        yield "arrow", graph.nodes[graph.receivers[edge]], graph.nodes[graph.senders[edge]], float(weights[edge])


def _on_show(shown: Shown) -> Iterator[Fact]:
    yield "focus", shown.focus, shown.sender, None
    yield from (("effect", shown.focus, sender, effect) for sender, effect in shown.effects.items())
    if shown.before:
        for quantity, slot, item, number in _numbers(shown.before, shown.view):
            yield f"before {quantity}", slot, item, number


def _csv_rows(traces: Sequence[Trace], view: View, shown: Shown | None) -> Iterator[list[object]]:
    is_short = sum(len(trace.graph.senders) for trace in traces) <= MOST_ARROWS
    for turn, trace in enumerate(_with_probe(traces, shown), 1):
        is_shown = shown is not None and turn == len(shown.trace.past) + 1
        extra = _on_show(shown) if shown and is_shown else ()
        for *cells, number in chain(_words(trace, view), _numbers(trace, view, is_short or is_shown), extra):
            yield [as_cell(trace.tracker), turn, *map(as_cell, cells), "" if number is None else f"{number:.6g}"]


def numbers_csv(
    traces: Sequence[Trace], view: View = DEFAULT_VIEW, *, shown: Shown | None = None, compared: Sequence[Trace] = ()
) -> str:
    """One fact a row. It opens with a byte order mark, without which Excel misreads UTF-8.

    `shown` gives the view, and adds its turn's probe, effects and numbers from before. `compared` is another tracker's
    traces of the same chat, which follow in its default view.
    """
    check_chat(traces)
    text = io.StringIO()
    text.write("\N{ZERO WIDTH NO-BREAK SPACE}")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows(_csv_rows(traces, shown.view if shown else view, shown))
    writer.writerows(_csv_rows(compared, DEFAULT_VIEW, shown.compared if shown else None))
    return text.getvalue()


def _listed(array: np.ndarray) -> Any:
    """Nested lists with six decimals. JSON has no infinity, so the score of a masked edge becomes null."""
    return np.where(np.isfinite(array), array.astype(float).round(6), np.array(None)).tolist()


def _record(record: ModelRecord) -> dict[str, Any] | None:
    found = record.exported().items()
    return {name: _listed(value) if isinstance(value, np.ndarray) else value for name, value in found} or None


def _candidates(trace: Trace, slot: str) -> list[dict[str, Any]]:
    unknown = {} if trace.family.gives_probabilities else {"probability": None}
    return [candidate._asdict() | unknown for candidate in trace.candidates[slot]]


def _turn(trace: Trace, view: View, with_record: bool) -> dict[str, Any]:
    probe = trace.intervention
    return {
        "system": trace.turn.system,
        "user": trace.turn.user,
        "start": trace.record.started_from(),
        "state": trace.state,
        "predicted": trace.predicted,
        "corrected": trace.corrected,
        "kept": trace.kept,
        "serialized": trace.serialized,
        "gold": trace.turn.gold,
        "candidates": {slot: _candidates(trace, slot) for slot in trace.slots},
        "routes": {slot: routes for slot in trace.slots if (routes := trace.routes(slot))},
        "intervention": vars(probe) | {"cut": sorted(probe.cut), "isolate": sorted(probe.isolate)} if probe else None,
        "notes": trace.notes,
        "arrows": _listed(trace.arrows(view)),
        "record": _record(trace.record) if with_record else None,
    }


def _shown(shown: Shown, with_record: bool) -> dict[str, Any]:
    return {
        "turn": len(shown.trace.past) + 1,
        "focus": shown.focus,
        "sender": shown.sender or None,
        "effects": shown.effects,
        "before": _turn(shown.before, shown.view, with_record) if shown.before else None,
    }


def _chat(traces: Sequence[Trace], view: View, shown: Shown | None) -> dict[str, Any]:
    first, complete = traces[0], _all_views_fit(traces)
    graph = first.graph
    return {
        "tracker": first.tracker,
        "identity": first.identity,
        "k": first.k,
        "slots": first.slots,
        "graph": {"nodes": graph.nodes, "senders": graph.senders.tolist(), "receivers": graph.receivers.tolist()},
        "view": vars(first.record.resolve(view)) | {"caption": first.record.caption(view)},
        "complete": complete,
        "shown": _shown(shown, complete) if shown else None,
        "turns": [_turn(trace, view, complete) for trace in _with_probe(traces, shown)],
    }


def numbers_json(
    traces: Sequence[Trace], view: View = DEFAULT_VIEW, *, shown: Shown | None = None, compared: Sequence[Trace] = ()
) -> str:
    """Each turn's state, candidates and arrows, and its whole record if the chat is within `MOST_NUMBERS`.

    `shown` and `compared` are as for `numbers_csv`.
    """
    check_chat(traces)
    content = {"format": FORMAT, **_chat(traces, shown.view if shown else view, shown)}
    content["compared"] = _chat(compared, DEFAULT_VIEW, shown.compared if shown else None) if compared else None
    return json.dumps(content, allow_nan=False, separators=(",", ":"), default=dict) + "\n"
