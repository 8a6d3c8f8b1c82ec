import json
import shutil
from dataclasses import replace

import pytest
import torch

from dst_core import InputError, Schema, Tracker
from dst_core.checkpoint import SHIPPED, Checkpoint, read_config
from dst_core.explain.relations import load_relations
from dst_core.paths import CHECKPOINTS
from dst_core.results import accuracy_table, load_results, tables
from dst_core.yaml_files import load_strings
from train.measuring.store import Store, Subject
from train.publishing.ablations import report_ablations
from train.publishing.cards import model_card
from train.publishing.figures import Evidence, Reporter
from train.publishing.markdown import noted


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new, 1))


def change(path, **keys):
    path.write_text(json.dumps(json.loads(path.read_text()) | keys))


def reword(path, **keys):
    content = load_strings(path)
    slots = content["domains"]["train"]["slots"]
    slots["day"] = (slots["day"] or {}) | keys
    path.write_text(json.dumps(content))


def flip_last_byte(path):
    content = path.read_bytes()
    path.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("weights.safetensors", lambda path: path.unlink(), "has no weights.safetensors"),
        ("weights.safetensors", lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged or incomplete"),
        ("weights.safetensors", flip_last_byte, "checksum differs"),
        ("config.json", lambda path: path.write_text("{"), "config.json: Invalid JSON"),
        ("config.json", lambda path: edit(path, '"format": 1', '"format": 2'), "format 1, not 2"),
        ("config.json", lambda path: edit(path, '"stabilised": true', '"stabilised": false'), "with other settings"),
        (
            "config.json",
            lambda path: change(path, normalizer=5 - json.loads(path.read_text())["normalizer"]),
            "other settings",
        ),
        (
            "config.json",
            lambda path: change(path, fingerprint=None, model={"family": "sst", "layers": 1}),
            "do not fit the config",
        ),
        (
            "vocabulary.json",
            lambda path: change(path, words=json.loads(path.read_text())["words"][::-1]),
            "other words",
        ),
        ("schema.yaml", lambda path: reword(path, description="date of the rail journey"), "other slots, descriptions"),
        ("schema.yaml", lambda path: reword(path, values=["monday"]), "other slots, descriptions"),
        ("schema.yaml", lambda path: edit(path, "[centre,", "[middle,"), "trained for other slots or values"),
    ],
)
def test_a_damaged_checkpoint_gets_one_line(tmp_path, name, damage, message):
    folder = shutil.copytree(CHECKPOINTS / "sst", tmp_path / "sst")
    damage(folder / name)
    with pytest.raises(InputError, match=message) as error:
        Tracker.load(folder)
    assert "\n" not in str(error.value)


def test_wording_that_the_weights_do_not_read_may_be_edited(tmp_path):
    folder = shutil.copytree(CHECKPOINTS / "sst", tmp_path / "sst")
    reword(folder / "schema.yaml", questions=["Which day suits you?"])
    assert Checkpoint.load(folder).identity == Checkpoint.load("sst").identity


def test_a_tracker_is_known_by_its_content_and_not_its_folder(load, tmp_path):
    trace, saved = load("sst").step("a train on monday"), Checkpoint.load("sst")
    saved.save(tmp_path / "copy")
    assert Tracker.load(tmp_path / "copy").rerun(trace).state == trace.state
    replace(saved, weights={name: array / 2 for name, array in saved.weights.items()}).save(tmp_path / "sst")
    with pytest.raises(InputError, match="made by other weights"):
        Tracker.load(tmp_path / "sst").rerun(trace)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_checkpoint_has_a_fingerprint_and_pins_its_backbone(name):
    config = read_config(name)
    assert config.fingerprint and config.model.pinned() == config.model
    assert (
        not config.model.about.downloads
        or len(json.loads((CHECKPOINTS / name / "config.json").read_text())["model"]["revision"]) == 40
    )


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_cuda_without_a_gpu_is_refused():
    with pytest.raises(InputError, match="no CUDA GPU"):
        Tracker.load("sst", "cuda")


def test_the_shipped_weights_are_float16_and_small():
    assert {str(array.dtype) for name in SHIPPED for array in Checkpoint.load(name).weights.values()} == {"float16"}
    assert sum(path.stat().st_size for path in CHECKPOINTS.rglob("*.safetensors")) < 85 * 2**20


@pytest.mark.parametrize("name", SHIPPED)
def test_the_published_figures_are_those_of_these_weights_and_this_code(name, tmp_path):
    measured = load_results()["checkpoints"][name]
    reporter = Reporter(Subject.load(name), Evidence(Store(tmp_path)))
    assert reporter.report(measured) == measured, reporter.absent
    assert {"relations", "dev", "test", "chats"} <= set(measured)
    assert (CHECKPOINTS / name / "README.md").read_text("utf-8") == model_card(CHECKPOINTS / name, measured)


def test_the_published_ablations_are_those_of_this_code(tmp_path):
    published = load_results()["ablations"]
    assert {"relay", "relay-noedges", "sst-2", "sst-2-nograph", "sst-2-nointeraction"} <= set(published)
    assert {"gpt2-nograph", "gpt2-dsgraph", "gpt2-dsvgraph"} <= set(published)
    assert report_ablations(Evidence(Store(tmp_path)), (), published) == published


def test_the_pages_show_the_published_figures():
    results, home = load_results(), CHECKPOINTS.parent
    assert noted(accuracy_table(results)) in (home / "README.md").read_text("utf-8")
    assert all(noted(table) in (home / "docs" / "results.md").read_text("utf-8") for table in tables(results))


def test_a_runs_resuming_state_is_no_part_of_its_weights(tmp_path):
    shutil.copytree(CHECKPOINTS / "sst", tmp_path / "run")
    (tmp_path / "run" / "state.safetensors").write_bytes(b"the optimiser's state")
    assert load_relations(tmp_path / "run")


def test_yaml_traps_stay_strings_through_a_save(tmp_path):
    path = tmp_path / "schema.yaml"
    path.write_text("name: t\ndomains: {a: {slots: {b: {values: [yes, no, 18:30, 4, 04, 1.0, null, on]}}}}")
    Schema.load(path).save(path)
    assert Schema.load(path).slot("a-b").values == ("yes", "no", "18:30", "4", "04", "1.0", "null", "on")


@pytest.mark.parametrize(
    ("slot", "message"),
    [({"values": ["x", "x"]}, "listed twice"), ({"valeus": ["x"]}, "valeus"), ({}, "needs `values`")],
)
def test_a_bad_schema_names_its_line(tmp_path, slot, message):
    path = tmp_path / "schema.yaml"
    path.write_text(f"name: t\ndomains:\n  a:\n    slots:\n      b: {json.dumps(slot)}\n")
    with pytest.raises(InputError, match=f"line 5: .*{message}"):
        Schema.load(path)
