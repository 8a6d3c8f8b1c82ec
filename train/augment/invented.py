"""Random schemas, from which a model learns to read descriptions, as it cannot learn so many domains by heart."""

from dataclasses import dataclass
from random import Random
from typing import Any

from dst_core.schema import Schema

from .pools import draw, entries, expand
from .sorts import MARK, ROLES, Sort, load_sorts, load_subjects

Entry = dict[str, Any]


@dataclass(frozen=True)
class _Plan:
    """One sort as a schema uses it in all its domains."""

    sort: Sort
    values: tuple[str, ...]  # none for an open slot
    name: str


def invent_schema(rng: Random) -> tuple[Schema, Schema]:
    """A schema worded for the Augmenter, and the same slots as the model sees them."""
    families = list(load_subjects()["families"].values())
    home, plans = rng.choice(families), dict[Sort, _Plan]()
    shared = [_draw_sort(home, rng) for _ in range(rng.randint(1, 3))]
    joiner, described = rng.choice(("_", "_", " ")), rng.choice((0, 0.7, 1, 1, 1, 1, 1, 1))
    worded: dict[str, Entry] = {}
    shown: dict[str, Entry] = {}
    taken: set[str] = set()
    for _ in range(rng.choice((1, 2, 2, 2, 3, 3, 3, 4, 5))):
        family = home if rng.random() < 0.6 else rng.choice(families)
        nouns = rng.choice(entries(family["domains"])).split("=")
        if taken & (words := {word for noun in nouns for word in noun.split()}):
            continue
        taken |= words
        sorts = [sort for sort in shared if rng.random() < 0.8]
        sorts += [_draw_sort(family, rng) for _ in range(rng.randint(1 if sorts else 2, 4))]
        slots = _invent_slots([plans.setdefault(sort, _plan(sort, rng)) for sort in sorts], rng)
        domain = nouns[0].replace("-", " ").replace(" ", joiner)
        worded[domain], shown[domain] = {"nouns": nouns, "slots": {}}, {"slots": {}}
        for name, (plan, entry) in slots.items():
            part = name.replace("-", " ").replace("'", "").replace(" ", joiner)
            seen = _show(plan, rng)
            if rng.random() < described:
                entry["description"] = seen["description"] = _describe(entry, nouns, rng)
            worded[domain]["slots"][part], shown[domain]["slots"][part] = entry, seen
    return (
        Schema.model_validate({"name": "invented", "domains": worded}),
        Schema.model_validate({"name": "invented", "domains": shown}),
    )


def _draw_sort(family: Entry, rng: Random) -> Sort:
    sorts = load_sorts()
    if rng.random() < 0.5:
        return sorts[rng.choice(entries(family["sorts"]))]
    return rng.choices(list(sorts.values()), [sort.weight for sort in sorts.values()])[0]


def _plan(sort: Sort, rng: Random) -> _Plan:
    values = list(sort.values)
    if len(values) > 3 and rng.random() < (0.25 if sort.group == "date" else 0.7):
        kept = rng.sample(values, rng.randint(3, len(values)))
        values = [value for value in values if value in kept]
    elif sort.pool in ("count", "few") and rng.random() < 0.25:
        values = [str(number) for number in range(1, rng.randint(5, 11))]
    elif sort.type == "time" and rng.random() < 0.1:
        minutes = rng.choice(((0,), (0, 30)))
        values = [f"{hour:02}:{minute:02}" for hour in range(rng.randint(8, 11), 18) for minute in minutes]
    elif sort.group in ("text", "look", "language") or sort.name in ("town", "country"):
        drawn = {expand(f"<{sort.pool}>", rng).lower() for _ in range(rng.randint(4, 10))}
        plain = sorted(value for value in drawn if value.isascii() and value.replace(" ", "").isalpha())
        values = plain if len(plain) > 2 and rng.random() < 0.3 else []
    return _Plan(sort, tuple(values), rng.choice(sort.speech[""].names))


def _invent_slots(plans: list[_Plan], rng: Random) -> dict[str, tuple[_Plan, Entry]]:
    """A domain's slots by name. No two are called alike, so a name always picks one."""
    slots: dict[str, tuple[_Plan, Entry]] = {}
    called: set[str] = set()
    used: set[Sort] = set()
    rng.shuffle(plans)
    for plan in plans:
        sort, flag = plan.sort, plan.sort.name == "flag"
        if sort in used and not flag:
            continue
        used.add(sort)
        twins = len(sort.speech) > 1 and rng.random() < (0.4 if sort.group == "place" else 0.2)
        for role in ROLES if twins else ("",):
            speech = sort.speech[role]
            name = rng.choice(speech.names) if role or flag or rng.random() < 0.35 else plan.name
            others = [] if flag else [other for other in speech.names[:3] if other != name]
            names = [each for each in (name, *others) if each not in ("from", "to", "how many", "how often")]
            if called & {name, *names}:
                continue
            called |= {name, *names}
            entry = {"kind": f"{MARK}{sort.name}/{role}", "names": names, "values": plan.values, "type": sort.type}
            slots[name] = plan, {**entry, "open": not plan.values, "required": rng.random() < 0.6}
    return slots


def _show(plan: _Plan, rng: Random) -> Entry:
    sort = plan.sort
    entry: Entry = {"values": plan.values} if plan.values else {"open": True}
    if sort.type and rng.random() < 0.8:
        entry["type"] = sort.type
    if plan.values and rng.random() < 0.3:
        entry["synonyms"] = {value: sort.values[value] for value in plan.values if value in sort.values}
    if not plan.values and rng.random() < 0.5:
        pattern = "<10-19>:<0-5>0" if sort.type == "time" else f"<{sort.pool}>"
        examples = (expand(pattern, rng) if sort.type else draw(pattern, rng, False) for _ in range(2))
        entry["values"] = tuple(dict.fromkeys(examples))
    return entry


def _describe(entry: Entry, nouns: list[str], rng: Random) -> str:
    subjects, key, names = load_subjects(), entry["kind"].removeprefix(MARK), entry["names"]
    styles = subjects["descriptions"]["flag" if key == "flag/" else "any"]
    if rng.random() < 0.45:
        styles = subjects["paraphrases"].get(key, styles)
    return rng.choice(entries(styles)).format(name=names[0], other=rng.choice(names), noun=rng.choice(nouns))
