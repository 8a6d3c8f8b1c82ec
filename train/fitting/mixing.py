"""What a recipe's augmentation makes of one training dialogue."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from dst_core.compute.pretrained import load_tokenizer

from ..augment import Augmenter
from .corpus import Turns
from .recipe import Augment

NOT_NAMES = ("an", "ans", "ic", "ish", "ese", "ism", "day")


class Strand(NamedTuple):
    """A dialogue that is trained on from turn `first` on. The turns before belong to another strand."""

    turns: Turns
    first: int = 0


def proper_nouns(backbone: str) -> list[str]:
    """Words that GPT-2 knows only with a capital, which make likely names once they are lower-cased."""
    vocabulary = load_tokenizer(backbone).get_vocab()
    titled = (token[1:] for token in vocabulary if token[0] == "Ġ" and token[1:].isalpha() and token[1:].istitle())
    words = (word.lower() for word in titled if len(word) > 4 and word.isascii())
    return sorted(word for word in words if f"Ġ{word}" not in vocabulary and not word.endswith(NOT_NAMES))


def mix(turns: Turns, settings: Augment, augmenter: Augmenter, rng: Random) -> Iterator[Strand]:
    if rng.random() < settings.trim:
        while len(turns) > 1 and turns[-1].state == turns[-2].state:
            turns = turns[:-1]
    if rng.random() < settings.swap:
        turns = augmenter.swap(turns, rng)
    if rng.random() < settings.roughen:
        turns = [augmenter.roughen(turn, rng) for turn in turns]
    if rng.random() < settings.restate:
        turns = augmenter.restate(turns, rng)
    yield Strand(turns)
    for _ in range(_count(settings.scripted, rng)):
        fork = rng.choice([index for index, turn in enumerate(turns, 1) if turn.state is not None])
        branch = turns[:fork]
        for _ in range(rng.randint(1, 3)):
            branch += filter(None, [augmenter.script(branch, rng)])
        yield Strand(branch, fork)
    for _ in range(_count(settings.chats, rng)):
        yield Strand(augmenter.chat(rng))
    for _ in range(_count(settings.conversations, rng)):
        yield Strand(augmenter.converse(rng))


def _count(mean: float, rng: Random) -> int:
    return int(mean) + (rng.random() < mean % 1)
