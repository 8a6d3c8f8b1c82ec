"""Moves that give a number, a time or a day without saying it."""

from . import clock
from .move import Move, changes_of, pick_domain, pick_wishes, place_in_domain
from .requests import word_wishes
from .scene import Scene
from .sorts import load_sorts
from .speaker import Speaker, Wish, agree
from .system import question_line

GAPS = {  # by their minutes
    15: ("15 minutes", "a quarter of an hour", "fifteen mins"),
    30: ("half an hour", "30 minutes", "a half hour", "thirty mins"),
    45: ("45 minutes",),
    60: ("an hour", "one hour", "1 hr"),
    90: ("an hour and a half", "90 minutes"),
    120: ("two hours", "2 hours", "a couple of hours"),
}


def _can_hold(speaker: Speaker, wish: Wish) -> bool:
    return wish.listed or wish.wording.lists_examples or (wish.wording.slot.open and bool(speaker.invent))


def adjust(speaker: Speaker, scene: Scene) -> Move | None:
    """One or two more, or fewer."""
    domain = pick_domain(speaker, scene)
    counts = [w for w in scene.held(domain) if w.wording.unit and w.value.isdigit()] if domain else []
    if not domain or not counts:
        return None
    old, step = speaker.rng.choice(counts), speaker.rng.choice((1, 1, 1, 1, 2, 2, 3, -1, -1, -1, -2))
    new, unit = Wish(old.wording, str(int(old.value) + step)), old.wording.unit
    if int(new.value) < 1 or not _can_hold(speaker, new):
        return None
    key = f"{'party' if unit == 'party' else 'span'}_{'more' if step > 0 else 'fewer'}{'_1' if abs(step) == 1 else ''}"
    line = agree(speaker.say(key, count=str(abs(step)), unit=unit.removesuffix("s")))
    # Unless the domain is named, someone who joins might join everything.
    if any(scene.kin_values(old.wording, other) for other in scene.active if other != domain):
        line = speaker.say("about", noun=speaker.noun(domain), line=line)
    return Move("derived", place_in_domain(speaker, scene, line, [new]), changes_of([new]))


def postpone(speaker: Speaker, scene: Scene) -> Move | None:
    """The domain's only time, or its only weekday, comes a little later or earlier."""
    rng, week, domain = speaker.rng, list(load_sorts()["day"].values), pick_domain(speaker, scene)
    held, sign = scene.held(domain) if domain else [], rng.choice((1, -1))
    key, timed = "later" if sign > 0 else "earlier", speaker.chance(0.75)
    movable = [w for w in held if (clock.FORM.fullmatch(w.value) if timed else w.value in week)]
    if not domain or len(movable) != 1:
        return None
    (old,) = movable
    if timed:
        size = rng.choice((*GAPS, 15, 30, 30, 60, 60, 60))
        value, gap = clock.written(clock.minutes(old.value) + sign * size), rng.choice(GAPS[size])
    else:
        size = rng.choice((1, 1, 1, 2))
        value, gap = week[(week.index(old.value) + sign * size) % len(week)], "a day" if size == 1 else "two days"
        key += "_day" * (size == 1 and speaker.chance(0.5))
    if not _can_hold(speaker, new := Wish(old.wording, value)):
        return None
    line = speaker.say(key, gap=gap, noun=speaker.noun(domain))
    return Move("derived", place_in_domain(speaker, scene, line, [new]), changes_of([new]))


def until(speaker: Speaker, scene: Scene) -> Move | None:
    """A number of nights, given by the days of arrival and departure."""
    spans = [wording for wording in scene.wording.slots.values() if wording.unit == "nights"]
    if not spans:
        return None
    span, week = speaker.rng.choice(spans), list(load_sorts()["day"].values)
    domain = span.slot.domain
    days = [wording for wording in scene.wording.domains[domain] if wording.sort.group == "date"]
    if len(days) != 1 or not days[0].weekday:
        return None
    held = scene.state.get(days[0].slot.name)
    first = Wish(days[0], held) if held else speaker.wish(days[0])
    nights = Wish(span, str(speaker.rng.randint(1, 6)))
    if first.value not in week or not _can_hold(speaker, nights) or scene.state.get(nights.slot) == nights.value:
        return None
    last = speaker.word(Wish(days[0], week[(week.index(first.value) + int(nights.value)) % len(week)]))
    if held and scene.focus == domain and nights.slot not in scene.state and speaker.chance(0.5):
        return Move("derived", speaker.say("until", last=last), changes_of([nights]), question_line(speaker, span))
    if held:
        line = place_in_domain(speaker, scene, speaker.say("until", last=last), [nights])
        return Move("derived", line, changes_of([nights]))
    both = Wish(span, nights.value, speaker.say("from_until", first=speaker.word(first), last=last))
    free = [wording for wording in scene.empty(domain) if wording not in (span, days[0])]
    wishes = [both, *pick_wishes(speaker, free, speaker.rng.choice((0, 0, 1, 2)))]
    speaker.rng.shuffle(wishes)
    return Move("derived", word_wishes(speaker, scene, domain, wishes), changes_of([first, *wishes]))
