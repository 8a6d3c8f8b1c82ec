"""The batches and steps of the papers' trackers, in the form for a CPU and in the form for a GPU."""

import pickle
from contextlib import nullcontext
from itertools import islice

import pytest
import torch

from dst_core import Schema, Turn, read_dialogues
from dst_core.dialogue import write_dialogues
from train.families.gpt2 import batch, task
from train.families.gpt2.guide import Guide
from train.fitting.fit import load_corpus, new_task
from train.fitting.recipe import load_recipe
from train.fitting.start import first_checkpoint

from .conftest import ROOT

DESIGNS = {
    "ds": {},
    "dsv": {"model.graph": "dsv"},
    "plain": {"model.graph": "none", "loss.hint": 0},
    "paper": {"model.spelled": True, "model.newest_first": True, "model.tied": False, "model.rank": 0},
}


@pytest.fixture(scope="module")
def make(tiny_gpt2, pizza, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for split in ("train", "dev"):
        write_dialogues(islice(read_dialogues(ROOT / f"ontology/pizza/{split}.jsonl"), 6), folder / f"{split}.jsonl")

    def make_task(name, changes=None, schema=pizza):
        own = {"vectors": tiny_gpt2} if name == "sst" else {"model.backbone": tiny_gpt2}
        common = {"schema": "pizza", "corpora": [], "repairs": [], "start": "", "batch": 3, "model.width": 8}
        corpus = load_corpus(load_recipe(name, common | own | (changes or {})), folder, schema)
        torch.manual_seed(0)
        return new_task(first_checkpoint(schema, corpus, None), corpus)

    return make_task


def families_of(trained):
    return [[turns[:end] for end in range(1, len(turns) + 1)] for turns, _ in trained.corpus.sources[0].train]


@pytest.mark.parametrize("design", DESIGNS)
def test_stacked_rows_give_the_loss_and_gradients_of_single_trees(make, monkeypatch, design):
    trained, results = make("gpt2", DESIGNS[design]).train(), []
    monkeypatch.setattr(batch, "ROW", 256)
    monkeypatch.setattr(task, "ROW", 256)
    for stacked in (False, True):
        packed = pickle.loads(pickle.dumps(trained.pack(families_of(trained), stacked)))
        loss = trained(packed)
        results.append((loss, torch.autograd.grad(loss, [*trained.parameters()], allow_unused=True)))
    assert len(packed.lengths) > 1
    assert len(set(packed.lengths)) == 1
    torch.testing.assert_close(*results, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("stacked", [False, True])
def test_a_packed_turn_has_the_logits_of_the_plain_forward_pass(make, stacked):
    trained = make("gpt2").eval()
    turns, serializer = max(families_of(trained), key=len)[-1], trained.model.serializer
    labelled = [turns[:1], turns[:3], [turns[0], Turn("a cola", state={"drink-type": "cola"})], turns[:2]]
    packed = trained.pack([labelled], stacked)
    forced = trained.force(packed)
    for label, chat in enumerate(labelled):
        history, fields = serializer.history([*map(serializer.turn, chat)]), serializer.fields(chat[-1].state)
        logits = forced.logits[forced.turns == label][:, packed.arrays.allowed[label]]
        expected = trained.model(history, fields)[1:]  # nothing is chosen after <BOS>
        torch.testing.assert_close(logits.log_softmax(-1), expected.log_softmax(-1), atol=1e-3, rtol=1e-4)


def test_a_pools_batches_are_of_like_size_and_hold_every_dialogue(make):
    trained = make("gpt2", {"augment": {}, "batch": 6})
    pool, turns = trained.pool(0), sum(len(turns) for turns, _ in trained.corpus.sources[0].train)
    sizes = [sum(one.lengths) for one in pool]
    assert sum(len(one.arrays.allowed) for one in pool) == trained.pool_size * turns
    assert max(sizes) < 1.1 * min(sizes)


@pytest.mark.parametrize("name", ["gpt2-dsgraph", "gpt2-dsvgraph", "gpt2-nograph", "sst"])
def test_a_step_reads_no_value_back_from_its_device(make, monkeypatch, name):
    """The meta device holds no values, so reading one fails there."""
    trained = make(name).train()
    packed = trained.pool(0)[0] if name == "sst" else trained.pack(families_of(trained), stacked=True)
    monkeypatch.setattr(torch, "autocast", lambda *_, **__: nullcontext())  # it knows no meta device
    trained.to("meta")(packed).backward()
    assert all(weight.grad.is_meta for weight in trained.parameters())


@pytest.mark.parametrize("name", ["gpt2-dsgraph", "gpt2-dsvgraph"])
def test_a_schema_that_lists_no_values_trains(make, pizza, name):
    slots = {domain: {part: {"open": True} for part in entry.slots} for domain, entry in pizza.domains.items()}
    bare = Schema.model_validate({"name": "bare", "domains": {key: {"slots": own} for key, own in slots.items()}})
    trained = make(name, {"augment": {}}, bare).train()
    assert trained(trained.pool(0)[0]).isfinite()


@pytest.mark.parametrize(("guide", "aimed"), [(0.1, True), (0, False)])
def test_a_guided_dsvgraph_starts_by_looking_at_the_value_that_a_prompt_predicts(make, guide, aimed):
    trained = make("gpt2", {"model.graph": "dsv", "model.width": 16, "model.centred": False, "loss.guide": guide})
    model, edges = trained.model, Guide(trained.model)
    values, slots = model.value_features(), model.schema.slots
    states = [{slot.name: slot.values[n % len(slot.values)] for slot in slots if slot.values} for n in range(6)]
    prompts = torch.zeros(len(states), len(slots), values.shape[1])
    for turn, state in enumerate(states):
        for name, value in state.items():
            prompts[turn, model.schema.positions[name]] = values[model.schema.values.index(value)] - values.mean(0)
    loss = edges(model.exchange(prompts).last_attention, torch.tensor(edges.wanted(states)))
    even = edges(model.exchange(prompts, flatten=True).last_attention, torch.tensor(edges.wanted(states)))
    assert (loss < even / 2) == aimed, (loss, even)
