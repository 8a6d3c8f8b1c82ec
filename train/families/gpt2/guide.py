"""The guide loss, which teaches the first head of the GAT's last layer where to look."""

from collections.abc import Sequence

import numpy as np
import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn

from dst_core.carry_overs import holders
from dst_core.dialogue import State
from dst_core.families.gpt2.network import GraphGpt2


class Guide(nn.Module):
    """In DSGraph a slot should look at the slots that hold its value; in DSVGraph, at its value's node."""

    receivers: Int[Tensor, " edge"]

    def __init__(self, model: GraphGpt2) -> None:
        super().__init__()
        self.schema, self.values, slots = model.schema, model.config.graph == "dsv", len(model.schema.slots)
        inward = model.graph.receivers < slots
        self.register_buffer("receivers", torch.tensor(model.graph.receivers[inward]), persistent=False)
        pairs = zip(self.receivers.tolist(), model.graph.senders[inward].tolist(), strict=True)
        self.edges = {pair: edge for edge, pair in enumerate(pairs)}
        self.value_nodes = {value: node for node, value in enumerate(self.schema.values, slots)}

    def wanted(self, states: Sequence[State]) -> Bool[np.ndarray, "turn edge"]:
        wanted = np.zeros((len(states), len(self.edges)), bool)
        for turn, state in enumerate(states):
            pairs = ((self.schema.positions[slot], node) for slot in state for node in self._sources(state, slot))
            wanted[turn, [self.edges[pair] for pair in pairs if pair in self.edges]] = True
        return wanted

    def _sources(self, state: State, slot: str) -> list[int]:
        if self.values:
            return [self.value_nodes[state[slot]]] if state[slot] in self.value_nodes else []
        return [self.schema.positions[source] for source in holders(self.schema, state, slot, state[slot])]

    def forward(self, attention: Float[Tensor, "turn head edge"], wanted: Bool[Tensor, "turn edge"]) -> Tensor:
        """Minus the log of the attention on the wanted edges, averaged over the slots that have one."""
        zeros = torch.zeros(len(wanted), len(self.schema.slots), device=attention.device)
        mass = zeros.index_add(1, self.receivers, attention[:, 0].float() * wanted)
        guided = zeros.index_add(1, self.receivers, wanted.float()) > 0
        return -((mass + 1e-6).log() * guided).sum() / guided.sum().clamp(min=1)
