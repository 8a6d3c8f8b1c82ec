"""Turn the owner's flags into what the server offers."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ..checkpoint import DEFAULT, checkpoint_folder, shipped_checkpoints
from ..errors import InputError
from ..outside import load_function, load_predictions
from ..outside.engine import StateFunction
from ..paths import CHECKPOINTS, ONTOLOGY
from ..responder import Venues
from ..schema import Schema
from ..ui.stock import Loader, Stock

SAMPLES = ("pizza",)  # bundled schemas that show a tracker on slots other than its own


def choose_checkpoints(asked: Sequence[str], only: bool) -> list[str]:
    """Those asked for, then the shipped ones whose names they leave free."""
    folders = list(dict.fromkeys(checkpoint_folder(source).resolve() for source in asked or [DEFAULT]))
    taken = {folder.name for folder in folders}
    shipped = [] if only else [CHECKPOINTS / name for name in shipped_checkpoints() if name not in taken]
    return list(map(str, [*folders, *shipped]))


def load_functions(targets: Sequence[str], files: Sequence[Path]) -> dict[str, StateFunction]:
    """Each is called after its function or its file."""
    named = [(target.rpartition(":")[2], load_function(target)) for target in targets]
    named += [(file.name.partition(".")[0] or file.name, load_predictions(file)) for file in files]
    names = [name for name, _ in named]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(f"two trackers would be called {repeated[0]}, after a function or file; rename one")
    return dict(named)


def build_stock(args: Namespace, load: Loader) -> Stock:
    return Stock(
        choose_checkpoints(args.checkpoint, args.only),
        load,
        schemas=[Schema.load(source) for source in args.schema],
        samples=[] if args.only else [Schema.load(ONTOLOGY / f"{name}.yaml") for name in SAMPLES],
        functions=load_functions(args.tracker, args.predictions),
        lessons=args.lessons,
        venues=Venues.load(args.venues) if args.venues else None,
    )
