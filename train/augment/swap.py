"""Swap a dialogue's values for others, in its text and its labels alike. A value in any doubt stays."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from dst_core.dialogue import Turn
from dst_core.schema import DONTCARE

from . import clock
from .speaker import Speaker
from .wording import FEW, SlotWording

ANY_TIME = re.compile(r"(?<![\w:])\d\d?:\d\d(?![\w:])")
# Hours at which a time is written or understood otherwise, so that no shift may cross them.
HOUR_BANDS = (0, 5, 10, 12, 13, 17, 23, 24)
SHIFTS = (-120, -90, -60, -45, -30, -15, 15, 30, 45, 60, 90, 120)
RELATIVE_DAY = re.compile(
    r"\b(?:until|till?|through|check(?:ing)? ?out|week ?(?:end|day)s?|midweek|tomorrow|(?:next|following|previous) day"
    r"|(?:day|night)s? (?:after|before|later|earlier))\b|day (?:to |and |or )?\w+day\b"
)
STEM = 4  # letters by which a word is still known when it is inflected, cut short or misspelt


@dataclass
class _Survey:
    holders: dict[str, list[SlotWording]] = field(default_factory=dict)
    unspoken: set[str] = field(default_factory=set)  # values that are labelled without being spelled out
    derived: set[str] = field(default_factory=set)  # the kin of their slots


def substitute(text: str, replacements: dict[str, str], longest_first: Iterable[str]) -> str:
    """Replace whole words of normalised text. A value inside a longer one goes with the longer."""
    present = [value for value in longest_first if value in text]
    if not any(value in replacements for value in present):
        return text
    padded = f" {text} "
    for index, value in enumerate(present):
        # Twice, since two occurrences in a row share a space.
        padded = padded.replace(f" {value} ", f" \0{index}\0 ").replace(f" {value} ", f" \0{index}\0 ")
    return re.sub("\0(\\d+)\0", lambda m: replacements.get(present[int(m[1])], present[int(m[1])]), padded).strip()


def swap_values(speaker: Speaker, turns: Sequence[Turn], normalize: Callable[[str], str]) -> list[Turn]:
    survey = _survey(speaker, turns)
    text = f" {' '.join(f'{turn.system} {turn.user}' for turn in turns)} "
    values = sorted(survey.holders, key=len, reverse=True)
    rest = f" {substitute(text, dict.fromkeys(values, '_'), values)} "
    sorts = {w.sort.type for value in survey.unspoken for w in survey.holders[value]}
    replacements = {} if "time" in sorts else _shift_times(speaker, survey, text)
    for value, wordings in survey.holders.items():
        if value in survey.unspoken or not all(_swappable(w, survey, text) for w in wordings):
            continue
        # Any number in the text may be a part of a worked-out count, or a bare hour.
        if value.isdigit() and (sorts & {"time", "number"} or value == "1" or not all(w.numeric for w in wordings)):
            continue
        if not value.isdigit() and _lingers(speaker, value, wordings, rest, text):
            continue
        wish = speaker.wish(min(wordings, key=lambda wording: (wording.slot.open, len(wording.slot.values))))
        new = wish.value if wish.listed else normalize(wish.value).removeprefix("the ")
        holdable = all(new in w.slot.values or w.lists_examples or (speaker.invent and w.slot.open) for w in wordings)
        clashes = f" {new} " in text or new in survey.holders or new in replacements.values() or new == "1"
        if holdable and not clashes and new == normalize(new):
            replacements[value] = new
    if not replacements:
        return list(turns)
    values = sorted(dict.fromkeys([*values, *replacements]), key=len, reverse=True)
    return [
        replace(
            turn,
            user=substitute(turn.user, replacements, values),
            system=substitute(turn.system, replacements, values),
            state=turn.state and {slot: replacements.get(value, value) for slot, value in turn.state.items()},
        )
        for turn in turns
    ]


def _swappable(wording: SlotWording, survey: _Survey, text: str) -> bool:
    """A short list is learned anyway, and is spoken of in too many ways to replace them all."""
    if wording.clock or (wording.sort.name == "text" and wording.lists_examples):
        return False
    if wording.sort.group == "date" and (wording.kin in survey.derived or RELATIVE_DAY.search(text)):
        return False
    if wording.sort.group in ("money", "measure") and wording.kin in survey.derived:
        return False
    return wording.slot.open or len(wording.slot.values) >= FEW


def _lingers(speaker: Speaker, value: str, wordings: Sequence[SlotWording], rest: str, text: str) -> bool:
    """Whether the text also speaks of the value in words that a swap would leave behind."""
    synonyms = (each for w in wordings for texts in w.synonyms.get(value, {}).values() for each in texts)
    if any(f" {synonym} " in text for synonym in synonyms) or (wordings[0].weekday and f" {value[:3]} " in rest):
        return True
    common = {word for nouns in speaker.wording.nouns.values() for word in nouns[0].split()} | {"the", "and"}
    words = [word for word in value.split() if len(word) > 2 and (word not in common or word == value)]
    return any(f" {word[:STEM]}" in rest if len(word) >= STEM else f" {word} " in rest for word in words)


def _shift_times(speaker: Speaker, survey: _Survey, text: str) -> dict[str, str]:
    """Move every time in the text by as much, which keeps their order and their part of the day."""
    times = sorted(set(ANY_TIME.findall(text)))
    if not times or not all(map(clock.FORM.fullmatch, times)):
        return {}
    for shift in speaker.rng.sample(SHIFTS, 4):
        moved = {time: clock.written(clock.minutes(time) + shift) for time in times}
        holders = ((w, new) for time, new in moved.items() for w in survey.holders.get(time, ()))
        if all(_band(time) == _band(new) for time, new in moved.items()) and all(
            new in w.slot.values or w.lists_examples or (speaker.invent and w.slot.open) for w, new in holders
        ):
            return moved
    return {}


def _band(time: str) -> int:
    return sum(int(time[:2]) >= hour for hour in HOUR_BANDS)


def _survey(speaker: Speaker, turns: Sequence[Turn]) -> _Survey:
    survey, said, known = _Survey(), " ", set()
    for turn in turns:
        said += f"{turn.system} {turn.user} "
        for slot, value in (turn.state or {}).items():
            if (slot, value) in known or value == DONTCARE or not (wording := speaker.wording.slots.get(slot)):
                continue
            known.add((slot, value))
            survey.holders.setdefault(value, []).append(wording)
            # A number or a time that was only said earlier may now be given in other words, as in "both of us".
            here = wording.numeric or (wording.clock and any(map(str.isdigit, turn.user)))
            if f" {value} " not in (f" {turn.user} " if here else said):
                survey.unspoken.add(value)
                survey.derived.add(wording.kin)
    return survey
