"""Relations between slots: what the schema gives, what the data shows, and where a tracker attends."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from ..checkpoint import WEIGHTS
from ..dialogue import Turn
from ..errors import InputError, first_problem
from ..graphs import Graph
from ..schema import Schema, Slot
from ..yaml_files import Record

FILE_NAME = "relations.json"
STAND_INS = {"time": ("09:30", "18:00"), "number": ("2", "3"), "": ("Juniper", "Marlow")}  # for a slot that lists none


class Relations(Record):
    """Counts and means for each pair of slots. Every table is indexed by receiver, then sender."""

    format: Literal[1] = 1
    weights: str  # the digest of the weights whose attention this is
    corpus: str = ""  # the name of the training dialogues
    slots: tuple[str, ...]
    train_dialogues: int
    both_filled: list[list[int]]  # training dialogues that end with a value in both slots
    same_value: list[list[int]]  # those of them in which it is the same value
    dev_dialogues: int
    occasions: list[list[int]]  # dev turns at which the receiver took a new value while the sender held one
    attention: list[list[float | None]]  # the default view's mean arrow on those turns
    guided: bool  # training told the default view where to look

    def position(self, slot: str) -> int:
        if slot not in self.slots:
            raise InputError(f"the relations have no slot {slot!r}")
        return self.slots.index(slot)

    def share(self, sender: str, receiver: str) -> float | None:
        """How often the two slots hold the same value when both are filled. None if they never both are."""
        row, column = self.position(receiver), self.position(sender)
        both = self.both_filled[row][column]
        return self.same_value[row][column] / both if both else None

    def to_text(self) -> str:
        return self.model_dump_json() + "\n"


def weights_digest(folder: Path) -> str:
    return hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()[:16]


def load_relations(folder: str | Path | None) -> Relations | None:
    """A checkpoint's relations, or None if they have not been measured with the weights that it has now."""
    if folder is None or not (path := Path(folder) / FILE_NAME).is_file():
        return None
    try:
        relations = Relations.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}") from None
    return relations if relations.weights == weights_digest(path.parent) else None


def given_link(schema: Schema, graph: Graph, sender: str, receiver: str) -> Literal["edge", "value", "none"]:
    """How the graph joins two slots: by an edge, through a value node that both list, or not at all."""
    neighbours = graph.senders_to(receiver)
    if sender in neighbours:
        return "edge"
    shared = set(neighbours).intersection(graph.senders_to(sender)).difference(schema.slot_names)
    return "value" if shared and sender != receiver else "none"


def overlap(first: Slot, second: Slot) -> str:
    """How the first slot's listed values stand to the second's: same, subset, superset, partial or disjoint."""
    ours, theirs = set(first.values), set(second.values)
    if ours <= theirs:
        return "same" if ours == theirs else "subset"
    return "superset" if ours > theirs else "partial" if ours & theirs else "disjoint"


def example_chat(schema: Schema, sender: str, receiver: str) -> tuple[Turn, ...]:
    """Two turns in the schema's own wording: the first fills the sender, and the second the receiver.

    The second points back at the first where the receiver can take that value and the schema has words for it.
    """
    source, target = schema.slot(sender), schema.slot(receiver)
    if source is target:
        raise InputError(f"an example needs two different slots, not {sender!r} twice")
    given, wanted = _values(source), _values(target)
    common = [value for value in given if value in wanted]
    reference = _reference(schema, source, target) if common else None
    value = _typical(common if reference else given)
    wish = reference or _phrase(target, _typical([other for other in wanted if other != value] or [value]))
    opening = "I want the" if source.domain == target.domain else f"I also need {_article(_noun(schema, target))}"
    return (
        Turn(f"I need {_article(_noun(schema, source))} {_noun(schema, source)} {_phrase(source, value)}."),
        Turn(f"{opening} {_noun(schema, target)} {wish}.", system="Certainly. Anything else?"),
    )


def _values(slot: Slot) -> Sequence[str]:
    return slot.values or STAND_INS[slot.form]


def _typical(values: Sequence[str]) -> str:
    return values[len(values) // 2]  # sorted lists open and close with their oddities: 00:00, 0 stars


def _noun(schema: Schema, slot: Slot) -> str:
    return next(iter(schema.domains[slot.domain].nouns), slot.domain)


def _article(noun: str) -> str:
    return "an" if noun[0] in "aeiou" else "a"


def _phrase(slot: Slot, value: str) -> str:
    name = next(iter(slot.names), slot.part)
    if not slot.phrases and value in ("yes", "no"):
        return f"{'with' if value == 'yes' else 'without'} {name}"
    return next(iter(slot.phrases), f"with {name} {{}}").replace("{}", value)


def _reference(schema: Schema, source: Slot, target: Slot) -> str | None:
    """Words that point from the target at the source. A reference that ends in `@domain` fits only that domain."""
    if source.kind != target.kind or source.domain == target.domain:
        return None
    for reference in target.references:
        words, _, domain = reference.partition(" @")
        if domain in ("", source.domain):
            return words.replace("{other}", _noun(schema, source))
    return None
