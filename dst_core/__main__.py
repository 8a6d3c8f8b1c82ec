"""`python -m dst_core track FILE`: print the file's dialogues with a predicted state on every turn."""

import argparse
import sys
from collections.abc import Sequence
from itertools import chain, islice

from tqdm import tqdm

from .checkpoint import DEFAULT
from .dialogue import format_dialogue
from .errors import one_line_errors
from .readers import read_dialogues
from .tracker import Tracker


def track(args: argparse.Namespace) -> None:
    dialogues = read_dialogues(args.file)
    first = list(islice(dialogues, 1))  # a missing or foreign file is reported before the model loads
    from .compute.hardware import keep_freed_memory

    keep_freed_memory()
    tracker = Tracker.load(args.checkpoint, args.device, args.precision, args.backend)
    tracked = tracker.track_corpus(chain(first, dialogues), args.k)
    for dialogue in tqdm(tracked, tracker.name, unit=" dialogues", mininterval=0.2 if sys.stderr.isatty() else 10):
        sys.stdout.buffer.write(format_dialogue(dialogue).encode() + b"\n")
        sys.stdout.buffer.flush()


def main(argv: Sequence[str] | None = None, prog: str = "python -m dst_core") -> None:
    parser = argparse.ArgumentParser(prog, description="Track dialogues with a trained checkpoint.")
    verb = parser.add_subparsers(required=True, metavar="VERB").add_parser(
        "track", help="print the dialogues with a predicted state on every turn"
    )
    verb.add_argument("file", metavar="FILE", help="dialogues as JSON Lines, gzipped or not; - is standard input")
    verb.add_argument("--checkpoint", default=DEFAULT, metavar="NAME_OR_DIR", help="default: %(default)s")
    verb.add_argument("--k", type=int, help="turns in the window, for a tracker that has one (default: 1)")
    verb.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    verb.add_argument("--precision", choices=["auto", "float32", "bfloat16"], default="auto", help="of GPT-2's blocks")
    verb.add_argument("--backend", choices=["auto", "dense", "dgl"], default="auto", help="of the graph attention")
    args = parser.parse_args(argv)
    with one_line_errors():
        track(args)


if __name__ == "__main__":
    main()
