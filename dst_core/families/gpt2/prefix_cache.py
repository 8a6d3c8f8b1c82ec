"""The keys and values of recent histories. Every tracker and visitor shares one cap, and a miss only costs time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock

from .attention import Memory
from .backbone import Backbone
from .serializer import Tokens

CAP_BYTES = 576 * 2**20  # ten full windows in float32
IDLE_SECONDS = 60
GROWTH = 128  # capacity is a multiple of this many tokens


def common_prefix(first: Sequence[int], second: Sequence[int]) -> int:
    differing = (place for place, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


@dataclass(eq=False)
class Prefix:
    """`memory` starts with the keys and values of `tokens`. What follows them is scratch space."""

    owner: object  # identifies the weights
    memory: Memory
    tokens: Tokens = ()
    used: float = 0
    fields: Sequence[Tokens] = ()  # what was last decoded from it

    def reserve(self, capacity: int) -> None:
        if capacity > self.memory.shape[3]:
            old = self.memory
            self.memory = old.new_empty(*old.shape[:3], -(-capacity // GROWTH) * GROWTH, old.shape[4])
            self.memory[:, :, :, : old.shape[3]] = old

    @property
    def scratch(self) -> int:
        return self.memory.shape[3] - len(self.tokens)

    def leads_to(self, owner: object, history: Tokens) -> bool:
        return self.owner is owner and history[: len(self.tokens)] == self.tokens

    def shorten(self) -> None:
        """Give up the scratch space or, once that is gone, the last tokens."""
        kept = len(self.tokens) if self.scratch else max(0, len(self.tokens) - GROWTH)
        self.memory, self.tokens = self.memory[:, :, :, :kept].clone(), self.tokens[:kept]


class PrefixCache:
    """A prefix is lent to one caller at a time, who writes into it and gives it back."""

    def __init__(self, cap_bytes: int = CAP_BYTES) -> None:
        self.cap_bytes = cap_bytes
        self._prefixes: list[Prefix] = []  # least recently used first
        self._lock = Lock()

    @property
    def size(self) -> int:
        return sum(prefix.memory.nbytes for prefix in self._prefixes)

    def borrow(self, owner: object, backbone: Backbone, history: Tokens) -> Prefix:
        with self._lock:
            matches = ((common_prefix(p.tokens, history), p) for p in self._prefixes if p.owner is owner)
            shared, best = max(matches, key=lambda match: match[0], default=(0, None))
            if best is None:
                return Prefix(owner, backbone.new_memory(0))
            if shared == len(best.tokens):
                self._prefixes.remove(best)
                return best
            return Prefix(owner, best.memory[:, :, :, :shared].clone(), history[:shared])

    def give_back(self, prefix: Prefix) -> None:
        with self._lock:
            if any(prefix.leads_to(held.owner, held.tokens) for held in self._prefixes):
                return  # an earlier turn was run again
            prefix.used = time.monotonic()
            self._prefixes.append(prefix)
            while self.size > self.cap_bytes:
                self._make_room()

    def forget(self, owner: object, history: Tokens) -> None:
        """Drop what was kept for a history that no later turn will continue."""
        with self._lock:
            self._prefixes = [prefix for prefix in self._prefixes if not prefix.leads_to(owner, history)]

    def _make_room(self) -> None:
        """A class takes turns, so the chat that waited longest comes next: dropping it would make every turn a miss.

        Only an idle chat is dropped whole. Otherwise scratch space goes first, and then the longest chat's end, which
        is all that it must read again.
        """
        *others, newest = self._prefixes
        if not others or newest.used - others[0].used > IDLE_SECONDS:
            del self._prefixes[0]
            return
        chosen = max(others, key=lambda prefix: (prefix.scratch, prefix.memory.nbytes))
        chosen.shorten()
        if not chosen.tokens:
            self._prefixes.remove(chosen)

    def clear(self) -> None:
        with self._lock:
            self._prefixes.clear()


SHARED_CACHE = PrefixCache()
