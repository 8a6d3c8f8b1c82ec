"""The splits of a corpus, for the verbs that measure a tracker on them."""

from pathlib import Path

from dst_core.errors import InputError
from dst_core.paths import command

from .fitting.sources import split_file


def needed_split(folder: Path, split: str) -> Path:
    if path := split_file(folder, split):
        return path
    raise InputError(f"{folder}: no {split}.jsonl or {split}.jsonl.gz; `{command('convert')}` writes them")
