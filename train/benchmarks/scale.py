"""Large schemas, with random weights: only time and memory are measured."""

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from random import Random
from statistics import median

import torch

from dst_core import Schema, Tracker
from dst_core.compute.edges import Backend
from dst_core.families.gpt2.config import Gpt2Config
from dst_core.families.gpt2.gat import Gat
from dst_core.families.sst.config import SstConfig
from dst_core.families.sst.engine import SstEngine
from dst_core.families.sst.network import Sst, schema_words
from dst_core.families.sst.words import UNKNOWN
from dst_core.figures import graph_figure
from dst_core.graphs import Graph
from dst_core.text import LATEST, normalize

from .rows import Row, Settings, timed

FEATURES, REPEATS = 768, 5


def large_schema(slots: int, values: int) -> Schema:
    """Ten slots a domain. Every value belongs to one slot, and a tenth of them to a second."""
    rng, names = Random(0), [f"v{number // 150} w{number % 150}" for number in range(values)]
    domains: dict[str, dict[str, dict[str, object]]] = {}
    for slot in range(slots):
        listed = {*names[slot::slots], *rng.sample(names[(slot + 11) % slots :: slots], values // slots // 10)}
        domains.setdefault(f"domain{slot // 10}", {"slots": {}})["slots"][f"slot{slot % 10}"] = {
            "values": sorted(listed)
        }
    return Schema.model_validate({"name": "large", "domains": domains})


def untrained_sst(schema: Schema) -> Tracker:
    model = Sst(SstConfig(), schema, (UNKNOWN, *schema_words(schema, str)), partial(normalize, version=LATEST))
    return Tracker(SstEngine(model.requires_grad_(False).eval(), guided=False), "untrained", "random")


@torch.inference_mode()
def _time_gat(schema: Schema, kind: str, backend: Backend) -> list[float]:
    gat = Gat(Gpt2Config(), Graph.of(schema, kind), len(schema.slots), FEATURES, backend)
    slots, values = torch.randn(1, len(schema.slots), FEATURES), torch.randn(len(schema.values), FEATURES)
    times: list[float] = []
    for _ in range(REPEATS + 1):
        timed(times, gat, slots, values if kind == "dsv" else None)
    return times[1:]


def scale(_: Settings) -> Iterator[Row]:
    schema, times, drawing = large_schema(300, 20_000), list[float](), list[float]()
    tracker = untrained_sst(schema)
    for _repeat in range(REPEATS):
        timed(drawing, graph_figure, timed(times, tracker.step, "i want domain3 slot4 to be v7 w12"))
    yield Row("300 slots, 20,000 values: SST turn", times)
    yield Row("300 slots, 20,000 values: graph figure", drawing)
    for kind in ("ds", "dsv"):
        yield Row(f"300 slots, 20,000 values: GAT on {kind.upper()}Graph", _time_gat(schema, kind, "auto"))


def backends(_: Settings) -> Iterator[Row]:
    if not find_spec("dgl"):
        yield Row("DGL against dense", note="DGL is not installed")
        return
    for slots, values in ((30, 1800), (100, 5000), (300, 20_000)):
        schema = large_schema(slots, values)
        dense, sparse = _time_gat(schema, "dsv", "dense"), _time_gat(schema, "dsv", "dgl")
        what = f"GAT with DGL, {slots} slots, {values:,} values"
        yield Row(what, sparse, f"dense takes {median(dense) / median(sparse):.2f} times this")
