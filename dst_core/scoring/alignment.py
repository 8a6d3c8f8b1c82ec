"""Pair gold dialogues with predicted ones, or refuse: a score on the overlap of two files would mislead."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from ..dialogue import Dialogue
from ..errors import InputError
from ..text import normalize


def align(gold: Sequence[Dialogue], predicted: Sequence[Dialogue]) -> list[tuple[Dialogue, Dialogue]]:
    """In gold's order. Dialogues pair by id where every one has an id of its own, and otherwise by position."""
    gold_by_id, predicted_by_id = _by_id(gold), _by_id(predicted)
    if gold_by_id and predicted_by_id:
        for ours, theirs, side, other in (
            (gold_by_id, predicted_by_id, "gold", "predicted"),
            (predicted_by_id, gold_by_id, "predicted", "gold"),
        ):
            if missing := [dialogue for key, dialogue in ours.items() if key not in theirs]:
                more = f", nor do {len(missing) - 1} more" if len(missing) > 1 else ""
                raise InputError(f"{side} dialogue {_name(missing[0])} has no {other} dialogue with its id{more}")
        predicted = [predicted_by_id[key] for key in gold_by_id]
    if len(gold) != len(predicted):
        raise InputError(f"there are {len(gold)} gold dialogues but {len(predicted)} predicted ones")
    pairs = list(zip(gold, predicted, strict=True))
    for number, (truth, guess) in enumerate(pairs, 1):
        if problem := _mismatch(truth, guess):
            raise InputError(f"gold dialogue {_name(truth, number)} does not line up with its prediction: {problem}")
    return pairs


def _by_id(dialogues: Sequence[Dialogue]) -> dict[str, Dialogue]:
    """Empty unless the ids tell all the dialogues apart."""
    by_id = {str(dialogue.id): dialogue for dialogue in dialogues if dialogue.id is not None}
    return by_id if len(by_id) == len(dialogues) else {}


def _name(dialogue: Dialogue, number: int = 0) -> str:
    name = f"number {number}" if dialogue.id is None else repr(dialogue.id)
    return f"{name} (line {dialogue.line})" if dialogue.line else name


def _mismatch(gold: Dialogue, predicted: Dialogue) -> str:
    if gold.id is not None and predicted.id is not None and str(gold.id) != str(predicted.id):
        return f"that has the id {predicted.id!r}"
    if len(gold.turns) != len(predicted.turns):
        return f"it has {len(gold.turns)} turns against {len(predicted.turns)}"
    for index, (truth, guess) in enumerate(zip(gold.turns, predicted.turns, strict=True)):
        if truth.gold is not None and guess.state is None:
            return f"turns[{index}] has no predicted state"
        if truth.user and guess.user and not _same_line(truth.user, guess.user):
            return f"turns[{index}] says {truth.user[:40]!r} against {guess.user[:40]!r}"
    return ""


def _same_line(first: str, second: str) -> bool:
    """Other people's pipelines tokenise and respell the text, so a near match will do."""
    return first == second or SequenceMatcher(None, normalize(first)[:150], normalize(second)[:150]).ratio() >= 0.8
