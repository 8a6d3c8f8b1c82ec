"""All that one server has: its trackers, which load behind the page, their queues, and a shelf for each schema."""

import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Event

from ..checkpoint import SCHEMA, checkpoint_folder, read_config, schema_digest
from ..errors import InputError, NoBackbone
from ..family import Family
from ..outside.engine import StateFunction, function_tracker
from ..paths import CHECKPOINTS
from ..registry import FAMILIES
from ..responder import Venues
from ..schema import Schema
from ..tracker import Tracker
from .cache import Cache, CachedTracker
from .lanes import Busy, Lane
from .limits import CACHE_BYTES, IDLE_SECONDS, LOADING_SECONDS, WAITING, WAITING_FILES, WAITING_HEAVY
from .own_schemas import OwnSchemas
from .shelf import Shelf
from .syllabus import Syllabus

Loader = Callable[[str], Tracker]


@dataclass(frozen=True, eq=False)
class Item:
    """A tracker, as far as it is known before it has loaded."""

    name: str
    family: Family
    schema: Schema
    load: Callable[[], Tracker]
    lane: Lane
    is_shipped: bool = False
    variant: str = ""
    loaded: Future[CachedTracker] = field(default_factory=Future)

    @property
    def has_failed(self) -> bool:
        return self.loaded.done() and self.loaded.exception() is not None


class Stock:
    """Its owner names folders, files and functions. Visitors choose among them by name, and can name nothing else."""

    def __init__(
        self,
        checkpoints: Sequence[str | Tracker],
        load: Loader = Tracker.load,
        *,
        schemas: Sequence[Schema] = (),
        samples: Sequence[Schema] = (),
        functions: Mapping[str, StateFunction] | None = None,
        lessons: Sequence[Path] = (),
        venues: Venues | None = None,
    ) -> None:
        """The page opens with the first checkpoint and the first schema. `samples` are served if a tracker fits."""
        rooms = {name: WAITING_HEAVY if family.heavy else WAITING for name, family in FAMILIES.items()}
        rooms |= {"files": WAITING_FILES, "schemas": WAITING}
        self.lanes = {name: Lane(name, room) for name, room in rooms.items()}
        self.cache, self.notice, self.wanted = Cache(CACHE_BYTES, IDLE_SECONDS), "", Event()
        self.items: dict[str, Item] = {}
        self.shelves: dict[str, Shelf] = {}
        for source in checkpoints:
            self._add_checkpoint(source, load)
        self.syllabus = Syllabus(lessons)
        self._add_shelves(schemas, [*self.syllabus.schemas, *samples])
        for name, function in (functions or {}).items():
            self._add_function(name, function)
        self._place_venues(venues)
        self.own_schemas = OwnSchemas(self)

    @property
    def opening(self) -> Shelf:
        """The first shelf that has the first tracker."""
        first = next(name for name, item in self.items.items() if not item.has_failed)
        return next(shelf for shelf in self.shelves.values() if first in shelf.names)

    def open(self, *, fall_back: bool = False) -> Shelf:
        """Load the first tracker. If its pretrained model is out of reach, `fall_back` takes one that needs none."""
        first = next(iter(self.items.values()))
        try:
            self._load(first)
        except NoBackbone as error:
            spare = next((item for item in self.items.values() if not item.family.downloads), None)
            if not (fall_back and spare):
                raise
            first.loaded.set_exception(InputError(f"{first.name} is not available: {error}"))
            self.items = {spare.name: spare} | self.items
            self.notice = f"{error}, so the page opens with {spare.name} in place of {first.name}"
            warn(self.notice)
            self._load(spare)
        return self.opening

    def load_others(self) -> None:
        for item in self.items.values():
            try:
                self._load(item)
            except Exception as error:  # the page goes on without this tracker, whatever the cause
                warn(f"{item.name} is not available: {error}")
                cause = error if isinstance(error, NoBackbone) else "the server's log says why"
                item.loaded.set_exception(InputError(f"{item.name} did not load: {cause}"))

    def tracker(self, name: str) -> CachedTracker:
        """On its own schema. One that is still loading is waited for, a while."""
        loaded = self.items[name].loaded
        if not loaded.done():
            self.wanted.set()
        try:
            failure = loaded.exception(LOADING_SECONDS)
        except TimeoutError:
            raise Busy(f"{name} is still loading; try again in a moment") from None
        if failure:
            raise InputError(str(failure))
        return loaded.result()

    def _load(self, item: Item) -> None:
        if not item.loaded.done():
            item.loaded.set_result(CachedTracker(item.load(), item.lane, self.cache))

    def _add(self, item: Item) -> None:
        if self.items.setdefault(item.name, item) is not item:
            raise InputError(f"two trackers would be called {item.name}, after a folder, file or function; rename one")

    def _add_checkpoint(self, source: str | Tracker, load: Loader) -> None:
        if isinstance(source, Tracker):
            self._add_loaded(source)
            return
        folder = checkpoint_folder(source).resolve()
        model, schema = read_config(folder).model, Schema.load(folder / SCHEMA)
        lane, is_shipped = self.lanes[model.about.name], folder.parent == CHECKPOINTS
        self._add(Item(folder.name, model.about, schema, partial(load, source), lane, is_shipped, model.variant))

    def _add_loaded(self, tracker: Tracker) -> None:
        """One of no registered family has a queue to itself, since nothing is known of its speed."""
        lane = self.lanes.get(tracker.family.name) or Lane(tracker.name, WAITING_HEAVY)
        is_shipped = tracker.folder is not None and tracker.folder.resolve().parent == CHECKPOINTS
        self._add(item := Item(tracker.name, tracker.family, tracker.schema, lambda: tracker, lane, is_shipped))
        self._load(item)

    def _add_function(self, name: str, function: StateFunction) -> None:
        shelf = self.opening
        self._add_loaded(function_tracker(function, shelf.schema, name))
        shelf.offer(name, bound=False)

    def _add_shelves(self, schemas: Sequence[Schema], samples: Sequence[Schema]) -> None:
        for schema in {schema_digest(schema): schema for schema in schemas}.values():
            if not self._add_shelf(schema, exactly=True).names:
                able = " or ".join(family.title for family in FAMILIES.values() if family.takes_schema)
                advice = f"add {able}, or train one on it" if able else "train one on it"
                raise InputError(f"none of {', '.join(self.items)} can take the schema {schema.name}; {advice}")
        for item in self.items.values():
            own = (shelf for shelf in self.shelves.values() if shelf.schema.slot_names == item.schema.slot_names)
            if not any(item.name in shelf.names for shelf in own):
                self._add_shelf(item.schema, exactly=False)
        for schema in samples:
            if schema.name not in self.shelves and any(item.family.takes_schema for item in self.items.values()):
                self._add_shelf(schema, exactly=True)

    def _add_shelf(self, schema: Schema, *, exactly: bool) -> Shelf:
        """A schema that was asked for is tracked `exactly`. Checkpoints with the same slots each keep their own."""
        names = (schema.name, *(f"{schema.name} ({number})" for number in range(2, len(self.shelves) + 2)))
        name = next(name for name in names if name not in self.shelves)
        self.shelves[name] = shelf = Shelf(self, schema, name)
        for item in self.items.values():
            same_slots = item.schema.slot_names == schema.slot_names
            if item.family.takes_schema:
                shelf.offer(item.name, bound=exactly or not same_slots)
            elif same_slots and (not exactly or item.schema.values == schema.values):
                shelf.offer(item.name, bound=False)
        return shelf

    def _place_venues(self, venues: Venues | None) -> None:
        if venues:
            named = [shelf for shelf in self.shelves.values() if shelf.schema.name == venues.schema]
            for shelf in named or [self.opening]:
                shelf.use_venues(venues)


def warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr, flush=True)
