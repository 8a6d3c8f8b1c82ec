import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import numpy as np
import pytest
import torch

from dst_core import Dialogue, InputError, Tracker, Turn, read_dialogues
from dst_core.checkpoint import Checkpoint
from dst_core.dialogue import write_dialogues
from train.__main__ import main
from train.benchmarks.server import free_port
from train.fitting import loop
from train.fitting.feeding import batches
from train.fitting.fit import Machine, fit, load_corpus, new_task
from train.fitting.muon import Muon
from train.fitting.recipe import RECIPES, load_recipe, recipe_name
from train.fitting.repairs import repaired
from train.fitting.start import first_checkpoint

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
def tiny(tiny_gpt2, tiny_bert, data):
    """A bundled recipe, shrunk."""

    def shrink(name, steps=3, **changes):
        recipe = load_recipe(name)
        common = {"schema": "pizza", "start": "", "budget": {"steps": steps}, "batch": 2, "dev": {"checks": 1}}
        common |= {"corpora": [], "repairs": []}
        if recipe.model.family == "sst":
            vectors = str(data / "glove.txt") if "glove" in recipe.vectors else tiny_gpt2
            own = {"model.width": 16, "model.word_width": 8, "model.buckets": 32, "vectors": vectors}
        elif recipe.model.family == "relay":
            own = {"model.backbone": tiny_bert, "model.width": 16, "model.layers": 2}
        else:
            own = {"model.backbone": tiny_gpt2, "model.width": min(recipe.model.width, 8)}
        return load_recipe(name, common | own | changes)

    return shrink


def train(recipe, data, out, precision="float32"):
    return fit(recipe, data, out, Machine("cpu", precision))


def task_for(recipe, data, schema):
    corpus = load_corpus(recipe, data, schema)
    return new_task(first_checkpoint(schema, corpus, None), corpus)


def write_chats(folder, chats, splits=("train", "dev")):
    folder.mkdir(parents=True, exist_ok=True)
    for split in splits:
        write_dialogues([Dialogue(tuple(chat)) for chat in chats], folder / f"{split}.jsonl")


@pytest.mark.parametrize("name", NAMES)
def test_every_recipe_trains_a_checkpoint_that_loads(tiny, data, tmp_path, name):
    recipe = tiny(name, steps=2)
    progress = train(recipe, data, tmp_path)
    assert progress.step == 2 and np.isfinite(progress.curve[-1].loss)
    assert Checkpoint.load(tmp_path).config.model == recipe.model
    assert Tracker.load(tmp_path, "cpu").step("a large pizza").slots[0] == "pizza-topping"
    assert json.loads((tmp_path / "curve.jsonl").read_text().splitlines()[-1])["dev"] == progress.best


@pytest.mark.parametrize(("prefix", "count"), [("gpt2-paper/", 7), ("sst-paper/", 8), ("ablations/relay", 3)])
def test_each_ablation_changes_the_computation(tiny, data, pizza, prefix, count):
    """The same dialogues go through the same weights, wherever two models have the same ones."""
    losses, shared = {}, {}
    for name in (name for name in NAMES if name.startswith(prefix) and not name.endswith(("base", "settings"))):
        recipe = tiny(name, batch=6, labels="all", shortest_window=1, **{"model.dropout": 0})
        if min(recipe.model.k_values, default=2) != 2 and recipe.model.family == "sst":
            continue  # another k is another batch
        torch.manual_seed(0)
        task = task_for(recipe, data, pizza).eval()
        reused = {
            k: w for k, w in task.state_dict().items() if getattr(recipe.model, "pretrained", True) or "bert" not in k
        }
        task.load_state_dict({k: shared.setdefault((k, w.shape), w) for k, w in reused.items()}, strict=False)
        loss = task(task.pool(0)[0]).item()
        assert losses.setdefault(recipe.model, loss) == loss, f"{name} has another recipe's model, and another loss"
    assert len(losses) == count and all(one != other for one, other in combinations(losses.values(), 2)), losses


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
    (source,) = load_corpus(recipe, data, pizza).sources
    for turns, _ in source.train + source.dev:
        assert [turn.state is not None for turn in turns] == [False] * (len(turns) - 1) + [True]


@pytest.mark.parametrize("name", ["sst-paper/sst-1", "gpt2-paper/l1p1k2-ds-last", "ablations/relay"])
def test_training_learns_and_dev_accuracy_is_that_of_real_decoding(tiny, tmp_path, name):
    chats = [[Turn(f"a {size} pizza", state={"pizza-size": size})] for size in ("small", "large")]
    write_chats(tmp_path, chats)
    rates = {f"optimizer.{rate}": 0.02 for rate in ("rate", "token_rate")}
    recipe = tiny(name, steps=120, augment={}, **rates, **{"optimizer.warmup": 5})
    assert train(recipe, tmp_path, tmp_path / "run").best == 100
    tracker = Tracker.load(tmp_path / "run", "cpu", "float32")
    assert [tracker.step(chat[0].user).state for chat in chats] == [chat[0].state for chat in chats]


@pytest.mark.parametrize("name", ["sst", "gpt2", "relay"])
def test_a_killed_run_resumes_to_the_same_weights(tiny, data, tmp_path, monkeypatch, name):
    recipe, step = tiny(name, steps=5), loop.Loop._step
    train(recipe, data, tmp_path / "whole", "bfloat16")

    def dying(self, feed):
        if self.progress.step == 3:
            raise KeyboardInterrupt
        return step(self, feed)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "SAVE_SECONDS", 0)
        patch.setattr(loop.Loop, "_step", dying)
        train(recipe, data, tmp_path / "killed", "bfloat16")
    assert Checkpoint.load(tmp_path / "killed/last").config.training[-1].steps == 3
    train(recipe, data, tmp_path / "killed", "bfloat16")
    whole, resumed = (Checkpoint.load(tmp_path / run) for run in ("whole", "killed"))
    assert all(np.array_equal(array, resumed.weights[key]) for key, array in whole.weights.items())
    assert len(resumed.config.training) == 1


@pytest.mark.parametrize(
    ("name", "backbone", "upper"), [("relay", "encoder.", "bert.layer.1."), ("gpt2", "backbone.", "blocks.1.")]
)
def test_frozen_layers_stay_while_the_rest_learns(tiny, data, pizza, tmp_path, name, backbone, upper):
    recipe = tiny(name, **{"optimizer.frozen": 1, "optimizer.warmup": 0})
    train(recipe, data, tmp_path)
    torch.manual_seed(recipe.seed)
    first = first_checkpoint(pizza, load_corpus(recipe, data, pizza), None).weights
    trained = Checkpoint.load(tmp_path).weights
    moved = {key for key in first if key.startswith(backbone) and not np.array_equal(first[key], trained[key])}
    assert moved and all(key.startswith(backbone + upper) for key in moved)


def test_a_model_with_no_pretrained_layers_refuses_to_freeze_some():
    with pytest.raises(InputError, match="no pretrained layers"):
        load_recipe("sst", {"optimizer.frozen": 1})


def test_a_run_never_overwrites_another(tiny, data, tmp_path):
    train(tiny("sst"), data, tmp_path)
    with pytest.raises(InputError, match="another run, which differs in seed"):
        train(tiny("sst", seed=2), data, tmp_path)
    with pytest.raises(InputError, match="differs in schema"):
        train(tiny("sst", schema="multiwoz"), data, tmp_path)
    with pytest.raises(InputError, match="differs in data"):
        train(tiny("sst"), None, tmp_path)
    with pytest.raises(InputError, match="not empty"):
        train(tiny("sst"), data, tmp_path / "last")


def test_a_warm_start_keeps_what_fits_another_schema(data, pizza):
    recipe, start = load_recipe("own-schema-sst", {"schema": "pizza"}), Checkpoint.load("sst")
    first = first_checkpoint(pizza, load_corpus(recipe, data, pizza), start)
    assert np.array_equal(first.weights["rgat.gates.weight"], start.weights["rgat.gates.weight"])
    assert np.array_equal(*(one.weights["word.weight"][one.words.index("same")] for one in (first, start)))
    assert np.array_equal(*(one.weights["value"][2 + one.schema.values.index("4")] for one in (first, start)))


def test_two_processes_train_one_model(tiny, data, tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_text(tiny("relay").model_dump_json(by_alias=True, exclude_none=True))
    launch = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={free_port()}",
    ]
    train(tiny("relay", steps=1), data, tmp_path / "first")
    flags = ["--data", data, "--out", tmp_path / "run", "--device", "cpu", "--start", tmp_path / "first"]
    command = [sys.executable, *launch, "-m", "--", "train", "fit", path, *flags]
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | {"OMP_NUM_THREADS": "1"}, timeout=300)
    stage = Checkpoint.load(tmp_path / "run").config.training[-1]
    assert (stage.steps, stage.hardware.endswith("2 processes")) == (3, True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["nothing"], "no such recipe"),
        (["sst", "--set", "optimizer.rat=1"], "the command line: optimizer.rat"),
        (["sst", "--set", "labels=last"], "cannot train on last turns only"),
        (["sst", "--set", "corpora=[{data: chats/multiwoz, share: 2}]"], r"the command line: corpora\[0\].share"),
        (["sst", "--set", "model.windows=[1, 2"], r"--set model.windows=\[1, 2: .*expected ','"),
        (["relay"], "also trains on sgd"),
        (["sst", "--set", "invented=0.1"], "cannot train on invented"),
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


def test_workers_prepare_the_same_batches(tiny, data, pizza):
    task = task_for(tiny("relay"), data, pizza)
    alone, shared = (
        [b.words.pieces.tolist() for b in islice(batches(task, 30, 1, 3, workers), 4)] for workers in (0, 1)
    )
    assert alone == shared == [batch.words.pieces.tolist() for batch in task.pool(4)[-2:] + task.pool(7)[:2]]


def test_a_steps_batches_differ_and_are_of_like_length(tiny, data, pizza):
    task = task_for(tiny("relay"), data, pizza)
    ours, theirs = ([b.words.pieces for b in islice(batches(task, 0, process, 2, 0), 16)] for process in (0, 1))
    assert not any(map(np.array_equal, ours, theirs))
    assert np.corrcoef([one.size for one in ours], [one.size for one in theirs])[0, 1] > 0.8


def test_one_run_draws_on_several_corpora_and_schemas(tiny, data, pizza, tmp_path):
    write_chats(tmp_path / "more/pets", [[Turn("a walk for Rex", state={"walk-dog": "Rex"})]])
    (tmp_path / "more/pets/schema.yaml").write_text("{name: pets, domains: {walk: {slots: {dog: {open: true}}}}}")
    recipe = tiny("relay", corpora=[{"data": str(tmp_path / "more"), "share": 0.3}], invented=0.2)
    task = task_for(recipe, data, pizza)
    schemas = [task.corpus.draw(number, Random(number))[0].name for number in range(30)]
    assert {"pizza", "pets"} < set(schemas)
    point = train(recipe, data, tmp_path / "run").curve[-1]
    assert point.dev == pytest.approx(np.mean(list(point.sources.values()))) and len(point.sources) == 2


def test_a_schema_alone_is_enough(tiny, tmp_path):
    assert train(tiny("own-schema", steps=2), None, tmp_path).step == 2


def test_labels_that_the_model_cannot_give_stop_the_run(tiny, tmp_path):
    write_chats(tmp_path, [[Turn(f"a {size} pizza", state={"pizza-size": size})] for size in ("Large", "colossal")])
    with pytest.raises(InputError, match=r"1 of 2 labels .* pizza-size='colossal'\. The limit is 5%"):
        train(tiny("relay"), tmp_path, tmp_path / "run")


def test_a_trackers_states_are_not_trained_on(tiny, tmp_path):
    write_chats(tmp_path, [[Turn("a large pizza").tracked({"pizza-size": "small"})]])
    with pytest.raises(InputError, match="no turn has a gold state"):
        train(tiny("relay"), tmp_path, tmp_path / "run")


def test_repairs_fill_only_what_all_agree_on_and_the_labels_never_touched(tmp_path):
    gold = Dialogue((Turn("one", state={"a": "1"}), Turn("two", state={})))
    for name, other in (("x", "3"), ("y", "4")):
        write_dialogues([gold.tracked([{"a": "9", "b": "2"}, {"a": "1", "b": "2", "c": other}], name)], tmp_path / name)
    (found,) = repaired([gold], [tmp_path / "x", tmp_path / "y"])
    assert [turn.state for turn in found.turns] == [{"a": "1", "b": "2"}, {"b": "2"}]
    with pytest.raises(InputError, match="not a prediction for each"):
        list(repaired([gold, replace(gold, id=2)], [tmp_path / "x"]))


def test_a_run_of_the_first_release_resumes_on_its_own_recipe_and_normaliser(tmp_path):
    """The fixture was stopped at step 2 of 4. Its recipe, `own-schema`, trained SST then."""
    shutil.copytree(ROOT / "tests/fixtures/run", tmp_path, dirs_exist_ok=True)
    flags = json.loads((tmp_path / "flags.json").read_text())
    main(["fit", *flags, "--data", str(tmp_path / "data"), "--out", str(tmp_path / "out"), "--device", "cpu"])
    config = Checkpoint.load(tmp_path / "out").config
    assert (config.model.family, config.normalizer, [stage.steps for stage in config.training]) == ("sst", 2, [4])


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_stopped_run_says_how_to_resume(monkeypatch, error, tmp_path):
    def stop(*_):
        raise error

    monkeypatch.setattr("train.fitting.fit.fit", stop)
    with pytest.raises(SystemExit, match="run the same command again to resume"):
        main(["fit", "own-schema", "--out", str(tmp_path)])
