"""When a value stands against the model's own: a person set it, or it was settled before the model's window."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .carry_overs import spelled_out
from .dialogue import State, Turn
from .families.engine import Engine, Outcome
from .intervention import UNTOUCHED
from .restate import settled_turn
from .schema import NONE, Schema

SILENCE = Turn(".")


class Past(NamedTuple):
    turns: tuple[Turn, ...]  # normalised, each with the state that followed it
    corrected: State  # the corrections that held after the last of them
    predicted: State  # the model's own state there


@dataclass(frozen=True)
class Holding:
    """Either kind of value holds until a turn's words change its slot."""

    engine: Engine
    schema: Schema
    normalize: Callable[[str], str]
    past: Past
    text: Turn
    k: int
    outcome: Outcome

    def corrections(self) -> dict[str, str]:
        """The model is told of a correction but may disagree. Its answer to a silent turn shows if words did that."""
        held = self.past.corrected
        disputed = {slot for slot in held if self._answer(slot) != held[slot]}
        silent = self._predict(*self.past.turns, SILENCE) if disputed else {}
        return {slot: value for slot, value in held.items() if not (slot in disputed and self._changed(slot, silent))}

    def misread_values(self) -> dict[str, str]:
        """The last state's values, `none` among them, that the model gives otherwise only because of a restatement.

        The model drops restated values at any turn, whatever is said, so it may replace a value but not empty one.
        """
        turns, first = self.past.turns, self.outcome.restated
        if not first:
            return {}
        last = {slot: (turns[-1].state or {}).get(slot, NONE) for slot in self.schema.slot_names}
        disputed = {slot: value for slot, value in last.items() if self._answer(slot) != value}
        without = self.past.predicted
        if disputed and first != self.engine.restated(turns):  # the window has just moved
            lead = settled_turn(self.schema, turns[first - 1].state or {}, self.normalize)
            without = self._predict(replace(lead, corrections=turns[first - 1].corrections), *turns[first:])
        return {
            slot: value
            for slot, value in disputed.items()
            if self._answer(slot) == NONE or not self._changed(slot, without)
        }

    def _answer(self, slot: str) -> str:
        return self.outcome.predicted.get(slot, NONE)

    def _predict(self, *turns: Turn) -> State:
        return self.engine.run(turns, self.k, UNTOUCHED).predicted

    def _changed(self, slot: str, without: State) -> bool:
        """The words are the cause if they spell the model's value, or if it gives another value without them."""
        answer = self._answer(slot)
        return answer != without.get(slot, NONE) or spelled_out(self.normalize(answer), self.text.user)
