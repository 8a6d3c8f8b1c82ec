"""Measure a checkpoint's slot relations for the page: values shared in the data, and mean attention."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dst_core import Tracker
from dst_core.checkpoint import checkpoint_folder
from dst_core.errors import InputError
from dst_core.explain.relations import FILE_NAME, load_relations
from dst_core.results import load_papers
from dst_core.writing import writing

from ..publishing.corpora import Gold
from ..relation_counts import SAMPLE, measure_relations
from ..splits import needed_split


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--checkpoint", required=True, metavar="NAME_OR_DIR", help="relations.json is written into it")
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder that it was trained from")
    parser.add_argument("--sample", type=int, default=SAMPLE, metavar="N", help="dev dialogues to track (%(default)s)")
    parser.add_argument("--force", action="store_true", help="replace a published corpus's relations by another's")


def run(args: Namespace) -> None:
    if args.sample < 1:
        raise InputError(f"--sample must be at least 1, not {args.sample}")
    train, dev = (Gold.read(needed_split(args.data, split)) for split in ("train", "dev"))
    folder = checkpoint_folder(args.checkpoint)

    def is_replaceable(path: Path) -> bool:
        old = load_relations(path.parent)
        return not old or old.corpus == train.name or old.corpus not in load_papers().splits

    with writing(folder / FILE_NAME, force=args.force, ours=is_replaceable) as (draft,):
        relations = measure_relations(Tracker.load(folder), train.dialogues, dev.dialogues, args.sample)
        draft.write_text(relations.model_copy(update={"corpus": train.name}).to_text(), "utf-8")
    print(f"{folder / FILE_NAME}: counts from {train.name}, arrows from {relations.dev_dialogues:,} of {dev.name}")
