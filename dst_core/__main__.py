"""`python -m dst_core track FILE`: give the file's dialogues with a predicted state on every turn."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from .checkpoint import DEFAULT
from .compute.memory import keep_freed_memory, limit_kernel_caches
from .dialogue import Dialogue, format_dialogue, write_dialogues
from .errors import InputError, one_line_errors
from .intervention import Intervention
from .readers import read_dialogues
from .readers.flags import add_reading_flags, reading_options, show
from .schema import Schema, schema_path
from .tracker import Tracker
from .writing import writing


def track(args: argparse.Namespace) -> None:
    if args.out is None or str(args.out) == "-":
        for dialogue in _tracked(args):
            sys.stdout.buffer.write(format_dialogue(dialogue).encode() + b"\n")
            sys.stdout.buffer.flush()
        return
    if args.out.suffix.lower() in (".csv", ".tsv", ".xlsx", ".zip"):
        raise InputError(f"{args.out}: `track` writes JSON Lines; give --out a name that ends in .jsonl")
    with writing(args.out, inputs=(args.file, args.schema and schema_path(args.schema)), force=args.force) as (draft,):
        write_dialogues(_tracked(args), draft)


def _tracked(args: argparse.Namespace) -> Iterator[Dialogue]:
    schema = Schema.load(args.schema) if args.schema else None
    reader = read_dialogues(args.file, schema=schema, need_labels=False, **reading_options(args))
    first = next(reader)  # a missing or foreign file is reported before the model loads
    limit_kernel_caches()
    keep_freed_memory()
    tracker = Tracker.load(args.checkpoint, args.device, args.precision, args.backend, schema)
    probe = Intervention(args.cut, args.isolate, args.flatten, args.graph_off)
    if probe and not len(tracker.graph.senders):
        raise InputError(f"{tracker.name} has no graph, so there is no edge to cut or flatten")
    tracked = tracker.track_corpus(chain([first], reader), args.k, probe, args.explain)
    yield from tqdm(tracked, tracker.name, unit=" dialogues", mininterval=0.2 if sys.stderr.isatty() else 10)
    show(reader.account)


def main(argv: Sequence[str] | None = None, prog: str = "python -m dst_core") -> None:
    parser = argparse.ArgumentParser(prog, description="Track dialogues with a trained checkpoint.")
    verb = parser.add_subparsers(required=True, metavar="VERB").add_parser(
        "track", help="give the dialogues with a predicted state on every turn"
    )
    verb.add_argument("file", metavar="FILE", help="a file, a folder or a zip, in any layout; - is standard input")
    verb.add_argument("--out", type=Path, metavar="FILE.jsonl", help="default: standard output")
    verb.add_argument("--force", action="store_true", help="replace --out if it exists")
    verb.add_argument("--checkpoint", default=DEFAULT, metavar="NAME_OR_DIR", help="default: %(default)s")
    verb.add_argument("--schema", metavar="FILE", help="track this schema, with a tracker that can take another")
    verb.add_argument("--k", type=int, help="turns in the window, for a tracker that has one (default: 1)")
    verb.add_argument("--explain", action="store_true", help="add each changed slot's probability and sources")
    verb.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    verb.add_argument("--precision", choices=["auto", "float32", "bfloat16"], default="auto", help="of GPT-2's blocks")
    verb.add_argument("--backend", choices=["auto", "dense", "dgl"], default="auto", help="of the graph attention")
    probes = verb.add_argument_group("intervention", "applied in every turn; --cut and --isolate may be repeated")
    probes.add_argument("--cut", nargs=2, action="append", default=[], metavar=("SENDER", "RECEIVER"), help="an edge")
    probes.add_argument("--isolate", action="append", default=[], metavar="SLOT", help="cut every edge into a slot")
    probes.add_argument("--flatten", action="store_true", help="give every sender an even share")
    probes.add_argument("--graph-off", action="store_true", help="cut every edge")
    add_reading_flags(verb)
    args = parser.parse_args(argv)
    with one_line_errors():
        track(args)


if __name__ == "__main__":
    main()
