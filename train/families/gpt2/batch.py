"""Lay trees out as the few arrays that a step needs. This is all the Python that a step takes."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
import torch

from dst_core.families.gpt2.serializer import Serializer

from .guide import Guide
from .packing import Label, Span, Tree

ROW = 1024  # tokens in a row of a stacked batch. Attention costs its square; shorter rows repeat more history
MULTIPLE = 16  # a CPU's bfloat16 kernels are built anew for every length, and a GPU's want masks aligned


class Arrays(NamedTuple):
    """NumPy's until `to`. A choice is an output that picks a token; targets and hints index `vocabulary`."""

    tokens: Any  # of all the rows, end to end
    positions: Any
    until: Any  # a token is seen by itself and by those after it, up to this place in its row
    prompts: Any  # [label, slot], into tokens
    hints: Any  # [label, slot]: the first token of the value, or <SEP>
    places: Any  # [choice], into tokens
    labels: Any  # [choice]
    advised: Any  # [choice], into the labels' slots, each label's followed by one for no slot
    targets: Any  # [choice]
    vocabulary: Any
    allowed: Any  # [label, vocabulary]
    wanted: Any  # [label, edge], for the guide

    def to(self, device: torch.device) -> Self:
        return type(self)(*(torch.from_numpy(part).to(device, non_blocking=True) for part in self))


class Batch(NamedTuple):
    lengths: list[int]  # of the rows; all equal if `stacked`
    stacked: bool
    arrays: Arrays


class _Rows:
    """Trees written depth first, so that all the tokens that see a span come straight after it."""

    def __init__(self, padding: int) -> None:
        self.padding = padding
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self.until: list[int] = []
        self.starts: dict[Span, int] = {}

    def add(self, trees: Iterable[Tree], length: int) -> None:
        origin = len(self.tokens)
        for tree in trees:
            self._write(tree.root, 0, origin)
        self._write(Span((self.padding,) * (origin + length - len(self.tokens))), 0, origin)

    def _write(self, span: Span, position: int, origin: int) -> None:
        start, size = len(self.tokens), len(span.tokens)
        self.starts[span] = start
        self.tokens += span.tokens
        self.positions += range(position, position + size)
        self.until += [0] * size
        for child in span.children:
            self._write(child, position + size, origin)
        self.until[start : start + size] = [len(self.tokens) - origin] * size


def _rounded(length: int) -> int:
    return length + -length % MULTIPLE


def _fill_rows(trees: Sequence[Tree], length: int) -> list[list[Tree]]:
    """Each tree goes into the first row with room for it, the largest first."""
    rows: list[list[Tree]] = [[] for _ in trees]
    free = [length] * len(trees)
    for tree in sorted(trees, key=lambda tree: -tree.size):
        row = next(row for row, room in enumerate(free) if room >= tree.size)
        rows[row].append(tree)
        free[row] -= tree.size
    return [row for row in rows if row]


def _numbers(parts: Iterable[Iterable[int]]) -> np.ndarray:
    return np.fromiter(chain.from_iterable(parts), np.int64)


def _choices(label: Label) -> list[int]:
    """The places in its layout of the outputs that choose a token."""
    fields = zip(label.layout.starts, label.fields, strict=True)
    return [place for start, field in fields for place in range(start, start + len(field) + 1)]


def _allow(serializer: Serializer, heard: Sequence[Iterable[int]], targets: np.ndarray) -> tuple[np.ndarray, ...]:
    """The batch's vocabulary, and the part of it that each label may choose from."""
    always, own = np.array(serializer.vocabulary(())), [_numbers([tokens]) for tokens in heard]
    own = [tokens[tokens < serializer.user] for tokens in own]
    vocabulary = np.unique(np.concatenate([always, targets, *own]))
    allowed = np.tile(np.isin(vocabulary, always), (len(own), 1))
    for row, tokens in zip(allowed, own, strict=True):
        row[vocabulary.searchsorted(tokens)] = True
    return vocabulary, allowed


def collate(trees: Sequence[Tree], serializer: Serializer, guide: Guide | None, stacked: bool, training: bool) -> Batch:
    """A GPU is fastest on equal rows, `stacked`; a CPU on one tree at a time, which fits its cache."""
    rows, separator, slots = _Rows(serializer.separator), serializer.separator, len(serializer.names)
    length = _rounded(max(min(ROW, sum(tree.size for tree in trees)), *(tree.size for tree in trees)))
    groups = _fill_rows(trees, length) if stacked else [[tree] for tree in trees]
    lengths = [length if stacked else _rounded(group[0].size) for group in groups]
    for group, own_length in zip(groups, lengths, strict=True):
        rows.add(group, own_length)

    labels = [label for tree in trees for label in tree.labels]
    choices = list(map(_choices, labels))
    owners = np.repeat(np.arange(len(labels)), list(map(len, choices)))
    advised = _numbers(map(label.layout.advised.__getitem__, own) for label, own in zip(labels, choices, strict=True))
    targets = _numbers((*field, separator) for label in labels for field in label.fields)
    named = list(map(len, serializer.names))
    hints = [[(*field, separator)[at] for field, at in zip(label.fields, named, strict=True)] for label in labels]
    # In training a gold token can always be chosen. On dev, as in decoding, only one that is listed or heard.
    heard = [chain(label.heard, *label.fields) if training else label.heard for label in labels]
    vocabulary, allowed = _allow(serializer, heard, targets)
    asked = np.array(serializer.prompt_places if labels[0].prompts.tokens else [], np.int64)
    arrays = Arrays(
        tokens=np.array(rows.tokens),
        positions=np.array(rows.positions),
        until=np.array(rows.until),
        prompts=np.add.outer([rows.starts[label.prompts] for label in labels], asked),
        hints=vocabulary.searchsorted(hints),
        places=np.array([rows.starts[label.answer] for label in labels])[owners] + _numbers(choices),
        labels=owners,
        advised=owners * (slots + 1) + advised % (slots + 1),
        targets=vocabulary.searchsorted(targets),
        vocabulary=vocabulary,
        allowed=allowed,
        wanted=guide.wanted([label.state for label in labels]) if guide and training else np.zeros(0, bool),
    )
    return Batch(lengths, stacked, arrays)
