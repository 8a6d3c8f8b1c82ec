"""Name a set of dialogues for what it is. A published split is known by its labels, whatever its file is called."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dst_core.checkpoint import digest
from dst_core.dialogue import Dialogue
from dst_core.results import load_papers
from dst_core.spelling import counted

from ..measuring.sets import read, text_digest


@dataclass(frozen=True, eq=False)
class Gold:
    source: str  # its name, unless it is a published split
    dialogues: Sequence[Dialogue]
    schemas: Sequence[str] = ()  # digests of those that they are tracked in, if not in the checkpoint's own

    @classmethod
    def read(cls, path: Path) -> "Gold":
        dialogues = read(path)
        return cls(f"{path.resolve().parent.name}/{path.name} ({counted(len(dialogues), 'dialogue')})", dialogues)

    @cached_property
    def labels(self) -> str:
        """A digest, to which the order of the dialogues makes no difference."""
        return digest(sorted(digest([turn.gold for turn in dialogue.turns]) for dialogue in self.dialogues))

    @cached_property
    def data(self) -> str:
        """A digest of all that a score reads."""
        also = [dict(turn.also) for dialogue in self.dialogues for turn in dialogue.turns if turn.also]
        return digest([self.labels, also, self.schemas, text_digest(dialogue.turns for dialogue in self.dialogues)])

    @cached_property
    def published_name(self) -> str:
        return next((name for name, labels in load_papers().splits.items() if labels == self.labels), "")

    @property
    def name(self) -> str:
        return self.published_name or self.source
