"""Open a file of dialogues."""

from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from ...chat import Chat
from ...dialogue import format_dialogue
from ...errors import InputError
from ...readers import read_any
from ...schema import Schema
from ...screen import Name
from ..handlers import Answer, action, query
from ..limits import MAX_DIALOGUES, MAX_UNPACKED, MAX_UPLOAD, MEGABYTE
from ..visit import Visit, parse_dialogue

ENDINGS = (".json", ".jsonl", ".gz", ".zip", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")


@action
def load(visit: Visit, dialogue: str) -> None:
    """A dialogue from an upload. One that the page saved comes back as it was; any other's states are gold."""
    uploaded = parse_dialogue(dialogue)
    chat = Chat.restore(visit.assistant, uploaded)
    visit.start(chat, 0 if any(turn.state is not None for turn in chat.turns) else None)


@query
def upload(visit: Visit, name: Name, content: str) -> Answer:
    """The file's dialogues go back to the browser, in the project's format. The server keeps none."""
    try:
        data = b64decode(content, validate=True)
    except ValueError:
        raise InputError(f"{name} did not arrive whole; try again") from None
    if len(data) > MAX_UPLOAD:
        raise InputError(f"{name} is over the limit of {MAX_UPLOAD // MEGABYTE} MB")
    return visit.shelf.lanes["files"].run(lambda: _read_upload(name, data, visit.shelf.schema))


def _read_upload(name: str, data: bytes, schema: Schema) -> Answer:
    """The visitor's name for the file appears in messages, and never in a path."""
    ending = "".join(suffix for suffix in Path(name.lower()).suffixes[-2:] if suffix in ENDINGS)
    with TemporaryDirectory() as folder:
        path = Path(folder, f"upload{ending}")
        path.write_bytes(data)
        try:
            dialogues = [one for one in read_any(path, schema=schema, max_bytes=MAX_UNPACKED) if one.turns]
        except InputError as error:
            raise InputError(str(error).replace(str(path), name).replace(path.name, name)) from None
    if not dialogues:
        raise InputError(f"{name} holds no dialogue")
    shown = dialogues[:MAX_DIALOGUES]
    titles = [f"{number if item.id is None else item.id}"[:40] for number, item in enumerate(shown, 1)]
    return {"titles": titles, "dialogues": list(map(format_dialogue, shown)), "total": len(dialogues)}
