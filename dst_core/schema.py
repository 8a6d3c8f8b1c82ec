"""A schema: the domains, their slots, the values that each slot lists, and how people speak of them."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from .errors import InputError
from .paths import ONTOLOGY
from .spelling import did_you_mean
from .writing import replace_file
from .yaml_files import Document, Record

if TYPE_CHECKING:
    import networkx as nx

FORMAT = 1
NONE, DONTCARE = "none", "dontcare"
FORMS = {"time": re.compile(r"(?:[01][0-9]|2[0-4]):[0-5][0-9]"), "number": re.compile(r"[0-9]+(?:\.[0-9]+)?")}


def _check_values(values: tuple[str, ...]) -> tuple[str, ...]:
    values = tuple(" ".join(value.split()) for value in values)
    for value, count in Counter(values).items():
        if value in ("", NONE, DONTCARE):
            raise ValueError(f"{value!r} cannot be listed: every slot can already be empty or {DONTCARE}")
        if count > 1:
            raise ValueError(f"the value {value!r} is listed twice")
    return values


def _check_phrase(phrase: str) -> str:
    if "{}" not in phrase:
        raise ValueError(f"the phrase {phrase!r} needs a {{}} where the value goes")
    return phrase


class Kind(Record):
    """What slots that hold the same sort of value have in common. A slot may override any of it."""

    values: Annotated[tuple[str, ...], AfterValidator(_check_values)] = ()
    names: tuple[str, ...] = ()  # what people call the slot: "part of town"
    phrases: tuple[Annotated[str, AfterValidator(_check_phrase)], ...] = ()  # ways to give a value: "in the {}"
    questions: tuple[str, ...] = ()  # how the system asks for it
    references: tuple[str, ...] = ()  # ways to point at another domain's value: "on the same day"
    synonyms: Mapping[str, tuple[str, ...]] = {}  # value -> other words for it
    open: bool = False  # people also give values that are not listed, such as names
    type: Literal["", "time", "number"] = ""  # it then holds nothing but HH:MM, or nothing but digits


class SlotEntry(Kind):
    kind: str = ""
    description: str = ""
    required: bool = False  # the responder asks for it


class Domain(Record):
    nouns: tuple[str, ...] = ()  # what people call the thing: "place to stay"
    slots: Mapping[str, Annotated[SlotEntry, BeforeValidator(lambda entry: entry or {})]] = Field(min_length=1)


class Slot(SlotEntry):
    """A slot with its kind's settings filled in. `name` is `domain-part`."""

    name: str
    domain: str
    part: str

    @cached_property
    def form(self) -> str:
        """Its `type`. A slot that declares none and lists only times is a time."""
        return self.type or ("time" if self.values and all(map(FORMS["time"].fullmatch, self.values)) else "")


class Schema(Record):
    format: int = FORMAT
    name: str
    kinds: Mapping[str, Kind] = {}
    domains: Mapping[str, Domain] = Field(min_length=1)

    @field_validator("format")
    @classmethod
    def _check_format(cls, version: int) -> int:
        if version != FORMAT:
            raise ValueError(f"this release reads schema format {FORMAT}, not {version}")
        return version

    @classmethod
    def load(cls, name_or_path: str | Path) -> Self:
        """Read a YAML file, or a bundled schema by its name."""
        return cls.from_document(Document.read(schema_path(name_or_path)))

    @classmethod
    def parse(cls, text: str, source: str = "the schema") -> Self:
        """Read YAML text. A mistake raises a `YamlError`, which has its line."""
        return cls.from_document(Document(text, source))

    @classmethod
    def from_document(cls, document: Document) -> Self:
        schema = document.validate(cls)
        for slot in schema.slots:
            where = ("domains", slot.domain, "slots", slot.part)
            if "-" in slot.domain:
                raise document.error(where[:2], "a domain's name cannot contain '-'")
            if problem := _problem_with(slot, schema.kinds):
                raise document.error(where, problem)
        return schema

    def to_yaml(self) -> str:
        content = {"format": FORMAT, **self.model_dump(mode="json", exclude_unset=True)}
        return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)

    def save(self, path: str | Path) -> None:
        replace_file(path, lambda draft: draft.write_text(self.to_yaml(), encoding="utf-8"))

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """Every slot, in the order of the serialized state."""
        return tuple(self._resolve(name, part) for name, domain in self.domains.items() for part in domain.slots)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {slot.name: position for position, slot in enumerate(self.slots)}

    @cached_property
    def slot_names(self) -> tuple[str, ...]:
        return tuple(self.positions)

    @cached_property
    def values(self) -> tuple[str, ...]:
        """Every listed value once, sorted."""
        return tuple(sorted({value for slot in self.slots for value in slot.values}))

    def slot(self, name: str) -> Slot:
        if name not in self.positions:
            raise InputError(f"the schema {self.name} has no slot {name!r}{did_you_mean(str(name), self.slot_names)}")
        return self.slots[self.positions[name]]

    def to_networkx(self, graph: str = "slots") -> "nx.Graph":
        """One of the schema's graphs: `ds`, `dsv`, `slots` or `tokens`."""
        from .graphs import build_networkx

        return build_networkx(self, graph)

    def to_dgl(self, graph: str = "slots") -> Any:
        """The same graph for DGL, with an edge each way and nodes numbered in `to_networkx` order."""
        from .graphs import Graph

        return Graph.of(self, graph).to_dgl()

    def _resolve(self, domain: str, part: str) -> Slot:
        entry = self.domains[domain].slots[part]
        kind = entry.kind or part
        shared = self.kinds.get(kind, Kind())
        fields = dict(shared) | {field: getattr(entry, field) for field in entry.model_fields_set}
        description = entry.description or re.sub(r"[\s_]+", " ", f"{domain} {part}").lower()
        fields |= {"kind": kind, "description": description, "name": f"{domain}-{part}", "domain": domain, "part": part}
        fields["open"] = fields["open"] or bool(fields["type"] and not fields["values"])
        return Slot.model_construct(**fields)


def _problem_with(slot: Slot, kinds: Mapping[str, Kind]) -> str:
    if not slot.values and not slot.open:
        if slot.kind != slot.part and slot.kind not in kinds:
            return f"{slot.name} has no values, and there is no kind {slot.kind!r}{did_you_mean(slot.kind, kinds)}"
        return f"{slot.name} needs `values`, `open: true` or a `type`, of its own or from its kind"
    if slot.type and (odd := [value for value in slot.values if not FORMS[slot.type].fullmatch(value)]):
        return f"{slot.name} is a {slot.type}, so it cannot list {odd[0]!r}" + "; write HH:MM" * (slot.type == "time")
    return ""


def schema_path(name_or_path: str | Path) -> Path:
    for path in (Path(name_or_path), ONTOLOGY / f"{name_or_path}.yaml"):
        if path.is_file():
            return path
    raise InputError(f"{name_or_path}: no such schema file")
