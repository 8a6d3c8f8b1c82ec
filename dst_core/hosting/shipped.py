"""Which files are the product's own, as against whatever else has come to lie in its folders."""

import re
import shutil
import subprocess
from importlib.metadata import distributions
from pathlib import Path

from ..checkpoint import CONFIG, SCHEMA, SHIPPED, VOCABULARY, WEIGHTS
from ..paths import HOME, PACKAGE

CHECKPOINT_FILES = (CONFIG, SCHEMA, VOCABULARY, WEIGHTS, "README.md", "relations.json")
BESIDE_PACKAGE = ("app.py", "README.md", "LICENSE", "requirements.txt", "ontology", "checkpoints", "train", "docs")
KINDS = re.compile(
    rf"""app\.py | README\.md | LICENSE | requirements\.txt
    | dst_core/.+\.(py|js|css|html|svg)
    | train/.+\.py | train/recipes/.+\.yaml
    | ontology/.+\.yaml | ontology/pizza/(train|dev|test)\.jsonl
    | checkpoints/results\.json | checkpoints/({"|".join(SHIPPED)})/curve\.jsonl
    | checkpoints/({"|".join(SHIPPED)})/({"|".join(map(re.escape, CHECKPOINT_FILES))})
    | docs/[^/]+\.md | docs/tour\.ipynb | docs/images/[^/]+\.(png|svg|gif)""",
    re.VERBOSE,
)


def recorded_files(home: Path = HOME) -> list[Path] | None:
    """What Git tracks there, or what the installer put there. None for a bare copy, which has no such record."""
    if (home / ".git").exists() and shutil.which("git"):
        listing = subprocess.run(["git", "ls-files", "-z"], cwd=home, capture_output=True, encoding="utf-8")
        return None if listing.returncode else [home / name for name in listing.stdout.split("\0") if name]
    for installed in distributions(name="slotgraph", path=[str(home.parent)]) if home == PACKAGE else ():
        return [home.parent / file for file in installed.files or () if file.parts[0] == home.name]
    return None


def shipped_files(home: Path = HOME) -> dict[str, Path]:
    """By their places in a checkout. Each is on record and of a kind that the product has, and no link leads to it."""
    recorded = recorded_files(home)
    folders = [home] if home == PACKAGE else [home / name for name in (PACKAGE.name, *BESIDE_PACKAGE)]
    found = [path for top in folders for path in (top, *top.rglob("*"))] if recorded is None else recorded
    places = {_place(path.relative_to(home), home): path for path in found}
    return {
        place: path
        for place, path in sorted(places.items())
        if KINDS.fullmatch(place) and "/." not in place and path.is_file() and not _is_linked(path, home)
    }


def _place(path: Path, home: Path) -> str:
    """Once installed, everything lies inside the package."""
    inside = home == PACKAGE and path.parts[:1] and path.parts[0] not in BESIDE_PACKAGE
    return (PACKAGE.name / path if inside else path).as_posix()


def _is_linked(path: Path, home: Path) -> bool:
    return path.resolve() != home.resolve() / path.relative_to(home)
