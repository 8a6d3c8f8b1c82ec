"""What a chat adds to the dialogue format, so that a saved chat says who wrote what and can be taken up again."""

from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from ..dialogue import TRACKED, Dialogue, Turn
from ..errors import InputError, first_problem
from ..responder import Reply

SYSTEM_BY = "system_by"  # "template" or "user"; a line from a file has neither
SYSTEM_ACT = "system_act"  # what a template line does, which is the responder's memory
SETTINGS = "chat"

Parsed = TypeVar("Parsed")


class Settings(BaseModel):
    tracker: str = ""
    k: int | None = None
    both_sides: bool = False
    pending: str | None = None  # the next system line, if the user wrote it
    schema_name: str = ""
    schema_text: str = ""  # the YAML, if the schema is not the tracker's own


_REPLY, _SETTINGS = TypeAdapter(Reply), TypeAdapter(Settings)


def _parse(adapter: TypeAdapter[Parsed], key: str, content: Any) -> Parsed:
    try:
        return adapter.validate_python(content)
    except ValidationError as error:
        raise InputError(f"{key}: {first_problem(error)}") from None


def read_settings(dialogue: Dialogue) -> Settings:
    """A saved chat's own, or else those of the tracker that labelled the dialogue."""
    key = TRACKED if SETTINGS not in dialogue.extra and isinstance(dialogue.extra.get(TRACKED), dict) else SETTINGS
    return _parse(_SETTINGS, key, dialogue.extra.get(key, {}))


def is_template(turn: Turn) -> bool:
    return turn.extra.get(SYSTEM_BY) == "template"


def reply_before(turn: Turn) -> Reply:
    if SYSTEM_ACT not in turn.extra:
        return Reply(turn.system)
    return replace(_parse(_REPLY, SYSTEM_ACT, turn.extra[SYSTEM_ACT]), text=turn.system)


def unmark(turn: Turn, *keys: str) -> Turn:
    return replace(turn, extra={key: value for key, value in turn.extra.items() if key not in keys})


def answering(reply: Reply, turn: Turn) -> Turn:
    """The turn with the reply as its system line."""
    marks: dict[str, Any] = {}
    if reply.act != "written":
        act = _REPLY.dump_python(reply, exclude={"text"}, exclude_defaults=True)
        marks = {SYSTEM_BY: "template", SYSTEM_ACT: act}
    elif reply.text:
        marks = {SYSTEM_BY: "user"}
    return replace(turn, system=reply.text, extra={**unmark(turn, SYSTEM_BY, SYSTEM_ACT).extra, **marks})


def without_other_keys(dialogue: Dialogue) -> Dialogue:
    """Only what the page shows. A file's other keys and columns may not be meant for sharing."""
    turns = (unmark(turn, *turn.extra.keys() - {SYSTEM_BY, SYSTEM_ACT}) for turn in dialogue.turns)
    return Dialogue(tuple(turns), extra={key: part for key, part in dialogue.extra.items() if key == SETTINGS})
