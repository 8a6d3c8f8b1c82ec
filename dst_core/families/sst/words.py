"""SST's view of text: each word is a row of a vocabulary, plus its hashed character trigrams."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple, Self

import numpy as np
import torch
from jaxtyping import Int
from torch import Tensor

from ...dialogue import Turn
from .config import SstConfig

UNKNOWN = "<unk>"  # row 0
PADDING = -1


class Spelled(NamedTuple):
    """A flat list of words."""

    rows: Int[Tensor, " word"]
    trigrams: Int[Tensor, " trigram"]
    offsets: Int[Tensor, " word"]  # where each word's trigrams start

    def to(self, device: torch.device) -> Self:
        return type(self)(*(part.to(device, non_blocking=True) for part in self))


class Utterances(NamedTuple):
    words: Spelled  # each distinct word of the batch, once
    places: Int[Tensor, "batch word"]  # into `words`
    segments: Int[Tensor, "batch word"]  # twice the turn's age, plus 1 for the system; or PADDING

    def to(self, device: torch.device) -> Self:
        return type(self)(self.words.to(device), self.places.to(device), self.segments.to(device))


@lru_cache(maxsize=50_000)
def hashed_trigrams(word: str, buckets: int, limit: int) -> tuple[int, ...]:
    marked = f"<{word}>"
    starts = range(len(word))[: limit or None]
    return tuple(zlib.crc32(marked[start : start + 3].encode(errors="replace")) % buckets for start in starts)


def window_words(window: Sequence[Turn]) -> list[tuple[str, int]]:
    """The words of some normalised turns, each with its segment."""
    return [
        (word, 2 * (len(window) - 1 - index) + speaker)
        for index, turn in enumerate(window)
        for speaker, line in ((1, turn.system), (0, turn.user))
        for word in line.split()
    ]


class Speller:
    def __init__(self, words: Sequence[str], config: SstConfig) -> None:
        self.words, self.config = tuple(words), config
        self.rows = {word: row for row, word in enumerate(words)}

    def spell(self, words: Sequence[str]) -> Spelled:
        trigrams = [hashed_trigrams(word, self.config.buckets, self.config.max_trigrams) for word in words]
        rows, offsets = [self.rows.get(word, 0) for word in words], [0, *accumulate(map(len, trigrams[:-1]))]
        return Spelled(*(torch.tensor(part, dtype=torch.long) for part in (rows, [*chain(*trigrams)], offsets)))

    def read(self, window: Sequence[Turn]) -> list[tuple[str, int]]:
        return window_words(window)[-self.config.max_words :]

    def fit(self, window: Sequence[Turn]) -> int:
        """How many of a window's last turns are read whole, or 1. The state before them stands for the others."""
        sizes = accumulate(len(turn.system.split()) + len(turn.user.split()) for turn in reversed(window))
        return max(1, sum(size <= (self.config.max_words or size) for size in sizes))

    def batch(self, windows: Sequence[Sequence[Turn]], multiple: int = 1) -> Utterances:
        """Pad to a multiple of `multiple` words: a CPU's bfloat16 kernels are built anew for every shape."""
        read = [self.read(window) for window in windows]
        length = -(-max(1, *map(len, read)) // multiple) * multiple
        places, segments = np.zeros((len(read), length), np.int64), np.full((len(read), length), PADDING, np.int64)
        distinct = {UNKNOWN: 0}
        for row, words in enumerate(read):
            places[row, : len(words)] = [distinct.setdefault(word, len(distinct)) for word, _ in words]
            segments[row, : len(words)] = [segment for _, segment in words]
        return Utterances(self.spell(list(distinct)), torch.from_numpy(places), torch.from_numpy(segments))
