"""Which domains a line raises, and which it drops."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..dialogue import State
from ..schema import Slot
from .hearing import Heard, mentions, words
from .phrasebook import label

POINTERS = (" the", " my", " our", " that", " this", " same")  # "the hotel" points at a thing; "a hotel" asks for one


def holds_nothing(domain: str, state: State) -> bool:
    return not any(name.startswith(f"{domain}-") for name in state)


@dataclass(frozen=True)
class Topics:
    nouns: Mapping[str, tuple[str, ...]]  # by domain
    line: str
    before: State
    state: State
    changed: Sequence[Slot]
    current: str  # the domain under discussion

    def find_dropped(self) -> list[str]:
        """By the user's words, whatever the tracker did, or else because the tracker emptied the domain."""
        emptied = [domain for domain in dict.fromkeys(slot.domain for slot in self.changed) if self._is_emptied(domain)]
        return list(dict.fromkeys([*emptied, *self._find_dropped_in_words()]))

    def find_raised(self, dropped: Collection[str]) -> str:
        """The domain that the line is about, by the tracker's changes or else by its noun; empty if neither."""
        counts = Counter(slot.domain for slot in self.changed if slot.domain not in dropped)
        named = [(domain, is_pointed_at) for _, domain, is_pointed_at in self._mentions if domain not in dropped]
        for domain, is_pointed_at in named:
            if domain in counts or (not is_pointed_at and holds_nothing(domain, self.state)):
                return domain
        if counts:
            return max(counts, key=lambda domain: (counts[domain], domain == self.current))
        # "Is the hotel near a station?" stays with the domain under discussion, and "to the hotel" answers it.
        return named[0][0] if named and not self._is_place(named[0][0]) else ""

    @cached_property
    def _text(self) -> str:
        text = words(self.line)
        for slot in self.changed:  # "ely train station" does not ask for a train
            value = self.state.get(slot.name, "")
            text = text if value in self.nouns[slot.domain] else text.replace(words(value), " ")
        return text.replace(" train station ", " ")

    @cached_property
    def _mentions(self) -> list[tuple[int, str, bool]]:
        return sorted(self._find_mentions())

    def _find_mentions(self) -> Iterator[tuple[int, str, bool]]:
        for domain, nouns in self.nouns.items():
            for noun in nouns:
                if (place := self._text.find(words(noun))) >= 0:
                    yield place, domain, self._text[:place].endswith(POINTERS)

    def _is_place(self, domain: str) -> bool:
        ways = tuple(f" {way}{pointer}" for way in ("to", "from", "at", "near") for pointer in POINTERS)
        leads = (self._text[:place] for place, named, _ in self._mentions if named == domain)
        return bool(self.current) and all(lead.endswith(ways) and " back to" not in lead for lead in leads)

    def _find_dropped_in_words(self) -> list[str]:
        heard, named = Heard(self.line), [domain for _, domain, _ in self._mentions]
        if not heard.has("drop") or heard.has("skip"):
            return [name for name in named if not heard.has("skip") and Heard(self.line, self.nouns[name]).has("drop")]
        # "Forget it" is about the domain that is pointed at, but "scratch that, make it Friday" drops nothing.
        domain = next((domain for _, domain, is_pointed_at in self._mentions if is_pointed_at), self.current)
        is_revised = any(slot.domain == domain and slot.name in self.state for slot in self.changed)
        return [domain] if domain and (heard.is_bare or (named and not is_revised)) else []

    def _is_emptied(self, domain: str) -> bool:
        """A domain's only value may also be withdrawn on its own: "forget the parking"."""
        if not holds_nothing(domain, self.state):
            return False
        first, *rest = (slot for slot in self.changed if slot.domain == domain)
        if rest:
            return not Heard(self.line).is_bare
        is_named = any(named == domain for _, named, _ in self._mentions)
        return is_named and not mentions(self.line, [label(first), *first.names, self.before[first.name]])
