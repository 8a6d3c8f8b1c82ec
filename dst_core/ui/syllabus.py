"""Which lessons a shelf offers, and why one of the owner's is not offered."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..checkpoint import schema_digest
from ..errors import InputError
from ..explain.checks import check_lesson
from ..explain.lessons import Lesson, lesson_files, load_lesson, load_lessons
from ..schema import Schema
from .lanes import Busy

if TYPE_CHECKING:
    from .shelf import Shelf


def served_name(tracker: str) -> str:
    """A lesson may name a checkpoint by its folder, and the server calls it by that folder's name."""
    return Path(tracker).name


class Syllabus:
    """The shipped lessons were checked against the shipped weights. The owner's are checked on this server."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._own: dict[Path, Lesson] = {}
        self._unread: list[str] = []
        self._refuted: set[tuple[Lesson, str]] = set()
        for file in (file for source in sources for file in lesson_files(source)):
            try:
                lesson = load_lesson(file, served_name)
                if any(other.id == lesson.id for other in self._own.values()):
                    raise InputError(f"{file}: another lesson is already called {lesson.id!r}")
                self._own[file] = lesson
            except InputError as error:
                self._unread.append(f"a lesson is not offered: {error}")

    @property
    def schemas(self) -> list[Schema]:
        """Those that the owner's lessons bring along."""
        return [lesson.schema for lesson in self._own.values() if lesson.schema]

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
                yield f"{file} is not offered: {_lacking_schema(lesson)}"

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


def _lacking_schema(lesson: Lesson) -> str:
    trackers = " and ".join(lesson.trackers)
    if lesson.schema and lesson.opening.focus in lesson.schema.positions:
        return f"{trackers} cannot take its schema, or another schema is already called {lesson.schema.name}"
    return f"no schema of {trackers} has the slot {lesson.opening.focus}; add --schema"


def _fits(lesson: Lesson, shelf: "Shelf") -> bool:
    if lesson.schema and schema_digest(lesson.schema) != schema_digest(shelf.schema):
        return False
    return lesson.opening.focus in shelf.schema.positions and set(shelf.names).issuperset(lesson.trackers)
