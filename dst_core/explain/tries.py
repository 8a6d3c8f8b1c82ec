"""Take the steps of a try or of an exercise's solution, as the page's controls would."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..chat import Assistant, Chat
from ..dialogue import Dialogue, Turn
from ..record import View
from ..screen import Probe, Screen
from .lesson_file import Button, Step
from .play import Player


class Sight(NamedTuple):
    turns: tuple[Turn, ...]
    screen: Screen

    def changed(self, **fields: Any) -> "Sight":
        return Sight(self.turns, self.screen.model_copy(update=fields))


def _reword(sight: Sight, step: Step, player: Player) -> Sight:
    assistant = Assistant(player.tracker(sight.screen.tracker))
    chat = Chat.load(assistant, Dialogue(sight.turns), sight.screen.k)
    if not step.edit:
        chat = chat.say(assistant, step.say or "")
    elif step.edit.user is None:
        chat = chat.rewrite(assistant, step.edit.system, step.edit.turn)
    else:
        chat = chat.edit(assistant, step.edit.turn, step.edit.user)
    return Sight(chat.turns, sight.screen).changed(turn=len(chat.turns) - 1, focus="", sender="", probe=Probe())


def _press(probe: Probe, button: Button, focus: str) -> dict[str, Any]:
    changes: dict[Button, dict[str, Any]] = {
        "Cut all": {"isolate": sorted(set(probe.isolate) ^ {focus})},
        "Flatten": {"flatten": not probe.flatten},
        "Graph off": {"graph_off": not probe.graph_off},
        "Restore all": dict(Probe()),
    }
    return changes[button]


def _probe(sight: Sight, step: Step, player: Player) -> Sight:
    probe, focus = sight.screen.probe, player.runs(*sight)[""].focus
    changes = _press(probe, step.press, focus) if step.press else {}
    if step.cut:
        changes["cut"] = sorted(sight.screen.intervention.toggle(step.cut, focus).cut)
    if step.previous:
        changes["previous"] = {**probe.previous, **step.previous}
    return sight.changed(focus=focus, probe=probe.model_copy(update=changes))


def _switch(sight: Sight, name: str, player: Player) -> Sight:
    screen = sight.screen
    k = screen.k if screen.k in player.tracker(name).windows else None
    compare = "" if screen.compare == name else screen.compare
    return sight.changed(tracker=name, k=k, compare=compare, view=View(), sender="", stage="", probe=Probe())


def take_step(sight: Sight, step: Step, player: Player) -> Sight:
    if step.say is not None or step.edit:
        return _reword(sight, step, player)
    if step.cut or step.press or step.previous:
        return _probe(sight, step, player)
    if step.tracker:
        return _switch(sight, step.tracker, player)
    if step.view:
        return sight.changed(view=step.view.view)
    return sight.changed(**step.model_dump(include={"focus", "tab", "stage", "pair"}, exclude_unset=True))


def take_steps(sight: Sight, steps: Iterable[Step], player: Player) -> Iterator[tuple[Step, Sight]]:
    for step in steps:
        yield step, (sight := take_step(sight, step, player))
