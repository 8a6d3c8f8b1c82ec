"""transformers' BERT, with its word table frozen and a learned vector for each speaker and age."""

from copy import deepcopy

import torch
import torch.nn.functional as F
from jaxtyping import Float, Int
from torch import Tensor, nn
from transformers import BertModel

from .config import RelayConfig
from .lexicon import PAD
from .reading import ROLES

STRETCH = 256  # pieces. A longer turn is encoded in stretches, which the slots then read together
IGNORED = -1e4


class Encoder(nn.Module):
    words: Float[Tensor, "piece feature"]
    centre: Float[Tensor, " feature"]

    def __init__(self, config: RelayConfig, published: BertModel) -> None:
        super().__init__()
        given = published.embeddings
        self.register_buffer("words", given.word_embeddings.weight.data, persistent=False)
        self.register_buffer("centre", self.words.mean(0), persistent=False)
        self.positions = nn.Parameter(
            given.position_embeddings.weight[:STRETCH] + given.token_type_embeddings.weight[0]
        )
        self.roles = nn.Parameter(torch.zeros(len(ROLES), self.words.shape[1]))
        self.norm, self.bert, self.dropout = deepcopy(given.LayerNorm), deepcopy(published.encoder), nn.Dropout()
        self.requires_grad_(True).train()
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = config.dropout
            elif isinstance(module, nn.Linear | nn.LayerNorm) and not config.pretrained:
                module.reset_parameters()

    def directions(self, pieces: Int[Tensor, "*shape"]) -> Float[Tensor, "*shape feature"]:
        """Unit vectors in the word table, whose products say how alike two pieces are."""
        return F.normalize(self.words[pieces] - self.centre, dim=-1)

    def forward(
        self, pieces: Int[Tensor, "batch piece"], roles: Int[Tensor, "batch piece"]
    ) -> Float[Tensor, "batch piece feature"]:
        batch, length = pieces.shape
        if length > STRETCH:
            pieces, roles = (F.pad(part, (0, -length % STRETCH)).view(-1, STRETCH) for part in (pieces, roles))
        summed = self.words[pieces] + self.positions[: pieces.shape[1]] + F.embedding(roles, self.roles)
        padding = (pieces == PAD)[:, None, None] * IGNORED
        hidden = self.bert(self.dropout(self.norm(summed)), padding).last_hidden_state
        return hidden.reshape(batch, -1, hidden.shape[-1])[:, :length]
