"""Claims: comparisons of readings, such as `after.value is not monday` or `effect[train-day] < -0.3`."""

import operator
import re

from ..errors import InputError
from ..spelling import fold
from .readings import PLACEHOLDER, READING, Reading, Runs, read

CLAIM = re.compile(rf"(?P<reading>{READING.pattern}) (?P<relation>is not|is|<|>) (?P<expected>.+)")
RELATIONS = {"is": operator.eq, "is not": operator.ne, "<": operator.lt, ">": operator.gt}


def _show(reading: Reading) -> str:
    return f"{reading:.3f}" if isinstance(reading, float) else str(reading)


def _number(reading: Reading) -> float:
    try:
        return float(reading)
    except ValueError:
        raise InputError(f"{reading!r} is not a number") from None


def _compare(runs: Runs, claim: str) -> str | None:
    parts = CLAIM.fullmatch(claim)
    if not parts:
        raise InputError("a claim is a reading, then `is`, `is not`, `<` or `>`, then a value or a {reading}")
    found, other = read(runs, parts["reading"]), PLACEHOLDER.fullmatch(parts["expected"])
    expected = read(runs, other["reading"]) if other else parts["expected"]
    as_text = isinstance(found, str) and parts["relation"].startswith("is")
    pair = (fold(str(found)), fold(str(expected))) if as_text else (_number(found), _number(expected))
    if RELATIONS[parts["relation"]](*pair):
        return None
    return f"found {_show(found)}" + (f" against {_show(expected)}" if other else "")


def refute(runs: Runs, claim: str) -> str | None:
    """What was found instead, or why the claim cannot be read. None if it holds. Case does not count."""
    try:
        return _compare(runs, claim)
    except InputError as error:
        return str(error)
