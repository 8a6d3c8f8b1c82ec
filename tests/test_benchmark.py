import sys
from types import SimpleNamespace

import pytest

from train.benchmarks import memory, relay
from train.benchmarks.rows import Settings


@pytest.mark.parametrize(("platform", "counted"), [("linux", 2e9 / 1024), ("darwin", 2e9), ("win32", None)])
def test_peak_memory_is_read_in_each_systems_unit(monkeypatch, platform, counted):
    resource = counted and SimpleNamespace(RUSAGE_SELF=0, getrusage=lambda _: SimpleNamespace(ru_maxrss=counted))
    process = SimpleNamespace(memory_info=lambda: SimpleNamespace(peak_wset=2e9))
    monkeypatch.setattr(memory, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setitem(sys.modules, "resource", resource)
    monkeypatch.setattr("psutil.Process", lambda: process)
    assert memory.peak_gigabytes() == 2


def test_relays_rows_time_the_same_turns(monkeypatch, tmp_path, load):
    small = relay.BertConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)
    monkeypatch.setattr(relay, "BertConfig", lambda: small)
    monkeypatch.setattr(relay, "Tracker", SimpleNamespace(load=lambda name, _: load(name)))
    (data := tmp_path / "dev.jsonl").write_text('{"turns": [{"user": "a train", "state": {}}, {"user": "on monday"}]}')
    rows = list(relay.relay_turn(Settings(data, 1, "cpu")))
    assert [len(row.seconds) for row in rows] == [2, 2, 2, 2]
    assert rows[2].note.endswith("5 pieces on average")
