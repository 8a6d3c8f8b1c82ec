"""Remember what the trackers computed, by content, so that rebuilding a chat or changing a view runs no model."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from hashlib import blake2b
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from cachetools import TTLCache

from ..chat import Assistant
from ..dialogue import Turn, as_turn
from ..intervention import UNTOUCHED, Intervention
from ..responder import Responder
from ..trace import Outline, Trace
from ..tracker import SchemaLike, Tracker, TurnLike
from .lanes import Lane

Result = TypeVar("Result")
Keyed = TypeVar("Keyed", bound=Outline)
BYTES_A_SLOT = 1500  # a trace's candidates and pieces, as Python objects
OUTLINE_BYTES = 5000  # its texts and states


def weigh(result: object) -> int:
    """Roughly the bytes that a cached result holds."""
    if isinstance(result, Trace):
        return OUTLINE_BYTES + BYTES_A_SLOT * len(result.candidates) + result.record.nbytes
    return 200 * (len(result) + 1) if isinstance(result, Mapping) else OUTLINE_BYTES


class Cache:
    """Drops what was used longest ago once it is too heavy, and whatever has been idle too long."""

    def __init__(self, most_bytes: int, idle_seconds: float) -> None:
        self._entries: TTLCache[bytes, Any] = TTLCache(most_bytes, idle_seconds, getsizeof=weigh)
        self._lock = Lock()

    def get(self, key: bytes) -> Any:
        with self._lock:
            if (result := self._entries.pop(key, None)) is not None:
                self._entries[key] = result  # which starts its idle time anew
            return result

    def put(self, key: bytes, result: object) -> None:
        if weigh(result) <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = result

    def sweep(self) -> None:
        with self._lock:
            self._entries.expire()


def _digest(*parts: object) -> bytes:
    return blake2b(ascii(parts).encode(), digest_size=16).digest()


def _spell(intervention: Intervention | None) -> tuple[object, ...]:
    probe = intervention or UNTOUCHED
    return sorted(probe.cut), sorted(probe.isolate), sorted(probe.previous.items()), probe.flatten, probe.graph_off


class CachedTracker(Tracker):
    """Its work goes through a lane, once. A trace's key is a digest of the tracker and all the words that led to it."""

    def __init__(self, tracker: Tracker, lane: Lane, cache: Cache) -> None:
        super().__init__(tracker.engine, tracker.name, tracker.fingerprint, tracker.normalizer, tracker.folder)
        self._plain, self._lane, self._cache, self._is_behind = tracker, lane, cache, False
        self._keys: WeakKeyDictionary[Outline, bytes] = WeakKeyDictionary()

    def behind(self) -> "CachedTracker":
        """The same tracker for long jobs: its work waits behind people's turns, and is told `Busy` sooner."""
        other = copy(self)
        other._is_behind = True
        return other

    def with_schema(self, schema: SchemaLike) -> "CachedTracker":
        other = self._lane.run(partial(self._plain.with_schema, schema))
        return self if other is self._plain else CachedTracker(other, self._lane, self._cache)

    def step(
        self,
        turn: TurnLike,
        earlier: Sequence[Outline] = (),
        k: int | None = None,
        intervention: Intervention | None = None,
    ) -> Trace:
        key, words = self._identify(as_turn(turn), earlier, k, intervention)
        return self._keyed(key, self._remember(key, partial(self._plain.step, words, tuple(earlier), k, intervention)))

    def outline(self, turn: Turn, earlier: Sequence[Outline] = (), k: int | None = None) -> Outline:
        key, _ = self._identify(turn, earlier, k, None)
        if (outline := self._cache.get(key + b"outline")) is None:
            self._cache.put(key + b"outline", outline := self.step(turn, earlier, k).outline())
        return self._keyed(key, outline)

    def rerun(self, traces: Sequence[Trace] | Trace, intervention: Intervention | None = None) -> Trace:
        trace = self._own_last(traces)
        key = _digest(self._keys[trace], _spell(intervention))
        return self._keyed(key, self._remember(key, partial(self._plain.rerun, trace, intervention)))

    def effects(
        self, trace: Trace, slot: str, senders: Sequence[str] | None = None, *, optional: bool = False
    ) -> dict[str, float]:
        job = partial(self._plain.effects, trace, slot, senders)
        return self._remember(self._effects_key(trace, slot, senders), job, optional)

    def known_effects(self, trace: Trace, slot: str, senders: Sequence[str]) -> dict[str, float] | None:
        return self._cache.get(self._effects_key(trace, slot, senders))

    def _identify(
        self, turn: Turn, earlier: Sequence[Outline], k: int | None, intervention: Intervention | None
    ) -> tuple[bytes, Turn]:
        words = Turn(turn.user, turn.system, corrections=dict(sorted(turn.corrections.items())))  # no labels or extras
        before = self._keys[earlier[-1]] if earlier else (self.name, self.identity)
        return _digest(
            before, self.choose_k(k), words.system, words.user, words.corrections, _spell(intervention)
        ), words

    def _effects_key(self, trace: Trace, slot: str, senders: Sequence[str] | None) -> bytes:
        return _digest(self._keys[trace], slot, senders and sorted(senders))

    def _keyed(self, key: bytes, trace: Keyed) -> Keyed:
        self._keys[trace] = key
        return trace

    def _remember(self, key: bytes, job: Callable[[], Result], optional: bool = False) -> Result:
        def work() -> Result:
            if (result := self._cache.get(key)) is None:  # a class that opens one lesson queues one job many times
                self._cache.put(key, result := job())
            return result

        found = self._cache.get(key)
        return self._lane.run(work, optional=optional or self._is_behind) if found is None else found


class OutliningAssistant(Assistant):
    """For a chat that is rebuilt at every event.

    A class's whole traces outgrow the cache, and visitors take turns, so each event would track its chat anew.
    """

    tracker: CachedTracker

    def __init__(self, tracker: CachedTracker, responder: Responder) -> None:
        super().__init__(tracker, responder)

    def step(self, turn: Turn, earlier: Sequence[Outline], k: int | None) -> Outline:
        return self.tracker.outline(turn, earlier, k)
