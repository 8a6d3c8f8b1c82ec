"""One folder for each family's training, named as the family is.

Its `task.py` has `TASK`, a subclass of `Task`. Its `start.py` has the warm-start rules, as `Rules` lists them.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dst_core.checkpoint import Checkpoint

    from ..fitting.corpus import Corpus
    from ..fitting.task import Task


class Rules:
    """How a family's first weights are made. By default, every weight of the start that has the same shape is kept."""

    must_match: Sequence[str] = ()  # the settings in which a start cannot differ

    def is_guided(self, corpus: "Corpus") -> bool:
        """Whether training tells a part of the model where to look."""
        return False

    def words(self, first: "Checkpoint", corpus: "Corpus", start: "Checkpoint | None") -> tuple[str, ...]:
        """The checkpoint's vocabulary, if it has one."""
        return ()

    def initialize(self, network: Any, first: "Checkpoint", corpus: "Corpus", start: "Checkpoint | None") -> None:
        """Change a new network's weights in place, before any are taken from a start."""

    def row_names(self, checkpoint: "Checkpoint") -> Mapping[str, Sequence[str]]:
        """The tables whose rows depend on the schema or the corpus. They are taken over row by row."""
        return {}

    def is_stale(self, name: str, ours: Any, theirs: Any) -> bool:
        """Whether a weight of the start means something else under our config, although its shape fits."""
        return False


def task_of(family: str) -> "type[Task]":
    return import_module(f".{family}.task", __name__).TASK


def rules_of(family: str) -> Rules:
    return import_module(f".{family}.start", __name__).RULES
