"""The system's side of a scripted turn."""

import re

from dst_core.dialogue import State

from .move import pick_wishes
from .scene import Scene
from .speaker import Speaker, Wish
from .wording import SlotWording

YES_OR_NO = re.compile(r"(?:no|nah|yes|ok|okay|great|right|that|hmm, no)\b", re.I)


def system_line(speaker: Speaker, key: str, **fields: str) -> str:
    rng = speaker.rng
    return speaker.say(f"system_{key}", number=str(rng.randint(2, 20)), code=f"{rng.getrandbits(32):08X}", **fields)


def describe(speaker: Speaker, domain: str, wishes: list[Wish]) -> str:
    """A few of the wishes, as a system reads them back."""
    wishes = [wish for wish in wishes if not wish.wording.is_name]
    return speaker.as_system().thing(domain, wishes if len(wishes) < 4 else speaker.rng.sample(wishes, 3))


def question_line(speaker: Speaker, wording: SlotWording) -> str:
    values = wording.slot.values
    if 1 < len(values) < 7 and not (wording.slot.open or wording.yes_no) and speaker.chance(0.15):
        choices = f"{', '.join(values[:-1])} or {values[-1]}"
        return system_line(speaker, "choices", name=speaker.name(wording), choices=choices)
    if wording.questions and speaker.chance(0.5 if wording.borrowed else 0.85):
        return speaker.rng.choice(wording.questions).replace("{noun}", speaker.noun(wording.slot.domain))
    key = "yes_no_question" if wording.yes_no else "question"
    return system_line(speaker, key, name=speaker.name(wording), noun=speaker.noun(wording.slot.domain))


def failure_line(speaker: Speaker, scene: Scene, blamed: Wish) -> str:
    domain = blamed.wording.slot.domain
    thing = describe(speaker, domain, scene.held(domain))
    return system_line(speaker, "failure", thing=thing, noun=speaker.noun(domain), name=speaker.name(blamed.wording))


def neutral_line(speaker: Speaker, scene: Scene, changes: State, user: str) -> str:
    """A line that could come before the user's without altering what that means."""
    if scene.opening:
        return system_line(speaker, "greeting") if speaker.chance(0.05) else ""
    domain, draw = scene.focus, speaker.rng.random()
    if draw < 0.2:
        return ""
    if draw < 0.4 or not domain:
        return system_line(speaker, "acknowledgement")
    unfilled = [wording for wording in scene.empty(domain) if not wording.is_name and wording.slot.name not in changes]
    # A question about one slot would claim a number, or a twin's value, that was meant for another.
    loose = any(w.numeric or w.has_twin for slot in changes if (w := scene.wording.slots.get(slot)))
    askable = [wording for wording in unfilled if not (loose and (wording.numeric or wording.has_twin))]
    if YES_OR_NO.match(user):
        askable = [wording for wording in askable if not wording.yes_no]
    if draw < 0.65 and changes and askable:
        return question_line(speaker, speaker.rng.choice(askable))
    held = scene.held(domain)
    if draw < 0.75 and unfilled and not YES_OR_NO.match(user):
        return system_line(
            speaker, "mention", thing=describe(speaker, domain, held[:1] + pick_wishes(speaker, unfilled, 2))
        )
    key = "booking" if draw > 0.92 else "confirmation"
    return system_line(speaker, key, thing=describe(speaker, domain, held), noun=speaker.noun(domain))
