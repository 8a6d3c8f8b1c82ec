"""Dialogues, and the project's file format for them: JSON Lines, one dialogue a line."""

import gzip
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from numbers import Real
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from .errors import InputError, first_problem
from .schema import NONE
from .writing import replace_file

State = Mapping[str, str]

CORPUS, PERSON, TRACKER = "corpus", "person", "tracker"  # who made a state
TRACKED = "tracked"  # a dialogue's key for the tracker and the settings that made its states
EXPLAINED = "explained"  # a turn's key for how the tracker came to each change in its state


@dataclass(frozen=True)
class Turn:
    """The user's line, what the system said before it, and the whole state after it (None if unlabelled).

    `state` may be a tracker's guess: score against and train on `gold`.
    `corrections` are values that a person set by hand after this turn; `none` empties a slot.
    """

    user: str
    system: str = ""
    state: State | None = None
    corrections: State = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict)  # other keys in the file, kept for writing back
    state_by: str = CORPUS
    also: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # other accepted wordings of the state's values

    def __post_init__(self) -> None:
        if self.state is None:
            object.__setattr__(self, "state_by", CORPUS)  # so that unlabelled turns compare equal
        if type(self.user) is not str or type(self.system) is not str:
            if _is_missing(self.user):
                raise InputError(f"a turn needs the user's line, not {self.user!r}")
            object.__setattr__(self, "user", _as_line(self.user))
            object.__setattr__(self, "system", "" if _is_missing(self.system) else _as_line(self.system))

    @property
    def gold(self) -> State | None:
        """The state, if it is a corpus's label or a person set or confirmed it."""
        return self.state if self.state_by in (CORPUS, PERSON) else None

    def wordings(self, slot: str) -> tuple[str, ...]:
        """The slot's value, and then its alternatives. An empty slot has none."""
        return (self.state[slot], *self.also.get(slot, ())) if self.state and slot in self.state else ()

    def confirmed(self, state: State | None = None) -> Self:
        """The turn with a state that a person vouches for: this one, or else the one that it has."""
        state = self.state if state is None else without_empty(state)
        if state is None:
            raise InputError("the turn has no state to confirm")
        also = {slot: others for slot, others in self.also.items() if state.get(slot) in self.wordings(slot)[:1]}
        return replace(self.unlabelled(), state=state, state_by=PERSON, also=also)

    def tracked(self, state: State) -> Self:
        """The turn with a tracker's state, which is not gold."""
        return replace(self.unlabelled(), state=dict(state), state_by=TRACKER)

    def unlabelled(self) -> Self:
        extra = {key: value for key, value in self.extra.items() if key != EXPLAINED}
        return replace(self, state=None, also={}, extra=extra)


@dataclass(frozen=True)
class Dialogue:
    turns: tuple[Turn, ...]
    id: str | int | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)
    line: int = field(default=0, compare=False)  # where its file has it, for messages

    def uncorrected(self) -> Self:
        """Without the values set by hand, so that what a tracker makes of it is the tracker's own."""
        return replace(self, turns=tuple(replace(turn, corrections={}) for turn in self.turns))

    def tracked(self, states: Iterable[State], tracker: str, k: int | None = None, **settings: Any) -> Self:
        """The dialogue with a tracker's states, marked as such, and a record of what made them."""
        turns = tuple(turn.tracked(state) for turn, state in zip(self.turns, states, strict=True))
        made = {"tracker": tracker, **({"k": k} if k else {}), **settings}
        return replace(self, turns=turns, extra={**self.extra, TRACKED: made})

    def gold_only(self) -> Self:
        """The dialogue with every state that is not gold taken off."""
        return replace(self, turns=tuple(turn.unlabelled() if turn.gold is None else turn for turn in self.turns))


class _TurnRecord(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    system: str | None = None
    user: str | None = None
    state: dict[str, str | None] | None = None
    state_by: str | None = None
    also: dict[str, tuple[str, ...]] = {}
    corrections: dict[str, str] = {}

    def to_turn(self) -> Turn:
        state = None if self.state is None else without_empty(self.state)
        extra = self.model_extra or {}
        return Turn(
            self.user or "", self.system or "", state, self.corrections, extra, self.state_by or CORPUS, self.also
        )


class _DialogueRecord(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str | int | None = None
    turns: list[_TurnRecord]


def _is_missing(value: object) -> bool:
    """None, or the NaN that a table library gives for an empty cell."""
    return value is None or (isinstance(value, Real) and value != value)


def _as_line(line: object) -> str:
    if isinstance(line, bool) or not isinstance(line, str | Real):
        raise InputError(f"a line should be text, not {type(line).__name__}")
    return str(line).removesuffix(".0") if isinstance(line, Real) else str(line)


def without_empty(state: Mapping[str, str | None]) -> dict[str, str]:
    """Drop the slots that a file spells out as `none`, null or an empty string."""
    values = {slot: (value or "").strip() for slot, value in state.items()}
    return {slot: value for slot, value in values.items() if value not in ("", NONE)}


def as_turn(turn: Turn | str | Mapping[str, Any]) -> Turn:
    """A turn from the user's line alone, or from a mapping with the format's keys."""
    if isinstance(turn, Turn):
        return turn
    if not isinstance(turn, Mapping):
        return Turn(turn)
    if _is_missing(turn.get("user")):
        raise InputError(f"a turn needs the user's line under `user`; this one has {', '.join(map(str, turn))}")
    try:
        return _TurnRecord.model_validate({key: part for key, part in turn.items() if not _is_missing(part)}).to_turn()
    except ValidationError as error:
        raise InputError(f"a turn's {first_problem(error)}") from None


def as_turns(turns: Any) -> list[Turn]:
    """The turns of a dialogue, of its record, or of a list. One turn by itself makes a list of one."""
    if isinstance(turns, Dialogue):
        return list(turns.turns)
    if isinstance(turns, Mapping):
        return as_turns(turns["turns"]) if "turns" in turns else [as_turn(turns)]
    return [as_turn(turn) for turn in turns] if _is_series(turns) else [as_turn(turns)]


def _is_series(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def as_dialogue(dialogue: Any) -> Dialogue:
    """A dialogue from its record, or from anything that `as_turns` takes."""
    if isinstance(dialogue, Dialogue):
        return dialogue
    head = dict(dialogue) if isinstance(dialogue, Mapping) and "turns" in dialogue else {}
    extra = {key: value for key, value in head.items() if key not in ("id", "turns")}
    return Dialogue(tuple(as_turns(dialogue)), head.get("id"), extra)


def parse_record(content: Any, place: str, line: int = 0, *, need_text: bool = True) -> Dialogue:
    """One dialogue of the format, from parsed JSON. Files that are only scored may leave out the text."""
    if not isinstance(content, dict):
        raise InputError(f"{place}: expected a JSON object")
    try:
        record = _DialogueRecord.model_validate(content)
    except ValidationError as error:
        raise InputError(f"{place}: {first_problem(error)}") from None
    for index, turn in enumerate(record.turns):
        if need_text and turn.user is None:
            raise InputError(f"{place}: turns[{index}].user: Field required")
    return Dialogue(tuple(turn.to_turn() for turn in record.turns), record.id, record.model_extra or {}, line)


def parse_line(line: str, place: str) -> Any:
    try:
        return from_json(line.strip().encode(errors="replace"))
    except ValueError as error:
        problem = str(error).replace("at line 1 column", "at column")
        raise InputError(f"{place}: Invalid JSON: {problem} (the format is one whole dialogue a line)") from None


def parse_dialogues(lines: Iterable[str], source: str, *, need_text: bool = True) -> Iterator[Dialogue]:
    """Parse lines of the format, lazily."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            place = f"{source}, line {number}"
            yield parse_record(parse_line(line, place), place, number, need_text=need_text)


def format_dialogue(dialogue: Dialogue) -> str:
    """One line of the format, without the newline."""
    head = {} if dialogue.id is None else {"id": dialogue.id}
    return json.dumps({**head, **dialogue.extra, "turns": list(map(_record, dialogue.turns))}, ensure_ascii=False)


def _record(turn: Turn) -> dict[str, Any]:
    record: dict[str, Any] = {"system": turn.system, "user": turn.user}
    if turn.state is not None:
        record["state"] = dict(turn.state)
        if turn.state_by != CORPUS:
            record["state_by"] = turn.state_by
        if also := {slot: list(others) for slot, others in turn.also.items() if others and slot in turn.state}:
            record["also"] = also
    if turn.corrections:
        record["corrections"] = dict(turn.corrections)
    return {**record, **turn.extra}


def write_dialogues(dialogues: Iterable[Dialogue], path: str | Path) -> None:
    """Write the file whole, gzipped if its name ends in `.gz`, in place of any that is there."""

    def write(draft: Path) -> None:
        opener = gzip.open if draft.suffix.lower() == ".gz" else open
        with opener(draft, "wt", encoding="utf-8", newline="\n") as file:
            file.writelines(format_dialogue(as_dialogue(dialogue)) + "\n" for dialogue in dialogues)

    replace_file(path, write)
