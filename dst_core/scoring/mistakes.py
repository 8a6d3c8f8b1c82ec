"""The list of a tracker's wrong slots."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..spelling import as_cell
from .scores import Scores

COLUMNS = ("dialogue", "turn", "slot", "gold", "predicted", "error", "system", "user", "also accepted")
MARK = ("\ufeff" + ",".join(COLUMNS)).encode()  # how every list begins


class Mistake(NamedTuple):
    number: int  # the dialogue's position in the gold file, from 0
    dialogue: str | int | None  # its id
    turn: int  # from 0
    slot: str
    gold: str  # empty for an empty slot
    predicted: str
    inherited: bool  # the labelled turn before had the same mistake
    system: str
    user: str
    also: tuple[str, ...]  # other wordings that would have been right


def mistakes(scores: Scores) -> Iterator[Mistake]:
    before = {(case.number, case.turn): last for last, case in zip(scores.cases, scores.cases[1:], strict=False)}
    for case, slot in scores.wrong():
        turn, last = case.dialogue.turns[case.turn], before.get((case.number, case.turn))
        gold, predicted = case.gold.get(slot, ""), case.predicted.get(slot, "")
        inherited = last is not None and last.number == case.number
        inherited &= last is not None and (last.gold.get(slot, ""), last.predicted.get(slot, "")) == (gold, predicted)
        place, also = (case.number, case.dialogue.id, case.turn), case.accepted.get(slot, ())[1:]
        yield Mistake(*place, slot, gold, predicted, inherited, turn.system, turn.user, also)


def mistakes_csv(found: Iterable[Mistake]) -> str:
    """For a spreadsheet: marked as UTF-8, with turns counted from 1, and no cell that would run as a formula."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(COLUMNS)
    for one in found:
        name = one.number + 1 if one.dialogue is None else one.dialogue
        error = "inherited" if one.inherited else "new"
        row = (name, one.turn + 1, one.slot, one.gold, one.predicted, error, one.system, one.user, " | ".join(one.also))
        writer.writerow(as_cell(str(cell)) for cell in row)
    return "\ufeff" + text.getvalue()
