"""Get bytes and lines out of a file, a gzip file, a folder or a zip, within the limits."""

import io
import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, Any

from ..errors import InputError
from ..reading import DAMAGED, UTF8, as_text, open_bytes, source_name, unpacked
from .options import MAX_HELD, Limits


@dataclass(frozen=True)
class Member:
    """One file, by itself or among others."""

    path: PurePath  # within its folder or zip, that folder's name first
    source: str  # its name in messages
    open: Callable[[], AbstractContextManager[IO[bytes]]]

    @property
    def name(self) -> str:
        return self.path.name.lower().removesuffix(".gz")


class Meter:
    """Counts what is unpacked, so sizes that an archive declares need no trust."""

    def __init__(self, limits: Limits) -> None:
        self.limits, self.bytes, self.lines = limits, 0, 0

    def add_bytes(self, count: int, source: str) -> None:
        self.bytes += count
        most = MAX_HELD if self.limits.bytes is None else self.limits.bytes
        if self.bytes > most:
            raise InputError(f"{source}: more than the limit of {most:,} bytes unpacked")

    def add_line(self, source: str) -> None:
        self.lines += 1
        if self.limits.lines is not None and self.lines > self.limits.lines:
            raise InputError(f"{source}: more than the limit of {self.limits.lines:,} lines")

    def let_go(self) -> None:
        """What was read so far is no longer held, so it counts only against a limit that the caller gave."""
        if self.limits.bytes is None:
            self.bytes = 0

    @contextmanager
    def open(self, member: Member) -> Iterator[IO[bytes]]:
        with member.open() as file:
            stream = unpacked(file, member.path.name)
            yield io.BufferedReader(_Counted(stream, partial(self.add_bytes, source=member.source)), 2**16)

    def content(self, member: Member) -> io.BytesIO:
        try:
            with self.open(member) as file:
                return io.BytesIO(file.read())
        except DAMAGED as error:
            raise InputError(f"{member.source}: cannot be unpacked: {error}") from None

    def read_lines(self, member: Member, encoding: str = UTF8) -> Iterator[str]:
        with self.open(member) as file, as_text(file, member.source, encoding) as text:
            number = 0
            try:
                for number, line in enumerate(text, 1):  # noqa: B007
                    self.add_line(member.source)
                    yield line
            except UnicodeDecodeError as error:
                number += 1 + error.object.count(b"\n", 0, error.start)
                name = "UTF-8" if encoding == UTF8 else encoding
                advice = "save it as UTF-8, or name its encoding with --encoding, such as cp1252 or utf-16"
                raise InputError(f"{member.source}, line {number}: not {name} text; {advice}") from None


class _Counted(io.RawIOBase):
    def __init__(self, stream: Any, count: Callable[[int], None]) -> None:
        self.stream, self.count = stream, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = self.stream.readinto1(buffer)  # whatever is there, so that a pipe's lines are read as they come
        self.count(size)
        return int(size)


def file_member(path: str | Path) -> Member:
    return Member(PurePath(Path(path).name), source_name(path), partial(open_bytes, path))


def folder_members(folder: Path, limits: Limits) -> list[Member]:
    files = _within_limit((path for path in _walk(folder) if path.is_file()), str(folder), limits)
    top = PurePath(folder.resolve().name)
    return [Member(top / file.relative_to(folder), str(file), partial(open_bytes, file)) for file in files]


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = filter(_is_shown, folders)
        yield from (Path(parent, name) for name in filter(_is_shown, files))


@contextmanager
def zip_members(whole: Member, limits: Limits) -> Iterator[list[Member]]:
    def open_member(name: str) -> IO[bytes]:
        try:
            return archive.open(name)
        except (*DAMAGED, RuntimeError) as error:  # which is how zipfile reports a password or a method that it lacks
            raise InputError(f"{whole.source}/{name}: cannot be unpacked: {error}") from None

    with whole.open() as file, open_zip(file, whole.source) as archive:
        shown = (name for name in archive.namelist() if name[-1:] != "/" and all(map(_is_shown, PurePath(name).parts)))
        names = _within_limit(shown, whole.source, limits)
        yield [Member(PurePath(name), f"{whole.source}/{name}", partial(open_member, name)) for name in names]


def open_zip(file: IO[bytes], source: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except (*DAMAGED, RuntimeError, ValueError) as error:
        raise InputError(f"{source}: cannot be unpacked: {error}") from None


def _is_shown(name: str) -> bool:
    """False for what macOS, Office and git leave beside a user's files."""
    return not name.startswith((".", "~$", "__MACOSX"))


def _within_limit(files: Iterator[Any], source: str, limits: Limits) -> list[Any]:
    found = sorted(islice(files, limits.files + 1))
    if len(found) > limits.files:
        raise InputError(f"{source}: more than the limit of {limits.files:,} files")
    return found
