"""Joint and slot accuracy by exact match, with intervals over dialogues."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Bool, Float

from ..dialogue import Dialogue, State, as_dialogue
from ..errors import InputError
from ..paths import ONTOLOGY
from ..readers import read_dialogues
from ..schema import DONTCARE, NONE, Schema
from ..spelling import did_you_mean, fold
from .alignment import align
from .matching import EMPTY, Matcher

RESAMPLES = 2000
BUNDLED = ("multiwoz", "pizza")
GOLD_SLOTS = "gold"  # in `slots`: every slot that the gold labels fill

Dialogues = str | Path | Iterable[Dialogue | Mapping[str, Any]]


class Case(NamedTuple):
    """A turn with a gold state, and what was predicted for it. Both states have only the slots that are scored."""

    number: int  # the dialogue's position in its file
    dialogue: Dialogue
    turn: int
    gold: State
    predicted: State
    accepted: Mapping[str, tuple[str, ...]]  # for each of gold's slots

    def only(self, slots: set[str]) -> "Case":
        gold, predicted = (
            {slot: state[slot] for slot in state if slot in slots} for state in (self.gold, self.predicted)
        )
        return self._replace(gold=gold, predicted=predicted)


@dataclass(frozen=True, eq=False)
class Scores:
    """Which slots were right in which turns. Accuracies are percentages."""

    cases: tuple[Case, ...]
    slots: tuple[str, ...]
    right: Bool[np.ndarray, "turn slot"]
    right_if_empty: Bool[np.ndarray, "turn slot"]  # the same for a tracker that never fills a slot
    schema: Schema | None = None
    respelt: tuple[tuple[str, str], ...] = ()  # predicted slots, and the names under which they were scored
    not_gold: int = 0  # turns that were left out, as a tracker made their state

    @property
    def turns(self) -> int:
        return len(self.cases)

    @property
    def joint(self) -> float:
        return float(self.joint_by_turn.mean())

    @property
    def slot(self) -> float:
        return float(self.slot_by_turn.mean())

    @property
    def joint_by_turn(self) -> Float[np.ndarray, " turn"]:
        return np.where(self.right.all(axis=1), 100.0, 0.0)

    @property
    def slot_by_turn(self) -> Float[np.ndarray, " turn"]:
        return 100.0 * self.right.mean(axis=1)

    def __repr__(self) -> str:
        return f"Scores(joint={self.joint:.2f}, slot={self.slot:.2f}, turns={self.turns})"

    def wrong(self) -> Iterator[tuple[Case, str]]:
        """Each wrong slot, in the order of the turns."""
        return ((self.cases[row], self.slots[column]) for row, column in np.argwhere(~self.right).tolist())

    def interval(self, by_turn: Float[np.ndarray, " turn"]) -> tuple[float, float] | None:
        """A 95% bootstrap interval for the mean over the turns."""
        return bootstrap([case.number for case in self.cases], by_turn)


def bootstrap(dialogues: Sequence[int], values: Float[np.ndarray, " turn"]) -> tuple[float, float] | None:
    """Errors persist from turn to turn, so whole dialogues are resampled."""
    _, dialogue = np.unique(dialogues, return_inverse=True)
    totals, turns = np.bincount(dialogue, values), np.bincount(dialogue)
    if len(turns) < 2:
        return None
    random = np.random.default_rng(0)
    draws = (random.integers(len(turns), size=len(turns)) for _ in range(RESAMPLES))
    low, high = np.percentile([totals[draw].sum() / turns[draw].sum() for draw in draws], [2.5, 97.5])
    return float(low), float(high)


def score(
    gold: Dialogues,
    predicted: Dialogues,
    schema: Schema | None = None,
    *,
    slots: Sequence[str] = (),
    normalize: bool = False,
    alternatives: bool = False,
    listed_only: bool = False,
    extra_slots: Iterable[str] = (),
) -> Scores:
    """Score every turn that has a gold state. Each side is dialogues, or the path of a file in any layout.

    Slot accuracy is over the schema's slots, `extra_slots`, and any other that either side fills. With no schema, a
    bundled one that has all of gold's slots is taken. `slots` restricts both scores, to slots, domains, patterns such
    as `*-day`, or `gold` for those that gold fills. With `normalize`, values match if the normaliser reads them alike.
    With `alternatives`, a gold `a|b` accepts either value. With `listed_only`, turns that the schema's listed values
    cannot express are left out.
    """
    truths, guesses = _dialogues(gold, schema=schema), _dialogues(predicted, schema=schema, need_labels=False)
    not_gold = _check_makers(truths, guesses)
    schema = schema or _bundled_schema(truths)
    matcher = Matcher(schema, alternatives, normalize)
    for slot in _filled(truths):  # gold's spelling is the one that is shown
        matcher.name(slot)
    cases = list(_cases(align(truths, guesses), matcher))
    filled = sorted({slot for case in cases for slot in (*case.gold, *case.predicted)})
    names = tuple(dict.fromkeys([*(schema.slot_names if schema else ()), *map(matcher.name, extra_slots), *filled]))
    if slots:
        names = _chosen([slots] if isinstance(slots, str) else slots, names, cases)
        cases = [case.only(set(names)) for case in cases]
    if listed_only:
        cases = _only_listed(cases, schema)
    respelt = tuple((slot, matcher.name(slot)) for slot in _filled(guesses) if slot != matcher.name(slot))
    names = names or (NONE,)
    return Scores(tuple(cases), names, *_mark(cases, names, matcher), schema, respelt, not_gold)


def _dialogues(given: Dialogues, **options: Any) -> list[Dialogue]:
    if isinstance(given, str | Path):
        return list(read_dialogues(given, need_text=False, **options))
    return [given] if isinstance(given, Dialogue) else list(map(as_dialogue, given))


def _filled(dialogues: Sequence[Dialogue]) -> list[str]:
    return list({slot: None for dialogue in dialogues for turn in dialogue.turns for slot in turn.state or ()})


def _check_makers(gold: Sequence[Dialogue], predicted: Sequence[Dialogue]) -> int:
    """Refuse a guess as gold, and a person's answer as a prediction. Gives the number of guesses in `gold`."""
    turns = [turn for dialogue in gold for turn in dialogue.turns]
    guessed = sum(turn.state is not None and turn.gold is None for turn in turns)
    if all(turn.gold is None for turn in turns):
        advice = "give the gold file first, or confirm the turns on the page and save them"
        why = f"the gold file's states were made by a tracker, so they are not gold; {advice}"
        raise InputError(f"nothing to score: {why if guessed else 'no gold turn has a state'}")
    for number, dialogue in enumerate(predicted, 1):
        if any(turn.corrections for turn in dialogue.turns):
            name = f"number {number}" if dialogue.id is None else repr(dialogue.id)
            raise InputError(f"predicted dialogue {name} holds values set by hand; `track` gives the tracker's own")
    return guessed


def _bundled_schema(gold: Sequence[Dialogue]) -> Schema | None:
    slots = set(map(fold, _filled(gold)))
    schemas = (Schema.load(ONTOLOGY / f"{name}.yaml") for name in BUNDLED)
    return next((schema for schema in schemas if slots and slots <= set(schema.slot_names)), None)


def _cases(pairs: Iterable[tuple[Dialogue, Dialogue]], matcher: Matcher) -> Iterator[Case]:
    for number, (truth, guess) in enumerate(pairs):
        for index, (turn, guessed) in enumerate(zip(truth.turns, guess.turns, strict=True)):
            if turn.gold is not None:
                gold, predicted = matcher.filled(turn.gold, truth), matcher.filled(guessed.state or {}, truth)
                yield Case(number, truth, index, gold, predicted, matcher.accepted(turn, gold))


def _chosen(wanted: Sequence[str], names: Sequence[str], cases: Sequence[Case]) -> tuple[str, ...]:
    chosen: set[str] = set()
    for word in map(fold, wanted):
        found = [name for name in names if word in (fold(name), fold(name).partition("-")[0])]
        found = found or [name for name in names if fnmatchcase(fold(name), word)]
        if not found and word != GOLD_SLOTS:
            raise InputError(
                f"neither the schema nor the files have a slot or a domain {word!r}{did_you_mean(word, names)}"
            )
        chosen.update(found or (slot for case in cases for slot in case.gold))
    return tuple(name for name in names if name in chosen)


def _only_listed(cases: Sequence[Case], schema: Schema | None) -> list[Case]:
    if schema is None:
        raise InputError("scoring only the listed values needs a schema")
    listed = {(slot.name, fold(value)) for slot in schema.slots for value in (*slot.values, DONTCARE)}

    def is_listed(case: Case, slot: str) -> bool:
        return any(wording == EMPTY or (slot, fold(wording)) in listed for wording in case.accepted[slot])

    kept = [case for case in cases if all(is_listed(case, slot) for slot in case.gold)]
    if not kept:
        raise InputError("nothing to score: no gold turn has a state of listed values")
    return kept


def _mark(cases: Sequence[Case], names: Sequence[str], matcher: Matcher) -> tuple[np.ndarray, np.ndarray]:
    columns = {name: column for column, name in enumerate(names)}
    right, right_if_empty = np.ones((2, len(cases), len(names)), dtype=bool)
    for row, case in enumerate(cases):
        for slot in {*case.gold, *case.predicted}:
            accepted = case.accepted.get(slot, (EMPTY,))
            right[row, columns[slot]] = matcher.is_right(case.predicted.get(slot, EMPTY), accepted)
            right_if_empty[row, columns[slot]] = EMPTY in accepted
    return right, right_if_empty
