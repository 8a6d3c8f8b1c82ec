"""Measure a checkpoint's slot relations for the page: values shared in the data, and mean attention."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dst_core import Tracker
from dst_core.checkpoint import checkpoint_folder
from dst_core.errors import InputError
from dst_core.readers import read_dialogues

from ..relation_counts import SAMPLE, measure_relations
from ..splits import needed_split


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--checkpoint", required=True, metavar="NAME_OR_DIR", help="relations.json is written into it")
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder that it was trained from")
    parser.add_argument("--sample", type=int, default=SAMPLE, metavar="N", help="dev dialogues to track (%(default)s)")


def run(args: Namespace) -> None:
    if args.sample < 1:
        raise InputError(f"--sample must be at least 1, not {args.sample}")
    train, dev = (read_dialogues(needed_split(args.data, split)) for split in ("train", "dev"))
    tracker = Tracker.load(args.checkpoint)
    relations = measure_relations(tracker, train, dev, args.sample)
    path = relations.save(checkpoint_folder(args.checkpoint))
    print(f"{path}: {relations.train_dialogues:,} training and {relations.dev_dialogues:,} dev dialogues")
