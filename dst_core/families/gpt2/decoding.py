"""Greedy decoding of a state: the plain loop, and a faster way to the same tokens that checks drafts."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from jaxtyping import Bool, Float
from torch import Tensor

from .gat import GatOutput
from .guessing import complete
from .network import GraphGpt2, with_no_slot
from .passes import Job, Request
from .prefix_cache import Prefix, common_prefix
from .serializer import Layout, Tokens


@dataclass(frozen=True)
class GraphUse:
    """How one call runs the graph."""

    kept: Bool[Tensor, "1 edge"] | None = None
    flatten: bool = False
    off: bool = False
    record: bool = False


class Decoding:
    """One turn being decoded. `hidden` and `logits` have a row for each token of `layout`."""

    prompts: Float[Tensor, "slot feature"]
    exchanged: GatOutput | None
    advice: Tensor | None
    layout: Layout
    hidden: Float[Tensor, "token feature"]
    logits: Float[Tensor, "token choice"]

    def __init__(self, model: GraphGpt2, history: Tokens, prefix: Prefix, use: GraphUse) -> None:
        self.model, self.history, self.prefix, self.use = model, history, prefix, use
        self.vocabulary = model.serializer.vocabulary(history)
        self.head_rows = model.head_rows(torch.tensor(self.vocabulary, device=prefix.memory.device))
        self.fields: list[Tokens] = []
        self.choices: list[int] = []  # the greedy token after each of the layout's
        self.passes = 0

    def read(self, fields: Sequence[Tokens]) -> Job[None]:
        """Bring the rows up to date with these fields, feeding only the tokens from the first that differs."""
        layout = self.model.serializer.layout(fields)
        same = common_prefix(self.layout.tokens, layout.tokens) if self.passes else 0
        self.fields, self.layout, fresh = list(fields), layout, layout.tokens[same:]
        if not self.passes:
            self.hidden = yield from self._read_first(fresh)
            self.logits = self._logits(self.hidden, layout.advised)
        else:
            self.hidden, self.logits = self.hidden[:same], self.logits[:same]
            if fresh:
                hidden = yield self._request(len(self.history) + same, fresh)
                self.hidden = torch.cat([self.hidden, hidden])
                self.logits = torch.cat([self.logits, self._logits(hidden, layout.advised[same:])])
        self.choices[same:] = [self.vocabulary[choice] for choice in self.logits[same:].argmax(-1).tolist()]

    def _read_first(self, state: Tokens) -> Job[Tensor]:
        """The new words, the state and the prompts in one pass. The last two see the history, not each other."""
        serializer, use = self.model.serializer, self.use
        known = common_prefix(self.prefix.tokens, self.history)
        asked = serializer.prompts if self.model.gat else ()  # only the graph reads them
        hidden = yield self._request(known, self.history[known:] + state, asked)
        self.prefix.tokens = self.history
        _, state_rows, prompts = hidden.split([len(self.history) - known, len(state), len(asked)])
        self.prompts = prompts[serializer.prompt_places if asked else []]
        self.exchanged = self.model.exchange(self.prompts[None], use.kept, use.flatten, use.record)
        self.advice = None if self.exchanged is None or use.off else with_no_slot(self.exchanged.slots[0])
        return state_rows

    def _request(self, remembered: int, tokens: Tokens, branch: Tokens = ()) -> Request:
        self.passes += 1
        self.prefix.reserve(remembered + len(tokens) + len(branch))
        return Request(self.prefix.memory, remembered, tokens, branch, fork=len(self.history))

    def _logits(self, hidden: Tensor, advised: Sequence[int]) -> Tensor:
        return self.model.logits(hidden, None if self.advice is None else self.advice[list(advised)], self.head_rows)

    def choice(self, slot: int, place: int) -> int:
        """The greedy token at a place in a slot's field. A field that has reached its limit ends."""
        serializer = self.model.serializer
        return (
            self.choices[self.layout.starts[slot] + place] if place < serializer.longest_field else serializer.separator
        )


def decode_plainly(decoding: Decoding) -> Job[Decoding]:
    """The reference: one pass for each token."""
    serializer = decoding.model.serializer
    for slot in range(len(serializer.leads)):
        yield from decoding.read([*decoding.fields, ()])
        while (token := decoding.choice(slot, len(decoding.fields[slot]))) != serializer.separator:
            yield from decoding.read([*decoding.fields[:slot], (*decoding.fields[slot], token)])
    return decoding


def decode_from_draft(decoding: Decoding, draft: Sequence[Tokens]) -> Job[Decoding]:
    """Check a whole draft in one pass, repair it, and repeat until nothing changes.

    All that comes before the first disagreement is the greedy output, and each round moves that point on. So the
    result is the greedy output whatever the draft and the guesses were: they only decide how many passes it takes.
    """
    while list(draft) != decoding.fields:
        yield from decoding.read(draft)
        draft = [_repair(decoding, slot) for slot in range(len(draft))]
    return decoding


def _repair(decoding: Decoding, slot: int) -> Tokens:
    serializer, field = decoding.model.serializer, decoding.fields[slot]
    for place, drafted in enumerate((*field, serializer.separator)):
        chosen = decoding.choice(slot, place)
        if chosen == serializer.separator:
            return field[:place]
        if chosen != drafted:
            return complete(serializer, slot, (*field[:place], chosen), decoding.history)
    return field
