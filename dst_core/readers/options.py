"""How a caller wants files read, and the question that a file with two readings puts to the caller."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..errors import InputError
from ..reading import UTF8
from ..schema import Schema
from ..spelling import squash

IGNORE = "ignore"
MAX_HELD = 2**30  # bytes held at once, where no limit is given: JSON Lines holds one line, and the others a file
CHOICES = {"system": ("before", "reply"), "labels": ("whole", "changes"), "blank_lines": ("dialogues", "turns")}


@dataclass(frozen=True)
class Limits:
    """Each is applied while reading, so what lies past it is never unpacked. None is no limit."""

    bytes: int | None = None  # unpacked, of all the files together
    lines: int | None = None  # or rows, of all the files together
    dialogues: int | None = None
    turns: int | None = None  # of one dialogue
    columns: int = 2000
    files: int = 10_000  # in a folder or a zip


@dataclass(frozen=True)
class Options:
    schema: Schema | None = None  # lends its spelling to slots and values
    system: Literal["before", "reply"] | None = None  # is a row's system line before the user's, or the reply to it?
    labels: Literal["whole", "changes"] | None = None
    blank_lines: Literal["dialogues", "turns"] | None = None  # what they part in a transcript
    read_as: Mapping[str, str] = field(default_factory=dict)  # a column, key, speaker or slot -> what it means
    encoding: str = UTF8
    limits: Limits = Limits()
    need_text: bool = True  # a file that is only scored may leave out the lines
    need_labels: bool = True  # one that is only tracked raises no doubt about its labels

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if getattr(self, name) not in (None, *choices):
                raise InputError(f"{name} should be {' or '.join(choices)}, not {getattr(self, name)!r}")

    def meaning(self, name: str) -> str:
        """What the caller says that a name means, or an empty string."""
        return self._meanings.get(squash(name) or name, "") if self.read_as else ""

    @cached_property
    def _meanings(self) -> dict[str, str]:
        return {squash(name) or name: meaning for name, meaning in self.read_as.items()}


class Choice(NamedTuple):
    """One reading: in words, and as keyword arguments of `read_dialogues`."""

    words: str
    options: dict[str, Any]

    @property
    def flags(self) -> str:
        flags = [f"--{name.replace('_', '-')} {value}" for name, value in self.options.items() if name != "read_as"]
        for name, meaning in self.options.get("read_as", {}).items():
            flag, value = ("--ignore", name) if meaning == IGNORE else ("--read-as", f"{name}={meaning}")
            flags.append(f'{flag} "{value}"' if " " in value else f"{flag} {value}")
        return " ".join(flags)


class Doubt(InputError):
    """A file has two readings. Read it again with the options of one of the `choices`."""

    def __init__(self, question: str, *choices: Choice) -> None:
        super().__init__(question, *choices)
        self.question, self.choices = question, choices

    def __str__(self) -> str:
        return f"{self.question}. Add " + ", or ".join(f"{one.flags} if {one.words}" for one in self.choices)


class NotDialogues(InputError):
    """A file has no known layout. Among other files it is skipped, and named."""
