"""What a graph adds to the early and to the late slots of the serialized state."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any


def half_gains(report: Mapping[str, Any], baseline: Mapping[str, Any]) -> dict[str, float]:
    """The mean gain in slot accuracy over the baseline, in points, for each half of the slots."""
    accuracy = {point["slot"]: point["accuracy"] for point in report["by_slot"]}
    gains = [accuracy[point["slot"]] - point["accuracy"] for point in baseline["by_slot"]]
    middle = len(gains) // 2
    return {"early": fmean(gains[:middle] or gains), "late": fmean(gains[middle:])}
