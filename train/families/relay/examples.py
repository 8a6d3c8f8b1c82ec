"""Relay's training examples: each labelled turn on its gold previous state, seen in varied ways."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from random import Random

from dst_core.families.relay.binding import Binding, spaced
from dst_core.families.relay.config import RelayConfig
from dst_core.families.relay.reading import Reading, read
from dst_core.schema import Schema

from ...fitting.mixing import Strand
from ...fitting.recipe import Recipe
from .credit import Example, credited, dangling

UNMARKED = 0.2  # the share of turns whose open slots get no marks, so that unlisted values are found too
UNHINTED = 0.1  # and of the others that get no hints, so that other words for a value are learned
REWORDED = 0.5  # the share of slots that a batch describes in other words


def examples_of(
    binding: Binding, strand: Strand, config: RelayConfig, recipe: Recipe, rng: Random
) -> Iterator[Example]:
    shortest, *longer = sorted(config.windows)
    for end, turn in enumerate(strand.turns[strand.first :], strand.first + 1):
        if turn.state is None or (end > 1 and strand.turns[end - 2].state is None):
            continue
        k = rng.choice(longer) if longer and rng.random() >= recipe.shortest_window else shortest
        example = credited(read(binding, strand.turns[:end], k, config.edges), turn, strand.prompt, config.edges)
        example = example._replace(reading=_obscured(example.reading, rng))
        yield example
        if rng.random() < recipe.loss.dangling and (twin := dangling(example, rng)):
            yield twin


def _obscured(reading: Reading, rng: Random) -> Reading:
    slots, draw = reading.binding.slots, rng.random()
    if draw < UNMARKED:
        marks = [
            mark._replace(slots=[s for s in mark.slots if slots[s].form or not slots[s].open]) for mark in reading.marks
        ]
        return replace(reading, marks=marks, hinted=[], hints={})
    return replace(reading, hinted=[], hints={}) if draw > 1 - UNHINTED else reading


def reworded(binding: Binding, schema: Schema, rng: Random) -> Binding:
    """The same binding, with some domains and slots called by their other names."""
    other = copy(binding)
    other.labels = list(binding.labels)
    for index, (slot, label) in enumerate(zip(binding.slots, binding.labels, strict=True)):
        if slot.names and rng.random() < REWORDED:
            noun, name = (
                rng.choice([label.domain, *schema.domains[slot.domain].nouns[:3]]),
                spaced(rng.choice(slot.names)),
            )
            described = name if len(name.split()) > 3 else rng.choice([f"{noun} {name}", f"{name} of the {noun}"])
            other.labels[index] = label._replace(
                part=name if len(name.split()) <= 3 else label.part, description=described
            )
    return other
