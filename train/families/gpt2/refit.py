"""Prepare a run whose graph is new or gone. GPT-2's features are computed once, so a step costs almost nothing."""

from collections.abc import Iterator
from itertools import count, islice, pairwise
from random import Random

import torch
import torch.nn.functional as F
from jaxtyping import Float
from torch import Tensor
from tqdm import tqdm, trange

from dst_core.carry_overs import carry_overs
from dst_core.checkpoint import Checkpoint
from dst_core.dialogue import State
from dst_core.families.build import load_weights, new_model
from dst_core.families.config import Gpt2Config
from dst_core.families.gpt2.network import GraphGpt2

from ...fitting.corpus import Turns
from ...fitting.mixing import mix
from ...fitting.start import replaces_graph
from .packing import Tree
from .task import Gpt2Task

DIALOGUES_PER_TURN = 20  # give up on a corpus that has fewer carry-overs than this implies

Features = Float[Tensor, "turn slot feature"]


def _carry_over_turns(task: Gpt2Task) -> Iterator[list[Turns]]:
    """For each training dialogue, the histories that end in a carry-over."""
    rng = Random(f"{task.recipe.seed} refit")
    for number in islice(count(), DIALOGUES_PER_TURN * task.recipe.refit.turns):
        yield [
            turns[:end]
            for turns, first in mix(task.corpus.dialogue(number), task.recipe.augment, task.augmenter, rng)
            for end, (before, turn) in enumerate(pairwise(turns), 2)
            if end > first and before.state and turn.state
            if any(carry_overs(task.model.schema, before.state, turn.state, f"{turn.system} {turn.user}"))
        ]


@torch.no_grad()
def _read_prompts(task: Gpt2Task) -> tuple[list[Tensor], list[State]]:
    model, turns = task.model, task.recipe.refit.turns
    features, states = [], []
    with tqdm(desc="reading carry-overs", total=turns, unit="turn", mininterval=5) as bar:
        for labelled in filter(None, _carry_over_turns(task)):
            tree = Tree(model.serializer, model.history_limit, states=False)
            for history in labelled:
                tree.add(history)
            tree.pad()
            hidden = task.encode([tree])[0]
            features += [hidden[label.prompts] for label in tree.labels]
            states += [label.state for label in tree.labels]
            bar.update(min(len(states), turns) - bar.n)
            if len(states) >= turns:
                break
    return features, states


def _loses_advice(model: GraphGpt2, start: Checkpoint) -> bool:
    """Whether the start added a graph's output to the same slots' states, and that graph is not kept."""
    theirs = start.config.model
    added = isinstance(theirs, Gpt2Config) and theirs.graph != "none" and theirs.tied and model.config.tied
    return added and replaces_graph(model.config, theirs) and start.schema.slot_names == model.schema.slot_names


@torch.no_grad()
def _hand_over(model: GraphGpt2, start: Checkpoint, prompts: Features) -> Features:
    """GPT-2 has learned to count on the old graph's output. Move its mean into the last bias, and return the rest."""
    old = new_model(start)
    load_weights(old, start.weights, "the run's start")
    assert isinstance(old, GraphGpt2) and old.gat
    old.to(prompts.device).eval()
    advice = torch.cat([old.gat(some, old.value_features()).slots for some in prompts.split(16)])
    mean = advice.mean((0, 1))
    model.backbone.norm.bias.add_(mean)
    prompts += mean
    return advice - mean


def refit_graph(task: Gpt2Task, start: Checkpoint | None = None) -> None:
    """Fit the GAT alone: its attention to the guide, and its output to that of a graph that it replaces."""
    settings, model, guide = task.recipe.refit, task.model, task.guide
    replaced = start if start and _loses_advice(model, start) else None
    features, states = _read_prompts(task) if settings.turns and (guide or replaced) else ([], [])
    if not states:
        return
    prompts = torch.stack(features)
    advice = _hand_over(model, replaced, prompts) if replaced else None
    if not model.gat:
        return
    wanted = guide.wanted(states) if guide else None
    optimizer = torch.optim.AdamW(model.gat.parameters(), settings.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, settings.steps)
    for _ in (progress := trange(settings.steps, desc="graph alone", mininterval=5)):
        chosen, losses = torch.randint(len(prompts), (settings.batch,)), {}
        with torch.autocast(prompts.device.type, torch.bfloat16, model.backbone.dtype == torch.bfloat16):
            output = model.gat(prompts[chosen], model.value_features())
        if guide and wanted is not None:
            losses["guide"] = guide.loss(output.last_attention, wanted[chosen])
        if advice is not None:
            losses["output"] = F.mse_loss(output.slots.float(), advice[chosen]) / advice[chosen].square().mean()
        torch.stack([*losses.values()]).sum().backward()
        optimizer.step()
        schedule.step()
        model.zero_grad()
        progress.set_postfix({name: f"{loss.item():.3f}" for name, loss in losses.items()}, refresh=False)
