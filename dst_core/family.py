"""What a family of trackers says about itself. Everything outside its folder asks this, and never its name."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from pydantic import Field

from .yaml_files import Record

Share = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Family:
    name: str  # of its folder
    title: str
    summary: str  # a few words for the picker
    paper: str = ""  # empty if the design is no paper's
    open_values: bool = False  # it can hold a value that the schema does not list
    generates: bool = False  # it writes the serialized state, which is otherwise formatted afterwards
    reads_state: bool = False  # it reads the previous state, so an intervention can edit that
    hides_held: bool = False  # in the earlier turns that it reads, a value that the state holds is masked
    takes_schema: bool = False  # no weight belongs to a slot, so it tracks any schema
    gives_probabilities: bool = True  # without them, a candidate's probability means nothing and is not shown
    downloads: bool = False  # its weights build on a pretrained model
    heavy: bool = False  # it computes in the chosen precision, gets a shorter queue, and is worth a GPU's quota


class FamilyConfig(Record):
    """The shape of a network. A family's subclass narrows `family` to its own name."""

    about: ClassVar[Family]
    family: str

    @property
    def k_values(self) -> tuple[int, ...]:
        """The windows that it is trained for, shortest first. Empty if it has no k."""
        return ()

    @property
    def published_k(self) -> tuple[int, ...]:
        """The windows at which its accuracy is published."""
        return self.k_values

    @property
    def has_graph(self) -> bool:
        return True

    @property
    def variant(self) -> str:
        """A few words that tell it from the family's other trackers."""
        return ""

    def describe(self, guided: bool) -> str:
        """A sentence or two for the model card."""
        return f"{self.about.title}: {self.about.summary}."

    def pinned(self) -> Self:
        """With the revision of any pretrained model filled in, as a checkpoint should record it."""
        return self
