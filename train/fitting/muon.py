"""Muon (Jordan et al. 2024) in the precision that the hardware is fast at.

`torch.optim.Muon` always works in bfloat16. A CPU that emulates it then spends as long on the update as on the batch.
"""

from collections import defaultdict
from typing import Any

import torch
from jaxtyping import Float
from torch import Tensor, optim

from dst_core.compute.hardware import choose_dtype

MOMENTUM, ITERATIONS = 0.95, 5
QUINTIC = 3.4445, -4.775, 2.0315
ADAMW_RMS = 0.2  # updates are scaled to AdamW's usual size, so that both take one rate


def orthogonalised(matrices: Float[Tensor, "matrix row column"]) -> Float[Tensor, "matrix row column"]:
    """The Newton-Schulz iteration, which brings every singular value near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    x, (a, b, c) = x.to(choose_dtype("auto", x.device)), QUINTIC
    for _ in range(ITERATIONS):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=b, alpha=c), x, beta=a)
    return x


class Muon(optim.Optimizer):
    """Every group gives its own `lr` and `weight_decay`."""

    def __init__(self, groups: list[dict[str, Any]]) -> None:
        super().__init__(groups, {})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            alike = defaultdict(list)
            for weight in group["params"]:
                if weight.grad is not None:
                    alike[weight.shape].append(weight)
            for shape, weights in alike.items():
                updates = orthogonalised(torch.stack([self._nesterov(weight) for weight in weights]))
                for weight, update in zip(weights, updates, strict=True):
                    weight.mul_(1 - group["lr"] * group["weight_decay"])
                    weight.sub_(update, alpha=group["lr"] * ADAMW_RMS * max(shape) ** 0.5)

    def _nesterov(self, weight: Tensor) -> Tensor:
        assert weight.grad is not None
        average = self.state[weight].setdefault("momentum_buffer", torch.zeros_like(weight))
        return weight.grad.lerp(average.lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM)
