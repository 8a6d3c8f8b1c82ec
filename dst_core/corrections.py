"""A value that a person set by hand stands against the model's own until a turn's words change its slot."""

from collections.abc import Callable, Sequence

from .carry_overs import spelled_out
from .dialogue import State
from .schema import NONE
from .trace import ReadTurn

SILENCE = ReadTurn(".", typed_user=".")


def changed_by_words(slot: str, answer: State, without: State, line: str, normalize: Callable[[str], str]) -> bool:
    """The words are the cause if they spell the model's value, or if it gives another value without them."""
    value = answer.get(slot, NONE)
    return value != without.get(slot, NONE) or spelled_out(normalize(value), line)


def standing_corrections(
    turns: Sequence[ReadTurn],
    answer: State,
    predict: Callable[[Sequence[ReadTurn]], State],
    normalize: Callable[[str], str],
) -> dict[str, str]:
    """The model is told of a correction but may disagree. Its answer to a silent turn shows if words did that."""
    *before, last = turns
    held = before[-1].corrected if before else {}
    disputed = [slot for slot in held if answer.get(slot, NONE) != held[slot]]
    silent = predict([*before, SILENCE]) if disputed else {}
    lapsed = {slot for slot in disputed if changed_by_words(slot, answer, silent, last.user, normalize)}
    return {slot: value for slot, value in held.items() if slot not in lapsed} | dict(last.corrections)
