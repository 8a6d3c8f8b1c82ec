"""Joint accuracy with each service of a turn scored apart, as work on SGD reports it."""

from collections.abc import Collection
from typing import Any

import numpy as np

from .scores import Scores, bootstrap

Frame = tuple[int, str, bool]  # a dialogue's number, a service, and whether all its slots were right in one turn


def by_service(scores: Scores, seen: Collection[str] | None = None) -> dict[str, Any] | None:
    """A service counts in each turn in which gold or the prediction fills one of its slots.

    Where a dialogue lists its `domains`, only those count. With the services that training has `seen`, the report also
    has `seen` and `unseen`. None if no service ever counts.
    """
    wrong = {(case.number, case.turn, slot.partition("-")[0]) for case, slot in scores.wrong()}
    frames: list[Frame] = []
    for case in scores.cases:
        listed = case.dialogue.extra.get("domains")
        for service in sorted({slot.partition("-")[0] for slot in (*case.gold, *case.predicted)}):
            if not isinstance(listed, list) or service in listed:
                frames.append((case.number, service, (case.number, case.turn, service) not in wrong))
    if not (report := _summary(frames)):
        return None
    if seen is not None:
        report["seen"] = _summary([frame for frame in frames if frame[1] in seen])
        report["unseen"] = _summary([frame for frame in frames if frame[1] not in seen])
    rights: dict[str, list[bool]] = {}
    for _, service, right in frames:
        rights.setdefault(service, []).append(right)
    each = {
        name: {"joint": 100 * float(np.mean(right)), "frames": len(right)} for name, right in sorted(rights.items())
    }
    return report | {"services": each}


def _summary(frames: list[Frame]) -> dict[str, Any] | None:
    if not frames:
        return None
    right = np.array([100.0 * right for _, _, right in frames])
    interval = bootstrap([number for number, _, _ in frames], right)
    return {"joint": float(right.mean()), "joint_interval": interval, "frames": len(frames)}
