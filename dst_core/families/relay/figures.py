"""Relay's inner figures: where a span would fall, and the words that its slots read."""

from typing import TYPE_CHECKING

from ...figures.base import Figure
from ...figures.inside import readers, words_figure
from ...figures.words import plain
from ...trace import Trace

if TYPE_CHECKING:
    from .record import RelayRecord


def span_figure(record: "RelayRecord", trace: Trace, focus: str) -> Figure:
    slot = trace.graph.position(focus)
    note = f"if it takes the route by words, which has {record.routes(slot)['words']:.2f}; newest line first"
    title = f"Where {plain(focus)} would point"
    return words_figure(record.span_ends[:, slot], ["starts", "ends"], record.words, title, note)


def reading_figure(record: "RelayRecord", trace: Trace, focus: str, layer: int | None) -> Figure:
    slots, layer = readers(trace, focus), len(record.reading) - 1 if layer is None else layer
    reading = record.reading[layer, list(map(trace.graph.position, slots))]
    note = f"layer {layer + 1}, mean of heads (unguided); newest line first"
    return words_figure(reading, slots, record.words, "Which words each slot read", note)
