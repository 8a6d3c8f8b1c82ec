"""What can be offered: a table a domain, from a YAML file or from MultiWOZ's own `db/` folder."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import permutations
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, ValidationError, model_validator

from ..errors import InputError, first_problem
from ..paths import ONTOLOGY
from ..yaml_files import Record, load_yaml

BUNDLED = ONTOLOGY / "venues.yaml"
POUNDS_A_MINUTE = 0.3
CLOCK = re.compile(r"\d?\d:\d\d")

Row = Mapping[str, str]
Hour = Annotated[int, Field(ge=0, le=23)]


@lru_cache(maxsize=8192)
def squash(value: str) -> str:
    """A spelling in which `The Guest House` and `guesthouse` are the same, as are `Café` and `cafe`."""
    return re.sub(r"^the |\W", "", unicodedata.normalize("NFKD", value.casefold()))


def _clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


class _Timetable(Record):
    columns: Mapping[Literal["id", "from", "to", "leaves", "arrives", "takes", "costs"], str]
    first_hour: Hour
    last_hour: Hour
    minutes: Mapping[str, int]

    def list_trains(self) -> Iterator[Row]:
        for route, (start, end) in enumerate(permutations(self.minutes, 2)):
            takes = self.minutes[start] + self.minutes[end]
            for hour in range(self.first_hour, self.last_hour + 1):
                leaves = hour * 60 + 2 + route * 7 % 55
                train = {
                    "id": f"TR{1000 + route * 24 + hour}",
                    "from": start,
                    "to": end,
                    "leaves": _clock(leaves),
                    "arrives": _clock(leaves + takes),
                    "takes": f"{takes} minutes",
                    "costs": f"{takes * POUNDS_A_MINUTE:.2f} pounds",
                }
                yield {column: train[role] for role, column in self.columns.items()}


class _TableEntry(Record):
    key: str = "name"
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...] = ()
    earliest: str = ""
    latest: str = ""
    timetable: _Timetable | None = None

    @model_validator(mode="after")
    def _check_columns(self) -> Self:
        for column in filter(None, (self.key, self.earliest, self.latest)):
            if column not in self.columns:
                raise ValueError(f"{column!r} is not one of the columns")
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                raise ValueError(f"row {number} has {len(row)} values for {len(self.columns)} columns")
        if self.timetable and self.key not in self.timetable.columns.values():
            raise ValueError(f"the timetable fills no column {self.key!r}")
        return self

    def build(self) -> "Table":
        rows: list[Row] = [dict(zip(self.columns, row, strict=True)) for row in self.rows]
        rows += self.timetable.list_trains() if self.timetable else ()
        return Table(self.key, self.columns, tuple(rows), self.earliest, self.latest)


class _VenuesFile(Record):
    schema_name: str = Field(alias="schema")
    note: str = ""
    tables: Mapping[str, _TableEntry]
    spellings: Mapping[str, str] = {}


@dataclass(frozen=True)
class Table:
    """A domain's venues. A row that leaves a column out fits any value, as a daily train fits any day."""

    key: str  # the column that names a row
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    earliest: str = ""  # a column of times, for which the user's value is a lower bound
    latest: str = ""  # and one for which it is an upper bound

    def fits(self, row: Row, column: str, value: str) -> bool:
        if column not in row:
            return True
        if column not in (self.earliest, self.latest):
            return squash(row[column]) == squash(value)
        if not CLOCK.fullmatch(value):
            return True
        if column == self.earliest:
            return row[column] >= value.zfill(5)
        return row.get(self.earliest, "") <= row[column] <= value.zfill(5)  # the first test rules out the next day

    @cached_property
    def _index(self) -> Mapping[str, Mapping[str | None, set[int]]]:
        """Row numbers by column and value, since a timetable has thousands. None has the rows without the column."""
        columns = {column for row in self.rows for column in row} - {self.earliest, self.latest}
        index = {column: defaultdict[str | None, set[int]](set) for column in columns}
        for column, by_value in index.items():
            for number, row in enumerate(self.rows):
                by_value[squash(row[column]) if column in row else None].add(number)
        return index

    def list_values(self, column: str) -> list[str]:
        groups = self._index.get(column, {}).items()
        return [self.rows[min(numbers)][column] for value, numbers in groups if value is not None]

    def complete(self, column: str, value: str) -> list[str]:
        """The column's values that this one is, or else is short for."""
        values = self.list_values(column)
        exact = [other for other in values if squash(other) == squash(value)]
        return exact or [other for other in values if f" {value.casefold()} " in f" {other.casefold()} "]

    def search(self, wanted: Row) -> list[Row]:
        """The rows that fit, best first: for times, the nearest to the bound."""
        fitting = [
            {*self._index[column].get(squash(wanted[column]), ()), *self._index[column].get(None, ())}
            for column in wanted.keys() & self._index.keys()
        ]
        rows = [self.rows[number] for number in sorted(set.intersection(*fitting))] if fitting else list(self.rows)
        for column in wanted.keys() & {self.earliest, self.latest}:
            rows = [row for row in rows if self.fits(row, column, wanted[column])]
        if self.latest in wanted and self.earliest not in wanted:
            return sorted(rows, key=lambda row: row.get(self.latest, ""), reverse=True)
        return sorted(rows, key=lambda row: row.get(self.earliest, ""))


@dataclass(frozen=True)
class Venues:
    schema: str  # the name of the schema that they are for
    tables: Mapping[str, Table]  # by domain
    note: str = ""  # where the details come from, in words for the page

    @classmethod
    def load(cls, path: str | Path) -> "Venues":
        """Read a YAML file like the bundled one, or a folder of MultiWOZ's `DOMAIN_db.json` files."""
        path = Path(path)
        if path.is_dir():
            return _read_database(path)
        if not path.is_file():
            raise InputError(f"{path}: no such venues file or folder")
        file = load_yaml(path, _VenuesFile)
        return cls(file.schema_name, {domain: entry.build() for domain, entry in file.tables.items()}, file.note)


@cache
def bundled_venues() -> Venues:
    return Venues.load(BUNDLED)


def _read_database(folder: Path) -> Venues:
    """The bundled tables' columns, with the folder's rows."""
    bundled, spellings = bundled_venues(), load_yaml(BUNDLED, _VenuesFile).spellings
    paths = {domain: folder / f"{domain}_db.json" for domain in bundled.tables}
    tables = {
        domain: replace(table, rows=tuple(_read_rows(paths[domain], table.key, spellings)))
        for domain, table in bundled.tables.items()
        if paths[domain].is_file()
    }
    if not tables:
        raise InputError(f"{folder}: has none of {', '.join(path.name for path in paths.values())}")
    return Venues(bundled.schema, tables, "The venues and trains are from the MultiWOZ database.")


def _read_rows(path: Path, key: str, spellings: Mapping[str, str]) -> Iterator[Row]:
    try:
        records = TypeAdapter(list[dict[str, Any]]).validate_json(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}") from None
    for number, record in enumerate(records, 1):
        known = {column.lower(): value for column, value in record.items() if isinstance(value, str) and value != "?"}
        if key not in known:
            raise InputError(f"{path}: entry {number} has no {key}")
        yield {spellings.get(column, column): spellings.get(value, value) for column, value in known.items()}
