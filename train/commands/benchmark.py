"""Measure speed and memory, and print one table. Each part runs in a process of its own."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path

from dst_core.compute.hardware import choose_device, describe_hardware
from dst_core.errors import InputError

from .. import benchmarks
from ..benchmarks.memory import in_new_process
from ..benchmarks.rows import Settings

PARTS = {
    "relay-turn": "relay",
    "start-up": "page",
    "track": "corpus",
    "gpt2-turn": "turns",
    "exactness": "turns",
    "sst-turn": "turns",
    "interventions": "turns",
    "long-chat": "turns",
    "page": "page",
    "scale": "scale",
    "backends": "scale",
}
HEAD = ("", "runs", "median (ms)", "95th (ms)", "", "peak memory (GB)")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="FILE", help="MultiWOZ dialogues, such as dev's")
    parser.add_argument("--parts", nargs="+", choices=list(PARTS), default=list(PARTS))
    parser.add_argument(
        "--dialogues", type=int, default=28, metavar="N", help="the file's first (default: %(default)s)"
    )
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")


def measure(part: str, settings: Settings) -> list[tuple[str, ...]]:
    module = import_module(f"{benchmarks.__name__}.{PARTS[part]}")
    return [row.cells() for row in getattr(module, part.replace("-", "_"))(settings)]


def run(args: Namespace) -> None:
    settings = Settings(args.data, args.dialogues, args.device)
    if args.dialogues < 1 or not settings.dialogues():
        raise InputError(f"{args.data}: there is no dialogue to measure on")
    print(describe_hardware(choose_device(args.device)), end="\n\n")
    print(f"| {' | '.join(HEAD)} |\n|{' --- |' * len(HEAD)}", flush=True)
    for part in args.parts:
        for cells in in_new_process(measure, part, settings):
            print(f"| {' | '.join(cells)} |", flush=True)
