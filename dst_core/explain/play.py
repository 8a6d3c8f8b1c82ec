"""Play a lesson: track its chat, apply its intervention, and put this run's numbers into its reveal."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from ..trace import Trace
from ..tracker import Tracker
from .lessons import Lesson
from .readings import NotMeasured, Run, fill_readings

Loader = Callable[[str], Tracker]  # called often, so it should cache


@dataclass(frozen=True, eq=False)
class Played:
    traces: tuple[Trace, ...]
    compared: tuple[Trace, ...]  # the other tracker's, if the lesson has one
    after: Trace | None  # the lesson's turn under its intervention
    reveal: str = ""


def track_lesson(lesson: Lesson, load: Loader) -> Played:
    tracker = load(lesson.tracker)
    tracker.schema.slot(lesson.focus)
    traces = tuple(tracker.track(lesson.turns))
    compared = tuple(load(lesson.compare).track(lesson.turns)) if lesson.compare else ()
    after = tracker.rerun(traces[: lesson.turn + 1], lesson.intervention) if lesson.intervention else None
    return Played(traces, compared, after)


def lesson_runs(lesson: Lesson, played: Played, load: Loader) -> dict[str, Run]:
    """What the lesson's readings can refer to."""
    run = Run(load(lesson.tracker), played.traces[lesson.turn], lesson.focus, lesson.view)
    runs = {"": run}
    if lesson.turn:
        runs["before"] = replace(run, trace=played.traces[lesson.turn - 1])
    if played.after:
        runs["after"] = replace(run, trace=played.after)
    if lesson.compare:
        runs["compared"] = replace(run, tracker=load(lesson.compare), trace=played.compared[lesson.turn])
    return runs


def play_lesson(lesson: Lesson, load: Loader) -> Played:
    played = track_lesson(lesson, load)
    runs = lesson_runs(lesson, played, load)
    reveal = fill_readings(runs, lesson.reveal)
    with suppress(NotMeasured):  # a class can go on without the corpus figures; `check_lessons` reports them
        reveal += " " + fill_readings(runs, lesson.measured)
    return replace(played, reveal=reveal.strip())
