"""Run the slow measurements of some checkpoints and store them, for `publish` to read here or on another machine."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dst_core.checkpoint import shipped_checkpoints
from dst_core.errors import InputError

from ..measuring.plan import PARTS
from ..measuring.running import Runner
from ..measuring.sets import Corpora
from ..measuring.store import Store, Subject


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("checkpoints", nargs="*", metavar="NAME_OR_DIR", help="default: all shipped")
    add_measuring_arguments(parser)


def add_measuring_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="MultiWOZ 2.1's train, dev and test")
    parser.add_argument("--sgd", type=Path, metavar="DIR", help="SGD's train and test, and its schema.yaml")
    parser.add_argument("--cache", type=Path, default=Path("runs/measured"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS, help="measure only these, where not stored")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes that measure side by side")


def fill_store(args: Namespace, subjects: list[Subject]) -> None:
    if args.jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {args.jobs}")
    distinct = list({subject.identity: subject for subject in subjects}.values())
    Runner(Store(args.cache), Corpora(args.data, args.sgd), args.device).fill(distinct, args.parts, args.jobs)


def run(args: Namespace) -> None:
    fill_store(args, [Subject.load(name) for name in args.checkpoints or shipped_checkpoints()])
