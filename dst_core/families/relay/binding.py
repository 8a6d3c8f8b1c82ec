"""A schema as Relay sees it. No weight belongs to a slot, so any schema can be bound.

Values are compared by their key, which is their normalised spelling.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from ...schema import DONTCARE, FORMS, Slot
from ...values import plain_synonyms
from .lexicon import UNKNOWN, Pieces
from .steps import QUARTERS, steps_from

UNRELATED, SAME_DOMAIN, SHARED_VALUE, BOTH, ITSELF = range(5)  # the types of edge
ANSWERS = ("yes", "no")  # in the text they say nothing of which slot they answer
STAYS_PUT = (*ANSWERS, DONTCARE)  # these never travel along an edge
# What an open slot of each form can choose from besides, as for "a fortnight" or "an hour later".
UNSPOKEN = {"number": tuple(map(str, range(21))), "time": QUARTERS}
TERMS = 8  # pieces kept of each name and description
STOP_WORDS = frozenset("the of a an to for in is be that which on at by or and with user wants s".split())  # noqa: SIM905
COMMONEST_HINT = 10  # a word in more values than this hints at none


class Label(NamedTuple):
    """What the model is told about a slot."""

    domain: str
    part: str
    description: str
    examples: str  # a word from each of its first values


class Hint(NamedTuple):
    key: str
    weight: float  # how much of the value the words give; 1 for all of it


def spaced(name: str) -> str:
    return " ".join(re.sub(r"_\d+$", "", name).replace("_", " ").lower().split())


class Binding:
    def __init__(self, slots: Sequence[Slot], normalize: Callable[[str], str], pieces: Pieces) -> None:
        self.slots, self.pieces = tuple(slots), pieces
        self.key = lru_cache(maxsize=20_000)(normalize)
        self.labels = [
            Label(spaced(slot.domain), spaced(slot.part), slot.description, _examples(slot)) for slot in slots
        ]
        self.listed = [{self.key(value): value for value in reversed(slot.values)} for slot in slots]
        self.choices = [
            {key: key for key in UNSPOKEN[slot.form]} | listed if slot.open and slot.form else listed
            for slot, listed in zip(slots, self.listed, strict=True)
        ]
        self.of_form = {form: [index for index, slot in enumerate(slots) if slot.form == form] for form in FORMS}
        self.listers: dict[str, list[int]] = {}  # for each key, the slots that list it
        for index, listed in enumerate(self.listed):
            for key in listed.keys() - ANSWERS:
                self.listers.setdefault(key, []).append(index)
        self.synonyms = {
            (self.key(other), self.key(value)): None for slot in slots for other, value in plain_synonyms(slot)
        }
        self._hints = self._index_hints()
        self._value_words = [word for word in self._hints if word.isalpha() and len(word) > 3]
        self._openings = {phrase[: end.start()] for phrase in (*self.listers, *self._hints) for end in _ends(phrase)}
        self.edges = self._type_edges()
        self.terms = lru_cache(maxsize=4096)(self._terms)
        self.corrected = lru_cache(maxsize=20_000)(self._correct)
        self.receivers = lru_cache(maxsize=20_000)(self._receivers)
        self.steps = lru_cache(maxsize=20_000)(self._steps)

    def take(self, slot: int, key: str, typed: str) -> str | None:
        """The value that the slot holds if it is given these words, or None if it cannot take them."""
        entry = self.slots[slot]
        if key in STAYS_PUT:
            return None
        if key in self.listed[slot] or not entry.open:
            return self.listed[slot].get(key)
        if entry.form:
            return key if FORMS[entry.form].fullmatch(key) else None
        counted = key.isdigit() and bool(entry.values) and all(value.isdigit() for value in entry.values)
        return key if counted else typed

    def _receivers(self, key: str) -> list[int]:
        return [slot for slot in range(len(self.slots)) if self.take(slot, key, key)]

    def _steps(self, slot: int, held: str) -> list[tuple[int, str]]:
        return [(step, key) for step, key in steps_from(held) if key in self.choices[slot]]

    def phrases(self, words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """The runs of words that are a listed value or a hint at one, as start, end and phrase."""
        for start, phrase in enumerate(words):
            end = start + 1
            while phrase in self._openings:
                if phrase in self.listers or phrase in self._hints:
                    yield start, end, phrase
                if end == len(words):
                    break
                phrase, end = f"{phrase} {words[end]}", end + 1

    def hints(self, phrase: str) -> Sequence[Hint]:
        return self._hints.get(phrase, ())

    def _terms(self, text: str) -> list[int]:
        """The pieces of a text's content words, repeated to a fixed number."""
        words = [word for word in re.findall(r"\w+", text.lower()) if word not in STOP_WORDS]
        return ((self.pieces.of_text(" ".join(words)) or [UNKNOWN]) * TERMS)[:TERMS]

    def _index_hints(self) -> dict[str, list[Hint]]:
        """A synonym gives all of its value. A value's own words share it, and the rarer ones give more."""
        holders = defaultdict(list)
        for key in self.listers:
            for word in set(key.split()) - STOP_WORDS:
                holders[word].append(key)
        hints = defaultdict(list)
        for word, keys in sorted(holders.items()):
            for key in keys if len(keys) <= COMMONEST_HINT and word.isalpha() else ():
                whole = sum(1 / len(holders[other]) for other in set(key.split()) - STOP_WORDS)
                hints[word].append(Hint(key, 1 if word == key else 1 / len(keys) / whole))
        for other, key in self.synonyms:
            if key in self.listers and other not in self.listers:
                hints[other].append(Hint(key, 1))
        return dict(hints)

    def _correct(self, word: str) -> str:
        """The value's word that this one inflects or, if the encoder does not know it, misspells."""
        if word in self._hints or len(word) < 3 or not word.isalpha():
            return word
        if word + "s" in self.listers:
            return word + "s"
        for ending in ("s", "es", "ly", "er", "est", "ern", "ish"):
            if len(stem := word.removesuffix(ending)) > 3 - (ending == "s") and stem in self._hints:
                return stem
        if len(word) < 4 or len(self.pieces.of_word(word)) == 1:
            return word
        near = extractOne(word, self._value_words, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
        return near[0] if near else word

    def _type_edges(self) -> np.ndarray:
        domains = np.array([slot.domain for slot in self.slots])
        shared = np.zeros((len(domains),) * 2, bool)
        for group in set(map(tuple, self.listers.values())):
            shared[np.ix_(group, group)] = True
        edges = SAME_DOMAIN * (domains[:, None] == domains) + SHARED_VALUE * shared
        np.fill_diagonal(edges, ITSELF)
        return edges


def _examples(slot: Slot) -> str:
    return " ".join(max(value.split(), key=len) for value in slot.values[:TERMS] if value not in ANSWERS)


def _ends(phrase: str) -> Iterator[re.Match[str]]:
    return re.finditer(" |$", phrase)
