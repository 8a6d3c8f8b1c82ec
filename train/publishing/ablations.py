"""Score the runs of the `ablations/*` recipes on test, each beside the run that it differs from in one part."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from dst_core.checkpoint import read_config
from dst_core.errors import InputError
from dst_core.results import paper_rows
from dst_core.scoring import compare

from .measure import Measurer


def measure_ablations(runs: Path, data: Path, cache: Path, parts: Collection[str]) -> dict[str, Any]:
    """`runs` holds a folder for each recipe, under its name. A run is left out until its baseline is there too."""
    rows = [row for row in paper_rows() if row.ablation and (runs / row.ablation / "config.json").is_file()]
    if not rows:
        names = ", ".join(row.ablation for row in paper_rows() if row.ablation)
        raise InputError(f"{runs}: there is no finished run named {names}")
    measurers = {row.ablation: Measurer(str(runs / row.ablation), data, cache, parts) for row in rows}
    scores = {name: measurer.test_scores() for name, measurer in measurers.items()}
    stages = {name: read_config(runs / name).training[-1] for name in measurers}
    reports = {}
    for row in rows:
        name, against = row.ablation, row.against or row.ablation
        own, baseline = scores[name], scores.get(against)
        if own is None or baseline is None:
            continue
        if stages[name].steps != stages[against].steps:
            raise InputError(f"{runs}: {name} took {stages[name].steps} steps, but {against} {stages[against].steps}")
        gain = {key: value for key, value in compare(own, baseline).items() if key.startswith("joint")}
        reports[name] = {
            "weights": measurers[name].digest,
            "training": stages[name].model_dump(),
            "test": {"joint": own.joint, "joint_interval": own.interval(own.joint_by_turn)},
            "gain": gain if row.against else None,
        }
    return reports
