"""The whole values that GPT-2 nearly gave: each leaves the chosen value at one token, and goes on greedily."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import torch
from jaxtyping import Float

from ...engine import TOP_CANDIDATES
from .decoding import Decoding, Logits
from .guessing import complete
from .lanes import Job
from .passes import Branch, Request
from .serializer import Tokens

WORTH_A_PASS = 0.01  # a value that is less likely from its first token on is not decoded


@dataclass(eq=False)
class RunnerUp:
    slot: int
    fork: int  # how many tokens it shares with the chosen field
    field: Tokens
    rows: Logits  # as far as they are known


def softmax(logits: Logits) -> Float[np.ndarray, "token choice"]:
    return torch.from_numpy(logits).double().softmax(-1).numpy()


def token_chances(decoding: Decoding, field: Tokens, rows: Logits) -> list[float]:
    """Of a field's tokens and its <SEP>. They are the model's own, and not raised for the tokens that are barred."""
    columns = decoding.vocabulary.searchsorted([*field, decoding.serializer.separator])
    return softmax(rows)[range(len(columns)), columns].tolist()


def _departures(decoding: Decoding, slot: int) -> Iterator[tuple[float, int, int]]:
    """The chance, place and token of each way to leave the chosen field. Ending early costs no pass."""
    field, separator, rows = decoding.fields[slot], decoding.serializer.separator, decoding.rows(slot)
    reached = np.cumprod([1, *token_chances(decoding, field, rows)[:-1]])
    chances = reached[:, None] * softmax(rows)
    for place, column in zip(*np.nonzero((chances >= WORTH_A_PASS) | (decoding.vocabulary == separator)), strict=True):
        token = int(decoding.vocabulary[column])
        if token != (*field, separator)[place] and decoding.allows(slot, field[:place], token):
            yield chances[place, column], int(place), token


def _begin(decoding: Decoding, slot: int) -> Iterator[RunnerUp]:
    serializer = decoding.serializer
    for _, place, token in sorted(_departures(decoding, slot), reverse=True)[: TOP_CANDIDATES - 1]:
        field = decoding.fields[slot][:place]
        if token != serializer.separator:
            field = complete(serializer, slot, (*field, token), decoding.history)
        yield RunnerUp(slot, place, field, decoding.rows(slot)[: place + 1])


def decode_runners_up(decoding: Decoding) -> Job[list[RunnerUp]]:
    """They are checked as drafts are, all in the same passes, each as a branch off the finished state."""
    serializer, layout, heard = decoding.serializer, decoding.layout, len(decoding.history)
    found = [one for slot in range(len(decoding.fields)) for one in _begin(decoding, slot)]
    unsettled = [one for one in found if len(one.field) > one.fork]
    while unsettled:
        branches = [Branch(heard + layout.starts[one.slot] + one.fork + 1, one.field[one.fork :]) for one in unsettled]
        advised = [slot for one in unsettled for slot in serializer.advised(one.slot, one.field)[one.fork + 1 :]]
        answer = yield from decoding.ask(Request(heard + len(layout.tokens), (), branches), advised)
        drafts = [one.field for one in unsettled]
        parts = np.split(answer.logits, [*accumulate(len(branch.tokens) for branch in branches[:-1])])
        for one, logits in zip(unsettled, parts, strict=True):
            one.rows = np.concatenate([one.rows[: one.fork + 1], logits])
            one.field = decoding.repair(one.slot, one.field, one.rows, one.fork + 1)
        unsettled = [one for one, draft in zip(unsettled, drafts, strict=True) if one.field != draft]
    return found
