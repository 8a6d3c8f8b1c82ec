"""Check a schema, and report the dialogues' unknown slots, unlisted values, duplicates and unlabelled turns."""

from argparse import ArgumentParser, Namespace

from dst_core.errors import InputError
from dst_core.readers.flags import add_reading_flags, reading_options, show
from dst_core.reading import open_text
from dst_core.schema import schema_path
from dst_core.schema_checks import check_schema
from dst_core.spelling import counted

from ..validation import Problem, validate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help="files or folders of dialogues, in any layout")
    parser.add_argument("--schema", required=True, metavar="FILE")
    parser.add_argument(
        "--listed-only", action="store_true", help="for a tracker that gives only listed values, as SST"
    )
    add_reading_flags(parser)


def run(args: Namespace) -> None:
    path = schema_path(args.schema)
    with open_text(path) as file:
        schema, mistakes = check_schema(file.read(), str(path))
    if schema is None:
        raise mistakes[0]
    for mistake in mistakes:
        print(Problem(f"{path}, line {mistake.line}", "error", mistake.problem))
    findings = validate(args.sources, schema, listed_only=args.listed_only, **reading_options(args))
    for account in findings.accounts:
        show(account)
    for problem in findings.problems:
        print(problem)
    counts = f"errors: {findings.total('error') + len(mistakes)}, warnings: {findings.total('warning')}"
    summary = f"{counted(len(schema.slots), 'slot')}, {counted(findings.dialogues, 'dialogue')}; {counts}"
    if mistakes or findings.total("error"):
        raise InputError(summary)
    print(summary)
