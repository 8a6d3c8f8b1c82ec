"""The dialogues that trackers are measured on, in groups that each share a schema."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dst_core.checkpoint import digest
from dst_core.dialogue import Dialogue, Turn
from dst_core.errors import InputError
from dst_core.paths import ONTOLOGY
from dst_core.readers import read_dialogues
from dst_core.schema import Schema

from ..splits import needed_split

CHATS = ONTOLOGY / "chats"
PIECE = 250  # dialogues


class Group(NamedTuple):
    dialogues: list[Dialogue]
    schema: Schema | None = None  # in place of the checkpoint's


@dataclass(frozen=True)
class Corpora:
    data: Path | None = None
    sgd: Path | None = None

    def split(self, name: str) -> list[Dialogue]:
        return read(needed_split(self.data, name)) if self.data else []

    def groups(self, part: str) -> list[Group]:
        """Empty if the corpus was not given."""
        if part == "schemas":
            return _held_out_schemas(CHATS)
        if part == "sgd":
            return _by_services(self.sgd) if self.sgd else []
        dialogues = read(CHATS / "multiwoz" / "dev.jsonl") if part == "chats" else self.split(part)
        return [Group(dialogues[start : start + PIECE]) for start in range(0, len(dialogues), PIECE)]


@cache
def read(path: Path) -> list[Dialogue]:
    return list(read_dialogues(path))


def text_digest(dialogues: Iterable[Iterable[Turn]]) -> str:
    """Of the lines alone, so that one prediction serves two sets of labels."""
    return digest([[(turn.system, turn.user) for turn in turns] for turns in dialogues])


@cache
def _held_out_schemas(folder: Path) -> list[Group]:
    paths = sorted(folder.glob("schemas/*/dev.jsonl"))
    return [Group(read(path), Schema.load(path.parent / "schema.yaml")) for path in paths]


@cache
def _by_services(folder: Path) -> list[Group]:
    """Each dialogue of the test split, in the schema of just the services that it lists as its `domains`."""
    whole, path = Schema.load(folder / "schema.yaml"), needed_split(folder, "test")
    groups: dict[tuple[str, ...], list[Dialogue]] = {}
    for dialogue in read(path):
        listed = dialogue.extra.get("domains")
        if not isinstance(listed, list) or not listed or not set(listed) <= set(whole.domains):
            raise InputError(f"{path}, line {dialogue.line}: `domains` must list services of {folder / 'schema.yaml'}")
        groups.setdefault(tuple(name for name in whole.domains if name in listed), []).append(dialogue)
    return [
        Group(dialogues, Schema(name=whole.name, kinds=whole.kinds, domains={one: whole.domains[one] for one in names}))
        for names, dialogues in groups.items()
    ]
