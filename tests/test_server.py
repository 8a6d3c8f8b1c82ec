"""Starting the server, its queues and its limits, without a browser."""

import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import app
from dst_core import Tracker
from dst_core.ui.cache import Cache, weigh
from dst_core.ui.events import answer
from dst_core.ui.lanes import Lane
from dst_core.ui.stock import Stock

from .conftest import ROOT


@pytest.fixture
def shelf(load):
    return Stock([load("sst"), load("gpt2-dsgraph")]).open()


def send(shelf, action, page, **arguments):
    return answer(shelf, {"do": action, "page": page, "arguments": arguments})


def test_a_taken_port_and_a_missing_checkpoint_get_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with pytest.raises(SystemExit, match=f"port {port}: address already in use"):
            app.main(["--port", port])
    with pytest.raises(SystemExit, match="nothing: no such checkpoint"):
        app.main(["--port", port, "--checkpoint", "nothing"])


def test_a_change_of_view_runs_no_model(shelf, monkeypatch):
    page = send(shelf, "open", None)["page"]
    monkeypatch.setattr(Lane, "run", None)
    views = [("go_to", {"turn": 0}), ("focus", {"slot": "train-day"}), ("choose_view", {"step": 1})]
    for action, arguments in views + [("open_tab", {"tab": tab}) for tab in ("matrix", "model", "results")]:
        page = send(shelf, action, page, **arguments)["page"]
    assert (page["turn"], page["tab"]) == (0, "results")


@pytest.mark.parametrize("name", ["sst", "gpt2-dsgraph"])
def test_a_chat_that_outgrows_the_cache_tracks_each_turn_once_and_an_old_turn_comes_back(
    load, shelf, monkeypatch, name
):
    tracked, step = [], Tracker.step
    monkeypatch.setattr(
        Tracker, "step", lambda self, turn, *given: tracked.append(turn.user) or step(self, turn, *given)
    )
    lines = ["a train to ely", "on monday", "for 2 people", "after 10:00", "from cambridge", "and a hotel"]
    monkeypatch.setattr(shelf.tracker(name), "_cache", Cache(3 * weigh(step(load(name), lines[0])), 60))
    first = last = send(shelf, "say", {"tracker": name}, line=lines[0])
    for line in lines[1:]:
        last = send(shelf, "say", last["page"], line=line)
    assert tracked == lines
    again = send(shelf, "go_to", last["page"], turn=0)
    assert tracked == [*lines, lines[0]] and again["html"]["serialized"] == first["html"]["serialized"]
    assert again["figures"].keys() == first["figures"].keys()


def test_a_full_gpt2_queue_says_busy_holds_up_no_sst_turn_and_recovers(shelf):
    lane, started, release = shelf.lanes["gpt2"], Event(), Event()
    lane._room = 1
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lane.run, lambda: (started.set(), release.wait(60)))
        started.wait(60)
        refused, served = (send(shelf, "say", {"tracker": name}, line="a train") for name in ("gpt2-dsgraph", "sst"))
        release.set()
    assert refused["busy"] and "page" not in refused and served["turns"] == 1
    assert send(shelf, "say", {"tracker": "gpt2-dsgraph"}, line="a train")["turns"] == 1


def test_a_failed_turn_logs_no_chat_text(shelf, monkeypatch, caplog):
    def fail(_, turn, *__):
        raise RuntimeError(turn.user)

    monkeypatch.setattr(Tracker, "step", fail)
    assert "the chat is as it was" in send(shelf, "say", {"tracker": "sst"}, line="my secret")["error"]
    assert "RuntimeError" in caplog.text and "my secret" not in caplog.text


def test_a_visitor_cannot_name_a_folder(shelf):
    assert "no tracker" in send(shelf, "switch", {"tracker": "sst"}, tracker=str(ROOT / "checkpoints/sst"))["error"]


def test_the_cache_drops_the_oldest_and_the_idle():
    cache, idle = Cache(500, 60), Cache(500, 0)
    for key in (b"a", b"b", b"c"):
        cache.put(key, {})
        idle.put(key, {})
    assert [cache.get(b"a"), cache.get(b"c"), idle.get(b"c")] == [None, {}, None]
