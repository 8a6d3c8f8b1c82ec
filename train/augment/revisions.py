"""Moves that change, refuse, waive or withdraw constraints, and those that leave the state alone."""

from dataclasses import replace

from dst_core.families.gpt2.restate import correction_turn
from dst_core.schema import DONTCARE, NONE

from .move import Move, changes_of, pick_domain, place_in_domain
from .requests import fresh_wishes, word_detail, word_request
from .scene import Scene
from .speaker import Speaker, Wish, agree, sentences, with_article
from .system import failure_line, question_line


def _pick_held(speaker: Speaker, scene: Scene) -> Wish | None:
    domain = pick_domain(speaker, scene)
    held = scene.held(domain) if domain else []
    return speaker.rng.choice(held) if held else None


def _replacement(speaker: Speaker, scene: Scene, old: Wish) -> Wish | None:
    slot = old.wording.slot
    kin = [wish.value for wish in scene.held(slot.domain) if wish.wording.kin == old.wording.kin]
    new = speaker.wish(old.wording, [old.value, *kin])
    return None if new.value == old.value else new


def _fields(speaker: Speaker, scene: Scene, old: Wish) -> dict[str, str]:
    """Ways to point at a slot that holds a value. The value serves only if no other slot holds it too."""
    unique = not old.wording.yes_no and list(scene.state.values()).count(old.value) <= 1
    is_noun = old.value in scene.wording.nouns[old.wording.slot.domain]
    return {
        "name": speaker.name(old.wording),
        "noun": speaker.noun(old.wording.slot.domain),
        "old": old.value if unique and not is_noun else "",
        "old_phrase": "" if old.wording.yes_no else speaker.as_system().form(old, "after"),
    }


def word_change(speaker: Speaker, scene: Scene, old: Wish, new: Wish, key: str = "change") -> str:
    if new.wording.yes_no and speaker.chance(0.6):
        line = f"{speaker.say('second_thought')} {speaker.form(new, 'sentence')}"
    else:
        line = speaker.say(
            key,
            **_fields(speaker, scene, old),
            phrase=speaker.form(new, "after"),
            thing=speaker.thing(new.wording.slot.domain, [new]),
            value="" if new.reference or new.wording.yes_no else speaker.word(new),
            bare=speaker.bare(new),
        )
    return place_in_domain(speaker, scene, line, [new])


def _and_keep(speaker: Speaker, scene: Scene, line: str, domain: str) -> str:
    others = [other for other in scene.active if other != domain]
    if not others or speaker.chance(0.9):
        return line
    return sentences(line, speaker.say("keep", other=speaker.noun(speaker.rng.choice(others))))


def change(speaker: Speaker, scene: Scene) -> Move | None:
    if not (old := _pick_held(speaker, scene)) or not (new := _replacement(speaker, scene, old)):
        return None
    domain = old.wording.slot.domain
    if not old.wording.has_twin and speaker.chance(0.08):
        new = scene.refer(speaker, old.wording, [old.value]) or new
    wishes = [new]
    others = [wish for wish in scene.held(domain) if wish.wording.kin != old.wording.kin]
    if others and speaker.chance(0.15) and (second := _replacement(speaker, scene, speaker.rng.choice(others))):
        wishes.append(second)
        line = speaker.say("change", phrase=speaker.phrase(wishes), noun=speaker.noun(domain))
        line = place_in_domain(speaker, scene, line, wishes)
    elif speaker.chance(0.15) and (sentence := speaker.form(new, "sentence")):
        line = place_in_domain(speaker, scene, f"{speaker.say('second_thought')} {sentence}", wishes)
    else:
        line = word_change(speaker, scene, old, new)
    system = failure_line(speaker, scene, old) if domain == scene.focus and speaker.chance(0.25) else None
    return Move("change", _and_keep(speaker, scene, line, domain), changes_of(wishes), system)


def exchange(speaker: Speaker, scene: Scene) -> Move | None:
    """A change that names neither slot nor domain, only the value that goes. Like slots make the harder cases."""
    held = [wish for domain in scene.active for wish in scene.held(domain)]
    if not held:
        return None
    (old,) = speaker.rng.choices(held, [1 + 3 * wish.wording.has_twin for wish in held])
    named, new = _fields(speaker, scene, old)["old"], _replacement(speaker, scene, old)
    if not named or not new:
        return None
    return Move("change", speaker.say("exchange", old=named, value=speaker.word(new)), changes_of([new]))


def contrast(speaker: Speaker, scene: Scene) -> Move | None:
    """Name a value only to refuse it, beside the one that is wanted."""
    if speaker.chance(0.4) and (old := _pick_held(speaker, scene)) and not old.wording.yes_no:
        new = _replacement(speaker, scene, old)
        return Move("negation", word_change(speaker, scene, old, new, "contrast"), changes_of([new])) if new else None
    domain = speaker.rng.choice([*scene.wording.domains, *scene.active[-1:]])
    if not (wishes := fresh_wishes(speaker, scene, domain, (1, 1, 2))) or wishes[0].wording.yes_no:
        return None
    new, *rest = wishes
    old = speaker.wish(new.wording, [new.value], listed=True)
    if old.value == new.value:
        return None
    if domain in scene.active:
        return Move("negation", word_change(speaker, scene, old, new, "contrast"), changes_of([new]))
    if rest:
        fields = {"phrase": speaker.phrase([new]), "old_phrase": speaker.phrase([old]), "old": speaker.bare(old)}
        line = sentences(
            word_request(speaker, scene, domain, rest), speaker.say("contrast", **fields, bare=speaker.bare(new))
        )
    else:
        line = speaker.say(
            "contrast_request",
            a_noun=speaker.a_noun(domain),
            thing=speaker.thing(domain, [new]),
            phrase=speaker.phrase([new]),
            bare=speaker.bare(new),
            old=speaker.bare(old),
            old_thing=speaker.thing(domain, [old]),
            old_phrase=speaker.phrase([old]),
        )
    return Move("negation", line, changes_of(wishes))


def refuse(speaker: Speaker, scene: Scene) -> Move | None:
    """Turn down a value or a domain and ask for no other. A slot that holds the value is emptied."""
    if scene.inactive and speaker.chance(0.2):
        noun = speaker.noun(speaker.rng.choice(scene.inactive))
        return Move("negation", speaker.say("no_need", other=noun, a_other=with_article(noun)), {})
    domain = scene.focus if scene.focus and speaker.chance(0.7) else speaker.rng.choice(list(scene.wording.domains))
    held = scene.held(domain)
    wishes = [speaker.rng.choice(held)] if held and speaker.chance(0.3) else fresh_wishes(speaker, scene, domain, (1,))
    if not wishes or not _refusable(old := wishes[0]):
        return None
    fields = {
        "old": speaker.bare(old),
        "old_phrase": speaker.as_system().phrase([old]),
        "name": speaker.name(old.wording),
    }
    line = speaker.say("refuse", **fields)
    if domain not in scene.active:
        rest = [wish for wish in fresh_wishes(speaker, scene, domain, (0, 1, 2)) if wish.wording is not old.wording]
        return Move("negation", sentences(word_request(speaker, scene, domain, rest), line), changes_of(rest))
    if old.slot not in scene.state and speaker.chance(0.4) and domain == scene.focus:
        return Move("negation", line, {}, question_line(speaker, old.wording))
    return Move("negation", place_in_domain(speaker, scene, line, [old]), {old.slot: NONE})


def _refusable(old: Wish) -> bool:
    """Not where refusing a value asks for another: one of two, or as in "nothing expensive"."""
    wording = old.wording
    if (
        wording.sort.type
        or wording.sort.group == "money"
        or wording.yes_no
        or not (wording.waivable or wording.is_name)
    ):
        return False
    return wording.slot.open or len(wording.slot.values) > 2


def retarget(speaker: Speaker, scene: Scene) -> Move | None:
    """Change a value that several domains have a slot for: in the one that is named, or in all."""
    if not (old := _pick_held(speaker, replace(scene, focus=None))) or old.wording.role or old.wording.yes_no:
        return None
    domain = old.wording.slot.domain
    rivals = [w for d in scene.active if d != domain for w in scene.held(d) if w.wording.kin == old.wording.kin]
    if not rivals or old.wording.is_name or not (new := _replacement(speaker, scene, old)):
        return None
    fields = {"phrase": speaker.form(new, "after"), "noun": speaker.noun(domain), "bare": speaker.bare(new)}
    if new.wording.unit == "party":
        fields["bare"] = agree(f"{new.value} people")
    other = rivals[0]
    fields["other"] = speaker.noun(other.wording.slot.domain)
    if len(rivals) == 1 and other.wording.takes(new.value) and not new.wording.clock and speaker.chance(0.15):
        return Move("change", speaker.say("change_both", **fields), {new.slot: new.value, other.slot: new.value})
    return Move("change", speaker.say("change_one", **fields), changes_of([new]))


def waive(speaker: Speaker, scene: Scene) -> Move | None:
    if not (domain := pick_domain(speaker, scene)):
        return None
    if speaker.chance(0.35) and (old := _pick_held(speaker, scene)) and old.wording.waivable:
        wishes = [Wish(old.wording, DONTCARE)]
        line = speaker.say("rewaive" if speaker.chance(0.6) else "waive", **_fields(speaker, scene, old))
        return Move("dontcare", place_in_domain(speaker, scene, line, wishes), changes_of(wishes))
    fresh = fresh_wishes(speaker, scene, domain, (1, 1, 2))
    if not fresh or not fresh[0].wording.waivable:
        return None
    first, *rest = fresh
    wishes = [Wish(first.wording, DONTCARE), *rest]
    if speaker.chance(0.5):
        line = speaker.form(wishes[0], "sentence")
    else:
        line = speaker.say("waive", name=speaker.name(first.wording), noun=speaker.noun(domain))
    line = place_in_domain(speaker, scene, line, wishes[:1])
    if rest:
        focused = Scene(scene.wording, scene.state, scene.active, False, domain, False)
        line = sentences(line, word_detail(speaker, focused, wishes[1:]))
    return Move("dontcare", line, changes_of(wishes))


def word_withdrawal(speaker: Speaker, scene: Scene, old: Wish) -> str:
    return place_in_domain(speaker, scene, speaker.say("withdraw", **_fields(speaker, scene, old)), [old])


def withdraw(speaker: Speaker, scene: Scene) -> Move | None:
    if not (old := _pick_held(speaker, scene)):
        return None
    line = _and_keep(speaker, scene, word_withdrawal(speaker, scene, old), old.wording.slot.domain)
    return Move("remove", line, {old.slot: NONE})


def cancel(speaker: Speaker, scene: Scene) -> Move | None:
    if not scene.active:
        return None
    if speaker.chance(0.25):
        return _start_over(speaker, scene)
    domain = speaker.rng.choice(scene.active)
    noun = speaker.noun(domain)
    line = _and_keep(speaker, scene, speaker.say("cancel", noun=noun, a_noun=with_article(noun)), domain)
    return Move("remove", line, {wording.slot.name: NONE for wording in scene.wording.domains[domain]})


def _start_over(speaker: Speaker, scene: Scene) -> Move:
    line, emptied = speaker.say("reset"), dict.fromkeys(scene.state, NONE)
    if speaker.chance(0.65):
        return Move("remove", line, emptied)
    blank, domain = Scene.after(scene.wording, ()), speaker.rng.choice(list(scene.wording.domains))
    speaker.settled_times = {}
    wishes = fresh_wishes(speaker, blank, domain, (1, 2, 3))
    return Move("remove", sentences(line, word_request(speaker, blank, domain, wishes)), emptied | changes_of(wishes))


def small_talk(speaker: Speaker, scene: Scene) -> Move:
    if speaker.chance(0.3) and (old := _pick_held(speaker, scene)):
        return Move("small talk", speaker.say("inquiry", **_fields(speaker, scene, old)), {})
    return Move("small talk", speaker.say(speaker.rng.choice(("chatter", "chatter", "aside", "thanks", "aside"))), {})


def correct_by_hand(speaker: Speaker, scene: Scene) -> Move | None:
    """The turn with which a tracker that reads only text learns of values that were set by hand."""
    if scene.opening:
        return None
    slots = scene.wording.slots
    corrections = {}
    for _ in range(speaker.rng.choice((1, 1, 1, 2, 3))):
        filled = [slot for slot in scene.state if slot in slots]
        slot = speaker.rng.choice(filled if filled and speaker.chance(0.6) else list(slots))
        value = speaker.wish(slots[slot], [scene.state.get(slot)]).value
        if speaker.chance(0.3):
            value = NONE if slot in scene.state and speaker.chance(0.8) else DONTCARE
        corrections[slot] = value
    return Move("correction", correction_turn(scene.wording.schema, corrections).user, corrections, "")
