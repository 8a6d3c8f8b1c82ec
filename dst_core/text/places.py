"""Follow each normalised word back to its place in the typed line."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from .steps import LATEST, Rule, Substitution, rewritings

Place = tuple[int, int]
Edit = tuple[int, int, int]  # where the replaced characters start and end, and how many take their place


class Word(NamedTuple):
    text: str
    start: int
    end: int


def locate(typed: str, version: int = LATEST) -> list[Word]:
    """The words of `normalize(typed)`, each with the characters that it was made from."""
    text, places = typed, [(index, index + 1) for index in range(len(typed))]
    for rule, rewritten in rewritings(typed, version):
        text, places = rewritten, _moved(places, _edits(rule, text, rewritten))
    return [
        Word(word[0], places[word.start()][0], _past_accents(typed, places[word.end() - 1][1]))
        for word in re.finditer("[^ ]+", text)
    ]


def _edits(rule: Rule, old: str, new: str) -> Iterator[Edit]:
    if isinstance(rule, Substitution):
        for match in rule.pattern.finditer(old):
            written = match.expand(rule.write) if isinstance(rule.write, str) else rule.write(match)
            yield _narrowed(match, written)
    elif len(old) != len(new):
        for equal, run in groupby(Levenshtein.opcodes(old, new), lambda opcode: opcode.tag == "equal"):
            if not equal:
                opcodes = list(run)
                yield opcodes[0].src_start, opcodes[-1].src_end, opcodes[-1].dest_end - opcodes[0].dest_start


def _narrowed(match: re.Match[str], written: str) -> Edit:
    """Words that a rule leaves as they are at either end keep their own places."""
    old, new = re.split("( )", match[0]), re.split("( )", written)
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    if head and head == len(new):  # words were dropped from the end, as in "12:30 pm", so they go with the last one
        head -= 1
    before, after = len("".join(old[:head])), len("".join(old[len(old) - tail :]))
    return match.start() + before, match.end() - after, len(written) - before - after


def _moved(places: list[Place], edits: Iterator[Edit]) -> list[Place]:
    moved: list[Place] = []
    done = 0
    for start, end, length in edits:
        point = places[start - 1][1] if start else 0
        moved += places[done:start]
        moved += [(places[start][0], places[end - 1][1]) if end > start else (point, point)] * length
        done = end
    return moved + places[done:]


def _past_accents(typed: str, end: int) -> int:
    while end < len(typed) and unicodedata.combining(typed[end]):
        end += 1
    return end
