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

# The fingerprints that the bundled schemas had in earlier releases. A run goes on with its own copy.
RELEASED = {"4418f00e": "multiwoz.yaml", "c7aad0df": "pizza.yaml"}


def fingerprint(*paths: Path) -> str:
    return "-".join(f"{zlib.crc32(path.read_bytes()):08x}" for path in paths)


def identity_of(recipe: Recipe, data: Sequence[Path], processes: int) -> dict[str, Any]:
    return recipe.model_dump(mode="json", by_alias=True) | {
        "schema": fingerprint(schema_path(recipe.schema_name)),
        "data": fingerprint(*data),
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
        if released := RELEASED.get(stored["schema"]):
            stored["schema"] = fingerprint(ONTOLOGY / released)
        theirs = stored | _recipe_of(stored).model_dump(mode="json", by_alias=True)
        if differing := [key for key, ours in identity.items() if ours != theirs[key]]:
            raise InputError(f"{folder} holds another run, which differs in {', '.join(differing)}; choose a new --out")
    elif folder.is_dir() and any(not entry.name.endswith((LOCK, ".partial")) for entry in folder.iterdir()):
        raise InputError(f"{folder} is not empty and holds no run to resume; choose a new --out")


def _stored(folder: Path) -> dict[str, Any]:
    return json.loads((folder / IDENTITY).read_bytes())


def _recipe_of(stored: Mapping[str, Any]) -> Recipe:
    """Settings that the run's release lacked take their defaults. Its `refit` was over before its first step."""
    return Recipe.model_validate(
        {key: value for key, value in stored.items() if key not in ("data", "processes", "refit")}
    )
