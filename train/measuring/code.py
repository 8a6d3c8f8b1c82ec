"""Digests of the code that decides a measurement. Comments, docstrings, annotations and layout do not count."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from dst_core.checkpoint import Config, digest
from dst_core.paths import ONTOLOGY, PACKAGE

TRAIN = Path(__file__).resolve().parents[1]
ROOTS = (ONTOLOGY, TRAIN, PACKAGE)  # an installed package holds the other two
# What a family's engine computes with outside its own folder.
SHARED = {PACKAGE / name for name in ("values.py", "compute/edges.py", "graphs.py")}
# A checkpoint spells out every setting of its config, and a record only describes what was computed.
DESCRIBING = {"config.py", "record.py"}
UNREAD = {"annotation", "returns", "type_comment", "type_params", "kind", "ctx"}
IDLE = (ast.Import, ast.ImportFrom)

Code = dict[str, str]  # a digest for each file


def tracker_code(config: Config) -> Code:
    """The normaliser, and all that the family's engine imports from its folder, but through its record."""
    folder = PACKAGE / "families" / config.model.family
    own = {path for path in folder.glob("*.py") if path.name not in DESCRIBING}
    spellings = ONTOLOGY / "spellings" / f"{config.normalizer}.yaml"
    return digests([*reached(folder / "engine.py", own | SHARED), *(PACKAGE / "text").glob("*.py"), spellings])


def simulation_code() -> Code:
    user = reached(TRAIN / "simulation.py", set((TRAIN / "augment").glob("*.py")))
    words = [ONTOLOGY / f"{name}.yaml" for name in ("cues", "responses", "venues")]
    return digests([*user, *(PACKAGE / "responder").glob("*.py"), *words, *(ONTOLOGY / "phrasings").glob("*.yaml")])


def digests(paths: Iterable[Path]) -> Code:
    return dict(sorted((_name(path), digest_source(path.read_text("utf-8"), path.suffix)) for path in paths))


def reached(start: Path, among: set[Path]) -> set[Path]:
    """The file, and those among the others that a chain of relative imports leads to."""
    found, due = set(), [start]
    while due:
        found.add(path := due.pop())
        due += among.intersection(_imported(path)) - found
    return found


@cache
def digest_source(text: str, suffix: str = ".py") -> str:
    if suffix == ".py":
        return digest(_shape(_parse(text)))
    return digest([line for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")])


_parse = cache(ast.parse)


def _name(path: Path) -> str:
    root = next(root for root in ROOTS if path.is_relative_to(root))
    return f"{root.name}/{path.relative_to(root).as_posix()}"


def _imported(path: Path) -> Iterator[Path]:
    for node in _parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            for module in [node.module] if node.module else [alias.name for alias in node.names]:
                yield path.parents[node.level - 1].joinpath(*module.split(".")).with_suffix(".py")


def _shape(node: object) -> object:
    """The syntax tree as JSON. Empty fields are left out, as each version of Python adds some."""
    if isinstance(node, list):
        return [_shape(item) for item in node if not _is_idle(item)]
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = {name: _shape(value) for name, value in ast.iter_fields(node) if name not in UNREAD and value is not None}
    return [type(node).__name__, {name: value for name, value in fields.items() if value}]


def _is_idle(node: object) -> bool:
    """An import or a docstring."""
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return isinstance(node, IDLE)
