"""Which lessons a shelf offers, and why one of the owner's is not offered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..explain.claims import check_lesson
from ..explain.lessons import Lesson, load_lesson, load_lessons
from .lanes import Busy

if TYPE_CHECKING:
    from .shelf import Shelf


def lesson_files(source: Path) -> list[Path]:
    files = [source] if source.is_file() else sorted([*source.glob("*.yaml"), *source.glob("*.yml")])
    if not files:
        raise InputError(f"{source}: neither a lesson nor a folder with .yaml files")
    return files


def by_served_names(lesson: Lesson) -> Lesson:
    """A lesson may name a checkpoint by its folder, and the server calls it by that folder's name."""
    compare = lesson.compare and Path(lesson.compare).name
    variants = tuple(map(by_served_names, lesson.variants))
    return replace(lesson, tracker=Path(lesson.tracker).name, compare=compare, variants=variants)


class Syllabus:
    """The shipped lessons were checked against the shipped weights. The owner's are checked on this server."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._own: dict[Path, Lesson] = {}
        self._unread: list[str] = []
        self._refuted: set[tuple[Lesson, str]] = set()
        for file in (file for source in sources for file in lesson_files(source)):
            try:
                lesson = by_served_names(load_lesson(file))
                if any(other.id == lesson.id for other in self._own.values()):
                    raise InputError(f"{file}: another lesson is already called {lesson.id!r}")
                self._own[file] = lesson
            except InputError as error:
                self._unread.append(f"a lesson is not offered: {error}")

    def lessons(self, shelf: "Shelf") -> dict[str, Lesson]:
        """The owner's come first, and stand in for shipped ones of the same name."""
        checked = {name for name in shelf.names if shelf.is_as_shipped(name)}
        own = (lesson for lesson in self._own.values() if (lesson, shelf.schema_name) not in self._refuted)
        offered = {lesson.id: lesson for lesson in own if shelf.schema_name and _fits(lesson, shelf)}
        shipped = (lesson for lesson in self._shipped if checked.issuperset(lesson.trackers) and _fits(lesson, shelf))
        return offered | {lesson.id: lesson for lesson in shipped if lesson.id not in offered}

    def misfits(self, shelves: Sequence["Shelf"]) -> Iterator[str]:
        """The owner's lessons that cannot be offered, as far as is known without running them."""
        yield from self._unread
        served = {name for shelf in shelves for name in shelf.names}
        for file, lesson in self._own.items():
            if missing := [name for name in lesson.trackers if name not in served]:
                yield f"{file} is not offered: this server has no tracker {missing[0]}; add it with --checkpoint"
            elif not any(_fits(lesson, shelf) for shelf in shelves):
                trackers = " and ".join(lesson.trackers)
                yield f"{file} is not offered: no schema of {trackers} has the slot {lesson.focus}; add --schema"

    def check(self, shelves: Sequence["Shelf"]) -> Iterator[str]:
        """Run the owner's lessons, and withdraw each one whose claims fail."""
        for file, lesson in self._own.items():
            for shelf in (shelf for shelf in shelves if _fits(lesson, shelf)):
                try:
                    failures = check_lesson(lesson, shelf.tracker)
                except Busy:
                    yield f"{file} is offered unchecked, since the server was busy"
                    continue
                if failures:
                    self._refuted.add((lesson, shelf.schema_name))
                    yield f"{file} is not offered for {shelf.schema_name}: {failures[0]}"

    @cached_property
    def _shipped(self) -> tuple[Lesson, ...]:
        return load_lessons()


def _fits(lesson: Lesson, shelf: "Shelf") -> bool:
    return lesson.focus in shelf.schema.positions and set(shelf.names).issuperset(lesson.trackers)
