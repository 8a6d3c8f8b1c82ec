"""The one way in: tell each file's layout, and which files of a folder or a zip hold dialogues."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path, PurePath
from typing import Any

from ..dialogue import Dialogue
from ..errors import InputError
from ..spelling import some
from . import multiwoz
from .account import Account, FileAccount
from .delimited import read_delimited
from .entry import Entry, Source
from .labels import Labels
from .names import split_in, split_of
from .options import NotDialogues, Options
from .records import parse_json, read_json
from .services import describes_services, read_services
from .sources import Member, Meter, file_member, folder_members, zip_members
from .table import HEADER_WITHIN, read_table
from .transcript import is_transcript, read_transcript

JSON, TABLES = (".json", ".jsonl", ".ndjson"), (".csv", ".tsv")
WORKBOOKS, OTHER_WORKBOOKS = (".xlsx", ".xlsm"), (".xls", ".ods", ".numbers")
# In a corpus's release these hold the dialogues. Its other JSON files are databases, ontologies and dialogue acts.
RELEASE_FILE = re.compile(r"(data|dialogues(_\d+)?|(train|dev|test)_dials)\.json")
RELEASE_SIGN = re.compile(r"(schema|ontology|.*_db)\.json|.*listfile.*")
SPLIT_LIST = re.compile(r"(val|test)listfile\.(txt|json)")
SERVICES = "schema.json"


class Reader(Iterator[Dialogue]):
    """Dialogues, read as they are asked for. `account` says what has been read so far."""

    def __init__(self, whole: Member, options: Options, path: Path | None = None) -> None:
        self.account, self.options = Account(), options
        self._labels, self._meter, self._count = Labels(options), Meter(options.limits), 0
        self.entries = self._read_whole(whole, path)  # the same stream, with each dialogue's place and split

    def __next__(self) -> Dialogue:
        return next(self.entries).dialogue

    def _read_whole(self, whole: Member, path: Path | None) -> Iterator[Entry]:
        if path and path.is_dir():
            yield from self._read_collection(folder_members(path, self.options.limits), whole.source)
        elif whole.name.endswith(".zip"):
            with zip_members(whole, self.options.limits) as members:
                yield from self._read_collection(members, whole.source)
        else:
            if path and RELEASE_FILE.fullmatch(whole.name) and (beside := path.with_name(SERVICES)).is_file():
                self._read_services(file_member(beside))
            yield from self._read_file(whole)

    def _read_collection(self, members: list[Member], name: str) -> Iterator[Entry]:
        lists = [member for member in members if SPLIT_LIST.fullmatch(member.name)]
        listed = {name: split for member in lists for name, split in self._read_split_list(member)}
        is_release = _is_release([member.name for member in members])
        for member in members:
            if member in lists or (member.name == SERVICES and self._read_services(member)):
                continue
            if reason := _reason_to_skip(member, is_release):
                self.account.skipped[member.source] = reason
                continue
            named = split_in(member.path)
            try:
                for entry in self._read_file(member):
                    split = listed.get(str(entry.dialogue.id), "train") if listed else named
                    if named and not (listed or entry.split):
                        self.account.files[-1].use("its path", f"the split {named}")
                    yield replace(entry, split=entry.split or split)
            except NotDialogues as error:
                if split_of(member.name.partition(".")[0]):  # a split that went missing would be drawn anew
                    raise
                self.account.skipped[member.source] = str(error).removeprefix(f"{member.source}: ")
        if not self.account.files:
            skipped = some((f"{source} ({reason})" for source, reason in self.account.skipped.items()), 3)
            raise InputError(f"{name}: no file in it holds dialogues" + (f"; skipped {skipped}" if skipped else ""))

    def _read_split_list(self, member: Member) -> Iterator[tuple[str, str]]:
        split = split_of(member.name.partition("list")[0])
        return ((multiwoz.dialogue_id(line.strip()), split) for line in self._meter.read_lines(member))

    def _read_services(self, member: Member) -> bool:
        content = parse_json("".join(self._meter.read_lines(member)), member.source)
        if found := describes_services(content):
            self.account.services |= read_services(content, member.source)
        return found

    def _read_file(self, member: Member) -> Iterator[Entry]:
        if member.name.endswith(OTHER_WORKBOOKS):
            raise InputError(f"{member.source}: this kind of workbook cannot be read; save it as .xlsx or CSV UTF-8")
        if member.name.endswith(WORKBOOKS):
            yield from self._read_workbook(member)
        else:
            source = self._source(member.source)
            yield from self._finish(self._read_text(member, source), source)

    def _read_text(self, member: Member, source: Source) -> Iterator[Entry]:
        lines, first = self._meter.read_lines(member, self.options.encoding), 0
        for first, line in enumerate(lines, 1):  # noqa: B007
            if line.strip():
                break
        else:
            raise NotDialogues(f"{member.source}: the file is empty")
        if not member.name.endswith(TABLES) and (member.name.endswith(JSON) or re.match(r"\s*[\[{](?!\d)", line)):
            return read_json(line, first, lines, source, self._meter.let_go, member.name.endswith(".json"))
        head = [line, *(line for _, line in zip(range(HEADER_WITHIN), lines, strict=False))]
        if not member.name.endswith(TABLES) and is_transcript(head, self.options):
            return read_transcript(enumerate(chain(head, lines), first), source)
        return read_table(read_delimited(head, first, lines, source), source)

    def _read_workbook(self, member: Member) -> Iterator[Entry]:
        from .workbook import read_sheets  # openpyxl takes a moment to import

        before, reasons = len(self.account.files), {}
        for title, rows in read_sheets(member, self._meter):
            source = self._source(f"{member.source}, sheet {title}")
            source.account.layout = "workbook"
            try:
                for entry in self._finish(read_table(rows, source), source):
                    yield replace(entry, split=entry.split or split_of(title))
            except NotDialogues as error:
                reasons[source.name] = str(error).removeprefix(f"{source.name}: ")
        if len(self.account.files) == before:
            raise NotDialogues(f"{member.source}: {next(iter(reasons.values()), 'it has no sheet')}")
        self.account.skipped |= reasons

    def _source(self, name: str) -> Source:
        return Source(FileAccount(name), self.options, self._labels)

    def _finish(self, entries: Iterator[Entry], source: Source) -> Iterator[Entry]:
        """What every layout's dialogues go through: the limits, the schema's spelling and the account."""
        for entry in entries:
            if not source.account.dialogues:
                self.account.files.append(source.account)
            self._count += 1
            source.check_dialogues(self._count, entry.place())
            source.check_turns(len(entry.dialogue.turns), entry.place())
            turns = (self._labels.respell(turn, source.account, entry.place()) for turn in entry.dialogue.turns)
            dialogue = replace(entry.dialogue, turns=tuple(turns))
            source.account.count(dialogue)
            yield replace(entry, dialogue=dialogue)
        if not source.account.dialogues:
            raise NotDialogues(f"{source.name}: it holds no dialogue")


def _is_release(names: list[str]) -> bool:
    """A user's own `data.json` has no databases, lists or schema with it."""
    return any(map(RELEASE_FILE.fullmatch, names)) and any(map(RELEASE_SIGN.fullmatch, names))


def _reason_to_skip(member: Member, is_release: bool) -> str:
    if not member.name.endswith((*JSON, *TABLES, *WORKBOOKS, ".txt")):
        return "not .json, .jsonl, .csv, .tsv, .xlsx or .txt"
    if is_release and member.name.endswith((".json", ".txt")) and not RELEASE_FILE.fullmatch(member.name):
        return "not one of the corpus's dialogue files"
    return ""


def read_dialogues(path: str | Path, **options: Any) -> Reader:
    """The dialogues of a file, a folder or a zip, in any known layout. `-` is standard input.

    JSON Lines is read a line at a time. The keyword arguments are the fields of `Options`.
    """
    return Reader(file_member(path), Options(**options), None if str(path) == "-" else Path(path))


def read_upload(name: str, content: bytes, **options: Any) -> Reader:
    """The same for a file in memory. Its name tells its layout and appears in messages, and is never opened."""
    return Reader(Member(PurePath(PurePath(name).name), name, lambda: io.BytesIO(content)), Options(**options))
