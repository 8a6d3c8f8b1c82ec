"""Traces with seeded random numbers, for testing figures on any schema without a model."""

import numpy as np

from dst_core.dialogue import Turn
from dst_core.families.gpt2.record import GatRecord, Gpt2Record
from dst_core.families.sst.record import RgatRecord
from dst_core.graphs import Graph
from dst_core.intervention import UNTOUCHED
from dst_core.registry import FAMILIES
from dst_core.schema import Schema
from dst_core.trace import Candidate, Piece, Trace


def large_schema(domains=30, slots=10, values=70):
    def slot(domain, part):
        return {"values": [f"v{domain}.{part}.{index}" for index in range(values - 1)] + [f"shared {part}"]}

    content = {f"domain{d}": {"slots": {f"part {p}": slot(d, p) for p in range(slots)}} for d in range(domains)}
    return Schema.model_validate({"name": "large", "domains": content})


def random_attention(random, graph, intervention, *axes):
    raw = np.exp(2.5 * random.normal(size=(*axes, len(graph.senders)))) * intervention.kept_edges(graph)
    totals = np.zeros((*axes, len(graph.nodes)))
    np.add.at(totals, (..., graph.receivers), raw)
    return (raw / np.maximum(totals[..., graph.receivers], 1e-9)).astype(np.float32)


def random_record(graph, slots, words, intervention):
    random, unused = np.random.default_rng(0), np.zeros(0)
    if graph.kind == "none":
        return Gpt2Record(unused, (), decoded=None)
    if graph.kind != "slots":
        attention = random_attention(random, graph, intervention, 2, 4)
        messages, hops = random.random((2, 4, len(graph.nodes))), random.random((2, 4, 3, slots))
        return GatRecord(unused, (), unused, unused, attention, attention, messages, hops, (1, 0), True, decoded=None)
    attention, gates = random_attention(random, graph, intervention, 3), random.dirichlet([1, 1, 1], (3, slots))
    copied, reading = attention * gates[:, graph.receivers, 2], random.dirichlet([0.3] * len(words), slots)
    messages = random.random((3, slots))
    return RgatRecord(
        *[attention] * 3, messages, gates, copied, gates[0], words, reading, {}, 1, True, True, unused, unused, None
    )


def random_trace(schema, kind, state, previous=None, intervention=UNTOUCHED, text="a room on the same day"):
    graph, names = Graph.of(schema, kind), schema.slot_names
    pieces = [
        piece
        for slot in names
        for piece in (
            Piece(f" {slot}", "name", slot),
            Piece(f" {state.get(slot, 'none')}", "value", slot, 0.9),
            Piece(" <SEP>", "separator", slot, 1.0),
        )
    ]
    candidates = {slot: (Candidate(state.get(slot, "none"), 0.9),) for slot in names}
    record = random_record(graph, len(names), tuple(text.split()), intervention)
    return Trace(
        tracker="random",
        identity="random",
        k=None,
        slots=names,
        turn=Turn(text),
        text=Turn(text),
        state=state,
        predicted=state,
        previous=previous or {},
        family=FAMILIES["sst" if kind == "slots" else "gpt2"],
        candidates=candidates,
        pieces=tuple(pieces),
        graph=graph,
        record=record,
        intervention=intervention,
    )
