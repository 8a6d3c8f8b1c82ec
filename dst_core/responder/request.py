"""One domain's request as it stands, and the steps that every domain shares: ask, seek a yes, and book."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..schema import DONTCARE, Slot
from .hearing import Heard
from .phrasebook import Voice, capitalize, is_yes_no, list_choices, load_phrasebook, title
from .reply import OFFERS, Act, Reply
from .venues import Row, Table, squash

MOST_REFERENCES = 2
PATIENCE = 3  # how often the same thing is asked before moving on


@dataclass(frozen=True)
class Request:
    domain: str
    slots: Sequence[Slot]  # in the order of the questions
    table: Table | None
    voice: Voice
    values: Row  # by the slot's part
    changed: frozenset[str]  # the parts that have changed since the last reply about this domain
    heard: Heard
    earlier: Sequence[Reply]  # about this domain, since it was last cancelled
    is_answer: bool  # whether the line answers the last of those
    elsewhere: Sequence[tuple[str, str, str]]  # what other domains hold: each slot's kind, domain and value

    @cached_property
    def last(self) -> Reply:
        return self.earlier[-1] if self.earlier else Reply()

    @cached_property
    def details(self) -> list[Slot]:
        """What only a booking needs: the slots that the venues have no column for."""
        return [slot for slot in self.slots if not self.table or slot.part not in self.table.columns]

    @cached_property
    def booking(self) -> Reply | None:
        return next((reply for reply in reversed(self.earlier) if reply.act == "book"), None)

    @cached_property
    def news(self) -> frozenset[str]:
        """The changes that the user can have meant. A name is none: trackers fill it on any word about an offer."""
        is_idle = self.is_answer and self.last.act in OFFERS and self.heard.is_bare
        return frozenset() if is_idle else self.changed - {self.table.key if self.table else ""}

    @cached_property
    def is_refused(self) -> bool:
        is_asked = self.is_answer and self.last.act in (*OFFERS, "other")
        return self.heard.forbids or (is_asked and self.heard.refuses and not self.news)

    def check_distinct(self) -> Reply | None:
        """Ask again while a journey would end where it starts."""
        ends = [slot for slot in self.slots if slot.part in self.voice.manner.distinct]
        places = [squash(self.values.get(slot.part, DONTCARE)) for slot in ends]
        if len(ends) != 2 or places[0] != places[1] or places[0] == DONTCARE:
            return None
        asked = self.count("ask", reference=self.digest(""))
        if asked >= PATIENCE:
            return self.reply("stuck", self.voice.say("same_place"))
        ends.sort(key=lambda slot: (slot.part not in self.changed, slot.part != self.voice.manner.distinct[0]))
        slot = ends[0] if self.last.act != "ask" or not asked else next(e for e in ends if e.name != self.last.slot)
        text = f"{self.voice.say('same_place')} {self.voice.ask(slot)}"
        return self.reply("ask", text, slot=slot.name, suggestions=self.suggest(slot, self.list_choices(slot)))

    def settle(self, venue: str, row: Row) -> Reply:
        """Book the venue, or a request that needs none, if the user has agreed. If not, find out whether they do."""
        if self.booking and self.booking.reference == self.digest(venue):
            if self.heard.forbids:
                return self.reply("cancel", self.voice.say("cancel_booking"))
            return self.reply("more", self.voice.say("booked_already") if self.heard.commands else "", venue=venue)
        if self.is_refused:
            return self.decline(venue)
        agreed = self._has_consent(venue)
        if self.last.act in ("declined", "other") and not agreed and not self.news:
            return self.reply("declined", "", venue=venue)
        is_chosen = agreed or not venue or self.last.act in ("ask", "stuck") or self.gave_details()
        if is_chosen and (step := self._complete(venue, agreed)):
            return step
        return self._book(venue, row) if agreed else self.seek_consent(venue, row)

    def decline(self, venue: str) -> Reply:
        line = (
            "left" if self.last.act == "other" else "kept" if self.booking else "declined" if self.details else "passed"
        )
        return self.reply("declined", self.voice.say(line), venue=venue)

    def seek_consent(self, venue: str, row: Row) -> Reply:
        line = "shall_book_named" if venue else "shall_book_plain"
        line = "suits_named" if not self.details else "shall_rebook" if self.booking else line
        question = self.voice.say(line, venue=title(venue))
        if self.last.act not in OFFERS or self.news or self.heard.inquires or self.heard.has("afterthought"):
            return self.offer(venue, row, question)
        if self.count("confirm", reference=self.digest(venue)) >= PATIENCE - 1:
            return self.reply("declined", self.voice.say("unanswered") if self.details else "", venue=venue)
        if self.is_answer and self.details:
            question = f"{self.voice.say('unsure')} {question} {self.voice.say('yes_or_no')}"
        return replace(self.offer(venue, row, question), act="confirm")

    def offer(self, venue: str, row: Row, text: str) -> Reply:
        book = load_phrasebook()
        others = book.suggestions["shift" if self.table.earliest else "another"] if self.table else ()
        questions = [fact.question for column, fact in book.facts.items() if column in row and fact.question]
        return self.reply(
            "offer", text, venue=venue, suggestions=(*book.suggestions["offer"], *others, *questions[-1:])
        )

    def gave_details(self) -> bool:
        return any(slot.part in self.news and slot.part in self.values for slot in self.details)

    def missing(self, slots: Iterable[Slot]) -> list[Slot]:
        """A domain that marks no slot as required is asked about all of them."""
        manner = self.voice.manner
        given = {part for part, value in self.values.items() if value != DONTCARE or part not in manner.exact}
        answered = given.union(*(group for group in manner.either if given & set(group)))
        ask_all = not any(slot.required for slot in self.slots)
        return [slot for slot in slots if slot.part not in answered and (slot.required or ask_all)]

    def ask(self, slot: Slot, choices: Sequence[str], venue: str = "") -> Reply | None:
        """The slot's question, with choices if it is repeated. None once it has been asked often enough."""
        asked = self.count("ask", slot=slot.name)
        is_repeat = self.is_answer and self.last.act == "ask" and self.last.slot == slot.name
        if asked >= (PATIENCE if slot.required else PATIENCE - 1) and not (self.news and slot.required):
            return None
        if is_repeat and not slot.required and self.heard.refuses:
            return None
        text = self.voice.ask_again(slot, choices) if is_repeat and not self.news else self.voice.ask(slot)
        if self.values.get(slot.part) == DONTCARE:
            text = f"{self.voice.say('exact')} {self.voice.ask_again(slot, choices)}"
        return self.reply("ask", text, slot=slot.name, venue=venue, suggestions=self.suggest(slot, choices))

    def give_up(self, needed: Sequence[Slot], venue: str = "") -> Reply:
        return self.reply("stuck", self.voice.say("stuck", things=self.voice.name(needed[:3])), venue=venue)

    def suggest(self, slot: Slot, choices: Sequence[str]) -> tuple[str, ...]:
        if is_yes_no(slot):
            return load_phrasebook().suggestions["offer"]
        can_waive = slot.part not in self.voice.manner.exact and (slot.values or slot.form == "time")
        waiver = load_phrasebook().suggestions["any"] if can_waive else ()
        values = [self.voice.show(slot, value) for value in choices]
        return tuple(map(capitalize, (*self._refer(slot), *values, *waiver)))

    def list_choices(self, slot: Slot) -> list[str]:
        """Answers to suggest, but for the other end of the journey."""
        choices = self.voice.manner.examples.get(slot.part) or list_choices(slot)
        return [value for value in choices if not self._is_taken(slot, value)]

    def count(self, act: Act, **fields: str) -> int:
        alike = (reply for reply in self.earlier if reply.act == act)
        return sum(all(getattr(reply, field) == value for field, value in fields.items()) for reply in alike)

    def digest(self, venue: str) -> str:
        """The name is left out, so that a tracker that fills it a turn late does not change the booking."""
        values = sorted(item for item in self.values.items() if not self.table or item[0] != self.table.key)
        return base64.b32encode(hashlib.sha256(ascii((self.domain, venue, values)).encode()).digest()).decode()[:8]

    def reply(self, act: Act, text: str, slot: str = "", venue: str = "", suggestions: Sequence[str] = ()) -> Reply:
        return Reply(text.strip(), act, self.domain, slot, venue, self.digest(venue), suggestions=tuple(suggestions))

    def _is_taken(self, slot: Slot, value: str) -> bool:
        """Whether the slot is an end of a journey, and an end already holds the value."""
        ends = self.voice.manner.distinct
        return slot.part in ends and any(squash(self.values.get(part, "")) == squash(value) for part in ends)

    def _refer(self, slot: Slot) -> list[str]:
        """Answers that take the value from another domain: "on the same day as the train"."""
        wordings = [text for text in slot.references if "{other}" in text and "@" not in text and slot.form != "time"]
        held = [(domain, value) for kind, domain, value in self.elsewhere if kind == slot.kind]
        taken = {domain for domain, value in held if self._is_taken(slot, value) or self._is_taken(slot, domain)}
        sources = dict.fromkeys(domain for domain, _ in held if domain not in taken)
        return [text.replace("{other}", source) for text in wordings[:1] for source in sources][:MOST_REFERENCES]

    def _has_consent(self, venue: str) -> bool:
        """A yes to the question just asked, "book it" after an offer, or a yes that still stands. Never the state."""
        last, heard = self.last, self.heard
        if last.venue != venue:
            return False
        if self.is_answer and last.act in OFFERS:
            return heard.agrees
        if self.is_answer and last.agreed:
            return heard.agrees or (bool(self.news) and not heard.objects)
        was_offered = any(reply.act in OFFERS and reply.venue == venue for reply in self.earlier)
        return heard.commands and was_offered and not (self.booking and self.news)

    def _complete(self, venue: str, agreed: bool) -> Reply | None:
        """Ask for what the booking still needs."""
        missing = self.missing(s for s in self.slots if s in self.details or s.part in self.voice.manner.exact)
        for slot in missing:
            if question := self.ask(slot, self.list_choices(slot), venue):
                lead = self.voice.say("agreed") if agreed and self.heard.agrees and not self.news else ""
                return replace(question, text=f"{lead} {question.text}", agreed=agreed)
        needed = [slot for slot in missing if slot.required or not self.values]
        return self.give_up(needed, venue) if needed else None

    def _book(self, venue: str, row: Row) -> Reply:
        details = self.voice.spell_out(self.slots, {**self.values, **row})
        sentences = (
            self.voice.say("book_venue" if venue else "book", **{**row, "venue": title(venue), "details": details}),
            self.voice.say("rebook") if self.booking else "",
            self.voice.say("reference", reference=self.digest(venue)),
        )
        return self.reply("book", " ".join(sentences), venue=venue)
