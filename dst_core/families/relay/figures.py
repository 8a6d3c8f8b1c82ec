"""Relay's inner figures: where a span would fall, and the words that its slots read."""

from typing import TYPE_CHECKING

import numpy as np

from ...figures.base import Figure, figure, labelled_axis, notice_figure, plain
from ...figures.matrix import heatmap, titled
from ...trace import Trace

if TYPE_CHECKING:
    from .record import RelayRecord

MOST_WORDS, MOST_READERS = 40, 8


def span_figure(record: "RelayRecord", trace: Trace, focus: str) -> Figure:
    slot = trace.graph.position(focus)
    note = f"if it takes the route by words, which has {record.routes(slot)['words']:.2f}"
    return _over_words(record, record.span_ends[:, slot], ["starts", "ends"], f"Where {plain(focus)} would point", note)


def reading_figure(record: "RelayRecord", trace: Trace, focus: str, layer: int | None) -> Figure:
    """The focus first, then the slots that changed or are filled."""
    slots = list(dict.fromkeys([focus, *(change.slot for change in trace.changes), *trace.state]))[:MOST_READERS]
    layer = len(record.reading) - 1 if layer is None else layer
    reading, rows = record.reading[layer, list(map(trace.graph.position, slots))], [plain(slot, 28) for slot in slots]
    return _over_words(
        record, reading, rows, "Which words each slot read", f"layer {layer + 1}, mean of heads (unguided)"
    )


def _over_words(record: "RelayRecord", weights: np.ndarray, rows: list[str], title: str, note: str) -> Figure:
    if not record.words:
        return notice_figure("The turn has no words.")
    kept = np.sort(np.argsort(-weights.max(0), kind="stable")[:MOST_WORDS])
    words = [plain(record.words[index], 14) for index in kept]
    part = f"; the {len(kept)} heaviest of {len(record.words)} words" if len(kept) < len(record.words) else ""
    return figure(
        [heatmap(weights[:, kept], rows, words, "for")],
        **titled(title, f"{note}; newest line first{part}"),
        height=180 + 20 * len(rows),
        xaxis=labelled_axis(words, tickangle=-90, tickfont={"size": 11}),
        yaxis=labelled_axis(rows, autorange="reversed"),
    )
