"""Fill a training corpus's omissions from trackers' predictions. The result is trained on, and never saved as gold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from dst_core.dialogue import Dialogue, Turn
from dst_core.errors import InputError
from dst_core.paths import command
from dst_core.readers import read_dialogues


def repaired(dialogues: Iterable[Dialogue], predictions: Sequence[Path]) -> Iterator[Dialogue]:
    for path in predictions:
        if not path.is_file():
            raise InputError(f"{path}: the recipe repairs labels from this file; `{command('track')} --out` writes it")
    for dialogue, *guesses in zip_longest(dialogues, *map(read_dialogues, predictions)):
        for path, guess in zip(predictions, guesses, strict=True):
            if not dialogue or not guess or [t.user for t in guess.turns] != [t.user for t in dialogue.turns]:
                raise InputError(f"{path}: not a prediction for each training dialogue, in their order")
        yield replace(dialogue, turns=tuple(_filled(dialogue.turns, guesses))) if guesses else dialogue


def _filled(turns: Sequence[Turn], guesses: Sequence[Dialogue]) -> Iterator[Turn]:
    """A value counts as omitted where every prediction has it, and the labels have not yet touched its slot."""
    labelled: set[str] = set()
    for index, turn in enumerate(turns):
        labelled.update(turn.gold or ())
        first, *others = (guess.turns[index].state or {} for guess in guesses)
        sure = {s: v for s, v in first.items() if s not in labelled and all(other.get(s) == v for other in others)}
        yield turn if turn.gold is None else replace(turn, state={**turn.gold, **sure})
