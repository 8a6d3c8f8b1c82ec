"""Slots and values as a schema spells them, where there is a schema."""

from dataclasses import replace
from functools import cached_property

from ..dialogue import Turn
from ..errors import InputError
from ..schema import DONTCARE
from ..spelling import fold, squash
from ..text import normalize
from .account import MAX_NAMES, FileAccount, remember
from .options import IGNORE, Options


class Labels:
    def __init__(self, options: Options) -> None:
        self.options, self.schema = options, options.schema
        self.slots = self.schema.slots if self.schema else ()
        self._names: dict[str, list[str]] = {}
        for slot in self.slots:
            self._names.setdefault(squash(slot.part), []).append(slot.name)
        self._names |= {squash(slot.name): [slot.name] for slot in self.slots}
        self._folded = {(slot.name, fold(value)): value for slot in self.slots for value in slot.values}
        self._listed = {(slot.name, value) for slot in self.slots for value in slot.values}

    def candidates(self, title: str) -> list[str]:
        """The schema's slots that a name may mean. A bare name, such as `size`, may mean several."""
        return [title] if self.schema and title in self.schema.positions else self._names.get(squash(title), [])

    def slot(self, title: str) -> str:
        """The slot that a name means, or else the name as it is."""
        title = self.options.meaning(title) or title
        found = self.candidates(title) if self.schema and title != IGNORE else []
        return found[0] if len(found) == 1 else title

    def listed(self, slot: str, value: str) -> str | None:
        """The slot's own spelling of a value that differs from it in case or Unicode form at most."""
        return value if (slot, value) in self._listed else self._folded.get((slot, " ".join(fold(value).split())))

    def near_value(self, slot: str, value: str) -> str:
        """Also where the normaliser reads the two alike: `four` for `4`."""
        if not self.schema or slot not in self.schema.positions:
            return value
        return self.listed(slot, value) or self._normalized.get((slot, normalize(value[:200])), value)

    @cached_property
    def _normalized(self) -> dict[tuple[str, str], str]:
        return {(slot.name, normalize(value)): value for slot in self.slots for value in slot.values}

    def respell(self, turn: Turn, account: FileAccount, place: str) -> Turn:
        """The turn with its labels respelt and entered in the account. A slot that the schema lacks is kept."""
        if not turn.state:
            return turn
        if not self.schema and not self.options.read_as:
            for slot in turn.state:
                self._enter(slot, slot, account)
            return turn
        state: dict[str, str] = {}
        also: dict[str, tuple[str, ...]] = {}
        for name, value in turn.state.items():
            slot = self.slot(name)
            if slot == IGNORE:
                account.ignore(name)
                continue
            self._enter(name, slot, account)
            if slot in state:
                raise InputError(f"{place}: {name!r} and another key of this state both mean {slot}")
            first, *others = dict.fromkeys(self._own(slot, wording) for wording in (value, *turn.also.get(name, ())))
            state[slot] = first
            also |= {slot: tuple(others)} if others else {}
        return replace(turn, state=state, also=also)

    def _own(self, slot: str, value: str) -> str:
        return self.listed(slot, value) or (DONTCARE if self.schema and fold(value) == DONTCARE else value)

    def _enter(self, name: str, slot: str, account: FileAccount) -> None:
        if self.schema and slot not in self.schema.positions:
            remember(account.unknown_slots, slot)
        elif name not in account.slots and len(account.slots) < MAX_NAMES:
            account.slots |= {} if name == slot and slot in account.slots.values() else {name: slot}
