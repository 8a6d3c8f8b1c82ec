"""The wordings of `ontology/responses.yaml`, and how a schema's names and values are put into them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import Field

from ..paths import ONTOLOGY
from ..schema import DONTCARE, Slot
from ..yaml_files import Record, load_yaml

Lines = Mapping[str, tuple[str, ...]]

MOST_CHOICES = 7
YES, NO = ("yes", "true"), ("no", "false")
REMARK = re.compile(r"(?<=[a-z]{3})\. |[;(]|,? (?:e\.g\.|such as|for example)")  # where a description goes on
PLURAL = re.compile(r"(\w+)\|(\w+)")


class Fact(Record):
    cues: tuple[str, ...]
    line: str = ""
    lines: Mapping[str, str] = {}  # by value
    question: str = ""  # as a suggested reply


class Manner(Record):
    """How one domain is spoken of."""

    noun: str = ""
    order: tuple[str, ...] = ()
    either: tuple[tuple[str, ...], ...] = ()
    exact: tuple[str, ...] = ()
    distinct: tuple[str, ...] = ()
    proper: tuple[str, ...] = ()
    examples: Lines = Field(default_factory=dict)
    heads: Mapping[str, str] = {}
    phrases: Mapping[str, str] = {}
    booked: tuple[str, ...] = ()
    lines: Lines = Field(default_factory=dict)


class Phrasebook(Record):
    lines: Lines
    suggestions: Lines
    examples: Lines
    questions: Mapping[str, str]
    capitalised: tuple[str, ...]
    uncapitalised: tuple[str, ...]
    spellings: Mapping[str, str]
    facts: Mapping[str, Fact]
    schemas: Mapping[str, Mapping[str, Manner]]


@cache
def load_phrasebook() -> Phrasebook:
    return load_yaml(ONTOLOGY / "responses.yaml", Phrasebook)


@dataclass(frozen=True)
class Voice:
    """Fills in templates. The turn's number picks the wording, so a replay says the same."""

    manner: Manner
    turn: int

    def phrase(self, line: str, /, **fields: object) -> str:
        wordings = self.manner.lines.get(line) or load_phrasebook().lines[line]
        nouns = {"noun": self.manner.noun, "a_noun": with_article(self.manner.noun)}
        return wordings[self.turn % len(wordings)].format_map(defaultdict(lambda: "(not listed)", nouns | fields))

    def say(self, line: str, /, **fields: object) -> str:
        return capitalize(self.phrase(line, **fields))

    def ask(self, slot: Slot) -> str:
        """The schema's own question, or one made from the slot's description, or from its name."""
        if slot.questions:
            return capitalize(slot.questions[self.turn % len(slot.questions)])
        described = " ".join(slot.description.split()).rstrip(".")
        if spaced(described) in (spaced(f"{slot.domain} {slot.part}"), spaced(slot.part), ""):
            is_count = is_number(slot) and label(slot).endswith("s")
            return self.say("ask_yes_no" if is_yes_no(slot) else "ask_count" if is_count else "ask", label=label(slot))
        return self._ask_described(slot, REMARK.split(described)[0].strip() or described)

    def _ask_described(self, slot: Slot, described: str) -> str:
        described = described[0].lower() + described[1:] if described[1:2].islower() else described
        for pattern, question in load_phrasebook().questions.items():
            if match := re.fullmatch(pattern, described):
                return capitalize(question.format(*match.groups()))
        is_count = is_number(slot) and re.match(r"(\w+[^s]s|people|children)\b(?! of)", described)
        line = "ask_described_yes_no" if is_yes_no(slot) else "ask_described_count" if is_count else "ask_described"
        return self.say(line, description=described)

    def ask_again(self, slot: Slot, choices: Sequence[str]) -> str:
        """The question with what can be answered."""
        shown = join([self.show(slot, value) for value in choices], "or")
        if is_yes_no(slot):
            return f"{self.ask(slot)} {self.say('yes_or_no')}"
        if choices and not slot.open and len(slot.values) <= MOST_CHOICES and not is_number(slot):
            return self.say("ask_choice", label=label(slot), choices=shown)
        return f"{self.ask(slot)} {self.say('examples', choices=shown) if choices else self.say('own_words')}"

    def name(self, slots: Iterable[Slot]) -> str:
        return join(list(dict.fromkeys(self.phrase("named", label=label(slot)) for slot in slots)))

    def show(self, slot: Slot, value: str) -> str:
        """A value as it is written in a sentence."""
        is_proper = slot.part in self.manner.proper or value in load_phrasebook().capitalised
        return title(value) if is_proper else value

    def describe(self, slot: Slot, value: str) -> str:
        """A value as it follows the domain's noun: "for 1 night"."""
        phrase = PLURAL.sub(r"\1" if value == "1" else r"\2", self.manner.phrases[slot.part])
        return phrase.replace("{}", self.show(slot, value))

    def spell_out(self, slots: Sequence[Slot], values: Mapping[str, str]) -> str:
        """Everything that a booking is for."""
        held = {slot.part: slot for slot in slots if slot.part in values}
        if self.manner.booked:
            parts = [part for part in self.manner.booked if part in held and values[part] != DONTCARE]
            return " ".join(self.describe(held[part], values[part]) for part in parts)
        shown = {
            part: "any" if values[part] == DONTCARE else self.show(slot, values[part]) for part, slot in held.items()
        }
        return f"({', '.join(f'{label(held[part])}: {value}' for part, value in shown.items())})"


def list_choices(slot: Slot) -> tuple[str, ...]:
    """A short list's values, or a few examples."""
    days = [day for day in load_phrasebook().capitalised if day in slot.values]
    if len(days) == len(slot.values) <= MOST_CHOICES and days:
        return tuple(days)
    if slot.values and len(slot.values) <= MOST_CHOICES and not (slot.open and slot.form):
        return slot.values
    usual = load_phrasebook().examples.get("number" if is_number(slot) else slot.form, ())
    fitting = tuple(value for value in usual if slot.open or value in slot.values)
    return fitting or slot.values[:: max(1, len(slot.values) // 3)][:3]


def title(name: str) -> str:
    """A name with its capitals. One that has any was typed that way, and stays."""
    book = load_phrasebook()
    if not name.islower() or name in book.spellings:
        return book.spellings.get(name, name)
    first, *rest = name.split()
    return " ".join([capitalize(first), *(word if word in book.uncapitalised else capitalize(word) for word in rest)])


def capitalize(line: str) -> str:
    return line[:1].upper() + line[1:]


def with_article(noun: str) -> str:
    if noun.startswith(("a ", "an ", "the ", "some")) or re.search(r"[^su]s$", noun):
        return noun
    return f"{'an' if re.match('[aio]|e(?!u)|un', noun.lower()) else 'a'} {noun}"


def spaced(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).split()).lower()


def label(slot: Slot) -> str:
    return slot.names[0] if slot.names else spaced(slot.part)


def is_yes_no(slot: Slot) -> bool:
    return bool(slot.values) and all(value.lower() in (*YES, *NO) for value in slot.values)


def is_number(slot: Slot) -> bool:
    return slot.form == "number" or (bool(slot.values) and all(value.isdigit() for value in slot.values))


def join(things: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(things[:-1])} {last} {things[-1]}" if len(things) > 1 else "".join(things)
