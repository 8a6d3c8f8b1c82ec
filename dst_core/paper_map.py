"""A map from the papers' figures and tables to their counterparts here, with the figures that the papers print."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, Self

from pydantic import model_validator

from .paths import ONTOLOGY
from .results import ANALYSED, MISSING, Results, Table, by_window, corpus_of, load_papers
from .screen import Tab
from .yaml_files import Record, load_yaml


class Counterpart(Record):
    """What to put on screen. The chat stays, unless it is empty or an example is named."""

    tab: Tab
    tracker: str = ""
    example: str = ""
    focus: str = ""
    stage: str = ""
    anchor: str = ""  # a figure's name or a table's heading, in that tab
    ablation: str = ""  # the run that its table must have


class Entry(Record):
    number: str
    shows: str
    here: str = ""  # what its counterpart is, and how it differs
    why_none: str = ""
    opens: Counterpart | None = None
    table: Literal["", "baselines", "slots"] = ""  # one that the map itself holds

    @model_validator(mode="after")
    def _has_a_counterpart_or_a_reason(self) -> Self:
        if bool(self.here) == bool(self.why_none) or bool(self.here) != bool(self.opens or self.table):
            raise ValueError("an entry has either `here` with `opens` or `table`, or `why_none`")
        return self


class Paper(Record):
    name: str
    title: str
    checkpoint: str
    entries: tuple[Entry, ...]
    baselines: Mapping[str, Mapping[str, float]]  # joint accuracy on the test set, by model and corpus

    def id_of(self, entry: Entry) -> str:
        return f"{self.name}, {entry.number}"


class _Map(Record):
    papers: tuple[Paper, ...]


@cache
def load_map() -> tuple[Paper, ...]:
    return load_yaml(ONTOLOGY / "paper_map.yaml", _Map).papers


def baselines_table(paper: Paper, results: Results) -> Table:
    """What was published and what was measured here never share a column."""
    own = [row for row in load_papers().rows if row.paper == paper.name and row.beside]
    published = {**paper.baselines, **{row.model: {row.corpus: row.joint} for row in own}}
    corpora = sorted({corpus for figures in published.values() for corpus in figures})
    measured = {label: f"{one['test']['joint']:.2f}" for _, label, one in by_window(results) if "test" in one}
    here = {row.model: measured.get(row.beside, MISSING) for row in own}
    rows: list[tuple[str, ...]] = [
        (model, *(f"{joint[one]:.2f}" if one in joint else "" for one in corpora), here.get(model, MISSING))
        for model, joint in published.items()
    ]
    head = ("model", *(f"published, {corpus}" for corpus in corpora), f"measured here, {corpus_of(results, 'test')}")
    note = "Joint accuracy on the test set. The shipped checkpoints depart from the papers' settings and training data."
    return Table("The published figures", note, head, rows)


def slots_table(paper: Paper, results: Results) -> Table:
    """At the checkpoint's longest window."""
    analysed = [
        (label, one[ANALYSED])
        for name, label, one in by_window(results)
        if name == paper.checkpoint and ANALYSED in one
    ]
    label, report = analysed[-1] if analysed else (paper.checkpoint, {})
    by_slot = report.get("by_slot", [])
    rows: list[tuple[str, ...]] = [(one["slot"], f"{one['accuracy']:.2f}") for one in by_slot]
    note = f"Percent of turns in which the slot is right, empty or not, on {corpus_of(results, ANALYSED)}."
    return Table("Accuracy by slot", note if rows else "It has not been measured.", ("slot", label), rows)


def table_of(paper: Paper, entry: Entry, results: Results) -> Table | None:
    return {"baselines": baselines_table, "slots": slots_table}[entry.table](paper, results) if entry.table else None
