"""What `space` lets leave the machine, against a mock of the Hub."""

import io
import json
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from huggingface_hub import RepoCard, constants

from dst_core.checkpoint import Checkpoint
from dst_core.compute.pretrained import pretrained_folder
from dst_core.errors import NoBackbone
from dst_core.hosting import SPACE_FLAGS, space
from dst_core.hosting.disclosure import describe_held_data
from dst_core.hosting.shipped import recorded_files, shipped_files
from train.__main__ import main
from train.commands import space as verb

from .conftest import ROOT
from .mock_hub import Hub, serving

PRODUCT = ("README.md", "app.py", "docs/page.md", "dst_core/tracker.py", "ontology/pizza.yaml", "requirements.txt")
STRAYS = ("ontology/customers.csv", "docs/marks.xlsx", "checkpoints/sst/optimizer.pt", "checkpoints/mine/config.json")


def plant(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("private")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A small checkout, with a user's own things lying in its folders."""
    home = tmp_path / "home"
    plant(home, *PRODUCT)
    plant(tmp_path, "outside/diary.yaml")
    (home / "ontology/linked").symlink_to(tmp_path / "outside")
    (home / "ontology/link.yaml").symlink_to(tmp_path / "outside/diary.yaml")
    for command in (["init", "-q"], ["add", "."]):
        subprocess.run(["git", *command], cwd=home, check=True)
    plant(home, *STRAYS, "ontology/clinic.yaml", "docs/notes.md")
    for module in (space, verb):
        monkeypatch.setattr(module, "HOME", home)
    return home


@pytest.fixture
def hub(monkeypatch):
    hub = Hub()
    with serving(hub.respond) as hub.address:
        monkeypatch.setattr(constants, "ENDPOINT", hub.address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
        monkeypatch.setenv("HF_TOKEN", "mock")
        monkeypatch.delenv("SLOTGRAPH_PASSWORD", raising=False)
        yield hub


@pytest.fixture(scope="module")
def run(tmp_path_factory, pizza):
    """A run's folder whose vocabulary has a customer's name."""
    folder, sst = tmp_path_factory.mktemp("runs") / "shop", Checkpoint.load("sst")
    replace(sst, schema=pizza, weights={"w": np.zeros(2)}, words=("<unk>", "large", "okonkwo")).save(folder)
    plant(folder, "optimizer.safetensors", "train.jsonl")
    return folder


def answer(monkeypatch, line):
    terminal = io.StringIO(line)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)


def test_a_new_space_is_private_and_gets_only_the_listed_product(home, hub, capsys, monkeypatch):
    monkeypatch.setenv("SLOTGRAPH_PASSWORD", "chalk")
    main(["space", "me/demo", "--hardware", "zero-a10g"])
    assert set(hub.files) == {*PRODUCT, SPACE_FLAGS}
    assert hub.is_private and hub.settings["hardware"] == "zero-a10g"
    assert hub.changes == ["create", "secrets", "commit"] and hub.secrets == {"SLOTGRAPH_PASSWORD": "chalk"}
    listing = capsys.readouterr().out
    assert all(name in listing for name in hub.files) and "chalk" not in listing


def test_an_existing_space_changes_only_after_a_yes(home, hub, monkeypatch, capsys):
    hub.settings, hub.files = {"private": False}, {"app.py": b"theirs", "data.csv": b""}
    with pytest.raises(SystemExit, match=r"stays PUBLIC\. Replace 1 of its files\? Add --yes"):
        main(["space", "me/demo"])
    answer(monkeypatch, "\n")
    with pytest.raises(SystemExit, match="nothing was uploaded"):
        main(["space", "me/demo"])
    assert not hub.changes and "staying there:\n  data.csv" in capsys.readouterr().out
    answer(monkeypatch, "y\n")
    main(["space", "me/demo"])
    assert hub.changes == ["commit"] and hub.files["app.py"] == b"private"


def test_a_named_checkpoint_goes_without_its_run_and_after_a_word_on_what_it_holds(home, hub, run, capsys):
    command = ["space", "me/demo", "--public", "--checkpoint", str(run), "--schema", str(ROOT / "ontology/pizza.yaml")]
    with pytest.raises(SystemExit, match="Anyone will be able to download the 5 files"):
        main(command)
    assert not hub.changes and "okonkwo" in capsys.readouterr().out
    main([*command, "--yes"])
    own = {name.removeprefix("own/checkpoints/shop/") for name in hub.files if name.startswith("own/checkpoints")}
    assert own == {"config.json", "schema.yaml", "vocabulary.json", "weights.safetensors"} and not hub.is_private
    flags = ["--checkpoint", "own/checkpoints/shop", "--schema", "own/schemas/pizza.yaml"]
    assert json.loads(hub.files[SPACE_FLAGS]) == flags


def test_a_card_counts_the_words_and_quotes_none(run):
    card = " ".join(describe_held_data(run))
    assert "1 of them not in the schema" in card and "okonkwo" not in card
    assert "no word of the training chats" in describe_held_data("gpt2-nograph")[0]


def test_a_copy_with_no_git_leaves_out_data_runs_and_links_and_asks_about_the_rest(home, hub):
    shutil.rmtree(home / ".git")
    assert set(shipped_files(home)) == {*PRODUCT, "ontology/clinic.yaml", "docs/notes.md"}
    with pytest.raises(SystemExit, match="no Git checkout"):
        main(["space", "me/demo"])
    assert not hub.changes


def test_a_dropped_connection_gets_one_line(home, hub, tmp_path, monkeypatch):
    hub.drops = True
    with pytest.raises(SystemExit, match="Hugging Face did not take me/demo"):
        main(["space", "me/demo"])
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    template = hub.address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(NoBackbone, match="could not be downloaded"):
        pretrained_folder("me/encoder")


def test_a_dry_run_repeats_drops_what_is_no_longer_named_and_spares_other_folders(home, run, tmp_path):
    out = tmp_path / "space"
    plant(tmp_path, ".space.partial/draft/space/app.py")  # as a killed run leaves it
    main(["space", "--dry-run", str(out), "--checkpoint", str(run)])
    main(["space", "--dry-run", str(out)])
    assert {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()} == {*PRODUCT, SPACE_FLAGS}
    for place, message in ((tmp_path / "outside", "exists"), (home / "docs/space", "within the input")):
        with pytest.raises(SystemExit, match=message):
            main(["space", "--dry-run", str(place)])


def test_the_spaces_folder_has_its_metadata_and_all_that_the_app_reads(tmp_path):
    main(["space", "--dry-run", str(tmp_path), "--torch", "2.11.0"])
    card = RepoCard.load(tmp_path / "README.md", "space").data
    needs = (tmp_path / "requirements.txt").read_text().split()
    assert (card["sdk"], card["app_file"]) == ("gradio", "app.py") and len(card["short_description"]) <= 60
    assert {f"gradio=={card['sdk_version']}", "torch==2.11.0"} <= set(needs) and not any(n[0] in "-." for n in needs)
    assert (tmp_path / "checkpoints/sst/weights.safetensors").is_file() and not (tmp_path / "tests").exists()
    tracked = [path.relative_to(ROOT) for path in recorded_files() or () if path.exists()]
    read = [path for path in tracked if path.parts[0] in ("dst_core", "checkpoints") or path.suffix == ".yaml"]
    assert [path for path in read if path.parts[0] != "tests" and not (tmp_path / path).exists()] == []
