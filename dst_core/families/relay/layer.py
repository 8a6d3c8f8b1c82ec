"""One of Relay's layers. For each head, with d its width:

    reading    a[i, t] = softmax over t of  q(h[i]) . k(x[t]) / √d + m . marks[i, t] + l . likeness[i, t]
    graph      b[i, j] = softmax over j of  q'(h[i]) . k'(h[j]) / √d + type[i, j],  j being i or a kept edge's sender
    h[i] += o(Σ a v(x)) + local(Σ mean a . around);   h[i] += o'(Σ b v'(h));   h[i] += down(GELU(up(h[i])))

Each of the three reads h through a LayerNorm of its own.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Bool, Float
from torch import Tensor, nn

from .binding import BOTH, ITSELF, SAME_DOMAIN, SHARED_VALUE
from .config import RelayConfig
from .encoder import IGNORED

HEADS = 8
CUES = 7  # of a piece, for a slot: inside a listed value, hinting at one, inside its own value, and four likenesses
AROUND = 11  # the three marks, and the highest of each likeness within two distances


class Context(NamedTuple):
    """What every layer is given. A cut changes `kept` alone, so the rest may have a batch of 1."""

    words: Float[Tensor, "#batch piece feature"]
    padding: Float[Tensor, "#batch 1 1 piece"]  # added to scores
    cues: Float[Tensor, "#batch slot piece cue"]
    around: Float[Tensor, "#batch slot piece around"]
    types: Float[Tensor, "#batch receiver sender type"]  # one-hot
    kept: Bool[Tensor, "batch receiver sender"]
    flatten: bool


class Attended(NamedTuple):
    reading: Float[Tensor, "#batch head slot piece"]
    scores: Float[Tensor, "#batch head receiver sender"]
    attention: Float[Tensor, "batch head receiver sender"]


def _heads(features: Tensor, parts: int) -> tuple[Tensor, ...]:
    return features.unflatten(-1, (parts, HEADS, -1)).permute(2, 0, 3, 1, 4).unbind()


def _joined(features: Tensor) -> Tensor:
    return features.transpose(1, 2).flatten(2)


def _scores(queries: Tensor, keys: Tensor, bias: Float[Tensor, "batch query key head"]) -> Tensor:
    return (queries * queries.shape[-1] ** -0.5) @ keys.mT + bias.permute(0, 3, 1, 2)


class Layer(nn.Module):
    def __init__(self, config: RelayConfig, word_width: int) -> None:
        super().__init__()
        width = config.width
        self.norms, self.dropout = nn.ModuleList(nn.LayerNorm(width) for _ in range(3)), nn.Dropout(config.dropout)
        self.ask, self.answer = nn.Linear(width, width), nn.Linear(word_width, 2 * width)
        self.heard, self.local = nn.Linear(width, width), nn.Linear(AROUND, width, bias=False)
        self.exchange, self.received = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)
        self.cue_bias, self.type_bias = (nn.Parameter(torch.zeros(rows, HEADS)) for rows in (CUES, ITSELF + 1))
        with torch.no_grad():  # heads start with different leanings, and some with none
            self.local.weight.zero_()
            self.cue_bias[0, :4], self.cue_bias[1, 1:3], self.cue_bias[2, 7] = 3, 2, 2
            self.cue_bias[3, 3:6], self.cue_bias[4, 5:7], self.cue_bias[5, 6:], self.cue_bias[6, 2:4] = 2, 2, 1, 2
            self.type_bias[[SAME_DOMAIN, BOTH], :4], self.type_bias[[SHARED_VALUE, BOTH], 4:6] = 2, 2

    def forward(self, slots: Float[Tensor, "#batch slot feature"], given: Context) -> tuple[Tensor, Attended]:
        (queries,), (keys, values) = _heads(self.ask(self.norms[0](slots)), 1), _heads(self.answer(given.words), 2)
        reading = (_scores(queries, keys, given.cues @ self.cue_bias) + given.padding).softmax(-1)
        nearby = (reading.mean(1)[:, :, None] @ given.around)[:, :, 0]
        slots = slots + self.dropout(self.heard(_joined(reading @ values)) + self.local(4 * nearby))

        queries, keys, values = _heads(self.exchange(self.norms[1](slots)), 3)
        scores = _scores(queries, keys, given.types @ self.type_bias)
        attention = torch.where(given.kept[:, None], scores * 0 if given.flatten else scores, IGNORED).softmax(-1)
        slots = slots + self.dropout(self.received(_joined(attention @ values)))

        slots = slots + self.dropout(self.down(F.gelu(self.up(self.norms[2](slots)))))
        return slots, Attended(reading, scores, attention)
