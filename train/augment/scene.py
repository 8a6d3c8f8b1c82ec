"""What the turns so far mean for the next one: the state, the topic, and what can be pointed back at."""

from collections.abc import Sequence
from dataclasses import dataclass

from dst_core.dialogue import State, Turn
from dst_core.schema import DONTCARE

from . import clock
from .speaker import Speaker, Wish
from .wording import SlotWording, Wording

OFFER = "offer"


@dataclass(frozen=True)
class Scene:
    wording: Wording
    state: State
    active: tuple[str, ...]  # the domains that hold a value, in the order in which they came up
    ordered: bool  # whether the turns show that order
    focus: str | None  # the domain under discussion, if the turns show it
    opening: bool
    offer: tuple[str, str] | None = None  # what the last turn left on offer

    @classmethod
    def after(cls, wording: Wording, turns: Sequence[Turn]) -> "Scene":
        state: State = {}
        seen: list[str] = []
        idle: list[str] = []
        focus, ordered = None, True
        for turn in turns:
            if turn.state is None or turn.state == state:
                idle.append(turn.user)
                continue
            idle = []
            changed = [slot for slot, value in turn.state.items() if state.get(slot) != value]
            domains = sorted({wording.slots[slot].slot.domain for slot in changed if slot in wording.slots})
            fresh = [domain for domain in domains if domain not in seen]
            seen += fresh
            ordered = ordered and len(fresh) < 2
            focus = domains[0] if len(domains) == 1 else None
            state = turn.state
        holding = {wording.slots[slot].slot.domain for slot in state if slot in wording.slots}
        if idle and any(wording.mentions(" ".join(idle), domain) for domain in wording.domains if domain != focus):
            focus = None
        active = tuple(domain for domain in seen if domain in holding)
        return cls(wording, state, active, ordered, focus, not turns, turns[-1].extra.get(OFFER) if turns else None)

    @property
    def inactive(self) -> list[str]:
        return [domain for domain in self.wording.domains if domain not in self.active]

    def empty(self, domain: str) -> list[SlotWording]:
        return [wording for wording in self.wording.domains[domain] if wording.slot.name not in self.state]

    def held(self, domain: str) -> list[Wish]:
        """The domain's values, other than `dontcare`."""
        values = ((wording, self.state.get(wording.slot.name)) for wording in self.wording.domains[domain])
        return [Wish(wording, value) for wording, value in values if value and value != DONTCARE]

    def times(self) -> dict[str, list[str]]:
        """The times that each domain holds."""
        held = ((self.wording.slots.get(slot), value) for slot, value in self.state.items())
        found: dict[str, list[str]] = {}
        for wording, value in held:
            if wording and wording.clock and clock.FORM.fullmatch(value):
                found.setdefault(wording.slot.domain, []).append(value)
        return found

    def kin_values(self, wording: SlotWording, domain: str) -> list[str]:
        slots = (w.slot.name for w in self.wording.domains[domain] if w.kin == wording.kin)
        return [self.state[slot] for slot in slots if slot in self.state]

    def sources(self, wording: SlotWording) -> dict[str, str]:
        """For each other domain that holds exactly one value of this slot's kin, that value."""
        held = {domain: self.kin_values(wording, domain) for domain in self.active if domain != wording.slot.domain}
        return {domain: values[0] for domain, values in held.items() if len(values) == 1 and values[0] != DONTCARE}

    def rival_values(self, wording: SlotWording) -> set[str]:
        """Every value that "the same", said of this slot, could be taken to mean."""
        group = wording.sort.group if wording.borrowed else ""
        others = (w for w in self.wording.slots.values() if w.slot.domain != wording.slot.domain)
        alike = (w.slot.name for w in others if w.kin == wording.kin or (group and w.sort.group == group))
        return {self.state[slot] for slot in alike if slot in self.state}

    def called(self, speaker: Speaker, domain: str) -> str:
        """What a reference calls the domain: its noun, or a value that stands for that, as in "the museum"."""
        kinds = [w.value for w in self.held(domain) if "{}" in w.wording.phrases.get("head", ()) and w.listed]
        if kinds and speaker.chance(0.4):
            return kinds[0]
        return self.wording.nouns[domain][0] if speaker.chance(0.6) else speaker.noun(domain)

    def refer(self, speaker: Speaker, wording: SlotWording, avoid: Sequence[str | None] = ()) -> Wish | None:
        """A wish that points at another domain's value, in words that can mean no other."""
        if not can_refer(wording):
            return None
        usable = [
            (d, value) for d, value in self.sources(wording).items() if value not in avoid and wording.takes(value)
        ]
        if not usable:
            return None
        source, value = speaker.rng.choice(usable)
        text = self.word_reference(speaker, wording, source, len(self.rival_values(wording)) == 1)
        return Wish(wording, value, text) if text else None

    def word_reference(self, speaker: Speaker, wording: SlotWording, source: str, unrivalled: bool) -> str:
        """Words that point at the source. They name it unless it is unrivalled. Nothing if the slot has none."""
        texts = [
            text
            for text, only in wording.references
            if only == source or (not only and (unrivalled or "{other}" in text))
        ]
        other, general = self.called(speaker, source), wording.borrowed and not (wording.has_twin and wording.role)
        if texts and not (general and speaker.chance(0.25)):
            return speaker.rng.choice(texts).replace("{other}", other)
        key = "reference" if unrivalled else "named_reference"
        return speaker.say(key, name=speaker.name(wording), other=other) if general else ""


def can_refer(wording: SlotWording) -> bool:
    """Slots with references of their own can, and those with no phrases get general ones."""
    return bool(wording.references) or (wording.borrowed and not wording.yes_no)
