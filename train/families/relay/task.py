"""Batches, loss and dev accuracy for Relay. It trains on gold previous states and is scored on its own."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from dst_core.families.relay.batch import PackedSlots, PackedWords, pack_slots, pack_words
from dst_core.families.relay.binding import Binding
from dst_core.families.relay.lexicon import load_meanings, load_pieces
from dst_core.families.relay.network import Relay
from dst_core.families.relay.together import Job, track_together
from dst_core.schema import Schema
from dst_core.text import locate

from ...fitting.corpus import Corpus, Talk
from ...fitting.task import TurnTask
from .credit import Example
from .examples import examples_of, reworded
from .loss import Targets, pack_targets, route_loss

MULTIPLE = 8  # of pieces in a row: bfloat16 kernels are built anew for every shape


class Drawn(NamedTuple):
    example: Example
    schema: Schema


class Batch(NamedTuple):
    slots: PackedSlots
    words: PackedWords
    targets: Targets


class RelayTask(TurnTask[Drawn]):
    model: Relay
    pool_size, jitter = 16, 4  # the encoder pays for padding, and a typed turn is some 25 pieces

    def __init__(self, model: Relay, corpus: Corpus, dtype: torch.dtype = torch.float32) -> None:
        super().__init__(model, corpus, dtype)
        if frozen := self.recipe.optimizer.frozen:
            model.encoder.requires_grad_(False).bert.layer[frozen:].requires_grad_(True)

    def is_inner(self, name: str) -> bool:
        return name.startswith("layers.") and name.endswith("weight") and "local" not in name

    def own_rate(self, name: str) -> float | None:
        return self.recipe.optimizer.encoder_rate if name.startswith("encoder.") and "roles" not in name else None

    def bind(self, schema: Schema) -> Binding:
        config = self.model.config
        pieces = load_pieces(config.backbone, config.revision)
        return self.corpus.remembered(schema, Binding, lambda: Binding(schema.slots, self.corpus.normalize, pieces))

    def examples(self, number: int, rng: Random) -> Iterator[Drawn]:
        schema, strands = self.corpus.draw(number, rng)
        binding = self.bind(schema)
        for strand in strands:
            yield from (Drawn(one, schema) for one in examples_of(binding, strand, self.model.config, self.recipe, rng))

    def length(self, drawn: Drawn) -> int:
        return len(drawn.example.reading.pieces)

    def collate(self, drawn: Sequence[Drawn], rng: Random) -> Batch:
        examples, schemas = [one.example for one in drawn], {one.example.reading.binding: one.schema for one in drawn}
        slots = pack_slots([reworded(binding, schema, rng) for binding, schema in schemas.items()])
        rows, readings = {binding: row for row, binding in enumerate(schemas)}, [one.reading for one in examples]
        words = pack_words(readings, [rows[one.binding] for one in readings], slots, MULTIPLE)
        return Batch(slots, words, pack_targets(examples, slots.columns))

    def forward(self, batch: Batch) -> Tensor:
        config, device = self.model.config, self.model.ops.weight.device
        meanings = load_meanings(config.backbone, config.revision, str(device))
        bound = self.model.bind(batch.slots.to(device, meanings))
        return route_loss(self.model(bound, batch.words.to(device)), batch.targets)

    def accuracy(self, talks: Sequence[Talk]) -> float:
        jobs = [Job(self.bind(talk.schema), talk.turns, talk.turns) for talk in talks]
        where = partial(locate, version=self.corpus.normalizer)
        tracked = track_together(self.model, jobs, min(self.model.config.windows), where)
        return self.corpus.joint(talks, tracked)


TASK = RelayTask
