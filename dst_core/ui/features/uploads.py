"""Open a file of dialogues. They go back to the browser in the project's format, and the server keeps none."""

from base64 import b64decode
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from ...chat import MAX_TURNS, Chat
from ...chat.marks import SETTINGS, read_settings
from ...dialogue import Dialogue, format_dialogue
from ...errors import InputError
from ...readers import Account, Doubt, Limits, read_upload
from ...schema import Schema
from ...scoring import mistakes_csv
from ...screen import Name
from ...spelling import counted
from ..handlers import Answer, action, query
from ..limits import MAX_DIALOGUES, MAX_JSON_LINES, MAX_LINES, MAX_UNPACKED, MAX_UPLOAD, MEGABYTE
from ..saved import find_shelf, follow_settings
from ..shelf import Shelf
from ..transcript import count_differences
from ..visit import Visit, parse_dialogue


class Answers(BaseModel):
    """To the doubts that the file has raised."""

    model_config = ConfigDict(extra="forbid")

    system: Name | None = None
    labels: Name | None = None
    blank_lines: Name | None = None
    read_as: Annotated[dict[str, Name], Field(max_length=2000)] = {}


@query
def upload(visit: Visit, name: Name, content: str, answers: Answers | None = None) -> Answer:
    try:
        data = b64decode(content, validate=True)
    except ValueError:
        raise InputError(f"{name} did not arrive whole; try again") from None
    if len(data) > MAX_UPLOAD:
        raise InputError(f"{name} is over the limit of {MAX_UPLOAD // MEGABYTE} MB")
    try:
        return visit.shelf.lanes["files"].run(partial(_read, name, data, visit.shelf, dict(answers or Answers())))
    except Doubt as doubt:
        return {"doubt": doubt.question, "choices": [choice._asdict() for choice in doubt.choices]}


def _read(name: str, data: bytes, shelf: Shelf, answers: dict[str, Any]) -> Answer:
    """A saved chat is read in the schema that it names."""
    lines = MAX_JSON_LINES if name.lower().endswith((".json", ".json.gz")) else MAX_LINES
    limits = Limits(bytes=MAX_UNPACKED, lines=lines, dialogues=MAX_DIALOGUES, turns=MAX_TURNS)
    read = partial(read_upload, name, data, limits=limits, **answers)
    reader = read(schema=shelf.schema)
    first = next(reader)
    schema = find_shelf(shelf, read_settings(first)).schema
    dialogues = [first, *reader] if schema is shelf.schema else list(reader := read(schema=schema))
    return {
        "titles": [f"{number if one.id is None else one.id}"[:40] for number, one in enumerate(dialogues, 1)],
        "dialogues": list(map(format_dialogue, dialogues)),
        **_describe(reader.account, dialogues, schema),
    }


def _describe(account: Account, dialogues: list[Dialogue], schema: Schema) -> Answer:
    filled = {slot for dialogue in dialogues for turn in dialogue.turns for slot in turn.gold or ()}
    labelled = [slot for slot in schema.slot_names if slot in filled]
    partly = labelled if len(labelled) < len(schema.slots) and any(file.gold for file in account.files) else None
    has_unknown = any(file.unknown_columns or file.unknown_slots for file in account.files)
    return {
        "account": list(account.lines()),
        "needsLook": has_unknown or bool(account.skipped) or any(file.notes for file in account.files),
        "hasGold": any(file.gold for file in account.files),
        "errorsHead": mistakes_csv([]),
        "labelled": partly,
        "scored": partly if has_unknown else None,  # what was not read may be the labels of the other slots
    }


@action
def load(
    visit: Visit,
    dialogue: str,
    stepping: bool = False,
    turn: int | None = None,
    slot: Name = "",
    scored: list[Name] | None = None,
) -> None:
    """A file opens with the tracker that it names. `stepping` through it keeps the visitor's choices."""
    saved, k, scored = parse_dialogue(dialogue), visit.page.k, visit.page.scored if stepping else scored
    settings = read_settings(saved)
    notices = follow_settings(visit, settings, tracker=not stepping)
    if stepping:
        saved = replace(saved, extra={**saved.extra, SETTINGS: dict(settings) | {"k": k}})
    chat = Chat.restore(visit.assistant, saved)
    is_labelled = any(one.state is not None for one in chat.turns)
    visit.start(chat, 0 if turn is None and is_labelled else turn)
    visit.change(focus=slot, scored=scored)
    if settings.tracker == visit.page.tracker and not stepping and (changed := _count_changed(saved, chat)):
        notices.append(f"The file has other states in {counted(changed, 'turn')} than {settings.tracker} gives here.")
    visit.notice = " ".join(notices)


def _count_changed(saved: Dialogue, chat: Chat) -> int:
    pairs = zip(saved.turns, chat.traces, strict=True)
    return sum(
        count_differences(turn.state, trace.state) > 0
        for turn, trace in pairs
        if turn.state is not None and turn.gold is None
    )
