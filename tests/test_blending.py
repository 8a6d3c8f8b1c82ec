from dataclasses import replace

import numpy as np
import pytest

from dst_core import InputError
from dst_core.checkpoint import Checkpoint, Config, Stage
from dst_core.families.config import Gpt2Config
from train.blending import blend


def checkpoint(schema, value, runs, **design):
    config = Config(model=Gpt2Config(**design), normalizer=1, training=tuple(Stage(summary=run) for run in runs))
    return Checkpoint(config, schema, {name: np.float16([value]) for name in ("backbone.a", "gat.b")})


@pytest.mark.parametrize(("graph", "expected"), [("ds", 7), ("dsv", 8)])
def test_only_weights_that_came_from_the_start_are_averaged(pizza, graph, expected):
    blended = blend(checkpoint(pizza, 8, "ab", graph=graph), checkpoint(pizza, 4, "a", graph="ds"), 0.25)
    assert blended.weights == {"backbone.a": 7, "gat.b": expected}
    assert "25%" in blended.config.training[2].summary


def test_unrelated_checkpoints_are_refused(pizza, multiwoz):
    trained, start = checkpoint(pizza, 8, "ab"), checkpoint(pizza, 4, "a")
    with pytest.raises(InputError, match="not trained from that start"):
        blend(trained, checkpoint(pizza, 4, "c"), 0.5)
    with pytest.raises(InputError, match="different slots"):
        blend(trained, replace(start, schema=multiwoz), 0.5)
    with pytest.raises(InputError, match="between 0 and 1"):
        blend(trained, start, 50)
