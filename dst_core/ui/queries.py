"""What a visitor can ask for without changing the page: effects, a slot's values, and files in and out."""

from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from ..dialogue import format_dialogue
from ..errors import InputError
from ..export import chat_html, numbers_csv, numbers_json
from ..readers import read_any
from ..schema import DONTCARE, NONE, Schema
from .actions import checked
from .limits import MAX_DIALOGUES, MAX_UNPACKED, MAX_UPLOAD, MEGABYTE
from .tabs import figure_to_save, sources_panel
from .visit import Name, Visit

Answer = dict[str, Any]
ENDINGS = (".json", ".jsonl", ".gz", ".zip", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
QUERIES: dict[str, Callable[..., Answer]] = {}


def query(function: Callable[..., Answer]) -> Callable[..., Answer]:
    QUERIES[function.__name__] = checked(function)
    return function


@query
def effects(visit: Visit) -> Answer:
    return {"html": {"sources": sources_panel(visit, visit.effects(compute=True, optional=True))}}


@query
def values(visit: Visit, slot: Name) -> Answer:
    """What the value dialog offers, and what the slot holds now and held when the turn began."""
    trace, listed = visit.trace, visit.shelf.schema.slot(slot).values
    return {
        "listed": [NONE, DONTCARE, *listed],
        "now": trace.state.get(slot, NONE),
        "corrected": slot in trace.corrected,
        "earlier": trace.start.get(slot, NONE),
    }


@query
def figure(visit: Visit, name: Name) -> Answer:
    return {"figure": figure_to_save(visit, name)}


@query
def download(visit: Visit, kind: Literal["jsonl", "csv", "json", "html"]) -> Answer:
    """The chat as it was tracked, or its numbers with the turn on show under its probe."""
    shown = visit.trace
    if kind == "jsonl":
        return {"name": "slotgraph-chat.jsonl", "text": format_dialogue(visit.chat.to_dialogue()) + "\n"}
    traces = [shown if turn == visit.turn else visit.whole(turn) for turn in range(len(visit.chat.turns))]
    if kind == "html":
        return {"name": "slotgraph-chat.html", "text": chat_html(traces, visit.turn, visit.focus, visit.page.view)}
    return {"name": f"slotgraph-numbers.{kind}", "text": (numbers_csv if kind == "csv" else numbers_json)(traces)}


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
