"""A schema's wording, sorted by where each phrase can stand in a sentence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from dst_core.schema import DONTCARE, Schema, Slot

from .borrowing import borrow, spaced
from .phrasings import share, split
from .sorts import Sort, hints, role_of, sort_of, words_of

FEW = 5  # an open slot that lists fewer values lists only examples

# Another word for the value; before the noun; in place of the noun; after the noun; a sentence of its own.
Place = Literal["word", "before", "head", "after", "sentence"]
Forms = Mapping[Place, tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class SlotWording:
    slot: Slot
    names: tuple[str, ...]
    phrases: Forms
    synonyms: Mapping[str, Forms]
    references: tuple[tuple[str, str], ...]  # the text, and the one domain that it may point at, if any
    questions: tuple[str, ...]
    values: tuple[str, ...]  # those worth scripting
    sort: Sort
    kin: str  # slots of one kin can take each other's values
    role: str  # "start" or "end", if it is one of a pair
    unit: str  # what it counts, if people also give that in other words
    borrowed: bool  # its phrases are its sort's
    has_twin: bool  # another slot of the domain takes such values, so a value alone is ambiguous
    exclusive: bool  # no other domain takes such values, so a value implies the domain

    @property
    def yes_no(self) -> bool:
        return self.sort.name == "flag"

    @property
    def numeric(self) -> bool:
        return self.sort.type == "number"

    @property
    def clock(self) -> bool:
        return self.sort.type == "time"

    @property
    def weekday(self) -> bool:
        return self.sort.name == "day"

    @property
    def is_name(self) -> bool:
        """The slot that an accepted offer fills."""
        named = self.slot.part.lower().endswith("name") and len(self.slot.values) >= FEW
        return self.sort.offered or (named and not self.yes_no)

    @property
    def waivable(self) -> bool:
        """Nobody says that any phone number will do."""
        personal = self.sort.group in ("code", "email") or self.sort.name in ("person", "birthday", "fault", "reason")
        return not (self.is_name or personal)

    @property
    def is_booking_detail(self) -> bool:
        return self.slot.required and self.sort.group in ("number", "date", "time")

    @property
    def lists_examples(self) -> bool:
        return self.slot.open and len(self.slot.values) < FEW

    @property
    def speaks_for_itself(self) -> bool:
        return not (self.numeric or self.yes_no or self.has_twin)

    def takes(self, value: str) -> bool:
        return self.slot.open or value in self.slot.values


class Wording:
    def __init__(self, schema: Schema, held_out: bool) -> None:
        self.schema, self.held_out = schema, held_out
        kin = [_Kin.of(schema, slot) for slot in schema.slots]
        self.slots = {each.slot.name: _word_slot(each, kin, held_out) for each in kin}
        self.domains = {name: [w for w in self.slots.values() if w.slot.domain == name] for name in schema.domains}
        self.nouns = {name: domain.nouns or (spaced(name),) for name, domain in schema.domains.items()}
        self.late = {name for name in schema.domains if hints("late").intersection(words_of(name))}
        self.has_dates = any(wording.sort.name == "date" for wording in self.slots.values())

    def mentions(self, line: str, domain: str) -> bool:
        words = f" {' '.join(words_of(line))} "
        return any(f" {noun} " in words for noun in self.nouns[domain])

    def texts(self) -> Iterator[str]:
        for nouns in self.nouns.values():
            yield from nouns
        for wording in self.slots.values():
            slot = wording.slot
            yield from (slot.description, *wording.names, *wording.questions, *slot.values)
            yield from (text for text, _ in wording.references)
            for forms in (wording.phrases, *wording.synonyms.values()):
                for texts in forms.values():
                    yield from texts


@dataclass(frozen=True, eq=False)
class _Kin:
    slot: Slot
    sort: Sort
    name: str
    words: frozenset[str]  # its values and their synonyms, as far as they are its sort's

    @classmethod
    def of(cls, schema: Schema, slot: Slot) -> "_Kin":
        sort = sort_of(slot)
        by_kind = slot.phrases or slot.kind in schema.kinds or sort.name in ("choice", "text", "flag")
        words = frozenset(word for value in slot.values for word in (value, *sort.values.get(value, ())))
        return cls(slot, sort, slot.kind if by_kind else sort.name, words)

    def resembles(self, other: "_Kin") -> bool:
        """Whether a value of one could be taken for the other's."""
        if other is self or "flag" in (self.sort.name, other.sort.name):
            return False
        if self.slot.phrases and other.slot.phrases:
            return self.name == other.name or 2 * len(self.words & other.words) > len(self.words)
        grouped = self.sort.group and self.sort.group == other.sort.group
        return self.name == other.name or bool(grouped) or not self.words.isdisjoint(other.words)


def _place(text: str, unmarked: Place) -> tuple[Place, str]:
    if text.endswith((".", "?", "!")):
        return "sentence", text
    if text.startswith("[") and text.endswith("]"):
        return "head", text[1:-1]
    if text.endswith(" {noun}"):
        return "before", text.removesuffix(" {noun}")
    if text.startswith("{noun} "):
        return "after", text.removeprefix("{noun} ")
    return unmarked, text


def _sort_forms(texts: Iterable[str], unmarked: Place, held_out: bool) -> Forms:
    by_place: dict[Place, list[str]] = {}
    for text in texts:
        place, bare = _place(text, unmarked)
        by_place.setdefault(place, []).append(bare)
    # Any sentence can be built from phrases that follow the noun, so only those must never run out.
    parts = {
        place: share(texts, held_out) if place == unmarked == "after" else split(texts)[held_out]
        for place, texts in by_place.items()
    }
    return {place: texts for place, texts in parts.items() if texts}


def _scriptable(slot: Slot, sort: Sort) -> tuple[str, ...]:
    """Leave out values whose label the words would not settle, and most odd minutes."""
    values: Sequence[str] = slot.values
    if sort.type == "time":
        return (*values, *(value for value in values if int(value[3:]) % 15 == 0 and value >= "07" for _ in range(3)))
    if slot.open and not sort.type:
        doubled = {form for v in values if f"the {v}" in values for form in (v, f"the {v}")}
        values = [value for value in values if value not in doubled and not value.isdigit()]
    return tuple(values) or slot.values


def _word_slot(kin: _Kin, everyone: Sequence[_Kin], held_out: bool) -> SlotWording:
    slot, sort = kin.slot, kin.sort
    alike = [other for other in everyone if kin.resembles(other)]
    rivals = [other for other in alike if other.slot.domain == slot.domain]
    lent = borrow(slot, sort, [(other.slot, other.sort) for other in rivals])
    synonyms = {
        value: tuple(word for word in sort.values.get(value, ()) if word not in slot.values)
        for value in (() if slot.phrases else slot.values)
    }
    references = slot.references if slot.references or slot.phrases else lent.references
    elsewhere = [other for other in everyone if other.name == kin.name or other in alike]
    counts_apart = any(other.sort.name in ("adults", "children") or other.sort.unit == sort.unit for other in rivals)
    return SlotWording(
        slot=slot,
        names=slot.names or lent.names,
        phrases=_sort_forms(slot.phrases or lent.phrases, "after", held_out),
        synonyms={
            value: _sort_forms(texts, "word", held_out)
            for value, texts in {**synonyms, **slot.synonyms}.items()
            if texts and (slot.open or value in (*slot.values, DONTCARE))
        },
        references=tuple(text.partition(" @")[::2] for text in share(references, held_out)),
        questions=slot.questions or (() if slot.phrases else lent.questions),
        values=_scriptable(slot, sort),
        sort=sort,
        kin=kin.name,
        role=role_of(slot, bool(rivals)),
        unit="" if counts_apart else sort.unit,
        borrowed=not slot.phrases,
        has_twin=bool(rivals),
        exclusive=all(other.slot.domain == slot.domain for other in elsewhere),
    )
