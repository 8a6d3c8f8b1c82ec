"""Each layer against a loop-by-loop reading of its paper's equations, and DGL against the dense path."""

import math
from importlib.util import find_spec

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from dst_core.compute.edges import Dense, Relation
from dst_core.families.gpt2.config import Gpt2Config
from dst_core.families.gpt2.gat import Gat
from dst_core.families.sst.config import SstConfig
from dst_core.families.sst.layers import GamtUpdate, MultiDimAttention, Rgat
from dst_core.graphs import Graph

WIDTH = 6
needs_dgl = pytest.mark.skipif(not find_spec("dgl"), reason="DGL has no wheel for this Python or system")


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def close(first, second):
    torch.testing.assert_close(first, second, atol=2e-5, rtol=1e-4)


def new_gat(graph, slots, backend="dense", **settings):
    config = Gpt2Config(**{"width": 0, "centred": False, "layers": 2, "heads": 2} | settings)
    gat = Gat(config, graph, slots, WIDTH, backend)
    for parameter in gat.parameters():
        torch.nn.init.normal_(parameter, std=0.4)
    return gat


def gat_by_loops(gat, graph, nodes, kept):
    for layer in gat.layers:
        heads = []
        for head, score in enumerate(layer.score):
            attention = torch.zeros(len(nodes), len(nodes))
            for receiver, sender, keep in zip(graph.receivers, graph.senders, kept, strict=True):
                if keep:
                    attention[receiver, sender] = F.leaky_relu(
                        nodes[receiver] @ score @ nodes[sender] * layer.scale, 0.2
                    ).exp()
            attention /= attention.sum(1, keepdim=True).clamp(min=1e-30)
            hops = enumerate(layer.transforms[:, head])
            heads.append(F.elu(sum(attention.matrix_power(hop) @ nodes @ transform for hop, transform in hops)))
        nodes = sum(heads) / len(heads)
    return nodes


@pytest.mark.parametrize("hops", [2, 3, 4])
@pytest.mark.parametrize("kind", ["ds", "dsv"])
@torch.no_grad()
def test_the_gat_is_equations_1_to_3(pizza, kind, hops):
    graph, slots = Graph.of(pizza, kind), len(pizza.slots)
    gat, nodes = new_gat(graph, slots, hops=hops, scaled=hops != 3), torch.randn(len(graph.nodes), WIDTH) / 2
    kept = torch.rand(3, len(graph.senders)) > torch.tensor([[-1], [0.3], [2]])  # all, some and none
    found = gat(nodes[None, :slots], nodes[slots:] if kind == "dsv" else None, kept).slots
    for row in range(3):
        close(found[row], gat_by_loops(gat, graph, nodes, kept[row])[:slots])


def test_a_message_runs_from_sender_to_receiver_only():
    gat = new_gat(Graph("ds", ("a", "b", "c"), np.array([0]), np.array([1])), 3)
    moves = torch.autograd.functional.jacobian(lambda nodes: gat(nodes[None]).slots[0], torch.randn(3, WIDTH))
    assert (moves.abs().sum((1, 3)) > 0).tolist() == [[True, True, False], [False, True, False], [False, False, True]]


def attention_by_loops(layer, receivers, senders, mask):
    output = torch.zeros(len(receivers), WIDTH)
    for i, receiver in enumerate(receivers):
        heard = [sender for sender, joined in zip(senders, mask[i], strict=True) if joined]
        for feature in range(WIDTH):
            weights = []
            for sender in heard:
                pair, own = layer.query(receiver) @ layer.key(sender), layer.feature(sender)[feature]
                weights.append(
                    (pair / math.sqrt(WIDTH) + 8 * torch.tanh(own / 8) if layer.stabilised else pair + own).exp()
                )
            for weight, sender in zip(weights, heard, strict=True):
                output[i, feature] += weight / sum(weights) * layer.message(sender)[feature]
    return output


def random_mask(rows, columns):
    mask = torch.rand(rows, columns) > 0.4
    mask[0] = False
    return mask


@pytest.mark.parametrize("stabilised", [True, False])
@torch.no_grad()
def test_multi_dimensional_attention_is_equations_5_to_9(stabilised):
    layer = MultiDimAttention(SstConfig(width=WIDTH, stabilised=stabilised))
    receivers, senders, mask = torch.randn(4, WIDTH), torch.randn(5, WIDTH), random_mask(4, 5)
    found = layer(receivers[None], senders[None], Dense(mask[None]))
    close(found.output[0], attention_by_loops(layer, receivers, senders, mask))
    close(found.mean_weights(Dense(mask[None]))[0].sum(1), mask.any(1).float())


@torch.no_grad()
def test_a_gamt_update_is_equations_13_to_16():
    layer = GamtUpdate(SstConfig(width=WIDTH), cross=True)
    nodes, others, own, cross = torch.randn(4, WIDTH), torch.randn(5, WIDTH), random_mask(4, 4), torch.ones(4, 5) > 0
    heard = attention_by_loops(layer.own, nodes, nodes, own), attention_by_loops(layer.cross, nodes, others, cross)
    expected = layer.norm(nodes + layer.update(torch.cat(heard, -1)))
    close(layer(nodes[None], others[None], Dense(own[None]), Dense(cross[None]))[0][0], expected)


@torch.no_grad()
def test_rgat_is_equations_17_to_20():
    rgat = Rgat(SstConfig(width=WIDTH, steps=3))
    state, context, mask = torch.randn(4, WIDTH), torch.randn(4, WIDTH), random_mask(4, 4)
    found = rgat(state[None], context[None], Dense(mask[None]))[0][0]
    gates = torch.cat([rgat.from_context.weight[: 5 * WIDTH], rgat.gates.weight], 1)
    candidate = torch.cat([rgat.from_context.weight[5 * WIDTH :], rgat.candidate.weight], 1)
    for _ in range(3):
        rows = []
        for g, e, h in zip(context, attention_by_loops(rgat.attention, state, state, mask), state, strict=True):
            *z, r1, r2 = (gates @ torch.cat([g, e, h]) + rgat.gates.bias).split(WIDTH)
            new, keep, copy = torch.stack(z).softmax(0)
            rows.append(
                new * torch.tanh(candidate @ torch.cat([g, r1.sigmoid() * e, r2.sigmoid() * h])) + keep * h + copy * e
            )
        state = torch.stack(rows)
    close(found, state)


def outputs_and_gradients(module, run):
    module.zero_grad()
    outputs = run()
    outputs[0].square().sum().backward()
    return [*outputs, *(parameter.grad.clone() for parameter in module.parameters())]


@needs_dgl
@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize("kind", ["ds", "dsv"])
def test_dgl_equals_the_dense_gat(pizza, kind, cut):
    graph, slots, results = Graph.of(pizza, kind), len(pizza.slots), []
    nodes, values = torch.randn(2, slots, WIDTH), torch.randn(len(pizza.values), WIDTH)
    kept = torch.rand(2, len(graph.senders)) > 0.6 if cut else None
    for backend in ("dense", "dgl"):
        torch.manual_seed(1)
        gat = new_gat(graph, slots, backend, hops=3)
        assert (gat.relations[0].sparse is not None) == (backend == "dgl")
        results.append(
            outputs_and_gradients(gat, lambda gat=gat: gat(nodes, values if kind == "dsv" else None, kept)[:2])
        )
    close(*results)


@needs_dgl
@pytest.mark.parametrize("cut", [False, True])
def test_dgl_equals_the_dense_rgat(pizza, cut):
    graph, slots, rgat = Graph.of(pizza, "slots"), len(pizza.slots), Rgat(SstConfig(width=WIDTH))
    state, context = torch.randn(2, 2, slots, WIDTH)
    kept = torch.rand(2, len(graph.senders)) > 0.6 if cut else None
    relations = (Relation(graph.receivers, graph.senders, (slots, slots), backend) for backend in ("dense", "dgl"))
    close(*(outputs_and_gradients(rgat, lambda r=r: rgat(state, context, r(kept))[:1]) for r in relations))
