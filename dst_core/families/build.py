"""From a checkpoint to its model."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import nn

from ..checkpoint import Checkpoint
from ..compute.edges import Backend
from ..errors import InputError
from ..text import normalize
from .config import SstConfig
from .sst.network import Sst

if TYPE_CHECKING:
    from .gpt2.network import GraphGpt2


def new_model(checkpoint: Checkpoint, backend: Backend = "auto") -> "Sst | GraphGpt2":
    """The checkpoint's architecture, without its weights."""
    config, normalizer = checkpoint.config.model, partial(normalize, version=checkpoint.config.normalizer)
    if isinstance(config, SstConfig):
        return Sst(config, checkpoint.schema, checkpoint.words, normalizer, backend)
    from .gpt2.network import GraphGpt2  # transformers takes seconds to import, and SST has no use for it

    return GraphGpt2(config, checkpoint.schema, normalizer, backend)


def load_weights(model: nn.Module, weights: Mapping[str, np.ndarray], source: str) -> None:
    shapes = {name: tuple(tensor.shape) for name, tensor in model.state_dict().items()}
    for name in sorted(shapes.keys() | weights.keys()):
        found = weights[name].shape if name in weights else "missing"
        if found != shapes.get(name):
            raise InputError(f"{source}: the weights do not fit the config: {name} is {found}, not {shapes.get(name)}")
    model.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})


def weights_of(model: nn.Module) -> dict[str, np.ndarray]:
    return {name: tensor.detach().to("cpu", torch.float16).numpy() for name, tensor in model.state_dict().items()}
