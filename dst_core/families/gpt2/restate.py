"""A state put into words, for a tracker that reads only text. Training shows the models the same wording."""

from collections.abc import Callable

from ...dialogue import State, Turn
from ...schema import Schema


def _listed(schema: Schema, state: State) -> str:
    return " , ".join(f"{slot.description} is {state[slot.name]}" for slot in schema.slots if slot.name in state)


def settled_turn(schema: Schema, state: State, normalize: Callable[[str], str] = str) -> Turn:
    """A leading turn that stands for the turns that no longer fit a window."""
    return Turn(normalize(f"so far : {_listed(schema, state) or 'nothing'} ."), state=state)


def correction_turn(schema: Schema, corrections: State, normalize: Callable[[str], str] = str) -> Turn:
    """A turn that says what a person set by hand. A value of `none` empties its slot."""
    return Turn(normalize(f"correction : {_listed(schema, corrections)} ."))
