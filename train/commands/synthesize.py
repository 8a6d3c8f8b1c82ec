"""Script synthetic dialogues from a schema. Dev and test get other unlisted values, and test other phrasings too."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from dst_core import read_dialogues
from dst_core.dialogue import Dialogue, write_dialogues
from dst_core.errors import InputError
from dst_core.schema import Schema, schema_path
from dst_core.writing import writing

from ..augment import Augmenter

TRIES = 50  # for each dialogue, before a schema counts as too small
DATA_SUFFIXES = (".jsonl", ".json", ".gz", ".zip", ".csv", ".tsv", ".xlsx", ".parquet")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--schema", required=True, metavar="FILE")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--dialogues", type=int, default=200, metavar="N", help="to train on; half as many for the others"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--force", action="store_true", help="replace earlier synthetic dialogues")


def run(args: Namespace) -> None:
    if args.dialogues < 2:
        raise InputError(f"--dialogues must be at least 2, not {args.dialogues}")
    schema, seen = Schema.load(args.schema), set[tuple[str, ...]]()
    _check_no_real_data(args.out)
    sizes = {"train": args.dialogues, "dev": args.dialogues // 2, "test": args.dialogues // 2}
    targets, counts = [args.out / f"{name}.jsonl" for name in sizes], []
    with writing(*targets, inputs=[schema_path(args.schema)], force=args.force) as drafts:
        for (name, size), draft in zip(sizes.items(), drafts, strict=True):
            dialogues = list(islice(_script(schema, name, Random(f"{args.seed} {name}"), size * TRIES, seen), size))
            write_dialogues(dialogues, draft)
            counts.append(len(dialogues))
    for target, count in zip(targets, counts, strict=True):
        print(f"{target}: {count} synthetic dialogues")


def _script(schema: Schema, split: str, rng: Random, tries: int, seen: set[tuple[str, ...]]) -> Iterator[Dialogue]:
    augmenter = Augmenter(schema, str, held_out=split == "test", other_values=split == "dev")
    earlier = len(seen)
    for _ in range(tries):
        turns = augmenter.written_chat(rng)
        if (text := tuple(turn.user for turn in turns)) not in seen:
            seen.add(text)
            yield Dialogue(tuple(turns), f"{split}-{len(seen) - earlier}", {"synthetic": True})


def _check_no_real_data(folder: Path) -> None:
    """Synthetic dialogues in a folder of real ones would be trained on or scored as if they were real."""
    if folder.is_file():
        raise InputError(f"{folder} is a file; --out takes a folder")
    for path in sorted(folder.glob("*")):
        if path.suffix.lower() in DATA_SUFFIXES and not _is_synthetic(path):
            raise InputError(f"{folder} holds data that is not synthetic ({path.name}); choose another --out")


def _is_synthetic(path: Path) -> bool:
    try:
        return path.suffix == ".jsonl" and all(dialogue.extra.get("synthetic") for dialogue in read_dialogues(path))
    except InputError:
        return False
