"""Set up a run, or pick one up where it stopped."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.state import AcceleratorState

from dst_core.checkpoint import Checkpoint
from dst_core.compute.hardware import choose_device, choose_dtype, keep_freed_memory
from dst_core.families.build import load_weights, new_model
from dst_core.families.config import Gpt2Config
from dst_core.families.sst.network import Sst
from dst_core.schema import Schema, schema_path
from dst_core.text import normalize

from ..augment import Augmenter
from ..families.sst.task import SstTask
from .corpus import Corpus, fingerprint, load_corpus
from .loop import Loop
from .mixing import proper_nouns
from .recipe import Recipe
from .run_folder import LAST, STATE, Progress, claim
from .start import first_checkpoint, load_start
from .task import Task


def fit(
    recipe: Recipe,
    train: Path,
    dev: Path,
    folder: Path,
    device: str = "auto",
    precision: str = "auto",
    command: str = "",
) -> Progress:
    """Train into `folder`. `command` goes into the checkpoint's history."""
    where = choose_device(device)
    dtype = choose_dtype(precision, where)
    schema, resumed = Schema.load(recipe.schema_name), (folder / STATE).is_file()
    start = None if resumed else load_start(recipe)
    corpus = load_corpus(train, dev, recipe, schema)
    keep_freed_memory()
    AcceleratorState._reset_state()  # accelerate keeps the first run's precision for the life of the process
    # The frozen backbone is held in buffers, which would otherwise be sent to every process at every step.
    parallel = DistributedDataParallelKwargs(broadcast_buffers=False, find_unused_parameters=True)
    mixed = "bf16" if dtype == torch.bfloat16 else "no"
    accelerator = Accelerator(cpu=where.type == "cpu", mixed_precision=mixed, kwargs_handlers=[parallel])
    identity = recipe.model_dump(mode="json", by_alias=True) | {
        "schema": fingerprint(schema_path(recipe.schema_name)),
        "data": fingerprint(train, dev),
        "processes": accelerator.num_processes,
    }
    accelerator.wait_for_everyone()
    with ExitStack() as held:
        if accelerator.is_main_process:
            held.enter_context(claim(folder, identity))
        torch.manual_seed(recipe.seed)
        first = _before_this_run(folder) if resumed else first_checkpoint(recipe, schema, corpus, start)
        invent = (
            proper_nouns(recipe.model.backbone)
            if isinstance(recipe.model, Gpt2Config) and recipe.augment.invent
            else []
        )
        task = _task(first, recipe, corpus, Augmenter(schema, normalize, invent), dtype).to(accelerator.device)
        if recipe.model.family == "gpt2" and not resumed:
            from ..families.gpt2.refit import refit_graph

            refit_graph(task, start)  # type: ignore[arg-type]
        unseen = Augmenter(schema, normalize, invent, held_out=True)
        held_out = [unseen.chat(Random(f"held out {number}")) for number in range(recipe.dev.held_out)]
        return Loop(task, first, held_out, folder, accelerator, command).run()


def _before_this_run(folder: Path) -> Checkpoint:
    last = Checkpoint.load(folder / LAST)
    return replace(last, config=last.config.model_copy(update={"training": last.config.training[:-1]}))


def _task(checkpoint: Checkpoint, recipe: Recipe, corpus: Corpus, augmenter: Augmenter, dtype: torch.dtype) -> Task:
    model = new_model(checkpoint)
    load_weights(model, checkpoint.weights, recipe.summary)
    if isinstance(model, Sst):
        return SstTask(model, recipe, corpus, augmenter)
    from ..families.gpt2.task import Gpt2Task

    model.backbone.lower_precision(dtype)
    return Gpt2Task(model, recipe, corpus, augmenter)
