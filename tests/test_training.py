import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch

from dst_core import InputError, Tracker, Turn, read_dialogues
from dst_core.checkpoint import Checkpoint
from dst_core.dialogue import write_dialogues
from dst_core.families.build import new_model, weights_of
from dst_core.results import ablation_table
from dst_core.text import normalize
from train.__main__ import main
from train.augment import Augmenter
from train.benchmarks.server import free_port
from train.families.gpt2.refit import refit_graph
from train.families.gpt2.task import Gpt2Task
from train.fitting import loop
from train.fitting.corpus import load_corpus
from train.fitting.fit import fit
from train.fitting.muon import Muon
from train.fitting.recipe import RECIPES, load_recipe, recipe_name
from train.fitting.start import first_checkpoint
from train.publishing.ablations import measure_ablations

from .conftest import ROOT

NAMES = sorted(str(path.relative_to(RECIPES).with_suffix("")) for path in RECIPES.rglob("*.yaml"))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for split, count in (("train", 12), ("dev", 3), ("test", 3)):
        write_dialogues(
            islice(read_dialogues(ROOT / f"ontology/pizza/{split}.jsonl"), count), folder / f"{split}.jsonl"
        )
    (folder / "glove.txt").write_text("pizza 1 0 0\ncola 0 1 0\nlarge 0 0 1\n")
    return folder


@pytest.fixture(scope="module")
def tiny(tiny_gpt2, data):
    """A bundled recipe, shrunk."""

    def shrink(name, steps=3, **changes):
        recipe = load_recipe(name)
        common = {"schema": "pizza", "start": "", "budget": {"steps": steps}, "batch": 2, "dev": {"checks": 1}}
        if recipe.model.family == "sst":
            vectors = str(data / "glove.txt") if "glove" in recipe.vectors else tiny_gpt2
            own = {"model.width": 16, "model.word_width": 8, "model.buckets": 32, "vectors": vectors}
        else:
            own = {"model.backbone": tiny_gpt2, "model.width": min(recipe.model.width, 8)}
            own |= {"refit": {"turns": min(recipe.refit.turns, 3), "steps": 2}}
        return load_recipe(name, common | own | changes)

    return shrink


def train(recipe, data, out, precision="float32"):
    return fit(recipe, data / "train.jsonl", data / "dev.jsonl", out, "cpu", precision)


def corpus_of(recipe, data, schema):
    return load_corpus(data / "train.jsonl", data / "dev.jsonl", recipe, schema)


@pytest.mark.parametrize("name", NAMES)
def test_every_recipe_trains_a_checkpoint_that_loads(tiny, data, tmp_path, name):
    recipe = tiny(name, steps=2)
    progress = train(recipe, data, tmp_path)
    assert progress.step == 2 and np.isfinite(progress.curve[-1].loss)
    assert Tracker.load(tmp_path, "cpu").config.model == recipe.model
    assert json.loads((tmp_path / "curve.jsonl").read_text().splitlines()[-1])["dev"] == progress.best


@pytest.mark.parametrize("paper", ["gpt2-paper", "sst-paper"])
def test_each_ablation_changes_the_computation(tiny, data, pizza, paper):
    """Models of one paper start from the same weights wherever they have the same ones."""
    from train.fitting.fit import _task

    losses, shared = {}, {}
    for name in (
        name for name in NAMES if name.startswith(paper) and not name.endswith(("base", "settings", "steps-4"))
    ):
        recipe = tiny(name, batch=6)
        corpus = corpus_of(recipe, data, pizza)
        first = first_checkpoint(recipe, pizza, corpus, None)
        weights = {key: shared.setdefault((key, array.shape), array) for key, array in first.weights.items()}
        task = _task(replace(first, weights=weights), recipe, corpus, Augmenter(pizza, normalize), torch.float32)
        torch.manual_seed(0)
        losses[name] = task(task.batch(0)).item()
    assert len(losses) == 10 == len(set(losses.values())), losses


def test_ablations_are_published_in_pairs_of_equal_steps(tiny, data, tmp_path):
    def measure():
        return measure_ablations(tmp_path, data, tmp_path / "cache", ["test"])

    with pytest.raises(InputError, match="no finished run named"):
        measure()
    train(tiny("ablations/sst-2-nograph"), data, tmp_path / "sst-2-nograph")
    assert measure() == {}
    train(tiny("ablations/sst-2"), data, tmp_path / "sst-2")
    found = measure()
    whole, without = (found[name]["test"]["joint"] for name in ("sst-2", "sst-2-nograph"))
    assert found["sst-2-nograph"]["gain"]["joint"] == pytest.approx(without - whole)
    assert [row[:2] for row in ablation_table({"ablations": found}).rows] == [
        ("SST-2", "3"),
        ("SST-2 without its graph", "3"),
    ]
    train(tiny("ablations/sst-2-nointeraction", steps=2), data, tmp_path / "sst-2-nointeraction")
    with pytest.raises(InputError, match="took 2 steps, but sst-2 3"):
        measure()


def test_muon_takes_the_steps_of_torchs_own():
    torch.manual_seed(0)
    first = [torch.randn(shape) for shape in ((8, 24), (8, 24), (24, 8))]
    ours, theirs = ([weight.clone().requires_grad_() for weight in first] for _ in range(2))
    settings = {"lr": 0.1, "weight_decay": 0.05}
    optimizers = (
        Muon([{"params": ours, **settings}]),
        torch.optim.Muon(theirs, adjust_lr_fn="match_rms_adamw", **settings),
    )
    for _ in range(3):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = other.grad = torch.randn_like(one)
        for optimizer in optimizers:
            optimizer.step()
    for one, other, start in zip(ours, theirs, first, strict=True):
        assert (one - other).norm() < 0.05 * (other - start).norm()


def test_last_turn_recipes_never_see_another_state(tiny, data, pizza):
    recipe = tiny("gpt2-paper/nograph-last")
    corpus = corpus_of(recipe, data, pizza)
    for turns in corpus.train + corpus.dev:
        assert [turn.state is not None for turn in turns] == [False] * (len(turns) - 1) + [True]


def test_a_packed_row_equals_its_turns_alone(tiny, data, pizza):
    recipe = tiny("gpt2")
    corpus = corpus_of(recipe, data, pizza)
    model = new_model(first_checkpoint(recipe, pizza, corpus, None))
    task, turns = Gpt2Task(model, recipe, corpus, Augmenter(pizza, normalize)).eval(), max(corpus.train, key=len)
    labelled = [turns[:1], turns[:3], [turns[0], Turn("a cola", state={"drink-type": "cola"})]]
    together = task.force([task.pack(labelled)])
    apart = task.force([task.pack([one]) for one in labelled])
    torch.testing.assert_close(together.logits.log_softmax(-1), apart.logits.log_softmax(-1), atol=1e-3, rtol=1e-5)


@pytest.mark.parametrize("name", ["sst-paper/sst-1", "gpt2-paper/l1p1k2-ds-last"])
def test_training_learns_and_dev_accuracy_is_that_of_real_decoding(tiny, tmp_path, name):
    chats = [[Turn(f"a {size} pizza", state={"pizza-size": size})] for size in ("small", "large")]
    for split in ("train", "dev"):
        lines = (json.dumps({"turns": [{"user": turn.user, "state": turn.state} for turn in chat]}) for chat in chats)
        (tmp_path / f"{split}.jsonl").write_text("\n".join(lines))
    recipe = tiny(name, steps=120, **{"optimizer.rate": 0.02, "optimizer.token_rate": 0.02, "optimizer.warmup": 5})
    assert train(recipe, tmp_path, tmp_path / "run").best == 100
    tracker = Tracker.load(tmp_path / "run", "cpu", "float32")
    assert [tracker.step(chat[0].user).state for chat in chats] == [chat[0].state for chat in chats]


@pytest.mark.parametrize("name", ["sst", "gpt2"])
def test_a_killed_run_resumes_to_the_same_weights(tiny, data, tmp_path, monkeypatch, name):
    recipe, step = tiny(name, steps=5), loop.Loop._step
    train(recipe, data, tmp_path / "whole", "bfloat16")

    def dying(self):
        if self.progress.step == 3:
            raise KeyboardInterrupt
        return step(self)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "SAVE_SECONDS", 0)
        patch.setattr(loop.Loop, "_step", dying)
        train(recipe, data, tmp_path / "killed", "bfloat16")
    assert Checkpoint.load(tmp_path / "killed/last").config.training[-1].steps == 3
    train(recipe, data, tmp_path / "killed", "bfloat16")
    whole, resumed = (Checkpoint.load(tmp_path / run) for run in ("whole", "killed"))
    assert all(np.array_equal(array, resumed.weights[key]) for key, array in whole.weights.items())
    assert len(resumed.config.training) == 1


def test_a_run_never_overwrites_another(tiny, data, tmp_path):
    train(tiny("sst"), data, tmp_path)
    with pytest.raises(InputError, match="another run, which differs in seed"):
        train(tiny("sst", seed=2), data, tmp_path)
    with pytest.raises(InputError, match="not empty"):
        train(tiny("sst"), data, tmp_path / "last")


def test_a_warm_start_keeps_what_fits_another_schema(data, pizza):
    recipe, start = load_recipe("own-schema", {"schema": "pizza"}), Checkpoint.load("sst")
    first = first_checkpoint(recipe, pizza, corpus_of(recipe, data, pizza), start)
    assert np.array_equal(first.weights["rgat.gates.weight"], start.weights["rgat.gates.weight"])
    assert np.array_equal(*(one.weights["word.weight"][one.words.index("same")] for one in (first, start)))
    assert np.array_equal(*(one.weights["value"][2 + one.schema.values.index("4")] for one in (first, start)))


def test_two_processes_train_one_model(tiny, data, tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_text(tiny("sst").model_dump_json(by_alias=True, exclude_none=True))
    launch = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={free_port()}",
    ]
    flags = ["--data", data, "--out", tmp_path / "run", "--device", "cpu"]
    command = [sys.executable, *launch, "-m", "train", "fit", path, *flags]
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | {"OMP_NUM_THREADS": "1"}, timeout=300)
    stage = Checkpoint.load(tmp_path / "run").config.training[-1]
    assert (stage.steps, stage.hardware.endswith("2 processes")) == (3, True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["nothing"], "no such recipe"),
        (["sst", "--set", "optimizer.rat=1"], "the command line: optimizer.rat"),
        (["sst", "--set", "labels=last"], "cannot train on last turns only"),
        (["sst"], r"train.jsonl, line 1: turns\[\d\]: the schema multiwoz has no slot"),
        (["sst", "--start", "gpt2-dsgraph"], "its family is gpt2"),
    ],
)
def test_bad_settings_get_one_line(data, tmp_path, flags, message):
    with pytest.raises(SystemExit, match=message):
        main(["fit", *flags, "--data", str(data), "--out", str(tmp_path / "run")])
    assert not (tmp_path / "run").exists()


def test_a_runs_history_tells_recipes_of_one_name_apart_and_names_no_folder(tmp_path):
    own = tmp_path / "gpt2-nograph.yaml"
    own.write_text("base: gpt2.yaml")
    given = ("gpt2-nograph", "train/recipes/ablations/gpt2-nograph.yaml", own)
    assert list(map(recipe_name, given)) == ["gpt2-nograph", "ablations/gpt2-nograph", "gpt2-nograph.yaml"]


@pytest.mark.parametrize(("graph", "steps"), [("none", 1), ("dsv", 60)])
def test_a_branch_inherits_the_output_of_the_graph_that_it_replaces(tiny, data, pizza, graph, steps):
    from train.fitting.fit import _task

    def task_of(recipe, start):
        first = first_checkpoint(recipe, pizza, corpus, start)
        return first, _task(first, recipe, corpus, Augmenter(pizza, normalize), torch.float32).eval()

    @torch.no_grad()
    def logits(task):
        return task.force([task.pack([turns]) for turns in corpus.dev]).logits

    torch.manual_seed(0)
    corpus = corpus_of(tiny("gpt2"), data, pizza)
    start, trunk = task_of(tiny("gpt2"), None)
    trunk.model.gat.out.weight.data *= 50
    start = replace(start, weights=weights_of(trunk.model))
    _, branch = task_of(tiny("gpt2", **{"model.graph": graph, "refit": {"turns": 8, "steps": steps}}), start)
    before = torch.dist(logits(branch), logits(trunk))
    refit_graph(branch, start)
    assert torch.dist(logits(branch), logits(trunk)) < 0.9 * before
