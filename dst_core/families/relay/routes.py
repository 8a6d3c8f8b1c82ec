"""From the network's routes to values. A value's probability is the sum over the routes that give it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from ...schema import DONTCARE, NONE
from ...text import Word as Typed
from .network import EMPTY, KEEP, LISTED, OPS, SPAN, WAIVE, Routed
from .reading import Reading, amount

LONGEST_SPAN = 12  # words
LIKELIEST = 6  # spans, and listed values, that are followed up
NEGLIGIBLE = 1e-4


class Characters(NamedTuple):
    line: int  # as in a reading's words
    start: int
    end: int


class Way(NamedTuple):
    """One way for a slot to come by a value."""

    value: str  # `none` for an empty slot
    probability: float
    route: int
    words: tuple[int, int] | None = None  # a span's first and last


class Choices(NamedTuple):
    """One turn's part of `Routed`, as probabilities."""

    routes: Float[np.ndarray, "slot route"]
    ends: Float[np.ndarray, "2 slot piece"]
    later: Float[np.ndarray, "slot piece"]
    listed: Float[np.ndarray, "slot value"]  # still logarithms, as few rows are read


def choices_of(routed: Routed) -> list[Choices]:
    parts = routed.routes.exp(), routed.ends.exp(), routed.later.sigmoid(), routed.listed
    return list(map(Choices, *(part.cpu().numpy() for part in parts)))


def folded(value: str) -> str:
    """The same for spellings that differ only in case. A real value `None` is not the empty slot."""
    return "" if value == NONE else value.casefold()


def ranked(ways: Sequence[Way]) -> list[tuple[str, float]]:
    """Values, likeliest first. Spellings that differ only in case are one value, as its likeliest way has it."""
    alike = defaultdict(list)
    for way in sorted(ways, key=lambda way: -way.probability):
        alike[folded(way.value)].append(way)
    totals = ((own[0].value, min(1.0, sum(way.probability for way in own))) for own in alike.values())
    return sorted(totals, key=lambda total: -total[1])


@lru_cache(maxsize=256)
def _located(locate: Callable[[str], list[Typed]], line: str) -> list[Typed]:
    return locate(line)


@dataclass(frozen=True)
class Router:
    reading: Reading
    keys: Sequence[str]  # of the columns of `Choices.listed`
    typed: Sequence[str]  # the reading's lines as they were typed
    locate: Callable[[str], list[Typed]]

    def state(self, choices: Choices) -> dict[str, str]:
        before, slots = self.reading.before, self.reading.binding.slots
        kept = (choices.routes[: len(slots), KEEP] > 0.5).tolist()
        values = (
            before.get(slot.name, NONE) if kept[index] else ranked(self.ways(choices, index))[0][0]
            for index, slot in enumerate(slots)
        )
        return {slot.name: value for slot, value in zip(slots, values, strict=True) if value != NONE}

    def ways(self, choices: Choices, slot: int) -> list[Way]:
        binding, before, routes = self.reading.binding, self.reading.before, choices.routes[slot].tolist()
        held = before.get(binding.slots[slot].name, NONE)
        ways = [Way(held, routes[KEEP], KEEP), Way(NONE, routes[EMPTY], EMPTY), Way(DONTCARE, routes[WAIVE], WAIVE)]
        if routes[KEEP] > 1 - NEGLIGIBLE:
            return ways
        for route in range(len(OPS), len(routes)):
            if routes[route] > NEGLIGIBLE:
                sent = before[binding.slots[route - len(OPS)].name]
                ways.append(Way(binding.take(slot, binding.key(sent), sent) or NONE, routes[route], route))
        if routes[SPAN] > NEGLIGIBLE:
            ways += (
                Way(value, routes[SPAN] * share, SPAN, words) for value, share, words in self._spans(choices, slot)
            )
        if routes[LISTED] > NEGLIGIBLE:
            for column in _likeliest(listed := np.exp(choices.listed[slot])):
                if value := binding.choices[slot].get(self.keys[column]):
                    ways.append(Way(value, routes[LISTED] * float(listed[column]), LISTED))
        return ways

    def characters(self, first: int, last: int, titled: bool = True) -> Characters:
        """Where a span is in its typed line. The encoder sees no case, so a name's own "The" is added here."""
        start, end = self.reading.words[first], self.reading.words[last]
        line = self.typed[start.line]
        words = _located(self.locate, line)
        opening, previous = words[start.places[0]], words[max(start.places[0] - 1, 0)]
        titled &= line[previous.start : previous.end] == "The" and line[opening.start : opening.end][:1].isupper()
        opens = start.places[0] < 2 or words[start.places[0] - 2].text in ".?!"
        runs_on = first == last and any(word.text.isalpha() for word in words[end.places[-1] + 1 :][:1])
        titled &= not (opens and runs_on)  # "The Oxford train"
        return Characters(start.line, (previous if titled else opening).start, words[end.places[-1]].end)

    def _spans(self, choices: Choices, slot: int) -> Iterator[tuple[str, float, tuple[int, int]]]:
        reading, words = self.reading, self.reading.words
        starts, ends = choices.ends[0, slot, [w.first for w in words]], choices.ends[1, slot, [w.last for w in words]]
        for first in _likeliest(starts):
            for last in range(first, min(first + LONGEST_SPAN, len(words))):
                if words[last].line != words[first].line:
                    break
                if (share := float(starts[first] * ends[last])) < NEGLIGIBLE or not reading.may_span(first, last):
                    continue
                later = float(choices.later[slot, words[first].first])
                for key, part in self._meanings(slot, first, last, later):
                    if value := reading.binding.take(slot, key, key):
                        yield self._spelled(slot, value, key, first, last), share * part, (first, last)

    def _meanings(self, slot: int, first: int, last: int, later: float) -> Sequence[tuple[str, float]]:
        """What a span says. Of a time in doubt, a slot that lists only one half of the day gets that one."""
        binding = self.reading.binding
        if (form := binding.slots[slot].form) != "time":
            text = " ".join(word.text for word in self.reading.words[first : last + 1])
            return [(amount(text) if form else text, 1)]
        times = [time for time in self.reading.times(first) if first == last and binding.take(slot, time, time)]
        return list(zip(times, (1 - later, later) if len(times) == 2 else (1,), strict=False))

    def _spelled(self, slot: int, value: str, key: str, first: int, last: int) -> str:
        binding = self.reading.binding
        if key in binding.listed[slot] or binding.slots[slot].form:
            return value
        line, start, end = self.characters(first, last)
        return binding.take(slot, key, " ".join(self.typed[line][start:end].split())) or value


def _likeliest(probabilities: np.ndarray) -> list[int]:
    likely = np.flatnonzero(probabilities > NEGLIGIBLE)
    return likely[np.argsort(-probabilities[likely])[:LIKELIEST]].tolist()
