"""Give an unlisted value back in the characters in which the chat spells it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...carry_overs import spelled_out
from ...text import locate, normalize
from ...trace import ReadTurn


def as_typed(value: str, turns: Sequence[ReadTurn], normalizer: int) -> str:
    """The first spelling, so that it stays the same from turn to turn. The user's goes before the system's."""
    spellings = (
        _spelling(value, typed, normalizer) for read, typed in _lines(turns, normalizer) if spelled_out(value, read)
    )
    return next(filter(None, spellings), value)


def _lines(turns: Sequence[ReadTurn], normalizer: int) -> Iterator[tuple[str, str]]:
    yield from ((normalize(value, normalizer), value) for turn in turns for value in turn.corrections.values())
    yield from ((turn.user, turn.typed_user) for turn in turns)
    yield from ((turn.system, turn.typed_system) for turn in turns)


@lru_cache(maxsize=256)
def _spelling(value: str, typed: str, normalizer: int) -> str:
    """Empty unless the characters, read alone, are the value again."""
    words, wanted = locate(typed, normalizer), value.split()
    runs = (words[start : start + len(wanted)] for start in range(len(words)))
    texts = (typed[run[0].start : run[-1].end] for run in runs if [word.text for word in run] == wanted)
    return next((" ".join(text.split()) for text in texts if normalize(text, normalizer) == value), "")
