"""What `Tracker` needs from a model family."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from jaxtyping import Bool

from ..dialogue import State, Turn
from ..graphs import Graph
from ..intervention import Intervention
from ..trace import Candidate, GatRecord, Piece, RgatRecord, Trace

TOP_CANDIDATES = 3
SEPARATOR, END = " <SEP>", " <EOS>"


@dataclass(frozen=True)
class Outcome:
    """The model's part of a trace."""

    predicted: State
    candidates: Mapping[str, tuple[Candidate, ...]]
    pieces: tuple[Piece, ...]
    record: GatRecord | RgatRecord | None
    features: Mapping[str, Any]
    notes: tuple[str, ...] = ()
    passes: int = 1
    restated: int = 0  # as `Engine.restated` gives it for these turns


class Engine(Protocol):
    """Turns are normalised. All but the last carry the state that followed them, with any corrections applied."""

    graph: Graph
    windows: tuple[int, ...]  # the values of k, if the model has one
    generates: bool  # whether the model writes the serialized state, and so can give values that are not listed
    chunk: int  # how many dialogues `track_many` should be given at once

    def run(self, turns: Sequence[Turn], k: int, intervention: Intervention) -> Outcome:
        """Track the last turn."""

    def needs_states(self, turns: Sequence[Turn]) -> bool:
        """Whether the last turn's outcome depends on the states before it."""

    def restated(self, turns: Sequence[Turn]) -> int:
        """How many of the first turns the model reads only as a restatement of the state that they settled."""

    def probabilities(self, trace: Trace, slot: str, kept: Bool[np.ndarray, "batch edge"]) -> list[float]:
        """The probability of the trace's value for the slot, under each set of kept edges."""

    def track_many(self, dialogues: Sequence[Sequence[Turn]], k: int) -> Iterator[list[State]]:
        """The states of each dialogue, in order."""
