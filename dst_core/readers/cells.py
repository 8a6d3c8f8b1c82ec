"""A row's labels, with what a spreadsheet did to them undone."""

import re
from collections.abc import Mapping

from pydantic import ConfigDict, TypeAdapter, ValidationError

from ..errors import InputError, first_problem
from ..schema import DONTCARE, NONE
from ..spelling import fold, squash
from .entry import Source
from .options import IGNORE

CLOCK = re.compile(r"(?P<hour>\d{1,2}):(?P<minute>\d\d)(:00)?(\s?(?P<half>[ap])\.?m\.?)?", re.IGNORECASE)
WHOLE_NUMBER = re.compile(r"(\d+)[.,]0+")
JSON_STATE = TypeAdapter(dict[str, str | None], config=ConfigDict(coerce_numbers_to_str=True))
ERROR_CELL = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|SPILL|VALUE)!)")
YES_NO = {"true": "yes", "false": "no"}


def on_24_hours(clock: re.Match[str]) -> str:
    hour = int(clock["hour"])
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"].lower() == "p")
    return f"{hour:02d}:{clock['minute'] or '00'}"


def read_value(source: Source, slot: str, cell: str) -> str:
    """Typing 09:30 in a cell saves 9:30, 09:30:00 or 9:30 AM, and typing 4 may save 4.0."""
    cell, labels = " ".join(cell.split()), source.labels
    if listed := labels.listed(slot, cell) or labels.listed(slot, YES_NO.get(fold(cell), "")):
        return listed
    if squash(cell) in (NONE, DONTCARE):
        return squash(cell)
    if clock := CLOCK.fullmatch(cell):
        cell = on_24_hours(clock)
    elif whole := WHOLE_NUMBER.fullmatch(cell):
        cell = whole[1]
    return labels.near_value(slot, cell)


def read_labels(source: Source, state_cell: str, slot_cells: Mapping[str, str], place: str) -> dict[str, str] | None:
    """The labels that a row spells out, with `none` for an emptied slot. None if every cell is blank."""
    if not state_cell and not slot_cells:
        return None
    if source.options.need_labels and (error := next(filter(ERROR_CELL.fullmatch, slot_cells.values()), "")):
        raise InputError(f"{place}: a label is the spreadsheet's error {error}; mend its formula")
    labels = {}
    for name, value in _parse_state(state_cell, place).items():
        if (slot := source.labels.slot(plain_name(name))) == IGNORE:
            source.account.ignore(name.strip())
        else:
            labels[slot] = value or ""
    return {slot: read_value(source, slot, cell) or NONE for slot, cell in {**labels, **slot_cells}.items()}


def plain_name(title: str) -> str:
    return " ".join(fold(title).split())


def _parse_state(cell: str, place: str) -> Mapping[str, str | None]:
    """A JSON object, or `slot=value; slot=value`."""
    if cell.startswith("{"):
        try:
            return JSON_STATE.validate_json(cell)
        except ValidationError as error:
            problem = first_problem(error).replace("at line 1 column", "at column")
            raise InputError(f"{place}: state: {problem}") from None
    pairs = [pair.split("=") for pair in re.split(r"[;\n]", cell) if pair.strip().lower() not in ("", NONE)]
    for pair in pairs:
        if len(pair) != 2:
            raise InputError(f"{place}: state: write `slot=value; slot=value`, not {'='.join(pair).strip()[:60]!r}")
    return dict(pairs)
