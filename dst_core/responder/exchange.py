"""One reply: choose what to talk about, read back what changed, and put the next steps into words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..dialogue import State, Turn
from ..schema import DONTCARE, Slot
from .hearing import Heard, mentions
from .phrasebook import Manner, Voice, label, load_phrasebook, spaced
from .readback import is_substitute, read_back
from .reply import OFFERS, QUESTIONS, Reply
from .request import Request
from .search import Search
from .topics import Topics, holds_nothing

if TYPE_CHECKING:
    from .responder import Responder


@dataclass(frozen=True)
class Exchange:
    responder: "Responder"
    turns: Sequence[Turn]
    earlier: Sequence[Reply]
    listed_only: bool

    def reply(self) -> Reply:
        steps = self._choose_steps()
        if steps[-1].act in ("book", "more", "stuck", "declined", "cancel", "bye") and not self._heard.has("reset"):
            resumed = self._resume({step.domain for step in steps})
            if steps[-1].act == "bye" or self._is_leaving:
                notes = [Reply(self._voice(step.domain).say("unfinished")) for step in resumed]
                steps = [*steps[:-1], *notes, steps[-1]] if steps[-1].act == "bye" else [*steps, *notes]
            else:
                steps += resumed
        return self._chain(self._close(steps))

    @cached_property
    def _state(self) -> State:
        return self.turns[-1].state or {}

    @cached_property
    def _before(self) -> State:
        return (self.turns[-2].state or {}) if len(self.turns) > 1 else {}

    @cached_property
    def _changed(self) -> list[Slot]:
        return [s for s in self.responder.schema.slots if self._before.get(s.name) != self._state.get(s.name)]

    @cached_property
    def _record(self) -> list[tuple[Reply, State]]:
        """Every earlier step, with the state that it was taken in."""
        pairs = zip(self.earlier, self.turns, strict=False)
        known = ("", *self.responder.manners)
        return [(step, turn.state or {}) for reply, turn in pairs for step in reply.steps if step.domain in known]

    @cached_property
    def _asked(self) -> Reply:
        return self._record[-1][0] if self._record else Reply()

    @cached_property
    def _current(self) -> str:
        """The domain under discussion."""
        last = next((step for step, _ in reversed(self._record) if step.domain or step.act == "cancel"), Reply())
        return "" if last.act == "cancel" else last.domain

    @cached_property
    def _heard(self) -> Heard:
        return self._hear(self._current, self._asked.venue)

    @cached_property
    def _is_leaving(self) -> bool:
        return self._heard.has("bye") and not self._heard.inquires

    def _hear(self, domain: str, venue: str) -> Heard:
        return Heard(self.turns[-1].user, (venue, *self.responder.nouns.get(domain, ())))

    def _voice(self, domain: str = "") -> Voice:
        return Voice(self.responder.manners.get(domain, Manner()), len(self.turns) - 1)

    def _choose_steps(self) -> list[Reply]:
        heard, asked = self._heard, self._asked
        if heard.has("reset"):
            reset = Reply(self._voice().say("reset"), "cancel")
            fresh = [slot for slot in self._changed if slot.name in self._state]
            return [reset, replace(self, earlier=())._serve(fresh[0].domain) if fresh else self._help()]
        topics = Topics(self.responder.nouns, heard.line, self._before, self._state, self._changed, self._current)
        dropped = topics.find_dropped()
        steps = [self._cancel(domain) for domain in dropped]
        is_offered = asked.act in OFFERS and asked.domain not in dropped
        raised = "" if is_offered and heard.is_bare else topics.find_raised(dropped)
        if not dropped and self._is_parting(raised):
            return self._part()
        domain = raised or ("" if dropped and asked.act not in QUESTIONS else self._current)
        if not domain or domain in dropped:
            return steps or [self._help()]
        served = self._serve_in_turn(domain, is_offered, is_spoken_of=bool(raised) or not dropped or heard.agrees)
        booked = [step.domain for step in served if step.act == "book"]  # a confirmation says it all
        return [*steps, *self._read_back(domain, [*dropped, *booked]), *served]

    def _serve_in_turn(self, domain: str, is_offered: bool, is_spoken_of: bool) -> list[Reply]:
        """A line may answer the offer and go on to another domain."""
        heard, asked = self._heard, self._asked
        steps = []
        if is_offered and domain != asked.domain and heard.opens_with_refusal:
            steps.append(self._build_request(asked.domain).decline(asked.venue))
        elif is_offered and domain != asked.domain and heard.agrees:
            answer = self._serve(asked.domain)
            if answer.act in QUESTIONS:
                return [Reply(self._voice(domain).say("wait"), "noted", domain), answer]
            steps += [answer, Reply(self._voice(domain).say("next"), "noted", domain)]
        return [*steps, self._serve(domain, is_spoken_of)]

    def _is_parting(self, raised: str) -> bool:
        heard, is_asked = self._heard, self._asked.act in QUESTIONS
        if (self._changed and not heard.is_bare) or heard.commands or (is_asked and heard.agrees):
            return False
        if self._is_leaving:
            return not raised or not holds_nothing(raised, self._state)
        is_done = heard.refuses and not heard.forbids and not heard.wants_another
        return not is_asked and not raised and heard.is_bare and (is_done or heard.has("thanks"))

    def _part(self) -> list[Reply]:
        asked = self._asked
        is_open = asked.act in OFFERS or asked.agreed
        request = self._build_request(asked.domain) if is_open else None
        declined = [request.decline(asked.venue)] if request and request.details else []
        return [*declined, Reply(self._voice().say("bye"), "bye")]

    def _help(self) -> Reply:
        return Reply(self._voice().say("help", things=self.responder.services), "help")

    def _cancel(self, domain: str) -> Reply:
        line = "cancel_booking" if self._build_request(domain).booking else "cancel"
        return Reply(self._voice(domain).say(line), "cancel", domain)

    def _read_back(self, topic: str, skipped: Sequence[str]) -> Iterator[Reply]:
        """Words alone, as steps without a domain. A venue's name is left to the step that serves it."""
        tables = self.responder.venues.tables
        for domain in dict.fromkeys(slot.domain for slot in self._changed if slot.domain not in skipped):
            voice, key = self._voice(domain), tables[domain].key if domain in tables else ""
            changed = [slot for slot in self._changed if slot.domain == domain]
            unheld = [slot for slot in changed if self._is_unheld(slot)]
            told = [slot for slot in changed if slot.part != key and slot not in unheld]
            is_aside = domain != topic or domain != self._current
            lines = list(read_back(voice, told, self._before, self._state, self.responder.unspelled, is_aside))
            lines += [
                voice.say("unheld", label=label(slot), value=voice.show(slot, self._state[slot.name]))
                for slot in unheld
            ]
            yield Reply(" ".join(lines))

    def _is_unheld(self, slot: Slot) -> bool:
        turn = self.turns[-1]
        if not self.listed_only or slot.name not in self._state or slot.name in turn.corrections or self._heard.is_bare:
            return False
        value = self._state[slot.name]
        proposed = [value] if self._asked.act != "ask" and mentions(turn.system, [value]) else []
        venues = [step.venue for step, _ in self._record]
        return is_substitute(slot, value, turn.user, {*self._before.values(), *proposed, *venues})

    def _serve(self, domain: str, is_spoken_of: bool = True) -> Reply:
        """The domain's next step, after the answer to any question in the line."""
        request = self._build_request(domain, is_spoken_of)
        is_corrected = request.table is not None and f"{domain}-{request.table.key}" in self.turns[-1].corrections
        search = Search(request, request.table, is_corrected) if request.table else None
        step = request.check_distinct() or (search.next_step() if search else request.settle("", {}))
        is_unknown = request.heard.inquires and not request.news and request.last.act in OFFERS
        answer = search.answer() if search else request.voice.say("no_fact") if is_unknown else ""
        if request.booking and step.act != "book" and mentions(request.heard.line, ["reference"]):
            answer += f" {request.voice.say('reference', reference=request.booking.reference)}"
        is_repeat = request.is_answer and step.act == self._asked.act == "ask" and step.slot == self._asked.slot
        if is_repeat and not answer and not self._changed:
            answer = self._apologise(self.responder.schema.slot(step.slot))
        return replace(step, text=f"{answer} {step.text}".strip())

    def _apologise(self, slot: Slot) -> str:
        if self._heard.inquires or self._heard.doubts:
            return ""
        could_not_hold = self.listed_only and slot.open and not self._heard.is_bare
        return self._voice().say("unheld_answer" if could_not_hold else "unheard", label=label(slot))

    def _recall(self, domain: str) -> tuple[list[Reply], State]:
        """The domain's steps since it was last cancelled, and the state at the last of them."""
        steps: list[Reply] = []
        seen: State = {}
        for step, state in self._record:
            if step.act == "cancel" and step.domain in ("", domain):
                steps, seen = [], {}
            elif step.domain == domain and step.act != "noted":
                # An answered question is forgotten, so that it is asked afresh if the answer is withdrawn.
                answered = {name for name, value in state.items() if seen.get(name) != value}
                steps = [replace(old, slot="") if old.slot in answered else old for old in steps]
                steps, seen = [*steps, step], state
        return steps, seen

    def _build_request(self, domain: str, is_spoken_of: bool = True) -> Request:
        slots, state = self.responder.slots[domain], self._state
        steps, seen = self._recall(domain)
        return Request(
            domain,
            slots,
            self.responder.venues.tables.get(domain),
            self._voice(domain),
            {slot.part: state[slot.name] for slot in slots if slot.name in state},
            frozenset(slot.part for slot in slots if seen.get(slot.name) != state.get(slot.name)),
            self._hear(domain, steps[-1].venue if steps else "") if is_spoken_of else Heard(""),
            steps,
            is_answer=is_spoken_of and self._asked.domain == domain,
            elsewhere=self._list_elsewhere(domain),
        )

    def _list_elsewhere(self, domain: str) -> list[tuple[str, str, str]]:
        held = (slot for slot in self.responder.schema.slots if self._state.get(slot.name, DONTCARE) != DONTCARE)
        return [(slot.kind, spaced(slot.domain), self._state[slot.name]) for slot in held if slot.domain != domain]

    def _resume(self, finished: set[str]) -> list[Reply]:
        """The next question of a request that the user left half done, and has neither dropped nor refused."""
        for domain in self.responder.manners:
            steps = [
                step for step, _ in self._record if step.domain == domain or (step.act, step.domain) == ("cancel", "")
            ]
            is_open = steps[-1].act not in ("cancel", "other") if steps else not holds_nothing(domain, self._state)
            is_open = is_open or any(slot.domain == domain and slot.name in self._state for slot in self._changed)
            if domain not in finished and is_open and (step := self._serve(domain, False)).act in QUESTIONS:
                line = "resume" if any(step.act != "noted" for step in steps) else "next"
                return [replace(step, text=f"{self._voice(domain).say(line)} {step.text}")]
        return []

    def _close(self, steps: list[Reply]) -> list[Reply]:
        """End on a question or a farewell."""
        *first, last = steps
        voice, suggestions = self._voice(), load_phrasebook().suggestions
        if last.act in (*QUESTIONS, "bye"):
            return steps
        if self._is_leaving:
            return [*steps, Reply(voice.say("bye"), "bye")]
        if last.act == "help":
            return [*first, replace(last, suggestions=self.responder.openers)]
        closing = voice.say("more")
        if not any(step.text for step in steps) and not self._heard.has("thanks") and not self._heard.refuses:
            closing = voice.say("go_on") if self._heard.agrees else self._help().text
        unused = [domain for domain in self.responder.manners if holds_nothing(domain, self._state)]
        can_book = last.act == "declined" and self._build_request(last.domain).details
        lines = (
            *(suggestions["book"] if can_book else ()),
            *self.responder.suggest_requests(unused),
            *suggestions["bye"],
        )
        return [*first, replace(last, text=f"{last.text} {closing}", suggestions=lines)]

    @staticmethod
    def _chain(steps: Sequence[Reply]) -> Reply:
        reply = None
        for step in reversed([step for step in steps if step.act != "written"]):
            reply = replace(step, text="", suggestions=(), then=reply)
        text = " ".join(" ".join(step.text for step in steps).split())
        return replace(reply or Reply(), text=text, suggestions=steps[-1].suggestions)
