import shutil
from functools import cache
from pathlib import Path

import pytest
import torch
from hypothesis import settings

from dst_core import Schema, Tracker
from dst_core.compute.pretrained import pretrained_folder
from dst_core.families.gpt2.config import GPT2, GPT2_REVISION

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared():
    """The public corpora and the prototype's files, which are not part of the repository."""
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
    torch.manual_seed(0)
    GPT2Model(GPT2Config(n_embd=16, n_head=2, n_layer=2, initializer_range=0.3)).save_pretrained(folder)
    shutil.copy(pretrained_folder(GPT2, GPT2_REVISION) / "tokenizer.json", folder)
    return str(folder)
