"""Measure the shipped checkpoints, rewrite every table and model card from the figures, and check the lessons."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dst_core.checkpoint import CONFIG, shipped_checkpoints
from dst_core.errors import InputError
from dst_core.paths import CHECKPOINTS, HOME
from dst_core.results import load_results
from dst_core.spelling import counted

from ..measuring.sets import Corpora
from ..measuring.store import Store, Subject
from ..publishing.figures import BUNDLED, Evidence, Reporter
from ..publishing.gather import gather_results
from ..publishing.pages import write_pages
from . import lessons
from .measure import add_measuring_arguments, fill_store


def add_arguments(parser: ArgumentParser) -> None:
    add_measuring_arguments(parser)
    parser.add_argument("--test-2-4", type=Path, metavar="FILE", help="MultiWOZ 2.4's test set")
    parser.add_argument("--ablations", type=Path, metavar="DIR", help="holds runs of the `ablations/` recipes")
    parser.add_argument("--force", action="store_true", help="publish figures on other corpora, under their own names")


def run(args: Namespace) -> None:
    if args.test_2_4 and not args.data:
        raise InputError("--test-2-4 relabels the test split of --data, so give that too")
    evidence = Evidence(Store(args.cache), Corpora(args.data, args.sgd), args.test_2_4)
    if not args.force:
        _check_corpora(evidence)
    shipped, runs = [Subject.load(CHECKPOINTS / name) for name in shipped_checkpoints()], _find_runs(args.ablations)
    fill_store(args, [*shipped, *runs])
    reporters = [Reporter(subject, evidence) for subject in shipped]
    results = gather_results(evidence, reporters, load_results(), runs)
    write_pages(HOME, results, reporters)
    for line in (line for reporter in reporters for line in reporter.absent):
        print(line)
    counts = counted(len(shipped), "checkpoint"), counted(len(results["ablations"]), "ablation run")
    print(f"published {' and '.join(counts)}", flush=True)
    lessons.add_arguments(defaults := ArgumentParser())
    lessons.run(defaults.parse_args([]))


def _check_corpora(evidence: Evidence) -> None:
    others = {gold.name for name, gold in evidence.golds.items() if name not in BUNDLED and not gold.published_name}
    if others:
        raise InputError(
            f"{', '.join(sorted(others))}: the labels are not those of a published split of MultiWOZ or SGD; "
            "--force replaces the project's figures by ones that are named for these files"
        )


def _find_runs(folder: Path | None) -> list[Subject]:
    subjects = (Subject.load(path.parent) for path in sorted(folder.glob(f"*/{CONFIG}"))) if folder else ()
    runs = [subject for subject in subjects if subject.ablation]
    if folder and not runs:
        raise InputError(f"{folder}: no folder in it holds a run of a recipe among `ablations/`")
    return runs
