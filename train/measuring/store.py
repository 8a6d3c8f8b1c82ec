"""The folder of stored measurements. Any number of processes may fill one, and a copy of it serves as well."""

import gzip
import json
import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from dst_core.checkpoint import CONFIG, SCHEMA, VOCABULARY, Config, checkpoint_folder, digest, read_config
from dst_core.explain.relations import weights_digest
from dst_core.tracker import Tracker
from dst_core.writing import replace_file

from .code import Code

SUFFIX = ".json.gz"
ABLATIONS = "ablations/"


@dataclass(frozen=True)
class Subject:
    """A checkpoint that is measured. Once it has been, its folder is no longer needed."""

    name: str
    identity: str  # of the weights and all that they read
    config: Config
    folder: Path | None = None

    @classmethod
    def load(cls, name_or_folder: str | Path) -> Self:
        folder = checkpoint_folder(name_or_folder)
        settings = json.loads((folder / CONFIG).read_bytes())
        texts = [(folder / name).read_text("utf-8") for name in (SCHEMA, VOCABULARY)]
        identity = digest([weights_digest(folder), settings["model"], settings["normalizer"], texts])
        return cls(folder.resolve().name, identity, read_config(folder), folder)

    @property
    def ablation(self) -> str:
        """The name of the recipe among `ablations/` that trained it, if one did."""
        words = shlex.split(self.config.training[-1].command) if self.config.training else []
        return next((word.removeprefix(ABLATIONS) for word in words if word.startswith(ABLATIONS)), "")


class Piece(NamedTuple):
    """A share of a measurement that is stored by itself, so that a stopped run loses little."""

    data: str  # the digest of all that it is given
    run: Callable[[Tracker], Any]


@dataclass(frozen=True)
class Measurement:
    subject: Subject
    part: str
    k: int | None
    code: Code
    pieces: Sequence[Piece]

    def __str__(self) -> str:
        return f"{self.subject.name}: {self.part}" + (f", k = {self.k}" if self.k else "")


class Stored(NamedTuple):
    results: list[Any]  # one for each piece
    hardware: list[str]


@dataclass(frozen=True)
class Store:
    folder: Path

    def missing(self, measurement: Measurement) -> list[Piece]:
        return [piece for piece in measurement.pieces if not self._path(measurement, piece).is_file()]

    def put(self, measurement: Measurement, piece: Piece, result: Any, hardware: str) -> None:
        subject, path = measurement.subject, self._path(measurement, piece)
        config = subject.config.model_dump(mode="json", by_alias=True)
        content = {"name": subject.name, "config": config, "code": measurement.code, "hardware": hardware}
        packed = gzip.compress(json.dumps(content | {"result": result}).encode())
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, lambda draft: draft.write_bytes(packed))

    def get(self, measurement: Measurement) -> Stored | None:
        """None unless every piece is there."""
        if self.missing(measurement):
            return None
        contents = [_read(self._path(measurement, piece)) for piece in measurement.pieces]
        return Stored([one["result"] for one in contents], sorted({one["hardware"] for one in contents}))

    def changed_code(self, measurement: Measurement) -> list[str]:
        """The files that have changed since other code stored this measurement, if any did."""
        own = self._path(measurement, measurement.pieces[0])
        others = [] if own.is_file() else sorted(own.parent.glob(own.name.replace(digest(measurement.code), "*")))
        changes = (_read(path)["code"].items() ^ measurement.code.items() for path in others)
        return sorted({name for name, _ in min(changes, key=len, default=())})

    def subjects(self) -> Iterator[Subject]:
        for folder, path in sorted({path.parent: path for path in self.folder.glob(f"*/*{SUFFIX}")}.items()):
            content = _read(path)
            yield Subject(content["name"], folder.name, Config.model_validate(content["config"]))

    def _path(self, measurement: Measurement, piece: Piece) -> Path:
        name = f"{measurement.part}-k{measurement.k or 0}-{piece.data}-{digest(measurement.code)}{SUFFIX}"
        return self.folder / measurement.subject.identity / name


def _read(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))
