"""Measure speed and memory, and print one table. Each part runs in a process of its own."""

from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from dst_core.compute.hardware import choose_device, describe_hardware
from dst_core.errors import InputError

from .. import benchmarks
from ..benchmarks.rows import Settings

PARTS = {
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
    import resource  # Windows has none, and the other verbs must still load there

    module = import_module(f"{benchmarks.__name__}.{PARTS[part]}")
    rows = [row.cells() for row in getattr(module, part.replace("-", "_"))(settings)]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    return [(*cells, "" if part == "page" else f"{peak:.2f}") for cells in rows]


def run(args: Namespace) -> None:
    settings = Settings(args.data, args.dialogues, args.device)
    if args.dialogues < 1 or not settings.dialogues():
        raise InputError(f"{args.data}: there is no dialogue to measure on")
    print(describe_hardware(choose_device(args.device)), end="\n\n")
    print(f"| {' | '.join(HEAD)} |\n|{' --- |' * len(HEAD)}", flush=True)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for part in args.parts:
            for cells in pool.submit(measure, part, settings).result():
                print(f"| {' | '.join(cells)} |", flush=True)
