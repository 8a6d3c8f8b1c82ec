"""The training loop: steps, dev checks and saves, on any number of processes."""

import math
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

import torch
from accelerate import Accelerator
from tqdm import tqdm

from dst_core.checkpoint import Checkpoint, Stage
from dst_core.compute.hardware import describe_hardware
from dst_core.errors import InputError
from dst_core.networks import weights_of

from .curve import write_curve
from .feeding import batches
from .optimizers import make_optimizers, set_rates
from .run_folder import LAST, STATE, Point, Progress, load_state, save_state
from .task import Task

SAVE_SECONDS = 120
POINT_STEPS = 25


class Loop:
    def __init__(
        self, task: Task, first: Checkpoint, folder: Path, accelerator: Accelerator, dtype: torch.dtype, command: str
    ) -> None:
        self.task, self.first, self.folder, self.command = task, first, folder, command
        self.recipe, self.accelerator, self.processes = task.recipe, accelerator, accelerator.num_processes
        self.autocast = partial(torch.autocast, accelerator.device.type, torch.bfloat16, dtype == torch.bfloat16)
        self.held_out = task.corpus.scripted(first.schema, self.recipe.dev.held_out, held_out=True)
        optimizers = make_optimizers(task)
        self.progress = load_state(folder, task.model, optimizers) if (folder / STATE).is_file() else Progress()
        self.loss_of, *self.optimizers = accelerator.prepare(task.train(), *optimizers)
        budget = self.recipe.budget
        epoch_steps = math.ceil(budget.epochs * task.batches_per_epoch / self.processes)
        self.steps = min(filter(None, (budget.steps, epoch_steps)), default=math.inf)
        self.seconds = 60 * budget.minutes or math.inf

    @property
    def done(self) -> float:
        """The share of the budget that is spent."""
        return min(1, max(self.progress.step / self.steps, self.progress.seconds / self.seconds))

    def run(self, workers: int = 0) -> Progress:
        progress, main = self.progress, self.accelerator.is_main_process
        losses, saved = [], time.monotonic()
        style = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
        interval = 0.5 if sys.stderr.isatty() else 30
        with (
            closing(batches(self.task, progress.step, self.accelerator.process_index, self.processes, workers)) as feed,
            tqdm(
                desc="training", total=1, initial=self.done, bar_format=style, mininterval=interval, disable=not main
            ) as bar,
        ):
            while self.done < 1:
                losses.append(self._step(feed))
                checks = int(self.done * self.recipe.dev.checks)
                bar.set_postfix(step=progress.step, loss=f"{mean(losses):.4f}", refresh=False)
                bar.update(self.done - bar.n)
                if checks == progress.checks and len(losses) < POINT_STEPS and progress.step > 1:
                    due = main and time.monotonic() - saved > SAVE_SECONDS
                else:
                    progress.curve.append(Point(step=progress.step, minutes=progress.seconds / 60, loss=mean(losses)))
                    losses, due, progress.checks = [], main and checks > progress.checks, checks
                    if due:
                        self._check_dev(progress.curve[-1])
                if due:
                    self._save()
                    saved = time.monotonic()
        self.accelerator.wait_for_everyone()
        return progress

    def _step(self, feed: Iterator[Any]) -> float:
        progress, accelerator, started = self.progress, self.accelerator, time.monotonic()
        batch = next(feed)
        number = progress.step * self.processes + accelerator.process_index
        torch.manual_seed(zlib.crc32(f"{self.recipe.seed} {number}".encode()))
        set_rates(self.optimizers, self.recipe.optimizer, progress.step, self.done)
        with self.autocast():
            loss = self.loss_of(batch)
        accelerator.backward(loss)
        accelerator.clip_grad_norm_(self.task.parameters(), self.recipe.optimizer.clip)
        for optimizer in self.optimizers:
            optimizer.step()
            optimizer.zero_grad()
        # Every process must see the same clock, or one would stop before the others.
        measured = torch.tensor([loss.item(), time.monotonic() - started], device=accelerator.device)
        mean_loss, seconds = accelerator.reduce(measured, "mean").tolist()
        if not math.isfinite(mean_loss):
            raise InputError(f"the loss is {mean_loss} at step {progress.step + 1}; lower optimizer.rate")
        progress.step += 1
        progress.seconds += seconds
        return mean_loss

    def _check_dev(self, point: Point) -> None:
        self.task.eval()
        with torch.no_grad(), self.autocast():
            scores = {source.name: self.task.accuracy(source.dev) for source in self.task.corpus.sources if source.dev}
            point.held_out = self.task.accuracy(self.held_out) if self.held_out else None
        self.task.train()
        point.dev, point.sources = mean(scores.values()), scores
        shown = scores | ({} if point.held_out is None else {"held-out phrasings": point.held_out})
        tqdm.write(
            f"step {point.step}: " + ", ".join(f"{name} {score:.2f}" for name, score in shown.items()), sys.stderr
        )
        if point.dev >= self.progress.best:
            self.progress.best = point.dev
            self._checkpoint().save(self.folder)

    def _checkpoint(self) -> Checkpoint:
        hardware = describe_hardware(self.accelerator.device) + f", {self.processes} processes" * (self.processes > 1)
        stage = Stage(
            summary=self.recipe.summary,
            command=self.command,
            steps=self.progress.step,
            minutes=round(self.progress.seconds / 60, 1),
            hardware=hardware,
        )
        config = self.first.config.model_copy(update={"training": (*self.first.config.training, stage)})
        return replace(self.first, config=config, weights=weights_of(self.task.model))

    def _save(self) -> None:
        self._checkpoint().save(self.folder / LAST)
        write_curve(self.folder, self.progress.curve)
        save_state(self.folder, self.task.model, self.optimizers, self.progress)
