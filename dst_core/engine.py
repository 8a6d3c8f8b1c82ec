"""What `Tracker` needs from a family. A family's `engine.py` has a subclass, and `load_engine(checkpoint, runtime)`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from jaxtyping import Bool

from .dialogue import State
from .errors import InputError
from .family import Family
from .graphs import Graph
from .intervention import UNTOUCHED, Intervention
from .record import ModelRecord
from .schema import Schema
from .trace import Candidate, Piece, ReadTurn, Trace

if TYPE_CHECKING:
    import torch

    from .compute.edges import Backend

TOP_CANDIDATES = 3
SEPARATOR, END = " <SEP>", " <EOS>"


class Runtime(NamedTuple):
    device: "torch.device"
    dtype: "torch.dtype"  # for a heavy family; the others stay in float32
    backend: "Backend"


@dataclass(frozen=True)
class Outcome:
    """The model's part of a trace."""

    predicted: State
    candidates: Mapping[str, tuple[Candidate, ...]]  # for every slot; the first is the model's choice
    pieces: tuple[Piece, ...]
    record: ModelRecord
    notes: tuple[str, ...] = ()
    passes: int = 1
    kept: State = field(default_factory=dict)  # earlier values, `none` among them, that stand against `predicted`


class Engine(ABC):
    """Threads share an engine, so a call changes nothing on it. `k` is 0 where the model has none."""

    family: Family
    schema: Schema
    graph: Graph
    windows: tuple[int, ...] = ()  # the values of k, shortest first
    chunk = 256  # how many dialogues `track_many` is given at once

    @abstractmethod
    def run(self, turns: Sequence[ReadTurn], k: int, intervention: Intervention) -> Outcome:
        """Track the last turn. All the others carry their states."""

    def predict(self, turns: Sequence[ReadTurn], k: int) -> State:
        """The model's own state after the last turn."""
        return self.run(turns, k, UNTOUCHED).predicted

    def probabilities(self, trace: Trace, slot: str, kept: Bool[np.ndarray, "batch edge"]) -> list[float]:
        """The probability of the trace's value for the slot, under each set of kept edges. Only a graph needs it."""
        raise NotImplementedError

    def needs_states(self, turns: Sequence[ReadTurn]) -> bool:
        """Whether the last turn's outcome depends on the states before it."""
        return True

    def track_many(self, dialogues: Sequence[Sequence[ReadTurn]], k: int) -> Iterator[list[State]]:
        """The states of each dialogue, in order."""
        for turns in dialogues:
            done: list[ReadTurn] = []
            for turn in turns:
                state = self.predict([*done, turn], k)
                done.append(replace(turn, state=state, predicted=state))
            yield [turn.predicted for turn in done]

    def with_schema(self, schema: Schema) -> "Engine":
        """An engine for another schema that shares these weights. A family that `takes_schema` overrides it."""
        raise InputError(f"{self.family.title} cannot take another schema")


def format_pieces(schema: Schema, candidates: Mapping[str, Sequence[Candidate]]) -> tuple[Piece, ...]:
    """The serialized state of a model that does not generate it."""
    pieces = []
    for slot in schema.slots:
        value, probability = candidates[slot.name][0]
        pieces.append(Piece(f" {slot.description}", "name", slot.name))
        pieces.append(Piece(f" {value}", "value", slot.name, probability))
        pieces.append(Piece(SEPARATOR, "separator", slot.name))
    return (*pieces, Piece(END, "separator", pieces[-1].slot))
