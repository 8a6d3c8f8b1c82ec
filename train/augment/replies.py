"""Moves whose meaning depends on what the system has just asked."""

from dataclasses import replace

from dst_core.schema import DONTCARE

from .move import Move, changes_of, kind_of, pick_domain
from .requests import fresh_wishes, word_detail
from .scene import Scene
from .sorts import POLARITY
from .speaker import Speaker, Wish, sentences
from .system import describe, question_line, system_line


def word_answer(speaker: Speaker, wish: Wish) -> str:
    """Answer a question about the wish's slot."""
    if speaker.chance(0.15) and (sentence := speaker.form(wish, "sentence")):
        return sentence
    if wish.value == DONTCARE:
        return speaker.say("answer_any")
    if wish.wording.yes_no:
        return speaker.say(f"answer_{POLARITY[wish.value.lower()]}")
    if wish.reference or speaker.chance(0.3):
        return speaker.say("answer_phrase", phrase=speaker.form(wish, "after"))
    if speaker.chance(0.2) and (derived := speaker.derived(wish)):
        return derived
    return speaker.say("answer", value=speaker.word(wish, bare_hour=True))


def answer(speaker: Speaker, scene: Scene) -> Move | None:
    # With nothing held yet, the user has named a domain and no more.
    domain = pick_domain(speaker, scene) if speaker.chance(0.85) else None
    asked_cold = domain is None
    domain = domain or speaker.rng.choice(list(scene.wording.domains))
    if scene.opening or not (wishes := fresh_wishes(speaker, scene, domain, (1, 1, 1, 1, 2))):
        return None
    wish, *rest = wishes
    system = question_line(speaker, wish.wording)
    if asked_cold or domain != scene.focus or speaker.chance(0.4):
        thing, noun = describe(speaker, domain, scene.held(domain)), speaker.noun(domain)
        system = sentences(system_line(speaker, "lead_in", thing=thing, noun=noun), system)
    draw = speaker.rng.random()
    if draw < 0.04:
        return Move("small talk", speaker.say("stall"), {}, system)
    if draw < 0.2 and wish.wording.waivable:
        wish = Wish(wish.wording, DONTCARE)
    elif 0.2 <= draw < 0.35:
        wish = scene.refer(speaker, wish.wording, [other.value for other in scene.held(domain)]) or wish
    terse = draw > 0.75 and not wish.wording.yes_no
    line = speaker.word(wish, bare_hour=True) if terse else word_answer(speaker, wish)
    if rest:
        line = sentences(line, word_detail(speaker, replace(scene, focus=domain), rest))
    kind = "dontcare" if wish.value == DONTCARE else kind_of([wish], "answer")
    return Move(kind, line, changes_of([wish, *rest]), system)
