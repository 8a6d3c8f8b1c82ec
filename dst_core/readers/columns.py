"""What each column of a table holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import InputError
from ..spelling import closest, some, squash
from .cells import plain_name
from .entry import Source
from .names import ROLES, SYSTEM, USER, role_of
from .options import IGNORE, Choice, Doubt, Options

TWO_PARTS = re.compile(r"([^\W_]+)[\s_./:]+(\w.*)")  # pizza_size


@dataclass
class Columns:
    """Columns by their position."""

    titles: list[str]
    roles: dict[str, int] = field(default_factory=dict)
    slots: dict[int, str] = field(default_factory=dict)
    others: dict[int, str] = field(default_factory=dict)

    @property
    def by_speaker(self) -> bool:
        """One row an utterance, and not one row a turn."""
        return "speaker" in self.roles

    def title(self, role: str) -> str:
        return self.titles[self.roles[role]]


def is_header(cells: Sequence[str], options: Options) -> bool:
    roles = {options.meaning(cell) or role_of(cell) for cell in cells if cell}
    return len(cells) > 1 and (USER in roles or {"speaker", "text"} <= roles)


def name_columns(titles: list[str], source: Source, place: str) -> Columns:
    if len(titles) > (most := source.options.limits.columns):
        raise InputError(f"{place}: more than the limit of {most:,} columns")
    columns, seen = Columns(titles, _find_roles(titles, source.options)), set()
    for title in filter(squash, titles):
        if squash(title) in seen and source.options.meaning(title) != IGNORE:
            raise InputError(f"{place}: there are two columns named {title!r}")
        seen.add(squash(title))
    if "dialogue" not in columns.roles:
        advice = "add a `dialogue` column, or name the one that does with --read-as COLUMN=dialogue"
        raise InputError(f"{place}: no column says which rows belong together; {advice}")
    for role, column in sorted(columns.roles.items(), key=lambda pair: pair[1]):
        source.account.use(titles[column], role)
    for column, title in enumerate(titles):
        if column in columns.roles.values():
            continue
        if not (slot := _find_slot(title, source, place)):
            columns.others[column] = title or f"column {column + 1}"
        elif slot in columns.slots.values():
            raise InputError(f"{place}: two columns mean {slot}; leave {title!r} out with --ignore")
        else:
            columns.slots[column] = source.account.slots[title] = slot
    return columns


def _find_roles(titles: list[str], options: Options) -> dict[str, int]:
    def rank(column: int) -> int:
        title = titles[column]
        return -1 if options.meaning(title) else ROLES[role_of(title)].index(squash(title))

    found: dict[str, list[int]] = {}
    for column, title in enumerate(titles):
        if (role := options.meaning(title) or role_of(title)) in ROLES:
            found.setdefault(role, []).append(column)
    roles = {role: min(columns, key=rank) for role, columns in found.items()}
    by_speaker = {"speaker", "text"} <= set(roles) and not (USER in roles and options.meaning(titles[roles[USER]]))
    unused = (USER, SYSTEM) if by_speaker else ("speaker", "text")
    return {role: column for role, column in roles.items() if role not in unused}


def _find_slot(title: str, source: Source, place: str) -> str:
    """With a schema, one of its slots. Without, any column that is named `domain-slot`."""
    meaning, schema = source.options.meaning(title), source.options.schema
    if meaning == IGNORE or meaning in ROLES or not squash(title):
        return ""
    if not schema:
        name = plain_name(meaning or title)
        if meaning and "-" not in name:
            raise InputError(f"{title}={meaning}: a column is read as a domain-slot, or as one of {', '.join(ROLES)}")
        return name if "-" in name.strip("-") and not role_of(name) else ""
    found = source.labels.candidates(meaning or title)
    if meaning and not found:
        schema.slot(meaning)
    if len(found) > 1 and source.options.need_labels:
        choices = [Choice(f"it holds {slot}", {"read_as": {title: slot}}) for slot in found[:8]]
        raise Doubt(f"{place}: the column {title!r} may be any of {some(found)}", *choices, _ignoring([title]))
    return found[0] if len(found) == 1 else ""


def account_for_others(columns: Columns, examples: dict[int, str], source: Source, place: str) -> None:
    """Name the columns that were not read, and stop if one looks like labels. `examples` has their longest cells."""
    unsaid = {at: title for at, title in columns.others.items() if not source.options.meaning(title)}
    for column, title in columns.others.items():
        if columns.titles[column] or column in examples:
            source.account.ignore(title)
    source.account.unknown_columns = [title for column, title in unsaid.items() if column in examples]
    for column, title in unsaid.items():
        is_talk = examples.get(column, "").count(" ") >= 2 or examples.get(column, "").endswith("?")
        lacks_system = SYSTEM not in columns.roles and not columns.by_speaker
        role = role_of(title) or (SYSTEM if is_talk and lacks_system else "")
        if role in (USER, SYSTEM, "text", "state") and column in examples:
            role = USER if role == "text" and not columns.by_speaker else role
            flag = Choice("", {"read_as": {title: role}}).flags
            source.account.note(f"the column {title!r} was not read; if it is the `{role}` column, add {flag}")
    if source.options.need_labels:
        _doubt_labels(source.account.unknown_columns, columns, source, place)


def _guess_slots(titles: list[str], columns: Columns, source: Source) -> dict[str, str]:
    """A near miss of a schema's slot. With no schema, a name in two parts where labels are missing or named alike."""
    taken = set(columns.slots.values())
    if schema := source.options.schema:
        free = [slot for slot in schema.slot_names if slot not in taken]
        return {title: slot for title in titles if (slot := closest(re.sub(r"[_ ]", "-", title, count=1), free, 85))}
    domains, titled = {slot.partition("-")[0] for slot in taken}, set(columns.titles)
    has_labels = bool(taken) or "state" in columns.roles
    return {
        title: "-".join(two.groups())
        for title in titles
        if title in titled and (two := TWO_PARTS.fullmatch(plain_name(title))) and not role_of(two[1])
        if two[1] in domains or not has_labels
    }


def _doubt_labels(titles: list[str], columns: Columns, source: Source, place: str) -> None:
    if guesses := _guess_slots(titles, columns, source):
        read = Choice("those are labels", {"read_as": guesses})
        raise Doubt(
            f"{place}: {some(map(repr, guesses))} may hold labels, but no slot is so named", read, _ignoring(guesses)
        )


def _ignoring(titles: Sequence[str] | dict[str, str]) -> Choice:
    return Choice("not", {"read_as": dict.fromkeys(titles, IGNORE)})
