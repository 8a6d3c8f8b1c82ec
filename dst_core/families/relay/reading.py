"""What Relay reads of a dialogue: the newest lines as pieces, with marks where they seem to name a value.

    [CLS] user [SEP] system [SEP] earlier user [SEP] earlier system [SEP] ...

A value that the state holds can come back only in the user's newest line or along an edge. Earlier turns have [MASK]
in its place, and the system's newest line shows it unmarked. A span takes it from neither, except as part of a longer
name: with a train to Ely, "The Ely Arms".
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...dialogue import State, Turn
from ...errors import InputError
from ...schema import FORMS
from ...text.times import readings
from .binding import STAYS_PUT, STOP_WORDS, Binding
from .lexicon import CLS, MASK, SEP

USER, SYSTEM, EARLIER_USER, EARLIER_SYSTEM = ROLES = range(4)
STARTS, ENDS, INSIDE, HINTED, HELD = CHANNELS = range(5)  # of the marks
ROOM = 190  # pieces. Earlier turns get what the newest turn leaves of it; that one is always read whole
MOST_PIECES = 4096
OLDEST = 3  # ages are counted up to this many turns
HIDDEN = "[MASK]"
LOOSE_TIME = re.compile(r"([0-9]{1,2})[.,]?([0-5][05])")  # 8.30 or 1830, which the normaliser leaves if no word cues it
AMOUNT = re.compile(r"[$#x]?([0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?)(?![km]$)[a-z%]{0,6}")  # $1,500 or 45cm, but not 5k


class Word(NamedTuple):
    text: str  # a held value is one word, however many it has
    line: int  # 0 is the user's newest line, 1 the system's before it, and so on
    places: range  # among its line's normalised words
    first: int  # its pieces
    last: int
    held: bool

    @property
    def shown(self) -> str:
        return HIDDEN if self.held and self.line >= EARLIER_USER else self.text


class Mark(NamedTuple):
    slots: Sequence[int]
    first: int
    last: int


@dataclass
class Reading:
    binding: Binding
    before: State
    ages: Mapping[str, int]  # turns since each filled slot last changed
    unread: int = 0  # words of the earlier turns that found no room
    pieces: list[int] = field(default_factory=lambda: [CLS])
    roles: list[int] = field(default_factory=lambda: [USER])
    words: list[Word] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)  # words that spell a value of these slots
    hinted: list[Mark] = field(default_factory=list)  # words that come near one
    hints: dict[tuple[str, int], float] = field(default_factory=dict)  # how much of a key each role's words give
    mentions: dict[str, list[int]] = field(default_factory=dict)  # the newest turn's pieces that spell each held key

    def may_span(self, first: int, last: int) -> bool:
        """A span with a held value in it must add a word of substance."""
        run = self.words[first : last + 1]
        own = [word.text for word in run if not word.held]
        return len(own) == len(run) or any(text[0].isalnum() and text not in STOP_WORDS for text in own)

    def times(self, index: int) -> tuple[str, ...]:
        """The times that a word can mean."""
        word, following = self.words[index], self.words[index + 1 : index + 2]
        return _times(word.text, "".join(other.text for other in following if other.line == word.line))


def amount(word: str) -> str:
    """The number in a word, without its unit. Any other word comes back as it is."""
    found = AMOUNT.fullmatch(word)
    return found[1].replace(",", "") if found else word


def _times(word: str, following: str = "") -> tuple[str, ...]:
    loose = LOOSE_TIME.fullmatch(word)
    return readings(":".join(loose.groups()) if loose else word, following)


def ages_after(turns: Sequence[Turn]) -> dict[str, int]:
    states = [*(turn.state or {} for turn in reversed(turns[-OLDEST - 1 :])), {}]
    return {
        slot: next((age for age, state in enumerate(states[1:]) if state.get(slot) != value), OLDEST)
        for slot, value in states[0].items()
    }


def lines_of(turns: Sequence[Turn], k: int) -> list[str]:
    """The lines of the last turn and of the k before it, newest first."""
    return [line for turn in turns[: -k - 2 : -1] for line in (turn.user, turn.system)]


def read(
    binding: Binding,
    turns: Sequence[Turn],
    k: int,
    hide: bool = True,
    before: State | None = None,
    also_hidden: Sequence[str] = (),
) -> Reading:
    """The last of these normalised turns and the k before it. `before` replaces the state that it starts from."""
    earlier = turns[:-1]
    settled = (earlier[-1].state or {}) if earlier else {}
    reading = Reading(binding, settled if before is None else before, ages_after(earlier))
    held = {binding.key(value) for value in (*settled.values(), *reading.before.values(), *also_hidden)} - set(
        STAYS_PUT
    )
    for number, line in enumerate(lines_of(turns, k)):
        _add_line(reading, number, line.split(), held if number and hide else set())
    _find_mentions(reading, held)
    if len(reading.pieces) > MOST_PIECES:
        raise InputError(f"Relay reads a turn of up to {MOST_PIECES} word pieces, and this has {len(reading.pieces)}")
    return reading


def _add_line(reading: Reading, number: int, texts: list[str], held: set[str]) -> None:
    role = number if number < EARLIER_USER else EARLIER_USER + number % 2
    pieces, start = reading.pieces, len(reading.words)
    # In the system's newest line a number is too often another thing's, such as stars where the state holds people.
    ends = {
        first: end
        for first, end in _held_runs(reading.binding, texts, held)
        if role != SYSTEM or not amount(texts[first]).isdigit()
    }
    place, split = 0, reading.binding.pieces
    while place < len(texts):
        if is_held := place in ends:
            end, text = ends[place], " ".join(texts[place : ends[place]])
            own: Sequence[int] = split.of_text(text) if role == SYSTEM else [MASK]
        else:
            end, text, own = place + 1, texts[place], split.of_word(texts[place])
        if role >= EARLIER_USER and len(pieces) + len(own) > ROOM:
            reading.unread += len(texts) - place
            break
        reading.words.append(Word(text, number, range(place, end), len(pieces), len(pieces) + len(own) - 1, is_held))
        pieces += own
        place = end
    if texts:
        pieces.append(SEP)
        reading.roles += [role] * (len(pieces) - len(reading.roles))
        _mark(reading, reading.words[start:], role)


def _held_runs(binding: Binding, texts: list[str], held: set[str]) -> list[tuple[int, int]]:
    """Where a line gives a held value, shortest run first, unless it is part of another listed value there."""
    if not held:
        return []
    runs, others = [(start, end) for start, end, _ in _spelled_runs(texts, held)], []
    for start, end, phrase in binding.phrases([binding.corrected(text) for text in texts]):
        if phrase in binding.listers and phrase not in held and end - start > 1:
            others.append((start, end))
        elif any(hint.key in held and hint.weight >= 0.5 for hint in binding.hints(phrase)):
            runs.append((start, end))
    runs = [(start, end) for start, end in runs if not any(first <= start and end <= last for first, last in others)]
    return sorted(runs, key=lambda run: run[1] - run[0])


def _spelled_runs(texts: list[str], held: set[str]) -> Iterator[tuple[int, int, str]]:
    """Each run's start, end and key."""
    for index, text in enumerate(texts):
        if not text.isalpha():
            yield from ((index, index + 1, key) for key in held.intersection((amount(text), *_times(text))))
    for key in held:
        if (wanted := key.split()) and wanted[0] in texts:
            ends = range(len(wanted), len(texts) + 1)
            yield from ((end - len(wanted), end, key) for end in ends if texts[end - len(wanted) : end] == wanted)


def _find_mentions(reading: Reading, held: set[str]) -> None:
    """In "Ely instead of Norwich", only the old value says which slot is meant."""
    for line in (USER, SYSTEM) if held else ():
        words = [word for word in reading.words if word.line == line]
        for start, end, key in _spelled_runs([word.text for word in words], held):
            reading.mentions.setdefault(key, []).extend(range(words[start].first, words[end - 1].last + 1))


def _mark(reading: Reading, words: Sequence[Word], role: int) -> None:
    """A mark is an input to the network, and never fills a slot."""
    binding, texts = reading.binding, [HIDDEN if word.held else word.text for word in words]
    for start, end, phrase in binding.phrases(texts):
        if phrase in binding.listers:
            reading.marks.append(Mark(binding.listers[phrase], words[start].first, words[end - 1].last))
    for word, text in zip(words, texts, strict=True):
        if FORMS["number"].fullmatch(number := amount(text)):
            kept = reading.marks if number == text else reading.hinted
            kept.append(Mark(binding.of_form["number"], word.first, word.last))
        if text[0].isdigit() and _times(text):
            kept = reading.marks if ":" in text else reading.hinted
            kept.append(Mark(binding.of_form["time"], word.first, word.last))
    counted = set()
    for start, end, phrase in binding.phrases([binding.corrected(text) for text in texts]):
        for key, weight in binding.hints(phrase):
            if weight >= 0.3:
                reading.hinted.append(Mark(binding.listers[key], words[start].first, words[end - 1].last))
            if (key, phrase) not in counted:
                counted.add((key, phrase))
                reading.hints[key, role] = min(1, reading.hints.get((key, role), 0) + weight)
