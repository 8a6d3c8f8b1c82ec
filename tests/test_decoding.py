"""Fast decoding equals the plain greedy loop, which equals transformers' own GPT-2."""

from functools import partial

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from dst_core import Dialogue, InputError, Tracker, Turn
from dst_core.families.gpt2 import engine, prefix_cache, runners_up
from dst_core.families.gpt2.config import Gpt2Config
from dst_core.families.gpt2.engine import Gpt2Engine
from dst_core.families.gpt2.network import GraphGpt2
from dst_core.families.gpt2.passes import OwnMemories, Request, read
from dst_core.families.gpt2.prefix_cache import Prefix, PrefixCache
from dst_core.families.gpt2.serializer import Serializer
from dst_core.intervention import UNTOUCHED
from dst_core.text import normalize
from dst_core.trace import ReadTurn
from train.benchmarks.scale import large_schema

CHAT = ["a large ham pizza", Turn("thin", "which crust ?"), "and a cola in the same size"]
PAPER = {"width": 0, "tied": False, "rank": 0, "spelled": True, "newest_first": True}
DESIGNS = [{}, {"graph": "dsv", "hops": 3}, {"graph": "none"}, PAPER, PAPER | {"restricted": False}]


def random_tracker(backbone, schema, drafts, **settings):
    """Random weights disagree with nearly every draft, which is the hard case."""
    torch.manual_seed(0)
    config = Gpt2Config(**{"backbone": backbone, "width": 8, "layers": 2, "heads": 2} | settings)
    model = GraphGpt2(config, schema, normalize).requires_grad_(False).eval()
    model.serializer.longest_field = 4
    return Tracker(Gpt2Engine(model, False, drafts), "random", "random")


@pytest.mark.parametrize("settings", DESIGNS, ids=str)
def test_drafts_change_no_token(tiny_gpt2, pizza, settings):
    fast, plain = (random_tracker(tiny_gpt2, pizza, drafts, **settings) for drafts in (True, False))
    expected = plain.track(CHAT)
    assert [trace.record.fields for trace in fast.track(CHAT)] == [trace.record.fields for trace in expected]
    dialogues = [Dialogue(tuple(trace.turn for trace in expected[:end])) for end in (3, 0, 1, 2)]
    tracked = [[turn.state for turn in dialogue.turns] for dialogue in fast.track_corpus(dialogues)]
    assert tracked == [[trace.state for trace in expected[:end]] for end in (3, 0, 1, 2)]


@pytest.mark.parametrize("settings", DESIGNS[:4], ids=str)
@pytest.mark.parametrize("pooled", [False, True])
def test_lanes_give_the_plain_loops_states_as_they_are_reused_and_windows_move(
    tiny_gpt2, pizza, monkeypatch, settings, pooled
):
    fast, plain = (random_tracker(tiny_gpt2, pizza, drafts, **settings) for drafts in (True, False))
    fast.engine.model.history_limit = plain.engine.model.history_limit = 150
    monkeypatch.setattr(engine, "MANY_LANES", 2)
    monkeypatch.setattr(engine, "FEW_LANES", 2)
    long = [f"pizza {number} is" + " very" * 50 + " large" for number in range(4)]
    expected = [plain.track(chat) for chat in (CHAT[:1], [], long, CHAT, ["for Zo\u00eb at 6:45"])]
    assert expected[2][-1].notes
    tracked = fast.engine.track_many([[trace.as_past for trace in traces] for traces in expected], 0, pooled)
    assert list(tracked) == [[trace.state for trace in traces] for traces in expected]


def test_the_shipped_model_decodes_as_the_plain_loop_does_in_fewer_passes(monkeypatch):
    monkeypatch.setattr(runners_up, "WORTH_A_PASS", 2)
    tracker = Tracker.load("gpt2-dsgraph", "cpu", "float32")
    lines = ["a train from stansted airport to ely on monday", "and a hotel for the same day"]
    fast = tracker.track(lines)
    tracker.engine.drafts = False
    for quick, plain in zip(fast, tracker.track(lines), strict=True):
        assert (quick.serialized, quick.passes < plain.passes / 5) == (plain.serialized, True)
        assert quick.probability("train-day") == pytest.approx(plain.probability("train-day"), abs=1e-4)


def test_values_held_against_the_model_are_not_repaired_at_every_turn(load, monkeypatch):
    monkeypatch.setattr(runners_up, "WORTH_A_PASS", 2)
    engine = load("gpt2-dsgraph").engine
    first, thanks = ReadTurn("a train to ely on monday", state={"hotel-area": "north"}), ReadTurn("thank you")
    own = engine.run([first], 1, UNTOUCHED).predicted
    second = engine.run([first, thanks], 1, UNTOUCHED)
    assert (second.predicted, second.passes) == (own, 1)
    assert own["train-day"] == "monday"


def test_the_backbone_is_transformers_gpt2(tiny_gpt2, pizza):
    from transformers import GPT2Model

    backbone, tokens = random_tracker(tiny_gpt2, pizza, True).engine.backbone, tuple(range(100, 112))
    lane = OwnMemories([Prefix(None, backbone.new_memory(0))])
    parts = [read(backbone, lane, {0: Request(start, tokens[start:end])}) for start, end in ((0, 5), (5, 12))]
    expected = GPT2Model.from_pretrained(tiny_gpt2)(torch.tensor([tokens])).last_hidden_state[0]
    torch.testing.assert_close(torch.cat(parts), expected, atol=1e-4, rtol=1e-4)


def test_the_cache_keeps_to_its_cap_and_a_miss_changes_nothing(tiny_gpt2, pizza):
    tracker = random_tracker(tiny_gpt2, pizza, True)
    expected = [trace.state for trace in tracker.track(CHAT)]
    for cap in (0, 40_000):
        cache = tracker.engine.cache = PrefixCache(cap)
        tracker.track(["another visitor"])
        assert [trace.state for trace in tracker.track(CHAT)] == expected
        assert cache.size <= cap


def test_chats_that_take_turns_past_the_cap_each_keep_a_part(tiny_gpt2, pizza, monkeypatch):
    backbone, owner = random_tracker(tiny_gpt2, pizza, True).engine.backbone, object()
    chats, cache = [(number,) * 512 for number in range(6)], PrefixCache(4 * backbone.new_memory(512).nbytes)

    def take_turn(history):
        prefix = cache.borrow(owner, backbone, history)
        known = len(prefix.tokens)
        assert (prefix.memory[:, :, :, :known] == history[0]).all()
        prefix.reserve(len(history))
        prefix.tokens, prefix.memory[:, :, :, known:] = history, history[0]
        cache.give_back(prefix)
        assert cache.size <= cache.cap_bytes
        return known

    assert min([take_turn(history) for history in chats * 3][6:]) >= 256
    monkeypatch.setattr(prefix_cache, "IDLE_SECONDS", -1)
    take_turn((9,) * 512)
    assert take_turn(chats[0]) == 0


def test_a_chat_holds_one_history_however_often_it_is_replayed_or_restated(tiny_gpt2, pizza):
    tracker = random_tracker(tiny_gpt2, pizza, True)
    cache = tracker.engine.cache = PrefixCache()
    tracker.track(CHAT)
    held = cache.size
    tracker.track(CHAT)
    assert cache.size == held > 0

    cache.clear()
    last = tracker.track([f"pizza number {number} is" + " very" * 90 + " large" for number in range(14)])[-1]
    assert "longer than GPT-2's window" in last.notes[0]
    assert cache.size <= tracker.engine.backbone.new_memory(1024).nbytes


@pytest.mark.parametrize("spelled", [False, True])
def test_a_serialized_state_comes_back_whole(multiwoz, spelled):
    serializer = Serializer(Gpt2Config(spelled=spelled), multiwoz, partial(normalize, version=2))
    values = {slot.name: st.sampled_from([*slot.values, "dontcare", "zorbat inn"]) for slot in multiwoz.slots}

    @given(st.fixed_dictionaries({}, optional=values))
    def round_trip(state):
        assert serializer.state(serializer.fields(state)) == state

    round_trip()


def test_a_schema_past_the_window_is_refused_with_the_limit(tiny_gpt2):
    with pytest.raises(InputError, match=r"300 slots.*window holds 1024"):
        GraphGpt2(Gpt2Config(backbone=tiny_gpt2), large_schema(300, 3000), str)


@pytest.mark.parametrize("settings", DESIGNS, ids=str)
def test_decoding_gives_what_one_plain_forward_pass_gives(tiny_gpt2, pizza, settings):
    tracker = random_tracker(tiny_gpt2, pizza, True, **settings)
    trace, model = tracker.track(CHAT)[-1], tracker.engine.model
    history, fields = tuple(trace.record.history.tolist()), trace.record.fields
    chances, vocabulary = model(history, fields).softmax(-1), model.serializer.vocabulary(history)
    for slot, field, start in zip(trace.slots, fields, model.serializer.layout(fields).starts, strict=True):
        tokens = [vocabulary.index(token) for token in (*field, model.serializer.separator)]
        expected = chances[range(start, start + len(tokens)), tokens].prod().item()
        assert trace.probability(slot) == pytest.approx(expected, rel=1e-3)
