"""Mistakes that leave a schema able to load, but not meaning what its writer meant."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from .schema import DONTCARE, Kind, Schema
from .spelling import did_you_mean
from .yaml_files import Document, YamlError

PLACEHOLDERS = {"phrases": ("{}", "{noun}"), "references": ("{other}",), "names": (), "questions": ()}

Location = tuple[str | int, ...]
Found = Iterator[tuple[Location, str]]


def check_schema(text: str, source: str = "the schema") -> tuple[Schema | None, list[YamlError]]:
    """The schema, if it loads, and every mistake found in it, in order of line."""
    try:
        document = Document(text, source)
        schema = Schema.from_document(document)
    except YamlError as error:
        return None, [error]
    found = [*_unknown_kinds(schema), *(one for entry in _entries(schema) for one in _in_wording(schema, *entry))]
    return schema, sorted((document.error(*one) for one in found), key=lambda error: error.line)


def _unknown_kinds(schema: Schema) -> Found:
    """A kind need not be listed if slots share it, as it then says that values carry over between them."""
    uses = Counter(slot.kind for slot in schema.slots)
    for slot in schema.slots:
        if slot.kind != slot.part and slot.kind not in schema.kinds and uses[slot.kind] == 1:
            hint = did_you_mean(slot.kind, [kind for kind in (*schema.kinds, *uses) if kind != slot.kind])
            yield ("domains", slot.domain, "slots", slot.part, "kind"), f"unknown kind {slot.kind!r}{hint}"


def _entries(schema: Schema) -> Iterator[tuple[Location, Kind, Sequence[Kind]]]:
    """Each place where wording is written, with whatever takes its wording from there."""
    users: dict[str, list[Kind]] = {name: [kind] for name, kind in schema.kinds.items()}
    for slot in schema.slots:
        users.get(slot.kind, []).append(slot)
        yield ("domains", slot.domain, "slots", slot.part), schema.domains[slot.domain].slots[slot.part], [slot]
    for name, kind in schema.kinds.items():
        yield ("kinds", name), kind, users[name]


def _in_wording(schema: Schema, where: Location, entry: Kind, users: Sequence[Kind]) -> Found:
    for key, allowed in PLACEHOLDERS.items():
        for index, text in enumerate(getattr(entry, key)):
            yield from _placeholders((*where, key, index), text, allowed)
    values = dict.fromkeys(value for user in users for value in (*user.values, DONTCARE))
    is_open = any(user.open for user in users)  # it may then hold the value, listed or not
    for value, synonyms in entry.synonyms.items():
        if value not in values and not is_open:
            yield (
                (*where, "synonyms", value),
                f"synonyms for {value!r}, which is not listed{did_you_mean(value, values)}",
            )
        for index, text in enumerate(synonyms):
            yield from _placeholders((*where, "synonyms", value, index), text, ("{noun}",))
    for index, text in enumerate(entry.references):
        if (tie := re.search(r" @(\S+)$", text)) and tie[1] not in schema.domains:
            yield (
                (*where, "references", index),
                f"unknown domain {tie[0].strip()}{did_you_mean(tie[1], schema.domains)}",
            )


def _placeholders(where: Location, text: str, allowed: Sequence[str]) -> Found:
    for mark in re.findall(r"\{[^{}]*\}", text):
        if mark not in allowed:
            advice = f"only {' and '.join(allowed)} can stand here" if allowed else "none can stand here"
            yield where, f"unknown placeholder {mark} in {text[:80]!r}; {advice}"
