"""Lessons: a chat, a question to predict, a reveal and something to try, each read from one YAML file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from ..dialogue import Turn
from ..errors import InputError
from ..intervention import Intervention
from ..paths import ONTOLOGY
from ..record import View
from ..yaml_files import Record, load_yaml

FORMAT = 1
LESSONS = ONTOLOGY / "lessons"

Tab = Literal["matrix", "formula", "relations", "results"]


@dataclass(frozen=True, eq=False)
class Lesson:
    """One wording of a lesson. `reveal`, `measured` and `claims` still hold readings, which need the trackers."""

    id: str
    title: str
    tracker: str
    compare: str | None
    turns: tuple[Turn, ...]
    turn: int  # shown at the reveal
    question_turn: int  # shown while the question is open
    focus: str
    view: View
    tab: Tab | None
    intervention: Intervention  # applied to `turn` at the reveal
    question: str
    reveal: str
    measured: str  # ends the reveal, where the corpus figures that it quotes have been measured
    try_it: str
    claims: tuple[str, ...]
    variants: tuple["Lesson", ...] = ()  # the other wordings and values, for which the claims must hold too

    @property
    def trackers(self) -> tuple[str, ...]:
        return (self.tracker, self.compare) if self.compare else (self.tracker,)


class _Line(Record):
    system: str = ""
    user: str


class _View(Record):
    layer: int | None = None
    head: Annotated[int | None, BeforeValidator(lambda head: None if head == "mean" else head)] = 0
    step: Annotated[int | None, BeforeValidator(lambda step: None if step == "sum" else step)] = None


class _Intervention(Record):
    cut: tuple[tuple[str, str], ...] = ()
    isolate: tuple[str, ...] = ()
    flatten: bool = False
    graph_off: bool = False
    previous: Mapping[str, str] = {}


class _LessonFile(Record):
    format: int = FORMAT
    title: str
    tracker: str
    compare: str | None = None
    chat: tuple[_Line, ...] = Field(min_length=1)
    wordings: tuple[str, ...] = ()
    values: tuple[Mapping[str, str], ...] = ()
    turn: int = -1
    question_turn: int | None = None
    focus: str
    view: _View = _View()
    tab: Tab | None = None
    intervention: _Intervention = _Intervention()
    question: str
    reveal: str
    measured: str = ""
    try_it: str = Field(alias="try")
    claims: tuple[str, ...] = Field(min_length=1)

    @field_validator("format")
    @classmethod
    def _check_format(cls, version: int) -> int:
        if version != FORMAT:
            raise ValueError(f"this release reads lesson format {FORMAT}, not {version}")
        return version

    @model_validator(mode="after")
    def _check_chat(self) -> Self:
        for key, index in (("turn", self.turn), ("question_turn", self.question_turn or 0)):
            if not -len(self.chat) <= index < len(self.chat):
                raise ValueError(f"{key} is {index}, but the chat has {len(self.chat)} turns, counted from 0")
        texts = [*self.wordings, *(f"{line.system} {line.user}" for line in self.chat)]
        needed = {name for text in texts for name in re.findall(r"\{(\w+)\}", text)}
        for values in self.values or ({},):
            missing = needed - set(values) - ({"wording"} if self.wordings else set())
            if missing:
                raise ValueError(f"the chat says {{{min(missing)}}}, which `values` or `wordings` must give")
        return self


def _variant(lesson_id: str, file: _LessonFile, wording: str, values: Mapping[str, str]) -> Lesson:
    def fill(text: str) -> str:
        worded = text.replace("{wording}", wording)
        return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), worded).strip()

    probe, length = file.intervention, len(file.chat)
    return Lesson(
        id=lesson_id,
        title=file.title,
        tracker=file.tracker,
        compare=file.compare,
        turns=tuple(Turn(fill(line.user), fill(line.system)) for line in file.chat),
        turn=file.turn % length,
        question_turn=(file.turn if file.question_turn is None else file.question_turn) % length,
        focus=file.focus,
        view=View(**dict(file.view)),
        tab=file.tab,
        intervention=Intervention(
            cut=[(fill(sender), fill(receiver)) for sender, receiver in probe.cut],
            isolate=probe.isolate,
            flatten=probe.flatten,
            graph_off=probe.graph_off,
            previous={slot: fill(value) for slot, value in probe.previous.items()},
        ),
        question=fill(file.question),
        reveal=fill(file.reveal),
        measured=fill(file.measured),
        try_it=fill(file.try_it),
        claims=tuple(map(fill, file.claims)),
    )


def load_lesson(path: Path) -> Lesson:
    """The lesson in its first wording with its first values. Its id is the file's name without a leading number."""
    file, lesson_id = load_yaml(path, _LessonFile), re.sub(r"^\d+-", "", path.stem)
    choices = product(file.wordings or ("",), file.values or ({},))
    shown, *others = (_variant(lesson_id, file, wording, values) for wording, values in choices)
    return replace(shown, variants=tuple(others))


def load_lessons(path: str | Path = LESSONS) -> tuple[Lesson, ...]:
    """The lessons of a folder in the order of their file names, or the one lesson of a file."""
    path = Path(path)
    files = [path] if path.is_file() else sorted([*path.glob("*.yaml"), *path.glob("*.yml")])
    if not files:
        raise InputError(f"{path}: neither a lesson nor a folder with .yaml files")
    lessons: dict[str, Lesson] = {}
    for file in files:
        lesson = load_lesson(file)
        if lessons.setdefault(lesson.id, lesson) is not lesson:
            raise InputError(f"{file}: another lesson is already called {lesson.id!r}")
    return tuple(lessons.values())
