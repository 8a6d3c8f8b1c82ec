"""Score predicted states against gold ones, by exact match."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from dst_core.dialogue import Dialogue
from dst_core.figures.analyses import analysis_figures
from dst_core.figures.base import stamped
from dst_core.figures.slot_accuracy import slot_accuracy_figure
from dst_core.readers import read_dialogues
from dst_core.readers.flags import add_reading_flags, reading_options, show
from dst_core.schema import Schema, schema_path
from dst_core.scoring import Scores, analyse, by_service, compare, differences, mistakes, mistakes_csv, score
from dst_core.scoring.analyses import Report
from dst_core.scoring.mistakes import MARK
from dst_core.writing import begins_with, writing

PAGE = '<!doctype html><meta charset="utf-8"><pre>joint accuracy'  # how every file of plots begins


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD")
    parser.add_argument("predicted", metavar="PREDICTED")
    parser.add_argument("--json", action="store_true", help="print every analysis as JSON")
    parser.add_argument("--against", metavar="FILE", help="another run's predictions, for a paired comparison")
    parser.add_argument("--plots", type=Path, metavar="FILE.html", help="draw the analyses, in one offline file")
    parser.add_argument("--errors", type=Path, metavar="FILE.csv", help="list each wrong slot")
    parser.add_argument("--schema", metavar="FILE", help="default: a bundled one that has all of gold's slots")
    parser.add_argument(
        "--slots", nargs="+", action="extend", default=[], help="only these slots or domains; `gold` is those it fills"
    )
    parser.add_argument("--normalize", action="store_true", help="match what the normaliser reads alike: four and 4")
    parser.add_argument("--alternatives", action="store_true", help="a gold `a|b` accepts either value")
    parser.add_argument("--listed-only", action="store_true", help="only turns whose values the schema lists")
    parser.add_argument("--by-service", action="store_true", help="also score each domain apart (default for SGD)")
    parser.add_argument("--trained-on", metavar="FILE", help="training dialogues, to tell seen services from unseen")
    parser.add_argument("--force", action="store_true", help="replace a file that `score` did not write")
    add_reading_flags(parser)


def run(args: Namespace) -> None:
    outputs = {name: path for name in ("plots", "errors") if (path := getattr(args, name))}
    inputs = (args.gold, args.predicted, args.against, args.trained_on, args.schema and schema_path(args.schema))
    with writing(*outputs.values(), inputs=inputs, force=args.force, ours=_is_earlier_output) as paths:
        drafts, (scores, *baseline) = dict(zip(outputs, paths, strict=True)), _score_runs(args)
        report = _report(scores, args)
        if baseline:
            report["gain"] = compare(scores, baseline[0])
        if args.plots:
            reports = {args.predicted: report}
            if baseline:
                reports.setdefault(args.against, analyse(baseline[0]))
            drafts["plots"].write_text(_draw(reports, args), encoding="utf-8")
        if args.errors:
            drafts["errors"].write_bytes(mistakes_csv(mistakes(scores)).encode())
    notes = [f"note: {found['words']}" for found in report["differences"]]
    notes += [f"note on {args.against}: {one.words}" for other in baseline for one in differences(other)]
    print(json.dumps(report, indent=2) if args.json else describe(report))
    for note in notes:
        print(note, file=sys.stderr if args.json else sys.stdout)


def _is_earlier_output(path: Path) -> bool:
    return begins_with(MARK)(path) or begins_with(PAGE.encode())(path)


def _read(path: str, options: Mapping[str, Any]) -> list[Dialogue]:
    dialogues = list(reader := read_dialogues(path, need_text=False, **options))
    show(reader.account)
    return dialogues


def _score_runs(args: Namespace) -> list[Scores]:
    schema = Schema.load(args.schema) if args.schema else None
    options = reading_options(args) | {"schema": schema}
    gold = _read(args.gold, options)
    # What gold's labels mean says nothing of the predictions, which are whole states.
    runs = [_read(path, options | {"labels": "whole"}) for path in (args.predicted, args.against) if path]
    # Two runs are compared over the same slots, whichever of them fills one that gold never does.
    filled = sorted({slot for run in runs for one in run for turn in one.turns for slot in turn.state or ()})
    settings = {name: getattr(args, name) for name in ("normalize", "alternatives", "listed_only")}
    slots = [slot for listed in args.slots for slot in listed.split(",") if slot.strip()]
    return [
        score(gold, run, schema, slots=slots, extra_slots=filled if args.against else (), **settings) for run in runs
    ]


def _report(scores: Scores, args: Namespace) -> Report:
    report = analyse(scores) | {"differences": [one._asdict() for one in differences(scores)]}
    if args.by_service or args.trained_on or all("domains" in case.dialogue.extra for case in scores.cases):
        report["by_service"] = by_service(scores, _services(args.trained_on) if args.trained_on else None)
    return report


def _services(path: str) -> set[str]:
    dialogues = read_dialogues(path, need_text=False, need_labels=False)
    return {slot.partition("-")[0] for dialogue in dialogues for turn in dialogue.turns for slot in turn.gold or ()}


def describe(report: Report) -> str:
    def line(label: str, part: Report, key: str, sign: str = "") -> str:
        interval = part[f"{key}_interval"]
        span = "  (95% interval {:{sign}.2f} to {:{sign}.2f})".format(*interval, sign=sign) if interval else ""
        return f"{label:<16}{part[key]:{sign}8.4f}{span}"

    empty, carried = report["always_empty"], report["carry_overs"]
    lines = [line("joint accuracy", report, "joint"), line("slot accuracy", report, "slot")]
    if services := report.get("by_service"):
        lines += [line("by service", services, "joint")]
        lines += [line(f"  {name}", services[name], "joint") for name in ("seen", "unseen") if services.get(name)]
    lines += [f"{'carry-overs':<16}{carried['accuracy']:8.4f}  (of {carried['count']})"] if carried else []
    if gain := report.get("gain"):
        lines += [line("joint gain", gain, "joint", "+"), line("slot gain", gain, "slot", "+")]
    size = f"{report['turns']:,} turns of {report['dialogues']:,} dialogues, {len(report['by_slot'])} slots"
    return "\n".join([*lines, f"{size}; filling nothing gets {empty['joint']:.2f} joint, {empty['slot']:.2f} slot"])


def _draw(reports: Mapping[str, Report], args: Namespace) -> str:
    report = next(iter(reports.values()))
    gains, source = {args.predicted: report["gain"]} if "gain" in report else {}, Path(args.gold).name
    figures = {"accuracy": stamped(slot_accuracy_figure(reports), source)}
    figures |= analysis_figures(reports, gains, args.against or "", (), source)
    plots = [
        figure.to_plotly().to_html(full_html=False, include_plotlyjs=not index, config={"displayModeBar": False})
        for index, figure in enumerate(figures.values())
    ]
    text = "\n".join([describe(report), *(one["words"] for one in report["differences"])])
    return f'<!doctype html><meta charset="utf-8"><pre>{escape(text)}</pre>{"".join(plots)}'
