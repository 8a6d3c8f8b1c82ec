import json
import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import settings

from dst_core import Schema, Tracker
from dst_core.compute.pretrained import pretrained_folder
from dst_core.families.gpt2.config import GPT2, GPT2_REVISION

pytest_plugins = ["tests.browsing"]

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "tests" / "fixtures" / "released"


@pytest.fixture(scope="session")
def shared():
    """The public corpora, which are not part of the repository."""
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("needs the corpora in ../shared, which are not part of the repository")
    return folder


@pytest.fixture(scope="session")
def multiwoz():
    return Schema.load("multiwoz")


@pytest.fixture(scope="session")
def pizza():
    return Schema.load("pizza")


@pytest.fixture(scope="session")
def load():
    """A shipped tracker by name, loaded once."""
    return cache(lambda name: Tracker.load(name, "cpu"))


@pytest.fixture(scope="session")
def tiny_gpt2(tmp_path_factory):
    """A folder with GPT-2's tokenizer and a random model of two narrow blocks."""
    from transformers import GPT2Config, GPT2Model

    folder = tmp_path_factory.mktemp("tiny-gpt2")
    model, random = GPT2Model(GPT2Config(n_embd=16, n_head=2, n_layer=2)), np.random.RandomState(0)
    for _, weight in sorted(model.named_parameters()):
        if weight.ndim == 2:  # NumPy promises this generator's numbers for good, so stored outputs stay true
            weight.data = torch.tensor(0.3 * random.normal(size=weight.shape), dtype=torch.float32)
    model.save_pretrained(folder)
    shutil.copy(pretrained_folder(GPT2, GPT2_REVISION) / "tokenizer.json", folder)
    return str(folder)


@pytest.fixture(scope="session")
def tiny(tiny_gpt2, tmp_path_factory):
    """A tracker by name, from the small checkpoints of random weights that the first release wrote."""

    @cache
    def load_tiny(name):
        folder = shutil.copytree(RELEASED / name, tmp_path_factory.mktemp("released") / name)
        config = folder / "config.json"
        config.write_text(config.read_text().replace('"tiny-gpt2"', json.dumps(tiny_gpt2)))
        return Tracker.load(folder, "cpu", "float32")

    return load_tiny


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A folder with MiniLM's tokenizer and a random model of two narrow layers."""
    from transformers import BertConfig, BertModel

    from dst_core.families.relay.config import RelayConfig

    folder, published = tmp_path_factory.mktemp("tiny-bert"), RelayConfig()
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2, "num_hidden_layers": 2}
    BertModel(BertConfig(**sizes, initializer_range=0.3)).save_pretrained(folder)
    shutil.copy(pretrained_folder(published.backbone, published.revision) / "tokenizer.json", folder)
    return str(folder)
