"""The ways in which the tokens of one pass attend: row by row for a CPU, or all rows in one call for a GPU."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import torch
import torch.nn.functional as F
from jaxtyping import Float, Int
from torch import Tensor
from transformers import AttentionInterface

ATTENTION = "slotgraph"
QUERY_BLOCK = 160  # in training, a row's queries go in blocks, each of which skips the keys that come after it

Memory = Float[Tensor, "layer 2 head capacity feature"]  # keys and values
Heads = Float[Tensor, "head token feature"]
Attended = Float[Tensor, "token head feature"]


class Pattern(Protocol):
    def attend(self, layer: int, query: Heads, key: Heads, value: Heads, scaling: float) -> Attended: ...


@dataclass(frozen=True)
class Row:
    """A stretch of a pass's tokens. Its keys are the first ones in `memory`, if any, and then its own."""

    tokens: slice
    mask: Float[Tensor, "query key"]  # added to the scores; no query sees a later key
    memory: Memory | None = None  # the row's own keys and values are written after the remembered ones


class Rows(NamedTuple):
    """One call a row, with no padding."""

    rows: Sequence[Row]

    def attend(self, layer: int, query: Heads, key: Heads, value: Heads, scaling: float) -> Attended:
        outputs = []
        for row in self.rows:
            keys, values = key[:, row.tokens], value[:, row.tokens]
            if row.memory is not None:
                own, seen = row.mask.shape
                remembered = row.memory[layer, :, :, :seen]
                remembered[0, :, seen - own :], remembered[1, :, seen - own :] = keys, values
                keys, values = remembered
            outputs += _attend_row(query[:, row.tokens], keys, values, row.mask, scaling)
        return torch.cat([output.transpose(0, 1) for output in outputs])


def _attend_row(query: Heads, key: Heads, value: Heads, mask: Tensor, scaling: float) -> list[Heads]:
    if not torch.is_grad_enabled():
        return [F.scaled_dot_product_attention(query[None], key[None], value[None], mask, scale=scaling)[0]]
    # The backward pass of the fused CPU kernel is slower than plain products.
    key, value, outputs = key.contiguous(), value.contiguous(), []
    for start in range(0, len(mask), QUERY_BLOCK):
        queries = slice(start, min(start + QUERY_BLOCK, len(mask)))
        seen = queries.stop + mask.shape[1] - len(mask)
        scores = torch.baddbmm(mask[queries, :seen], query[:, queries], key[:, :seen].mT, alpha=scaling)
        outputs.append(scores.softmax(-1) @ value[:, :seen])
    return outputs


class Stack(NamedTuple):
    """Equal rows, end to end, in one call."""

    mask: Float[Tensor, "row 1 query key"]

    def attend(self, layer: int, query: Heads, key: Heads, value: Heads, scaling: float) -> Attended:
        query, key, value = (part.unflatten(1, (len(self.mask), -1)).transpose(0, 1) for part in (query, key, value))
        return F.scaled_dot_product_attention(query, key, value, self.mask, scale=scaling).transpose(1, 2).flatten(0, 1)


class Padded(NamedTuple):
    """Rows of any lengths that each have a past, padded into one call."""

    memory: Float[Tensor, "layer 2 lane capacity head feature"]
    writes: Int[Tensor, " token"]  # where each token's key and value go, among all the lanes' places
    queries: Int[Tensor, "lane query"]  # the token in each cell
    outputs: Int[Tensor, " token"]  # the cell of each token
    mask: Float[Tensor, "lane 1 query key"]

    def attend(self, layer: int, query: Heads, key: Heads, value: Heads, scaling: float) -> Attended:
        memory, (lanes, _, _, seen) = self.memory[layer], self.mask.shape
        memory.flatten(1, 2).index_copy_(1, self.writes, torch.stack([key, value]).transpose(1, 2))
        keys, values = memory[:, :lanes, :seen].transpose(2, 3)
        queries = query.transpose(0, 1).index_select(0, self.queries.flatten()).unflatten(0, self.queries.shape)
        attended = F.scaled_dot_product_attention(queries.transpose(1, 2), keys, values, self.mask, scale=scaling)
        return attended.transpose(1, 2).flatten(0, 1).index_select(0, self.outputs)


def _attend(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _: None, *, scaling: float, pattern: Pattern, **unused: Any
) -> tuple[Tensor, None]:
    """An attention function for transformers, whose batch is always of one."""
    return pattern.attend(module.layer_idx, query.squeeze(0), key.squeeze(0), value.squeeze(0), scaling)[None], None


AttentionInterface.register(ATTENTION, _attend)
