"""SST's first weights: a vocabulary and word vectors, with a start's words and values kept by name."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor

from dst_core.checkpoint import Checkpoint
from dst_core.families.sst.config import SstConfig
from dst_core.families.sst.network import schema_words
from dst_core.schema import DONTCARE, NONE

from ...fitting.corpus import Corpus
from .. import Rules
from .word_vectors import choose_words, extrapolated, reduced, source_vectors


class SstRules(Rules):
    must_match = ("width", "word_width", "buckets")

    def is_guided(self, corpus: Corpus) -> bool:
        return bool(corpus.recipe.loss.guide)

    def words(self, first: Checkpoint, corpus: Corpus, start: Checkpoint | None) -> tuple[str, ...]:
        augment = corpus.recipe.augment
        scripted = corpus.augmenter(first.schema).words() if augment.scripted or augment.chats else ()
        needed = [*schema_words(first.schema, corpus.normalize), *scripted, *(start.words if start else ())]
        return choose_words([talk.turns for source in corpus.sources for talk in source.train], needed)

    def initialize(self, network: torch.nn.Module, first: Checkpoint, corpus: Corpus, start: Checkpoint | None) -> None:
        network.state_dict()["word.weight"].copy_(self._word_table(first, corpus, start))

    def _word_table(self, first: Checkpoint, corpus: Corpus, start: Checkpoint | None) -> Tensor:
        assert isinstance(first.config.model, SstConfig)
        vectors = source_vectors(first.words, corpus.recipe.vectors)
        if not start:
            return reduced(vectors, first.config.model.word_width)
        rows, trained = {word: row for row, word in enumerate(first.words)}, torch.tensor(start.weights["word.weight"])
        return extrapolated(vectors, [rows[word] for word in start.words], trained.float())

    def row_names(self, checkpoint: Checkpoint) -> Mapping[str, Sequence[str]]:
        return {"word.weight": checkpoint.words, "value": (NONE, DONTCARE, *checkpoint.schema.values)}


RULES = SstRules()
