"""Where gold and predictions differ in names or spelling, which a score alone would pass off as a poor tracker."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..spelling import closest, counted, fold, some, squash
from .matching import normalized
from .scores import Scores

EXAMPLES = 3


class Difference(NamedTuple):
    kind: str
    size: int  # how many values, slots or turns
    words: str


def differences(scores: Scores) -> list[Difference]:
    found = [*_in_slots(scores), *_in_values(scores)]
    if scores.not_gold:
        left = f"left out {counted(scores.not_gold, 'turn')} of the gold file, whose states a tracker made"
        found.append(Difference("not gold", scores.not_gold, left))
    return found


def _in_slots(scores: Scores) -> Iterator[Difference]:
    gold = Counter(slot for case in scores.cases for slot in case.gold)
    predicted = Counter(slot for case in scores.cases for slot in case.predicted)
    extra, missed = (
        [slot for slot, _ in one.most_common() if slot not in other]
        for one, other in [(predicted, gold), (gold, predicted)]
    )
    known = scores.schema.positions if scores.schema else {}
    twins = {slot: twin for slot in extra[:100] if slot not in known and (twin := _twin(slot, missed))}
    if scores.respelt:
        pairs = some((f"{given!r} as {name!r}" for given, name in scores.respelt), EXAMPLES)
        yield Difference(
            "slot spelling",
            len(scores.respelt),
            f"read {counted(len(scores.respelt), 'predicted slot')} in gold's spelling: {pairs}",
        )
    if twins:
        pairs = some((f"{slot!r} against {twin!r}" for slot, twin in twins.items()), EXAMPLES)
        count = sum(predicted[slot] for slot in twins)
        words = f"{counted(count, 'predicted value')} counted wrong for the slot's name alone may be right: {pairs}"
        yield Difference("slot names", count, f"{words}; --schema or --read-as NAME=SLOT matches names")
    if extra := [slot for slot in extra if slot not in twins]:
        turns = sum(not set(extra).isdisjoint(case.predicted) for case in scores.cases)
        columns = [column for column, slot in enumerate(scores.slots) if slot not in extra]
        joint = 100 * scores.right[:, columns].all(axis=1).mean()
        listed = some((f"{slot} ({predicted[slot]:,})" for slot in extra), 2 * EXAMPLES)
        words = f"in {counted(turns, 'turn')} the predictions fill slots that gold never does: {listed}"
        yield Difference("only predicted", turns, f"{words}; without them joint is {joint:.2f}, as with --slots gold")
    if missed := [slot for slot in missed if slot not in twins.values()]:
        listed = some((f"{slot} ({gold[slot]:,})" for slot in missed), 2 * EXAMPLES)
        yield Difference("only gold", sum(gold[slot] for slot in missed), f"the predictions never fill {listed}")


def _twin(slot: str, others: list[str]) -> str:
    same = (other for other in others if squash(slot) in (squash(other), squash(other.partition("-")[2])))
    return next(same, "") or closest(slot, others, 85)


def _in_values(scores: Scores) -> Iterator[Difference]:
    forgiven = Counter(
        (guess, case.gold[slot])
        for case in scores.cases
        for slot, guess in case.predicted.items()
        if slot in case.gold and guess != case.gold[slot] and fold(guess) == fold(case.gold[slot])
    )
    wrong = Counter((case.predicted.get(slot, ""), case.gold.get(slot, "")) for case, slot in scores.wrong())
    pairs = [pair for pair in wrong if all(pair)]
    respelt = [pair for pair in pairs if normalized(pair[0]) == normalized(pair[1])]
    spaced = [pair for pair in set(pairs) - set(respelt) if squash(pair[0]) == squash(pair[1])]
    barred = [pair for pair in pairs if fold(pair[0]) in map(fold, pair[1].split("|"))]
    for kind, counts, words in (
        ("case", forgiven, "differ from gold in case or Unicode form alone, and count as right"),
        ("spelling", {pair: wrong[pair] for pair in respelt}, "count as wrong, and would be right with --normalize"),
        (
            "punctuation",
            {pair: wrong[pair] for pair in sorted(spaced)},
            "count as wrong for spaces or punctuation alone",
        ),
        (
            "alternatives",
            {pair: wrong[pair] for pair in barred},
            "count as wrong, and would be right with --alternatives",
        ),
    ):
        if total := sum(counts.values()):
            examples = some(
                (f"{guess!r} against {gold!r}" for (guess, gold), _ in Counter(counts).most_common()), EXAMPLES
            )
            yield Difference(kind, total, f"{total:,} of the predicted values {words}: {examples}")
