"""Values that an open slot does not list."""

from collections.abc import Sequence
from random import Random

from .pools import draw, expand, pattern_like
from .wording import SlotWording

TRIES = 20
LARGE = 30  # an example above this shows that the slot is no count of a few


def invent_value(wording: SlotWording, rng: Random, held_out: bool, words: Sequence[str]) -> str:
    """A value of the slot's sort, from the training or the held-out side. Names may be built from `words`."""
    if wording.numeric:
        return _invent_number(wording, rng)
    for _ in range(TRIES):
        value = _invent_text(wording, rng, held_out, words)
        if not _means_a_listed_one(wording, value.lower()):
            break
    return value


def _invent_number(wording: SlotWording, rng: Random) -> str:
    if not wording.lists_examples:
        return expand("<crowd>" if wording.unit == "party" else "<spell>", rng)
    large = [int(value) for value in wording.values if value.isdigit() and int(value) > LARGE]
    if large and wording.sort.name == "number":
        return str(rng.randint(min(large) // 4, max(large) * 2))
    return expand(f"<{wording.sort.pool}>", rng)


def _invent_text(wording: SlotWording, rng: Random, held_out: bool, words: Sequence[str]) -> str:
    sort, example = wording.sort, rng.choice(wording.values) if wording.values else ""
    if sort.values:
        return rng.choice(list(sort.values))
    coded = sort.group == "code" or sort.name == "text"
    if coded and sum(map(str.isdigit, example)) > 1 and rng.random() < 0.6:
        return draw(pattern_like(example), rng, held_out)
    if words and not wording.lists_examples and rng.random() < 0.3:
        model = example.split()
        made = [rng.choice(words) for _ in range(1 if len(model) == 1 or rng.random() < 0.5 else 2)]
        return " ".join([*made, model[-1]] if len(model) > 1 and rng.random() < 0.6 else made)
    return draw(f"<{sort.pool or 'anything'}>", rng, held_out)


def _means_a_listed_one(wording: SlotWording, value: str) -> bool:
    """Whether it is short for a listed value, or another word for one."""
    synonyms = (word for forms in wording.synonyms.values() for word in forms.get("word", ()))
    return value in synonyms or any(f" {value} " in f" {listed.lower()} " for listed in wording.slot.values)
