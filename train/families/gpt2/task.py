"""Batches, loss and dev accuracy for graph-enhanced GPT-2."""

from collections.abc import Sequence
from itertools import accumulate, chain
from random import Random
from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Float, Int
from torch import Tensor

from dst_core.compute.edges import MASKED
from dst_core.families.gpt2.backbone import Row
from dst_core.families.gpt2.network import GraphGpt2, with_no_slot

from ...fitting.corpus import Corpus, Talk
from ...fitting.mixing import Turns
from ...fitting.task import Task
from .guide import Guide
from .packing import Tree


class Forced(NamedTuple):
    """A teacher-forced pass. Targets index `head`."""

    logits: Float[Tensor, "choice token"]
    targets: Int[Tensor, " choice"]
    turns: Int[Tensor, " choice"]
    hint_loss: Tensor
    guide_loss: Tensor


class Gpt2Task(Task):
    model: GraphGpt2

    def __init__(self, model: GraphGpt2, corpus: Corpus, dtype: torch.dtype = torch.float32) -> None:
        super().__init__(model, corpus)
        model.backbone.lower_precision(dtype)
        self.guide = Guide(model) if model.gat and self.recipe.loss.guide else None

    def own_rate(self, name: str) -> float | None:
        rates = self.recipe.optimizer
        return rates.graph_rate if name.startswith("gat.") else rates.token_rate if "new_tokens" in name else None

    @property
    def batches_per_epoch(self) -> float:
        return self.corpus.dialogues_per_epoch / self.recipe.batch

    def pack(self, labelled: Sequence[Turns], states: bool = True) -> Tree:
        prompts = bool(self.model.gat or self.recipe.loss.hint)
        tree = Tree(self.model.serializer, self.model.history_limit, prompts, states)
        for turns in labelled:
            tree.add(turns)
        tree.pad()
        return tree

    def pool(self, number: int) -> list[list[Tree]]:
        rng, size, settings = Random(f"{self.recipe.seed} batch {number}"), self.recipe.batch, self.recipe.augment
        trees: list[Tree] = []
        for place in range(number * size, (number + 1) * size):
            labelled = [
                turns[:end]
                for turns, first, _ in self.corpus.draw(place, rng)[1]
                for end in range(first + 1, len(turns) + 1)
                if turns[end - 1].state is not None and (end == len(turns) or rng.random() < settings.labelled)
            ]
            # With the newest turn first no history is shared, and one row of them all would only be mostly mask.
            rows = [[turns] for turns in labelled] if self.model.config.newest_first else [labelled]
            trees += map(self.pack, rows)
        return [trees]

    def encode(self, trees: Sequence[Tree]) -> list[Float[Tensor, "token feature"]]:
        backbone, lengths = self.model.backbone, [len(tree.tokens) for tree in trees]
        device, ends = backbone.words.device, accumulate(lengths)
        rows = [
            Row(slice(end - len(tree.tokens), end), tree.mask(backbone.dtype).to(device))
            for tree, end in zip(trees, ends, strict=True)
        ]
        tokens = torch.tensor([token for tree in trees for token in tree.tokens], device=device)
        positions = torch.tensor([position for tree in trees for position in tree.positions], device=device)
        return list(backbone(tokens, positions, rows).float().split(lengths))

    def force(self, trees: Sequence[Tree]) -> Forced:
        model, device = self.model, self.model.backbone.words.device
        # A CPU is fastest on one row at a time, which fits its cache; a GPU on all at once.
        hidden = self.encode(trees) if device.type == "cuda" else [self.encode([tree])[0] for tree in trees]
        owned = [(row, label) for row, tree in zip(hidden, trees, strict=True) for label in tree.labels]
        labels = [label for _, label in owned]
        prompts = torch.stack([row[label.prompts] for row, label in owned])
        exchanged = model.exchange(prompts)

        # In training a gold token can always be chosen. On dev, as in decoding, only one that is listed or heard.
        allowed = [model.serializer.vocabulary(label.heard) + label.targets * self.training for label in labels]
        vocabulary = torch.tensor(sorted({*chain(*allowed), *chain(*(label.targets for label in labels))}))
        bias = torch.stack([torch.where(torch.isin(vocabulary, torch.tensor(own)), 0, MASKED) for own in allowed])
        vocabulary, bias = vocabulary.to(device), bias.to(device)

        def joined(parts: Sequence[Sequence[int]]) -> Tensor:
            return torch.tensor([*chain(*parts)], dtype=torch.long, device=device)

        turns = joined([[turn] * len(label.places) for turn, label in enumerate(labels)])
        hint_loss = guide_loss = torch.zeros((), device=device)
        with torch.autocast(device.type, enabled=False):
            head, advice = model.head_rows(vocabulary), None
            if exchanged:
                advice = with_no_slot(exchanged.slots.float())[turns, joined([label.advised for label in labels])]
            logits = model.logits(torch.cat([row[label.places] for row, label in owned]), advice, head) + bias[turns]
            if self.training and self.recipe.loss.hint:
                hints = torch.searchsorted(vocabulary, joined([label.hints for label in labels]))
                hinted = model.logits(prompts, None, head) + bias[:, None]
                hint_loss = F.cross_entropy(hinted.flatten(0, 1), hints, reduction="sum")
            if self.training and self.guide and exchanged:
                wanted = self.guide.wanted([label.state for label in labels])
                guide_loss = self.guide.loss(exchanged.last_attention, wanted)
        targets = torch.searchsorted(vocabulary, joined([label.targets for label in labels]))
        return Forced(logits, targets, turns, hint_loss, guide_loss)

    def forward(self, batch: Sequence[Tree]) -> Tensor:
        forced, weights = self.force(batch), self.recipe.loss
        total = F.cross_entropy(forced.logits, forced.targets, reduction="sum") + weights.hint * forced.hint_loss
        # The guide counts once for each labelled turn, as a token's loss does for each token.
        return (total + weights.guide * forced.guide_loss * (forced.turns[-1] + 1)) / len(forced.targets)

    def accuracy(self, talks: Sequence[Talk]) -> float:
        """Greedy decoding gives the gold state exactly when every gold token is the likeliest, so one pass tells."""
        right = []
        for turns, _ in talks:
            tree = self.pack([turns[:end] for end, turn in enumerate(turns, 1) if turn.state is not None])
            forced = self.force([tree])
            wrong = forced.turns[forced.logits.argmax(-1) != forced.targets].tolist()
            right += [turn not in wrong for turn in range(len(tree.labels))]
        return 100 * sum(right) / len(right)


TASK = Gpt2Task
