"""A run's first weights: new, or taken from a checkpoint wherever they still fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from dst_core.checkpoint import Checkpoint, Config
from dst_core.errors import InputError
from dst_core.families.build import new_model, weights_of
from dst_core.families.config import Gpt2Config, ModelConfig, SstConfig
from dst_core.families.gpt2.serializer import MARKER_SEEDS
from dst_core.families.sst.network import schema_words
from dst_core.schema import DONTCARE, NONE, Schema
from dst_core.text import LATEST, normalize

from ..augment import Augmenter
from ..families.sst.word_vectors import choose_words, extrapolated, reduced, source_vectors
from .corpus import Corpus
from .recipe import Recipe

GRAPH_SETTINGS = ("graph", "layers", "heads", "hops", "width", "scaled", "centred")
MUST_MATCH = {"gpt2": ("backbone", "rank"), "sst": ("width", "word_width", "buckets")}


def load_start(recipe: Recipe) -> Checkpoint | None:
    if not recipe.start:
        return None
    start = Checkpoint.load(recipe.start)
    for setting in ("family", *MUST_MATCH[recipe.model.family]):
        theirs, ours = getattr(start.config.model, setting), getattr(recipe.model, setting)
        if theirs != ours:
            raise InputError(f"cannot start from {recipe.start}: its {setting} is {theirs}, and the recipe's is {ours}")
    return start


def first_checkpoint(recipe: Recipe, schema: Schema, corpus: Corpus, start: Checkpoint | None) -> Checkpoint:
    guided = bool(recipe.loss.guide) and getattr(recipe.model, "graph", None) != "none"
    history = start.config.training if start else ()
    checkpoint = Checkpoint(Config(model=recipe.model, normalizer=LATEST, guided=guided, training=history), schema, {})
    if isinstance(recipe.model, SstConfig):
        scripted = Augmenter(schema, normalize).words() if recipe.augment.scripted or recipe.augment.chats else ()
        needed = [*schema_words(schema, normalize), *scripted, *(start.words if start else ())]
        checkpoint = replace(checkpoint, words=choose_words(corpus.train, needed))
    model = new_model(checkpoint, "dense")
    weights = model.state_dict()
    if isinstance(recipe.model, SstConfig):
        weights["word.weight"] = _word_vectors(checkpoint.words, recipe.vectors, recipe.model.word_width, start)
    if start:
        _take_over(weights, checkpoint, start)
    model.load_state_dict(weights)
    return replace(checkpoint, weights=weights_of(model))


def _word_vectors(words: Sequence[str], source: str, width: int, start: Checkpoint | None) -> Tensor:
    vectors = source_vectors(words, source)
    if not start:
        return reduced(vectors, width)
    rows = {word: row for row, word in enumerate(words)}
    return extrapolated(
        vectors, [rows[word] for word in start.words], torch.tensor(start.weights["word.weight"]).float()
    )


def _row_names(checkpoint: Checkpoint) -> dict[str, Sequence[str]]:
    """The tables whose rows depend on the schema or the corpus."""
    return {
        "word.weight": checkpoint.words,
        "value": (NONE, DONTCARE, *checkpoint.schema.values),
        "backbone.new_tokens": (*MARKER_SEEDS, *checkpoint.schema.slot_names),
    }


def replaces_graph(ours: ModelConfig, theirs: ModelConfig) -> bool:
    return isinstance(ours, Gpt2Config) and any(getattr(ours, key) != getattr(theirs, key) for key in GRAPH_SETTINGS)


def _take_over(weights: dict[str, Any], checkpoint: Checkpoint, start: Checkpoint) -> None:
    new_graph = replaces_graph(checkpoint.config.model, start.config.model)
    our_rows, their_rows = _row_names(checkpoint), _row_names(start)
    for name in weights.keys() & start.weights.keys():
        trained = torch.tensor(start.weights[name]).float()
        if name in our_rows:
            rows = {key: row for row, key in enumerate(our_rows[name])}
            shared = [(rows[key], row) for row, key in enumerate(their_rows[name]) if key in rows]
            weights[name][[row for row, _ in shared]] = trained[[row for _, row in shared]]
        elif trained.shape == weights[name].shape and not (new_graph and name.startswith("gat.")):
            weights[name] = trained
