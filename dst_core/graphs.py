"""The graphs that the papers draw over a schema, in networkx and as the edge lists that models and traces use."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self

import networkx as nx
import numpy as np
from jaxtyping import Int

from .errors import InputError

if TYPE_CHECKING:
    from .schema import Schema

VALUE_PREFIX = "value:"


def value_node(value: str) -> str:
    return VALUE_PREFIX + value


def no_graph(schema: "Schema") -> nx.Graph:
    graph = nx.Graph()
    graph.add_nodes_from((slot.name, {"type": "slot", "domain": slot.domain}) for slot in schema.slots)
    return graph


def ds_graph(schema: "Schema") -> nx.Graph:
    """DSGraph (graph-enhanced GPT-2, section 4.2): every slot is joined to every other."""
    graph = no_graph(schema)
    graph.add_edges_from(combinations(schema.slot_names, 2))
    return graph


def dsv_graph(schema: "Schema") -> nx.Graph:
    """DSVGraph (section 4.2): a slot is joined to the values that it lists, and to no slot."""
    graph = no_graph(schema)
    graph.add_nodes_from(map(value_node, schema.values), type="value")
    graph.add_edges_from((slot.name, value_node(value)) for slot in schema.slots for value in slot.values)
    return graph


def slot_graph(schema: "Schema") -> nx.Graph:
    """SST's slot graph (section 3.2): slots of one domain, or with a listed value in common.

    `none` and `dontcare` are never listed. If they counted, the graph would be complete.
    """
    graph, holders = no_graph(schema), defaultdict(list)
    for slot in schema.slots:
        for value in slot.values:
            holders[value].append(slot.name)
    for group in sorted(set(map(tuple, holders.values()))):
        graph.add_edges_from(combinations(group, 2), shared_value=True)
    for domain in schema.domains:
        graph.add_edges_from(combinations([s.name for s in schema.slots if s.domain == domain], 2), same_domain=True)
    return graph


def token_graph(schema: "Schema") -> nx.Graph:
    """SST's token graph (section 3.1): the words of the slots' descriptions, joined where they share a slot."""
    descriptions = [dict.fromkeys(slot.description.split()) for slot in schema.slots]
    graph = nx.Graph()
    graph.add_nodes_from(sorted({word for words in descriptions for word in words}), type="token")
    graph.add_edges_from(pair for words in descriptions for pair in combinations(words, 2))
    return graph


BUILDERS: dict[str, Callable[["Schema"], nx.Graph]] = {
    "none": no_graph,
    "ds": ds_graph,
    "dsv": dsv_graph,
    "slots": slot_graph,
    "tokens": token_graph,
}


def build_networkx(schema: "Schema", kind: str) -> nx.Graph:
    if kind not in BUILDERS:
        raise InputError(f"unknown graph {kind!r}; choose from {', '.join(BUILDERS)}")
    return BUILDERS[kind](schema)


def import_dgl() -> ModuleType:
    os.environ.setdefault("DGLBACKEND", "pytorch")  # or DGL prints, and writes to the home folder
    try:
        import dgl
    except ImportError:
        raise InputError("DGL is not installed: it has wheels for Python 3.11 on Linux and macOS only") from None
    return dgl


@dataclass(frozen=True, eq=False)
class Graph:
    """Directed edges, sorted by receiver and then sender. Slots are the first nodes, in schema order."""

    kind: str
    nodes: tuple[str, ...]
    receivers: Int[np.ndarray, " edge"]
    senders: Int[np.ndarray, " edge"]

    @classmethod
    def of(cls, schema: "Schema", kind: str) -> Self:
        graph = build_networkx(schema, kind)
        position = {node: index for index, node in enumerate(graph)}
        pairs = sorted((position[receiver], position[sender]) for receiver in graph for sender in graph[receiver])
        receivers, senders = np.array(pairs, dtype=np.int64).reshape(-1, 2).T.copy()
        return cls(kind, tuple(graph), receivers, senders)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {node: index for index, node in enumerate(self.nodes)}

    def position(self, node: str) -> int:
        if node not in self.positions:
            raise InputError(f"the graph has no node {node!r}")
        return self.positions[node]

    def edges_into(self, receiver: str) -> range:
        row = self.position(receiver)
        return range(*np.searchsorted(self.receivers, [row, row + 1]))

    def senders_to(self, receiver: str) -> list[str]:
        return [self.nodes[self.senders[edge]] for edge in self.edges_into(receiver)]

    def edge(self, sender: str, receiver: str) -> int:
        edges, column = self.edges_into(receiver), self.position(sender)
        found = np.flatnonzero(self.senders[edges.start : edges.stop] == column)
        if not len(found):
            raise InputError(f"the graph has no edge from {sender!r} to {receiver!r}")
        return edges[found[0]]

    def to_dgl(self) -> Any:
        return import_dgl().graph((self.senders, self.receivers), num_nodes=len(self.nodes))
