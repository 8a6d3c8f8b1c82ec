"""Put together the content of `results.json`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from dst_core.results import ANALYSED, BASELINE, FORMAT, load_papers
from dst_core.scoring import compare

from ..measuring.store import Subject
from .ablations import report_ablations
from .figures import Evidence, Reporter
from .reports import Report, value_pairs


def gather_results(
    evidence: Evidence, reporters: Sequence[Reporter], published: Mapping[str, Any], runs: Sequence[Subject] = ()
) -> dict[str, Any]:
    reports = {one.subject.name: one.report(published["checkpoints"].get(one.subject.name, {})) for one in reporters}
    results = {
        "format": FORMAT,
        "checkpoints": reports,
        "gains": _gains(reporters, reports, published),
        "ablations": report_ablations(evidence, runs, published["ablations"]),
        "value_pairs": _value_pairs(evidence, reporters) or published.get("value_pairs", {}),
    }
    return json.loads(json.dumps(results), parse_float=_six_places)


def _gains(reporters: Sequence[Reporter], reports: Mapping[str, Report], published: Mapping[str, Any]) -> Report:
    """Over the baseline, for the others of its family. A gain lasts as long as the two figures that it is between."""

    def is_unchanged(name: str) -> bool:
        key = reports[name].get(ANALYSED, {}).get("key")
        return bool(key) and key == published["checkpoints"].get(name, {}).get(ANALYSED, {}).get("key")

    gains, baseline = {}, next((one for one in reporters if one.subject.name == BASELINE), None)
    for one in reporters:
        name, family = one.subject.name, one.subject.config.model.family
        if baseline and one is not baseline and family == baseline.subject.config.model.family:
            if one.analysed and baseline.analysed:
                gains[name] = compare(one.analysed, baseline.analysed)
            elif name in published["gains"] and is_unchanged(name) and is_unchanged(BASELINE):
                gains[name] = published["gains"][name]
    return gains


def _value_pairs(evidence: Evidence, reporters: Sequence[Reporter]) -> Report | None:
    gold, slots = evidence.golds.get(ANALYSED), load_papers().value_pairs
    named = {*slots.first, *slots.second}
    schema = next((one.schema for one in reporters if named <= set(one.schema.slot_names)), None)
    if not gold or not schema:
        return None
    return {"corpus": gold.name, "pairs": value_pairs(gold.dialogues, schema, slots.first, slots.second)}


def _six_places(number: str) -> float:
    """Enough that no share of the test turns lands on a tie when a table rounds it again."""
    return round(float(number), 6)
