"""Judge a screen against an exercise's goal. The page and `mark` both do it here, by running the tracker."""

from dataclasses import replace
from typing import NamedTuple

from ..screen import Probe, Screen
from .claims import refute
from .lesson_file import Goal
from .lessons import Lesson
from .play import Player, tell, words_of
from .tries import Sight

PROBES = {
    "cut": "a cut edge",
    "isolate": "Cut all",
    "flatten": "Flatten",
    "graph_off": "Graph off",
    "previous": "a changed earlier value",
}


class Verdict(NamedTuple):
    words: str = ""  # the exercise's reveal, once the goal is met
    broken: str = ""  # a rule of the exercise that the screen breaks
    unmet: str = ""  # a claim of the goal that fails, with what was found

    @property
    def is_met(self) -> bool:
        return not (self.broken or self.unmet)


def _turn(lesson: Lesson, goal: Goal, sight: Sight) -> int:
    return len(sight.turns) - 1 if {"chat", "last_line"} & set(goal.may_change) else lesson.opening.turn


def _broken_by_chat(lesson: Lesson, goal: Goal, sight: Sight) -> str:
    given, turns = lesson.asked, sight.turns
    if not turns:
        return "The chat is empty."
    if [turn.corrections for turn in turns if turn.corrections] != [t.corrections for t in given if t.corrections]:
        return "A value set by hand does not count."
    if "chat" in goal.may_change:
        return ""
    if "last_line" not in goal.may_change:
        return "" if words_of(turns) == words_of(given) else "The chat must stay as it was given."
    if words_of([*turns[:-1], replace(turns[-1], user=given[-1].user)]) != words_of(given):
        return "Only the last of the given lines may change: edit it with its ✎."
    return ""


def _broken_by_screen(lesson: Lesson, goal: Goal, sight: Sight, player: Player) -> str:
    screen, name, turn = sight.screen, lesson.opening.tracker, _turn(lesson, goal, sight)
    if screen.tracker != name:
        return f"This exercise is for {name}."
    if (k := player.tracker(name).choose_k(lesson.opening.k)) and (screen.k or player.tracker(name).choose_k()) != k:
        return f"This exercise is for k = {k}."
    if used := [words for key, words in PROBES.items() if getattr(screen.probe, key) and key not in goal.may_change]:
        return f"This exercise does not allow {used[0]}."
    if screen.turn != turn and screen.probe != Probe():
        return f"The probe must be on turn {turn + 1}."
    return ""


def judge(lesson: Lesson, goal: Goal, sight: Sight, player: Player) -> Verdict:
    """Readings are about the exercise's own slot, wherever the student's focus is."""
    if broken := _broken_by_chat(lesson, goal, sight) or _broken_by_screen(lesson, goal, sight, player):
        return Verdict(broken=broken)
    view = sight.screen.view if "view" in goal.may_change else lesson.opening.view
    changes = {"turn": _turn(lesson, goal, sight), "view": view, "probe": sight.screen.probe}
    screen: Screen = lesson.opening.model_copy(update=changes)
    runs = player.runs(sight.turns, screen)
    runs = {"after": runs[""], **runs}
    for claim in goal.claims:
        if found := refute(runs, claim):
            return Verdict(unmet=f"`{claim}` fails: {found}")
    return Verdict(" ".join(tell(lesson.reveals[0], runs)).strip())
