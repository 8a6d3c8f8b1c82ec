"""Play a lesson: track its chat, apply a screen's probe, and put this run's numbers into a reveal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from ..dialogue import Turn
from ..schema import Schema
from ..screen import Screen
from ..trace import Trace
from ..tracker import Tracker
from .lessons import Reveal
from .readings import NotMeasured, Run, Runs, fill_readings

Loader = Callable[[str], Tracker]  # called often, so it should cache


def words_of(turns: Sequence[Turn]) -> tuple[object, ...]:
    """All that a tracker reads of the turns."""
    return tuple((turn.system, turn.user, tuple(sorted(turn.corrections.items()))) for turn in turns)


class Player:
    """A lesson's trackers on its schema. It tracks each turn once, since a lesson's chats share most of theirs."""

    def __init__(self, load: Loader, schema: Schema | None = None) -> None:
        self.tracker: Loader = cache(lambda name: load(name).with_schema(schema) if schema else load(name))
        self._traces: dict[tuple[object, ...], Trace] = {}

    def track(self, name: str, turns: Sequence[Turn], k: int | None = None) -> list[Trace]:
        traces: list[Trace] = []
        for count, turn in enumerate(turns, 1):
            if (key := (name, k, words_of(turns[:count]))) not in self._traces:
                self._traces[key] = self.tracker(name).step(turn, traces, k)
            traces.append(self._traces[key])
        return traces

    def runs(self, turns: Sequence[Turn], screen: Screen) -> Runs:
        """What readings can refer to on this screen."""
        tracker, turns = self.tracker(screen.tracker), turns[: screen.turn + 1]
        *earlier, trace = self.track(screen.tracker, turns, screen.k)
        runs = {"": (run := Run(tracker, trace, tracker.schema.slot(screen.focus or trace.focus).name, screen.view))}
        if earlier:
            runs["before"] = replace(run, trace=earlier[-1])
        if screen.intervention:
            runs["after"] = replace(run, trace=tracker.rerun(trace, screen.intervention))
        if screen.compare:
            other = self.track(screen.compare, turns)[-1]
            runs["compared"] = replace(run, tracker=self.tracker(screen.compare), trace=other)
        return runs


def tell(reveal: Reveal, runs: Runs) -> tuple[str, str]:
    """Its text, and its sentence on the corpus. A class can go on without that if it has not been measured."""
    measured = ""
    with suppress(NotMeasured):
        measured = fill_readings(runs, reveal.measured)
    return fill_readings(runs, reveal.text), measured
