"""Which tokens a slot's field may go on with, so that GPT-2 decodes within the schema.

A closed slot takes a listed value. An open time takes any HH:MM, and an open number any that is small or was said. Any
other open slot takes a listed name, or a run of whole words from one clause of the history.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

import numpy as np

from ...schema import FORMS, Slot
from .serializer import TYPED_TEXTS, Serializer, Tokens, as_text

WORD_START = "Ġ"  # how GPT-2's tokenizer writes a leading space
CLAUSE_ENDS = frozenset(",;!?")  # a full stop may be an abbreviation's
TIMES = [f"{hour:02d}:{minute:02d}" for hour in range(25) for minute in range(60)]


class Grammar:
    """The paper's: any tokens, up to a length."""

    def __init__(self, serializer: Serializer) -> None:
        self.serializer = serializer

    def allows(self, slot: int, start: Tokens, token: int, history: Tokens) -> bool:
        """Whether the token may follow a start that was allowed. Some token of the history's vocabulary always may."""
        return token == self.serializer.separator or len(start) < self.serializer.longest_field

    def choose(self, slot: int, start: Tokens, history: Tokens, vocabulary: np.ndarray, logits: np.ndarray) -> int:
        """The likeliest token that is allowed."""
        best = int(vocabulary[logits.argmax()])
        if self.allows(slot, start, best, history):
            return best
        return next(token for token in self._others(vocabulary, logits) if self.allows(slot, start, token, history))

    def _others(self, vocabulary: np.ndarray, logits: np.ndarray) -> list[int]:
        """What to try, in order, when the likeliest token is barred."""
        return [self.serializer.separator]


class SchemaGrammar(Grammar):
    def __init__(self, serializer: Serializer) -> None:
        super().__init__(serializer)
        self.slots = serializer.schema.slots
        given = cache(self._given)
        self.listed = [
            self._beginnings(field[len(name) :] for field in fields)
            for fields, name in zip(serializer.listed_fields, serializer.names, strict=True)
        ]
        self.unlisted = [given(slot.form) if slot.open else frozenset() for slot in self.slots]

    def _beginnings(self, values: Iterable[Tokens]) -> frozenset[Tokens]:
        ended = ((*value, self.serializer.separator) for value in values)
        return frozenset(value[:end] for value in ended for end in range(1, len(value) + 1))

    def _given(self, form: str) -> frozenset[Tokens]:
        """What an open slot may hold although the chat does not spell it. A name may come from another slot."""
        if form:
            return self._beginnings(map(self.serializer.encode, TIMES if form == "time" else TYPED_TEXTS[form]))
        names = chain(*(slot.values for slot in self.slots if slot.open and not slot.form))
        return self._beginnings(map(self.serializer.value, names))

    def allows(self, slot: int, start: Tokens, token: int, history: Tokens) -> bool:
        name = self.serializer.names[slot]
        if len(start) < len(name):
            return token == name[len(start)]
        value = (*start[len(name) :], token)
        return (
            value in self.listed[slot]
            or value in self.unlisted[slot]
            or self._is_said(self.slots[slot], value, history)
        )

    def _others(self, vocabulary: np.ndarray, logits: np.ndarray) -> list[int]:
        return vocabulary[np.argsort(-logits, kind="stable")].tolist()

    def _is_said(self, slot: Slot, value: Tokens, history: Tokens) -> bool:
        if not slot.open or slot.form == "time":
            return False
        ends = value[-1] == self.serializer.separator
        begun = value[:-1] if ends else value
        return any(
            (words == begun or not ends) and self._fits(slot, words)
            for words in said_words(self.serializer, begun, history)
        )

    def _fits(self, slot: Slot, words: Tokens) -> bool:
        text = self.serializer.text(words).strip()
        if slot.form:
            return bool(FORMS[slot.form].fullmatch(text))
        named = any(map(str.isalnum, text.partition(" ")[0])) and CLAUSE_ENDS.isdisjoint(text.split())
        return named and len(words) <= self.serializer.longest_field


def said_words(serializer: Serializer, start: Tokens, history: Tokens) -> Iterator[Tokens]:
    """Wherever the history has words that begin with these tokens, those words. The latest come first."""

    def starts_word(token: int) -> bool:
        return (serializer.tokenizer.id_to_token(token) or WORD_START).startswith(WORD_START)  # a marker has no text

    if not start or not starts_word(start[0]):
        return
    said, sought, first = as_text(history), as_text(start), len(history)
    while (first := said.rfind(sought, 0, first + len(start) - 1)) >= 0:
        ends = (place for place in range(first + len(start), len(history)) if starts_word(history[place]))
        yield history[first : next(ends, len(history))]
