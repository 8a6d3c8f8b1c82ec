"""JSON, as lines or as one document, and which layout each of its records has."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from pydantic_core import from_json

from ..dialogue import TRACKED, parse_line, parse_record
from ..errors import InputError
from ..spelling import some
from . import multiwoz, speakers
from .entry import Entry, Source
from .meanings import Signs, settle
from .messages import LISTS, is_message, messages_key, read_messages
from .names import SYSTEM, USER, role_of, split_of
from .options import IGNORE, Choice, NotDialogues
from .services import describes_services
from .utterances import CLOSING

DIALOGUE_KEYS = ("id", "turns", "split", "domains", "chat", "synthetic", TRACKED, CLOSING)
TURN_KEYS = (SYSTEM, USER, "state", "state_by", "also", "corrections", "system_by", "system_act")
SPREAD = re.compile(r"\s*(\[|\{\s*$)")  # how JSON begins that an editor has spread over lines


def parse_json(text: str, source: str) -> Any:
    try:
        return from_json(text)
    except ValueError as error:
        raise InputError(f"{source}: invalid JSON: {error}") from None


def read_json(
    first: str, number: int, rest: Iterator[str], source: Source, let_go: Callable[[], None], is_document: bool
) -> Iterator[Entry]:
    """If the first line, which is line `number`, is whole JSON, the file is read a line at a time."""
    records = _Records(source)
    try:
        content = parse_line(first, source.at(number))
    except InputError as line_error:
        try:
            content = parse_json("".join(chain(["\n" * (number - 1), first], rest)), source.name)
        except InputError as error:
            raise (error if is_document or SPREAD.match(first) else line_error) from None
        yield from records.read(content, 0)
    else:
        yield from records.read(content, number)
        for line, text in enumerate(rest, number + 1):
            let_go()
            if text.strip():
                yield from records.read(parse_line(text, source.at(line)), line)
    records.finish()


class _Records:
    def __init__(self, source: Source) -> None:
        self.source, self.signs, self.reply_first, self.count = source, Signs(), False, 0

    def read(self, content: Any, line: int) -> Iterator[Entry]:
        """One line's JSON, or with `line` 0 a whole file's."""
        source = self.source
        if describes_services(content):
            raise NotDialogues(f"{source.name}: this describes services and has no dialogues; give a dialogues_*.json")
        if isinstance(content, dict) and isinstance(content.get("dialogues"), list):
            source.sort_keys([content], ["dialogues"])
            content = content["dialogues"]
        if isinstance(content, list) and content and is_message(content[0]):
            content = {"messages": content}
        if isinstance(content, list):
            for number, record in enumerate(content, 1):
                yield self._read_record(record, f"{source.name}, dialogue number {number}", 0)
        elif multiwoz.is_official(content):
            yield from multiwoz.read_official(content, source)
        else:
            yield self._read_record(content, source.at(line or 1), line or 1)

    def finish(self) -> None:
        """The project's format has one meaning, so signs of another are notes and not doubts."""
        for doubt in self.signs.doubts(self.source, self.reply_first):
            choice = doubt.choices[0]
            question = doubt.question.removeprefix(f"{self.source.name}: ")
            self.source.account.note(f"{question}; add {choice.flags} if {choice.words}")

    def _read_record(self, record: Any, place: str, line: int) -> Entry:
        source, keys = self.source, record if isinstance(record, dict) else {}
        self.count += 1
        utterances = keys.get("turns")
        is_spoken = isinstance(utterances, list) and any(map(is_message, utterances[:1]))
        for key in LISTS if is_spoken or "turns" not in keys else ():
            source.check_utterances(keys.get(key), place)
        if "dialogue_idx" in keys and "dialogue" in keys:
            return multiwoz.read_trade(record, source, place)
        if "services" in keys and is_spoken:
            return speakers.read_sgd(record, source, place)
        if "data_split" in keys and is_spoken:
            return speakers.read_convlab(record, source, place)
        if is_spoken or ("turns" not in keys and messages_key(keys)):
            return read_messages(record, source, place, line)
        if "turns" not in keys and self.count == 1:
            has = f"its first record has {some(map(repr, keys), 6)}" if keys else "it lists no JSON objects"
            raise NotDialogues(
                f"{source.name}: not a known layout of dialogues: no `turns`, `messages` or `log`; {has}"
            )
        return self._read_own(record, place, line)

    def _read_own(self, record: Any, place: str, line: int) -> Entry:
        source = self.source
        source.account.layout = "the dialogue format"
        turns = record.get("turns") if isinstance(record, dict) else None
        if isinstance(turns, list):
            source.check_turns(len(turns), place)
            turns = list(map(self._rename, turns)) if source.options.read_as else turns
            record = {**self._rename(record), "turns": turns}
            self._account_for(record, turns)
        dialogue = parse_record(record, place, line, need_text=source.options.need_text)
        split = split_of(dialogue.extra.get("split") or dialogue.extra.get("data_split"))
        entry = Entry(dialogue, source.name, split)
        self.signs.watch(entry)
        if source.options.labels == "changes":  # there a spelled-out `none` is a change, so it is put back
            states = (
                {slot: str(value or "") for slot, value in (turn.get("state") or {}).items()} for turn in turns or ()
            )
            whole = (
                replace(turn, state=state) if state else turn
                for turn, state in zip(dialogue.turns, states, strict=True)
            )
            entry = replace(entry, dialogue=replace(dialogue, turns=tuple(whole)))
        return settle(entry, source) if source.options.labels or source.options.system else entry

    def _rename(self, record: Any) -> Any:
        if not isinstance(record, dict):
            return record
        meanings = {key: self.source.options.meaning(key) for key in record}
        for key in filter(meanings.get, record):
            if meanings[key] == IGNORE:
                self.source.account.ignore(key)
            else:
                self.source.account.use(key, meanings[key])
        names = {key: {"dialogue": "id"}.get(meaning, meaning) or key for key, meaning in meanings.items()}
        return {
            names[key]: record[key]
            for key in sorted(record, key=lambda key: bool(meanings[key]))
            if names[key] != IGNORE
        }

    def _account_for(self, record: dict[str, Any], turns: list[Any]) -> None:
        account = self.source.account
        known = len(account.ignored)
        self.source.sort_keys([record], DIALOGUE_KEYS)
        self.source.sort_keys(turns, TURN_KEYS)
        first = list(turns[0]) if turns and isinstance(turns[0], dict) else []
        self.reply_first |= SYSTEM in first and USER in first and first.index(USER) < first.index(SYSTEM)
        for key in account.ignored[known:]:
            if (role := role_of(key)) in (USER, SYSTEM, "state") and role not in account.used:
                flag = Choice("", {"read_as": {key: role}}).flags
                account.note(f"the key {key!r} was not read; if it means `{role}`, add {flag}")
