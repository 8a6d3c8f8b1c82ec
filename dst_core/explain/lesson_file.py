"""Lesson format 1: the keys of a lesson's YAML file. The format only gains optional keys."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, field_validator, model_validator

from ..record import View
from ..screen import Name, Probe, Tab
from ..yaml_files import Record

FORMAT = 1

Freedom = Literal["cut", "isolate", "flatten", "graph_off", "previous", "last_line", "chat", "view"]
Button = Literal["Cut all", "Flatten", "Graph off", "Restore all"]


class Line(Record):
    system: str = ""
    user: str
    corrections: Mapping[str, str] = {}


class ViewKeys(Record):
    layer: int | None = None
    head: Annotated[int | None, BeforeValidator(lambda head: None if head == "mean" else head)] = 0
    step: Annotated[int | None, BeforeValidator(lambda step: None if step == "sum" else step)] = None

    @property
    def view(self) -> View:
        return View(self.layer, self.head, self.step)


class ProbeKeys(Probe, Record):
    pass


class Edit(Record):
    turn: NonNegativeInt
    user: str | None = None
    system: str | None = None

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if (self.user is None) == (self.system is None):
            raise ValueError("an edit gives either `user` or `system`")
        return self


class Step(Record):
    """One use of one of the page's controls, or a claim about the screen that the steps so far have led to."""

    say: str | None = None
    edit: Edit | None = None
    cut: Name | None = None  # the edge from this sender into the slot in focus; a cut one is restored
    press: Button | None = None
    previous: Mapping[Name, Name] | None = None
    tracker: Name | None = None
    focus: Name | None = None
    view: ViewKeys | None = None
    tab: Tab | None = None
    stage: Name | None = None
    pair: tuple[Name, Name] | None = None
    expect: str | None = None

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("a step has one key; start the next step with `- `")
        return self


class Try(Record):
    text: str = ""
    steps: tuple[Step, ...] = ()


class Goal(Record):
    claims: tuple[str, ...] = Field(min_length=1)
    may_change: tuple[Freedom, ...] = Field(min_length=1)
    solution: tuple[Step, ...] = Field(min_length=1)


class Part(Record):
    """One press of Reveal. A key that a later part leaves out is as it was in the part before, but for the words."""

    tracker: str = ""
    compare: str | None = None
    k: int | None = None
    turn: int = -1
    focus: Name = ""
    sender: Name = ""
    view: ViewKeys = ViewKeys()
    tab: Tab | Literal["formula"] | None = None  # `formula` is the Model tab at the graph's stage
    stage: Name = ""
    pair: tuple[Name, Name] | None = None
    intervention: ProbeKeys = ProbeKeys()
    reveal: str
    measured: str = ""
    claims: tuple[str, ...] = ()


class LessonFile(Part):
    format: int = FORMAT
    title: str
    tracker: str = Field()
    focus: Name = Field()
    schema_source: str = Field(default="", alias="schema")
    schema_text: str = ""
    chat: tuple[Line, ...] = Field(min_length=1)
    wordings: tuple[str, ...] = ()
    values: tuple[Mapping[str, str], ...] = ()
    question_turn: int | None = None
    question: str
    then: tuple[Part, ...] = ()
    try_it: Annotated[Try, BeforeValidator(lambda it: {"text": it} if isinstance(it, str) else it)] = Field(
        default=Try(), alias="try"
    )
    goal: Goal | None = None

    @field_validator("format")
    @classmethod
    def _check_format(cls, version: int) -> int:
        if version != FORMAT:
            raise ValueError(f"this release reads lesson format {FORMAT}, not {version}")
        return version

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if not (self.claims or self.goal):
            raise ValueError("a lesson needs `claims`, or a `goal` if it is an exercise")
        if self.goal and (extra := self.model_fields_set & {"then", "intervention", "question_turn", "compare"}):
            raise ValueError(f"an exercise has one screen, which the student changes, so it takes no `{min(extra)}`")
        if self.schema_source and self.schema_text:
            raise ValueError("give either `schema` or `schema_text`")
        turns = [("question_turn", self.question_turn or 0), ("turn", self.turn)]
        turns += [("turn", part.turn) for part in self.then]
        for key, index in turns:
            if not -len(self.chat) <= index < len(self.chat):
                raise ValueError(f"{key} is {index}, but the chat has {len(self.chat)} turns, counted from 0")
        return self
