"""A trace: everything that one turn produced, as plain CPU data. It pickles, and reading it runs no model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple

import networkx as nx
import numpy as np
from jaxtyping import Float

from .dialogue import State, Turn
from .family import Family
from .graphs import Graph
from .intervention import UNTOUCHED, Intervention
from .record import DEFAULT_VIEW, ModelRecord, Span, View
from .stages import Stage


class Candidate(NamedTuple):
    value: str  # `none` for an empty slot
    probability: float


class Change(NamedTuple):
    slot: str
    before: str | None
    after: str | None


class Piece(NamedTuple):
    """A piece of the serialized state. Joined, the texts give the whole string."""

    text: str
    role: Literal["name", "value", "separator"]
    slot: str
    probability: float | None = None  # None where the model was given the piece and did not choose it


class Source(NamedTuple):
    sender: str
    weight: float


@dataclass(frozen=True, kw_only=True)
class ReadTurn(Turn):
    """A turn as an engine gets it: `user` and `system` are normalised, and the typed lines are beside them.

    Once it is in the past, `state` is the one that followed it, with any corrections applied.
    """

    typed_user: str = ""
    typed_system: str = ""
    predicted: State = field(default_factory=dict)  # the model's own state after it
    corrected: State = field(default_factory=dict)  # the corrections that still held after it


@dataclass(frozen=True, eq=False, kw_only=True)
class Outline:
    """A turn's texts and states, which is all that a later turn needs of it."""

    tracker: str  # its name
    identity: str  # of its weights and schema
    k: int | None  # None for a tracker that has no k
    slots: tuple[str, ...]
    turn: Turn  # as it was given
    text: Turn  # normalised, as the model read it
    state: State  # with the user's corrections
    predicted: State  # the model's own state
    previous: State  # the state after the turn before
    corrected: State = field(default_factory=dict)  # the corrections that still hold; `none` for an emptied slot

    @cached_property
    def as_past(self) -> ReadTurn:
        return ReadTurn(
            self.text.user,
            self.text.system,
            self.state,
            self.text.corrections,
            typed_user=self.turn.user,
            typed_system=self.turn.system,
            predicted=self.predicted,
            corrected=self.corrected,
        )

    @property
    def changes(self) -> tuple[Change, ...]:
        pairs = (Change(slot, self.previous.get(slot), self.state.get(slot)) for slot in self.slots)
        return tuple(change for change in pairs if change.before != change.after)

    @property
    def focus(self) -> str:
        """The slot most worth a look: one that took another domain's value, or else the last that changed."""
        changes = self.changes

        def is_carried(change: Change) -> bool:
            domain = change.slot.partition("-")[0]
            held = [value for slot, value in self.previous.items() if slot.partition("-")[0] != domain]
            return change.after in held and f" {change.after} " not in f" {self.text.user} "

        order = [change.slot for change in list(filter(is_carried, changes)) or changes]
        return (order or list(self.state) or self.slots[:1])[-1]


@dataclass(frozen=True, eq=False, kw_only=True)
class Trace(Outline):
    family: Family
    candidates: Mapping[str, tuple[Candidate, ...]]  # for every slot; the first is the model's choice
    pieces: tuple[Piece, ...]
    graph: Graph
    record: ModelRecord
    intervention: Intervention = UNTOUCHED
    notes: tuple[str, ...] = ()  # what was dropped or restated, in words for the user
    passes: int = 1  # forward passes that the turn took
    kept: State = field(default_factory=dict)  # earlier values that stand against `predicted`
    past: tuple[ReadTurn, ...] = field(default=(), repr=False)  # the turns before it

    def outline(self) -> Outline:
        return Outline(**{one.name: getattr(self, one.name) for one in fields(Outline)})

    @property
    def serialized(self) -> str:
        return "".join(piece.text for piece in self.pieces).strip()

    @property
    def has_attention(self) -> bool:
        return bool(self.record.views())

    @property
    def start(self) -> State:
        """The state that the model read, or else the state after the turn before."""
        start = self.record.started_from()
        return self.previous if start is None else start

    def routes(self, slot: str) -> dict[str, float]:
        """The ways by which the slot got its value, as shares that sum to 1. Empty if the model has none."""
        return self.record.routes(self.graph.position(slot))

    def span(self, slot: str) -> Span | None:
        """The typed characters that the slot's value was taken from in this turn, if the model points at any."""
        return self.record.span(self.graph.position(slot))

    def stages(self, slot: str | None = None, view: View = DEFAULT_VIEW) -> Sequence[Stage]:
        """The model's stages from the typed line to the state, for this slot or else the focus."""
        self.graph.position(slot := slot or self.focus)
        return self.record.stages(self, slot, self.record.resolve(view))

    def probability(self, slot: str) -> float:
        """The probability of the value that the model chose for the slot."""
        self.graph.position(slot)
        return self.candidates[slot][0].probability

    def arrows(self, view: View = DEFAULT_VIEW) -> Float[np.ndarray, " edge"]:
        """The weight to draw on each of the graph's edges."""
        return self.record.arrows(view)

    def sources(self, receiver: str, view: View = DEFAULT_VIEW) -> list[Source]:
        """Every sender to a node, strongest first. Cut edges are there, with a weight of 0."""
        weights = self.arrows(view)[self.graph.edges_into(receiver)].tolist()
        return sorted(map(Source, self.graph.senders_to(receiver), weights), key=lambda source: -source.weight)

    def matrix(self, view: View = DEFAULT_VIEW) -> Float[np.ndarray, "receiver sender"]:
        """The arrows into the slots from every node, with NaN where the graph has no edge."""
        matrix = np.full((len(self.slots), len(self.graph.nodes)), np.nan, np.float32)
        into_slots = self.graph.receivers < len(self.slots)
        matrix[self.graph.receivers[into_slots], self.graph.senders[into_slots]] = self.arrows(view)[into_slots]
        return matrix

    def to_networkx(self, view: View = DEFAULT_VIEW) -> nx.DiGraph:
        """Edges run from sender to receiver and have a `weight`. Filled slots have a `value`."""
        nodes, graph = self.graph.nodes, nx.DiGraph()
        graph.add_nodes_from(nodes)
        nx.set_node_attributes(graph, dict(self.state), "value")
        edges = zip(self.graph.senders, self.graph.receivers, self.arrows(view).tolist(), strict=True)
        graph.add_weighted_edges_from((nodes[sender], nodes[receiver], weight) for sender, receiver, weight in edges)
        return graph

    def to_dgl(self, view: View = DEFAULT_VIEW) -> Any:
        """Nodes are numbered as in `graph.nodes`, and the arrows are `edata["weight"]`."""
        import torch

        graph = self.graph.to_dgl()
        graph.edata["weight"] = torch.tensor(self.arrows(view))
        return graph
