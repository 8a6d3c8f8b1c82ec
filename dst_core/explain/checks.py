"""Check lessons against the trackers, so that new weights cannot make one lie."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..chat.checks import check_length, check_turn
from ..errors import InputError
from .claims import refute
from .goals import judge
from .lesson_file import Goal, Step
from .lessons import Lesson, Reveal
from .play import Loader, Player, tell
from .readings import PLACEHOLDER, Runs
from .tries import Sight, take_steps

Fault = tuple[str, str]  # a claim or a part of the lesson, and what was found


class Failure(NamedTuple):
    lesson: str
    chat: str  # the user's lines, which tell the variants apart
    claim: str
    found: str

    def __str__(self) -> str:
        return f"{self.lesson}: `{self.claim}` fails: {self.found} (chat: {self.chat})"


def _refuted(runs: Runs, claims: Iterable[str]) -> Iterator[Fault]:
    return ((claim, found) for claim in claims if (found := refute(runs, claim)))


def _check_words(reveal: Reveal, runs: Runs) -> Iterator[Fault]:
    try:
        if "{" in PLACEHOLDER.sub("", reveal.text + reveal.measured):
            raise InputError("it has braces that hold no reading")
        tell(reveal, runs)
    except InputError as error:
        yield "reveal", str(error)


def _check_sight(sight: Sight, player: Player) -> Runs:
    """The page must be able to show it."""
    screen, runs = sight.screen, player.runs(*sight)
    run = runs[""]
    check_length(len(sight.turns))
    for number, turn in enumerate(sight.turns, 1):
        check_turn(run.tracker, turn, number)
    run.trace.record.resolve(screen.view)
    for slot in screen.pair or ():
        run.slot(slot)
    if screen.stage:
        stages = run.trace.stages(run.focus, screen.view)
        if not any(screen.stage in (stage.id, stage.place) for stage in stages):
            raise InputError(f"no stage {screen.stage!r}; choose from {', '.join(stage.id for stage in stages)}")
    if screen.sender:
        run.trace.graph.edge(screen.sender, run.focus)
    return runs


def _check_reveals(lesson: Lesson, player: Player) -> Iterator[Fault]:
    for reveal in lesson.reveals:
        runs = _check_sight(Sight(lesson.turns, reveal.screen), player)
        yield from _refuted(runs, reveal.claims)
        yield from () if lesson.goal else _check_words(reveal, runs)


def _check_steps(sight: Sight, steps: Iterable[Step], player: Player) -> Iterator[Fault]:
    for step, seen in take_steps(sight, steps, player):
        runs = _check_sight(seen, player)
        if step.expect and (found := refute(runs, step.expect)):
            yield f"expect: {step.expect}", found


def _check_goal(lesson: Lesson, goal: Goal, player: Player) -> Iterator[Fault]:
    opening = Sight(lesson.asked, lesson.opening)
    if judge(lesson, goal, opening, player).is_met:
        yield "goal", "it is met before the student does anything"
    yield from _check_steps(opening, goal.solution, player)
    *_, (_, solved) = take_steps(opening, goal.solution, player)
    if not (verdict := judge(lesson, goal, solved, player)).is_met:
        yield "solution", verdict.broken or verdict.unmet


def _check_variant(lesson: Lesson, player: Player, is_shown: bool) -> Iterator[Fault]:
    """Only the wording that is shown can be tried or solved."""
    try:
        yield from _check_reveals(lesson, player)
        if is_shown:
            yield from _check_steps(Sight(lesson.turns, lesson.reveals[-1].screen), lesson.try_it.steps, player)
        if is_shown and lesson.goal:
            yield from _check_goal(lesson, lesson.goal, player)
    except InputError as error:
        yield "the lesson runs", str(error)


def check_lesson(lesson: Lesson, load: Loader) -> list[Failure]:
    """What fails in any of the lesson's variants. What fails alike in several is reported once."""
    player, failures = Player(load, lesson.schema), dict[Fault, Failure]()
    for variant in (lesson, *lesson.variants):
        chat = " / ".join(turn.user for turn in variant.turns)
        for fault in _check_variant(variant, player, variant is lesson):
            failures.setdefault(fault, Failure(lesson.id, chat, *fault))
    return list(failures.values())
