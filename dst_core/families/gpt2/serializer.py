"""Dialogues and states as GPT-2's tokens (its paper's sections 4.1 and 4.3).

    history   <USR> a train to ely <SYS> which day ? <USR> monday
    prompts   <BOC> <attraction-area> <attraction-name> ...
    state     <BOS> <attraction-area> ... <train-day> monday <train-departure> <train-destination> ely ...

A state is one field a slot: the tokens that the model chooses before <SEP>. Each field follows a lead that is given.
By default the lead is the slot's token and the field is the value. In the paper's spelled form the lead is the
<SEP> before, and the field is the slot's name and then its value or `none`.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ...compute.pretrained import load_tokenizer
from ...dialogue import State, Turn
from ...schema import DONTCARE, NONE, Schema
from .config import Gpt2Config

Tokens = tuple[int, ...]
MARKER_SEEDS = ("user", "system", "slots", "state", ";")  # <USR>, <SYS>, <BOC>, <BOS>, <SEP>
NO_SLOT = -1
# A value of a typed slot need not be spelled in the chat: `7` may mean 19:00, and `me and 11 friends` 12.
TYPED_TEXTS = {
    "time": [*(f"{hour:02d}:00" for hour in range(25)), *(f"12:{minute:02d}" for minute in range(60))],
    "number": [*map(str, range(100)), *(f"{whole}.5" for whole in range(25))],
}


def as_text(tokens: Sequence[int]) -> str:
    """One character a token, so that `str.rfind` can search for a run of tokens."""
    return "".join(map(chr, tokens))


class Layout(NamedTuple):
    """A state as it is fed to the model."""

    tokens: Tokens
    advised: tuple[int, ...]  # for each token, the slot whose graph feature joins its output, or NO_SLOT
    starts: tuple[int, ...]  # for each slot, the token whose output chooses the first of its field


class Serializer:
    def __init__(self, config: Gpt2Config, schema: Schema, normalize: Callable[[str], str]) -> None:
        self.config, self.schema, self.normalize = config, schema, normalize
        self.tokenizer = load_tokenizer(config.backbone, config.revision)
        self.encode = lru_cache(maxsize=4096)(self._encode)
        first_new = self.tokenizer.get_vocab_size()
        self.user, self.system, self.boc, self.bos, self.separator, *slot_tokens = range(
            first_new, first_new + len(MARKER_SEEDS) + len(schema.slots)
        )
        self.size = slot_tokens[-1] + 1
        self.descriptions = [self.encode(slot.description) for slot in schema.slots]
        self.seeds = [*map(self.encode, MARKER_SEEDS), *self.descriptions]

        self.names = self.descriptions if config.spelled else [()] * len(schema.slots)
        self.empty = self.encode(NONE) if config.spelled else ()
        leads = [(self.separator if config.spelled else token,) for token in slot_tokens]
        self.leads = [(self.bos,) if config.spelled else (self.bos, *leads[0]), *leads[1:]]
        self.prompts = (
            self.boc,
            *chain(*((*name, token) for name, token in zip(self.names, slot_tokens, strict=True))),
        )
        self.prompt_places = [place for place, token in enumerate(self.prompts) if token >= slot_tokens[0]]

        self.spellings = self._spell_values()
        self.listed_values = {spelling: value for value, spelling in self.spellings.items()}
        self.listed_fields = [
            [self.field(index, value) for value in (*slot.values, DONTCARE, NONE)]
            for index, slot in enumerate(schema.slots)
        ]
        typed = (self.encode(text) for slot in schema.slots if slot.open for text in TYPED_TEXTS.get(slot.form, ()))
        self.listed_tokens = frozenset(chain([self.separator], *typed, *chain(*self.listed_fields)))
        self.longest_field = max(16, *map(len, chain(*self.listed_fields)))

    def _encode(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(" " + text).ids) if text else ()

    def _spell_values(self) -> dict[str, str]:
        """Values are generated as the history spells them, unless two listed ones would then be the same."""
        normalised = {value: self.normalize(value) or value for value in self.schema.values}
        counts = Counter([*normalised.values(), NONE, DONTCARE])
        spellings = {value: text if counts[text] == 1 else value for value, text in normalised.items()}
        return spellings | {DONTCARE: DONTCARE}

    def turn(self, turn: Turn) -> Tokens:
        return self.join(self.encode(turn.system), self.encode(turn.user))

    def join(self, system: Tokens, user: Tokens) -> Tokens:
        system, user = (self.system, *system) if system else (), (self.user, *user)
        return user + system if self.config.newest_first else system + user

    def history(self, turns: Sequence[Tokens]) -> Tokens:
        return tuple(chain(*(reversed(turns) if self.config.newest_first else turns)))

    def value(self, value: str) -> Tokens:
        return self.encode(self.spellings.get(value) or self.normalize(value))

    def field(self, slot: int, value: str) -> Tokens:
        return self.names[slot] + (self.empty if value == NONE else self.value(value))

    def fields(self, state: State) -> list[Tokens]:
        return [self.field(index, state.get(slot, NONE)) for index, slot in enumerate(self.schema.slot_names)]

    def advised(self, slot: int, field: Tokens) -> list[int]:
        """For each output that chooses a token of the field or its <SEP>. As in the paper, a name gets no feature."""
        named = min(len(self.names[slot]), len(field) + 1)
        return [NO_SLOT] * named + [slot] * (len(field) + 1 - named)

    def layout(self, fields: Sequence[Tokens]) -> Layout:
        """The first fields of a state, or all of them."""
        tokens: list[int] = []
        advised: list[int] = []
        starts = []
        for slot, field in enumerate(fields):
            starts.append(len(tokens) + len(self.leads[slot]) - 1)
            tokens += self.leads[slot] + field
            advised += [NO_SLOT] * (len(self.leads[slot]) - 1) + self.advised(slot, field)
        return Layout(tuple(tokens), tuple(advised), tuple(starts))

    def text(self, tokens: Sequence[int]) -> str:
        return self.tokenizer.decode(list(tokens))

    def value_of(self, slot: int, field: Tokens) -> str:
        """A field that misspells its slot's name counts as empty."""
        name = self.names[slot]
        text = self.text(field[len(name) :]).strip() if field[: len(name)] == name else ""
        return self.listed_values.get(text, text) or NONE

    def state(self, fields: Sequence[Tokens]) -> dict[str, str]:
        values = zip(self.schema.slot_names, map(self.value_of, range(len(fields)), fields), strict=True)
        return {slot: value for slot, value in values if value != NONE}

    def vocabulary(self, history: Sequence[int]) -> list[int]:
        """The tokens that a field may have, sorted."""
        if not self.config.restricted:
            return list(range(self.size))
        return sorted(self.listed_tokens.union(token for token in history if token < self.user))
