"""Moves that add constraints."""

from collections.abc import Sequence

from dst_core.schema import DONTCARE, NONE

from .move import Move, changes_of, implies_domain, kind_of, pick_domain, pick_wishes, place_in_domain
from .scene import Scene
from .speaker import Speaker, Wish, sentences, with_article


def word_request(speaker: Speaker, scene: Scene, domain: str, wishes: Sequence[Wish]) -> str:
    """Open a domain: in keywords, or in a sentence that others may follow."""
    if wishes and speaker.chance(0.2):
        silent = (implies_domain(wishes) or len(speaker.wording.domains) == 1) and speaker.chance(0.5)
        return speaker.keywords(wishes, "" if silent else speaker.noun(domain))
    kept, said = speaker.peel(wishes, 0.2)
    if not kept and implies_domain(wishes) and speaker.chance(0.7):
        return sentences(*said)
    fields = {"thing": speaker.thing(domain, kept)}
    if kept and speaker.chance(0.5):
        fields |= {"a_noun": speaker.a_noun(domain), "noun": speaker.noun(domain), "phrase": speaker.phrase(kept)}
    line = speaker.say("next_request" if scene.active and speaker.chance(0.6) else "request", **fields)
    return sentences(*said, line) if not scene.active and speaker.chance(0.2) else sentences(line, *said)


def word_detail(speaker: Speaker, scene: Scene, wishes: Sequence[Wish]) -> str:
    """Add to a domain that is already open."""
    kept, said = speaker.peel(wishes, 0.3)
    if kept and speaker.chance(0.15):
        said.insert(0, speaker.keywords(kept, ""))
    elif kept:
        first = kept[0]
        nameable = len(kept) == 1 and not (first.reference or first.wording.yes_no) and first.value != DONTCARE
        line = speaker.say(
            "detail",
            phrase=speaker.phrase(kept),
            noun=speaker.noun(first.wording.slot.domain),
            name=speaker.name(first.wording) if nameable else "",
            value=speaker.word(first, bare_hour=True),
        )
        said.insert(0, line)
    return place_in_domain(speaker, scene, sentences(*said), wishes)


def word_wishes(speaker: Speaker, scene: Scene, domain: str, wishes: Sequence[Wish]) -> str:
    if domain in scene.active and speaker.chance(0.9):
        return word_detail(speaker, scene, wishes)
    return word_request(speaker, scene, domain, wishes)


def fresh_wishes(speaker: Speaker, scene: Scene, domain: str, counts: Sequence[int]) -> list[Wish]:
    return pick_wishes(speaker, scene.empty(domain), speaker.rng.choice(counts), scene.held(domain))


def request(speaker: Speaker, scene: Scene) -> Move | None:
    if not scene.inactive:
        return None
    domain = speaker.rng.choice(scene.inactive)
    wishes = fresh_wishes(speaker, scene, domain, (0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5))
    kind = kind_of(wishes)
    if len(wishes) > 1 and wishes[-1].wording.waivable and speaker.chance(0.1):
        wishes[-1], kind = Wish(wishes[-1].wording, DONTCARE), "dontcare"
    return Move(kind, word_request(speaker, scene, domain, wishes), changes_of(wishes))


def detail(speaker: Speaker, scene: Scene) -> Move | None:
    domain = pick_domain(speaker, scene)
    if not domain or not (wishes := fresh_wishes(speaker, scene, domain, (1, 1, 1, 2, 2, 3))):
        return None
    return Move(kind_of(wishes), word_detail(speaker, scene, wishes), changes_of(wishes))


def two_requests(speaker: Speaker, scene: Scene) -> Move | None:
    if len(scene.inactive) < 2:
        return None
    domains = speaker.rng.sample(scene.inactive, 2)
    first, second = (fresh_wishes(speaker, scene, domain, (1, 2, 2, 3)) for domain in domains)
    if speaker.chance(0.4):
        midway = Scene(
            scene.wording, {**scene.state, **changes_of(first)}, (*scene.active, domains[0]), False, None, False
        )
        second = [midway.refer(speaker, wish.wording) or wish if not wish.wording.has_twin else wish for wish in second]
    line = speaker.say("both", thing=speaker.thing(domains[0], first), second=speaker.thing(domains[1], second))
    return Move("two requests", line, changes_of([*first, *second]))


def other_domain_instead(speaker: Speaker, scene: Scene) -> Move | None:
    """Turn one domain down, which empties it, and ask for another."""
    if not scene.inactive or len(scene.wording.domains) < 2:
        return None
    domain = speaker.rng.choice(scene.inactive)
    other = speaker.rng.choice([name for name in scene.wording.domains if name != domain])
    wishes, noun = fresh_wishes(speaker, scene, domain, (1, 2, 2, 3)), speaker.noun(other)
    line = speaker.say("not_that_but", thing=speaker.thing(domain, wishes), other=noun, a_other=with_article(noun))
    emptied = {wording.slot.name: NONE for wording in scene.wording.domains[other]}
    return Move("negation", line, emptied | changes_of(wishes))
