"""Score the runs of the `ablations/*` recipes on test, each beside the run that it differs from in one part."""

from collections.abc import Mapping, Sequence
from typing import Any

from dst_core.checkpoint import Config
from dst_core.errors import InputError
from dst_core.results import load_papers
from dst_core.schema import Schema
from dst_core.scoring import Scores

from ..measuring.plan import windows_of
from ..measuring.store import Subject
from .figures import Evidence
from .reports import Report, mark_carry_overs, mean_of

SCHEMA = "multiwoz"  # of every ablation's recipe


def report_ablations(evidence: Evidence, given: Sequence[Subject], published: Mapping[str, Any]) -> dict[str, Report]:
    """The runs that share a baseline are replaced together, or kept together for as long as all their keys hold.

    Runs are found in the store, unless some are `given`.
    """
    runs, reports = _measured_runs(evidence, given or list(evidence.store.subjects())), dict[str, Report]()
    rows = load_papers().ablations
    for baseline in (row.run for row in rows if not row.against):
        names = [row.run for row in rows if baseline in (row.run, row.against)]
        kept = {name: published[name] for name in names if name in published}
        if baseline in runs:
            reports |= _compare(evidence, [runs[name] for name in names if name in runs])
        elif all(ablation_holds(evidence, one) for one in kept.values()):
            reports |= kept
    return reports


def ablation_holds(evidence: Evidence, published: Mapping[str, Any]) -> bool:
    """Its weights are not shipped, so only its code and data can change."""
    if "key" not in published:
        return False
    subject = Subject("", published["key"]["weights"], Config.model_validate(published["config"]))
    return evidence.holds(subject, "test", published)


def _measured_runs(evidence: Evidence, subjects: Sequence[Subject]) -> dict[str, Subject]:
    runs: dict[str, Subject] = {}
    for one in subjects:
        is_measured = one.ablation and all(evidence.stored(one, "test", k) for k in windows_of(one, "test"))
        if is_measured and (other := runs.setdefault(one.ablation, one)).identity != one.identity:
            raise InputError(
                f"{evidence.store.folder}: {other.identity} and {one.identity} are both runs of "
                f"ablations/{one.ablation}; delete one, or name the runs to publish with --ablations"
            )
    return runs


def _compare(evidence: Evidence, runs: Sequence[Subject]) -> dict[str, Report]:
    """The first run is the baseline."""
    schema, steps = Schema.load(SCHEMA), {run.ablation: run.config.training[-1].steps for run in runs}
    if len(set(steps.values())) > 1:
        taken = ", ".join(f"{name} {count:,}" for name, count in steps.items())
        raise InputError(f"these ablations cannot be compared, as they took unequal steps: {taken}")
    reports: dict[str, Report] = {}
    baselines: dict[int | None, Scores] = {}
    for run in runs:
        windows = []
        for k in windows_of(run, "test"):
            stored = evidence.stored(run, "test", k)
            assert stored
            scores, stamp = evidence.score("test", stored, schema), evidence.stamp(run, "test", stored)
            windows.append({"k": k, **_figures(scores, baselines.setdefault(k, scores), schema)})
        config = run.config.model_dump(mode="json", by_alias=True)
        reports[run.ablation] = {"config": config, "windows": windows, **stamp}
    return reports


def _figures(scores: Scores, baseline: Scores, schema: Schema) -> Report:
    turns = [case.number for case in scores.cases]
    (carried, own), (_, theirs) = mark_carry_overs(scores, schema), mark_carry_overs(baseline, schema)
    figures = {"test": mean_of(turns, scores.joint_by_turn)}
    if carried:
        figures["carry_overs"] = mean_of(carried, own) | {"count": len(carried)}
    if scores is not baseline:
        figures["gain"] = mean_of(turns, scores.joint_by_turn - baseline.joint_by_turn)
        figures |= {"carry_over_gain": mean_of(carried, own - theirs)} if carried else {}
    return figures
