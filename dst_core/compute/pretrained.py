"""Fetch a pretrained model by name. A cached copy of a pinned revision is used without asking the network."""

from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor

from ..errors import NoBackbone

FILES = ("config.json", "tokenizer.json", "model.safetensors")


def pretrained_file(name: str, revision: str, file: str) -> Path:
    """A folder is used as it is."""
    if Path(name).is_dir():
        return Path(name) / file
    try:
        return Path(hf_hub_download(name, file, revision=revision or None))
    except Exception as error:  # each release of huggingface_hub lets through those of another HTTP library
        cause = type(error).__name__
        raise NoBackbone(f"{name} is not cached and could not be downloaded from Hugging Face ({cause})") from None


def pretrained_folder(name: str, revision: str = "") -> Path:
    return [pretrained_file(name, revision, file) for file in FILES][-1].parent


@cache
def load_tokenizer(name: str, revision: str = "") -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(pretrained_folder(name, revision) / "tokenizer.json"))
    tokenizer.encode_special_tokens = True  # a typed <|endoftext|> is text
    return tokenizer


@cache
def load_token_embeddings(name: str, revision: str = "") -> Tensor:
    """One copy serves every tracker on this backbone."""
    with safe_open(pretrained_folder(name, revision) / "model.safetensors", "pt") as file:
        names = file.keys()
        return file.get_tensor(next(key for key in names if key.endswith("wte.weight"))).float().clone()
