"""Put constraints into words."""

import re
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random

from dst_core.schema import DONTCARE

from . import clock
from .phrasings import Phrasings, load_phrasings
from .pools import expand
from .sorts import POLARITY
from .unlisted import invent_value
from .wording import Place, SlotWording, Wording

DETERMINED = re.compile(r"(the|some|somewhere|something|an?|\d+) ")
BEFORE_HOUR = re.compile(r"\b(?:at|by|after|before|around|about|until|till) \{\}")
RANGE_AT = {"start": re.compile(r"\b(?:at|after) \{\}$"), "end": re.compile(r"(?<=\w )(?:by|before) \{\}$")}
PLURAL = re.compile(r"\b1 (?:(people|children)|(adult|kid|friend|night|day|hour|week|ticket|seat|guest|other)s)\b")
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


@dataclass(frozen=True)
class Wish:
    """A value for a slot. With a `reference`, that is said in place of the value."""

    wording: SlotWording
    value: str
    reference: str = ""

    @property
    def slot(self) -> str:
        return self.wording.slot.name

    @property
    def listed(self) -> bool:
        return self.value in self.wording.slot.values


def with_article(words: str) -> str:
    if DETERMINED.match(words):
        return words
    return f"{'an' if words[0].lower() in 'aeio' else 'a'} {words}"


def sentences(*parts: str) -> str:
    """Join sentences, closing any but the last that has no stop."""
    *first, last = (part for part in parts if part)
    return " ".join([*(part if part[-1] in ".?!,:" else f"{part}." for part in first), last])


def agree(text: str) -> str:
    """Make the noun after a 1 singular."""
    return PLURAL.sub(lambda match: f"1 {match[2] or ('person' if match[1] == 'people' else 'child')}", text)


class Speaker:
    """Draws values and words them. It keeps the times that it has drawn, as they bear on how the next is heard."""

    def __init__(self, wording: Wording, phrasings: Phrasings, rng: Random, invent: Sequence[str] = ()) -> None:
        self.wording, self.phrasings, self.rng, self.invent = wording, phrasings, rng, invent
        self.settled_times: dict[str, list[str]] = {}  # by domain
        self.other_times: list[str] = []
        self.evening = False  # the plan holds something in the evening
        self.other_values = wording.held_out
        self.literal = False

    def as_system(self) -> "Speaker":
        """A speaker who says values as they are labelled."""
        system = copy(self)
        system.literal = True
        return system

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def say(self, key: str, **fields: str) -> str:
        """Fill a phrasing from the list `key`. An empty field rules out the phrasings that need it."""
        fields = {field: text for field, text in fields.items() if text}
        text = self.phrasings.choose(key, self.rng, fields)
        return (expand(text, self.rng) if "<" in text else text).format_map(fields)

    def favour_first(self, options: Sequence[str]) -> str:
        return options[0] if self.chance(0.4) else self.rng.choice(options)

    def noun(self, domain: str) -> str:
        """What the domain is called, fit to follow "the"."""
        nouns = self.wording.nouns[domain]
        noun = self.favour_first(nouns[:5])
        return nouns[0] if DETERMINED.match(noun) else noun

    def a_noun(self, domain: str) -> str:
        return with_article(self._head(domain))

    def _head(self, domain: str) -> str:
        nouns = self.wording.nouns[domain]
        noun = self.favour_first(nouns)
        return f"some {noun}" if noun.endswith("s") and noun[:-1] in nouns else noun

    def name(self, wording: SlotWording) -> str:
        return self.favour_first(wording.names)

    def wish(self, wording: SlotWording, avoid: Collection[str | None] = (), *, listed: bool = False) -> Wish:
        """A random value, outside `avoid` if the slot has enough of them."""
        for _ in range(12):
            if (value := self._draw(wording, listed)) not in avoid and value.lower() not in avoid:
                break
        if wording.clock:
            self.other_times.append(value)
        return Wish(wording, value)

    def _draw(self, wording: SlotWording, listed: bool) -> str:
        if wording.lists_examples and not (wording.values and self.chance(0.08)):
            return self.invented(wording)
        unlisted = bool(self.invent) and wording.slot.open and not listed
        if wording.clock and self.chance(0.7) and ((time := self.invented(wording)) in wording.values or unlisted):
            return time
        if unlisted and self.chance(0.15 if wording.numeric else 0.3):
            return self.invented(wording)
        if wording.synonyms and self.chance(0.25):
            value = self.rng.choice(list(wording.synonyms))
            if value != DONTCARE and (unlisted or value in wording.slot.values):
                return value
        return self.rng.choice(wording.values)

    def invented(self, wording: SlotWording) -> str:
        """A value of the slot's sort that need not be listed."""
        if not wording.clock:
            return invent_value(wording, self.rng, self.other_values, self.invent)
        if (settled := self.settled_times.get(wording.slot.domain)) and self.chance(0.6):
            return clock.written(clock.minutes(settled[0]) + self.rng.choice((-120, -60, -30, 15, 30, 60, 90, 120)))
        return clock.random_time(self.rng, wording.slot.domain in self.wording.late)

    def word(self, wish: Wish, *, bare_hour: bool = False) -> str:
        """The value, or another word for it."""
        wording, value = wish.wording, wish.value
        if self.literal or wish.reference or value == DONTCARE:
            return value
        if wording.clock:
            return self._time(wish, bare_hour)
        if wording.numeric and value.isdigit() and 1 < int(value) < len(NUMBER_WORDS) and self.chance(0.25):
            return NUMBER_WORDS[int(value)]
        if wording.weekday and not self.wording.has_dates and self.chance(0.05):
            return self.say("dated", day=value)
        others = wording.synonyms.get(value, {}).get("word")
        return self.rng.choice(others) if others and self.chance(0.3) else value

    def _time(self, wish: Wish, bare_hour: bool) -> str:
        domain = wish.wording.slot.domain
        if not clock.FORM.fullmatch(wish.value):
            return wish.value
        settled = self.settled_times.get(domain, ())
        guessed = clock.is_guessed(wish.value, domain in self.wording.late, settled, self.other_times)
        if guessed and not (self.evening and wish.value < "12") and self.chance(0.55):
            return clock.say_doubtful(wish.value, self.rng, bare_hour)
        return clock.say_certain(wish.value, self.rng)

    def bare(self, wish: Wish) -> str:
        """The value alone if that is enough to tell its slot, else nothing."""
        wording = wish.wording
        telling = wish.listed or (wording.lists_examples and wording.sort.group not in ("text", "code"))
        return self.word(wish) if wording.speaks_for_itself and telling and not wish.reference else ""

    def form(self, wish: Wish, place: Place) -> str:
        """The wish worded for one place in a sentence; nothing if it has no such wording. `after` never fails."""
        wording = wish.wording
        if wish.reference:
            return wish.reference if place == "after" else ""
        idioms = wording.synonyms.get(wish.value, {}).get(place)
        # Where the value is also the domain's noun, only an idiom tells the constraint from the noun.
        is_noun = wish.value in self.wording.nouns[wording.slot.domain]
        if idioms and (is_noun or (not self.literal and self.chance(0.3 if wording.numeric else 0.45))):
            return self.rng.choice(idioms)
        if wish.value == DONTCARE or (wording.yes_no and wish.value.lower() in POLARITY):
            return self._named_form(wish, place)
        if place in ("after", "sentence") and self.chance(0.22) and (derived := self.derived(wish)):
            return f"for {derived}" if place == "after" else self.say(f"sentence_{wording.unit}", words=derived)
        if is_noun and place == "head":
            return ""
        phrases = wording.phrases.get(place)
        if phrases and not (wording.borrowed and self.chance(0.2)):
            return self._fill(self.favour_first(phrases), wish)
        if place == "after" or (place == "sentence" and wording.borrowed):
            key = "phrase" if place == "after" else "sentence_named"
            return self.say(key, name=self.name(wording), value=self.word(wish, bare_hour=True))
        return ""

    def _fill(self, phrase: str, wish: Wish) -> str:
        wording = wish.wording
        if wording.clock and not self.literal and wish.value[-3:] in (":00", ":30") and self.chance(0.15):
            at = RANGE_AT[wording.role or "start"].search(phrase)
            if at and (span := clock.say_range(wish.value, self.rng, wording.role == "end")):
                return phrase[: at.start()] + span
        word = self.word(wish, bare_hour=wording.clock and bool(BEFORE_HOUR.search(phrase)))
        return agree(phrase.replace("{}", word)) if wording.numeric else phrase.replace("{}", word)

    def derived(self, wish: Wish) -> str:
        """A count in words from which it must be worked out, such as "me and 3 friends"; or nothing."""
        unit = wish.wording.unit
        if not unit or self.literal or wish.reference or not wish.value.isdigit() or not (count := int(wish.value)):
            return ""
        if unit != "party":
            return self.say(f"span_{count}") if count in (7, 14, 21) else ""
        if count < 3 or count > 12:
            return self.say(f"party_{count}") if count < 3 else ""
        adults = self.rng.choice((2, 2, self.rng.randint(1, count - 1)))
        fields = {"adults": adults, "children": count - adults, "others": count - 1, "beside_two": count - 2}
        couples = str(count // 2) if count % 2 == 0 else ""
        return agree(self.say("party", **{key: str(number) for key, number in fields.items()}, couples=couples))

    def _named_form(self, wish: Wish, place: Place) -> str:
        polarity = POLARITY.get(wish.value.lower(), DONTCARE)
        if place == "after":
            return self.say(f"phrase_{polarity}", name=self.name(wish.wording))
        if place == "sentence":
            return self.say("waive" if polarity == DONTCARE else f"sentence_{polarity}", name=self.name(wish.wording))
        return ""

    def phrase(self, wishes: Sequence[Wish]) -> str:
        """Wishes as they follow a noun."""
        return self._join([self.form(wish, "after") for wish in wishes])

    def _join(self, phrases: Sequence[str]) -> str:
        text = phrases[0] if phrases else ""
        for phrase in phrases[1:]:
            text += self.rng.choice((" ", " ", " ", " ", ", ", " and ")) + phrase
        return text

    def thing(self, domain: str, wishes: Sequence[Wish]) -> str:
        """A noun phrase that holds every wish: "a cheap guest house in the north"."""
        head, rest = "", []
        for wish in wishes:
            form = self.form(wish, "head") if not head and self.chance(0.6) else ""
            head = head or form
            if not form:
                rest.append(wish)
        head = head or self._head(domain)
        before, after = [], []
        for wish in rest:
            form = self.form(wish, "before") if not head.startswith("the ") and self.chance(0.65) else ""
            if form:
                before.append(form)
            else:
                after.append(wish)
        determiner = match[0] if (match := DETERMINED.match(head)) else ""
        words = determiner + " ".join([*before, head.removeprefix(determiner)])
        return f"{words if determiner else self._counted(words, before)} {self.phrase(after)}".strip()

    @staticmethod
    def _counted(words: str, before: Sequence[str]) -> str:
        return f"a {words}" if before and words[0].isdigit() else with_article(words)

    def peel(self, wishes: Sequence[Wish], probability: float) -> tuple[list[Wish], list[str]]:
        """Say some wishes as sentences of their own. Returns the other wishes, and those sentences."""
        kept, said = [], []
        for wish in wishes:
            sentence = self.form(wish, "sentence") if self.chance(probability) else ""
            if sentence:
                said.append(sentence)
            else:
                kept.append(wish)
        return kept, said

    def keywords(self, wishes: Sequence[Wish], noun: str) -> str:
        """A line as typed into a search box."""
        words = [self._keyword(wish) for wish in wishes]
        for index in range(len(words) - 1):
            if words[index].startswith("from ") and words[index + 1].startswith("to ") and self.chance(0.6):
                words[index : index + 2] = "", f"{words[index].removeprefix('from ')} {words[index + 1]}"
        words.insert(0 if self.chance(0.65) else self.rng.randint(0, len(words)), noun)
        return self.rng.choice((" ", " ", ", ")).join(word for word in words if word)

    def _keyword(self, wish: Wish) -> str:
        wording = wish.wording
        if wish.reference:
            return wish.reference
        if wish.value == DONTCARE or wording.yes_no:
            return self.say(f"keyword_{POLARITY.get(wish.value.lower(), DONTCARE)}", name=self.name(wording))
        is_noun = wish.value in self.wording.nouns[wording.slot.domain]
        if not is_noun and self.chance(0.8) and (bare := self.bare(wish)):
            return bare
        if wording.borrowed and self.chance(0.4):
            return self.say("keyword", name=self.name(wording), value=self.word(wish, bare_hour=True))
        phrase = self.form(wish, "after")
        first, _, rest = phrase.partition(" ")
        if wording.numeric and first in load_phrasings()["filler"] and rest[:1].isdigit() and " " in rest:
            return rest if self.chance(0.7) else phrase
        return phrase
