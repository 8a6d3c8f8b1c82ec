"""A chat's limits, and the values that a person may set by hand."""

from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from ..dialogue import State, Turn
from ..errors import InputError
from ..schema import DONTCARE, NONE
from ..tracker import Tracker
from ..values import fit_value
from .marks import reply_before

MAX_LINE = 500  # characters
MAX_REPLY = 2000  # in one of the responder's own lines, which may confirm several things at once
MAX_VALUE = 80  # characters in a value set by hand
MAX_TURNS = 200
FORMS = {"time": "a time, such as 18:45", "number": "a number"}


def check_length(turns: int) -> None:
    if turns > MAX_TURNS:
        raise InputError(f"a chat holds at most {MAX_TURNS} turns, and this would make {turns}")


def check_line(line: str, limit: int = MAX_LINE) -> str:
    if len(line) > limit:
        raise InputError(f"a line holds at most {limit} characters, and this one has {len(line)}")
    return line.strip()


def check_user_line(line: str) -> str:
    if not check_line(line):
        raise InputError("the line is empty")
    return line.strip()


def check_value(tracker: Tracker, name: str, value: str) -> str:
    """The value as the slot holds it. Only some families can hold one that is not listed."""
    slot, value = tracker.schema.slot(name), " ".join(value.split()) or NONE
    if value not in slot.values:
        _check_size(value)
    fitted = fit_value(slot, value)
    if fitted and (tracker.family.open_values or fitted in (*slot.values, NONE, DONTCARE)):
        return fitted
    if not fitted and slot.open:
        raise InputError(f"{name} holds {FORMS[slot.form]}, and {value!r} is not one")
    holder = f"{tracker.name} cannot hold {value!r}: only" if fitted else f"{value!r} does not fit: only"
    near = ", ".join(get_close_matches(value.casefold(), slot.values, n=5, cutoff=0.0))
    raise InputError(f"{holder} the values that {name} lists" + f", such as {near}" * bool(near))


def _check_size(value: str) -> str:
    if len(value) > MAX_VALUE:
        raise InputError(f"a value holds at most {MAX_VALUE} characters, and this one has {len(value)}")
    return value


def _check_stored(tracker: Tracker, name: str, value: str) -> str:
    """A saved chat may hold a value that the page would refuse. It stays if the tracker can hold it."""
    if tracker.family.open_values and value.strip() and value not in tracker.schema.slot(name).values:
        return fit_value(tracker.schema.slot(name), _check_size(value)) or value
    return check_value(tracker, name, value)


def holdable_corrections(tracker: Tracker, turn: Turn) -> State:
    kept = {}
    for slot, value in turn.corrections.items():
        with suppress(InputError):
            kept[slot] = check_value(tracker, slot, value)
    return kept


def check_turn(tracker: Tracker, turn: Turn, number: int) -> Turn:
    """A turn from a file or from another tracker's chat, with its corrections as this tracker spells them."""
    try:
        check_line(turn.system, MAX_LINE if reply_before(turn).act == "written" else MAX_REPLY)
        check_line(turn.user)
        corrections = {slot: _check_stored(tracker, slot, value) for slot, value in turn.corrections.items()}
    except InputError as error:
        raise InputError(f"turn {number}: {error}") from None
    return replace(turn, corrections=corrections)
