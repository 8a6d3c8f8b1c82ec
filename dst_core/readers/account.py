"""What a reader says of the files that it read, so that none is misread in silence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..dialogue import Dialogue
from ..spelling import counted, some
from .services import Service

MAX_NAMES = 200  # remembered of each sort, so that the account stays small whatever a file holds
MAX_APART = 4  # files of one layout that are described one by one


@dataclass
class FileAccount:
    source: str
    layout: str = ""
    dialogues: int = 0
    turns: int = 0
    gold: int = 0  # turns with a gold state
    guessed: int = 0  # turns with a tracker's
    used: dict[str, str] = field(default_factory=dict)  # a column, key or speaker -> what it was read as
    slots: dict[str, str] = field(default_factory=dict)  # as the file names it -> as it was read
    ignored: list[str] = field(default_factory=list)  # columns and keys
    unknown_columns: list[str] = field(default_factory=list)  # ignored unasked, though they have content
    unknown_slots: list[str] = field(default_factory=list)  # in states, and not in the schema
    notes: list[str] = field(default_factory=list)  # what looks like another meaning

    def count(self, dialogue: Dialogue) -> None:
        self.dialogues += 1
        self.turns += len(dialogue.turns)
        self.gold += sum(turn.gold is not None for turn in dialogue.turns)
        self.guessed += sum(turn.state is not None and turn.gold is None for turn in dialogue.turns)

    def use(self, name: str, meaning: str = "") -> None:
        self.used.setdefault(name, meaning or name)

    def ignore(self, name: str) -> None:
        remember(self.ignored, name)

    def note(self, words: str) -> None:
        remember(self.notes, words)

    def lines(self) -> Iterator[str]:
        labels = f"{self.gold:,} labelled" if self.gold else "none labelled"
        guesses = f", {self.guessed:,} with a tracker's states" if self.guessed else ""
        size = f"{counted(self.dialogues, 'dialogue')}, {counted(self.turns, 'turn')}"
        yield f"{self.source}: {self.layout}; {size}, {labels}{guesses}"
        # Respelt slots come first, as those are the ones to check.
        slots = dict(sorted(self.slots.items(), key=lambda pair: pair[0] == pair[1]))
        parts = {"read": _read_as(self.used), "slots": _read_as(slots), "ignored": self.ignored}
        for title, names in (parts | {"not in the schema": self.unknown_slots}).items():
            if names:
                yield f"  {title}: {some((name[:80] for name in names), 40 if title == 'ignored' else 12)}"
        yield from (f"  note: {note}" for note in self.notes)


@dataclass
class Account:
    """It grows as the dialogues are read, and is whole after the last. Print it, or read its fields."""

    files: list[FileAccount] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # a file -> why
    services: dict[str, Service] = field(default_factory=dict)  # from a corpus's own schema.json, by domain

    def lines(self) -> Iterator[str]:
        layouts: dict[str, list[FileAccount]] = {}
        for file in self.files:
            layouts.setdefault(file.layout, []).append(file)
        for files in layouts.values():
            for file in files if len(files) <= MAX_APART else [_together(files)]:
                yield from file.lines()
        reasons: dict[str, list[str]] = {}
        for source, reason in self.skipped.items():
            reasons.setdefault(reason, []).append(source)
        yield from (f"skipped {some(sources)}: {reason}" for reason, sources in reasons.items())

    def __str__(self) -> str:
        return "\n".join(self.lines())


def remember(names: list[str], name: str) -> None:
    if len(names) < MAX_NAMES and name not in names:
        names.append(name)


def _read_as(meanings: dict[str, str]) -> list[str]:
    return [name if name == meaning else f"{name} as {meaning}" for name, meaning in meanings.items()]


def _together(files: list[FileAccount]) -> FileAccount:
    def joined(lists: Iterable[list[str]]) -> list[str]:
        return list(dict.fromkeys(name for names in lists for name in names))

    whole = FileAccount(f"{len(files)} files, {files[0].source} to {files[-1].source}", files[0].layout)
    for file in files:
        whole.dialogues, whole.turns = whole.dialogues + file.dialogues, whole.turns + file.turns
        whole.gold, whole.guessed = whole.gold + file.gold, whole.guessed + file.guessed
        whole.used |= file.used
        whole.slots |= file.slots
        whole.notes += [f"{file.source}: {note}" for note in file.notes]
    whole.ignored = joined(file.ignored for file in files)
    whole.unknown_slots = joined(file.unknown_slots for file in files)
    return whole
