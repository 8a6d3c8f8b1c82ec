"""Moves that point at another domain's values, and those that only seem to."""

from dst_core.schema import NONE

from . import clock
from .move import Move, changes_of, pick_wishes, place_in_domain
from .requests import word_wishes
from .scene import Scene, can_refer
from .speaker import Speaker, Wish, sentences, with_article
from .wording import SlotWording


def _pair(scene: Scene, domain: str, group: str) -> tuple[SlotWording, SlotWording] | None:
    """The domain's start and end of one kin."""
    slots = [w for w in scene.wording.domains[domain] if w.sort.group == group]
    pairs = ((a, b) for a in slots for b in slots if (a.role, b.role) == ("start", "end") and a.kin == b.kin)
    return next(pairs, None)


def carry(speaker: Speaker, scene: Scene) -> Move | None:
    """Take one or more values from other domains without saying them."""
    for domain in speaker.rng.sample(list(scene.wording.domains), len(scene.wording.domains)):
        slots, held = scene.empty(domain), scene.held(domain)
        pointed: list[Wish] = []
        for wording in speaker.rng.sample(slots, len(slots)):
            if pointed and speaker.chance(0.25 if wording.role else 0.65):
                continue
            twins = [wish.value for wish in (*held, *pointed) if wish.wording.kin == wording.kin]
            if wish := scene.refer(speaker, wording, twins):
                pointed.append(wish)
        if pointed:
            free = [wording for wording in slots if all(wording is not wish.wording for wish in pointed)]
            other_ends = [w for w in free if w.role and any(w.kin == wish.wording.kin for wish in pointed)]
            free = other_ends if other_ends and speaker.chance(0.5) else free
            wishes = pointed + pick_wishes(speaker, free, speaker.rng.choice((0, 1, 1, 2)), [*held, *pointed])
            speaker.rng.shuffle(wishes)
            if speaker.chance(0.6):
                wishes.sort(key=lambda wish: scene.wording.schema.positions[wish.slot])
            return Move("carry", word_wishes(speaker, scene, domain, wishes), changes_of(wishes))
    return None


def between(speaker: Speaker, scene: Scene) -> Move | None:
    """Fill a start and an end from the only two domains that could fill them, in the order that those came up."""
    for domain in scene.inactive if scene.ordered else ():
        pair = _pair(scene, domain, "place")
        if not pair or len(sources := scene.sources(pair[0])) != 2 or len(scene.rival_values(pair[0])) != 2:
            continue
        (source, start), (target, end) = sources.items()
        others = [wording for wording in scene.wording.domains[domain] if wording not in pair]
        # With an appointment at the first place, "between the two" may well mean the other way round.
        if source in scene.times() or not (pair[0].takes(start) and pair[1].takes(end)):
            continue
        extra = pick_wishes(speaker, others, speaker.rng.randint(0, 1))
        if extra and speaker.chance(0.7):
            extra = [scene.refer(speaker, extra[0].wording) or extra[0]]
        phrase, noun = speaker.phrase(extra), speaker.noun(domain)
        names = {"source": scene.called(speaker, source), "target": scene.called(speaker, target)}
        line = speaker.say("between", noun=noun, a_noun=with_article(noun), phrase=phrase, **names)
        if phrase not in line:
            line = f"{line.rstrip('.?')} {phrase}"
        return Move("carry", line, changes_of([Wish(pair[0], start), Wish(pair[1], end), *extra]))
    return None


def reverse(speaker: Speaker, scene: Scene) -> Move | None:
    """Exchange a start and an end."""
    for domain in reversed(scene.active):
        held = {wish.wording: wish for wish in scene.held(domain)}
        if (pair := _pair(scene, domain, "place")) and all(wording in held for wording in pair):
            start, end = (held[wording] for wording in pair)
            line = speaker.say("reverse", noun=speaker.noun(domain))
            line = place_in_domain(speaker, scene, line, [Wish(start.wording, NONE)])
            return Move("change", line, {start.slot: end.value, end.slot: start.value})
    return None


def evening_ride(speaker: Speaker, scene: Scene) -> Move | None:
    """A journey to or from something in the evening, whose time is then in the evening too."""
    for domain in scene.inactive:
        places, times = _pair(scene, domain, "place"), _pair(scene, domain, "time")
        if not places or not times:
            continue
        for source, place in scene.sources(places[0]).items():
            booked = scene.times().get(source, [""])[0]
            if not "18:00" <= booked <= "21:00":
                continue
            going = speaker.chance(0.5)
            shift = speaker.rng.choice((-15, -30, -60) if going else (90, 120, 150))
            time = Wish(speaker.rng.choice(times) if going else times[0], clock.written(clock.minutes(booked) + shift))
            reference = scene.word_reference(speaker, places[going], source, False)
            if reference and time.value in (*time.wording.values, time.value if speaker.invent else ""):
                speaker.settled_times, speaker.other_times = {domain: [booked]}, []
                wishes = [Wish(places[going], place, reference), time]
                return Move("carry", word_wishes(speaker, scene, domain, wishes), changes_of(wishes))
    return None


def _referring_slot(speaker: Speaker, scene: Scene) -> tuple[SlotWording, str] | None:
    """An empty slot that can point at another domain, and one domain that has a slot of its kin."""
    slots = [w for w in scene.wording.slots.values() if w.slot.name not in scene.state and can_refer(w)]
    if not slots:
        return None
    wording = speaker.rng.choice(slots)
    kin = [w.slot.domain for w in scene.wording.slots.values() if w.kin == wording.kin]
    sources = [domain for domain in kin if domain != wording.slot.domain]
    sources = [domain for domain in sources if domain in scene.active] or sources
    return (wording, speaker.rng.choice(sources)) if sources else None


def _beside(speaker: Speaker, scene: Scene, wording: SlotWording, counts: tuple[int, ...]) -> list[Wish]:
    domain = wording.slot.domain
    free = [other for other in scene.empty(domain) if other is not wording]
    wishes = pick_wishes(speaker, free, speaker.rng.choice(counts), scene.held(domain))
    return [(speaker.chance(0.2) and not w.wording.role and scene.refer(speaker, w.wording)) or w for w in wishes]


def dangle(speaker: Speaker, scene: Scene) -> Move | None:
    """Point at a value that was never given, which fills nothing."""
    if not (found := _referring_slot(speaker, scene)):
        return None
    wording, source = found
    group = wording.sort.group
    if scene.kin_values(wording, source) or any(w.wording.sort.group == group != "" for w in scene.held(source)):
        return None
    if not (text := scene.word_reference(speaker, wording, source, not scene.rival_values(wording))):
        return None
    wishes = [Wish(wording, NONE, text), *_beside(speaker, scene, wording, (0, 1, 1, 2))]
    speaker.rng.shuffle(wishes)
    return Move("no source", word_wishes(speaker, scene, wording.slot.domain, wishes), changes_of(wishes))


def deny(speaker: Speaker, scene: Scene) -> Move | None:
    """Say that a value is not the same as another domain's, and sometimes what it is instead."""
    if not (found := _referring_slot(speaker, scene)) or found[0].role:
        return None
    wording, domain = found[0], found[0].slot.domain
    if not (same := scene.refer(speaker, wording)) or not ("same" in same.reference or "the" in same.reference.split()):
        return None
    line = speaker.say("deny", phrase=same.reference, name=speaker.name(wording))
    wishes = _beside(speaker, scene, wording, (0, 0, 1, 2))
    if wishes or domain not in scene.active:
        line = sentences(word_wishes(speaker, scene, domain, wishes), line)
    else:
        line = speaker.say("about", noun=speaker.noun(domain), line=line)
    if speaker.chance(0.25):
        wishes.append(speaker.wish(wording, [same.value]))
        line = sentences(line, speaker.say("answer_phrase", phrase=speaker.phrase(wishes[-1:])))
    return Move("negation", line, changes_of(wishes))
