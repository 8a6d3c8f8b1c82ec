"""The guide loss, which teaches the first head of the GAT's last layer where to look."""

from collections.abc import Sequence

import torch
from jaxtyping import Bool, Float
from torch import Tensor

from dst_core.carry_overs import holders
from dst_core.dialogue import State
from dst_core.families.gpt2.network import GraphGpt2


class Guide:
    """In DSGraph a slot should look at the slots that hold its value; in DSVGraph, at its value's node."""

    def __init__(self, model: GraphGpt2) -> None:
        self.schema, self.values, slots = model.schema, model.config.graph == "dsv", len(model.schema.slots)
        inward = model.graph.receivers < slots
        self.receivers = torch.tensor(model.graph.receivers[inward])
        pairs = zip(self.receivers.tolist(), model.graph.senders[inward].tolist(), strict=True)
        self.edges = {pair: edge for edge, pair in enumerate(pairs)}
        self.value_nodes = {value: node for node, value in enumerate(self.schema.values, slots)}

    def wanted(self, states: Sequence[State]) -> Bool[Tensor, "turn edge"]:
        wanted, positions = torch.zeros(len(states), len(self.edges), dtype=torch.bool), self.schema.positions
        for turn, state in enumerate(states):
            for slot, value in state.items():
                sources = [positions[source] for source in holders(self.schema, state, slot, value)]
                pairs = [
                    (positions[slot], node) for node in ([self.value_nodes.get(value)] if self.values else sources)
                ]
                wanted[turn, [self.edges[pair] for pair in pairs if pair in self.edges]] = True
        return wanted

    def loss(self, attention: Float[Tensor, "turn head edge"], wanted: Bool[Tensor, "turn edge"]) -> Tensor:
        """Minus the log of the attention on the wanted edges, averaged over the slots that have one."""
        receivers, wanted = self.receivers.to(attention.device), wanted.to(attention.device)
        zeros = torch.zeros(len(wanted), len(self.schema.slots), device=attention.device)
        mass = zeros.index_add(1, receivers, attention[:, 0].float() * wanted)
        guided = zeros.index_add(1, receivers, wanted.float()) > 0
        return -((mass + 1e-6).log() * guided).sum() / guided.sum().clamp(min=1)
