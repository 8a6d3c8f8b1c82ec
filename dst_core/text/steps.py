"""Read a version's steps, and run them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from string import Template
from typing import Literal, NamedTuple

from ..errors import InputError
from ..paths import ONTOLOGY
from ..yaml_files import Record, load_yaml
from .times import write_range, write_time

VERSIONS = (2, 3)
LATEST = VERSIONS[-1]
SHIELD = {code: 0xE000 + code for code in range(128)}  # into private-use characters, which no rule looks for
UNSHIELD = {shielded: code for code, shielded in SHIELD.items()}


class _Step(Record):
    """One of the kinds below, or a group of steps."""

    unicode: Literal["NFC", "NFKC", "NFKD"] | None = None
    lower: bool = False
    words: Mapping[str, str] = {}
    find: str = ""
    write: str = ""
    time: str = ""  # a pattern with the named groups that `write_time` reads
    range: str = ""  # and one for `write_range`
    shield: str = ""  # what this matches is out of every rule's reach until `unshield`
    unshield: bool = False
    when: str = ""  # the group's steps are skipped, for speed, on a line without this pattern
    steps: tuple["_Step", ...] = ()


class _Spellings(Record):
    rounds: int = 1  # one respelling can uncover another, so the steps repeat until the text settles
    doubt: bool = False  # a time shows whether its half of the day is known
    terms: Mapping[str, str] = {}  # pieces of patterns, used as ${name}
    steps: tuple[_Step, ...]


class Substitution(NamedTuple):
    pattern: re.Pattern[str]
    write: str | Callable[[re.Match[str]], str]


class Group(NamedTuple):
    when: re.Pattern[str]
    rules: Sequence["Rule"]


Rule = Substitution | Group | Callable[[str], str]  # a function changes single characters
SPACES = (Substitution(re.compile(r"\s{2,}|[^\S ]"), " "), Substitution(re.compile(r"\A | \Z"), ""))


def normalize(text: str, version: int = LATEST) -> str:
    """Lower-case, space out and respell a line: `"Tues, 4.15 p.m."` becomes `"tuesday , 16:15"`."""
    for _, rewritten in rewritings(text, version):
        text = rewritten
    return text


def rewritings(text: str, version: int) -> Iterator[tuple[Rule, str]]:
    """Each rule that changes the text, with what it makes of it."""
    rules, rounds = _load(version)
    for _ in range(rounds):
        before = text
        for rule, text in _run(rules, before):
            yield rule, text
        if text == before:
            break


def _run(rules: Sequence[Rule], text: str) -> Iterator[tuple[Rule, str]]:
    for rule in rules:
        if isinstance(rule, Group):
            for inner, text in _run(rule.rules, text) if rule.when.search(text) else ():  # noqa: B020
                yield inner, text
        elif (new := rule.pattern.sub(rule.write, text) if isinstance(rule, Substitution) else rule(text)) != text:
            yield rule, (text := new)


@cache
def _load(version: int) -> tuple[list[Rule], int]:
    if version not in VERSIONS:
        raise InputError(f"this release has no text normaliser of version {version}; its latest is {LATEST}")
    spellings = load_yaml(ONTOLOGY / "spellings" / f"{version}.yaml", _Spellings)
    terms: dict[str, str] = {}
    for name, pattern in spellings.terms.items():
        terms[name] = f"(?:{Template(pattern).safe_substitute(terms)})"
    return [*(_compile(step, terms, spellings.doubt) for step in spellings.steps), *SPACES], spellings.rounds


def _compile(step: _Step, terms: Mapping[str, str], doubt: bool) -> Rule:
    def pattern(source: str) -> re.Pattern[str]:
        return re.compile(Template(source).safe_substitute(terms))

    if step.unicode:
        return partial(unicodedata.normalize, step.unicode)
    if step.lower:
        return str.lower
    if step.words:
        return Substitution(_any_phrase(step.words), lambda match: step.words[match[0]])
    if step.find:
        return Substitution(pattern(step.find), step.write)
    if step.time:
        return Substitution(pattern(step.time), partial(write_time, doubt=doubt))
    if step.range:
        return Substitution(pattern(step.range), write_range)
    if step.shield:
        return Substitution(pattern(step.shield), lambda match: match[0].translate(SHIELD))
    if step.unshield:
        return Substitution(re.compile("[\ue000-\ue07f]+"), lambda match: match[0].translate(UNSHIELD))
    return Group(pattern(step.when), [_compile(inner, terms, doubt) for inner in step.steps])


def _any_phrase(words: Mapping[str, str]) -> re.Pattern[str]:
    """Match the longest phrase. Branching on the first letter makes a long table several times faster."""
    endings: dict[str, list[str]] = {}
    for phrase in sorted(words, key=len, reverse=True):
        endings.setdefault(phrase[0], []).append(re.escape(phrase[1:]))
    branches = "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items())
    return re.compile(rf"\b(?:{branches})\b")
