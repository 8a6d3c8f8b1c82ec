"""Guess the rest of a field from its start. The model checks every guess, so a wrong one costs a pass and no more."""

from .serializer import Serializer, Tokens

WORD_START = "Ġ"  # how GPT-2's tokenizer writes a leading space


def _as_text(tokens: Tokens) -> str:
    """One character a token, so that `str.rfind` can search for a run of tokens."""
    return "".join(map(chr, tokens))


def complete(serializer: Serializer, slot: int, start: Tokens, history: Tokens) -> Tokens:
    """Prefer the listed value that was said last, then the word that was said last, then any listed value."""
    said, name = _as_text(history), len(serializer.names[slot])
    listed = [field for field in serializer.listed_fields[slot] if field[: len(start)] == start]
    found = [(said.rfind(_as_text(field[name:])), len(field), field) for field in listed]
    where, _, field = max(found, default=(-1, 0, start))
    last = said.rfind(_as_text(start[name:])) if len(start) > name else -1
    if where >= 0 or last < 0:
        return field if where >= 0 else min(listed, key=len, default=start)
    rest = []
    for token in history[last + len(start) - name :]:
        if (serializer.tokenizer.id_to_token(token) or WORD_START).startswith(WORD_START):
            break
        rest.append(token)
    word = (*start, *rest)
    return min((field for field in listed if field[: len(word)] == word), key=len, default=word)
