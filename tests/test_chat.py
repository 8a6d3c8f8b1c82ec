"""The chat, the responder and the ConvLab adapter."""

import json
from dataclasses import replace

import pytest

from dst_core import Dialogue, InputError, Turn
from dst_core.chat import MAX_LINE, MAX_TURNS, Assistant, Chat
from dst_core.convlab import ConvLabDST
from dst_core.dialogue import format_dialogue, parse_dialogues

DAY = "hotel-book day"


@pytest.fixture
def sst(load):
    return Assistant(load("sst"))


def chat_of(assistant, *lines):
    chat = Chat()
    for line in lines:
        chat = chat.say(assistant, line)
    return chat


@pytest.mark.parametrize("words", [120, 1000])
def test_a_long_reply_of_the_responders_own_does_not_block_the_chat(sst, monkeypatch, words):
    reply = sst.responder.reply
    monkeypatch.setattr(sst.responder, "reply", lambda *a, **k: replace(reply(*a, **k), text="Noted. " * words))
    chat = chat_of(sst, "I need a train on Monday.", "To Ely.")
    assert len(chat.turns[1].system) > MAX_LINE
    assert Chat.restore(sst, chat.to_dialogue()).state == chat.state


def test_an_edit_flows_through_and_undo_takes_a_turn_back(sst):
    chat = chat_of(sst, "I need a train on Monday.", "I also need a hotel for the same day.")
    assert chat.edit(sst, 0, "I need a train on Friday.").state[DAY] == "friday"
    assert (chat.state[DAY], chat.undo().state) == ("monday", {"train-day": "monday"})


@pytest.mark.parametrize("name", ["sst", "gpt2-dsgraph"])
def test_a_correction_holds_until_the_users_words_change_it(load, name):
    assistant = Assistant(load(name))
    chat = chat_of(assistant, "I need a train on Monday.").correct(assistant, "train-day", "Friday")
    chat = chat.say(assistant, "I am going to Ely.")
    assert (chat.state["train-day"], chat.traces[-1].corrected) == ("friday", {"train-day": "friday"})
    chat = chat.say(assistant, "Actually, I will travel on Sunday.")
    assert (chat.state["train-day"], chat.traces[-1].corrected) == ("sunday", {})


def test_a_saved_chat_comes_back_whole(sst):
    chat = (
        chat_of(sst, "A train on Monday").rewrite(sst, "Where to?").say(sst, "Ely").correct(sst, "train-day", "friday")
    )
    (saved,) = parse_dialogues([format_dialogue(chat.to_dialogue())], "saved")
    assert [turn.state for turn in saved.turns] == [trace.state for trace in chat.traces]
    again = Chat.restore(sst, saved)
    assert (again.turns, again.state, again.pending) == (chat.turns, chat.state, chat.pending)


def test_a_chat_saved_in_format_1_opens(sst):
    turns = [
        {"system": "", "user": "A train on Monday", "state": {"train-day": "monday"}, "state_by": "tracker"},
        {"system": "Where to?", "user": "To Ely", "corrections": {"train-day": "friday"}, "system_by": "template",
         "system_act": {"act": "ask", "domain": "train", "slot": "train-destination"}},
    ]  # fmt: skip
    (saved,) = parse_dialogues(
        [json.dumps({"chat": {"tracker": "sst", "k": 2, "pending": "And?"}, "turns": turns})], ""
    )
    chat = Chat.restore(sst, saved)
    assert (chat.k, chat.pending.text, chat.state) == (2, "And?", {"train-day": "friday", "train-destination": "ely"})


def test_gold_labels_show_the_trackers_errors(sst):
    chat = Chat.load(sst, Dialogue((Turn("I need a train on Monday.", state={"train-day": "sunday"}),)))
    assert chat.errors() == ((0, "train-day", "sunday", "monday"),)


def test_limits_are_named(sst):
    chat = chat_of(sst, "hello")
    for refused, message in (
        (lambda: chat.say(sst, "  "), "empty"),
        (lambda: chat.say(sst, "a" * 10_000), f"at most {MAX_LINE} characters"),
        (lambda: replace(chat, turns=chat.turns * MAX_TURNS).say(sst, "hi"), f"at most {MAX_TURNS} turns"),
        (lambda: chat.correct(sst, "train-day", "someday"), "only the values that train-day lists"),
    ):
        with pytest.raises(InputError, match=message):
            refused()


def test_the_adapter_follows_convlabs_pipeline_agent(load):
    dst = ConvLabDST(load("sst"))
    dst.state["history"] += [["sys", "null"], ["user", "I need a train leaving after 10:15."]]
    belief = dst.update("I need a train leaving after 10:15.")["belief_state"]
    assert (belief["train"]["leave at"], belief["hotel"]["price range"], belief["hospital"]) == (
        "10:15",
        "",
        {"department": ""},
    )
    assert [trace.turn.system for trace in dst.traces] == [""]
    saved = dst.to_cache()
    assert dst.update_turn("Which day?", "Monday")["belief_state"]["train"]["day"] == "monday"
    dst.from_cache(saved)
    assert dst.update("On Friday please")["belief_state"]["train"]["day"] == "friday"
    with pytest.raises(InputError, match="not dialogue acts"):
        dst.update([["inform", "train", "day", "monday"]])
    dst.init_session()
    assert dst.update("a cheap hotel")["belief_state"]["train"]["leave at"] == ""
