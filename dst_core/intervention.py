"""An intervention: a value passed into one call. It is never state on a model, which serves every visitor."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from jaxtyping import Bool

from .dialogue import State
from .graphs import Graph

Edge = tuple[str, str]  # sender, receiver


@dataclass(frozen=True)
class Intervention:
    """What to change in a turn's computation. The empty intervention changes nothing.

    A cut edge leaves the softmax, so the receiver's other senders share its attention.
    """

    cut: Collection[Edge] = frozenset()
    isolate: Collection[str] = frozenset()  # cut every edge into these slots
    flatten: bool = False  # every sender gets an even share
    graph_off: bool = False  # a probe of this model, not a model trained without a graph
    previous: State = field(default_factory=dict)  # replace values of the state that the model starts from

    def __post_init__(self) -> None:
        object.__setattr__(self, "cut", frozenset(map(tuple, self.cut)))
        object.__setattr__(self, "isolate", frozenset(self.isolate))

    def __bool__(self) -> bool:
        return bool(self.cut or self.isolate or self.flatten or self.graph_off or self.previous)

    def toggle(self, sender: str, receiver: str) -> Self:
        """Cut the edge, or restore it if it is cut."""
        return replace(self, cut=frozenset(self.cut) ^ {(sender, receiver)})

    def kept_edges(self, graph: Graph) -> Bool[np.ndarray, " edge"]:
        kept = np.full(len(graph.senders), not self.graph_off)
        for sender, receiver in self.cut:
            kept[graph.edge(sender, receiver)] = False
        for receiver in self.isolate:
            kept[graph.edges_into(receiver)] = False
        return kept


UNTOUCHED = Intervention()
