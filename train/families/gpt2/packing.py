"""Pack labelled turns into one row for GPT-2: a tree in which turns that share a history share its tokens."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from jaxtyping import Float
from torch import Tensor

from dst_core.dialogue import State
from dst_core.families.gpt2.serializer import Serializer, Tokens

from ...fitting.mixing import Turns

ROOT = -1
MULTIPLE = 16  # a CPU's bfloat16 kernels are built anew for every length


@dataclass
class Label:
    """One labelled turn of a row. Places count from the row's start."""

    state: State
    heard: Tokens  # the history
    prompts: list[int] = field(default_factory=list)  # the place of each slot's prompt
    hints: list[int] = field(default_factory=list)  # the first token of each slot's value, or <SEP>
    places: list[int] = field(default_factory=list)  # of the outputs that choose a token
    targets: list[int] = field(default_factory=list)
    advised: list[int] = field(default_factory=list)


class Tree:
    def __init__(self, serializer: Serializer, limit: int, prompts: bool = True, states: bool = True) -> None:
        self.serializer, self.limit, self.with_prompts, self.with_states = serializer, limit, prompts, states
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self.labels: list[Label] = []
        self._spans: list[slice] = []
        self._parents: list[int] = []
        self._known: dict[tuple[int, Tokens], int] = {}

    def add(self, turns: Turns) -> None:
        """Add the last of these turns, with its state."""
        serializer, history, end = self.serializer, self._fit(turns), ROOT
        label = Label(turns[-1].state or {}, serializer.history(history))
        for tokens in [label.heard] if serializer.config.newest_first else history:
            if (end, tokens) not in self._known:
                self._known[end, tokens] = self._grow(end, tokens)
            end = self._known[end, tokens]
        fields = serializer.fields(label.state)
        if self.with_prompts:
            start = self._spans[self._grow(end, serializer.prompts)].start
            label.prompts = [start + place for place in serializer.prompt_places]
            label.hints = [
                (*own, serializer.separator)[len(name)] for own, name in zip(fields, serializer.names, strict=True)
            ]
        if self.with_states:
            layout = serializer.layout(fields)
            start = self._spans[self._grow(end, layout.tokens)].start
            for first, own in zip(layout.starts, fields, strict=True):
                label.places += range(start + first, start + first + len(own) + 1)
                label.targets += [*own, serializer.separator]
                label.advised += layout.advised[first : first + len(own) + 1]
        self.labels.append(label)

    def pad(self) -> None:
        self._grow(ROOT, (self.serializer.separator,) * (-len(self.tokens) % MULTIPLE))

    def mask(self, dtype: torch.dtype) -> Float[Tensor, "query key"]:
        """Each token sees its own past and no other branch."""
        sees = np.zeros((len(self.tokens),) * 2, bool)
        for span, parent in zip(self._spans, self._parents, strict=True):
            if parent != ROOT:
                sees[span] = sees[self._spans[parent].stop - 1]
            sees[span, span] = np.tri(span.stop - span.start, dtype=bool)
        return torch.zeros(sees.shape, dtype=dtype).masked_fill_(torch.from_numpy(~sees), -torch.inf)

    def _fit(self, turns: Sequence) -> list[Tokens]:
        history = [self.serializer.turn(turn)[-self.limit :] for turn in turns]
        while sum(map(len, history)) > self.limit:
            del history[0]
        return history

    def _grow(self, parent: int, tokens: Tokens) -> int:
        position = 0 if parent == ROOT else self.positions[self._spans[parent].stop - 1] + 1
        self._spans.append(slice(len(self.tokens), len(self.tokens) + len(tokens)))
        self._parents.append(parent)
        self.tokens += tokens
        self.positions += range(position, position + len(tokens))
        return len(self._spans) - 1
