"""Moves that answer an offer. What the system names fills a slot only once the user takes it."""

from dst_core.schema import NONE

from .move import Move, changes_of, pick_wishes
from .requests import fresh_wishes, request
from .scene import Scene
from .speaker import Speaker, Wish, sentences
from .system import describe, system_line
from .wording import SlotWording

ORDINALS = ("first", "second", "third")


def _name_slot(scene: Scene) -> SlotWording | None:
    return next((w for w in scene.wording.domains[scene.focus] if w.is_name), None) if scene.focus else None


def offer(speaker: Speaker, scene: Scene) -> Move | None:
    if not (named := _name_slot(scene)) or named.slot.name in scene.state:
        return None
    domain, offered = named.slot.domain, speaker.wish(named)
    others = [w for w in scene.empty(domain) if w is not named and not w.is_booking_detail]
    facts = pick_wishes(speaker, others, speaker.rng.randint(0, 2))
    thing = describe(speaker, domain, scene.held(domain)[:2] + facts)
    system = system_line(speaker, "offer", value=offered.value, noun=speaker.noun(domain), thing=thing)
    return _respond(speaker, scene, offered, system)


def offer_again(speaker: Speaker, scene: Scene) -> Move | None:
    """The system has answered a question about its offer, which still stands."""
    if not scene.offer:
        return None
    offered = Wish(scene.wording.slots[scene.offer[0]], scene.offer[1])
    system = sentences(system_line(speaker, "fact"), system_line(speaker, "offer_again", value=offered.value))
    move = _respond(speaker, scene, offered, system)
    # A tracker that reads two turns would lose sight of a name that neither of them says.
    return None if move.offer and offered.value not in system else move


def _respond(speaker: Speaker, scene: Scene, offered: Wish, system: str) -> Move:
    domain, taken, draw = offered.wording.slot.domain, changes_of([offered]), speaker.rng.random()
    details = [wording for wording in scene.empty(domain) if wording.is_booking_detail]
    if draw < 0.15 and (wishes := pick_wishes(speaker, details, speaker.rng.randint(1, 3))):
        line = speaker.say("accept_with", phrase=speaker.phrase(wishes))
        return Move("offer", line, taken | changes_of(wishes), system)
    if 0.15 <= draw < 0.22 and (move := request(speaker, scene)):
        return Move("offer", sentences(speaker.say("accept_then"), move.user), {**taken, **move.changes}, system)
    if draw < 0.48:
        return Move("offer", speaker.say("accept", value=offered.value), taken, system)
    if draw < 0.73:
        return Move("offer", _question(speaker, offered), {}, system, (offered.slot, offered.value))
    line = speaker.say("decline", value=offered.value)
    searchable = [w for w in scene.wording.domains[domain] if not (w.is_name or w.is_booking_detail)]
    if draw < 0.81 and (wishes := pick_wishes(speaker, searchable, 1)):
        line = sentences(line, speaker.say("decline_for", phrase=speaker.phrase(wishes)))
        return Move("offer", line, changes_of(wishes), system)
    if draw > 0.96 and (move := request(speaker, scene)):
        return Move("offer", sentences(line, move.user), move.changes, system)
    return Move("offer", line, {}, system)


def _question(speaker: Speaker, offered: Wish) -> str:
    """Ask about the offer, often in the words of another slot's value, which that does not fill."""
    slots = [w for w in speaker.wording.domains[offered.wording.slot.domain] if not (w.is_name or w.is_booking_detail)]
    if not slots or speaker.chance(0.5):
        return speaker.say("question")
    wish = speaker.wish(speaker.rng.choice(slots), listed=True)
    if wish.wording.yes_no:
        return speaker.say("question_flag", name=speaker.name(wish.wording))
    phrase = speaker.as_system().phrase([wish])
    return speaker.say("question" if phrase.startswith(("that", "which")) else "question_value", phrase=phrase)


def choose(speaker: Speaker, scene: Scene) -> Move | None:
    """Pick one of two or three values that the system lists, or none."""
    if not scene.focus or not (slots := [w for w in scene.empty(scene.focus) if not w.yes_no and w.waivable]):
        return None
    named = _name_slot(scene)
    wording = named if named and named.slot.name not in scene.state else speaker.rng.choice(slots)
    values = list(dict.fromkeys(speaker.wish(wording).value for _ in range(speaker.rng.choice((2, 2, 3)))))
    if len(values) < 2 or wording.numeric:
        return None
    listed = f"{', '.join(values[:-1])} {speaker.rng.choice(('or', 'and'))} {values[-1]}"
    name = "" if wording.is_name else speaker.name(wording)
    system = system_line(speaker, "named_options" if name else "options", choices=listed, name=name)
    if speaker.chance(0.15):
        return Move("offer", speaker.say("choose_none"), {}, system)
    index = speaker.rng.randrange(len(values))
    ordinals = [ORDINALS[index]] * 4 + ["last"] * (index == len(values) - 1) * 2
    ordinals += [("former", "latter")[index]] if len(values) == 2 else ["middle"] * (index == 1)
    line = speaker.say("choose", ordinal=speaker.rng.choice(ordinals), value=values[index], old=values[index - 1])
    return Move("offer", line, {wording.slot.name: values[index]}, system)


def propose(speaker: Speaker, scene: Scene) -> Move | None:
    """The system suggests a value for a slot, and the user agrees, declines or gives another."""
    if not scene.focus or not (wishes := fresh_wishes(speaker, scene, scene.focus, (1,))):
        return None
    wish, draw = wishes[0], speaker.rng.random()
    if wish.wording.yes_no or not wish.wording.waivable:
        return None
    fields = {"name": speaker.name(wish.wording), "phrase": speaker.as_system().phrase([wish])}
    system = system_line(speaker, "proposal", **fields, value=wish.value, bare=speaker.as_system().bare(wish))
    if draw < 0.5:
        return Move("offer", speaker.say("agree"), changes_of([wish]), system)
    other = speaker.wish(wish.wording, [wish.value])
    if draw < 0.75 or other.value == wish.value:
        return Move("offer", speaker.say("disagree"), {}, system)
    line = speaker.say("counter", phrase=speaker.phrase([other]), value=speaker.word(other))
    return Move("offer", line, changes_of([other]), system)


def reject_held(speaker: Speaker, scene: Scene) -> Move | None:
    """Go off a venue that is already in the state."""
    if not (named := _name_slot(scene)) or not (
        held := [w for w in scene.held(named.slot.domain) if w.wording is named]
    ):
        return None
    system = system_line(speaker, "found", value=held[0].value)
    if speaker.chance(0.4):
        return Move("offer", _question(speaker, held[0]), {}, system)
    return Move("offer", speaker.say("go_off", value=held[0].value), {named.slot.name: NONE}, system)
