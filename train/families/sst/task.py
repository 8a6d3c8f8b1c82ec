"""Batches, loss and dev accuracy for SST. It trains on gold previous states and is scored on its own."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from jaxtyping import Int
from torch import Tensor

from dst_core.carry_overs import holders, spelled_out
from dst_core.dialogue import State
from dst_core.families.sst.engine import SstEngine
from dst_core.families.sst.network import Sst
from dst_core.families.sst.words import Spelled, Utterances

from ...fitting.corpus import Talk
from ...fitting.mixing import Turns
from ...fitting.task import TurnTask

NEW, KEEP, COPY, IGNORED = 0, 1, 2, -100
GATE_WEIGHTS = (4.0, 1.0, 8.0)  # nearly every slot keeps its value


class Example(NamedTuple):
    window: Turns
    previous: State
    state: State


class Batch(NamedTuple):
    """NumPy's arrays, which reach the loop from a worker faster than many small tensors do."""

    utterances: list[np.ndarray]  # the parts of `Utterances`
    rows: Int[np.ndarray, "3 batch slot"]  # the previous values, the values and the gates


class SstTask(TurnTask[Example]):
    model: Sst
    pool_size = 16

    def is_inner(self, name: str) -> bool:
        return name.startswith(("schema_layers.", "word_layers.", "pool.", "rgat."))

    def examples(self, number: int, rng: Random) -> Iterator[Example]:
        shortest, *longer = sorted(self.model.config.windows)
        for turns, first, _ in self.corpus.draw(number, rng)[1]:
            for end, turn in enumerate(turns[first:], first + 1):
                k = rng.choice(longer) if longer and rng.random() >= self.recipe.shortest_window else shortest
                k = self.model.speller.fit(turns[max(end - k, 0) : end])
                previous = turns[end - k - 1].state if end > k else {}
                if turn.state is not None and previous is not None:
                    yield Example(turns[end - k : end], previous, turn.state)

    def length(self, example: Example) -> int:
        return len(self.model.speller.read(example.window))

    def collate(self, examples: Sequence[Example], rng: Random) -> Batch:
        model = self.model
        words, places, segments = model.speller.batch([one.window for one in examples], multiple=8)
        previous = [model.rows_of(one.previous) for one in examples]
        values = [model.rows_of(one.state, IGNORED) for one in examples]
        rows = np.array([previous, values, list(map(self._gates, examples))])
        return Batch([part.numpy() for part in (*words, places, segments)], rows)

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
        parts = (*batch.utterances, batch.rows, np.array(GATE_WEIGHTS, np.float32))
        *words, places, segments, (previous, values, gates), weights = (
            torch.from_numpy(part).to(self.model.value.device, non_blocking=True) for part in parts
        )
        output = self.model(Utterances(Spelled(*words), places, segments), previous)
        loss = F.cross_entropy(output.logits.flatten(0, 1), values.flatten(), ignore_index=IGNORED)
        log_shares = (output.shares.float() + 1e-6).log().flatten(0, 1)
        gate_loss = F.nll_loss(log_shares, gates.flatten(), weights, ignore_index=IGNORED)
        return loss + self.recipe.loss.guide * gate_loss

    def accuracy(self, talks: Sequence[Talk]) -> float:
        """The mean over the values of k that the model trains for."""
        engine, dialogues = SstEngine(self.model, guided=False), [talk.turns for talk in talks]
        return mean(self.corpus.joint(talks, list(engine.track_many(dialogues, k))) for k in self.model.config.windows)


TASK = SstTask
