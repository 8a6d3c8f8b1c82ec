"""The graph attention network of graph-enhanced GPT-2 (its paper's section 3), over DSGraph or DSVGraph."""

import math
from functools import reduce
from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Bool, Float
from torch import Tensor, nn

from ...compute.edges import Backend, Edges, Relation
from ...graphs import Graph
from .config import Gpt2Config

Slots = Float[Tensor, "batch slot feature"]
Values = Float[Tensor, "#batch value feature"]


class LayerRecord(NamedTuple):
    """Edges and nodes are in the order of `Graph`."""

    scores: Float[Tensor, "batch head edge"]
    attention: Float[Tensor, "batch head edge"]
    messages: Float[Tensor, "batch head node"]
    hops: Float[Tensor, "batch head hop slot"]


class GatOutput(NamedTuple):
    slots: Slots
    last_attention: Float[Tensor, "batch head edge"]  # the last layer's, on the edges into slots
    records: list[LayerRecord]  # empty unless asked for


def per_head(nodes: Float[Tensor, "batch #head node a"], weight: Float[Tensor, "head a b"]) -> Tensor:
    return torch.einsum("bpnd,pde->bpne", nodes, weight)


class GatLayer(nn.Module):
    """G(X) = mean over heads of ELU(sum over k < K of E^k X A_k)      (1)
    E[i, j] = softmax over i's neighbours j of LeakyReLU(x_i' Q x_j)   (2)

    The paper indexes Q by hop but has one E for all hops, so there is one Q a head. Values far outnumber slots, so
    wherever the algebra allows, the slots' side is the one that is multiplied by a weight.
    """

    def __init__(self, width: int, heads: int, hops: int, scaled: bool) -> None:
        super().__init__()
        self.scale = 1 / math.sqrt(width) if scaled else 1.0
        spread = 0.5 / math.sqrt(width)
        self.score = nn.Parameter(torch.randn(heads, width, width) * (spread if scaled else spread / width))
        transforms = torch.randn(hops, heads, width, width) * spread
        transforms[0] = 0.3 * transforms[0] + torch.eye(width)  # a new layer mostly passes each node through
        self.transforms = nn.Parameter(transforms)

    def attend(self, edges: Edges, receivers: Tensor, senders: Tensor, flatten: bool) -> tuple[Tensor, Tensor]:
        scores = F.leaky_relu(edges.dot(receivers, senders).float() * self.scale, 0.2)
        return scores, edges.softmax(torch.zeros_like(scores) if flatten else scores)

    def forward(
        self,
        slots: Slots,
        values: Values | None,
        edges: list[Edges],
        flatten: bool = False,
        last: bool = False,
        records: list[LayerRecord] | None = None,
    ) -> tuple[Slots, Values | None, Tensor]:
        """`edges` lead into the slots and, with values, into the values. The last layer's values are not needed."""
        own = slots[:, None]
        others = own if values is None else values[:, None]
        attended = [self.attend(edges[0], per_head(own, self.score), others, flatten)]
        if values is not None:
            attended.append(self.attend(edges[1], others, per_head(own, self.score.mT), flatten))
        scores, weights = zip(*attended, strict=True)

        reached = [own]  # E^k X, at the slots
        for hop in range(1, len(self.transforms)):
            sent = others if hop == 1 else reached[-1] if values is None else edges[1].send(weights[1], reached[-2])
            reached.append(edges[0].send(weights[0], sent))
        terms = list(map(per_head, reached, self.transforms))

        if records is not None:
            nodes = own if values is None else torch.cat([own, others.expand(len(own), -1, -1, -1)], 2)
            records.append(
                LayerRecord(
                    torch.cat([into.listed(score) for into, score in zip(edges, scores, strict=True)], -1),
                    torch.cat([into.listed(weight) for into, weight in zip(edges, weights, strict=True)], -1),
                    per_head(nodes, self.transforms[1]).norm(dim=-1),
                    torch.stack([term.norm(dim=-1) for term in terms], 2),
                )
            )
        if values is not None and not last:
            outgoing = torch.stack(list(map(per_head, reached, self.transforms[1:]))).sum(0)
            # Head by head: with many values, a tensor of all heads outgrows the cache, and the allocator's reuse too.
            heads = zip(self.transforms[0], edges[1].send(weights[1], outgoing).unbind(1), strict=True)
            outputs = (F.elu_(values @ transform + received) for transform, received in heads)
            values = reduce(torch.add, outputs) / len(self.score)
        return F.elu(torch.stack(terms).sum(0)).mean(1), values, weights[0]


class Gat(nn.Module):
    """L layers (equation 3), between projections from and to GPT-2's width."""

    def __init__(self, config: Gpt2Config, graph: Graph, slots: int, features: int, backend: Backend) -> None:
        super().__init__()
        width, values = config.width or features, len(graph.nodes) - slots
        self.centred = config.centred

        def projection() -> nn.Module:
            return nn.Sequential(nn.Linear(features, width), nn.LayerNorm(width)) if config.width else nn.Identity()

        self.slot_in = projection()
        self.value_in = projection() if values else None
        self.layers = nn.ModuleList(
            GatLayer(width, config.heads, config.hops, config.scaled) for _ in range(config.layers)
        )
        self.out = nn.Linear(width, features, bias=False) if config.width else nn.Identity()
        if isinstance(self.out, nn.Linear):
            nn.init.normal_(self.out.weight, std=0.01)

        inward = graph.receivers < slots
        receivers, senders = graph.receivers[inward], graph.senders[inward]
        relations = [Relation(receivers, senders - (slots if values else 0), (slots, values or slots), backend)]
        if values:
            relations.append(
                Relation(graph.receivers[~inward] - slots, graph.senders[~inward], (values, slots), backend)
            )
        self.relations = nn.ModuleList(relations)
        self.edge_counts = [len(relation.senders) for relation in relations]

    def forward(
        self,
        slots: Slots,
        values: Float[Tensor, "value feature"] | None = None,
        kept: Bool[Tensor, "batch edge"] | None = None,
        flatten: bool = False,
        record: bool = False,
    ) -> GatOutput:
        # Nearly all of a prompt's norm is one vector that every slot shares, which would drown the scores.
        slots = self.slot_in(slots - slots.mean(1, keepdim=True) if self.centred else slots)
        if self.value_in is not None and values is not None:
            values = self.value_in(values)[None]
        if kept is not None:
            slots = slots.expand(len(kept), -1, -1)
        parts = [None] * len(self.relations) if kept is None else kept.split(self.edge_counts, -1)
        edges = [relation(part) for relation, part in zip(self.relations, parts, strict=True)]
        records: list[LayerRecord] = []
        for layer in self.layers:
            last = layer is self.layers[-1]
            slots, values, weights = layer(slots, values, edges, flatten, last, records if record else None)
        return GatOutput(self.out(slots), edges[0].listed(weights), records)
