"""What a user's line does in the conversation, by the cues of `ontology/cues.yaml`. Above all: is it a clear yes?"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ..paths import ONTOLOGY
from ..yaml_files import load_strings

CLAUSE = re.compile(r"((?:[^.,;:!?\n]|(?<=\d)[.:](?=\d))+)([.,;:!?\n]*)")
SIGNS = str.maketrans(
    {"'": "", "\N{RIGHT SINGLE QUOTATION MARK}": "", "\N{EM DASH}": ",", "\N{HORIZONTAL ELLIPSIS}": "."}
    | {"\N{THUMBS UP SIGN}": " thumbsup ", "\N{THUMBS DOWN SIGN}": " thumbsdown "}
)
ARTICLES = ("the", "a", "an", "my", "our", "that", "this")


@cache
def _load_cues() -> Mapping[str, Sequence[str]]:
    cues: Mapping[str, Sequence[str]] = load_strings(ONTOLOGY / "cues.yaml")
    return cues


def _expand(name: str) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda match: _expand(match[1]), f"(?:{'|'.join(_load_cues()[name])})")


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_expand(name)}\b")


@lru_cache(maxsize=4096)
def words(text: str) -> str:
    """Lower-case words with a space on either side, so that `in` finds whole words."""
    found = re.findall(r"\w+", text.casefold().translate(SIGNS))
    return f" {' '.join(found)} "


def mentions(text: str, cues: Iterable[str]) -> bool:
    spoken = words(text)
    return any(words(cue) in spoken for cue in cues)


def echoes(text: str, value: str) -> bool:
    """Whether the text has the value's first telling word, give or take a typo."""
    telling = [word for word in words(value).split() if word not in ARTICLES][:1]
    return any(get_close_matches(word, words(text).split(), n=1, cutoff=0.82) for word in telling)


class _Clause(NamedTuple):
    text: str
    is_question: bool


@dataclass(frozen=True)
class Heard:
    """A line about one thing. `names` are what that thing may be called: its name, and its domain's nouns."""

    line: str
    names: tuple[str, ...] = ()

    def has(self, cue: str) -> bool:
        return any(_cue(cue).search(clause.text) for clause in self._spoken)

    @cached_property
    def agrees(self) -> bool:
        """A yes that nothing else in the line takes back or puts in doubt."""
        if self._says("negation") or self.doubts or self.wants_another or self.shift or self._says("books_other"):
            return False
        if self._says("command") or self._says("yes"):
            return True
        return self._says("delight" if self.has("bye") else "assent") and self._is_only("assent", "filler")

    @cached_property
    def commands(self) -> bool:
        """ "Book it" needs no question before it."""
        return self.agrees and self._says("command")

    @cached_property
    def forbids(self) -> bool:
        return self._says("forbid")

    @cached_property
    def refuses(self) -> bool:
        is_torn = self._says("command") or self._says("hedge")
        return self.forbids or (self._says("negation") and not is_torn)

    @cached_property
    def opens_with_refusal(self) -> bool:
        """In "I need a train, but not on Monday" the offer is not what is refused."""
        return self.forbids or any(
            Heard(first.text).refuses and Heard(first.text).is_bare for first in self._spoken[:1]
        )

    @cached_property
    def doubts(self) -> bool:
        open_questions = (text for text in self._inquiries if not _cue("afterthought").search(text))
        return any(_cue("hedge").search(clause.text) for clause in self._meant) or any(open_questions)

    @cached_property
    def objects(self) -> bool:
        """Anything that takes back an earlier yes."""
        return self._says("negation") or self.doubts

    @cached_property
    def inquires(self) -> bool:
        return bool(self._inquiries)

    @cached_property
    def wants_another(self) -> bool:
        return any(_cue("another").search(clause.text) for clause in self._meant)

    @cached_property
    def shift(self) -> int:
        """1 for "a later one", -1 for "an earlier one". With a time in the line, the tracker's value decides."""
        if self.has("postpone") or re.search(r"\d", self.line):
            return 0
        return self.has("later") - self.has("earlier")

    @cached_property
    def is_bare(self) -> bool:
        """A yes, a no or a thanks with no value in it, so that whatever a tracker makes of it is not news."""
        has_value = re.search(r"\d|day\b|\b(two|three|four|five|six|seven|eight)\b", self.line.casefold())
        return not has_value and self._is_only("drop", "command", "yes", "negation", "assent", "filler")

    @cached_property
    def _spoken(self) -> list[_Clause]:
        names = sorted({words(name) for name in self.names} - {"  "}, key=len, reverse=True)
        clauses = []
        for clause, stop in CLAUSE.findall(self.line.translate(SIGNS).replace(" - ", ", ")):
            text = words(clause)
            for name in (name for name in names if name in text):
                text = re.sub(rf"(?: (?:{'|'.join(ARTICLES)}))?(?: whole)?{re.escape(name)}", " it ", text)
            clauses.append(_Clause(text.strip(), "?" in stop))
        return clauses

    @cached_property
    def _meant(self) -> list[_Clause]:
        """The clauses with their idioms resolved. "Could you book it?" is no question."""
        clauses = []
        for spoken, has_mark in self._spoken:
            text, idioms = _cue("idiom").subn("fine", spoken)
            text = " ".join(_cue("aside").sub("", text).split())
            is_polite = _cue("command").search(text) and (idioms or _cue("question").search(text))
            is_tag = text == "please" or (idioms and text == "fine")
            is_question = (has_mark and not is_tag) or _cue("question").search(text)
            clauses += [_Clause(text, bool(is_question and not is_polite))] if text else []
        return clauses

    @cached_property
    def _inquiries(self) -> list[str]:
        return [text for text, is_question in self._meant if is_question and not _cue("wish").search(text)]

    def _says(self, cue: str) -> bool:
        """Whether a clause that is not a question has the cue. A ban counts even in a question."""
        return any(_cue(cue).search(text) for text, is_question in self._meant if not is_question or cue == "forbid")

    def _is_only(self, *cues: str) -> bool:
        for text, _ in self._meant:
            for cue in cues:
                text = _cue(cue).sub("", text)
            if text.strip():
                return False
        return True
