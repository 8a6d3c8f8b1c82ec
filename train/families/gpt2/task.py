"""Batches, loss and dev accuracy for graph-enhanced GPT-2."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Float, Int
from torch import Tensor

from dst_core.compute.edges import MASKED
from dst_core.families.gpt2.attention import Row, Rows, Stack
from dst_core.families.gpt2.network import GraphGpt2, with_no_slot

from ...fitting.corpus import Corpus, Talk
from ...fitting.mixing import Turns
from ...fitting.task import Task
from .batch import ROW, Arrays, Batch, collate
from .guide import Guide
from .packing import Packer, Tree


class Forced(NamedTuple):
    """A teacher-forced pass. Targets index the batch's vocabulary."""

    logits: Float[Tensor, "choice token"]
    targets: Int[Tensor, " choice"]
    turns: Int[Tensor, " choice"]
    hint_loss: Tensor
    guide_loss: Tensor


def tree_mask(until: Int[Tensor, "... token"], dtype: torch.dtype) -> Float[Tensor, "... query key"]:
    """Each token sees its own past and no other branch."""
    places = torch.arange(until.shape[-1], device=until.device)
    unseen = (places[:, None] < places) | (places[:, None] >= until[..., None, :])
    return torch.zeros_like(unseen, dtype=dtype).masked_fill_(unseen, -math.inf)


def _tokens(trees: Iterable[Tree]) -> int:
    return sum(tree.size for tree in trees)


class Gpt2Task(Task):
    model: GraphGpt2
    pool_size = 16

    def __init__(self, model: GraphGpt2, corpus: Corpus, dtype: torch.dtype = torch.float32) -> None:
        super().__init__(model, corpus)
        model.backbone.lower_precision(dtype)
        if frozen := self.recipe.optimizer.frozen:
            model.backbone.requires_grad_(False).blocks[frozen:].requires_grad_(True)
        self.guide = Guide(model) if model.gat and self.recipe.loss.guide else None
        prompts = model.serializer.prompts if model.gat or self.recipe.loss.hint else ()
        self.packer = Packer(model.serializer, model.history_limit, prompts)

    def own_rate(self, name: str) -> float | None:
        rates = self.recipe.optimizer
        return rates.graph_rate if name.startswith("gat.") else rates.token_rate if "new_tokens" in name else None

    @property
    def batches_per_epoch(self) -> float:
        return self.corpus.dialogues_per_epoch / self.recipe.batch

    def pack(self, families: Iterable[Sequence[Turns]], stacked: bool | None = None) -> Batch:
        """Each family's labelled turns may share histories. By default the rows are stacked on a GPU."""
        stacked = self.model.backbone.words.is_cuda if stacked is None else stacked
        return self._collate([*chain(*(self._trees(labelled, stacked) for labelled in families))], stacked)

    def pool(self, number: int) -> list[Batch]:
        """Dialogues are dealt out so that the batches have like numbers of tokens, and no process waits for another."""
        rng, size = Random(f"{self.recipe.seed} pool {number}"), self.pool_size * self.recipe.batch
        stacked, places = self.model.backbone.words.is_cuda, range(number * size, (number + 1) * size)
        dialogues = [self._trees(self._labelled(place, rng), stacked) for place in places]
        batches: list[list[Tree]] = [[] for _ in range(self.pool_size)]
        for trees in sorted(dialogues, key=_tokens, reverse=True):
            min(batches, key=_tokens).extend(trees)
        return [self._collate(trees, stacked) for trees in batches]

    def _trees(self, labelled: Sequence[Turns], stacked: bool) -> list[Tree]:
        return list(self.packer.trees(labelled, ROW if stacked else math.inf))

    def _collate(self, trees: Sequence[Tree], stacked: bool) -> Batch:
        return collate(trees, self.model.serializer, self.guide, stacked, self.training)

    def _labelled(self, place: int, rng: Random) -> list[Turns]:
        share = self.recipe.augment.labelled
        return [
            turns[:end]
            for turns, first, _ in self.corpus.draw(place, rng)[1]
            for end in range(first + 1, len(turns) + 1)
            if turns[end - 1].state is not None and (end == len(turns) or rng.random() < share)
        ]

    def _encode(self, batch: Batch, arrays: Arrays) -> Float[Tensor, "token feature"]:
        backbone = self.model.backbone
        if batch.stacked:
            mask = tree_mask(arrays.until.view(len(batch.lengths), -1), backbone.dtype)
            return backbone(arrays.tokens, arrays.positions, Stack(mask[:, None])).float()
        parts = (part.split(batch.lengths) for part in (arrays.tokens, arrays.positions, arrays.until))
        encoded = [
            backbone(tokens, positions, Rows([Row(slice(None), tree_mask(until, backbone.dtype))]))
            for tokens, positions, until in zip(*parts, strict=True)
        ]
        return torch.cat(encoded).float()

    def force(self, batch: Batch) -> Forced:
        """Nothing in it waits for the device."""
        model, device = self.model, self.model.backbone.words.device
        arrays = batch.arrays.to(device)
        hidden = self._encode(batch, arrays)
        prompts = hidden.index_select(0, arrays.prompts.flatten()).unflatten(0, arrays.prompts.shape)
        exchanged = model.exchange(prompts)
        hint_loss = guide_loss = torch.zeros((), device=device)
        with torch.autocast(device.type, enabled=False):
            head, bias, advice = model.head_rows(arrays.vocabulary), torch.where(arrays.allowed, 0.0, MASKED), None
            if exchanged:
                advice = with_no_slot(exchanged.slots.float()).flatten(0, 1).index_select(0, arrays.advised)
            logits = model.logits(hidden.index_select(0, arrays.places), advice, head) + bias[arrays.labels]
            if self.training and self.recipe.loss.hint:
                hinted = model.logits(prompts, None, head) + bias[:, None]
                hint_loss = F.cross_entropy(hinted.flatten(0, 1), arrays.hints.flatten(), reduction="sum")
            if self.training and self.guide and exchanged:
                guide_loss = self.guide(exchanged.last_attention, arrays.wanted)
        return Forced(logits, arrays.targets, arrays.labels, hint_loss, guide_loss)

    def forward(self, batch: Batch) -> Tensor:
        forced, weights = self.force(batch), self.recipe.loss
        total = F.cross_entropy(forced.logits, forced.targets, reduction="sum") + weights.hint * forced.hint_loss
        # The guide counts once for each labelled turn, as a token's loss does for each token.
        return (total + weights.guide * forced.guide_loss * len(batch.arrays.allowed)) / len(forced.targets)

    def accuracy(self, talks: Sequence[Talk]) -> float:
        """Greedy decoding gives the gold state if every gold token is the likeliest, so one pass tells."""
        families = [[turns[:end] for end, turn in enumerate(turns, 1) if turn.state is not None] for turns, _ in talks]
        families, size, wrong = [*filter(None, families)], self.recipe.batch, 0
        for first in range(0, len(families), size):
            forced = self.force(self.pack(families[first : first + size]))
            wrong += len(set(forced.turns[forced.logits.argmax(-1) != forced.targets].tolist()))
        return 100 * (1 - wrong / sum(map(len, families)))


TASK = Gpt2Task
