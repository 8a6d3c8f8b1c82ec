"""Prepare another corpus for training: keep one domain, and split it by dialogue."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from dst_core.dialogue import Dialogue
from dst_core.errors import InputError
from dst_core.readers.entry import Entry

SPLITS = ("train", "dev", "test")


def keep_domain(entries: Sequence[Entry], domain: str) -> list[Entry]:
    """The dialogues that fill a slot of the domain, without the other domains' labels."""
    slots = {slot for entry in entries for turn in entry.dialogue.turns for slot in turn.state or ()}
    kept = {slot for slot in slots if slot.partition("-")[0].lower() == domain.lower()}
    if not kept:
        domains = sorted({slot.partition("-")[0] for slot in slots})
        raise InputError(f"no dialogue has the domain {domain!r}; choose from {', '.join(domains)}")
    narrowed = (replace(entry, dialogue=_only(entry.dialogue, kept, domain.lower())) for entry in entries)
    return [entry for entry in narrowed if any(turn.state for turn in entry.dialogue.turns)]


def _only(dialogue: Dialogue, slots: set[str], domain: str) -> Dialogue:
    turns = tuple(
        replace(turn, state=turn.state and {slot: value for slot, value in turn.state.items() if slot in slots})
        for turn in dialogue.turns
    )
    extra = {**dialogue.extra, "domains": [domain]} if "domains" in dialogue.extra else dialogue.extra
    return replace(dialogue, turns=turns, extra=extra)


def with_split(entry: Entry) -> Dialogue:
    """Where all the splits go into one file, each dialogue says which is its own."""
    dialogue = entry.dialogue
    return replace(dialogue, extra={**dialogue.extra, "split": entry.split}) if entry.split else dialogue


def split(entries: Sequence[Entry], seed: int) -> tuple[dict[str, list[Dialogue]], list[str]]:
    """The splits, and the names of those that were drawn.

    A split that the source gives is kept whole. Where it has no dev, a tenth of train becomes dev, and another tenth
    becomes test if it has none of that either.
    """
    parts = {name: [entry.dialogue for entry in entries if (entry.split or "train") == name] for name in SPLITS}
    drawn = [name for name in ("dev", "test") if parts["train"] and not parts["dev"] and not parts[name]]
    if drawn:
        parts |= _draw(parts["train"], drawn, seed)
    return {name: dialogues for name, dialogues in parts.items() if dialogues}, drawn


def _draw(train: Sequence[Dialogue], names: Sequence[str], seed: int) -> dict[str, list[Dialogue]]:
    """Dialogues with the same text go together, so that none is both trained and tested on."""
    texts = [tuple((turn.system, turn.user) for turn in dialogue.turns) for dialogue in train]
    distinct = list(dict.fromkeys(texts))
    if len(distinct) <= len(names):
        advice = "give --out a name that ends in .jsonl"
        raise InputError(f"there are too few dialogues to draw {' and '.join(names)} from: {len(distinct)}; {advice}")
    lots = [name for name in names for _ in range(max(1, len(distinct) // 10))]
    lots += ["train"] * (len(distinct) - len(lots))
    Random(seed).shuffle(lots)
    lot = dict(zip(distinct, lots, strict=True))
    return {
        name: [one for one, text in zip(train, texts, strict=True) if lot[text] == name] for name in ("train", *names)
    }
