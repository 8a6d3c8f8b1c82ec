"""A chat's recorded numbers as CSV and JSON."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..errors import InputError
from ..intervention import Intervention
from ..record import DEFAULT_VIEW, ModelRecord, View
from ..trace import Trace

FORMAT = 1
COLUMNS = ("tracker", "turn", "quantity", "slot", "item", "number")
MOST_NUMBERS = 2_000_000  # attention weights in one export; past it, only the chosen view is written


def check_chat(traces: Sequence[Trace]) -> None:
    if not traces:
        raise InputError("there is nothing to export: the chat has no turns")
    if any(trace.identity != traces[0].identity for trace in traces):
        raise InputError("an export holds one tracker's traces; export each tracker by itself")


def all_views_fit(traces: Sequence[Trace]) -> bool:
    return sum(len(trace.record.views()) * len(trace.graph.senders) for trace in traces) <= MOST_NUMBERS


def describe_intervention(intervention: Intervention) -> str:
    parts = [f"cut {sender} → {receiver}" for sender, receiver in sorted(intervention.cut)]
    parts += [f"cut every edge into {slot}" for slot in sorted(intervention.isolate)]
    parts += ["attention flattened"] * intervention.flatten + ["graph switched off"] * intervention.graph_off
    parts += [f"previous {slot} set to {value}" for slot, value in intervention.previous.items()]
    return "; ".join(parts)


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell


def _rows(trace: Trace, view: View) -> Iterator[tuple[str, str, str, float | None]]:
    words = {"system": trace.turn.system, "user": trace.turn.user, "view": trace.record.caption(view)}
    words["k"] = str(trace.k or "")
    words["intervention"] = describe_intervention(trace.intervention)
    yield from ((quantity, "", text, None) for quantity, text in words.items() if text)
    for slot, value in trace.state.items():
        yield "state", slot, value, None if slot in trace.corrected else trace.probability(slot)
    for slot in trace.slots:
        yield from (("candidate", slot, *candidate) for candidate in trace.candidates[slot])
    for slot in trace.slots:
        yield from (("gate", slot, *route) for route in trace.routes(slot).items())
    for slot in trace.slots:
        yield from (("arrow", slot, *source) for source in trace.sources(slot, view))


def numbers_csv(traces: Sequence[Trace], view: View = DEFAULT_VIEW) -> str:
    """One fact a row. It opens with a byte order mark, without which Excel misreads UTF-8."""
    check_chat(traces)
    text = io.StringIO()
    text.write("\N{ZERO WIDTH NO-BREAK SPACE}")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for turn, trace in enumerate(traces, 1):
        for *cells, number in _rows(trace, view):
            writer.writerow(
                [as_text(trace.tracker), turn, *map(as_text, cells), "" if number is None else f"{number:.6g}"]
            )
    return text.getvalue()


def _listed(array: np.ndarray) -> Any:
    """Nested lists with six decimals. JSON has no infinity, so the score of a masked edge becomes null."""
    return np.where(np.isfinite(array), array.astype(float).round(6), np.array(None)).tolist()


def _record(record: ModelRecord) -> dict[str, Any] | None:
    found = record.exported().items()
    return {name: _listed(value) if isinstance(value, np.ndarray) else value for name, value in found} or None


def _turn(trace: Trace, view: View, with_record: bool) -> dict[str, Any]:
    probe = trace.intervention
    return {
        "system": trace.turn.system,
        "user": trace.turn.user,
        "state": trace.state,
        "predicted": trace.predicted,
        "corrected": trace.corrected,
        "kept": trace.kept,
        "serialized": trace.serialized,
        "candidates": {slot: [candidate._asdict() for candidate in trace.candidates[slot]] for slot in trace.slots},
        "intervention": vars(probe) | {"cut": sorted(probe.cut), "isolate": sorted(probe.isolate)} if probe else None,
        "notes": trace.notes,
        "arrows": _listed(trace.arrows(view)),
        "record": _record(trace.record) if with_record else None,
    }


def numbers_json(traces: Sequence[Trace], view: View = DEFAULT_VIEW) -> str:
    """Each turn's state, candidates and arrows, and its whole record if the chat is within `MOST_NUMBERS`."""
    check_chat(traces)
    first, complete = traces[0], all_views_fit(traces)
    graph = first.graph
    content = {
        "format": FORMAT,
        "tracker": first.tracker,
        "identity": first.identity,
        "k": first.k,
        "slots": first.slots,
        "graph": {"nodes": graph.nodes, "senders": graph.senders.tolist(), "receivers": graph.receivers.tolist()},
        "view": vars(first.record.resolve(view)) | {"caption": first.record.caption(view)},
        "complete": complete,
        "turns": [_turn(trace, view, complete) for trace in traces],
    }
    return json.dumps(content, allow_nan=False, separators=(",", ":"), default=dict) + "\n"
