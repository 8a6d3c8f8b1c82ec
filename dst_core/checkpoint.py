"""A checkpoint: a folder with a versioned config, the schema, a vocabulary and float16 weights."""

import hashlib
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import BaseModel, Field, ValidationError, field_validator
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from .errors import InputError, first_problem
from .paths import CHECKPOINTS
from .registry import ModelConfig
from .schema import Schema
from .text import VERSIONS
from .writing import replace_file
from .yaml_files import Record

FORMAT = 1
CONFIG, SCHEMA, WEIGHTS, VOCABULARY = "config.json", "schema.yaml", "weights.safetensors", "vocabulary.json"
SHIPPED = ("relay", "gpt2-dsgraph", "sst", "gpt2-dsvgraph", "gpt2-nograph")
DEFAULT = "relay"


class Stage(Record):
    """One run in the weights' history."""

    summary: str
    command: str = ""
    steps: int = 0
    minutes: float = 0
    hardware: str = ""


class Fingerprint(Record):
    """Digests of all that the weights read, by the file that holds it."""

    config: str
    schema_: str = Field(alias="schema")
    vocabulary: str


class Config(Record):
    format: int = FORMAT
    model: ModelConfig
    normalizer: int
    guided: bool = False  # training pushed a head or the gates toward the labels
    training: tuple[Stage, ...] = ()
    fingerprint: Fingerprint | None = None  # written by `save`; the first release wrote none

    @field_validator("format")
    @classmethod
    def _check_format(cls, version: int) -> int:
        if version != FORMAT:
            raise ValueError(f"this release reads checkpoint format {FORMAT}, not {version}")
        return version

    @field_validator("normalizer")
    @classmethod
    def _check_normalizer(cls, version: int) -> int:
        if version not in VERSIONS:
            raise ValueError(f"this release has no normaliser of version {version}")
        return version


class Vocabulary(BaseModel):
    """What the rows of the weights stand for. It lets an edited schema be refused, not misread."""

    slots: tuple[str, ...]
    values: tuple[str, ...]
    words: tuple[str, ...] = ()  # for a family with a word table of its own


@dataclass(frozen=True)
class Checkpoint:
    config: Config
    schema: Schema
    weights: Mapping[str, np.ndarray]
    words: tuple[str, ...] = ()
    source: str = field(default="the checkpoint", compare=False)  # for messages

    @property
    def fingerprint(self) -> Fingerprint:
        """Settings count as the config spells them, so that one added later leaves stored fingerprints true."""
        model = self.config.model
        slots = [(slot.name, slot.description, sorted(slot.values)) for slot in self.schema.slots]
        return Fingerprint(
            config=digest([model.model_dump(mode="json", exclude_unset=True), self.config.normalizer]),
            schema=digest([] if model.about.takes_schema else slots),
            vocabulary=digest(self.words),
        )

    @property
    def identity(self) -> str:
        """Of the weights and all that they read, whatever the folder is called."""
        return digest([self.fingerprint.model_dump(), _checksum(self.weights)])

    @classmethod
    def load(cls, name_or_folder: str | Path) -> Self:
        folder = checkpoint_folder(name_or_folder)
        config = read_config(folder)
        for name in (SCHEMA, VOCABULARY, WEIGHTS):
            if not (folder / name).is_file():
                raise InputError(f"{folder}: the checkpoint has no {name}")
        schema = Schema.load(folder / SCHEMA)
        try:
            vocabulary = Vocabulary.model_validate_json((folder / VOCABULARY).read_bytes())
        except ValidationError as error:
            raise InputError(f"{folder / VOCABULARY}: {first_problem(error)}") from None
        same_rows = (vocabulary.slots, vocabulary.values) == (schema.slot_names, schema.values)
        if not same_rows and not config.model.about.takes_schema:
            raise InputError(f"{folder / SCHEMA}: the weights were trained for other slots or values; train again")
        checkpoint = cls(config, schema, _read_weights(folder / WEIGHTS), vocabulary.words, str(folder))
        _check_fingerprint(folder, config.fingerprint, checkpoint.fingerprint)
        return checkpoint

    def save(self, folder: Path) -> None:
        """Each file is replaced atomically, and the config comes last: a folder that has one is whole."""
        folder.mkdir(parents=True, exist_ok=True)
        weights = {name: np.ascontiguousarray(array, np.float16) for name, array in self.weights.items()}
        vocabulary = Vocabulary(slots=self.schema.slot_names, values=self.schema.values, words=self.words)
        spelled_out = replace(self, config=Config.model_validate(self.config.model_dump(by_alias=True)))
        stamped = spelled_out.config.model_copy(update={"fingerprint": spelled_out.fingerprint})
        config = json.dumps(stamped.model_dump(mode="json", by_alias=True), indent=2) + "\n"
        replace_file(folder / SCHEMA, self.schema.save)
        replace_file(folder / VOCABULARY, lambda path: path.write_text(vocabulary.model_dump_json(), "utf-8"))
        replace_file(folder / WEIGHTS, lambda path: path.write_bytes(save(weights, {"crc32": _checksum(weights)})))
        replace_file(folder / CONFIG, lambda path: path.write_text(config, "utf-8"))


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def schema_digest(schema: Schema) -> str:
    """Of everything in it, with its slots in order."""
    return digest([schema.slot_names, schema.model_dump(mode="json", exclude_defaults=True)])


def _check_fingerprint(folder: Path, stored: Fingerprint | None, found: Fingerprint) -> None:
    parts = {CONFIG: "settings", SCHEMA: "slots, descriptions or values", VOCABULARY: "words"}
    for (name, what), (_, ours), (_, theirs) in zip(parts.items(), found, stored or found, strict=True):
        if ours != theirs:
            raise InputError(
                f"{folder / name}: the weights were trained with other {what}; undo the edit or train again"
            )


def shipped_checkpoints() -> tuple[str, ...]:
    return tuple(name for name in SHIPPED if (CHECKPOINTS / name / CONFIG).is_file())


def checkpoint_folder(name_or_folder: str | Path) -> Path:
    for folder in (Path(name_or_folder), CHECKPOINTS / name_or_folder):
        if (folder / CONFIG).is_file():
            return folder
    if Path(name_or_folder).is_dir():
        raise InputError(f"{name_or_folder}: not a checkpoint, since it has no {CONFIG}")
    raise InputError(
        f"{name_or_folder}: no such checkpoint; give a folder or one of {', '.join(shipped_checkpoints())}"
    )


def read_config(name_or_folder: str | Path) -> Config:
    path = checkpoint_folder(name_or_folder) / CONFIG
    try:
        return Config.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}") from None


def _checksum(weights: Mapping[str, np.ndarray]) -> str:
    checksum = 0
    for name in sorted(weights):
        checksum = zlib.crc32(np.ascontiguousarray(weights[name]).data, checksum)
    return f"{checksum:08x}"


def _read_weights(path: Path) -> dict[str, np.ndarray]:
    try:
        with safe_open(path, "np") as file:
            names, expected = file.keys(), (file.metadata() or {}).get("crc32")
            weights = {name: file.get_tensor(name) for name in names}
    except SafetensorError as error:
        raise InputError(f"{path}: the weights are damaged or incomplete ({error})") from None
    if expected not in (None, _checksum(weights)):
        raise InputError(f"{path}: the weights are damaged (their checksum differs)")
    return weights
