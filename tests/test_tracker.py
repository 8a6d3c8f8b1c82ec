"""The Python API, on the shipped checkpoints."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import numpy as np
import pytest
import torch

from dst_core import Dialogue, InputError, Intervention, Tracker, Turn
from dst_core.__main__ import main
from dst_core.chat import Assistant, Chat
from dst_core.checkpoint import SHIPPED
from dst_core.convlab import ConvLabDST
from dst_core.dialogue import without_empty
from dst_core.export import numbers_json
from dst_core.ui.api import track_dialogue
from dst_core.ui.stock import Stock

SAME_DAY = [Turn("I need a train to Cambridge on Monday."), Turn("Book a hotel for the same day.", "Anything else?")]
DAY, EDGE = "hotel-book day", ("train-day", "hotel-book day")
WITH_GRAPH = ["sst", "gpt2-dsgraph", "gpt2-dsvgraph"]
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="PyTorch finds no CUDA GPU")


@pytest.mark.parametrize("name", SHIPPED)
def test_a_day_is_carried_over(load, name):
    trace = pickle.loads(pickle.dumps(load(name).track(SAME_DAY)[-1]))
    assert trace.state == {DAY: "monday", "train-day": "monday", "train-destination": "cambridge"}
    assert trace.focus == DAY
    assert "hotel book day monday <SEP> hotel book people none" in trace.serialized


@pytest.mark.parametrize("name", WITH_GRAPH)
def test_each_intervention_does_what_it_says(load, name):
    tracker = load(name)
    traces = tracker.track(SAME_DAY)
    edges = tracker.graph.edges_into(DAY)

    def attention(**probe):
        return tracker.rerun(traces, Intervention(**probe)).record.attention

    np.testing.assert_allclose(attention(flatten=True)[..., edges], 1 / len(edges), atol=1e-5)
    assert not attention(isolate=[DAY])[..., edges].any() and attention(isolate=[DAY]).any()
    assert not attention(graph_off=True).any()
    np.testing.assert_allclose(attention(), traces[-1].record.attention, atol=0.05 if name != "sst" else 0)


def test_in_sst_a_cut_loses_the_value_and_an_edit_travels(load):
    tracker = load("sst")
    traces = tracker.track(SAME_DAY)
    assert tracker.rerun(traces, Intervention(cut=[EDGE])).state.get(DAY) != "monday"
    assert tracker.rerun(traces, Intervention(previous={"train-day": "friday"})).state[DAY] == "friday"


@pytest.mark.parametrize(
    ("name", "probe", "message"),
    [
        ("sst", {"cut": [("train-dai", DAY)]}, "no node 'train-dai'"),
        ("sst", {"cut": [("taxi-leaveat", "attraction-area")]}, "no edge from 'taxi-leaveat'"),
        ("sst", {"previous": {"train-day": "someday"}}, "does not list 'someday'"),
        ("gpt2-dsgraph", {"previous": {"train-day": "friday"}}, "no previous value to edit"),
    ],
)
def test_a_bad_intervention_is_named(load, name, probe, message):
    with pytest.raises(InputError, match=message):
        load(name).step("hello", intervention=Intervention(**probe))


@pytest.mark.parametrize("k", [1, 2])
def test_batched_tracking_equals_turn_by_turn(load, k):
    turns = (*SAME_DAY, Turn("for 3 nights", "How long?"), Turn("a taxi to nandos"))
    tracked = list(load("sst").track_corpus([Dialogue(turns[:2]), Dialogue(()), Dialogue(turns)], k))
    assert [turn.state for turn in tracked[2].turns] == [trace.state for trace in load("sst").track(turns, k)]


@pytest.mark.parametrize("name", ["relay", "sst", "gpt2-dsgraph"])
def test_a_hundred_turns_keep_what_the_first_settled(load, name):
    filler = [Turn("Thanks, let me think about it.", "Is there anything else that I can help you with today?")] * 97
    traces = load(name).track([*SAME_DAY, *filler, Turn("I also want a cheap restaurant.", "Anything else?")])
    assert traces[-1].state == {**traces[1].state, "restaurant-pricerange": "cheap"}
    assert not name.startswith("gpt2") or "turns that changed nothing" in traces[-1].notes[0]


@pytest.mark.parametrize("name", ["sst", "gpt2-dsgraph"])
def test_odd_lines_are_tracked_and_a_long_one_is_said_to_be_cut(load, name):
    traces = load(name).track(["", "🚂🏨", "<b>hi</b> <|endoftext|> <SEP>", "la " * 3400 + "a train to ely"])
    assert "dropped" in traces[-1].notes[-1]
    assert [trace.notes for trace in traces[:3]] == [()] * 3


def test_threads_share_one_tracker(load):
    days = ["monday", "tuesday", "friday", "sunday"]
    tracker = load("gpt2-dsgraph")
    with ThreadPoolExecutor(4) as pool:
        chats = pool.map(lambda day: tracker.track(["i need a train", Turn(f"on {day}", "Which day?")]), days)
    assert [traces[-1].state["train-day"] for traces in chats] == days


def test_graphs_are_the_papers(multiwoz, load):
    assert multiwoz.to_networkx("ds").number_of_edges() == 435
    assert multiwoz.to_networkx("dsv").number_of_edges() == sum(len(slot.values) for slot in multiwoz.slots)
    slots = multiwoz.to_networkx("slots")
    assert slots.has_edge(*EDGE) and slots.has_edge("hotel-area", DAY) and not slots.has_edge("train-day", "hotel-area")
    assert multiwoz.to_networkx("tokens").has_edge("hotel", "day")
    trace = load("sst").track(SAME_DAY)[-1]
    assert trace.to_networkx().edges[EDGE]["weight"] == dict(trace.sources(DAY))["train-day"]


@pytest.mark.skipif(not find_spec("dgl"), reason="DGL has no wheel for this Python or system")
@pytest.mark.parametrize("name", ["sst", "gpt2-dsvgraph"])
def test_the_dgl_back_end_gives_the_same_trace(load, multiwoz, name):
    tracker = Tracker.load(name, backend="dgl")
    sparse, dense = tracker.track(SAME_DAY)[-1], load(name).track(SAME_DAY)[-1]
    assert sparse.state == dense.state
    np.testing.assert_allclose(sparse.to_dgl().edata["weight"], dense.arrows(), atol=1e-4 if name == "sst" else 0.05)
    assert tracker.effects(sparse, DAY) == pytest.approx(load(name).effects(dense, DAY), abs=0.01)
    assert multiwoz.to_dgl("ds").num_edges() == 870


@needs_gpu
@pytest.mark.parametrize("name", SHIPPED)
def test_cuda_agrees_with_the_cpu(load, name):
    assert Tracker.load(name, "cuda").track(SAME_DAY)[-1].state == load(name).track(SAME_DAY)[-1].state


@needs_gpu
def test_a_pass_does_not_wait_for_the_gpu():
    from dst_core.families.gpt2.passes import PooledMemory, Request, read

    backbone = Tracker.load("gpt2-dsgraph", "cuda").engine.backbone
    torch.cuda.set_sync_debug_mode("error")
    try:
        hidden = read(backbone, PooledMemory(backbone, 1), {0: Request(0, (1, 2, 3))})
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert hidden.isfinite().all()


def test_a_full_state_survives_the_window_and_words_still_change_it(load, monkeypatch):
    tracker = load("gpt2-dsgraph")
    monkeypatch.setattr(tracker.engine.model, "history_limit", 160)
    turns = [
        Turn("I need a cheap guesthouse in the north with free parking."),
        Turn("Book it for 3 people and 2 nights from Friday.", "Shall I book one?"),
        Turn("I also need a train from Ely to Cambridge on Friday.", "Done. Anything else?"),
        *[Turn("Thanks, let me think about it.", "Is there anything else that I can help you with today?")] * 6,
        Turn("I need the train to leave on Sunday instead.", "Anything else?"),
    ]
    traces = tracker.track(turns)
    settled = [trace.state for trace in traces if not trace.notes][-1]
    assert len(settled) >= 9 and traces[-2].notes
    assert traces[-2].state == settled
    assert traces[-1].state["train-day"] == "sunday"
    for trace in traces:
        assert trace.state == without_empty({**trace.predicted, **trace.kept})
    (tracked,) = tracker.track_corpus([Dialogue(tuple(turns))])
    assert [turn.state for turn in tracked.turns] == [trace.state for trace in traces]


def test_turns_come_in_their_natural_forms(load):
    tracker, lines = load("sst"), ["a train to ely", "on monday"]
    forms = [[{"user": line} for line in lines], [Turn(line, system=None) for line in lines], iter(lines)]
    forms += [Dialogue(tuple(map(Turn, lines))), {"turns": [{"user": line, "system": float("nan")} for line in lines]}]
    traces = tracker.track(lines)
    assert all(tracker.track(form)[-1].state == traces[-1].state for form in forms)
    assert tracker.step({"user": lines[1]}, traces[:1], intervention=None).state == traces[-1].state
    assert tracker.rerun(traces[-1]).state == next(tracker.track_corpus([lines])).turns[-1].state == traces[-1].state


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda tracker: tracker.track(["hi", float("nan")]), "needs the user's line"),
        (lambda tracker: tracker.track([{"text": "hi"}]), "under `user`"),
        (lambda tracker: tracker.step("hi", ["hello"]), "expected the traces"),
        (lambda tracker: tracker.step("hi", intervention={"flatten": True}), "not dict"),
        (lambda tracker: tracker.track("hi", k=9), "k = 1 or 2, not 9"),
        (lambda tracker: tracker.rerun([]), "no trace"),
    ],
)
def test_other_arguments_are_refused_by_name(load, call, message):
    with pytest.raises(InputError, match=message):
        call(load("sst"))


def test_k_is_1_everywhere_and_outputs_say_so(load, tmp_path, capfd):
    tracker, path = load("sst"), tmp_path / "chat.jsonl"
    path.write_text(json.dumps({"turns": [{"user": "a train"}]}))
    main(["track", str(path), "--checkpoint", "sst"])
    shelf = Stock([tracker]).open()
    for output in (json.loads(capfd.readouterr().out), track_dialogue(shelf, json.loads(path.read_text()), "", None)):
        assert output["tracked"] == {"tracker": "sst", "k": 1}
    traces = tracker.track("a train")
    saved = Chat().say(Assistant(tracker), "a train").to_dialogue()
    assert traces[0].k == json.loads(numbers_json(traces))["k"] == saved.extra["chat"]["k"] == 1
    assert ConvLabDST(tracker).k == 1


def test_a_tracked_file_opens_at_the_k_that_tracked_it(load):
    (tracked,) = load("sst").track_corpus([SAME_DAY], k=2)
    assert Chat.restore(Assistant(load("sst")), tracked).traces[-1].k == 2
