"""A user's move, and the steps that the moves share."""

from collections.abc import Sequence
from dataclasses import dataclass

from dst_core.dialogue import State

from .scene import Scene
from .speaker import Speaker, Wish
from .wording import SlotWording


@dataclass(frozen=True)
class Move:
    kind: str
    user: str
    changes: State  # `none` empties a slot
    system: str | None = None  # None: any line that does not bear on the label
    offer: tuple[str, str] | None = None  # a slot and a value that is on offer, and neither taken nor refused


def changes_of(wishes: Sequence[Wish]) -> dict[str, str]:
    return {wish.slot: wish.value for wish in wishes}


def kind_of(wishes: Sequence[Wish], otherwise: str = "plain") -> str:
    if any(wish.reference for wish in wishes):
        return "carry"
    if any(not wish.listed and not wish.wording.sort.type and wish.value != "dontcare" for wish in wishes):
        return "unseen"
    return "time" if otherwise == "plain" and any(wish.wording.clock for wish in wishes) else otherwise


def pick_domain(speaker: Speaker, scene: Scene) -> str | None:
    """A domain that holds values: usually the one under discussion."""
    if scene.focus and speaker.chance(0.6):
        return scene.focus
    return speaker.rng.choice(scene.active) if scene.active else None


def pick_wishes(speaker: Speaker, slots: Sequence[SlotWording], count: int, taken: Sequence[Wish] = ()) -> list[Wish]:
    """Values for up to `count` of the slots, required ones more often, never the same value for twin slots."""
    rng = speaker.rng
    drawn = sorted(slots, key=lambda wording: rng.random() * (0.55 if wording.slot.required else 1))[:count]
    if speaker.chance(0.5):
        drawn = [wording for wording in slots if wording in drawn]
    wishes: list[Wish] = []
    for wording in drawn:
        twins = [wish.value for wish in (*taken, *wishes) if wish.wording.kin == wording.kin]
        wishes.append(speaker.wish(wording, twins))
    return wishes


def implies_domain(wishes: Sequence[Wish]) -> bool:
    return any(w.wording.exclusive and w.listed and not w.wording.sort.type and not w.wording.yes_no for w in wishes)


def place_in_domain(speaker: Speaker, scene: Scene, line: str, wishes: Sequence[Wish]) -> str:
    """Name the wishes' domain unless the line or the conversation makes it plain."""
    domain = wishes[0].wording.slot.domain
    if len(speaker.wording.domains) == 1 or speaker.wording.mentions(line, domain):
        return line
    # A slot's name alone, or a count, could belong to any domain.
    exclusive = any(w.wording.exclusive and not w.wording.numeric and w.value.lower() in line.lower() for w in wishes)
    if (scene.focus == domain or exclusive) and speaker.chance(0.9):
        return line
    return speaker.say("about", noun=speaker.noun(domain), line=line)
