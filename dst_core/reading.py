"""The one way from bytes to text: a file, gzipped or not, or standard input."""

import gzip
import io
import lzma
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any, TextIO

from .errors import InputError

UTF8 = "utf-8-sig"  # which also drops the mark that Windows puts first
DAMAGED = (zipfile.BadZipFile, gzip.BadGzipFile, EOFError, zlib.error, lzma.LZMAError)


def source_name(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def open_bytes(path: str | Path) -> AbstractContextManager[IO[bytes]]:
    if str(path) == "-":
        return nullcontext(sys.stdin.buffer)
    if not Path(path).exists():
        raise InputError(f"{path}: no such file")
    return Path(path).open("rb")


def unpacked(file: IO[bytes], name: str) -> Any:
    return gzip.GzipFile(fileobj=file) if name.lower().endswith(".gz") else file


@contextmanager
def as_text(file: IO[bytes], source: str, encoding: str = UTF8) -> Iterator[TextIO]:
    """The stream as text. What goes wrong in reading it becomes an `InputError` that names `source`."""
    try:
        text = io.TextIOWrapper(file, encoding)
    except LookupError:
        raise InputError(f"there is no text encoding named {encoding!r}") from None
    try:
        yield text
    except UnicodeError:
        name = "UTF-8" if encoding == UTF8 else encoding
        raise InputError(f"{source}: not {name} text; save it as UTF-8") from None
    except DAMAGED as error:
        raise InputError(f"{source}: cannot be unpacked: {error}") from None
    finally:
        if not text.closed:
            text.detach()  # the stream is its opener's to close


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """Open UTF-8 text, gzipped if its name ends in `.gz`. `-` is standard input."""
    with open_bytes(path) as file, as_text(unpacked(file, str(path)), source_name(path)) as text:
        yield text
