"""What a scripted user wants of one domain."""

from collections.abc import Sequence

from dst_core.responder.venues import Row, Table, squash

from .scene import Scene
from .speaker import Speaker, Wish
from .wording import SlotWording


def find_listed(wording: SlotWording, value: str) -> str:
    """The value as the slot lists it, or nothing."""
    values = wording.slot.values
    return value.lower() if value.lower() in values else next((v for v in values if squash(v) == squash(value)), "")


def draw_goal(speaker: Speaker, scene: Scene, domain: str, table: Table | None) -> list[Wish]:
    """Aim at one venue, so that the goal can mostly be met. A value may be taken over from an earlier domain."""
    row = speaker.rng.choice(table.rows) if table and table.rows else {}
    wishes: list[Wish] = []
    for wording in speaker.wording.domains[domain]:
        if table and wording.slot.part == table.key:
            continue
        taken = [wish.value for wish in wishes if wish.wording.kin == wording.kin]
        carried = scene.refer(speaker, wording, taken) if speaker.chance(0.4) else None
        wishes.append(carried or _draw_wish(speaker, wording, row, taken))
    return wishes


def shorten(wish: Wish, table: Table | None) -> Wish:
    """The value's first word, if that leaves the responder several to ask about: `london`."""
    first = wish.value.split()[0]
    is_vague = table and wish.wording.slot.open and len(table.complete(wish.wording.slot.part, first)) > 1
    return Wish(wish.wording, first) if is_vague and not wish.reference else wish


def _draw_wish(speaker: Speaker, wording: SlotWording, row: Row, taken: Sequence[str]) -> Wish:
    """Now and then a value that the venue lacks, and that perhaps none has."""
    value = find_listed(wording, row.get(wording.slot.part, ""))
    if value and value not in taken and not (wording.slot.open and speaker.chance(0.2)):
        return Wish(wording, value)
    return speaker.wish(wording, taken)
