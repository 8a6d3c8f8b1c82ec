"""From a checkpoint to its family's network, and the device that it runs on."""

from collections.abc import Mapping
from typing import Any, get_args

import numpy as np
import torch
from torch import nn

from .checkpoint import Checkpoint
from .compute.edges import Backend
from .compute.hardware import choose_device, choose_dtype
from .engine import Runtime
from .errors import InputError
from .registry import family_module

BACKENDS: dict[str, Backend] = {name: name for name in get_args(Backend)}


def choose_runtime(device: str, precision: str, backend: str) -> Runtime:
    if backend not in BACKENDS:
        raise InputError(f"unknown back end {backend!r}; choose from {', '.join(BACKENDS)}")
    where = choose_device("cpu" if backend == "dgl" and device == "auto" else device)
    if backend == "dgl" and where.type != "cpu":
        raise InputError("the DGL back end runs on the CPU only")
    return Runtime(where, choose_dtype(precision, where), BACKENDS[backend])


def new_model(checkpoint: Checkpoint, backend: Backend = "auto") -> Any:
    """The checkpoint's network, without its weights: what `build_network` in its family's `network.py` gives."""
    return family_module(checkpoint.config.model.family, "network").build_network(checkpoint, backend)


def frozen_model(checkpoint: Checkpoint, backend: Backend) -> Any:
    """The network with its weights, on the CPU and ready for inference."""
    model = new_model(checkpoint, backend)
    load_weights(model, checkpoint.weights, checkpoint.source)
    return model.requires_grad_(False).eval()


def transpose_storage(model: nn.Module) -> None:
    """For inference: a CPU multiplies a few rows faster by weights that are stored input by input."""
    for layer in model.modules():
        if isinstance(layer, nn.Linear):
            layer.weight.data = layer.weight.T.contiguous().T


def load_weights(model: nn.Module, weights: Mapping[str, np.ndarray], source: str) -> None:
    shapes = {name: tuple(tensor.shape) for name, tensor in model.state_dict().items()}
    for name in sorted(shapes.keys() | weights.keys()):
        found = weights[name].shape if name in weights else "missing"
        if found != shapes.get(name):
            raise InputError(f"{source}: the weights do not fit the config: {name} is {found}, not {shapes.get(name)}")
    model.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})


def weights_of(model: nn.Module) -> dict[str, np.ndarray]:
    return {name: tensor.detach().to("cpu", torch.float16).numpy() for name, tensor in model.state_dict().items()}
