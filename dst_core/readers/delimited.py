"""The rows of a CSV or TSV file."""

import csv
from collections.abc import Iterator
from itertools import chain

from ..errors import InputError
from .columns import is_header
from .entry import Source

Row = tuple[int, list[str]]  # the line on which it starts, and its cells
MAX_LINE = 2_000_000
DELIMITERS = {",": "CSV", ";": "CSV with semicolons", "\t": "TSV", "|": "CSV with bars"}


def read_delimited(head: list[str], first: int, rest: Iterator[str], source: Source) -> Iterator[Row]:
    """`head` is the file's opening lines, from line `first`. The one that is a header settles the delimiter."""
    for index, line in enumerate(head):
        for delimiter, layout in DELIMITERS.items():
            cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True), [])
            if is_header(cells[: source.options.limits.columns], source.options):
                source.account.layout = layout
                yield from ((first + at, [text]) for at, text in enumerate(head[:index]) if _is_title(text, delimiter))
                yield from _rows(chain(head[index:], rest), first + index, delimiter, source)
                return
    yield first, max((head[0][:1000].split(delimiter) for delimiter in DELIMITERS), key=len)


def _is_title(line: str, delimiter: str) -> bool:
    return bool(line.strip(f"{delimiter} \n")) and not line.lower().startswith("sep=")


def _rows(lines: Iterator[str], number: int, delimiter: str, source: Source) -> Iterator[Row]:
    taken: list[str] = []  # the lines of the row that is being read

    def take() -> Iterator[str]:
        for line in lines:
            if len(line) > MAX_LINE:
                raise InputError(f"{source.at(number + len(taken))}: more than the limit of {MAX_LINE:,} characters")
            taken.append(line)
            yield line

    try:
        for cells in csv.reader(take(), delimiter=delimiter, skipinitialspace=True, strict=True):
            yield number, cells
            number += len(taken)
            taken.clear()
    except csv.Error as error:
        if "field limit" in str(error) and len(taken) == 1:
            limit = f"{csv.field_size_limit():,} characters"
            raise InputError(f"{source.at(number)}: a cell is over the limit of {limit}") from None
        if delimiter != "\t":
            advice = 'a cell with a quote in it is written "a ""quoted"" word"'
            raise InputError(f"{source.at(number)}: a quote is left open, or text follows one; {advice}") from None
        # Spreadsheets quote a TSV's cells, and most programs do not. This file is of the second sort.
        source.account.note(f"from line {number} on, quotes are read as part of the text")
        yield from enumerate((line.split("\t") for line in chain(taken, lines)), number)
