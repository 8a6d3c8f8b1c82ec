"""Put what GPT-2 generated into words: each slot's candidates, and the state in the paper's spelling."""

import math
from collections.abc import Callable, Sequence

from ...engine import END, SEPARATOR
from ...schema import NONE
from ...trace import Candidate, Piece
from .decoding import Decoding
from .runners_up import RunnerUp, token_chances
from .serializer import Serializer, Tokens


def describe(
    decoding: Decoding, runners_up: Sequence[RunnerUp], value_of: Callable[[int, Tokens], str]
) -> tuple[dict[str, tuple[Candidate, ...]], tuple[Piece, ...]]:
    serializer, candidates, pieces = decoding.serializer, {}, []
    for index, (slot, field) in enumerate(zip(serializer.schema.slot_names, decoding.fields, strict=True)):
        chances = token_chances(decoding, field, decoding.rows(index))
        own = [one for one in runners_up if one.slot == index]
        others = sorted(
            ((math.prod(token_chances(decoding, one.field, one.rows)), one.field) for one in own), reverse=True
        )
        values: dict[str, float] = {}
        for chance, tokens in [(math.prod(chances), field), *others]:
            values.setdefault(value_of(index, tokens), chance)
        candidates[slot] = tuple(map(Candidate, values, values.values()))
        pieces += _pieces(serializer, index, field, chances)
    return candidates, (*pieces, Piece(END, "separator", pieces[-1].slot))


def _pieces(serializer: Serializer, index: int, field: Tokens, chances: Sequence[float]) -> list[Piece]:
    """In the default form, the name and `none` stand for the slot's token and for a <SEP> that came at once."""
    slot, named = serializer.schema.slots[index], len(serializer.names[index])
    name = Piece(f" {slot.description}", "name", slot.name)
    if named:
        name = Piece(serializer.text(field[:named]), "name", slot.name, math.prod(chances[:named]))
    if not field:
        return [name, Piece(f" {NONE}", "value", slot.name, chances[0]), Piece(SEPARATOR, "separator", slot.name)]
    texts, whole = [serializer.text([token]) for token in field[named:]], serializer.text(field[named:])
    values = [Piece(text, "value", slot.name, chance) for text, chance in zip(texts, chances[named:], strict=False)]
    if "".join(texts) != whole:  # a character that spans tokens
        values = [Piece(whole, "value", slot.name, math.prod(chances[named:-1]))]
    return [name, *values, Piece(SEPARATOR, "separator", slot.name, chances[-1])]
