"""Choose a schema that the server offers, or write one."""

from functools import partial
from typing import Any

from ...chat import Chat
from ...errors import InputError
from ...figures.schema_ring import schema_figure
from ...paths import ONTOLOGY
from ...schema import Schema
from ...schema_checks import check_schema
from ...screen import Name
from ...spelling import counted
from ...yaml_files import YamlError
from ..handlers import Answer, action, query
from ..limits import MAX_SCHEMA_TEXT
from ..own_schemas import parse_bounded
from ..templating import render
from ..visit import Visit
from .opening import example

STARTER = ONTOLOGY / "examples" / "starter.yaml"
MOST_MISTAKES = 20


@action
def choose_schema(visit: Visit, name: Name) -> None:
    visit.choose_schema(name)
    if visit.shelf.examples:
        example(visit, next(iter(visit.shelf.examples)))
    else:
        visit.start(Chat())


@action
def write_schema(visit: Visit, text: str) -> None:
    """A new draft of the chat's own schema replays the chat. A schema of another name starts a new one."""
    if not text.strip():
        raise InputError("the schema is empty")
    chat, name, turn = visit.chat, visit.shelf.schema.name, visit.turn
    visit.choose_schema(text=text)
    if visit.shelf.schema.name == name:
        visit.show(chat.adapt(visit.assistant), turn)
        visit.change(lesson="", revealed=False, scored=None)
    else:
        visit.start(Chat(both_sides=chat.both_sides))


@query
def schema_text(visit: Visit, name: Name = "") -> Answer:
    """A served schema to start from, or else the small example."""
    text = visit.shelf.for_schema(name).schema_text if name else STARTER.read_text(encoding="utf-8")
    return {"text": text, "names": visit.shelf.schema_names}


@query
def preview_schema(visit: Visit, text: str) -> Answer:
    if len(text) > MAX_SCHEMA_TEXT:
        raise InputError(f"a schema on the page holds at most {MAX_SCHEMA_TEXT:,} characters, not {len(text):,}")
    schema, found = visit.shelf.lanes["schemas"].run(partial(_check, text))
    html = render("schema_report", mistakes=found[:MOST_MISTAKES], **_describe(schema))
    return {
        "html": {"schema-report": html},
        "lines": [mistake.line for mistake in found],
        "figure": schema_figure(schema) if schema else None,
    }


def _check(text: str) -> tuple[Schema | None, list[YamlError]]:
    try:
        parse_bounded(text)
    except YamlError as error:
        return None, [error]
    return check_schema(text)


def _describe(schema: Schema | None) -> dict[str, Any]:
    if schema is None:
        return {"size": ""}
    parts = {"domain": len(schema.domains), "slot": len(schema.slots), "listed value": len(schema.values)}
    return {"size": ", ".join(counted(count, thing) for thing, count in parts.items())}
