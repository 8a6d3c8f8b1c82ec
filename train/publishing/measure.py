"""The measurements behind `results.json`. Each slow one is kept under the weights' digest, and is run once."""

import json
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from tqdm import trange

from dst_core import Tracker
from dst_core.chat import Assistant
from dst_core.checkpoint import checkpoint_folder, read_config
from dst_core.compute.hardware import choose_device, choose_dtype, describe_hardware
from dst_core.dialogue import Dialogue, format_dialogue, parse_dialogues
from dst_core.explain.relations import load_relations, weights_digest
from dst_core.readers import read_dialogues
from dst_core.results import ANALYSED
from dst_core.schema import Schema
from dst_core.scoring import Scores, analyse, score
from dst_core.writing import replace_file

from ..carry_over_measure import measure_carry_overs
from ..relation_counts import measure_relations
from ..simulation import simulate, summarize
from ..splits import needed_split

PARTS = ("dev", "test", "typed", "carry-overs", "simulation", "relations")
SIMULATED = 200
PIECE = 100  # dialogues


@cache
def _read(path: Path) -> list[Dialogue]:
    return list(read_dialogues(path))


@dataclass
class Measurer:
    """Runs the `parts` that are not in the cache yet, and reports all that is."""

    name: str
    data: Path
    cache: Path
    parts: Collection[str]
    test_2_4: Path | None = None
    typed: Path | None = None

    def __post_init__(self) -> None:
        self.folder = checkpoint_folder(self.name)
        self.digest, self.schema = weights_digest(self.folder), Schema.load(self.folder / "schema.yaml")
        self.model = read_config(self.folder).model
        self.family, self.windows = self.model.about, self.model.k_values
        self.scores: dict[str, Scores] = {}  # by split, at the largest k
        self.hardware: set[str] = set()

    @cached_property
    def tracker(self) -> Tracker:
        return Tracker.load(self.name)

    def report(self) -> dict[str, Any]:
        *shorter, k = self.windows or [None]
        report = {"weights": self.digest, "k": k, "shorter": {str(size): self._accuracy(size) for size in shorter}}
        report |= self._accuracy(k)
        dev = needed_split(self.data, "dev")
        if self.model.has_graph:
            report["carry_overs"] = self._kept(
                "carry-overs", dev, "", lambda: measure_carry_overs(self.tracker, _read(dev))
            )
        report["simulation"] = self._kept(
            "simulation", None, "", lambda: summarize(simulate(Assistant(self.tracker), SIMULATED))
        )
        if "relations" in self.parts and not load_relations(self.folder):
            measure_relations(self.tracker, _read(needed_split(self.data, "train")), _read(dev)).save(self.folder)
        return {key: value for key, value in report.items() if value} | {"hardware": sorted(self.hardware)}

    def test_scores(self) -> Scores | None:
        gold = needed_split(self.data, "test")
        predicted = self._predict("test", gold, max(self.windows, default=None))
        return score(_read(gold), predicted, self.schema) if predicted else None

    def _accuracy(self, k: int | None) -> dict[str, Any]:
        report: dict[str, Any] = {}
        for split in ("dev", "test"):
            gold = needed_split(self.data, split)
            if predicted := self._predict(split, gold, k):
                scores = score(_read(gold), predicted, self.schema)
                report[split] = analyse(scores, self.schema)
                self.scores[split] = scores
        if predicted and self.test_2_4:  # the same turns with corrected labels
            report["test_2_4"] = analyse(score(_read(self.test_2_4), predicted, self.schema), self.schema)
        if self.typed and (predicted := self._predict("typed", self.typed, k)):
            scores = score(
                _read(self.typed), predicted, self.schema, alternatives=True, listed_only=not self.family.open_values
            )
            report["typed"] = analyse(scores)
        return {
            name: {key: v for key, v in one.items() if name == ANALYSED or not key.startswith("by_")}
            for name, one in report.items()
        }

    def _predict(self, part: str, gold: Path, k: int | None) -> list[Dialogue]:
        """Kept in pieces, so that a stopped run loses minutes. Empty unless every piece is there."""

        def track(start: int) -> list[str]:
            return list(map(format_dialogue, self.tracker.track_corpus(_read(gold)[start : start + PIECE], k)))

        starts = trange(0, len(_read(gold)), PIECE, desc=f"{self.name}: {part}", disable=part not in self.parts)
        pieces = [self._kept(part, gold, f"k{k or 0}-{start}", partial(track, start)) for start in starts]
        return list(parse_dialogues(chain(*pieces), part)) if all(pieces) else []

    def _kept(self, part: str, source: Path | None, variant: str, measure: Callable[[], Any]) -> Any:
        checksum = f"{zlib.crc32(source.read_bytes()):08x}" if source else ""
        path = self.cache / ("-".join(filter(None, (self.digest, part, checksum, variant))) + ".json")
        if not path.is_file() and part in self.parts:
            device = choose_device("auto")
            dtype = choose_dtype("auto", device) if self.family.heavy else torch.float32
            content = {
                "hardware": f"{describe_hardware(device)}, {str(dtype).removeprefix('torch.')}",
                "result": measure(),
            }
            self.cache.mkdir(parents=True, exist_ok=True)
            replace_file(path, lambda draft: draft.write_text(json.dumps(content), "utf-8"))
        if not path.is_file():
            return None
        content = json.loads(path.read_bytes())
        self.hardware.add(content["hardware"])
        return content["result"]
