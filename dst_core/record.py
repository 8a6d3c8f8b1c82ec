"""A record: what a network computed in one turn, able to describe itself to the page, figures, exports and lessons."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from jaxtyping import Float

from .dialogue import State
from .errors import InputError
from .stages import Stage, fanned_from, line_stage, state_stage, value_stage

if TYPE_CHECKING:
    from .figures import Figure
    from .figures.formula import Edge, Formula
    from .trace import Trace


@dataclass(frozen=True)
class View:
    """Which recorded weights to read. Indices start at 0, and negative ones count from the end.

    A record reads the axes that it has. No layer means its own default, no head the mean of the heads, and no step
    the sum of the steps.
    """

    layer: int | None = None
    head: int | None = 0
    step: int | None = None


DEFAULT_VIEW = View()


class Option(NamedTuple):
    text: str  # on its button
    label: str  # read aloud
    view: View  # one of the record's `views()`


class Control(NamedTuple):
    """A row of buttons that changes one axis of the view."""

    title: str
    options: Sequence[Option]


class Span(NamedTuple):
    """Characters of a line as it was typed."""

    turns_back: int  # 0 is the trace's own turn
    speaker: Literal["user", "system"]
    start: int
    end: int


def check_index(axis: str, index: int, size: int) -> int:
    """The index counted from the start."""
    if not -size <= index < size:
        raise InputError(f"no {axis} {index}: this tracker has {size}, counted from 0")
    return index % size


@dataclass(frozen=True, eq=False)
class ModelRecord:
    """As it stands, the record of a tracker that gives states and no attention. A family overrides what it has.

    A subclass holds plain CPU data. Its fields with `repr=False` only let the engine run the graph again, and are not
    exported. A slot is given by its position in the schema.
    """

    def views(self) -> tuple[View, ...]:
        """Every view, as `resolve` spells it. Empty if there is no attention."""
        return ()

    def resolve(self, view: View) -> View:
        """The one of `views()` that is meant, or an `InputError`."""
        return DEFAULT_VIEW

    def controls(self, view: View) -> Sequence[Control]:
        return ()

    def arrows(self, view: View) -> Float[np.ndarray, " edge"]:
        """The weight to draw on each of the graph's edges."""
        return np.zeros(0, np.float32)

    def arrow_name(self, view: View) -> str:
        """What an arrow's weight is, as a column's heading."""
        return "Attention"

    def attention_on(self, edge: int, view: View) -> float:
        """The edge's attention, before anything that scales it into an arrow."""
        return float(self.arrows(view)[edge])

    def caption(self, view: View) -> str:
        """What the arrows are, in words. Whatever training guided is called guided."""
        return "This tracker gives states and no attention."

    def is_guided(self, view: View) -> bool:
        """Whether training told exactly this view where to look."""
        return False

    def routes(self, slot: int) -> dict[str, float]:
        """The ways by which the slot got its value, as shares that sum to 1. Empty if the model has none."""
        return {}

    def routes_caption(self) -> str:
        return ""

    def has_guided_routes(self) -> bool:
        return False

    def span(self, slot: int) -> Span | None:
        """The typed characters that the slot's value was taken from in this turn."""
        return None

    def started_from(self) -> State | None:
        """The state that the model read, with an intervention's edits. None if it reads none."""
        return None

    def stages(self, trace: "Trace", focus: str, view: View) -> Sequence[Stage]:
        """The way from the typed line to the state, with this turn's words and numbers for one slot."""
        value = value_stage(trace, focus, "This tracker does not tell what it computed.")
        return line_stage(trace), fanned_from("line", value), state_stage(trace, focus)

    def formula(self, edge: "Edge", view: View) -> "Formula | None":
        """The equations that ran for one edge, with this turn's numbers in them."""
        return None

    def figures(self, trace: "Trace", focus: str, view: View) -> dict[str, "Figure"]:
        """The figures that its stages name."""
        return {}

    def exported(self) -> dict[str, Any]:
        """Arrays and JSON values, by name."""
        return {field.name: getattr(self, field.name) for field in fields(self) if field.repr}

    @property
    def nbytes(self) -> int:
        return sum(getattr(value, "nbytes", 0) for value in vars(self).values())
