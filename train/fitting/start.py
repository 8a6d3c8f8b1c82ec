"""A run's first weights: new, or taken from a checkpoint wherever they still fit."""

from dataclasses import replace
from typing import Any

import torch

from dst_core.checkpoint import Checkpoint, Config
from dst_core.errors import InputError
from dst_core.networks import new_model, weights_of
from dst_core.schema import Schema

from ..families import Rules, rules_of
from .corpus import Corpus
from .recipe import Recipe


def load_start(recipe: Recipe) -> Checkpoint | None:
    if not recipe.start:
        return None
    start = Checkpoint.load(recipe.start)
    for setting in ("family", *rules_of(recipe.model.family).must_match):
        theirs, ours = getattr(start.config.model, setting), getattr(recipe.model, setting)
        if theirs != ours:
            raise InputError(f"cannot start from {recipe.start}: its {setting} is {theirs}, and the recipe's is {ours}")
    return start


def first_checkpoint(schema: Schema, corpus: Corpus, start: Checkpoint | None) -> Checkpoint:
    model, history = corpus.recipe.model.pinned(), start.config.training if start else ()
    rules = rules_of(model.family)
    config = Config(model=model, normalizer=corpus.normalizer, guided=rules.is_guided(corpus), training=history)
    first = Checkpoint(config, schema, {})
    first = replace(first, words=rules.words(first, corpus, start))
    network = new_model(first, "dense")
    rules.initialize(network, first, corpus, start)
    weights = network.state_dict()
    if start:
        _take_over(weights, rules, first, start)
    network.load_state_dict(weights)
    return replace(first, weights=weights_of(network))


def _take_over(weights: dict[str, Any], rules: Rules, first: Checkpoint, start: Checkpoint) -> None:
    our_rows, their_rows = rules.row_names(first), rules.row_names(start)
    for name in weights.keys() & start.weights.keys():
        trained = torch.tensor(start.weights[name]).float()
        if name in our_rows:
            rows = {key: row for row, key in enumerate(our_rows[name])}
            shared = [(rows[key], row) for row, key in enumerate(their_rows[name]) if key in rows]
            weights[name][[row for row, _ in shared]] = trained[[row for _, row in shared]]
        elif trained.shape == weights[name].shape and not rules.is_stale(name, first.config.model, start.config.model):
            weights[name] = trained
