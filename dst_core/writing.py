"""The one way to write files and folders: whole or not at all, and over nothing that the user would miss."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .errors import InputError

PLACING = "placing"  # left in a workroom by a run that was killed while it moved its drafts into place


@contextmanager
def writing(
    *targets: str | Path,
    inputs: Iterable[str | Path | None] = (),
    force: bool = False,
    ours: Callable[[Path], bool] = lambda path: False,
) -> Iterator[list[Path]]:
    """Yield a draft's path for each target. Make a file or a folder there, and it takes its place as the block ends.

    A target that exists is refused before any work is done, unless it is an empty folder, `ours` knows it for an
    earlier output, or `force` is set. A folder that exists keeps the files that its draft lacks. A target that is,
    holds or lies within one of the `inputs` is always refused.
    """
    paths, sources = [Path(target) for target in targets], [Path(source) for source in inputs if source]
    for index, path in enumerate(paths):
        _check_apart(path, sources, paths[:index])
    with ExitStack() as stack:
        rooms = [stack.enter_context(_workroom(path)) for path in paths]
        for path, room in zip(paths, rooms, strict=True):
            if _is_taken(path) and not (force or (room / PLACING).exists() or ours(path)):
                raise InputError(f"{path} exists; choose another place, or add --force to replace it")
        drafts = [room / "draft" / path.name for path, room in zip(paths, rooms, strict=True)]
        yield drafts
        moves = [move for draft, path in zip(drafts, paths, strict=True) for move in _moves(draft, path.resolve())]
        for room in rooms:
            (room / PLACING).touch()
        for draft, target in moves:
            draft.replace(target)


def replace_file(path: str | Path, write: Callable[[Path], object]) -> None:
    """Write a file that is the caller's to replace, such as a run's state. If `write` fails, the old one stays."""
    with writing(path, force=True) as (draft,):
        write(draft)


def begins_with(mark: bytes) -> Callable[[Path], bool]:
    """A test for `ours`: the file opens with this mark."""

    def test(path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(mark)) == mark

    return test


def _check_apart(path: Path, inputs: Iterable[Path], others: Iterable[Path]) -> None:
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise InputError(f"{path} is neither a file nor a folder; choose another place")
    if any(path.resolve() == other.resolve() for other in others):
        raise InputError(f"{path} is named for two outputs; give each a place of its own")
    for source in filter(Path.exists, inputs):
        if path.exists() and path.samefile(source):
            raise InputError(f"{path} is an input of this command; choose another place for the output")
        if _is_within(path, source):
            raise InputError(f"{path} lies within the input {source}; choose a place outside it")
        if _is_within(source, path):
            raise InputError(f"{path} holds the input {source}; choose another place for the output")


def _is_within(path: Path, folder: Path) -> bool:
    return folder.is_dir() and any(parent.exists() and parent.samefile(folder) for parent in path.resolve().parents)


def _is_taken(path: Path) -> bool:
    return any(path.iterdir()) if path.is_dir() else path.exists()


@contextmanager
def _workroom(path: Path) -> Iterator[Path]:
    """A hidden folder beside the target, so on its disk. Its lock ends with the process, however that ends."""
    target = path.resolve()
    room = target.parent / f".{target.name}.partial"
    made = [room, *(folder for folder in room.parents if not folder.exists())]
    room.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(room / "lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"{path} is being written by another run") from None
    try:
        with lock:
            shutil.rmtree(room / "draft", ignore_errors=True)
            (room / "draft").mkdir()
            try:
                yield room
            finally:
                shutil.rmtree(room, ignore_errors=True)
    finally:
        for folder in made:
            with suppress(OSError):  # it stays if it holds anything
                folder.rmdir()


def _moves(draft: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    """The renames that put a draft in place, with its content on the disk before any is made."""
    if not draft.exists():
        return
    if target.exists() and draft.is_dir() != target.is_dir():
        raise InputError(f"{target} is a {'folder' if target.is_dir() else 'file'}; choose another place")
    if target.is_dir():
        for entry in sorted(draft.iterdir()):
            yield from _moves(entry, target / entry.name)
        return
    if target.exists():
        shutil.copymode(target, draft)
    for file in [draft, *draft.rglob("*")]:
        if file.is_file() and os.access(file, os.W_OK):
            with file.open("ab") as opened:
                os.fsync(opened.fileno())
    yield draft, target
