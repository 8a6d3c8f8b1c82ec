"""Put what GPT-2 generated into words: each slot's candidates, and the state in the paper's spelling."""

import math
from collections.abc import Sequence

from ...engine import END, SEPARATOR, TOP_CANDIDATES
from ...schema import NONE
from ...trace import Candidate, Piece
from .decoding import Decoding
from .serializer import Serializer, Tokens


def describe(decoding: Decoding) -> tuple[dict[str, tuple[Candidate, ...]], tuple[Piece, ...]]:
    serializer, layout = decoding.model.serializer, decoding.layout
    distribution = decoding.logits.softmax(-1)
    top = distribution.topk(TOP_CANDIDATES)
    ranked, probabilities = top.indices.tolist(), top.values.tolist()
    # The greedy token is the likeliest, except where a field was ended for its length.
    ending = distribution[:, decoding.vocabulary.index(serializer.separator)].tolist()
    candidates, pieces = {}, []
    for index, (slot, field, start) in enumerate(
        zip(serializer.schema.slots, decoding.fields, layout.starts, strict=True)
    ):
        chances = [row[0] for row in probabilities[start : start + len(field)]] + [ending[start + len(field)]]
        first = start + min(len(serializer.names[index]), len(field))
        others = zip(ranked[first][1:], probabilities[first][1:], strict=True)
        candidates[slot.name] = (
            Candidate(serializer.value_of(index, field), math.prod(chances)),
            *(Candidate(_opening(serializer, decoding.vocabulary[choice]), chance) for choice, chance in others),
        )
        pieces += _pieces(serializer, index, field, chances)
    return candidates, (*pieces, Piece(END, "separator", pieces[-1].slot))


def _opening(serializer: Serializer, token: int) -> str:
    return NONE if token in (serializer.separator, *serializer.empty) else serializer.text([token]).strip() + "…"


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
