"""What the verbs for lessons share: the trackers that lessons name."""

from argparse import ArgumentParser, Namespace
from functools import cache

from dst_core import Tracker
from dst_core.checkpoint import checkpoint_folder
from dst_core.explain.play import Loader


def add_checkpoints(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--checkpoint", action="append", default=[], metavar="DIR", help="one that a lesson calls by its folder's name"
    )


def lesson_loader(args: Namespace) -> Loader:
    folders = {folder.resolve().name: folder for folder in map(checkpoint_folder, args.checkpoint)}
    return cache(lambda name: Tracker.load(folders.get(name) or name))
