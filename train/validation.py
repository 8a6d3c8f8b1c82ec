"""Find what in some dialogues does not fit a schema."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any, Literal, NamedTuple

from dst_core.dialogue import State, Turn
from dst_core.errors import InputError
from dst_core.readers import Account, read_dialogues
from dst_core.readers.entry import Entry
from dst_core.readers.names import split_in
from dst_core.schema import DONTCARE, FORMS, Schema, Slot
from dst_core.spelling import counted, did_you_mean, some

Level = Literal["error", "warning"]
MAX_APART = 5  # unlisted values of a slot that are reported one by one
MAX_SHOWN = 50  # unknown slots


class Problem(NamedTuple):
    """One mistake, at the first of the places that have it."""

    place: str
    level: Level
    message: str
    times: int = 1

    def __str__(self) -> str:
        more = f" (and in {counted(self.times - 1, 'more place')})" if self.times > 1 else ""
        return f"{self.place}: {self.level}: {self.message}{more}"


@dataclass(frozen=True)
class Findings:
    problems: list[Problem]
    accounts: list[Account]
    dialogues: int
    labelled: int  # turns with a gold state

    def total(self, level: Level) -> int:
        return sum(problem.times for problem in self.problems if problem.level == level)


class _Tally(Counter[str]):
    """How often each thing was met, and where first."""

    def __init__(self) -> None:
        super().__init__()
        self.first: dict[str, str] = {}

    def add(self, key: str, place: str) -> None:
        self[key] += 1
        self.first.setdefault(key, place)


def validate(paths: Iterable[str | Path], schema: Schema, *, listed_only: bool = False, **options: Any) -> Findings:
    """Check files or folders of dialogues, as `read_dialogues` reads them with the schema and these options.

    With `listed_only`, the tracker can give only listed values, even to an open slot. A wrong label is counted where it
    appears, and not again in the turns that keep it.
    """
    checker, accounts = _Checker(schema, listed_only), []
    for path in paths:
        reader, named = read_dialogues(path, schema=schema, **options), split_in(PurePath(Path(path).name))
        for entry in reader.entries:
            checker.check_repeats(replace(entry, split=entry.split or named))
            checker.check_turns(entry)
        checker.check_columns(reader.account)
        accounts.append(reader.account)
    return Findings(list(checker.problems()), accounts, checker.dialogues, checker.labelled)


class _Checker:
    def __init__(self, schema: Schema, listed_only: bool) -> None:
        self.schema, self.listed_only = schema, listed_only
        self.listed = {slot.name: {*slot.values, DONTCARE} for slot in schema.slots}
        self.dialogues = self.labelled = 0
        self.ids: dict[tuple[str, str], str] = {}
        self.texts: dict[tuple[tuple[str, str], ...], tuple[str, str]] = {}
        self.general: dict[str, Problem] = {}
        self.unknown, self.unlisted = _Tally(), {name: _Tally() for name in self.listed}

    def report(self, sort: str, place: str, level: Level, message: str = "") -> None:
        first = self.general.get(sort, Problem(place, level, message or sort, 0))
        self.general[sort] = first._replace(times=first.times + 1)

    def check_repeats(self, entry: Entry) -> None:
        self.dialogues += 1
        dialogue, place = entry.dialogue, entry.place()
        name, text = (
            (f"{entry.source} {entry.split}", str(dialogue.id)),
            tuple((turn.system, turn.user) for turn in dialogue.turns),
        )
        if dialogue.id is not None and name in self.ids:
            self.report("id", place, "error", f"duplicate id {dialogue.id!r}, first at {self.ids[name]}")
        if not text:
            self.report("the dialogue has no turns", place, "warning")
        elif text in self.texts:
            first, split = self.texts[text]
            if split == entry.split:
                self.report("duplicate", place, "warning", f"duplicate of the dialogue at {first}")
            else:
                self.report("leak", place, "error", f"duplicate of the dialogue at {first}, in another split")
        self.ids.setdefault(name, place)
        self.texts.setdefault(text, (place, entry.split))

    def check_turns(self, entry: Entry) -> None:
        before: State = {}
        for index, turn in enumerate(entry.dialogue.turns):
            if turn.gold is None:
                why = "it has no state" if turn.state is None else "a tracker made its state, and nobody confirmed it"
                self.report(f"unlabelled turn: {why}", entry.place(index), "warning")
                continue
            wrong = [slot for slot in turn.gold if not self.can_give(turn, slot)]
            self.labelled += 1
            for slot in (slot for slot in wrong if before.get(slot) != turn.gold[slot]):
                tally, key = (self.unlisted[slot], turn.gold[slot]) if slot in self.listed else (self.unknown, slot)
                tally.add(key, entry.place(index))
            before = turn.gold

    def check_columns(self, account: Account) -> None:
        for file in account.files:
            for title in file.unknown_columns:
                if "-" in title and title.partition("-")[0].strip().lower() in self.schema.domains:
                    self.unknown.add(title, file.source)
                else:
                    self.report(f"the column {title!r} is no slot, and was not read", file.source, "warning")

    def can_give(self, turn: Turn, name: str) -> bool:
        if name not in self.listed:
            return False
        slot, wordings = self.schema.slot(name), turn.wordings(name)
        if not self.listed[name].isdisjoint(wordings):
            return True
        return slot.open and not self.listed_only and (not slot.form or any(map(FORMS[slot.form].fullmatch, wordings)))

    def problems(self) -> Iterator[Problem]:
        known = self.unknown.most_common()
        for name, times in known[:MAX_SHOWN]:
            try:
                self.schema.slot(name)
            except InputError as error:
                yield Problem(self.unknown.first[name], "error", f"unknown slot: {error}", times)
        if rest := dict(known[MAX_SHOWN:]):
            yield Problem(
                self.unknown.first[next(iter(rest))], "error", f"unknown slots: {some(rest)}", sum(rest.values())
            )
        for slot in self.schema.slots:
            yield from self._unlisted(slot, self.unlisted[slot.name])
        yield from self.general.values()

    def _unlisted(self, slot: Slot, values: _Tally) -> Iterator[Problem]:
        if not slot.open:
            advice = "; list it, or mark the slot `open: true` if people give values of their own"
        elif self.listed_only:
            advice = "; this tracker gives only listed values"
        else:
            advice = f"; an unlisted {slot.form} is written {'HH:MM' if slot.form == 'time' else 'in digits'}"
        if len(values) > MAX_APART:
            examples = some((repr(value[:40]) for value, _ in values.most_common()), MAX_APART)
            message = f"{slot.name} does not list {len(values):,} values: {examples}{advice.replace(' it,', ' them,')}"
            yield Problem(next(iter(values.first.values())), "error", message, values.total())
            return
        for value, times in values.items():
            hint = ("" if slot.open else did_you_mean(value, slot.values)) or advice
            yield Problem(
                values.first[value], "error", f"{slot.name} does not list the value {value[:80]!r}{hint}", times
            )
