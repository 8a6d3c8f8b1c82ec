"""The differences that do not make a name or a value another one: case, Unicode form and the like."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process


@lru_cache(maxsize=2**12)
def fold(value: str) -> str:
    """A value without its letter case, Unicode form and outer spaces."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", value).casefold()).strip()


def squash(name: str) -> str:
    """A name without those, and without its spaces and punctuation."""
    return re.sub(r"[\W_]", "", fold(name))


def closest(word: str, choices: Iterable[str], cutoff: float = 70) -> str:
    """The choice that the word most likely misspells, or an empty string."""
    found = process.extractOne(word[:200], list(choices), scorer=fuzz.ratio, processor=fold, score_cutoff=cutoff)
    return found[0] if found else ""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    return f"; did you mean {close!r}?" if (close := closest(word, choices)) else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def some(items: Iterable[str], most: int = 12) -> str:
    """The first few, and how many more there are."""
    listed = list(items)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most:,} more" if len(listed) > most else "")


def as_cell(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text
