"""Serve a request from a table of venues: find one, answer questions about it, and move on when it is refused."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..schema import DONTCARE, Slot
from .hearing import echoes, mentions, words
from .phrasebook import MOST_CHOICES, is_yes_no, join, label, load_phrasebook, title
from .reply import OFFERS, Reply
from .request import PATIENCE, Request
from .venues import Row, Table, squash

MOST_ALTERNATIVES = 4
SHORTEST_NAME = 6  # a shorter one, such as "Ask", is as likely an ordinary word


@dataclass(frozen=True)
class Search:
    request: Request
    table: Table
    is_name_corrected: bool  # by hand, after this line

    def next_step(self) -> Reply:
        request, held = self.request, self._held
        if question := self._clarify():
            return question
        if (name := self._named) and name != held:
            return self._present(name)
        if not held:
            return self._recommend()
        if self.table.earliest and request.heard.shift and (row := self._find(held)):
            return self._shift(row)
        if self._is_outdated():
            return self._recommend()
        is_asked_for_other = request.is_answer and request.last.act == "other"
        if request.heard.wants_another or (is_asked_for_other and request.heard.agrees and not request.heard.commands):
            return self._offer_another()
        if request.is_refused and request.last.act in OFFERS and not request.booking and self._others:
            text = f"{request.decline(held).text} {request.voice.say('other')}"
            return request.reply("other", text, venue=held, suggestions=load_phrasebook().suggestions["offer"])
        return request.settle(held, self._find(held) or {}) if request.details else self._settle_unbooked()

    def answer(self) -> str:
        """What the user asked about the venue, such as its address."""
        request, venue = self.request, self._named or self._held
        if not venue or request.heard.wants_another or request.heard.shift:
            return ""
        row, line = self._find(venue) or {}, words(request.heard.line).replace(words(venue), " ")
        asked = {column: fact for column, fact in load_phrasebook().facts.items() if mentions(line, fact.cues)}
        if not request.heard.inquires:  # "address please" asks, but "with wifi please" does not
            is_terse = not request.news and request.heard.has("afterthought")
            asked = {column: fact for column, fact in asked.items() if is_terse and column not in self._searched}
        known = [
            fact.lines.get(row[column]) or fact.line.format(self._show(column, row[column]))
            for column, fact in asked.items()
            if column in row
        ]
        is_unknown = (
            (asked or request.heard.inquires) and not request.news and not mentions(line, ["reference", "book"])
        )
        return " ".join(known) or (request.voice.say("no_fact") if is_unknown else "")

    @cached_property
    def _searched(self) -> dict[str, Slot]:
        columns = set(self.table.columns) - {self.table.key}
        return {slot.part: slot for slot in self.request.slots if slot.part in columns}

    @cached_property
    def _readings(self) -> dict[str, Sequence[str]]:
        """For each constraint, the table's values that it may stand for: both London stations for `london`."""
        given = {part: value for part, value in self.request.values.items() if value != DONTCARE}
        return {
            part: (self.table.complete(part, given[part]) if slot.open else ()) or [given[part]]
            for part, slot in self._searched.items()
            if part in given
        }

    @cached_property
    def _wanted(self) -> Row:
        return {part: readings[0] for part, readings in self._readings.items()}

    @cached_property
    def _matches(self) -> list[Row]:
        return self.table.search(self._wanted)

    @cached_property
    def _held(self) -> str:
        """The venue under discussion."""
        return self.request.last.venue

    @cached_property
    def _others(self) -> list[Row]:
        """The matches but for the held venue, with those that have not been offered yet first."""
        offered = {reply.venue: place for place, reply in enumerate(self.request.earlier)}
        others = [row for row in self._matches if row[self.table.key] != self._held]
        return sorted(others, key=lambda row: offered.get(row[self.table.key], -1))

    @cached_property
    def _named(self) -> str:
        """The venue that the user has brought up. A name that a tracker fills beside an offer must be in the line."""
        request, key = self.request, self.table.key
        name, line = request.values.get(key, DONTCARE), words(request.heard.line)
        is_fresh = key in request.changed and name != DONTCARE
        if is_fresh and (not self._held or self.is_name_corrected or echoes(line, name)):
            return (self._find(name) or {key: name})[key]
        for venue in self.table.list_values(key) if self._held and not self.table.earliest else ():
            before, is_named, _ = line.partition(words(venue))
            is_denied = before.endswith((" not", " but", " except", " than", " near", " to", " from"))
            if is_named and venue != self._held and len(squash(venue)) >= SHORTEST_NAME and not is_denied:
                return venue
        return ""

    def _clarify(self) -> Reply | None:
        request = self.request
        for part, readings in self._readings.items():
            slot = self._searched[part]
            if len(readings) > 1:
                if request.count("ask", slot=slot.name, reference=request.digest("")) >= PATIENCE:
                    return request.give_up([slot])
                shown = [request.voice.show(slot, value) for value in readings[:MOST_CHOICES]]
                text = request.voice.say("which", label=label(slot), choices=join(shown, "or"))
                return request.reply("ask", text, slot=slot.name, suggestions=shown)
        return None

    def _present(self, venue: str) -> Reply:
        request, row = self.request, self._find(venue)
        found = request.voice.say("found" if row else "unlisted", venue=title(venue))
        if not request.details:
            return request.reply("more", found, venue=venue)
        if not request.gave_details():
            return self._offer(venue, row or {}, found)
        step = request.settle(venue, row or {})
        return replace(step, text=f"{found} {step.text}")

    def _is_outdated(self) -> bool:
        """Whether the request has changed so that the held venue no longer serves it."""
        request = self.request
        news = request.news & self._searched.keys()
        has_moved_time = bool(news & {self.table.earliest, self.table.latest})
        return has_moved_time or bool(self._clashes) or (bool(news) and request.heard.refuses)

    @cached_property
    def _clashes(self) -> list[Slot]:
        row = self._find(self._held) or {}
        news = [part for part in self._wanted if part in self.request.news]
        return [self._searched[part] for part in news if not self.table.fits(row, part, self._wanted[part])]

    def _recommend(self) -> Reply:
        request, voice = self.request, self.request.voice
        if not self._matches:
            return self._suggest_relaxing()
        for slot in request.missing(self._searched.values()) if len(self._matches) > 1 else ():
            if question := request.ask(slot, self._list_choices(slot)):
                return question
            if slot.part in voice.manner.exact:
                return request.give_up([slot])
        row = self._matches[0] if self.table.earliest else (self._others or self._matches)[0]
        lead = voice.say("several") if len(self._matches) > 1 and not self._held else ""
        if self._held and self._clashes and not self.table.earliest:
            lead = voice.say("differs", venue=title(self._held), things=voice.name(self._clashes))
        return self._offer_row(row, lead)

    def _offer_another(self) -> Reply:
        request = self.request
        if self._others:
            return self._offer_row(self._others[0])
        return request.reply("declined", request.voice.say("no_other"), venue=self._held)

    def _shift(self, held: Row) -> Reply:
        """The next departure after or before the held one, even if that is outside the times asked for."""
        table, shift = self.table, self.request.heard.shift
        rows = table.search({p: value for p, value in self._wanted.items() if p not in (table.earliest, table.latest)})
        leaves = held.get(table.earliest, "")
        later = [row for row in rows if row.get(table.earliest, "") > leaves]
        earlier = [row for row in reversed(rows) if row.get(table.earliest, "") < leaves]
        if found := later if shift > 0 else earlier:
            return self._offer_row(found[0])
        return self._offer_row(held, self.request.voice.say("no_later" if shift > 0 else "no_earlier"))

    def _settle_unbooked(self) -> Reply:
        """A venue that takes no booking only has to suit."""
        request, held = self.request, self._held
        if request.is_refused:
            return request.decline(held)
        if request.last.act not in OFFERS:
            return request.reply("declined" if request.last.act in ("declined", "other") else "more", "", venue=held)
        is_taken = squash(request.values.get(self.table.key, "")) == squash(held) and not request.heard.objects
        if (request.is_answer and request.heard.agrees) or is_taken:
            return request.reply("more", request.voice.say("settled") if request.is_answer else "", venue=held)
        return request.seek_consent(held, self._find(held) or {})

    def _suggest_relaxing(self) -> Reply:
        """Name a constraint without which something would match, and the values that the table has for it."""
        request, voice, table = self.request, self.request.voice, self.table
        if not self._wanted or request.count("no_match", reference=request.digest("")) >= PATIENCE - 1:
            return request.reply("stuck", voice.say("no_match_still"))

        def promise(part: str) -> tuple[bool, bool, bool, int]:
            rows = self._search_without(part)
            is_unknown = not any(table.fits(row, part, self._wanted[part]) for row in table.rows)
            return is_unknown, bool(rows), part in request.changed, len(rows)

        slot = self._searched[max(self._wanted, key=promise)]
        is_time = slot.part in (table.earliest, table.latest)
        found = self._list_alternatives(slot)
        shown = [voice.show(slot, value) for value in found[: 2 if is_time else MOST_ALTERNATIVES]]
        line = (
            "no_match_yes_no"
            if is_yes_no(slot)
            else ("no_match_at_all", "no_match_but_one", "no_match")[min(len(shown), 2)]
        )
        waiver = [text.format(label=label(slot)) for text in load_phrasebook().suggestions["waive"]]
        suggestions = [*([] if is_yes_no(slot) else shown), *([] if slot.part in voice.manner.exact else waiver)]
        choices = join(shown, "or")
        choices = voice.phrase("among_others", choices=choices) if len(found) > len(shown) and not is_time else choices
        text = voice.say(line, label=label(slot), choices=choices)
        return request.reply("no_match", text, slot=slot.name, suggestions=suggestions)

    def _list_alternatives(self, slot: Slot) -> list[str]:
        """The slot's values that would match: the commonest first, or the last departures and first arrivals."""
        table, rows = self.table, self._search_without(slot.part)
        if slot.part == table.latest:  # a train that arrives after midnight is not an early one
            rows = [row for row in rows if table.fits(row, slot.part, row.get(slot.part, ""))]
        found = self._rank(slot, rows)
        return (
            sorted(found, reverse=slot.part == table.earliest) if slot.part in (table.earliest, table.latest) else found
        )

    def _search_without(self, part: str) -> list[Row]:
        return self.table.search({other: value for other, value in self._wanted.items() if other != part})

    def _list_choices(self, slot: Slot) -> Sequence[str]:
        """Values for which there is a match."""
        is_fixed = slot.form or len(slot.values) <= MOST_CHOICES or slot.part in self.request.voice.manner.examples
        found = [] if is_fixed else self._rank(slot, self._matches)
        return found[:MOST_ALTERNATIVES] or self.request.list_choices(slot)

    @staticmethod
    def _rank(slot: Slot, rows: Sequence[Row]) -> list[str]:
        counts = Counter(row[slot.part] for row in rows if slot.part in row)
        return sorted(counts, key=lambda value: (-counts[value], value))

    def _offer_row(self, row: Row, lead: str = "") -> Reply:
        venue = row[self.table.key]
        return self._offer(venue, row, f"{lead} {self.request.voice.say('offer', **{**row, 'venue': title(venue)})}")

    def _offer(self, venue: str, row: Row, description: str) -> Reply:
        request = self.request
        question = request.voice.say(
            "suits" if not request.details else "shall_rebook" if request.booking else "shall_book"
        )
        return request.offer(venue, row, f"{description} {question}")

    def _show(self, column: str, value: str) -> str:
        return self.request.voice.show(self._searched[column], value) if column in self._searched else value

    def _find(self, venue: str) -> Row | None:
        """MultiWOZ gives several trains the same id, so a row that fits the request comes first."""
        named, times = {self.table.key: venue}, (self.table.earliest, self.table.latest)
        wanted = {part: value for part, value in self._wanted.items() if part not in times}
        return next(iter(self.table.search({**named, **wanted}) or self.table.search(named)), None)
