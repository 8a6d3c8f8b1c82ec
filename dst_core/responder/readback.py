"""Tell the user what the tracker made of their line."""

import re
from collections.abc import Collection, Iterator, Sequence

from ..dialogue import State
from ..schema import DONTCARE, Schema, Slot
from ..text import normalize
from .hearing import echoes, mentions
from .phrasebook import NO, YES, Voice, is_number, is_yes_no, join, label, with_article

MOST_READ_BACK = 4
LONGEST_VALUE_READ_BACK = 40


def find_unspelled(schema: Schema) -> frozenset[str]:
    """The slots that are named and not spelled, because another domain may take their value over.

    Spelled, it would be in the next turn's words, and "the same day" would travel along no edge. Times and the two
    ends of a journey are spelled all the same, since the tracker had to choose between readings.
    """
    domains: dict[str, list[str]] = {}
    for slot in schema.slots:
        domains.setdefault(slot.kind, []).append(slot.domain)
    return frozenset(
        slot.name
        for slot in schema.slots
        if len(domains[slot.kind]) > 1 and domains[slot.kind].count(slot.domain) == 1 and slot.form != "time"
    )


def read_back(
    voice: Voice, changed: Sequence[Slot], before: State, state: State, unspelled: Collection[str], names_domain: bool
) -> Iterator[str]:
    """One domain's changes. With `names_domain`, the words say which that is."""

    def can_spell(slot: Slot) -> bool:
        return slot.name not in unspelled and len(state[slot.name]) <= LONGEST_VALUE_READ_BACK

    def set_to(slot: Slot) -> str:
        if not can_spell(slot):
            return voice.name([slot])
        return voice.phrase("to_value", label=label(slot), value=voice.show(slot, state[slot.name]))

    def say(line: str, things: str) -> str:
        return voice.say(line, things=voice.phrase("for_domain", things=things) if names_domain else things)

    groups: dict[str, list[Slot]] = {}
    for slot in changed:
        is_new = before.get(slot.name, DONTCARE) == DONTCARE
        line = {"": "removed", DONTCARE: "waived"}.get(state.get(slot.name, ""), "noted" if is_new else "changed")
        groups.setdefault(line, []).append(slot)
    for line, slots in groups.items():
        spelled = [slot for slot in slots if line == "noted" and can_spell(slot)]
        if things := _describe(voice, spelled, state, with_noun=names_domain):
            yield voice.say("described", things=things)
        elif spelled:
            yield say("set", join([set_to(slot) for slot in spelled[:MOST_READ_BACK]]))
        elif line == "changed":
            yield say(line, join([set_to(slot) for slot in slots[:MOST_READ_BACK]]))
        else:
            yield say(line, voice.name(slots[:MOST_READ_BACK]))


def _describe(voice: Voice, slots: Sequence[Slot], state: State, with_noun: bool) -> str:
    """The values as a phrase, such as "a guest house with wifi"; nothing if one of them has no wording."""
    manner, held = voice.manner, {slot.part: slot for slot in slots}
    flags = [slot for slot in slots if slot.part not in {**manner.heads, **manner.phrases}]
    if not slots or not all(map(is_yes_no, flags)):
        return ""
    heads = [text.format(voice.show(held[p], state[held[p].name])) for p, text in manner.heads.items() if p in held]
    nouns = heads or [manner.noun] * with_noun
    needs = [
        f"{word} {join(labels)}"
        for word, answers in (("with", YES), ("without", NO))
        if (labels := [label(slot) for slot in flags if state[slot.name].lower() in answers])
    ]
    phrases = [voice.describe(held[part], state[held[part].name]) for part in manner.phrases if part in held]
    return " ".join(filter(None, [*map(with_article, nouns), *phrases, join(needs)]))


def is_substitute(slot: Slot, value: str, line: str, known: Collection[str]) -> bool:
    """Whether a listed value stands where the user typed something else. `known` values may have been pointed at."""
    text = normalize(line)
    if value == DONTCARE or is_yes_no(slot) or value in known:
        return False
    if slot.form == "time":
        minutes = re.findall(r"\d:(\d\d)", text)
        return bool(minutes) and value[-2:] not in minutes
    if is_number(slot):
        numbers = re.findall(r"(?<![\d:])\d+(?![\d:])", text)
        return value not in numbers and any(number not in slot.values for number in numbers)
    is_said = any(echoes(text, word) for word in value.split() if len(word) > 2 or word == value)
    others = [re.sub(r"\{noun\}|[][]", "", other) for other in slot.synonyms.get(value, ())]
    return slot.open and not is_said and not mentions(line, others)
