"""Write dialogues of any known layout in the project's format, and optionally derive their schema."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from dst_core.dialogue import Dialogue, write_dialogues
from dst_core.errors import InputError
from dst_core.readers import read_dialogues
from dst_core.readers.account import FileAccount
from dst_core.readers.flags import add_reading_flags, reading_options, show
from dst_core.readers.labels import Labels
from dst_core.readers.options import Options
from dst_core.schema import Schema, schema_path
from dst_core.spelling import counted, some
from dst_core.writing import writing

from ..conversion import SPLITS, keep_domain, split, with_split
from ..derivation import derive_schema


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a file, a folder or a zip")
    parser.add_argument("--out", type=Path, required=True, help="a .jsonl(.gz) file, or a folder for train, dev, test")
    parser.add_argument("--derive-schema", type=Path, metavar="FILE.yaml", help="write the training split's schema")
    parser.add_argument("--schema", metavar="FILE", help="spell slots and values as this schema does")
    parser.add_argument("--domain", help="keep only this domain, or SGD service")
    parser.add_argument("--seed", type=int, default=0, help="of the splits that the source lacks")
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    add_reading_flags(parser)


def run(args: Namespace) -> None:
    is_file = args.out.name.lower().endswith((".jsonl", ".jsonl.gz"))
    if not is_file and args.out.suffix.lower() in (".json", ".csv", ".tsv", ".xlsx", ".gz", ".txt"):
        raise InputError(f"{args.out}: `convert` writes JSON Lines; give --out a name that ends in .jsonl, or a folder")
    targets = {"train": args.out} if is_file else {name: args.out / f"{name}.jsonl" for name in SPLITS}
    paths = [*targets.values(), *filter(None, [args.derive_schema])]
    with writing(*paths, inputs=(args.source, args.schema and schema_path(args.schema)), force=args.force) as drafts:
        schema = Schema.load(args.schema) if args.schema else None
        reader = read_dialogues(args.source, schema=schema, **reading_options(args))
        entries = list(reader.entries)
        show(reader.account)
        entries = keep_domain(entries, args.domain) if args.domain else entries
        parts, drawn = ({"train": list(map(with_split, entries))}, []) if is_file else split(entries, args.seed)
        if not is_file:
            _check_no_other_splits(args.out, parts)
        lines = [_describe(targets[name], dialogues, name in drawn) for name, dialogues in parts.items()]
        if args.derive_schema:
            train, *others = parts.values()
            if is_file and any(entry.split == "train" for entry in entries):
                train, others = ([e.dialogue for e in entries if e.split == "train"], [[e.dialogue for e in entries]])
            held = [dialogue for part in others for dialogue in part]
            schema, withheld = derive_schema(args.derive_schema.stem, train, held, reader.account.services)
            schema.save(drafts[-1])
            parts = {name: _respell(dialogues, schema) for name, dialogues in parts.items()}
            lines += _describe_schema(args.derive_schema, schema, withheld)
        for name, draft in zip(targets, drafts, strict=False):
            if name in parts:
                write_dialogues(parts[name], draft)
    print("\n".join(lines))


def _check_no_other_splits(folder: Path, parts: Mapping[str, object]) -> None:
    others = [f"{name}.jsonl.gz" for name in SPLITS] + [f"{name}.jsonl" for name in SPLITS if name not in parts]
    for path in (folder / name for name in others):
        if path.exists():
            raise InputError(f"{path} would be taken for a part of this corpus; move it, or choose another --out")


def _respell(dialogues: Sequence[Dialogue], schema: Schema) -> list[Dialogue]:
    labels, account = Labels(Options(schema)), FileAccount(schema.name)
    return [
        replace(one, turns=tuple(labels.respell(turn, account, f"dialogue {one.id!r}") for turn in one.turns))
        for one in dialogues
    ]


def _describe(path: Path, dialogues: Sequence[Dialogue], is_drawn: bool) -> str:
    turns = sum(len(dialogue.turns) for dialogue in dialogues)
    return f"{path}: {counted(len(dialogues), 'dialogue')}, {counted(turns, 'turn')}{', drawn at random' * is_drawn}"


def _describe_schema(path: Path, schema: Schema, withheld: Sequence[str]) -> list[str]:
    lines = [f"{path}: {counted(len(schema.slots), 'slot')}, {counted(len(schema.values), 'value')}"]
    if opened := [slot.name for slot in schema.slots if slot.open]:
        lines.append(f"  open: {some(opened)}")
    if withheld:
        lines.append(f"  values left out, as they may be personal: {some(withheld)}")
    return lines
