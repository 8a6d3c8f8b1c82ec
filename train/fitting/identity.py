"""What makes two runs the same run: the recipe, the schema, the data and the number of processes."""

import json
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dst_core.checkpoint import read_config
from dst_core.errors import InputError
from dst_core.paths import ONTOLOGY
from dst_core.schema import schema_path

from .recipe import Recipe
from .run_folder import IDENTITY, LAST, LOCK, STATE


def fingerprint(*paths: Path) -> str:
    return "-".join(f"{zlib.crc32(path.read_bytes()):08x}" for path in paths)


def _is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(ONTOLOGY.resolve())


def identity_of(recipe: Recipe, data: Sequence[Path], processes: int) -> dict[str, Any]:
    """A bundled schema or corpus may change with a release, and is known by the recipe that names it."""
    schema = schema_path(recipe.schema_name)
    return recipe.model_dump(mode="json", by_alias=True) | {
        "schema": "" if _is_bundled(schema) else fingerprint(schema),
        "data": "" if all(map(_is_bundled, data)) else fingerprint(*(path for path in data if not _is_bundled(path))),
        "processes": processes,
    }


def stored_recipe(folder: Path, command: str, schema: str | None) -> Recipe | None:
    """The recipe of the run that this very command began here, whatever has become of the bundled one since."""
    if not (folder / STATE).is_file() or read_config(folder / LAST).training[-1].command != command:
        return None
    return _recipe_of(_stored(folder) | {"schema": schema or "multiwoz"})


def check_same_run(folder: Path, identity: Mapping[str, Any]) -> None:
    """Refuse a folder that is neither new nor this run's own."""
    if (folder / IDENTITY).is_file():
        stored = _stored(folder)
        theirs = _recipe_of(stored).model_dump(mode="json", by_alias=True) | {"data": stored["data"]}
        theirs["processes"] = stored["processes"]
        if differing := [
            key for key, ours in identity.items() if ours != theirs[key] and not _is_bundled_part(key, ours)
        ]:
            raise InputError(f"{folder} holds another run, which differs in {', '.join(differing)}; choose a new --out")
    elif folder.is_dir() and any(not entry.name.endswith((LOCK, ".partial")) for entry in folder.iterdir()):
        raise InputError(f"{folder} is not empty and holds no run to resume; choose a new --out")


def _is_bundled_part(key: str, value: object) -> bool:
    return key in ("schema", "data") and not value


def _stored(folder: Path) -> dict[str, Any]:
    return json.loads((folder / IDENTITY).read_bytes())


def _recipe_of(stored: Mapping[str, Any]) -> Recipe:
    """Settings that the run's release lacked take their defaults. Its `refit` was over before its first step."""
    return Recipe.model_validate(
        {key: value for key, value in stored.items() if key not in ("data", "processes", "refit")}
    )
