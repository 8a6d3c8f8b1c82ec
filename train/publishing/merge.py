"""Keep the published figures that were not measured anew, for as long as their weights are the same."""

from collections.abc import Mapping
from typing import Any

from dst_core.results import BASELINE


def with_published(new: Mapping[str, Any], published: Mapping[str, Any]) -> dict[str, Any]:
    reports = dict(new["checkpoints"])
    same = {
        name: old
        for name, old in published["checkpoints"].items()
        if name in reports and reports[name]["weights"] == old["weights"]
    }
    for name, old in same.items():
        own = reports[name]
        reports[name] = old | own | {"hardware": sorted({*old["hardware"], *own["hardware"]})}
        if "shorter" in old:
            reports[name]["shorter"] = {k: sets | own["shorter"][k] for k, sets in old["shorter"].items()}
    gains = {name: gain for name, gain in published["gains"].items() if {name, BASELINE} <= same.keys()}
    ablations = published["ablations"] | new["ablations"]
    return {**new, "checkpoints": reports, "gains": gains | new["gains"], "ablations": ablations}
