"""Attention along a graph's edges, as dense masked products or as DGL's sparse kernels. The two give equal results.

Node features are `[batch, ..., node, feature]`. Scores and weights are in the back end's own layout, until `listed`.
"""

from importlib.util import find_spec
from typing import Any, Literal, Protocol

import numpy as np
import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn

from ..graphs import import_dgl

Backend = Literal["auto", "dense", "dgl"]

# `python -m train benchmark --parts backends` measures where DGL starts to win.
SPARSE_FROM_PAIRS, SPARSE_BELOW_DENSITY = 200_000, 0.05
MASKED = -1e9  # finite, so that a receiver with no sender gives zeros and not NaN


class Edges(Protocol):
    def dot(self, receivers: Tensor, senders: Tensor) -> Tensor:
        """A score for each edge."""

    def softmax(self, scores: Tensor) -> Tensor:
        """Over each receiver's kept edges. The others get 0."""

    def send(self, weights: Tensor, messages: Tensor) -> Tensor:
        """Each receiver's weighted sum of its senders' messages."""

    def listed(self, weights: Tensor) -> Float[Tensor, "batch ... edge"]:
        """In the order of the relation's edges."""


class Dense:
    def __init__(self, mask: Bool[Tensor, "#batch #receiver sender"], pairs: tuple[Tensor, ...] = ()) -> None:
        self.mask, self.pairs = mask, pairs

    def dot(self, receivers: Tensor, senders: Tensor) -> Tensor:
        return receivers @ senders.mT

    def softmax(self, scores: Tensor) -> Tensor:
        mask = self.mask if scores.ndim == 3 else self.mask[:, None]
        return torch.where(mask, scores, MASKED).softmax(-1) * mask

    def send(self, weights: Tensor, messages: Tensor) -> Tensor:
        return weights @ messages

    def listed(self, weights: Tensor) -> Tensor:
        return weights[..., self.pairs[0], self.pairs[1]]


class Sparse:
    """DGL wants nodes and edges on the first axis, and float32."""

    def __init__(self, graph: Any, kept: Bool[Tensor, "batch edge"] | None) -> None:
        self.graph, self.kept, self.ops = graph, kept, import_dgl().ops

    def dot(self, receivers: Tensor, senders: Tensor) -> Tensor:
        return self.ops.u_dot_v(self.graph, _nodes_first(senders), _nodes_first(receivers))

    def softmax(self, scores: Tensor) -> Tensor:
        if self.kept is None:
            return self.ops.edge_softmax(self.graph, scores)
        kept = self.kept.T.reshape(*self.kept.T.shape, *[1] * (scores.ndim - 2))
        return self.ops.edge_softmax(self.graph, torch.where(kept, scores, MASKED).contiguous()) * kept

    def send(self, weights: Tensor, messages: Tensor) -> Tensor:
        return self.ops.u_mul_e_sum(self.graph, _nodes_first(messages), weights.contiguous()).movedim(0, -2)

    def listed(self, weights: Tensor) -> Tensor:
        return weights.squeeze(-1).movedim(0, -1)


def _nodes_first(features: Tensor) -> Tensor:
    return features.movedim(-2, 0).float().contiguous()


class Relation(nn.Module):
    """The edges from one set of nodes to another (or the same), each set numbered from 0."""

    receivers: Int[Tensor, " edge"]
    senders: Int[Tensor, " edge"]

    def __init__(self, receivers: np.ndarray, senders: np.ndarray, shape: tuple[int, int], backend: Backend) -> None:
        super().__init__()
        self.shape = shape
        self.register_buffer("receivers", torch.tensor(receivers), persistent=False)
        self.register_buffer("senders", torch.tensor(senders), persistent=False)
        pairs = shape[0] * shape[1]
        pays = pairs >= SPARSE_FROM_PAIRS and len(senders) < SPARSE_BELOW_DENSITY * pairs
        self.sparse = None
        if len(senders) and (backend == "dgl" or (backend == "auto" and pays and find_spec("dgl"))):
            sizes = {"receiver": shape[0], "sender": shape[1]}
            self.sparse = import_dgl().heterograph(
                {("sender", "to", "receiver"): (self.senders, self.receivers)}, sizes
            )
            self.sparse.create_formats_()  # DGL would build them on first use, which two threads may race for

    def forward(self, kept: Bool[Tensor, "batch edge"] | None = None) -> Edges:
        if self.sparse is not None and self.senders.is_cpu:  # DGL's wheels have no CUDA kernels
            return Sparse(self.sparse, kept)
        kept = torch.ones_like(self.senders, dtype=torch.bool)[None] if kept is None else kept
        mask = kept.new_zeros(len(kept), *self.shape)
        mask[:, self.receivers, self.senders] = kept
        return Dense(mask, (self.receivers, self.senders))
