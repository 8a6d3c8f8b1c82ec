"""Batches, loss and dev accuracy for SST. It trains on gold previous states and is scored on its own."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import mean
from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Int
from torch import Tensor

from dst_core.carry_overs import holders, spelled_out
from dst_core.dialogue import State
from dst_core.errors import InputError
from dst_core.families.sst.engine import SstEngine
from dst_core.families.sst.network import Sst
from dst_core.families.sst.words import Utterances

from ...augment import Augmenter
from ...fitting.corpus import Corpus, Turns
from ...fitting.mixing import mix
from ...fitting.recipe import Recipe
from ...fitting.task import Task

POOL = 64  # batches that are drawn together, so that windows of like length can go together
NEW, KEEP, COPY, IGNORED = 0, 1, 2, -100
GATE_WEIGHTS = (4.0, 1.0, 8.0)  # nearly every slot keeps its value


class Example(NamedTuple):
    window: Turns
    previous: State
    state: State


class Batch(NamedTuple):
    utterances: Utterances
    previous: Int[Tensor, "batch slot"]
    values: Int[Tensor, "batch slot"]
    gates: Int[Tensor, "batch slot"]


class SstTask(Task):
    model: Sst

    def __init__(self, model: Sst, recipe: Recipe, corpus: Corpus, augmenter: Augmenter) -> None:
        super().__init__(model, recipe, corpus, augmenter)
        sample = min(len(corpus.train), 500)
        self.per_dialogue = sum(len([*self._examples(number, Random(number))]) for number in range(sample)) / sample
        if not self.per_dialogue:
            raise InputError("SST learns from the previous state, and no labelled training turn has one")
        self._pool: tuple[int, list[list[Example]]] = (-1, [])

    @property
    def batches_per_epoch(self) -> float:
        return len(self.corpus.train) * self.per_dialogue / self.recipe.batch

    def _examples(self, number: int, rng: Random) -> Iterator[Example]:
        shortest, *longer = sorted(self.model.config.windows)
        for turns, first in mix(self.corpus.dialogue(number), self.recipe.augment, self.augmenter, rng):
            for end, turn in enumerate(turns[first:], first + 1):
                k = rng.choice(longer) if longer and rng.random() >= self.recipe.shortest_window else shortest
                previous = turns[end - k - 1].state if end > k else {}
                if turn.state is not None and previous is not None:
                    yield Example(turns[max(end - k, 0) : end], previous, turn.state)

    def _draw_pool(self, pool: int) -> list[list[Example]]:
        rng, size = Random(f"{self.recipe.seed} pool {pool}"), self.recipe.batch
        numbers = count(round(pool * POOL * size / self.per_dialogue))
        examples = list(islice((one for number in numbers for one in self._examples(number, rng)), POOL * size))
        # The jitter keeps the short scripted turns from filling batches of their own.
        examples.sort(key=lambda one: len(self.model.speller.read(one.window)) + rng.uniform(0, 12))
        return rng.sample([examples[start : start + size] for start in range(0, len(examples), size)], POOL)

    def batch(self, number: int) -> Batch:
        pool, place = divmod(number, POOL)
        if self._pool[0] != pool:
            self._pool = pool, self._draw_pool(pool)
        examples, model = self._pool[1][place], self.model
        return Batch(
            model.speller.batch([one.window for one in examples], multiple=8),
            torch.tensor([model.rows_of(one.previous) for one in examples]),
            torch.tensor([model.rows_of(one.state, IGNORED) for one in examples]),
            torch.tensor([self._gates(one) for one in examples]),
        )

    def _gates(self, example: Example) -> list[int]:
        """The operation that the labels imply for each slot. A value both spoken and held could be either."""
        schema, gates = self.model.schema, []
        text = " ".join(f"{turn.system} {turn.user}" for turn in example.window)
        for slot in schema.slot_names:
            value = example.state.get(slot)
            if value == example.previous.get(slot):
                gates.append(KEEP)
            elif value and holders(schema, example.previous, slot, value):
                gates.append(IGNORED if spelled_out(value, text) else COPY)
            else:
                gates.append(NEW)
        return gates

    def forward(self, batch: Batch) -> Tensor:
        device = self.model.value.device
        logits, shares = self.model(batch.utterances.to(device), batch.previous.to(device))
        loss = F.cross_entropy(logits.flatten(0, 1), batch.values.flatten().to(device), ignore_index=IGNORED)
        log_shares, weights = (shares.float() + 1e-6).log().flatten(0, 1), torch.tensor(GATE_WEIGHTS, device=device)
        gate_loss = F.nll_loss(log_shares, batch.gates.flatten().to(device), weights, ignore_index=IGNORED)
        return loss + self.recipe.loss.guide * gate_loss

    def accuracy(self, dialogues: Sequence[Turns]) -> float:
        """The mean over the values of k that the model trains for."""
        engine = SstEngine(self.model, guided=False)
        return 100 * mean(
            float(turn.state == state)
            for k in self.model.config.windows
            for turns, states in zip(dialogues, engine.track_many(dialogues, k), strict=True)
            for turn, state in zip(turns, states, strict=True)
            if turn.state is not None
        )
