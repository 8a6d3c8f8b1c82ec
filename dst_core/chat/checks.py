"""A chat's limits, and the values that a person may set by hand."""

from dataclasses import replace
from difflib import get_close_matches

from ..dialogue import Turn
from ..errors import InputError
from ..schema import DONTCARE, NONE
from ..tracker import Tracker
from .marks import reply_before

MAX_LINE = 500  # characters
MAX_VALUE = 80  # characters in a value set by hand
MAX_TURNS = 200


def check_length(turns: int) -> None:
    if turns > MAX_TURNS:
        raise InputError(f"a chat holds at most {MAX_TURNS} turns, and this would make {turns}")


def check_line(line: str) -> str:
    if len(line) > MAX_LINE:
        raise InputError(f"a line holds at most {MAX_LINE} characters, and this one has {len(line)}")
    return line.strip()


def check_user_line(line: str) -> str:
    if not check_line(line):
        raise InputError("the line is empty")
    return line.strip()


def check_value(tracker: Tracker, name: str, value: str) -> str:
    """The value as the schema spells it. Only some families can hold one that is not listed."""
    slot, value = tracker.schema.slot(name), " ".join(value.split()) or NONE
    if value in slot.values:
        return value
    if len(value) > MAX_VALUE:
        raise InputError(f"a value holds at most {MAX_VALUE} characters, and this one has {len(value)}")
    spellings = {other.casefold(): listed for listed, others in slot.synonyms.items() for other in others}
    spellings |= {listed.casefold(): listed for listed in (*slot.values, NONE, DONTCARE)}
    normalized = tracker.normalize(value)
    if listed := spellings.get(value.casefold()) or spellings.get(normalized):
        return listed
    if not tracker.family.open_values:
        near = ", ".join(get_close_matches(normalized, slot.values, n=5, cutoff=0.0))
        raise InputError(f"{tracker.name} cannot hold {value!r}: only the values that {name} lists, such as {near}")
    return normalized or NONE


def check_turn(tracker: Tracker, turn: Turn, number: int) -> Turn:
    """A turn from a file or from another tracker's chat, with its corrections as this tracker spells them."""
    try:
        check_line(turn.system)
        check_line(turn.user)
        reply_before(turn)
        corrections = {slot: check_value(tracker, slot, value) for slot, value in turn.corrections.items()}
    except InputError as error:
        raise InputError(f"turn {number}: {error}") from None
    return replace(turn, corrections=corrections)
