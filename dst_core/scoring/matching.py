"""When a predicted slot is a gold one, and a predicted value right."""

from collections.abc import Iterable
from functools import lru_cache

from ..dialogue import Dialogue, State, Turn
from ..errors import InputError
from ..readers.cells import CLOCK, on_24_hours
from ..schema import NONE, Schema
from ..spelling import fold, squash
from ..text import normalize

EMPTY = ""


@lru_cache(maxsize=2**14)
def normalized(value: str) -> str:
    """As the trackers read it. A label's time is on the 24-hour clock, so `9:15` is `09:15`."""
    value = normalize(value)
    return on_24_hours(clock) if (clock := CLOCK.fullmatch(value)) else value


class Matcher:
    """Letter case, Unicode form and outer spaces never count. With `normalize`, nor does what that respells."""

    def __init__(self, schema: Schema | None, alternatives: bool, normalize: bool) -> None:
        self.schema, self.alternatives = schema, alternatives
        self.name_key, self.value_key = (squash, normalized) if normalize else (fold, fold)
        self._names = {self.name_key(name): name for name in (schema.slot_names if schema else ())}
        self._lists_none = {slot.name for slot in (schema.slots if schema else ()) if NONE in map(fold, slot.values)}

    def name(self, slot: str) -> str:
        """The slot as the schema spells it, or else as it was first met."""
        return self._names.setdefault(self.name_key(slot), slot)

    def filled(self, state: State, dialogue: Dialogue) -> dict[str, str]:
        """Without the empty slots. `None` is a value in SGD, whose dialogues list `domains`, and where it is listed."""
        found = {}
        for given, value in state.items():
            slot, value = self.name(given), (value or "").strip()
            is_value = value != NONE and ("domains" in dialogue.extra or slot in self._lists_none)
            if value and (fold(value) != NONE or is_value):
                if slot in found:
                    raise InputError(f"dialogue {dialogue.id!r}: a state has the slot {slot} twice, once as {given!r}")
                found[slot] = value
        return found

    def accepted(self, turn: Turn, gold: State) -> dict[str, tuple[str, ...]]:
        """The wordings that are right for each filled slot. `EMPTY` among them accepts no value."""
        also = {self.name(slot): others for slot, others in turn.also.items()}
        return {slot: (*self._parts(value), *also.get(slot, ())) for slot, value in gold.items()}

    def _parts(self, label: str) -> list[str]:
        parts = [EMPTY if fold(part) == NONE else part for part in label.split("|")]
        return [label, *parts] if self.alternatives and len(parts) > 1 else [label]

    def is_right(self, guess: str, accepted: Iterable[str]) -> bool:
        return any(guess == one or fold(guess) == fold(one) or self._reads_alike(guess, one) for one in accepted)

    def _reads_alike(self, guess: str, wording: str) -> bool:
        return bool(guess and wording) and self.value_key(guess) == self.value_key(wording) != ""
