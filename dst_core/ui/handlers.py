"""The events that the browser may send, by name. An action changes the visit, and a query only answers."""

from collections.abc import Callable
from typing import Any

from pydantic import ConfigDict, validate_call

Answer = dict[str, Any]
ACTIONS: dict[str, Callable[..., None]] = {}
QUERIES: dict[str, Callable[..., Answer]] = {}
_checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))


def action(function: Callable[..., None]) -> Callable[..., None]:
    ACTIONS[function.__name__] = _checked(function)
    return function


def query(function: Callable[..., Answer]) -> Callable[..., Answer]:
    QUERIES[function.__name__] = _checked(function)
    return function
