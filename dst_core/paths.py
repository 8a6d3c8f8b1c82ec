"""Where the bundled files are: beside the package in a checkout, inside it once installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
HOME = PACKAGE if (PACKAGE / "ontology").is_dir() else PACKAGE.parent
ONTOLOGY = HOME / "ontology"
CHECKPOINTS = HOME / "checkpoints"


def command(verb: str) -> str:
    """How to run a verb here: an installed package has no `train` module."""
    module = "dst_core" if verb == "track" else "train"
    return f"slotgraph {verb}" if HOME == PACKAGE else f"python -m {module} {verb}"
