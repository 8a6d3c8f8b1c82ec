"""Convert the prototype's weights, from which the shipped checkpoints were warm-started, to checkpoints."""

import json
import re
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from dst_core.checkpoint import Checkpoint, Config, Stage
from dst_core.errors import InputError
from dst_core.families.config import Gpt2Config, SstConfig
from dst_core.schema import Schema

GPT2_NAMES = (
    (r"^h\.", "backbone.blocks."),
    (r"^ln_f", "backbone.norm"),
    (r"^new_tokens", "backbone.new_tokens"),
    (r"^graph\.slot_in", "gat.slot_in.0"),
    (r"^graph\.slot_norm", "gat.slot_in.1"),
    (r"^graph\.", "gat."),
    (r"\.a$", ".transforms"),
    (r"\.q$", ".score"),
)
SST_NAMES = (
    (r"^gamt\.(\d)\.schema", r"schema_layers.\1"),
    (r"^gamt\.(\d)\.utterance", r"word_layers.\1"),
    (r"^rgat\.", "rgat.attention."),
)
HARDWARE = "two CPU cores"


def _renamed(path: Path, rules: tuple[tuple[str, str], ...]) -> dict[str, np.ndarray]:
    weights = load_file(path)
    for pattern, replacement in rules:
        weights = {re.sub(pattern, replacement, name): array for name, array in weights.items()}
    return weights


def convert_gpt2(folder: Path, schema: Schema) -> Checkpoint:
    stage = Stage(
        summary="A prototype's run on MultiWOZ 2.1 from plain GPT-2, 0.86 epochs.", minutes=84, hardware=HARDWARE
    )
    config = Config(model=Gpt2Config(centred=False), normalizer=1, guided=True, training=(stage,))
    return Checkpoint(config, schema, _renamed(folder / "gpt2-dsgraph.safetensors", GPT2_NAMES))


def convert_sst(folder: Path, schema: Schema) -> Checkpoint:
    vocabulary = json.loads((folder / "sst-vocab.json").read_bytes())
    if tuple(vocabulary["values"][2:]) != schema.values:
        raise InputError(f"{folder}: the prototype's values are not those of the schema {schema.name}")
    weights, width = _renamed(folder / "sst.safetensors", SST_NAMES), SstConfig().width
    # The prototype's gates read [e, h, g] and its candidate [g, e, h]. RGAT keeps the columns for g apart.
    gates, candidate = np.concatenate([weights.pop("z.weight"), weights.pop("r.weight")]), weights.pop("new.weight")
    weights["rgat.from_context.weight"] = np.concatenate([gates[:, 2 * width :], candidate[:, :width]])
    weights["rgat.gates.weight"] = gates[:, : 2 * width]
    weights["rgat.gates.bias"] = np.concatenate([weights.pop("z.bias"), weights.pop("r.bias")])
    weights["rgat.candidate.weight"] = candidate[:, width:]
    stage = Stage(summary="A prototype's run on MultiWOZ 2.1, 9 epochs.", minutes=58, hardware=HARDWARE)
    config = Config(model=SstConfig(), normalizer=1, guided=True, training=(stage,))
    return Checkpoint(config, schema, weights, tuple(vocabulary["words"]))
