"""What a slot may hold, and how it spells it."""

from collections.abc import Callable, Iterable, Iterator

from .schema import DONTCARE, FORMS, NONE, Slot
from .text import normalize
from .text.times import readings

Normalize = Callable[[str], str]


def may_hold(slot: Slot, value: str) -> bool:
    """Whether the value, spelled as it is, is one of the slot's."""
    if value in (NONE, DONTCARE) or value in slot.values:
        return True
    return slot.open and bool(FORMS[slot.form].fullmatch(value) if slot.form else value)


def fit_value(slot: Slot, text: str) -> str | None:
    """What a person wrote for the slot, as the slot holds it, or None if it can hold no such thing.

    A listed value takes the schema's spelling and an unlisted one keeps the writer's. No conversation surrounds the
    text, so a time is read on the 24-hour clock unless only its other half of the day is listed.
    """
    text = " ".join(text.split())
    if text in (*slot.values, NONE, DONTCARE):
        return text
    read = normalize(text)
    if slot.form == "time" and (times := _times(read)):
        return next((time for time in times if may_hold(slot, time)), None)
    for spelling, value in _spellings(slot):
        if read == normalize(spelling):
            return value
    value = read if slot.form else text
    return value if may_hold(slot, value) else None


def plain_synonyms(slot: Slot) -> Iterator[tuple[str, str]]:
    """The other words for each listed value, without the synonyms that are whole phrases around a noun."""
    for value, others in slot.synonyms.items():
        if value in slot.values:
            yield from ((other, value) for other in others if not any(mark in other for mark in "{[.?!"))


def _times(read: str) -> tuple[str, ...]:
    word, _, rest = read.partition(" ")
    return readings(word, rest) if rest in ("", "am") else ()


def _spellings(slot: Slot) -> Iterable[tuple[str, str]]:
    return (*((value, value) for value in (*slot.values, NONE, DONTCARE)), *plain_synonyms(slot))
