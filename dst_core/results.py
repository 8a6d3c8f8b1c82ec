"""The measured results of the shipped checkpoints, as the tables that the page and the docs show."""

import json
import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .paths import CHECKPOINTS, ONTOLOGY
from .yaml_files import Record, load_yaml

RESULTS = CHECKPOINTS / "results.json"
MISSING = "not run"
BASELINE = "gpt2-nograph"  # what gains are measured against
ANALYSED = "dev"  # the split of the plots and of the paired gains

Measured = Mapping[str, Any]  # one tracker's reports, by set


class Table(NamedTuple):
    title: str
    note: str
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]


class PaperRow(Record):
    paper: str
    corpus: str
    model: str
    joint: float
    recipe: str
    checkpoint: str = ""
    k: int | None = None
    ablation: str = ""
    against: str = ""


class _Papers(Record):
    rows: tuple[PaperRow, ...]


def paper_rows() -> tuple[PaperRow, ...]:
    return load_yaml(ONTOLOGY / "papers.yaml", _Papers).rows


def load_results() -> dict[str, Any]:
    published = json.loads(RESULTS.read_bytes()) if RESULTS.is_file() else {}
    return {"checkpoints": {}, "gains": {}, "ablations": {}} | published


def trackers(results: Mapping[str, Any]) -> Iterator[tuple[str, Measured, PaperRow | None]]:
    """Each checkpoint with its label and its paper's row, and then the same weights at their shorter windows."""
    papers = {(row.checkpoint, row.k): row for row in paper_rows()}
    for name, measured in results["checkpoints"].items():
        yield f"{name}, k = {measured['k']}" if measured.get("k") else name, measured, papers.get((name, None))
        for k, shorter in measured.get("shorter", {}).items():
            yield f"{name}, k = {k}", shorter, papers.get((name, int(k)))


def _joint(report: Measured | None, interval: bool = False, sign: str = "") -> str:
    if not report:
        return MISSING
    span = " ({:{sign}.1f} to {:{sign}.1f})".format(*report["joint_interval"], sign=sign) if interval else ""
    return f"{report['joint']:{sign}.2f}{span}"


def _typed(report: Measured | None) -> str:
    return f"{round(report['joint'] * report['turns'] / 100)} of {report['turns']}" if report else MISSING


def _percent(share: float | None) -> str:
    return "none" if share is None else f"{share:.0f}%"


def accuracy_table(results: Mapping[str, Any]) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            label,
            _joint(measured.get("dev")),
            _joint(measured.get("test"), interval=True),
            _joint(measured.get("test_2_4")),
            _typed(measured.get("typed")),
            f"{paper.joint:.2f} on {paper.corpus.split()[-1]}" if paper else "none",
        )
        for label, measured, paper in trackers(results)
    ]
    note = "Percent of turns with every slot right, by real decoding, with 95% intervals over dialogues."
    if empty := next((m["test"]["always_empty"] for _, m, _ in trackers(results) if "test" in m), None):
        note += f" A tracker that fills nothing gets {empty['joint']:.2f} joint and {empty['slot']:.1f} slot accuracy."
    note += " SST is scored on the typed chats whose values it lists."
    head = ("tracker", "MultiWOZ 2.1 dev", "2.1 test", "2.4 test", "typed chats", "its paper, on test")
    return Table("Joint accuracy", note, head, rows)


def gain_table(results: Mapping[str, Any]) -> Table:
    rows: list[tuple[str, ...]] = [
        (name, _joint(gain, interval=True, sign="+"), str(gain["turns_won"]), str(gain["turns_lost"]), _verdict(gain))
        for name, gain in results["gains"].items()
    ]
    note = (
        f"Joint accuracy on MultiWOZ 2.1 {ANALYSED} minus that of {BASELINE}, paired by turn, with a 95% interval. "
        "The three share a trunk that was trained with DSGraph, so this is not a clean ablation."
    )
    return Table(
        "What the graph adds to GPT-2", note, ("tracker", "points", "turns won", "turns lost", "reading"), rows
    )


def _verdict(gain: Measured) -> str:
    low, high = gain["joint_interval"]
    return "better" if low > 0 else "worse" if high < 0 else "no measurable difference"


def _difference(found: Measured, baseline: Measured | None) -> str:
    """A baseline may have been trained anew since the difference was taken. The run that it was taken from is named."""
    if not found["gain"] or not baseline:
        return "the baseline"
    points, paired = _joint(found["gain"], interval=True, sign="+"), found["test"]["joint"] - found["gain"]["joint"]
    same = math.isclose(paired, baseline["test"]["joint"], abs_tol=1e-3)
    return points if same else f"{points}, from another baseline run of {paired:.2f}"


def ablation_table(results: Mapping[str, Any]) -> Table:
    measured = [(row, found) for row in paper_rows() if (found := results["ablations"].get(row.ablation))]
    rows: list[tuple[str, ...]] = [
        (
            row.model,
            f"{found['training']['steps']:,}",
            _joint(found["test"], interval=True),
            _difference(found, results["ablations"].get(row.against)),
            _verdict(found["gain"]) if found["gain"] else "",
            f"{row.joint:.2f} on {row.corpus.split()[-1]}",
        )
        for row, found in measured
    ]
    hardware = "; ".join(sorted({found["training"]["hardware"] for _, found in measured}))
    note = (
        "Unguided runs from fresh weights, with equal steps, batches and seed within a family. Differences are paired "
        "by turn. The 95% intervals are over dialogues and leave out the spread between seeds. The runs are far "
        f"shorter than the papers', and are not shipped. Trained on: {hardware}."
    )
    head = ("model", "steps", "MultiWOZ 2.1 test", "minus its baseline", "reading", "its paper, on test")
    return Table("Clean ablations", note, head, rows)


def carry_over_table(results: Mapping[str, Any]) -> Table:
    measured = {name: one["carry_overs"] for name, one in results["checkpoints"].items() if "carry_overs" in one}
    rows: list[tuple[str, ...]] = [
        (
            f"{name}, k = {found['k']}" if found["k"] else name,
            f"{found['right']} of {found['counted']}",
            _percent(found["source_strongest"]) + " (guided)" * found["guided"],
            _percent((found["unguided_heads"] or {}).get("mean")),
            *(_percent(found[key]) for key in ("chance", "changed_by_cut", "changed_by_other_cut")),
        )
        for name, found in measured.items()
    ]
    note = (
        "MultiWOZ 2.1 dev's slots that take another domain's value unspoken. Shares are of those that the tracker got "
        "right. In DSVGraph the source is the value's node. SST's attention is unguided, and its gates are guided."
    )
    head = ("tracker", "right", "strongest arrow is a source", "in an unguided head", "by chance")
    return Table("Carry-overs", note, (*head, "changed by cutting the sources", "by cutting as many others"), rows)


def scripted_table(results: Mapping[str, Any]) -> Table:
    rows: list[tuple[str, ...]] = [
        (name, f"{found['right']} of {found['dialogues']}", str(found["loops"]), f"{found['turns']:.1f}")
        for name, measured in results["checkpoints"].items()
        if (found := measured.get("simulation"))
    ]
    note = "A scripted user follows a goal and answers the responder, in phrasings that training never uses."
    return Table("Simulated dialogues", note, ("tracker", "end in the right state", "loops", "mean turns"), rows)


def tables(results: Mapping[str, Any]) -> list[Table]:
    made = (make(results) for make in (accuracy_table, gain_table, ablation_table, carry_over_table, scripted_table))
    return [table for table in made if table.rows]
