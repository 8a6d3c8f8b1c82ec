"""Guess the rest of a field from its start. The model checks every guess, so a wrong one costs a pass and no more."""

from .grammar import said_words
from .serializer import Serializer, Tokens, as_text


def complete(serializer: Serializer, slot: int, start: Tokens, history: Tokens) -> Tokens:
    """Prefer the listed value that was said last, then the word that was said last, then any listed value."""
    said, name = as_text(history), serializer.names[slot]
    listed = [field for field in serializer.listed_fields[slot] if field[: len(start)] == start]
    found = [(said.rfind(as_text(field[len(name) :])), len(field), field) for field in listed]
    where, _, field = max(found, default=(-1, 0, start))
    if where >= 0:
        return field
    begun = start[: len(name)] + next(said_words(serializer, start[len(name) :], history), start[len(name) :])
    return min((field for field in listed if field[: len(begun)] == begun), key=len, default=begun)
