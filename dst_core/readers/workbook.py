"""The rows of an .xlsx workbook's sheets, as text."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time, timedelta
from typing import Any

from openpyxl import load_workbook

from ..errors import InputError
from .delimited import Row
from .sources import Member, Meter, open_zip

MAX_ROWS = 2**20  # a sheet's own limit


def read_sheets(member: Member, meter: Meter) -> Iterator[tuple[str, Iterator[Row]]]:
    content = meter.content(member)
    with open_zip(content, member.source) as archive:  # zipfile unpacks no more of a part than it declares
        meter.add_bytes(sum(part.file_size for part in archive.infolist()), member.source)
    with _as_input_error(member.source):
        book = load_workbook(content, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            yield sheet.title, _rows(sheet, member.source, meter)


def _rows(sheet: Any, source: str, meter: Meter) -> Iterator[Row]:
    sheet.reset_dimensions()  # a sheet may declare any size, and each row would be padded to it
    rows = sheet.iter_rows(values_only=True)
    for number in range(1, MAX_ROWS + 1):
        with _as_input_error(source):
            values = next(rows, None)
        if values is None:
            return
        meter.add_line(source)
        meter.add_bytes(len(values), source)
        yield number, list(map(_as_text, values))


def _as_text(value: object) -> str:
    """What was typed, as near as the cell's value tells."""
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, timedelta):
        return "{:02d}:{:02d}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


@contextmanager
def _as_input_error(source: str) -> Iterator[None]:
    """openpyxl has no error of its own for a damaged part, and warns of styles that do not matter here."""
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            yield
    except Exception as error:
        raise InputError(f"{source}: not a workbook that can be read ({error}); save it again as .xlsx") from None
