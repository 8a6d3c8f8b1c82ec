"""Which routes give each slot's gold value. Training raises their sum, so no arrow is ever labelled."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from dst_core.dialogue import Turn
from dst_core.families.relay.binding import Binding
from dst_core.families.relay.network import EMPTY, OPS, WAIVE
from dst_core.families.relay.reading import USER, Reading, amount
from dst_core.schema import DONTCARE

CERTAIN, EARLIER, LATER = range(3)  # what a span says of the half of the day


class Span(NamedTuple):
    first: int  # words
    last: int
    half: int


class Credit(NamedTuple):
    """The routes to one slot's new value. If there is none, the slot costs nothing."""

    routes: tuple[int, ...] = ()  # none, dontcare and edges
    spans: tuple[Span, ...] = ()
    listed: str = ""  # a key

    @property
    def senders(self) -> list[int]:
        """The slots whose edges alone give the value."""
        return [] if self.spans or self.listed else [route - len(OPS) for route in self.routes if route >= len(OPS)]


class Example(NamedTuple):
    reading: Reading
    credits: dict[int, Credit]  # of the slots that change. The others are kept


def credited(reading: Reading, turn: Turn, prompt: bool, edges: bool) -> Example:
    """`prompt` says that a value is labelled in the turn that gives it. MultiWOZ often labels a name turns late."""
    credits, state = {}, turn.state or {}
    for index, slot in enumerate(reading.binding.slots):
        before, gold = reading.before.get(slot.name), state.get(slot.name)
        if before == gold or before in turn.wordings(slot.name):
            continue
        if gold in (None, DONTCARE):
            credits[index] = Credit((EMPTY if gold is None else WAIVE,))
        else:
            credits[index] = _credit(reading, index, turn, prompt, edges)
    return Example(reading, credits)


def dangling(example: Example, rng: Random) -> Example | None:
    """A carry-over's twin in which the senders are empty, so that there is nothing to take. No edge is cut."""
    carried = [credit.senders for credit in example.credits.values() if credit.senders]
    if not carried:
        return None
    reading, emptied = example.reading, set(rng.choice(carried))
    names = {reading.binding.slots[sender].name for sender in emptied}
    before = {slot: value for slot, value in reading.before.items() if slot not in names}
    credits = {}
    for slot, credit in example.credits.items():
        routes = tuple(route for route in credit.routes if route - len(OPS) not in emptied)
        if (routes or not credit.senders) and not (slot in emptied and routes == (EMPTY,)):
            credits[slot] = credit._replace(routes=routes)
    return Example(replace(reading, before=before), credits)


def _credit(reading: Reading, slot: int, turn: Turn, prompt: bool, edges: bool) -> Credit:
    """Where the words are the reason, they get the credit. Where that cannot be told, both words and edges do."""
    binding = reading.binding
    entry, wordings = binding.slots[slot], [binding.key(value) for value in turn.wordings(binding.slots[slot].name)]
    key, taken = wordings[0], [key for key in wordings if binding.take(slot, key, key)]
    spans = tuple(span for key in taken for span in _spans(reading, slot, key))
    typed = tuple(span for span in spans if reading.words[span.first].line == USER)
    senders = [
        sender
        for sender, other in enumerate(binding.slots if edges else ())
        if sender != slot and other.name in reading.before and binding.key(reading.before[other.name]) in taken
    ]
    kin = [sender for sender in senders if binding.slots[sender].kind == entry.kind]
    choice, referred = key if key in binding.choices[slot] else "", "same" in turn.user.split()
    if key.isdigit() and not referred:  # it may be worked out, or equal another slot's by chance
        return Credit(_routes(kin if choice or spans else senders), typed or spans, "" if typed else choice)
    if typed:
        return Credit(_routes(kin) if key.isdigit() else (), typed)
    worded = (key, USER) in reading.hints or any(other in f" {turn.user} " for other in _synonyms(binding, slot, key))
    if senders:
        return Credit(_routes(kin or senders), (), choice if worded else "")
    guessable = prompt or worded or not entry.open or key.isdigit() or (not entry.form and _echoed(reading, key))
    return Credit((), spans, choice if guessable and (worded or not spans) else "")


def _routes(senders: list[int]) -> tuple[int, ...]:
    return tuple(len(OPS) + sender for sender in senders)


def _spans(reading: Reading, slot: int, key: str) -> Iterator[Span]:
    words = reading.words
    timed, counted = (reading.binding.slots[slot].form == form for form in ("time", "number"))
    for first, word in enumerate(words):
        if timed and not word.held and word.text[0].isdigit() and key in (times := reading.times(first)):
            yield Span(first, first, CERTAIN if len(times) == 1 else EARLIER + times.index(key))
        elif counted and not word.held and amount(word.text) == key:
            yield Span(first, first, CERTAIN)
        elif not timed and key.startswith(word.text):
            text, last = word.text, first
            while len(text) < len(key) and last + 1 < len(words) and words[last + 1].line == word.line:
                text, last = f"{text} {words[last + 1].text}", last + 1
            if text == key and reading.may_span(first, last):
                yield Span(first, last, CERTAIN)


@lru_cache(maxsize=4096)
def _synonyms(binding: Binding, slot: int, key: str) -> list[str]:
    others = binding.slots[slot].synonyms.get(binding.listed[slot].get(key, ""), ())
    return [f" {binding.key(re.sub(r'{noun}|[][.?!]', '', other))} " for other in others]


def _echoed(reading: Reading, key: str) -> bool:
    """Whether enough of the value's letters are in the words for them to have given it."""
    text, trigrams = " ".join(word.shown for word in reading.words), [key[at : at + 3] for at in range(len(key) - 2)]
    return sum(trigram in text for trigram in trigrams) >= 0.4 * len(trigrams)
