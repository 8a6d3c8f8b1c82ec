"""Carry-overs: the turns in which one slot takes its value from another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA

from .dialogue import State
from .schema import DONTCARE, Schema, Slot
from .text import normalize
from .text.times import readings

LETTERS_A_SLIP = 6  # a spelling of so many letters may be off by one, and of twice as many by two
ENDINGS = ("", "s", "ly", "er", "est", "ern")
FEW = 3  # a word that more of a slot's values hold names none of them


class CarryOver(NamedTuple):
    slot: str
    value: str
    sources: tuple[str, ...]
    rivals: tuple[str, ...] = ()  # slots that could as well be meant, and hold another value


def holders(schema: Schema, state: State, slot: str, value: str) -> tuple[str, ...]:
    """The slots of other domains, and of this slot's kind, that hold the value."""
    return tuple(name for name in _kin(schema, state, slot) if state[name] == value)


def spelled_out(value: str, text: str) -> bool:
    return f" {value} " in f" {text} "


def is_given(slot: Slot, value: str, text: str) -> bool:
    """Whether normalised text gives the value: spelled out, by a synonym, misspelled, or by a part of its name."""
    words, read = text.split(), normalize(value)
    if spelled_out(read, text) or (slot.form == "time" and any(value in readings(word) for word in words)):
        return True
    words = [word if word not in slot.values else "." for word in words]  # "thursday" is no slip for "tuesday"
    slips = min(2, len(read) // LETTERS_A_SLIP)
    if _nearly_spelled(read, words, slips) or any(_nearly_spelled(other, words) for other in _synonyms(slot, value)):
        return True
    first = read.removeprefix("the ").partition(" ")[0]
    return len(first) > FEW and first in words and sum(first in other.split() for other in slot.values) <= FEW


def carry_overs(schema: Schema, before: State, after: State, text: str) -> Iterator[CarryOver]:
    """Slots newly filled with another domain's value of the same kind, which the normalised text does not give."""
    for slot, value in after.items():
        sources = holders(schema, before, slot, value) if before.get(slot) != value else ()
        if sources and not (text and is_given(schema.slot(slot), value, text)):
            rivals = tuple(name for name in _kin(schema, before, slot) if name not in sources)
            yield CarryOver(slot, value, sources, rivals)


def _kin(schema: Schema, state: State, slot: str) -> list[str]:
    """The slots of other domains, and of this slot's kind, that hold a value."""
    if slot not in schema.positions:
        return []
    target = schema.slot(slot)
    others = (schema.slot(name) for name, held in state.items() if held != DONTCARE and name in schema.positions)
    return [other.name for other in others if other.kind == target.kind and other.domain != target.domain]


def _synonyms(slot: Slot, value: str) -> Iterator[str]:
    """Without the noun that a synonym leaves room for, its optional words and its stop."""
    for synonym in slot.synonyms.get(value, ()):
        yield normalize(re.sub(r"\{.*?\}|\[.*?\]|[.?!]$", " ", synonym))


def _nearly_spelled(spelling: str, words: list[str], slips: int = 0) -> bool:
    """Spaces do not count. A number must be exact."""
    letters, size = spelling.replace(" ", ""), len(spelling.split())
    if not letters.replace("'", "").isalpha():
        return bool(letters) and spelled_out(spelling, " ".join(words))
    forms = {letters + ending for ending in ENDINGS}
    runs = ("".join(words[start : start + count]) for start in range(len(words)) for count in range(1, size + 2))
    return any(run in forms or (run[0] == letters[0] and OSA.distance(run, letters) <= slips) for run in runs)
