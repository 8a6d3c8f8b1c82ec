"""A table with one row a turn, or one row an utterance, as a spreadsheet saves it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from ..dialogue import CORPUS, Dialogue, Turn
from ..errors import InputError
from ..spelling import counted, some, squash
from .cells import read_labels
from .columns import Columns, account_for_others, is_header, name_columns
from .delimited import Row
from .entry import Entry, Source
from .meanings import Signs, settle
from .names import REPLIES, SYSTEM, USER, split_of
from .options import NotDialogues
from .utterances import Utterance, find_speaker, pair_up

HEADER_WITHIN = 20  # rows: a title or notes may stand above it


class _Line(NamedTuple):
    number: int | None
    utterance: Utterance


@dataclass
class _Group:
    """The rows of one dialogue."""

    split: str = ""
    turns: int = 0
    lines: list[_Line] = field(default_factory=list)


def read_table(rows: Iterator[Row], source: Source) -> Iterator[Entry]:
    line, titles = _find_header(rows, source)
    columns = name_columns(titles, source, source.at(line))
    source.account.layout += ", one row an utterance" if columns.by_speaker else ", one row a turn"
    groups, examples = _gather(rows, columns, source)
    if not groups:
        raise NotDialogues(f"{source.name}: there are no rows under the header")
    account_for_others(columns, examples, source, source.at(line))
    entries = _with_text([_assemble(name, group, columns, source) for (_, name), group in groups.items()], source)
    _weigh_signs(entries, columns, source)
    return (settle(entry, source, columns.by_speaker) for entry in entries)


def _find_header(rows: Iterator[Row], source: Source) -> Row:
    above: list[list[str]] = []
    for line, cells in islice(rows, 2 * HEADER_WITHIN):
        titles = _trimmed(cells)
        if is_header(titles[: source.options.limits.columns], source.options):
            if above:
                source.account.note(f"passed over {counted(len(above), 'line')} above the header, on line {line}")
            return line, titles
        above += [titles] if titles else []
    begins = f"; it begins {some((repr(cell[:30]) for cell in above[0]), 6)}" if above else ""
    raise NotDialogues(
        f"{source.name}: not JSON, a `User:` transcript, or a table with a `user` column or with `speaker` and `text`"
        f"{begins}. Name a column or a speaker with --read-as NAME=user"
    )


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _gather(
    rows: Iterator[Row], columns: Columns, source: Source
) -> tuple[dict[tuple[str, str], _Group], dict[int, str]]:
    """The rows by split and dialogue, and the longest cell of each column that is not read."""
    groups: dict[tuple[str, str], _Group] = {}
    examples: dict[int, str] = {}
    split = name = ""
    for line, cells in _content(rows, columns, source):
        place, current = source.at(line), (split, name)
        row = {role: cells.get(column, "") for role, column in columns.roles.items()}
        split, name = row.get("split") or split, row["dialogue"] or name  # merged cells fill their first row only
        if cells.keys() == {columns.roles["dialogue"]}:
            continue  # a heading for the rows below it, or a note under the table
        if not name:
            raise InputError(f"{place}: the first row needs a dialogue id")
        if split and not split_of(split):
            raise InputError(f"{place}: the split should be train, dev or test, not {split!r}")
        group = groups.setdefault((split, name), _Group(split_of(split)))
        if group.lines and (split, name) != current and "turn" not in row:
            earlier = group.lines[-1].utterance.line
            raise InputError(f"{place}: dialogue {name!r} ended on line {earlier}; rename it, or add a `turn` column")
        group.lines.append(_read_row(row, cells, line, columns, source))
        group.turns += group.lines[-1].utterance.speaker == USER
        source.check_turns(group.turns, place)
        source.check_dialogues(len(groups), place)
        examples |= {at: max(cell, examples.get(at, ""), key=len) for at, cell in cells.items() if at in columns.others}
    return groups, examples


def _content(rows: Iterator[Row], columns: Columns, source: Source) -> Iterator[tuple[int, dict[int, str]]]:
    """Each row's filled cells by position, so that a wide header costs nothing for each row."""
    for line, raw in rows:
        cells = _trimmed(raw)
        if len(cells) > len(columns.titles):
            advice = "give each column a title, and put quotes around text that contains the delimiter"
            raise InputError(f"{source.at(line)}: {len(cells)} cells under {len(columns.titles)} columns; {advice}")
        if cells and cells != columns.titles:
            yield line, {column: cell for column, cell in enumerate(cells) if cell}


def _read_row(row: dict[str, str], cells: dict[int, str], line: int, columns: Columns, source: Source) -> _Line:
    place = source.at(line)
    slot_cells = {columns.slots[column]: cell for column, cell in cells.items() if column in columns.slots}
    state = read_labels(source, row.get("state", ""), slot_cells, place)
    others = {
        columns.others[column]: cell
        for column, cell in cells.items()
        if column in columns.others and not source.options.meaning(columns.others[column])
    }
    extra, state_by = {"columns": others} if others else {}, row.get("state_by", "").lower() or CORPUS
    turn = Turn(row.get(USER) or row.get("text", ""), row.get(SYSTEM, ""), state, extra=extra, state_by=state_by)
    if columns.by_speaker and not row["speaker"]:
        raise InputError(f"{place}: the row has no speaker")
    speaker = find_speaker(row["speaker"], source, place) if columns.by_speaker else USER
    return _Line(_turn_number(row["turn"], place) if "turn" in row else None, Utterance(speaker, turn, line))


def _turn_number(cell: str, place: str) -> int:
    if not (whole := re.fullmatch(r"(\d{1,9})([.,]0+)?", cell)):
        raise InputError(f"{place}: the turn should be a whole number, not {cell!r}")
    return int(whole[1])


def _assemble(name: str, group: _Group, columns: Columns, source: Source) -> Entry:
    """In order of turn number, where there is one: the sheet may have been sorted by something else."""
    seen: dict[tuple[int, str], int] = {}
    for number, (speaker, _, line) in group.lines:
        if number is not None and (earlier := seen.setdefault((number, speaker), line)) != line:
            raise InputError(f"{source.at(line)}: this dialogue and turn are also on line {earlier}")
    utterances = [line.utterance for line in sorted(group.lines, key=lambda line: line.number or 0)]
    head = Dialogue(tuple(one.turn for one in utterances), name, line=utterances[0].line)
    if columns.by_speaker:
        return pair_up(utterances, head, source, group.split)
    return Entry(head, source.name, group.split, tuple(one.line for one in utterances))


def _with_text(entries: list[Entry], source: Source) -> list[Entry]:
    """Without rows such as a total under the table. A table that has no text at all is only there to be scored."""
    kept, silent = list[Entry](), list[Entry]()
    for entry in entries:
        (kept if any(turn.user or turn.system for turn in entry.dialogue.turns) else silent).append(entry)
    if not kept and source.options.need_text:
        raise InputError(f"{source.name}: no row has a line of the user's")
    if kept and silent:
        names = some((f"{entry.dialogue.id!r} on line {entry.dialogue.line}" for entry in silent), 3)
        source.account.note(f"passed over {counted(len(silent), 'dialogue')} with no line of the user's: {names}")
    if blank := [
        line for e in kept for line, turn in zip(e.turn_lines, e.dialogue.turns, strict=True) if not turn.user
    ]:
        source.account.note(f"the user's line is empty in {counted(len(blank), 'turn')}, first on line {blank[0]}")
    return kept or silent


def _weigh_signs(entries: list[Entry], columns: Columns, source: Source) -> None:
    signs, title, reply_first = Signs(), "", False
    for entry in entries:
        signs.watch(entry)
    if SYSTEM in columns.roles:
        title = columns.title(SYSTEM)
        reply_first = columns.roles[SYSTEM] > columns.roles[USER] or squash(title).endswith(REPLIES)
    else:
        signs.opened = signs.left = 0
    if doubts := signs.doubts(source, reply_first, title):
        raise doubts[0]
    signs.note_vanishing(source)
    if title and signs.opened and not source.options.system and source.options.need_text:
        source.account.note(f"`{title}` is read as the line before the user's; add --system reply if it follows it")
    if len(entries) > 2 and squash(columns.title("dialogue")) == "id" and all(len(e.turn_lines) < 2 for e in entries):
        source.account.note("each `id` has one row, so each row is a dialogue; --read-as COLUMN=dialogue groups them")
