"""What a server offers for one schema: the trackers that fit it, a responder, lessons and examples."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from ..chat import Assistant
from ..checkpoint import schema_digest
from ..errors import InputError
from ..explain.lessons import Lesson
from ..family import Family
from ..responder import Responder, Venues
from ..schema import Schema
from .cache import CachedTracker, OutliningAssistant
from .examples import Example, load_examples

if TYPE_CHECKING:
    from .stock import Stock


class Shelf:
    def __init__(self, stock: "Stock", schema: Schema, name: str = "", text: str = "") -> None:
        """A schema that the server offers has a `name`. A visitor's has none, and has the `text` that they wrote."""
        self.stock, self.lanes, self.schema, self.schema_name, self._text = stock, stock.lanes, schema, name, text
        self._offered: dict[str, bool] = {}  # whether the tracker is bound to this schema, or keeps its own
        self._bound: dict[str, CachedTracker] = {}

    def offer(self, name: str, *, bound: bool) -> None:
        self._offered[name] = bound and schema_digest(self.stock.items[name].schema) != schema_digest(self.schema)

    def use_venues(self, venues: Venues) -> None:
        self.responder = Responder(self.schema, venues)

    # Other schemas

    @property
    def schema_names(self) -> list[str]:
        return [name for name, shelf in self.stock.shelves.items() if shelf.names]

    @property
    def takes_schemas(self) -> bool:
        """Whether a visitor may send a schema of their own."""
        return bool(self.stock.own_schemas.takers)

    def for_schema(self, name: str = "", text: str = "") -> "Shelf":
        """The shelf of a visitor's YAML, or else of the served schema of that name, or else the opening one."""
        if text.strip():
            return self.stock.own_schemas.shelf(text)
        if name and name not in self.schema_names:
            raise InputError(f"this server has no schema {name[:60]!r}; choose from {', '.join(self.schema_names)}")
        return self.stock.shelves[name] if name else self.stock.opening

    @cached_property
    def schema_text(self) -> str:
        return self._text or self.schema.to_yaml()

    # Trackers

    @property
    def names(self) -> list[str]:
        """The trackers that have loaded or still may, in the owner's order."""
        return [name for name, item in self.stock.items.items() if name in self._offered and not item.has_failed]

    @property
    def default(self) -> str:
        """Away from the opening schema, one that was trained on this one goes first."""
        return self.names[0] if self is self.stock.opening else min(self.names, key=self.is_untrained)

    def family(self, name: str) -> Family:
        return self.stock.items[self._check(name)].family

    def variant(self, name: str) -> str:
        return self.stock.items[self._check(name)].variant

    def is_untrained(self, name: str) -> bool:
        """Whether these slots are other than the checkpoint's own."""
        return self.stock.items[self._check(name)].schema.slot_names != self.schema.slot_names

    def is_as_shipped(self, name: str) -> bool:
        return self.stock.items[self._check(name)].is_shipped and not self._offered[name]

    def tracker(self, name: str) -> CachedTracker:
        tracker = self.stock.tracker(self._check(name))
        if not self._offered[name]:
            return tracker
        return self._bound.get(name) or self._bound.setdefault(name, tracker.with_schema(self.schema))

    def assistant(self, name: str) -> Assistant:
        return OutliningAssistant(self.tracker(name), self.responder)

    def _check(self, name: str) -> str:
        if name not in self._offered:
            served = name in self.stock.items
            cause = f"{name} cannot take this schema" if served else f"this server has no tracker {name[:60]!r}"
            raise InputError(f"{cause}; choose from {', '.join(self.names)}")
        return name

    # What goes with them

    @property
    def notice(self) -> str:
        return self.stock.notice

    @cached_property
    def responder(self) -> Responder:
        return Responder(self.schema)

    @cached_property
    def examples(self) -> Mapping[str, Example]:
        return load_examples(self.schema)

    @property
    def lessons(self) -> dict[str, Lesson]:
        return self.stock.syllabus.lessons(self)
