import json
import os
import platform
import subprocess
import sys

import pytest

from dst_core import Intervention, Tracker, read_dialogues
from dst_core.__main__ import main
from dst_core.compute.memory import KERNEL_CACHES
from dst_core.scoring import score

LINES = ["I need a train on Monday", "I also need a hotel for the same day"]


@pytest.fixture
def track(load, monkeypatch, tmp_path):
    """Run the command on a file with this text, and give what it wrote."""
    sst = load("sst")
    monkeypatch.setattr(Tracker, "load", lambda *given: sst.with_schema(given[-1] or sst.schema))

    def run(text, *flags):
        (tmp_path / "in").write_text(text)
        main(["track", str(tmp_path / "in"), "--out", str(tmp_path / "out.jsonl"), *flags])
        return list(read_dialogues(tmp_path / "out.jsonl"))

    return run


def test_any_layout_is_tracked_accounted_for_and_marked(track, capsys):
    (dialogue,) = track(f"dialogue,user,mood\n1,{LINES[0]},calm\n", "--k", "2")
    assert [(turn.state, turn.gold) for turn in dialogue.turns] == [({"train-day": "monday"}, None)]
    assert dialogue.extra == {"tracked": {"tracker": "sst", "k": 2}}
    assert "ignored: mood" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="--force"):
        track("User: Hello")


def test_a_hand_correction_is_not_given_as_a_prediction(track, tmp_path):
    friday = {"train-day": "friday"}
    tracked = track(json.dumps({"turns": [{"user": LINES[0], "state": friday, "corrections": friday}]}))
    assert tracked[0].turns[0].state == {"train-day": "monday"}
    assert score(tmp_path / "in", tracked).joint == 0


def test_a_cut_is_applied_recorded_and_explained_with_the_traces_numbers(track, load):
    edge = ["train-day", "hotel-book day"]
    (dialogue,) = track("".join(f"User: {line}\n" for line in LINES), "--cut", *edge, "--explain")
    assert dialogue.extra["tracked"]["intervention"] == {"cut": [edge]}
    traces = load("sst").track(LINES, intervention=Intervention(cut=[edge]))
    assert [turn.state for turn in dialogue.turns] == [trace.state for trace in traces]
    explained = dialogue.turns[0].extra["explained"]["train-day"]
    assert explained["probability"] == pytest.approx(traces[0].probability("train-day"), abs=1e-5)
    assert explained["routes"] == pytest.approx(traces[0].routes("train-day"), abs=1e-5)
    (uncut,) = load("sst").track_corpus([LINES], explain=True)
    assert edge[0] in uncut.turns[1].extra["explained"][edge[1]]["sources"]
    assert edge[0] not in dialogue.turns[1].extra["explained"].get(edge[1], {}).get("sources", {})
    assert next(load("sst").track_corpus([dialogue])).turns[0].extra == {}


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ('{"turns": [{"user": "a"}]}\n{"turns": 3}', [], "line 2"),
        ("User: a", ["--isolate", "train-dya"], "train-dya"),
        ("User: a", ["--schema", "pizza"], "cannot take another schema"),
    ],
)
def test_a_run_that_fails_writes_nothing(track, tmp_path, text, flags, message):
    with pytest.raises(SystemExit, match=message):
        track(text, *flags)
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


EVER_NEW_SHAPES = """
import sys, psutil, torch
from dst_core.__main__ import main
main(["track", sys.argv[1], "--out", sys.argv[2]])
for step in range(1200):
    torch.nn.functional.gelu(torch.ones(1 + step * 7 % 1201, 384))
    if step in (399, 1199):
        print(psutil.Process().memory_info().rss)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="measures glibc's heap")
def test_memory_levels_off_though_each_batch_has_a_new_shape(tmp_path):
    (source := tmp_path / "one.jsonl").write_text('{"turns": [{"user": "a cheap hotel"}]}')
    env = {name: value for name, value in os.environ.items() if name not in KERNEL_CACHES}
    command = [sys.executable, "-c", EVER_NEW_SHAPES, source, tmp_path / "out.jsonl"]
    early, late = map(int, subprocess.check_output(command, env=env).split())
    assert late - early < 20e6
