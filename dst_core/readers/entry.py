"""What every layout's reader is given, and what it yields."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ..dialogue import Dialogue
from ..errors import InputError, first_problem
from .account import FileAccount
from .labels import Labels
from .options import Options

Model = TypeVar("Model", bound=BaseModel)
UTTERANCES_A_TURN = 10  # at most, with a tool's messages


@dataclass(frozen=True)
class Entry:
    """A dialogue, and what its source says about it."""

    dialogue: Dialogue
    source: str
    split: str = ""  # train, dev or test, where the source divides its dialogues
    turn_lines: tuple[int, ...] = ()  # where each turn has a line of its own

    def place(self, turn: int | None = None) -> str:
        """Where to look in the source: `chats.jsonl, line 3, turns[0]`."""
        if turn is not None and self.turn_lines:
            return f"{self.source}, line {self.turn_lines[turn]}"
        where = f"line {self.dialogue.line}" if self.dialogue.line else f"dialogue {self.dialogue.id!r}"
        return f"{self.source}, {where}" + ("" if turn is None else f", turns[{turn}]")


@dataclass(frozen=True)
class Source:
    """A file that is being read."""

    account: FileAccount
    options: Options
    labels: Labels

    @property
    def name(self) -> str:
        return self.account.source

    def at(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def check_turns(self, count: int, place: str) -> None:
        if (most := self.options.limits.turns) is not None and count > most:
            raise InputError(f"{place}: a dialogue holds at most {most:,} turns, and this one has a turn {most + 1:,}")

    def check_utterances(self, utterances: object, place: str) -> None:
        """Before a record is checked and paired up, which costs for each utterance."""
        most = UTTERANCES_A_TURN * (self.options.limits.turns or 0)
        if most and isinstance(utterances, list) and len(utterances) > most:
            raise InputError(f"{place}: more than the limit of {most:,} utterances in a dialogue")

    def check_dialogues(self, count: int, place: str) -> None:
        if (most := self.options.limits.dialogues) is not None and count > most:
            raise InputError(f"{place}: more than the limit of {most:,} dialogues")

    def sort_keys(self, records: Iterable[Any], known: Collection[str]) -> None:
        """Enter the records' keys in the account, as read or as ignored."""
        for key in {key: None for record in records if isinstance(record, dict) for key in record}:
            (self.account.use if key in known else self.account.ignore)(key)


def checked(model: type[Model], record: Any, place: str) -> Model:
    if not isinstance(record, dict):
        raise InputError(f"{place}: expected a JSON object")
    try:
        return model.model_validate(record)
    except ValidationError as error:
        raise InputError(f"{place}: {first_problem(error)}") from None
