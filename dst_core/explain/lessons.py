"""Lessons: a chat, a question to predict, a reveal and something to try, each read from one YAML file.

A lesson with a goal is an exercise.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from ..dialogue import Turn
from ..errors import InputError
from ..paths import ONTOLOGY
from ..results import load_results
from ..schema import Schema
from ..screen import Probe, Screen
from ..yaml_files import Document
from .lesson_file import Goal, LessonFile, Part, Try

LESSONS = ONTOLOGY / "lessons"
BLANK = re.compile(r"\{(\w+)\}")
UNFILLED = ("title", "schema_text", "wordings", "values")

Naming = Callable[[str], str]  # from a tracker as the file names it to the name that it is loaded by


@dataclass(frozen=True, eq=False)
class Reveal:
    """Its words and claims still hold readings, which need the trackers."""

    screen: Screen
    text: str
    measured: str  # ends the text, where the corpus figures that it quotes have been measured
    claims: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Lesson:
    """One wording of a lesson."""

    id: str
    title: str
    schema: Schema | None  # None: its trackers' own
    turns: tuple[Turn, ...]
    question: str
    opening: Screen  # shown with the question
    reveals: tuple[Reveal, ...]  # an exercise has one, whose words are shown once the goal is met
    try_it: Try  # done from the last reveal
    goal: Goal | None
    variants: tuple["Lesson", ...] = ()  # the other wordings and values, for which the claims must hold too

    @property
    def asked(self) -> tuple[Turn, ...]:
        """The chat while the question is open. Its later turns would give the answer away."""
        return self.turns[: self.opening.turn + 1]

    @property
    def trackers(self) -> tuple[str, ...]:
        names = (name for reveal in self.reveals for name in (reveal.screen.tracker, reveal.screen.compare))
        return tuple(dict.fromkeys(filter(None, names)))


def _fill(content: Any, fill: Callable[[str], str]) -> Any:
    if isinstance(content, dict):
        return {key: _fill(part, fill) for key, part in content.items()}
    return [_fill(part, fill) for part in content] if isinstance(content, list) else fill(content)


def _variant(document: Document, wording: str | None, values: Mapping[str, str]) -> LessonFile:
    def fill(text: str) -> str:
        worded = text if wording is None else text.replace("{wording}", wording)
        return BLANK.sub(lambda found: values.get(found[1], found[0]), worded).strip()

    filled = {key: part if key in UNFILLED else _fill(part, fill) for key, part in document.content.items()}
    return LessonFile.model_validate(filled)


def _check_blanks(document: Document, file: LessonFile) -> None:
    texts = [*file.wordings, *(f"{line.system} {line.user}" for line in file.chat)]
    needed = {name for text in texts for name in BLANK.findall(text)} - ({"wording"} if file.wordings else set())
    for values in file.values or ({},):
        if missing := needed - set(values):
            problem = f"the chat says {{{min(missing)}}}, which `values` or `wordings` must give"
            raise document.error(["values" if file.values else "chat"], problem)


def _parts(file: LessonFile) -> Iterator[Part]:
    """A later part about the graph's gains is left out until they are measured, as its plot would be missing."""
    part: Part = file
    yield part
    for later in (one for one in file.then if "{gain[" not in one.measured or load_results()["gains"]):
        given = {key: getattr(later, key) for key in (*later.model_fields_set, "measured", "claims")}
        yield (part := part.model_copy(update=given))


def _reveal(part: Part, turns: int, naming: Naming) -> Reveal:
    screen = Screen(
        **{key: getattr(part, key) for key in ("k", "focus", "sender", "pair")},
        tracker=naming(part.tracker),
        compare=naming(part.compare) if part.compare else "",
        turn=part.turn % turns,
        view=part.view.view,
        probe=Probe(**dict(part.intervention)),
        tab="model" if part.tab == "formula" else part.tab or "graph",
        stage=part.stage or "graph" * (part.tab == "formula"),
    )
    return Reveal(screen, part.reveal, part.measured, part.claims)


def _lesson(lesson_id: str, file: LessonFile, schema: Schema | None, naming: Naming) -> Lesson:
    turns = tuple(Turn(line.user, line.system, corrections=dict(line.corrections)) for line in file.chat)
    reveals = tuple(_reveal(part, len(turns), naming) for part in _parts(file))
    first, turn = reveals[0].screen, (file.turn if file.question_turn is None else file.question_turn) % len(turns)
    asking = Screen(tracker=first.tracker, k=first.k, turn=turn, focus=first.focus, view=first.view)
    opening = first if file.goal else asking
    return Lesson(lesson_id, file.title, schema, turns, file.question, opening, reveals, file.try_it, file.goal)


def _read_schema(document: Document, file: LessonFile, folder: Path) -> Schema | None:
    """A path is counted from the lesson's folder."""
    try:
        if file.schema_text:
            return Schema.parse(file.schema_text, "schema_text")
        beside = folder / file.schema_source
        return Schema.load(beside if beside.is_file() else file.schema_source) if file.schema_source else None
    except InputError as error:
        raise document.error(["schema_text" if file.schema_text else "schema"], str(error)) from None


def parse_lesson(document: Document, lesson_id: str, folder: Path = Path(), naming: Naming = str) -> Lesson:
    """The lesson in its first wording with its first values."""
    file = document.validate(LessonFile)
    _check_blanks(document, file)
    schema, choices = _read_schema(document, file, folder), product(file.wordings or (None,), file.values or ({},))
    shown, *others = (_lesson(lesson_id, _variant(document, *choice), schema, naming) for choice in choices)
    return replace(shown, variants=tuple(others))


def load_lesson(path: Path, naming: Naming = str) -> Lesson:
    """Its id is the file's name without a leading number."""
    return parse_lesson(Document.read(path), re.sub(r"^\d+-", "", path.stem), path.parent, naming)


def lesson_files(source: Path) -> list[Path]:
    files = [source] if source.is_file() else sorted([*source.glob("*.yaml"), *source.glob("*.yml")])
    if not files:
        raise InputError(f"{source}: neither a lesson nor a folder with .yaml files")
    return files


def load_lessons(path: str | Path = LESSONS) -> tuple[Lesson, ...]:
    """The lessons of a folder in the order of their file names, or the one lesson of a file."""
    lessons: dict[str, Lesson] = {}
    for file in lesson_files(Path(path)):
        lesson = load_lesson(file)
        if lessons.setdefault(lesson.id, lesson) is not lesson:
            raise InputError(f"{file}: another lesson is already called {lesson.id!r}")
    return tuple(lessons.values())
