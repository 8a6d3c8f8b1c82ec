"""What a recipe's augmentation makes of one training dialogue."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from dst_core.dialogue import Turn

from ..augment import Augmenter
from .recipe import Augment

Turns = list[Turn]


class Strand(NamedTuple):
    """A dialogue that is trained on from turn `first` on. The turns before belong to another strand."""

    turns: Turns
    first: int = 0
    prompt: bool = True  # each value is labelled in the turn that gives it


def mix(
    turns: Turns, prompt: bool, settings: Augment, augmenter: Callable[[], Augmenter], rng: Random
) -> Iterator[Strand]:
    """The augmenter is asked for only if it is needed."""
    if rng.random() < settings.trim:
        while len(turns) > 1 and turns[-1].state == turns[-2].state:
            turns = turns[:-1]
    if rng.random() < settings.swap:
        turns = augmenter().swap(turns, rng)
    if rng.random() < settings.roughen:
        turns = [augmenter().roughen(turn, rng) for turn in turns]
    if rng.random() < settings.restate:
        turns = augmenter().restate(turns, rng)
    yield Strand(turns, prompt=prompt)
    for _ in range(_count(settings.scripted, rng)):
        fork = rng.choice([index for index, turn in enumerate(turns, 1) if turn.state is not None])
        branch = turns[:fork]
        for _ in range(rng.randint(1, 3)):
            branch += filter(None, [augmenter().script(branch, rng)])
        yield Strand(branch, fork)
    for _ in range(_count(settings.chats, rng)):
        yield Strand(augmenter().chat(rng))
    for _ in range(_count(settings.conversations, rng)):
        yield Strand(augmenter().converse(rng))


def _count(mean: float, rng: Random) -> int:
    return int(mean) + (rng.random() < mean % 1)
