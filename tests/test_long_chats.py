"""The papers' trackers in chats that outgrow their windows."""

from types import SimpleNamespace

import pytest

from dst_core import Turn
from dst_core.families.gpt2.config import Gpt2Config
from dst_core.families.gpt2.serializer import Serializer
from dst_core.families.gpt2.window import MOST_IDLE, RECENT, fit_window
from dst_core.text import normalize
from dst_core.trace import ReadTurn

from .test_decoding import random_tracker

CHATTER = "My sister has been telling me about this trip for ages, and frankly I can hardly wait to get going."
IDLE = Turn("Thanks, let me think about it.", "Is there anything else that I can help you with?")
PLANS = ["I need a train to Norwich on Tuesday for 2 people.", "I also want an expensive hotel in the east."]


@pytest.fixture(scope="module")
def serializer(multiwoz):
    return Serializer(Gpt2Config(), multiwoz, normalize)


def shown(serializer, turns, limit=768):
    window = fit_window(serializer, turns, limit)
    return window, serializer.text(window.history)


def test_idle_turns_are_left_out_but_not_what_a_value_rests_on(serializer):
    area, both = {"hotel-area": "east"}, {"hotel-area": "east", "hotel-name": "warkworth house"}
    turns = [
        Turn("i need a hotel", state={}),
        Turn("in the east", state=area),
        Turn("is it quiet ?", "try warkworth house", state=area),
        Turn("is it old ?", "it is", state=area),
        Turn("is it big ?", "it is", state=area),
        Turn("book it", "it is", state=both),
        *[Turn("hmm", state=both)] * 99,
    ]
    assert shown(serializer, turns[: MOST_IDLE + RECENT])[0].hidden == 0
    window, text = shown(serializer, turns)
    assert window.restated == 0 and text.count("hmm") <= MOST_IDLE + RECENT + 1
    assert all(words in text for words in ("i need a hotel", "in the east", "warkworth house", "book it"))
    assert "is it old" not in text


def test_changes_that_fill_the_window_are_restated(serializer):
    turns = [Turn(f"make it {count} people please", state={"train-book people": str(count)}) for count in range(60)]
    window, text = shown(serializer, turns, 100)
    assert len(window.history) <= 100
    assert text.startswith(f" so far : train book people is {window.restated - 1} .")
    assert text.endswith("59 people please")


def test_gpt2_past_its_window_keeps_its_state_and_still_drops_a_domain(load, monkeypatch):
    tracker, forget = load("gpt2-dsgraph"), Turn("I don't need the hotel any more, forget it.", IDLE.system)
    monkeypatch.setattr(tracker.engine.model, "history_limit", 200)
    (long,) = tracker.track_corpus([[*PLANS, *[IDLE] * 8, forget]])
    _, settled, *idle, last = (turn.state for turn in long.turns)
    assert tracker.engine.window(long.turns).hidden and "hotel-area" in settled
    assert idle[-1] == settled
    assert last == {slot: value for slot, value in settled.items() if slot.startswith("train")}


SIZE, CRUST, COLA = {"pizza-size": "large"}, {"pizza-crust": "thin"}, {"drink-type": "cola"}


@pytest.mark.parametrize(
    ("silent", "answer", "expected"),
    [
        (SIZE | COLA, SIZE | COLA, SIZE | CRUST | COLA),
        (SIZE | CRUST | COLA | {"drink-ice": "yes"},) * 2 + (SIZE | CRUST | COLA,),
        (SIZE | CRUST | COLA, SIZE | COLA, SIZE | COLA),
        (SIZE | COLA, COLA, COLA),
    ],
    ids=["lost by the move", "invented by the move", "emptied by the words", "a domain dropped, with a lost value"],
)
def test_once_the_window_has_moved_only_words_change_the_state(tiny_gpt2, pizza, monkeypatch, silent, answer, expected):
    engine = random_tracker(tiny_gpt2, pizza, True).engine
    serializer, before = engine.serializer, SIZE | CRUST | COLA

    def decode(turns, history, prefix):
        yield from ()
        state = {"well": answer, ".": silent}.get(serializer.text(history).split()[-1], before)
        return SimpleNamespace(fields=serializer.fields(state))

    monkeypatch.setattr(engine, "_decode", decode)
    assert next(engine.track_many([[*[ReadTurn("hmm")] * 30, ReadTurn("well")]], 0))[-1] == expected


@pytest.mark.parametrize("k", [1, 2])
def test_chatty_lines_cost_sst_no_settled_value(load, k):
    tracker, lines = load("sst"), [f"{PLANS[0]} {CHATTER * 3}", " ".join([CHATTER] * 4), " ".join([CHATTER] * 7), "ok"]
    traces = tracker.track(lines, k)
    assert traces[0].state["train-destination"] == "norwich"
    assert all(trace.state.items() >= traces[0].state.items() for trace in traces)
    assert [turn.state for turn in next(tracker.track_corpus([lines], k)).turns] == [trace.state for trace in traces]
