"""Derive a schema from labelled dialogues, without copying what is personal into it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dst_core.dialogue import Dialogue
from dst_core.errors import InputError
from dst_core.readers.services import Service, ServiceSlot
from dst_core.readers.speakers import read_wordings, slot_name
from dst_core.schema import DONTCARE, FORMS, NONE, Schema
from dst_core.spelling import fold, squash

# A slot is personal if its name ends with one of these, or with one and then `number` or `code`.
PERSONAL_NAME = re.compile(
    r"(name|phone|mobile|e ?mail|address|street|post ?code|postal code|zip|birth(day| ?date)?|passport|password|plate"
    r"|recipient|receiver|customer|patient|reference|comments?|notes?|message"
    r"|\b(tel|dob|id|ref|pin|iban|ssn)|(card|account|order|booking|licen[cs]e|policy|contact)(?= (number|no|code)))"
    r"( (number|no|code))?$"
)
# Or if a value is an e-mail address, a link, a long number or a street address.
PERSONAL_VALUE = re.compile(
    r"\S@\S+\.|://|(\d[ ()./-]{0,2}){7}|^\d+\w? .*\b(street|st|road|rd|avenue|ave|lane|drive|way|boulevard|close)\b"
)
SHARED_BY = 3  # dialogues that must give a value before it is listed, in a slot whose values seldom recur
ENOUGH = 8  # dialogues that must fill a slot before it can be told that its values seldom recur


class Derived(NamedTuple):
    schema: Schema
    withheld: list[str]  # slots that are open, and list none or only the common ones of their values


def derive_schema(
    name: str, train: Sequence[Dialogue], others: Sequence[Dialogue] = (), services: Mapping[str, Service] | None = None
) -> Derived:
    """Values come from `train` alone, so that no score rests on a list that has seen the test's answers.

    A slot to which the `others` give a further value is open. `services` is the corpus's own description of its slots.
    """
    names = _slot_names([*train, *others])
    trained, held = _count_values(train, names), _count_values(others, names)
    described = {
        slot_name(service.service_name, slot.name): (service.service_name, slot)
        for service in (services or {}).values()
        for slot in service.slots
    }
    domains: dict[str, Any] = {}
    withheld = []
    for slot in sorted(set(names.values())):
        domain, _, part = slot.partition("-")
        if not (domain and part):
            raise InputError(
                f"cannot derive a schema: name the slot {slot!r} domain-slot, as with --read-as {slot}=order-{slot}"
            )
        values = _merge_spellings(trained[slot])
        entry = _entry(part, values, {_key(value) for value in held[slot]}, *described.get(slot, ("", None)))
        domains.setdefault(domain, {"slots": {}})["slots"][part] = entry
        withheld += [slot] if not set(map(_key, values)) <= set(map(_key, entry.get("values", ()))) else []
    if not domains:
        raise InputError("cannot derive a schema: no turn has a gold value")
    return Derived(Schema.model_validate({"name": name, "domains": domains}), withheld)


def _key(value: str) -> str:
    return " ".join(fold(value).split())


def _slot_names(dialogues: Sequence[Dialogue]) -> dict[str, str]:
    """Each spelling of a slot, and the one that stands for all of them."""
    counts = Counter(slot for dialogue in dialogues for turn in dialogue.turns for slot in turn.gold or ())
    best: dict[str, str] = {}
    for slot in sorted(counts, key=lambda slot: ("-" not in slot, -counts[slot])):
        best.setdefault(squash(slot), fold(slot))
    return {slot: best[squash(slot)] for slot in counts}


def _count_values(dialogues: Sequence[Dialogue], names: Mapping[str, str]) -> dict[str, Counter[str]]:
    """In how many dialogues each slot has each value."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for dialogue in dialogues:
        for slot, value in {label for turn in dialogue.turns for label in (turn.gold or {}).items()}:
            if fold(value) != DONTCARE:
                counts[names[slot]][" ".join(unicodedata.normalize("NFC", value).split())] += 1
    return counts


def _merge_spellings(counts: Counter[str]) -> Counter[str]:
    """The commonest spelling stands for the rest, and on a tie the one with fewest capitals."""
    best: dict[str, str] = {}
    merged: Counter[str] = Counter()
    for value in sorted(counts, key=lambda value: (-counts[value], sum(map(str.isupper, value)), value)):
        merged[best.setdefault(_key(value), value)] += counts[value]
    return merged


def _entry(part: str, values: Counter[str], held: set[str], service: str, own: ServiceSlot | None) -> dict[str, Any]:
    entry: dict[str, Any] = {"description": own.description} if own and own.description else {}
    every = {*map(_key, values), *held}
    if own and own.is_categorical and own.possible_values:
        given = [one for wordings in read_wordings(service, own.name, own.possible_values).values() for one in wordings]
        listed = [value for value in given if value not in (NONE, DONTCARE)]
        listed += sorted(value for value in values if _key(value) not in set(map(_key, listed)))
        return entry | {"values": listed} | ({} if every <= set(map(_key, listed)) else {"open": True})
    form = next((form for form, shape in FORMS.items() if every and all(map(shape.fullmatch, {*every, *values}))), "")
    if _is_personal(part, every):
        return entry | {"open": True}
    is_free = (
        not form and values.total() >= ENOUGH and 2 * sum(count == 1 for count in values.values()) > values.total()
    )
    listed = sorted(value for value, count in values.items() if count >= SHARED_BY or not is_free)
    is_open = bool(own or form or is_free or not listed or held - set(map(_key, listed)))
    settings = {"type": form, "open": is_open, "values": listed}
    return entry | {key: setting for key, setting in settings.items() if setting}


def _is_personal(part: str, values: set[str]) -> bool:
    name = re.sub(r"[\W_]+", " ", part).strip()
    return bool(PERSONAL_NAME.search(name)) or any(PERSONAL_VALUE.search(value[:200]) for value in values)
