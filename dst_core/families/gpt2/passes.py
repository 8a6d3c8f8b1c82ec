"""One pass of GPT-2 for several lanes, each of which remembers its own past."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np
import torch
from jaxtyping import Float, Int
from torch import Tensor

from .attention import Padded, Pattern, Row, Rows
from .backbone import Backbone
from .prefix_cache import GROWTH, Prefix
from .serializer import Tokens

ALIGNMENT = 16  # of a mask's rows, for a GPU's kernels


class Branch(NamedTuple):
    """Another sequel to a lane's first `fork` tokens. It sees no other branch, and is not remembered."""

    fork: int
    tokens: Tokens


@dataclass(frozen=True)
class Request:
    """Read `tokens` after the first `remembered` of a lane, and then the branches."""

    remembered: int
    tokens: Tokens
    branches: Sequence[Branch] = ()

    def __len__(self) -> int:
        return len(self.tokens) + sum(len(branch.tokens) for branch in self.branches)

    def table(self) -> Int[np.ndarray, "4 token"]:
        """Each token, its place in the lane's memory, and the fork and first place of its branch."""
        parts, start = [Branch(self.remembered, self.tokens), *self.branches], self.remembered
        sizes = [len(part.tokens) for part in parts]
        forks, starts = np.repeat([[part.fork for part in parts], [*accumulate(sizes[:-1], initial=start)]], sizes, 1)
        tokens = [token for part in parts for token in part.tokens]
        return np.array([tokens, np.arange(start, start + len(tokens)), forks, starts])


Requests = Mapping[int, Request]  # by lane
Places = Int[Tensor, "3 ... token"]  # the last three rows of a table


def _mask(places: Places, keys: int, dtype: torch.dtype) -> Float[Tensor, "... token key"]:
    (own, fork, start), key = places[..., None], torch.arange(keys, device=places.device)
    unseen = (key > own) | ((key >= fork) & (key < start))
    return torch.zeros_like(unseen, dtype=dtype).masked_fill_(unseen, -math.inf)


def to_device(numbers: np.ndarray | Sequence[int], device: torch.device) -> Tensor:
    return torch.from_numpy(np.asarray(numbers, np.int64)).to(device, non_blocking=True)


class Memories(Protocol):
    lanes: int

    def pattern(self, requests: Requests, places: Places) -> Pattern: ...


class OwnMemories:
    """Each lane has its own memory and its own attention call. That wastes no work, which suits a CPU."""

    def __init__(self, prefixes: Sequence[Prefix]) -> None:
        self.prefixes, self.lanes = prefixes, len(prefixes)

    def pattern(self, requests: Requests, places: Places) -> Pattern:
        rows, start = [], 0
        for lane, request in requests.items():
            prefix, own, keys = (
                self.prefixes[lane],
                slice(start, start + len(request)),
                request.remembered + len(request),
            )
            prefix.reserve(keys)
            rows.append(Row(own, _mask(places[:, own], keys, prefix.memory.dtype), prefix.memory))
            start = own.stop
        return Rows(rows)


class PooledMemory:
    """All lanes share one tensor and one padded attention call. That takes few kernels, which suits a GPU."""

    def __init__(self, backbone: Backbone, lanes: int) -> None:
        own = backbone.new_memory(0)
        layers, _, heads, _, features = own.shape
        self.memory, self.lanes = own.new_zeros(layers, 2, lanes, 0, heads, features), lanes

    def _reserve(self, capacity: int) -> None:
        """With zeros, since masking does not hide a NaN."""
        if (lacking := capacity - self.memory.shape[3]) > 0:
            self.memory = torch.nn.functional.pad(self.memory, (0, 0, 0, 0, 0, lacking + -lacking % GROWTH))

    def pattern(self, requests: Requests, places: Places) -> Pattern:
        sizes, device = [len(request) for request in requests.values()], places.device
        keys = max(request.remembered + size for request, size in zip(requests.values(), sizes, strict=True))
        keys += -keys % ALIGNMENT
        self._reserve(keys)
        lanes, columns = np.repeat([*requests], sizes), np.concatenate([np.arange(size) for size in sizes])
        queries = np.zeros((max(requests) + 1, max(sizes)), np.int64)  # padding repeats a token, and is thrown away
        queries[lanes, columns] = np.arange(len(lanes))
        padded, (lane, output) = (
            to_device(queries, device),
            to_device(np.stack([lanes, lanes * max(sizes) + columns]), device),
        )
        mask = _mask(places[:, padded], keys, self.memory.dtype)[:, None]
        return Padded(self.memory, lane * self.memory.shape[3] + places[0], padded, output, mask)


def read(backbone: Backbone, memories: Memories, requests: Requests) -> Float[Tensor, "token feature"]:
    """The outputs of all the requests' tokens, end to end. Nothing in it waits for the device."""
    table = to_device(np.concatenate([request.table() for request in requests.values()], 1), backbone.words.device)
    tokens, place, fork, start = table
    return backbone(tokens, fork + place - start, memories.pattern(requests, table[1:]))


def read_afresh(backbone: Backbone, request: Request) -> Float[Tensor, "token feature"]:
    return read(backbone, OwnMemories([Prefix(None, backbone.new_memory(0))]), {0: request})
