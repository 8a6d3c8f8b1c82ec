"""Measure how often a carry-over's strongest arrow is its source, and how often cutting the sources changes it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from dst_core import Tracker
from dst_core.checkpoint import shipped_checkpoints
from dst_core.errors import InputError
from dst_core.readers import read_dialogues

from ..carry_over_measure import measure_carry_overs


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="FILE", help="dialogues with every turn labelled")
    parser.add_argument("--checkpoint", nargs="+", action="extend", metavar="NAME_OR_DIR", help="default: all shipped")
    parser.add_argument("--k", type=int, help="the window in turns, for a tracker that has one (default: 1)")
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N turns that have a carry-over")
    parser.add_argument("--json", action="store_true", help="print JSON, with each head's figure")


def describe(name: str, figures: dict[str, Any]) -> str:
    title = name + (f" at k = {figures['k']}" if figures["k"] else "")
    parts = {title: figures, f"{title}, where another slot could as well be meant": figures["rivals"]}
    return "\n".join(_describe(label, some, figures["guided"]) for label, some in parts.items() if some["carry_overs"])


def _describe(title: str, figures: dict[str, Any], guided: bool) -> str:
    counts = f"{figures['carry_overs']} carry-overs, {figures['counted']} counted, {figures['right']} right"
    unguided = figures["unguided_heads"] or {}
    rows = {
        f"strongest arrow is a source ({'guided' if guided else 'unguided'})": figures["source_strongest"],
        "  by chance": figures["chance"],
        **{f"  unguided heads, {which}": share for which, share in unguided.items()},
        "changed by cutting the sources": figures["changed_by_cut"],
        "  by cutting as many other edges": figures["changed_by_other_cut"],
    }
    lines = [f"  {label:<42}{share:5.1f}% of those right" for label, share in rows.items() if share is not None]
    if figures["source_strongest_counted"] is not None:
        lines.append(f"  {'strongest arrow is a source':<42}{figures['source_strongest_counted']:5.1f}% of all counted")
    return "\n".join([f"{title}: {counts}", *lines])


def run(args: Namespace) -> None:
    if args.limit is not None and args.limit < 1:
        raise InputError(f"--limit must be at least 1, not {args.limit}")
    dialogues, results = list(read_dialogues(args.data)), {}
    for name in args.checkpoint or shipped_checkpoints():
        tracker = Tracker.load(name)
        results[name] = measure_carry_overs(tracker, dialogues, args.k, args.limit)
        if not args.json:
            print(describe(name, results[name]), flush=True)
    if args.json:
        print(json.dumps(results, indent=2))
