"""Minus the log of the summed probability of the routes that give each slot's gold value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from dst_core.families.relay.batch import on, places, spread
from dst_core.families.relay.network import KEEP, LISTED, SPAN, Routed

from .credit import Example

TINY = 1e-12


@dataclass(frozen=True)
class Targets:
    """Each array has one column for a credited route, which starts with its row and slot."""

    routes: np.ndarray  # the route
    spans: np.ndarray  # the first and last piece, and the half of the day
    listed: np.ndarray  # the value's column


def pack_targets(examples: Sequence[Example], columns: Mapping[str, int]) -> Targets:
    routes: list[tuple[int, ...]] = []
    spans: list[tuple[int, ...]] = []
    listed: list[tuple[int, ...]] = []
    for row, (reading, credits) in enumerate(examples):
        routes += [(row, slot, KEEP) for slot in range(len(reading.binding.slots)) if slot not in credits]
        for slot, credit in credits.items():
            routes += [(row, slot, route) for route in credit.routes]
            spans += [(row, slot, reading.words[a].first, reading.words[b].last, half) for a, b, half in credit.spans]
            listed += [(row, slot, columns[credit.listed])] if credit.listed else []
    return Targets(places(routes, 3).astype(np.int16), places(spans, 5), places(listed, 3))


def route_loss(routed: Routed, targets: Targets) -> Tensor:
    """Summed over slots, and averaged over turns."""
    routes, device = routed.routes, routed.routes.device
    good = spread(device, targets.routes, *routes.shape)
    total, counted = (routes.exp() * good).sum(-1), good.any(-1)

    row, slot, first, last, half = on(device, targets.spans)
    later = routed.later[row, slot, first]
    halves = torch.stack([torch.zeros_like(later), F.logsigmoid(-later), F.logsigmoid(later)], -1)
    pointed = routed.ends[row, 0, slot, first] + routed.ends[row, 1, slot, last] + halves.gather(1, half[:, None])[:, 0]
    total = total.index_put((row, slot), (routes[row, slot, SPAN] + pointed).exp(), accumulate=True)
    counted.index_put_((row, slot), counted.new_ones(()))

    row, slot, column = on(device, targets.listed)
    chosen = routes[row, slot, LISTED] + routed.listed[row, slot, column]
    total = total.index_put((row, slot), chosen.exp(), accumulate=True)
    counted.index_put_((row, slot), counted.new_ones(()))
    return -((total + TINY).log() * counted).sum() / len(routes)
