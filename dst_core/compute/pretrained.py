"""Fetch GPT-2 by name. A cached copy is used without asking the network."""

from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor

from ..errors import NoBackbone

FILES = ("config.json", "tokenizer.json", "model.safetensors")


def pretrained_folder(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name)
    try:
        cached = [try_to_load_from_cache(name, file) for file in FILES]
        paths = cached if all(isinstance(path, str) for path in cached) else [hf_hub_download(name, f) for f in FILES]
    except (OSError, ValueError, RuntimeError) as error:
        cause = type(error).__name__
        raise NoBackbone(f"{name} is not cached and could not be downloaded from Hugging Face ({cause})") from None
    return Path(str(paths[0])).parent


@cache
def load_tokenizer(name: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(pretrained_folder(name) / "tokenizer.json"))
    tokenizer.encode_special_tokens = True  # a typed <|endoftext|> is text
    return tokenizer


@cache
def load_token_embeddings(name: str) -> Tensor:
    """One copy serves every tracker on this backbone."""
    with safe_open(pretrained_folder(name) / "model.safetensors", "pt") as file:
        names = file.keys()
        return file.get_tensor(next(key for key in names if key.endswith("wte.weight"))).float().clone()
