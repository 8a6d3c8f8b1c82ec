"""Train a tracker from a recipe. Run the same command again to resume."""

import argparse
import os
import shlex
from pathlib import Path
from typing import Any

import yaml

from dst_core.errors import InputError

from ..fitting.recipe import is_bundled, load_recipe, recipe_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE", help="a YAML file, or the name of a bundled recipe")
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="holds train.jsonl and dev.jsonl; scripted chats stand in for what is missing",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="becomes the best checkpoint on dev")
    parser.add_argument("--schema", metavar="FILE", help="in place of the recipe's")
    parser.add_argument(
        "--start", metavar="NAME_OR_DIR", help="a checkpoint to warm-start from, in place of the recipe's"
    )
    parser.add_argument("--seed", type=int)
    for limit, kind in (("epochs", float), ("steps", int), ("minutes", float)):
        parser.add_argument(f"--{limit}", type=kind, help="a budget in place of the recipe's")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="such as optimizer.rate=1e-4")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--precision", choices=["auto", "float32", "bfloat16"], default="auto")
    parser.add_argument("--workers", type=int, default=0, help="processes that prepare batches, to keep a GPU busy")


def _change(setting: str) -> tuple[str, Any]:
    """A value in brackets is a YAML list."""
    key, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f"--set {setting}: expected KEY=VALUE")
    try:
        return key, yaml.load(value, yaml.BaseLoader) if value.startswith("[") else value
    except yaml.MarkedYAMLError as error:
        raise InputError(f"--set {setting}: {error.problem}") from None


def run(args: argparse.Namespace) -> None:
    given = {key: getattr(args, key) for key in ("schema", "start", "seed") if getattr(args, key) is not None}
    budget = {key: getattr(args, key) for key in ("epochs", "steps", "minutes") if getattr(args, key) is not None}
    changes: dict[str, Any] = given | ({"budget": budget} if budget else {})
    changes |= dict(map(_change, args.set))
    from ..fitting.fit import Machine, fit
    from ..fitting.identity import stored_recipe

    # A checkpoint may be published, so its history names no folder of this machine.
    data = ["--data", args.data.resolve().name] if args.data else []
    flags = [f"--{key}={Path(str(value)).name}" for key, value in (given | budget).items()]
    words = [recipe_name(args.recipe), *data, *flags, *(f"--set={setting}" for setting in args.set)]
    command = f"python -m train fit {shlex.join(words)}"
    begun = stored_recipe(args.out, command, args.schema) if is_bundled(args.recipe) else None
    recipe, machine = begun or load_recipe(args.recipe, changes), Machine(args.device, args.precision, args.workers)
    try:
        progress = fit(recipe, args.data, args.out, machine, command)
    except (KeyboardInterrupt, OSError) as error:
        cause = "stopped" if isinstance(error, KeyboardInterrupt) else str(error)
        raise InputError(f"{cause}; run the same command again to resume {args.out} from its last save") from None
    if os.environ.get("RANK", "0") == "0":
        sets = next((" and ".join(point.sources) for point in progress.curve if point.sources), "dev")
        print(f"{args.out}: joint accuracy {progress.best:.2f} on {sets}, after {progress.step} steps in all")
