"""The responder for one schema: how its domains are spoken of, and what can be offered in them."""

from collections.abc import Sequence

from ..dialogue import Turn
from ..errors import InputError
from ..schema import Schema, Slot
from .exchange import Exchange
from .phrasebook import Manner, Voice, join, load_phrasebook, spaced, with_article
from .readback import find_unspelled
from .reply import Reply
from .venues import Venues, bundled_venues

MOST_SERVICES = 6


class Responder:
    """Stateless: one serves every chat on its schema."""

    def __init__(self, schema: Schema, venues: Venues | None = None) -> None:
        if venues and not venues.tables.keys() <= schema.domains.keys():
            unknown = min(venues.tables.keys() - schema.domains.keys())
            raise InputError(f"the venues are for {venues.schema}: the schema {schema.name} has no domain {unknown!r}")
        self.schema = schema
        is_known = schema.name in load_phrasebook().schemas and bundled_venues().schema == schema.name
        self.venues = venues or (bundled_venues() if is_known else Venues(schema.name, {}))
        self.manners = {domain: self._find_manner(domain) for domain in schema.domains}
        self.nouns = {domain: self._list_nouns(domain) for domain in schema.domains}
        self.slots = {domain: self._order_slots(domain) for domain in schema.domains}
        self.unspelled = find_unspelled(schema)

    @property
    def greeting(self) -> str:
        return Voice(Manner(), 0).say("greeting", things=self.services)

    @property
    def services(self) -> str:
        return join([with_article(manner.noun) for manner in self.manners.values()][:MOST_SERVICES], "or")

    @property
    def openers(self) -> tuple[str, ...]:
        """Suggested first lines."""
        return self.suggest_requests(list(self.manners))

    @property
    def label(self) -> str:
        return (
            f"The system's lines are templates, not a model, and its bookings are pretend. {self.venues.note}".strip()
        )

    def reply(self, turns: Sequence[Turn], earlier: Sequence[Reply] = (), listed_only: bool = False) -> Reply:
        """What to say after the last turn. Each turn has its tracked state, and `earlier[i]` followed `turns[i]`.

        With `listed_only`, the tracker can hold no value that the schema does not list, and the reply says when it
        seems to have put another in the place of the user's.
        """
        return Exchange(self, turns, earlier, listed_only).reply()

    def takes_bookings(self, domain: str) -> bool:
        """A domain whose every slot is a column of its venues is only searched."""
        table = self.venues.tables.get(domain)
        return not table or any(slot.part not in table.columns for slot in self.slots[domain])

    def suggest_requests(self, domains: Sequence[str]) -> tuple[str, ...]:
        (line,) = load_phrasebook().suggestions["request"]
        return tuple(line.format(a_noun=with_article(self.manners[name].noun)) for name in domains[:MOST_SERVICES])

    def _find_manner(self, domain: str) -> Manner:
        manner = load_phrasebook().schemas.get(self.schema.name, {}).get(domain, Manner())
        nouns = (manner.noun, *self.schema.domains[domain].nouns, spaced(domain), domain)
        return manner.model_copy(update={"noun": next(filter(None, nouns))})

    def _list_nouns(self, domain: str) -> tuple[str, ...]:
        nouns = dict.fromkeys((spaced(domain), self.manners[domain].noun, *self.schema.domains[domain].nouns))
        return tuple(form for noun in nouns for form in (noun, f"{noun}s"))

    def _order_slots(self, domain: str) -> list[Slot]:
        order = dict.fromkeys([*self.manners[domain].order, *self.schema.domains[domain].slots])
        return [self.schema.slot(name) for part in order if (name := f"{domain}-{part}") in self.schema.positions]
