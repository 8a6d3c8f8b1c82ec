"""Greedy decoding of a state: the plain loop, and a faster way to the same tokens that checks drafts."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float
from torch import Tensor

from .grammar import Grammar
from .guessing import complete
from .lanes import Answer, Job, Question
from .passes import Branch, Request
from .prefix_cache import common_prefix
from .serializer import Layout, Tokens

Logits = Float[np.ndarray, "token choice"]


class Decoding:
    """One turn being decoded, in a lane that holds the tokens `known`. `logits` has a row for each of `layout`'s."""

    first: Answer  # of the turn's first pass
    layout: Layout
    logits: Logits

    def __init__(self, grammar: Grammar, history: Tokens, known: Tokens) -> None:
        self.grammar, self.serializer, self.history = grammar, grammar.serializer, history
        self.known = common_prefix(known, history)
        self.vocabulary = np.array(self.serializer.vocabulary(history))
        self.fields: list[Tokens] = []
        self.outputs: list[tuple[int, Tensor]] = []  # of each pass, with the row from which they replace older ones
        self.drafts: list[list[Tokens]] = []  # the state that each pass checked
        self.passes = 0

    def read(self, fields: Sequence[Tokens]) -> Job[None]:
        """Bring the rows up to date with these fields, feeding only the tokens from the first that differs."""
        layout = self.serializer.layout(fields)
        same = common_prefix(self.layout.tokens, layout.tokens) if self.passes else 0
        self.fields, self.layout, fresh = list(fields), layout, layout.tokens[same:]
        if not self.passes:
            answer = self.first = yield from self._read_first()
            self.logits = answer.logits
        elif fresh:
            answer = yield from self.ask(Request(len(self.history) + same, fresh), layout.advised[same:])
            self.logits = np.concatenate([self.logits[:same], answer.logits])
        else:
            self.logits = self.logits[:same]
            return
        self.outputs.append((same, answer.hidden))
        self.drafts.append(self.fields)

    def _read_first(self) -> Job[Answer]:
        """The new words, the state and the prompts in one pass. The last two see the history, not each other."""
        serializer, words, state = self.serializer, self.history[self.known :], self.layout.tokens
        prompts = [Branch(len(self.history), serializer.prompts)] if serializer.config.has_graph else []
        request, rows = Request(self.known, words + state, prompts), range(len(words), len(words) + len(state))
        self.passes += 1
        return (yield Question(request, rows, self.layout.advised, self.vocabulary, None))

    def ask(self, request: Request, advised: Sequence[int]) -> Job[Answer]:
        self.passes += 1
        return (yield Question(request, range(len(advised)), advised, self.vocabulary, self.first.advice))

    def allows(self, slot: int, start: Tokens, token: int) -> bool:
        return self.grammar.allows(slot, start, token, self.history)

    def choose(self, slot: int, start: Tokens, logits: Float[np.ndarray, " choice"]) -> int:
        return self.grammar.choose(slot, start, self.history, self.vocabulary, logits)

    def rows(self, slot: int) -> Logits:
        """The logits that choose a slot's field and its <SEP>."""
        start = self.layout.starts[slot]
        return self.logits[start : start + len(self.fields[slot]) + 1]

    def repair(self, slot: int, field: Tokens, rows: Logits, settled: int = 0) -> Tokens:
        """The field up to where the model disagrees, past its `settled` tokens, and then a guess at the rest."""
        separator = self.serializer.separator
        for place in range(settled, len(field) + 1):
            chosen = self.choose(slot, field[:place], rows[place])
            if chosen == separator:
                return field[:place]
            if field[place : place + 1] != (chosen,):
                return complete(self.serializer, slot, (*field[:place], chosen), self.history)
        return field


def decode_plainly(decoding: Decoding) -> Job[Decoding]:
    """The reference: one pass for each token."""
    serializer = decoding.serializer
    for slot in range(len(serializer.leads)):
        yield from decoding.read([*decoding.fields, ()])
        while (token := decoding.choose(slot, decoding.fields[slot], decoding.logits[-1])) != serializer.separator:
            yield from decoding.read([*decoding.fields[:slot], (*decoding.fields[slot], token)])
    return decoding


def decode_from_draft(decoding: Decoding, draft: Sequence[Tokens]) -> Job[Decoding]:
    """Check a whole draft in one pass, repair it, and repeat until nothing changes.

    All that comes before the first disagreement is the greedy output, and each round moves that point on. So the
    result is the greedy output whatever the draft and the guesses were: they only decide how many passes it takes.
    """
    while list(draft) != decoding.fields:
        yield from decoding.read(draft)
        draft = [decoding.repair(slot, field, decoding.rows(slot)) for slot, field in enumerate(draft)]
    return decoding
