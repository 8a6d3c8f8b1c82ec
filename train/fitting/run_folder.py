"""A run's folder. It is itself the checkpoint that did best on dev, and holds all that is needed to resume."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import nn, optim

from dst_core.errors import InputError
from dst_core.writing import replace_file

IDENTITY, STATE, LOCK, LAST = "run.json", "state.safetensors", "run.lock", "last"


class Point(BaseModel):
    """One point of the curve. The loss is the mean since the point before."""

    step: int
    minutes: float
    loss: float | None = None
    dev: float | None = None  # the mean over the sources that have a dev split
    sources: dict[str, float] | None = None  # each one's
    held_out: float | None = None


class Progress(BaseModel):
    step: int = 0
    seconds: float = 0
    checks: int = 0
    best: float = -1
    curve: list[Point] = []


@contextmanager
def claim(folder: Path, identity: Mapping[str, Any]) -> Iterator[None]:
    """Hold a folder that is new or this run's own, and say whose it is."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK).acquire(timeout=0)
    except Timeout:
        raise InputError(f"{folder} is in use by a run that is still going") from None
    with lock:
        replace_file(
            folder / IDENTITY, lambda partial: partial.write_text(json.dumps(identity, indent=2) + "\n", "utf-8")
        )
        yield


def save_state(folder: Path, model: nn.Module, optimizers: Sequence[optim.Optimizer], progress: Progress) -> None:
    tensors = {f"model/{name}": tensor.contiguous() for name, tensor in model.state_dict().items()}
    for number, optimizer in enumerate(optimizers):
        for parameter, state in optimizer.state_dict()["state"].items():
            tensors |= {f"{number}/{parameter}/{name}": tensor.contiguous() for name, tensor in state.items()}
    replace_file(folder / STATE, lambda path: path.write_bytes(save(tensors, {"progress": progress.model_dump_json()})))


def load_state(folder: Path, model: nn.Module, optimizers: Sequence[optim.Optimizer]) -> Progress:
    try:
        with safe_open(folder / STATE, "pt") as file:
            progress = Progress.model_validate_json(file.metadata()["progress"])
        tensors = load_file(folder / STATE)
    except SafetensorError as error:
        raise InputError(f"{folder / STATE} is damaged ({error}); start a new run from {folder / LAST}") from None
    model.load_state_dict({name: tensors[f"model/{name}"] for name in model.state_dict()})
    for number, optimizer in enumerate(optimizers):
        state: dict[int, dict[str, Any]] = {}
        for key, tensor in tensors.items():
            if key.startswith(f"{number}/"):
                _, parameter, name = key.split("/")
                state.setdefault(int(parameter), {})[name] = tensor.clone()
        optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    return progress
