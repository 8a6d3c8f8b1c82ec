"""The one description of what is on screen. The page, every export and a link are drawn from it and a chat."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from .intervention import Intervention
from .record import View

Name = Annotated[str, StringConstraints(max_length=200)]
Tab = Literal["graph", "matrix", "model", "relations", "results"]


class Probe(BaseModel):
    """An `Intervention`, as JSON holds it. It applies to the turn on show, and to no other."""

    cut: list[tuple[Name, Name]] = Field(default=[], max_length=500)
    isolate: list[Name] = Field(default=[], max_length=500)
    flatten: bool = False
    graph_off: bool = False
    previous: dict[Name, Name] = Field(default={}, max_length=500)

    @classmethod
    def of(cls, intervention: Intervention) -> "Probe":
        edges = {"cut": sorted(intervention.cut), "isolate": sorted(intervention.isolate)}
        return cls.model_validate(vars(intervention) | edges)


class Screen(BaseModel):
    """Links store these fields, so each keeps its name and meaning, and a new one needs a default."""

    model_config = ConfigDict(validate_assignment=True)

    schema_name: Name = ""  # one that the server offers; empty: the one that it opens with
    schema_text: str = ""  # the visitor's own YAML, which goes before the name
    tracker: Name = ""
    k: int | None = None  # None: the tracker's default
    compare: Name = ""  # a second tracker
    turn: int = Field(default=0, ge=0)
    focus: Name = ""  # empty: the turn's own
    sender: Name = ""  # empty: the strongest
    view: View = View()
    probe: Probe = Field(default_factory=Probe)
    tab: Tab = "graph"
    stage: Name = ""  # of the Model view
    pair: tuple[Name, Name] | None = None  # the sender and receiver of the Relations tab
    lesson: Name = ""
    revealed: bool = False
    part: int = Field(default=0, ge=0)  # which of the lesson's reveals

    @property
    def intervention(self) -> Intervention:
        return Intervention(**dict(self.probe))
