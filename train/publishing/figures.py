"""A checkpoint's figures. Each carries a key, and stays published only while its weights, data and code do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from dst_core.checkpoint import SCHEMA, digest, schema_digest
from dst_core.explain.relations import Relations, load_relations, weights_digest
from dst_core.results import ANALYSED
from dst_core.schema import Schema
from dst_core.scoring import Scores, analyse, by_service, score

from ..carry_over_measure import summarize_outcomes
from ..measuring.plan import code_of, measurement_of, windows_of
from ..measuring.sets import Corpora
from ..measuring.store import Store, Stored, Subject
from ..relation_counts import count_relations
from ..splits import needed_split
from .corpora import Gold
from .reports import Report, report_chats, with_states

# Each figure, and the measurement that it is computed from.
FIGURES = {
    "dev": "dev",
    "test": "test",
    "test_2_4": "test",
    "chats": "chats",
    "schemas": "schemas",
    "sgd": "sgd",
    "carry_overs": "carry-overs",
    "simulation": "simulation",
    "relations": "relations",
}
AT_ONE_K = ("sgd", "carry_overs", "simulation", "relations")  # these stand beside the longest window's figures
BUNDLED = {"chats": "held-out chats", "schemas": "held-out schemas"}


@dataclass(frozen=True)
class Evidence:
    """All that figures are computed from. Any of the corpora may be left out."""

    store: Store
    corpora: Corpora = field(default_factory=Corpora)
    test_2_4: Path | None = None

    @cached_property
    def golds(self) -> dict[str, Gold]:
        """The dialogues that each figure is of, where they are at hand."""
        data, sgd = self.corpora.data, self.corpora.sgd
        paths = {name: data and needed_split(data, name) for name in ("train", "dev", "test")}
        paths |= {"test_2_4": self.test_2_4, "sgd": sgd and needed_split(sgd, "test")}
        golds = {name: Gold.read(path) for name, path in paths.items() if path}
        for part, name in BUNDLED.items():
            schemas = [schema_digest(schema) for _, schema in self.corpora.groups(part) if schema]
            golds[part] = Gold(name, [one for group in self.corpora.groups(part) for one in group.dialogues], schemas)
        return golds | ({"carry_overs": golds["dev"], "relations": golds["dev"]} if data else {})

    def key(self, subject: Subject, figure: str) -> dict[str, str]:
        """It has no `data` if the figure's dialogues are not at hand."""
        key = {"weights": subject.identity, "code": digest(code_of(subject.config, FIGURES[figure]))}
        return key | ({"data": self.golds[figure].data} if figure in self.golds else {})

    def holds(self, subject: Subject, figure: str, published: Mapping[str, Any]) -> bool:
        return self.key(subject, figure).items() <= published.get("key", {}).items()

    def stored(self, subject: Subject, figure: str, k: int | None) -> Stored | None:
        measurement = measurement_of(subject, self.corpora, FIGURES[figure], k)
        has_gold = figure in self.golds or figure == "simulation"
        return self.store.get(measurement) if measurement and has_gold else None

    def stamp(self, subject: Subject, figure: str, stored: Stored) -> Report:
        corpus = {"corpus": self.golds[figure].name} if figure in self.golds else {}
        return corpus | {"key": self.key(subject, figure), "hardware": stored.hardware}

    def score(self, figure: str, stored: Stored, schema: Schema) -> Scores:
        tracked = [one for group in self.corpora.groups(FIGURES[figure]) for one in group.dialogues]
        return score(self.golds[figure].dialogues, with_states(tracked, list(chain(*stored.results))), schema)


@dataclass
class Reporter:
    subject: Subject
    evidence: Evidence
    analysed: Scores | None = None  # at the longest window, if it was scored anew
    relations: Relations | None = None  # if they were counted anew
    absent: list[str] = field(default_factory=list)  # the figures that it lacks, and why

    @cached_property
    def folder(self) -> Path:
        assert self.subject.folder
        return self.subject.folder

    @cached_property
    def schema(self) -> Schema:
        return Schema.load(self.folder / SCHEMA)

    def report(self, published: Mapping[str, Any]) -> Report:
        """Computed anew where a measurement is stored, else as published if its key holds, and else left out."""
        *shorter, longest = self.subject.config.model.published_k or [None]
        report: Report = {"k": longest, "shorter": {str(k): {} for k in shorter}}
        for figure, k in self._wanted():
            is_top = k == longest or figure in AT_ONE_K
            old = (published if is_top else published.get("shorter", {}).get(str(k), {})).get(figure)
            if found := self._choose(figure, k, old):
                (report if is_top else report["shorter"][str(k)])[figure] = found
        return report

    def _wanted(self) -> Iterator[tuple[str, int | None]]:
        return ((figure, k) for figure, part in FIGURES.items() for k in windows_of(self.subject, part))

    def _choose(self, figure: str, k: int | None, old: Report | None) -> Report | None:
        subject, evidence = self.subject, self.evidence
        if stored := evidence.stored(subject, figure, k):
            return self._compute(figure, k, stored) | evidence.stamp(subject, figure, stored)
        if old and evidence.holds(subject, figure, old) and (figure != "relations" or load_relations(self.folder)):
            return old
        measurement = measurement_of(subject, evidence.corpora, FIGURES[figure], k)
        changed = evidence.store.changed_code(measurement) if measurement else []
        why = f", and what is stored was made before {', '.join(changed)} changed" if changed else ""
        verdict = "dropped, as its weights, data or code have changed" if old else "not measured"
        self.absent.append(f"{subject.name}: {figure}{f' at k = {k}' if k else ''} is {verdict}{why}")
        return None

    def _compute(self, figure: str, k: int | None, stored: Stored) -> Report:
        if figure == "simulation":
            return {**stored.results[0], "k": k}
        if figure == "carry_overs":
            return summarize_outcomes(list(chain(*stored.results)), k)
        if figure == "relations":
            return self._count_relations(stored)
        if figure == "sgd":
            return self._score_services(stored) | {"k": k}
        if figure in BUNDLED:
            listed_only = not self.subject.config.model.about.open_values
            return report_chats(self.evidence.corpora.groups(figure), stored.results, self.schema, listed_only)
        scores = self.evidence.score(figure, stored, self.schema)
        is_plotted = figure == ANALYSED and k == max(self.subject.config.model.published_k, default=None)
        self.analysed = scores if is_plotted else self.analysed
        return {key: value for key, value in analyse(scores).items() if is_plotted or not key.startswith("by_")}

    def _count_relations(self, stored: Stored) -> Report:
        train = self.evidence.golds["train"]
        counts = count_relations(self.schema, train.dialogues)
        self.relations = Relations(
            weights=weights_digest(self.folder), corpus=train.name, **counts, **stored.results[0]
        )
        return {"dialogues": self.relations.dev_dialogues}

    def _score_services(self, stored: Stored) -> Report:
        folder = self.evidence.corpora.sgd
        assert folder
        train = Gold.read(needed_split(folder, "train")).dialogues
        seen = {service for dialogue in train for service in dialogue.extra.get("domains", ())}
        return by_service(self.evidence.score("sgd", stored, Schema.load(folder / SCHEMA)), seen) or {}
