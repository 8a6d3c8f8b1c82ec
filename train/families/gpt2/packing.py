"""Pack labelled turns into trees for GPT-2, in which turns that share a history share its tokens."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dst_core.dialogue import State
from dst_core.families.gpt2.serializer import Layout, Serializer, Tokens
from dst_core.families.gpt2.window import fit_window

from ...fitting.mixing import Turns


@dataclass(eq=False)
class Span:
    """A stretch of tokens, which sees itself causally and all the spans above it."""

    tokens: Tokens
    children: list["Span"] = field(default_factory=list)
    shared: dict[Tokens, "Span"] = field(default_factory=dict)  # the children that are history

    def grow(self, tokens: Tokens) -> "Span":
        self.children.append(Span(tokens))
        return self.children[-1]


class Label(NamedTuple):
    """One labelled turn of a tree."""

    state: State
    heard: Tokens
    fields: list[Tokens]
    layout: Layout
    prompts: Span
    answer: Span


@dataclass
class Tree:
    root: Span = field(default_factory=lambda: Span(()))
    labels: list[Label] = field(default_factory=list)
    size: int = 0  # in tokens

    def lacks(self, history: list[Tokens]) -> int:
        """How many of a history's tokens it does not hold yet."""
        span = self.root
        for depth, tokens in enumerate(history):
            if tokens not in span.shared:
                return sum(map(len, history[depth:]))
            span = span.shared[tokens]
        return 0

    def hold(self, history: list[Tokens]) -> Span:
        """The history's last span."""
        span = self.root
        for tokens in history:
            if tokens not in span.shared:
                span.shared[tokens] = span.grow(tokens)
                self.size += len(tokens)
            span = span.shared[tokens]
        return span


class Packer(NamedTuple):
    serializer: Serializer
    limit: int  # of a history, in tokens
    prompts: Tokens  # empty if nothing reads them

    def trees(self, labelled: Iterable[Turns], room: float) -> Iterator[Tree]:
        """Of the last turn of each. A tree outgrows `room` tokens only if one turn alone does."""
        serializer, tree = self.serializer, Tree()
        for turns in labelled:
            state, history = turns[-1].state or {}, self._history(turns)
            fields = serializer.fields(state)
            layout, heard = serializer.layout(fields), serializer.history(history)
            # With the newest turn first no history is shared, and one tree of them all would be mostly mask.
            alone, own = serializer.config.newest_first, len(self.prompts) + len(layout.tokens)
            if tree.labels and (alone or tree.size + tree.lacks(history) + own > room):
                yield tree
                tree = Tree()
            end = tree.hold([heard] if alone else history)
            tree.labels.append(Label(state, heard, fields, layout, end.grow(self.prompts), end.grow(layout.tokens)))
            tree.size += own
        if tree.labels:
            yield tree

    def _history(self, turns: Turns) -> list[Tokens]:
        """A chat that is too long is shown as decoding shows it, so that no label rests on a turn that is gone."""
        history = list(map(self.serializer.turn, turns))
        return history if sum(map(len, history)) <= self.limit else fit_window(self.serializer, turns, self.limit).parts
