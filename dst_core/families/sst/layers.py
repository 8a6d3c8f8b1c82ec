"""SST's layers: multi-dimensional attention, GAMT and RGAT. Equation numbers are its paper's."""

import math
from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Float
from torch import Tensor, nn

from ...compute.edges import Edges
from .config import BOUND, SstConfig

Nodes = Float[Tensor, "batch node feature"]


def mlp(inputs: int, width: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, width))


def exp_scores(scores: Nodes, stabilised: bool) -> Nodes:
    """The numerators of a feature-wise softmax over nodes."""
    if stabilised:
        return (BOUND * torch.tanh(scores / BOUND)).exp()
    return (scores - scores.amax(-2, keepdim=True).detach()).exp()


class Attended(NamedTuple):
    output: Nodes
    scores: Tensor  # f_sim
    pair: Tensor  # its softmax
    feature: Nodes  # exp(f_md), a sender
    total: Nodes  # the softmax's denominator, a receiver

    def mean_weights(self, edges: Edges) -> Tensor:
        """Equation 9's weight of each edge, averaged over features."""
        return self.pair * edges.dot(1 / self.total, self.feature) / self.feature.shape[-1]


class MultiDimAttention(nn.Module):
    """e_i = sum over j of softmax_j(f_sim(h_i, h_j) + f_md(h_j)) * m_j, for each feature      (5, 7, 8, 9)

    The exponential of that sum is a product, so with P = softmax(f_sim) and F = exp(f_md) the result is
    P (F * m) / P F, and no receiver x sender x feature tensor is built.
    """

    def __init__(self, config: SstConfig, transform: bool = True) -> None:
        super().__init__()
        width, self.stabilised = config.width, config.stabilised
        self.scale = 1 / math.sqrt(width) if config.stabilised else 1.0
        self.query, self.key = nn.Linear(width, width, bias=False), nn.Linear(width, width, bias=False)
        self.feature = mlp(width, width)
        self.message = nn.Linear(width, width, bias=False) if transform else nn.Identity()

    def forward(self, receivers: Nodes, senders: Nodes, edges: Edges, flatten: bool = False) -> Attended:
        scores = edges.dot(self.query(receivers), self.key(senders)) * self.scale
        pair = edges.softmax(torch.zeros_like(scores) if flatten else scores)
        feature = torch.ones_like(senders) if flatten else exp_scores(self.feature(senders), self.stabilised)
        total = edges.send(pair, feature) + 1e-9
        return Attended(edges.send(pair, feature * self.message(senders)) / total, scores, pair, feature, total)


class GamtUpdate(nn.Module):
    """One graph's half of a GAMT layer: messages from its own nodes and from the other graph's (13 to 16)."""

    def __init__(self, config: SstConfig, cross: bool) -> None:
        super().__init__()
        self.own = MultiDimAttention(config)
        self.cross = MultiDimAttention(config) if cross else None
        self.update = mlp(config.width * (2 if cross else 1), config.width)
        self.dropout, self.norm = nn.Dropout(config.dropout), nn.LayerNorm(config.width)

    def forward(self, nodes: Nodes, others: Nodes, own: Edges, cross: Edges) -> tuple[Nodes, Attended | None]:
        received = self.own(nodes, nodes, own).output
        across = self.cross(nodes, others, cross) if self.cross else None
        if across is not None:
            received = torch.cat([received.expand_as(across.output), across.output], -1)
        return self.norm(nodes + self.dropout(self.update(received))), across


class RgatStep(NamedTuple):
    sent: Nodes
    attended: Attended
    gates: Float[Tensor, "batch slot gate feature"]


class Rgat(nn.Module):
    """h = z1 * tanh(W_h [g, r1 * e, r2 * h]) + z2 * h + z3 * e, where e is attention over the neighbours' h (17 to 20).

    The gates z are new, keep and copy. Every step has the same weights.
    """

    def __init__(self, config: SstConfig) -> None:
        super().__init__()
        width, self.steps = config.width, config.steps
        self.attention = MultiDimAttention(config, transform=False)
        # The paper's W_z, W_r and W_h, split by input: g is the same at every step, so its part is computed once.
        self.from_context = nn.Linear(width, 6 * width, bias=False)
        self.gates = nn.Linear(2 * width, 5 * width)
        self.candidate = nn.Linear(2 * width, width, bias=False)
        with torch.no_grad():
            self.gates.bias[width : 2 * width] += 1  # most slots keep their value in most turns

    def forward(
        self, state: Nodes, context: Nodes, edges: Edges, flatten: bool = False
    ) -> tuple[Nodes, list[RgatStep]]:
        width, steps = state.shape[-1], []
        context_gates, context_candidate = self.from_context(context).split([5 * width, width], -1)
        for _ in range(self.steps):
            attended = self.attention(state, state, edges, flatten)
            both = torch.cat([attended.output, state], -1)
            update, reset = (self.gates(both) + context_gates).split([3 * width, 2 * width], -1)
            gates = F.softmax(update.unflatten(-1, (3, width)), -2)
            candidate = torch.tanh(self.candidate(reset.sigmoid() * both) + context_candidate)
            steps.append(RgatStep(state, attended, gates))
            new, keep, copy = gates.unbind(-2)
            state = new * candidate + keep * state + copy * attended.output
        return state, steps


def final_shares(steps: list[RgatStep]) -> Float[Tensor, "batch slot gate"]:
    """How much of the last state is new, kept and copied. What a step keeps stays whatever it was before."""
    new, kept, copied = steps[0].gates.unbind(-2)
    for step in steps[1:]:
        more_new, keep, more_copied = step.gates.unbind(-2)
        new, kept, copied = new * keep + more_new, kept * keep, copied * keep + more_copied
    return torch.stack([share.mean(-1) for share in (new, kept, copied)], -1)
