"""Read dialogues in the layouts that people have, and give an account of what was read."""

from collections.abc import Iterator
from pathlib import Path

from ..dialogue import Dialogue
from ..schema import Schema
from .account import Account
from .files import Reader, read_dialogues, read_upload
from .options import Doubt, Limits

__all__ = ["Account", "Doubt", "Limits", "Reader", "read_any", "read_dialogues", "read_upload"]


def read_any(path: str | Path, *, schema: Schema | None = None, max_bytes: int | None = None) -> Iterator[Dialogue]:
    return read_dialogues(path, schema=schema, limits=Limits(bytes=max_bytes))
