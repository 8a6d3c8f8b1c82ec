"""The phrasings that suit any schema, and the rule that holds some of them out."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from dst_core.paths import ONTOLOGY
from dst_core.yaml_files import load_strings

HELD_OUT_PERCENT = 12
PLACEHOLDER = re.compile(r"\{(\w*)\}")


def split(texts: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A list's training and held-out parts. A hash decides, so adding to a list moves nothing. The first trains."""
    held_out = tuple(text for text in texts[1:] if zlib.crc32(text.encode()) % 100 < HELD_OUT_PERCENT)
    return tuple(text for text in texts if text not in held_out), held_out


def share(texts: Sequence[str], held_out: bool) -> tuple[str, ...]:
    """One part of a list. The training part stands in where the list is too short to have held anything out."""
    training, held = split(texts)
    return held if held_out and held else training


@cache
def load_phrasings() -> Mapping[str, tuple[str, ...]]:
    files = sorted((ONTOLOGY / "phrasings").glob("*.yaml"))
    return {key: tuple(block.splitlines()) for path in files for key, block in load_strings(path).items()}


@cache
def _fitting(key: str, fields: tuple[str, ...], held_out: bool) -> tuple[str, ...]:
    texts, available = load_phrasings()[key], set(fields)
    parts = (texts, ()) if key.startswith("system_") else split(texts)
    training, held = (tuple(t for t in part if available.issuperset(PLACEHOLDER.findall(t))) for part in parts)
    return held if held_out and held else training


class Phrasings:
    def __init__(self, held_out: bool) -> None:
        self._held_out = held_out

    def __iter__(self) -> Iterator[str]:
        for key, texts in load_phrasings().items():
            yield from texts if key.startswith("system_") else share(texts, self._held_out)

    def choose(self, key: str, rng: Random, fields: Mapping[str, str]) -> str:
        """A phrasing from one list that needs no other placeholders than `fields`."""
        return rng.choice(_fitting(key, tuple(fields), self._held_out))
