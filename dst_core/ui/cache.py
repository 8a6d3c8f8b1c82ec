"""Remember what the trackers computed, by content, so that rebuilding a chat or changing a view runs no model."""

import time
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from ..dialogue import Turn
from ..intervention import UNTOUCHED, Intervention
from ..trace import Trace
from .lanes import Lane

if TYPE_CHECKING:
    from ..tracker import Tracker

Result = TypeVar("Result")
BYTES_A_SLOT = 1500  # a trace's candidates and pieces, as Python objects
OUTLINE_BYTES = 5000  # its texts and states


def weigh(result: object) -> int:
    """Roughly the bytes that a cached result holds."""
    if not isinstance(result, Trace):
        return 200 * len(result) if isinstance(result, Mapping) else 200
    parts = [*result.features.values(), *(vars(result.record).values() if result.record else ())]
    return OUTLINE_BYTES + BYTES_A_SLOT * len(result.candidates) + sum(getattr(part, "nbytes", 0) for part in parts)


class Cache:
    """Drops what was used longest ago once it is too heavy, and whatever has been idle too long."""

    def __init__(self, most_bytes: int, idle_seconds: float) -> None:
        self._entries: OrderedDict[bytes, tuple[Any, int, float]] = OrderedDict()
        self._most_bytes, self._idle_seconds, self._bytes, self._lock = most_bytes, idle_seconds, 0, Lock()

    def get(self, key: bytes) -> Any:
        with self._lock:
            if key not in self._entries:
                return None
            result, size, _ = self._entries.pop(key)
            self._entries[key] = (result, size, time.monotonic())
            return result

    def put(self, key: bytes, result: object) -> None:
        with self._lock:
            if key not in self._entries:
                self._entries[key] = (result, size := weigh(result), time.monotonic())
                self._bytes += size
        self.sweep()

    def sweep(self) -> None:
        with self._lock:
            while self._entries:
                key, (_, size, used) = next(iter(self._entries.items()))
                if self._bytes <= self._most_bytes and time.monotonic() - used < self._idle_seconds:
                    break
                del self._entries[key]
                self._bytes -= size


def _digest(*parts: object) -> bytes:
    return blake2b(ascii(parts).encode(), digest_size=16).digest()


def _spell(intervention: Intervention) -> tuple[object, ...]:
    edits = sorted(intervention.cut), sorted(intervention.isolate), sorted(intervention.previous.items())
    return (*edits, intervention.flatten, intervention.graph_off)


class CachedTracker:
    """A tracker whose work goes through a lane, once. A trace's key is a digest of all the words that led to it."""

    def __init__(self, tracker: "Tracker", lane: Lane, cache: Cache) -> None:
        self._tracker, self._lane, self._cache = tracker, lane, cache
        self._keys: WeakKeyDictionary[Trace, bytes] = WeakKeyDictionary()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tracker, name)

    def step(self, turn: Turn, earlier: Sequence[Trace] = (), k: int | None = None) -> Trace:
        key, words, k = self._identify(turn, earlier, k)
        return self._trace(key, lambda: self._tracker.step(words, earlier=tuple(earlier), k=k))

    def outline(self, turn: Turn, earlier: Sequence[Trace] = (), k: int | None = None) -> Trace:
        """The turn's trace with its texts and states alone, which is all that a later turn needs of it."""
        key = self._identify(turn, earlier, k)[0]
        if (outline := self._cache.get(key + b"outline")) is None:
            outline = replace(self.step(turn, earlier, k), candidates={}, pieces=(), record=None, features={})
            self._keys[outline] = key
            self._cache.put(key + b"outline", outline)
        return outline

    def _identify(self, turn: Turn, earlier: Sequence[Trace], k: int | None) -> tuple[bytes, Turn, int | None]:
        k = min(self._tracker.windows, default=None) if k is None else k
        words = Turn(turn.user, turn.system, corrections=dict(sorted(turn.corrections.items())))  # no labels or extras
        before = self._keys[earlier[-1]] if earlier else self._tracker.name
        return _digest(before, k, words.system, words.user, words.corrections), words, k

    def track(self, turns: Sequence[Turn], k: int | None = None) -> list[Trace]:
        traces: list[Trace] = []
        for turn in turns:
            traces.append(self.step(turn, traces, k))
        return traces

    def rerun(self, traces: Sequence[Trace], intervention: Intervention = UNTOUCHED) -> Trace:
        key = _digest(self._keys[traces[-1]], _spell(intervention))
        return self._trace(key, lambda: self._tracker.rerun(traces, intervention))

    def effects(self, trace: Trace, slot: str, senders: Sequence[str], *, optional: bool = False) -> dict[str, float]:
        key = self._effects_key(trace, slot, senders)
        return self._remember(key, lambda: self._tracker.effects(trace, slot, senders), optional)

    def known_effects(self, trace: Trace, slot: str, senders: Sequence[str]) -> dict[str, float] | None:
        return self._cache.get(self._effects_key(trace, slot, senders))

    def _effects_key(self, trace: Trace, slot: str, senders: Sequence[str]) -> bytes:
        return _digest(self._keys[trace], slot, sorted(senders))

    def _trace(self, key: bytes, job: Callable[[], Trace]) -> Trace:
        trace = self._remember(key, job)
        self._keys[trace] = key
        return trace

    def _remember(self, key: bytes, job: Callable[[], Result], optional: bool = False) -> Result:
        def work() -> Result:
            if (result := self._cache.get(key)) is None:  # a class that opens one lesson queues one job many times
                self._cache.put(key, result := job())
            return result

        found = self._cache.get(key)
        return self._lane.run(work, optional=optional) if found is None else found


class Outlines:
    """A tracker that gives outlines, for a chat that is rebuilt at every event.

    A class's whole traces outgrow the cache, and visitors take turns, so each event would track its chat anew.
    """

    def __init__(self, tracker: CachedTracker) -> None:
        self._tracker, self.step = tracker, tracker.outline

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tracker, name)

    def track(self, turns: Sequence[Turn], k: int | None = None) -> list[Trace]:
        traces: list[Trace] = []
        for turn in turns:
            traces.append(self.step(turn, traces, k))
        return traces
