"""A scripted user who follows goals and answers the responder, and who also refuses, asks and changes their mind."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dst_core.dialogue import State, Turn
from dst_core.responder import Reply, Responder
from dst_core.responder.reply import OFFERS
from dst_core.responder.venues import squash
from dst_core.schema import DONTCARE

from .clock import suits_line
from .goals import draw_goal, find_listed, shorten
from .move import changes_of
from .replies import word_answer
from .requests import word_request
from .revisions import word_change
from .scene import Scene
from .speaker import Speaker, Wish, sentences, with_article
from .wording import SlotWording

MOST_DETOURS = 4  # in one dialogue
MOST_REWORDINGS = 8


def _word_suitably(word: Callable[[], str], wishes: Sequence[Wish]) -> str:
    """Word again while the line speaks of another part of the day than its times."""
    times = [wish.value for wish in wishes if wish.wording.clock and wish.value != DONTCARE]
    for _ in range(MOST_REWORDINGS):
        line = word()
        if all(suits_line(time, line) for time in times):
            break
    return line


class User:
    """It hears what a reply does and never sees the tracked state. `turns` are labelled with what it has asked for.

    `agreed` has the venue of each domain that it has said yes to and not refused or dropped since.
    """

    def __init__(self, speaker: Speaker, responder: Responder) -> None:
        wording, rng = speaker.wording, speaker.rng
        self.speaker, self.wording, self.responder, self.rng = speaker, wording, responder, rng
        self.agenda = rng.sample(list(wording.domains), min(rng.choice((1, 2, 2, 3)), len(wording.domains)))
        self.goal: dict[str, Wish] = {}
        self.turns: list[Turn] = []
        self.agreed: dict[str, str] = {}
        self._open_domains: set[str] = set()
        self._refused: set[str] = set()  # for good
        self._booked: set[str] = set()
        self._detours = 0
        self._has_left = False

    @property
    def wanted(self) -> State:
        return (self.turns[-1].state or {}) if self.turns else {}

    def answer(self, reply: Reply) -> str | None:
        """The next line, or None when the user is done."""
        step = replace(reply.steps[-1], suggestions=reply.suggestions)
        self._booked |= {done.domain for done in reply.steps if done.act == "book"}
        scene = self._scene
        self.speaker.settled_times = scene.times()
        self.speaker.evening = not self.wording.late.isdisjoint([*scene.active, *self._open_domains])
        answers: dict[str, Callable[[Reply], str]] = {
            "ask": self._answer_question,
            "no_match": self._relax,
            "other": self._answer_other,
            **dict.fromkeys(OFFERS, self._answer_offer),
        }
        if step.act not in answers:
            return self._move_on(reply)
        if step.domain not in self._open_domains and not self._scene.held(step.domain):
            return self._say("no need", self.speaker.say("talk_not_wanted", **self._nouns(step.domain)))
        return answers[step.act](step)

    @property
    def _scene(self) -> Scene:
        return Scene.after(self.wording, self.turns)

    def _move_on(self, reply: Reply) -> str | None:
        """Between requests: second thoughts about a booking, the next request, or goodbye."""
        booked = [step.domain for step in reply.steps if step.act == "book" and step.domain in self.agreed]
        if booked and not self._has_left and self._takes_detour(0.15):
            line = self._change(booked[0], self._list_details(booked[0])) if self.speaker.chance(0.7) else ""
            return line or self._drop(booked[0])
        if request := self._word_next_request():
            return self._say("request", *request)
        if self._has_left or self.speaker.chance(0.5):
            return None
        self._has_left = True
        return self._say("small talk", self.speaker.say("talk_bye"))

    def _word_next_request(self) -> tuple[str, list[Wish]] | None:
        scene = self._scene
        self.agenda = [domain for domain in self.agenda if domain not in scene.active]
        if not self.agenda:
            return None
        speaker, domain = self.speaker, self.agenda.pop()
        table = self.responder.venues.tables.get(domain)
        wishes = draw_goal(speaker, scene, domain, table)
        self.goal |= {wish.slot: replace(wish, reference="") for wish in wishes}
        self._open_domains.add(domain)
        if (named := self._find_name_slot(domain)) and speaker.chance(0.2):
            wish = speaker.wish(named)
            typed = wish.value.title() if speaker.chance(0.6) else wish.value
            noun = self.wording.nouns[domain][0]
            return speaker.say("talk_named", value=typed, noun=noun, a_noun=with_article(noun)), [wish]
        said = self.rng.sample(wishes, min(len(wishes), self.rng.choice((0, 1, 1, 2, 2, 2, 3, 3, 3, 4))))
        said = [shorten(wish, table) if speaker.invent and speaker.chance(0.5) else wish for wish in said]
        return _word_suitably(lambda: word_request(speaker, scene, domain, said), said), said

    def _answer_question(self, step: Reply) -> str:
        speaker, wording = self.speaker, self.wording.slots[step.slot]
        if self._scene.held(step.domain) and self._takes_detour(0.08):
            line = self._change(step.domain, self.wording.domains[step.domain]) if speaker.chance(0.7) else ""
            return line or self._drop(step.domain)
        wish = self._recall(wording)
        can_waive = wording.slot.part not in self.responder.manners[step.domain].exact and step.slot not in self.wanted
        if can_waive and wording.waivable and not wording.clock and speaker.chance(0.12):
            wish = self.goal[step.slot] = Wish(wording, DONTCARE)
        elif step.slot not in self.wanted and speaker.chance(0.2):
            taken = [held.value for held in self._scene.held(step.domain)]
            wish = self._scene.refer(speaker, wording, taken) or wish
            self.goal[step.slot] = replace(wish, reference="")
        is_terse = not (wish.reference or wording.yes_no or wish.value == DONTCARE) and speaker.chance(0.25)
        line = _word_suitably(lambda: speaker.word(wish) if is_terse else word_answer(speaker, wish), [wish])
        return self._say("answer", line, [wish])

    def _recall(self, wording: SlotWording) -> Wish:
        """The value already given, unless it was too vague; or else the goal's, or a new one."""
        slot, table = wording.slot, self.responder.venues.tables.get(wording.slot.domain)
        twins = [
            wish.value
            for wish in self._scene.held(slot.domain)
            if wish.wording.kin == wording.kin and wish.slot != slot.name
        ]
        given, planned = self.wanted.get(slot.name, DONTCARE), self.goal.get(slot.name)
        if table and slot.open and len(readings := table.complete(slot.part, given)) > 1:
            return Wish(wording, self.rng.choice([value for value in readings if value not in twins]))
        if given != DONTCARE and given not in twins:
            return Wish(wording, given)
        is_exact = slot.part in self.responder.manners[slot.domain].exact
        if not planned or planned.value in twins or (planned.value == DONTCARE and is_exact):
            planned = self.goal[slot.name] = self.speaker.wish(wording, twins)
        return planned

    def _relax(self, step: Reply) -> str:
        """Take one of the values that the system has named, or waive the slot."""
        speaker, wording = self.speaker, self.wording.slots[step.slot]
        named = [find_listed(wording, line) or line for line in step.suggestions if not line.startswith("Any ")]
        can_waive = len(named) < len(step.suggestions)
        indices = [index for index, value in enumerate(named) if speaker.invent or value in wording.slot.values]
        if not indices and not can_waive:
            return self._drop(step.domain)
        if not indices or (can_waive and speaker.chance(0.25)):
            wish = Wish(wording, DONTCARE)
            line = speaker.say("waive", name=speaker.name(wording), noun=speaker.noun(step.domain))
        else:
            index = self.rng.choice(indices)
            wish = Wish(wording, named[index])
            ordinal = ("first", "second", "third", "fourth")[index] if len(named) > 1 else ""
            is_yes = len(named) == 1 and speaker.chance(0.6)
            line = speaker.say("talk_yes") if is_yes else speaker.say("talk_pick", value=wish.value, ordinal=ordinal)
        self.goal[step.slot] = wish
        return self._say("change", line, [wish])

    def _answer_other(self, step: Reply) -> str:
        return self._say("offer", self.speaker.say("talk_no" if step.domain in self._refused else "talk_yes"))

    def _answer_offer(self, step: Reply) -> str:
        """An offer is taken, after detours. One that would replace a booking is taken at once."""
        if step.domain in self._refused:
            return self._turn_down(step, "talk_refuse")
        if step.domain in self.agreed or step.act == "confirm" or not self._takes_detour(0.55):
            return self._accept(step)
        table = self.responder.venues.tables.get(step.domain)
        detours: list[tuple[float, Callable[[], str]]] = [
            (3, lambda: self._refuse(step)),
            (4, lambda: self._inquire(step)),
            (1.5, lambda: self._say("offer", self.speaker.say("talk_doubt", value=self._call(step)))),
            (2, lambda: self._change(step.domain, self.wording.domains[step.domain])),
            (0.7, lambda: self._drop(step.domain)),
        ]
        if table:
            key = self.rng.choice(("talk_later", "talk_earlier")) if table.earliest else "talk_another"
            detours.append((4, lambda: self._turn_down(step, key)))
        (detour,) = self.rng.choices([detour for _, detour in detours], [weight for weight, _ in detours])
        return detour() or self._accept(step)

    def _accept(self, step: Reply) -> str:
        speaker, named = self.speaker, self._find_name_slot(step.domain)
        self.agreed[step.domain] = step.venue
        wishes = [Wish(named, self._spell_name(named, step.venue))] if named else []
        unsaid = [w for w in self._list_details(step.domain) if w.slot.name not in self.wanted and w.slot.required]
        if step.venue and unsaid and speaker.chance(0.35):
            details = [self._recall(wording) for wording in unsaid[: self.rng.randint(1, 3)]]
            line = _word_suitably(lambda: speaker.say("talk_accept_with", phrase=speaker.phrase(details)), details)
            return self._say("offer", line, wishes + details)
        if not unsaid and not self.agenda and speaker.chance(0.12):
            self._has_left = set(self._scene.active) <= {step.domain, *self._booked, *self._refused}
            if self._has_left:
                return self._say("offer", speaker.say("talk_accept_last"), wishes)
        line = speaker.say("talk_accept", value=self._call(step), noun=self.responder.manners[step.domain].noun)
        if speaker.chance(0.1) and (request := self._word_next_request()):
            return self._say("offer", sentences(line, request[0]), wishes + request[1])
        return self._say("offer", line, wishes)

    def _refuse(self, step: Reply) -> str:
        if not step.venue or self.speaker.chance(0.5):
            self._refused.add(step.domain)
        return self._turn_down(step, "talk_refuse")

    def _turn_down(self, step: Reply, key: str) -> str:
        """A refusal empties the name if that is the venue's."""
        named = self._find_name_slot(step.domain)
        is_held = named and squash(self.wanted.get(named.slot.name, "")) == squash(step.venue)
        line = self.speaker.say(key, value=self._call(step), noun=self.responder.manners[step.domain].noun)
        self.agreed.pop(step.domain, None)
        return self._say("offer", line, emptied=[named.slot.name] if named and is_held else [])

    def _inquire(self, step: Reply) -> str:
        """A question about the offer, which fills nothing although it may name a slot or a value."""
        speaker, table, value = self.speaker, self.responder.venues.tables.get(step.domain), self._call(step)
        columns = set(table.columns) - {table.key} if table else ()
        askable = [wording for wording in self.wording.domains[step.domain] if wording.slot.part in columns]
        if not askable or speaker.chance(0.4):
            return self._say("offer", speaker.say("talk_question", value=value))
        wording = self.rng.choice([*askable, *(other for other in askable if other.yes_no)])
        phrase = "" if wording.yes_no else speaker.phrase([speaker.wish(wording, listed=True)])
        if phrase.startswith("in the ") and speaker.chance(0.6):
            return self._say("offer", speaker.say("talk_question_value", value=value, phrase=phrase))
        key = "talk_question_yes_no" if wording.yes_no else "talk_question_slot"
        return self._say("offer", speaker.say(key, value=value, name=speaker.name(wording)))

    def _change(self, domain: str, among: Sequence[SlotWording]) -> str:
        """Another value for one of these slots; nothing if none holds one. A venue's name holds its search still."""
        scene, named = self._scene, self._find_name_slot(domain)
        if domain in self.agreed or (named and named.slot.name in self.wanted):
            among = [wording for wording in among if wording in self._list_details(domain)]
        if not (held := [wish for wish in scene.held(domain) if wish.wording in among]):
            return ""
        old = self.rng.choice(held)
        new = self.speaker.wish(old.wording, [wish.value for wish in scene.held(domain)])
        if new.value == old.value:
            return ""
        self.goal[new.slot] = new
        return self._say("change", word_change(self.speaker, replace(scene, focus=domain), old, new), [new])

    def _drop(self, domain: str) -> str:
        self.agreed.pop(domain, None)
        self._open_domains.discard(domain)
        slots = [wording.slot.name for wording in self.wording.domains[domain]]
        return self._say("remove", self.speaker.say("cancel", **self._nouns(domain)), emptied=slots)

    def _takes_detour(self, probability: float) -> bool:
        is_taken = self._detours < MOST_DETOURS and self.speaker.chance(probability)
        self._detours += is_taken
        return is_taken

    def _list_details(self, domain: str) -> list[SlotWording]:
        table = self.responder.venues.tables.get(domain)
        return [w for w in self.wording.domains[domain] if not table or w.slot.part not in table.columns]

    def _find_name_slot(self, domain: str) -> SlotWording | None:
        table = self.responder.venues.tables.get(domain)
        return self.wording.slots.get(f"{domain}-{table.key}") if table else None

    def _spell_name(self, named: SlotWording, venue: str) -> str:
        held = self.wanted.get(named.slot.name, "")
        return held if squash(held) == squash(venue) else find_listed(named, venue) or venue.lower()

    def _call(self, step: Reply) -> str:
        return step.venue.title() if step.venue.islower() and self.speaker.chance(0.5) else step.venue

    def _nouns(self, domain: str) -> dict[str, str]:
        noun = self.speaker.noun(domain)
        return {"noun": noun, "a_noun": with_article(noun)}

    def _say(self, kind: str, line: str, wishes: Sequence[Wish] = (), emptied: Sequence[str] = ()) -> str:
        kept = {slot: value for slot, value in self.wanted.items() if slot not in emptied}
        self.turns.append(Turn(line, state=kept | changes_of(wishes), extra={"kind": kind}))
        return line
