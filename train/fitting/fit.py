"""Set up a run, or pick one up where it stopped."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs

from dst_core.checkpoint import Checkpoint
from dst_core.compute.hardware import choose_device, choose_dtype
from dst_core.compute.memory import keep_freed_memory
from dst_core.networks import load_weights, new_model
from dst_core.schema import Schema
from dst_core.text import LATEST

from ..families import task_of
from .corpus import Corpus
from .identity import check_same_run, identity_of
from .loop import Loop
from .recipe import Recipe
from .run_folder import LAST, STATE, Progress, claim
from .sources import add_sources, data_files
from .start import first_checkpoint, load_start
from .task import Task


@dataclass(frozen=True)
class Machine:
    """Where a run's steps are taken. A run may be resumed on another."""

    device: str = "auto"
    precision: str = "auto"
    workers: int = 0  # processes that prepare batches, beside each that trains


def fit(recipe: Recipe, data: Path | None, folder: Path, machine: Machine, command: str = "") -> Progress:
    """Train into `folder`. `command` goes into the checkpoint's history."""
    where = choose_device(machine.device)
    dtype = choose_dtype(machine.precision, where)
    resumed = _before_this_run(folder) if (folder / STATE).is_file() else None
    start = None if resumed else load_start(recipe)
    keep_freed_memory()
    # The frozen backbone is held in buffers, which would otherwise be sent to every process at every step.
    parallel = DistributedDataParallelKwargs(broadcast_buffers=False, find_unused_parameters=True)
    accelerator = Accelerator(cpu=where.type == "cpu", mixed_precision="no", kwargs_handlers=[parallel])
    identity = identity_of(recipe, data_files(recipe, data), accelerator.num_processes)
    check_same_run(folder, identity)
    schema = resumed.schema if resumed else Schema.load(recipe.schema_name)
    corpus = load_corpus(recipe, data, schema, resumed.config.normalizer if resumed else LATEST, machine.workers)
    accelerator.wait_for_everyone()
    with ExitStack() as held:
        if accelerator.is_main_process:
            held.enter_context(claim(folder, identity))
        torch.manual_seed(recipe.seed)
        first = resumed or first_checkpoint(schema, corpus, start)
        task = new_task(first, corpus, dtype).to(accelerator.device)
        return Loop(task, first, folder, accelerator, dtype, command).run(machine.workers)


def load_corpus(
    recipe: Recipe, data: Path | None, schema: Schema, normalizer: int = LATEST, workers: int = 0
) -> Corpus:
    corpus = Corpus(recipe, normalizer, workers)
    add_sources(corpus, data, schema)
    return corpus


def new_task(checkpoint: Checkpoint, corpus: Corpus, dtype: torch.dtype = torch.float32) -> Task:
    model = new_model(checkpoint)
    load_weights(model, checkpoint.weights, corpus.recipe.summary)
    return task_of(checkpoint.config.model.family)(model, corpus, dtype)


def _before_this_run(folder: Path) -> Checkpoint:
    last = Checkpoint.load(folder / LAST)
    return replace(last, config=last.config.model_copy(update={"training": last.config.training[:-1]}))
