"""Schemas that visitors write. One travels with its chat, and is only cached here, under a digest of its text."""

from functools import partial
from hashlib import blake2b
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import TTLCache

from ..errors import InputError
from ..schema import Schema
from ..yaml_files import Document
from .limits import IDLE_SECONDS, MAX_SCHEMA_TEXT, MAX_SLOTS, MAX_VALUES, SCHEMA_CACHE_BYTES
from .shelf import Shelf

if TYPE_CHECKING:
    from .stock import Stock


def parse_bounded(text: str) -> Schema:
    """It is counted before its slots are filled in from their kinds, which takes slots times values."""
    document = Document(text, "the schema")
    draft = document.validate(Schema)
    entries = [entry for domain in draft.domains.values() for entry in domain.slots.values()]
    _check_size("slots", len(entries), MAX_SLOTS)
    _check_size("values", len({value for one in (*draft.kinds.values(), *entries) for value in one.values}), MAX_VALUES)
    return Schema.from_document(document)


def _check_size(things: str, count: int, limit: int) -> None:
    if count > limit:
        raise InputError(f"a schema on the page holds at most {limit:,} {things}, and this one has {count:,}")


def weigh(shelf: Shelf) -> int:
    """Roughly the bytes of a schema with a tracker bound to it."""
    slots, pairs = len(shelf.schema.slots), sum(len(slot.values) for slot in shelf.schema.slots)
    return 100_000 + 20 * len(shelf.schema_text) + 30_000 * slots + 4000 * len(shelf.schema.values) + 50 * pairs


class OwnSchemas:
    def __init__(self, stock: "Stock") -> None:
        self._stock, self._lock = stock, Lock()
        self._shelves: TTLCache[bytes, Shelf] = TTLCache(SCHEMA_CACHE_BYTES, IDLE_SECONDS, getsizeof=weigh)

    @property
    def takers(self) -> list[str]:
        return [name for name, item in self._stock.items.items() if item.family.takes_schema and not item.has_failed]

    def shelf(self, text: str) -> Shelf:
        _check_size("characters", len(text), MAX_SCHEMA_TEXT)
        if not self.takers:
            raise InputError("no tracker on this server can take another schema")
        key = blake2b(ascii(text).encode(), digest_size=16).digest()
        return self._recall(key) or self._stock.lanes["schemas"].run(partial(self._build, key, text))

    def sweep(self) -> None:
        with self._lock:
            self._shelves.expire()

    def _recall(self, key: bytes) -> Shelf | None:
        with self._lock:
            if shelf := self._shelves.pop(key, None):
                self._shelves[key] = shelf  # which starts its idle time anew
            return shelf

    def _build(self, key: bytes, text: str) -> Shelf:
        if shelf := self._recall(key):  # a class that follows one link queues one schema many times
            return shelf
        shelf = Shelf(self._stock, parse_bounded(text), text=text)
        for name in self.takers:
            shelf.offer(name, bound=True)
        with self._lock:
            self._shelves[key] = shelf
        return shelf
