"""The folder that a Hugging Face Space runs: what the product ships, and what its owner names."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..checkpoint import checkpoint_folder
from ..errors import InputError
from ..explain.lessons import lesson_files, load_lessons
from ..paths import HOME
from ..responder import Venues
from ..schema import Schema, schema_path
from . import SPACE_FLAGS
from .shipped import CHECKPOINT_FILES, shipped_files

OWN = "own"


@dataclass
class Contents:
    """Files by their places in the Space, and the flags that make it serve the owner's."""

    shipped: dict[str, Path] = field(default_factory=lambda: shipped_files(HOME))
    named: dict[str, Path] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    checkpoints: list[Path] = field(default_factory=list)  # the named ones

    def add_checkpoint(self, source: str) -> None:
        folder = checkpoint_folder(source).resolve()
        if self._ships(folder / CHECKPOINT_FILES[0]):
            self.flags += ["--checkpoint", folder.name]
            return
        self._add_folder("--checkpoint", f"checkpoints/{folder.name}", (folder / name for name in CHECKPOINT_FILES))
        self.checkpoints.append(folder)

    def add_schema(self, source: str) -> None:
        Schema.load(source)
        self._add_file("--schema", "schemas", schema_path(source))

    def add_lessons(self, source: Path) -> None:
        load_lessons(source)
        self._add_folder("--lessons", f"lessons/{source.resolve().stem}", lesson_files(source))

    def add_venues(self, source: Path) -> None:
        tables = Venues.load(source).tables
        if source.is_file():
            self._add_file("--venues", "venues", source)
        else:
            self._add_folder("--venues", "venues", (source / f"{domain}_db.json" for domain in tables))

    def write(self, folder: Path, torch_version: str = "") -> None:
        for place, source in (self.shipped | self.named).items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / place)
        (folder / SPACE_FLAGS).write_text(json.dumps(self.flags) + "\n", "utf-8")
        if torch_version:
            needs = folder / "requirements.txt"
            needs.write_text(re.sub(r"(?m)^torch==.*", f"torch=={torch_version}", needs.read_text("utf-8")), "utf-8")

    def _ships(self, path: Path) -> bool:
        return path.resolve() in self.shipped.values()

    def _add_file(self, flag: str, folder: str, path: Path) -> None:
        self._name(place := f"{OWN}/{folder}/{path.name}", path)
        self.flags += [flag, place]

    def _add_folder(self, flag: str, folder: str, files: Iterable[Path]) -> None:
        for path in sorted(filter(Path.is_file, files)):
            self._name(f"{OWN}/{folder}/{path.name}", path)
        self.flags += [flag, f"{OWN}/{folder}"]

    def _name(self, place: str, path: Path) -> None:
        if self.named.setdefault(place, path.resolve()) != path.resolve():
            raise InputError(f"{path} and {self.named[place]} would both be {place}; rename one")


def gather(
    checkpoints: Sequence[str], schemas: Sequence[str], lessons: Sequence[Path], venues: Path | None
) -> Contents:
    contents = Contents()
    for checkpoint in checkpoints:
        contents.add_checkpoint(checkpoint)
    for schema in schemas:
        contents.add_schema(schema)
    for folder in lessons:
        contents.add_lessons(folder)
    if venues:
        contents.add_venues(venues)
    return contents


def list_contents(contents: Contents) -> Iterator[str]:
    """Every file with its size, the owner's last, where they will be seen."""
    for title, files in (("Slotgraph's own", contents.shipped), ("Named by you", contents.named)):
        sizes = {place: path.stat().st_size for place, path in files.items()}
        yield f"{title}: {len(files)} files, {sum(sizes.values()) / 1e6:.1f} MB"
        for place, size in sizes.items():
            yield f"  {size:>12,}  {place}" + (f"  (from {files[place]})" if files is contents.named else "")
    yield f"Written for the Space: {SPACE_FLAGS}, with the flags of app.py: {' '.join(contents.flags) or 'none'}"
