"""Sorts of slot, and the sort that a slot's name, description and examples suggest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from dst_core.schema import Slot
from dst_core.yaml_files import load_strings

from .pools import INVENTED, entries, members

POLARITY = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
ROLES = ("start", "end")
MARK = "@"  # an invented schema names a slot's sort and role in its kind: `@town/start`


@dataclass(frozen=True)
class Speech:
    names: tuple[str, ...]
    phrases: tuple[str, ...]
    references: tuple[str, ...]
    questions: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Sort:
    name: str
    speech: Mapping[str, Speech]  # by role; "" for a slot with no twin
    values: Mapping[str, tuple[str, ...]]  # a closed list, with each value's synonyms
    cues: frozenset[str]
    pool: str
    shape: str
    group: str
    type: str
    unit: str
    weight: float
    offered: bool


@cache
def load_subjects() -> Mapping[str, Any]:
    return dict(load_strings(INVENTED / "subjects.yaml"))


@cache
def hints(key: str) -> frozenset[str]:
    return frozenset(entries(load_subjects()["hints"][key]))


@cache
def load_sorts() -> Mapping[str, Sort]:
    written = load_strings(INVENTED / "sorts.yaml")
    inherited: dict[str, dict[str, Any]] = {}
    for name, own in written.items():
        inherited[name] = {**(inherited[own["like"]] if "like" in own else {}), "weight": 1, "cues": "", **own}
    return {name: _read_sort(name, fields) for name, fields in inherited.items()}


def _read_sort(name: str, fields: Mapping[str, Any]) -> Sort:
    roles = {"": fields} | {role: fields[role] for role in ROLES if role in fields}
    keys = ("names", "phrases", "references", "questions")
    speech = {role: Speech(*(entries(part.get(key, "")) for key in keys)) for role, part in roles.items()}
    values = {value: tuple(rest) for value, *rest in (entry.split("=") for entry in entries(fields.get("values", "")))}
    cues = frozenset((*speech[""].names, *entries(fields.get("cues", ""))))
    pool, shape, group, type_, unit = (fields.get(key, "") for key in ("pool", "shape", "group", "type", "unit"))
    return Sort(
        name, speech, values, cues, pool, shape, group, type_, unit, float(fields["weight"]), "offered" in fields
    )


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def type_of(slot: Slot) -> str:
    """The declared type, or the one that the listed values show."""
    if slot.form or not slot.values:
        return slot.form
    return "number" if all(value.isdigit() and len(value) < 5 for value in slot.values) else ""


def sort_of(slot: Slot) -> Sort:
    sorts, type_ = load_sorts(), type_of(slot)
    if slot.kind.startswith(MARK):
        return sorts[slot.kind.removeprefix(MARK).partition("/")[0]]
    if slot.values and all(value.lower() in POLARITY for value in slot.values):
        return sorts["flag"]
    if type_:
        candidates, fallback = [sort for sort in sorts.values() if sort.type == type_], type_
    elif slot.open:
        # With neither a type nor examples, only the words can tell that it holds a time or a count.
        candidates = [sort for sort in sorts.values() if (not slot.values if sort.type else sort.pool)]
        candidates += [sort for sort in sorts.values() if not sort.pool and _overlap(slot, sort) > 0.6]
        fallback = "text"
    else:
        candidates, fallback = [sort for sort in sorts.values() if _overlap(slot, sort) > 0.6], "choice"
    scores = {sort: _score(slot, sort) for sort in candidates}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > 0 else sorts[fallback]


def role_of(slot: Slot, paired: bool) -> str:
    """Which end of a pair the slot is, if its name says. Its description counts too where it has a partner."""
    if slot.kind.startswith(MARK):
        return slot.kind.partition("/")[2]
    for words in (set(words_of(slot.part)), set(words_of(slot.description)) - {"to"} if paired else set()):
        if len(found := [role for role in ROLES if words & hints(role)]) == 1:
            return found[0]
    return ""


def _overlap(slot: Slot, sort: Sort) -> float:
    """The share of the slot's values that the sort knows."""
    known = members(sort.pool) if sort.pool else sort.values
    sample = [value.lower() for value in slot.values[:12]]
    fitting = [value for value in sample if value in known or (sort.shape and re.fullmatch(sort.shape, value))]
    return len(fitting) / len(sample) if sample else 0


def _score(slot: Slot, sort: Sort) -> float:
    score = 5 * _overlap(slot, sort)
    for text, worth in ((slot.part, 3.0), (slot.kind, 2.0), (slot.description, 1.5)):
        words = words_of(text) if text == slot.part else [w for w in words_of(text) if w not in hints("idle")]
        line = f" {' '.join(words)} "
        found = [
            # A longer cue says more, and a description's first words say most.
            (0.2 if cue in hints("weak") else 1 + cue.count(" ")) * worth / (1 + line.index(f" {cue} ") / 40)
            for cue in sort.cues
            if f" {cue} " in line
        ]
        score += max(found, default=0)
    # The last word of a name says what it is: `student_id` is no student.
    last = words_of(slot.part)[-1:]
    score += 1.5 * sum(word in sort.cues and word not in hints("weak") for word in last)
    return score * (0.9 if sort.name == "number" else 1)
