"""Slotgraph: dialogue state tracking over a schema graph.

The names below are imported on first use, so that a command pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .dialogue import Dialogue, Turn
    from .errors import InputError
    from .intervention import Intervention
    from .readers import read_dialogues
    from .record import View
    from .schema import Schema
    from .trace import Trace
    from .tracker import Tracker

__all__ = ["Dialogue", "InputError", "Intervention", "Schema", "Trace", "Tracker", "Turn", "View", "read_dialogues"]

_MODULES = {"Turn": "dialogue", "read_dialogues": "readers", "InputError": "errors", "View": "record"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES.get(name, name.lower())}", __name__), name)
