"""First weights for a guided DSVGraph, under which a slot already looks at the value that its prompt predicts.

From random weights the guide barely learns. A few of GPT-2's output features are up to 60 times as large as the rest,
and the values' embeddings share most of their norm, so a random projection of either hides which value is meant.
"""

import torch

from dst_core.families.gpt2.network import GraphGpt2

OUTLIER = 2  # times the median gain of GPT-2's last norm
STRETCH = 8  # a norm follows each projection, so this only makes the optimiser's steps small beside the weights
SHARPNESS = 2


@torch.no_grad()
def aim_at_values(model: GraphGpt2) -> None:
    """Project prompts and values alike, onto the axes along which values differ, and score them by their product."""
    gat, values = model.gat, model.value_features()
    if gat is None or values is None or not model.config.width:
        return
    gains, centre = model.backbone.norm.weight.abs(), values.mean(0)
    usual = gains < OUTLIER * gains.median()
    axes = STRETCH * torch.linalg.svd((values - centre) * usual).Vh[: model.config.width] * usual
    for name, origin in (("slot_in.0", torch.zeros_like(centre)), ("value_in.0", centre)):
        gat.get_parameter(f"{name}.weight")[: len(axes)] = axes
        gat.get_parameter(f"{name}.bias")[: len(axes)] = -axes @ origin
    gat.get_parameter(f"layers.{len(gat.layers) - 1}.score")[0] = SHARPNESS * torch.eye(model.config.width)
