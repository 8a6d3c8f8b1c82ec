"""Measure the shipped checkpoints, rewrite every table and model card from the figures, and check the lessons."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from dst_core.checkpoint import read_config, shipped_checkpoints
from dst_core.compute.hardware import keep_freed_memory
from dst_core.results import ANALYSED, BASELINE, RESULTS, load_results
from dst_core.scoring import compare
from dst_core.writing import replace_file

from ..publishing.ablations import measure_ablations
from ..publishing.measure import PARTS, Measurer
from ..publishing.merge import with_published
from ..publishing.pages import write_pages
from . import lessons


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="MultiWOZ 2.1's train, dev and test")
    parser.add_argument("--test-2-4", type=Path, metavar="FILE", help="MultiWOZ 2.4's test set")
    parser.add_argument("--typed", type=Path, metavar="FILE", help="typed chats, where a gold `a|b` accepts either")
    parser.add_argument("--ablations", type=Path, metavar="DIR", help="holds a run of each `ablations/NAME`, as NAME")
    parser.add_argument("--cache", type=Path, default=Path("runs/measured"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS, help="measure only these anew")
    parser.add_argument("--checkpoint", metavar="NAME_OR_DIR", help="fill the cache for this one, and write nothing")


def run(args: Namespace) -> None:
    keep_freed_memory()
    names = [args.checkpoint] if args.checkpoint else shipped_checkpoints()
    ablations = measure_ablations(args.ablations, args.data, args.cache, args.parts) if args.ablations else {}
    reports, scores = {}, {}
    for name in names:
        measurer = Measurer(name, args.data, args.cache, args.parts, args.test_2_4, args.typed)
        reports[name] = measurer.report()
        if ANALYSED in measurer.scores and measurer.family == read_config(BASELINE).model.about:
            scores[name] = measurer.scores[ANALYSED]
        print(
            name,
            {part: round(one["joint"], 2) for part, one in reports[name].items() if part in ("dev", "test", "typed")},
        )
    if args.checkpoint:
        return
    baseline = scores.pop(BASELINE, None)
    gains = {name: compare(own, baseline) for name, own in scores.items()} if baseline else {}
    results = with_published(
        {"format": 1, "checkpoints": reports, "gains": gains, "ablations": ablations}, load_results()
    )
    rounded = json.loads(json.dumps(results), parse_float=_six_places)
    replace_file(RESULTS, lambda path: path.write_text(json.dumps(rounded) + "\n", "utf-8"))
    write_pages(rounded)
    lessons.run(Namespace(paths=[], reveal=False))


def _six_places(number: str) -> float:
    """Enough that no share of the test turns lands on a tie when a table rounds it again."""
    return round(float(number), 6)
