"""Turn a visit's screen into the `Shown` that its figures and files are drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ..carry_overs import carry_overs
from ..explain.shown import Shown
from ..figures.glance import glance_html
from ..trace import Trace
from .cache import CachedTracker
from .lesson_card import is_asking
from .visit import Visit

Measure = Callable[[CachedTracker, Trace, str, Sequence[str]], Mapping[str, float] | None]


def on_show(visit: Visit) -> Shown:
    """Without effects, so that no model runs for it but the trackers' own turns."""
    screen, before = visit.screen, visit.untouched if visit.intervention else None
    return Shown(visit.trace, screen.focus, screen.view, before, screen.sender, compared=_compared(visit))


def _compared(visit: Visit) -> Shown | None:
    return Shown(_compared_turn(visit, visit.turn), visit.focus, sender=visit.page.sender) if visit.compared else None


def _compared_turn(visit: Visit, turn: int) -> Trace:
    *earlier, outline = visit.compared[: turn + 1]
    return visit.shelf.tracker(visit.page.compare).step(outline.turn, earlier, outline.k)


def compared_chat(visit: Visit) -> list[Trace]:
    return [_compared_turn(visit, turn) for turn in range(len(visit.compared))]


def whole_chat(visit: Visit) -> list[Trace]:
    """Every turn's trace, with the labels that the cache leaves out."""
    return [replace(visit.whole(index), turn=turn) for index, turn in enumerate(visit.chat.turns)]


def _measured(visit: Visit, measure: Measure, every: bool = False) -> tuple[Shown, bool]:
    """With the effects that `measure` gives, and whether it gave them all."""
    shown = on_show(visit)
    found: list[bool] = []

    def add_effects(part: Shown, tracker: CachedTracker) -> Shown:
        runs = [measure(tracker, trace, part.focus, senders) for trace, senders in part.effects_to_run(every)]
        found.extend(run is not None for run in runs)
        return replace(part, effects={sender: effect for run in runs for sender, effect in (run or {}).items()})

    compared = shown.compared and add_effects(shown.compared, visit.shelf.tracker(visit.page.compare))
    return replace(add_effects(shown, visit.tracker), compared=compared), all(found)


def with_known_effects(visit: Visit) -> tuple[Shown, bool]:
    """A lesson's question is shown without them, unless a probe has been tried."""
    if is_asking(visit) and not visit.intervention:
        return on_show(visit), True
    return _measured(visit, CachedTracker.known_effects)


def with_effects(visit: Visit, *, optional: bool = False, every: bool = False) -> Shown:
    """An optional job gives way when the server is busy. `every` adds the edges that the table does not list."""
    return _measured(visit, lambda tracker, *edges: tracker.effects(*edges, optional=optional), every)[0]


def glance_panel(visit: Visit) -> str:
    """One turn's glance would only repeat the state."""
    traces, schema = visit.chat.traces, visit.shelf.schema
    if len(traces) < 2:
        return ""
    carried = [
        {found.slot for found in carry_overs(schema, one.previous, one.state, f"{one.text.system} {one.text.user}")}
        for one in traces
    ]
    return glance_html(traces, carried, visit.turn, visit.focus)
