"""A function from turns to a state, as an engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from secrets import token_hex

from ..dialogue import Turn, without_empty
from ..engine import Engine, Outcome, format_pieces
from ..errors import InputError
from ..family import Family
from ..graphs import Graph
from ..intervention import Intervention
from ..record import ModelRecord
from ..schema import NONE, Schema
from ..trace import Candidate, ReadTurn
from ..tracker import Tracker

StateFunction = Callable[[list[Turn]], Mapping[str, object]]
OUTSIDE = Family(
    name="outside",
    title="Your own tracker",
    summary="gives states and no attention",
    open_values=True,
    gives_probabilities=False,
)


class FunctionEngine(Engine):
    family = OUTSIDE

    def __init__(self, function: StateFunction, name: str, schema: Schema) -> None:
        self._function, self._name, self.schema, self.graph = function, name, schema, Graph.of(schema, "none")

    def run(self, turns: Sequence[ReadTurn], k: int, intervention: Intervention) -> Outcome:
        typed = [Turn(turn.typed_user, turn.typed_system) for turn in turns]
        before = [plain.tracked(turn.state or {}) for plain, turn in zip(typed[:-1], turns, strict=False)]
        given = self._as_state(self._function([*before, typed[-1]]))
        state = {slot: given[slot] for slot in self.schema.slot_names if slot in given}
        candidates = {slot: (Candidate(state.get(slot, NONE), 1.0),) for slot in self.schema.slot_names}
        pieces = tuple(piece._replace(probability=None) for piece in format_pieces(self.schema, candidates))
        outcome = Outcome(state, candidates, pieces, ModelRecord())
        if unknown := sorted(given.keys() - state.keys()):
            note = f"{self._name} also gave slots that the schema {self.schema.name} lacks: {', '.join(unknown[:8])}."
            return replace(outcome, notes=(note,))
        return outcome

    def _as_state(self, answer: object) -> dict[str, str]:
        if not isinstance(answer, Mapping):
            raise InputError(f"{self._name} should return a mapping of slots to values, not {type(answer).__name__}")
        for slot, value in answer.items():
            if isinstance(value, bool) or not isinstance(value, str | Real | None):
                raise InputError(f"{self._name} should give text for {slot}, not {type(value).__name__}")
        return without_empty({str(slot): None if value is None else str(value) for slot, value in answer.items()})


def function_tracker(function: StateFunction, schema: Schema, name: str) -> Tracker:
    """The function gets the turns so far as they were typed, each but the last with the state that followed it."""
    return Tracker(FunctionEngine(function, name, schema), name, fingerprint=token_hex(8))
