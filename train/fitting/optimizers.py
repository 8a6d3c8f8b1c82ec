"""A recipe's optimisers and the course of their learning rates."""

from collections.abc import Sequence
from typing import Any

from torch import nn, optim

from .muon import Muon
from .recipe import Optimizer
from .task import Task


def make_optimizers(task: Task) -> list[optim.Optimizer]:
    settings = task.recipe.optimizer
    groups: dict[tuple[bool, float, float], list[nn.Parameter]] = {}
    for name, parameter in task.model.named_parameters():
        muon = settings.name == "muon" and parameter.ndim == 2 and task.is_inner(name)
        decay = settings.decay if parameter.ndim > 1 else 0.0
        groups.setdefault((muon, task.own_rate(name) or settings.rate, decay), []).append(parameter)

    def chosen(for_muon: bool) -> list[dict[str, Any]]:
        return [
            {"params": parameters, "lr": rate, "peak_lr": rate, "weight_decay": decay}
            for (muon, rate, decay), parameters in groups.items()
            if muon == for_muon
        ]

    if settings.name == "rmsprop":
        return [optim.RMSprop(chosen(False))]
    adamw = optim.AdamW(chosen(False), betas=settings.betas, fused=True)
    return [adamw, Muon(chosen(True))] if chosen(True) else [adamw]


def set_rates(optimizers: Sequence[optim.Optimizer], settings: Optimizer, step: int, done: float) -> None:
    """`done` is the share of the budget that is spent."""
    fallen = (done - settings.hold) / (1 - settings.hold) if done > settings.hold else 0
    scale = min(1, (step + 1) / (settings.warmup + 1)) * (1 - fallen * (1 - settings.floor))
    for optimizer in optimizers:
        for group in optimizer.param_groups:
            group["lr"] = group["peak_lr"] * scale
