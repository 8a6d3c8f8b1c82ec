"""What the first release stored opens whole, and gives what it gave then."""

import json

import numpy as np
import pytest

from dst_core import Intervention, Schema, Turn, read_dialogues
from dst_core.chat import Assistant, Chat
from dst_core.checkpoint import Checkpoint
from dst_core.explain.checks import check_lesson
from dst_core.explain.lessons import load_lessons
from dst_core.families.gpt2.config import GPT2_REVISION, Gpt2Config
from dst_core.families.gpt2.grammar import Grammar

from .conftest import RELEASED

OUTPUTS = json.loads((RELEASED / "outputs.json").read_text())


@pytest.mark.parametrize("run", OUTPUTS["runs"], ids=lambda run: f"{run['tracker']}-{run['k']}")
def test_a_whole_model_gives_the_released_numbers(tiny, monkeypatch, run):
    tracker = tiny(run["tracker"])
    if tracker.family.generates:  # the release let random weights write anything
        monkeypatch.setattr(tracker.engine, "grammar", Grammar(tracker.engine.serializer))
    traces = tracker.track([Turn(*turn) for turn in OUTPUTS["turns"]], run["k"])
    traces.append(tracker.rerun(traces, Intervention(isolate=[traces[-1].slots[0]], flatten=True)))
    assert [trace.state for trace in traces] == run["states"]
    for trace, logs in zip(traces, run["log_probabilities"], strict=True):
        np.testing.assert_allclose(np.log([trace.probability(slot) for slot in trace.slots]), logs, atol=2e-3)
    for name, array in run["record"].items():
        np.testing.assert_allclose(getattr(traces[-2].record, name), array, atol=2e-3, err_msg=name)


def test_a_checkpoint_without_a_fingerprint_gains_one_when_it_is_saved(tmp_path):
    released = Checkpoint.load(RELEASED / "sst")
    released.save(tmp_path)
    again = Checkpoint.load(tmp_path)
    assert released.config.fingerprint is None and again.config.fingerprint == again.fingerprint


def test_a_config_without_a_revision_gets_the_one_that_it_was_trained_on():
    assert Gpt2Config.model_validate({"backbone": "openai-community/gpt2"}).revision == GPT2_REVISION


def test_a_schema_opens_whole():
    slots = Schema.load(RELEASED / "sst" / "schema.yaml").slots
    for slot, then in zip(slots, OUTPUTS["slots"], strict=True):
        assert slot.model_dump(mode="json", include=set(then)) == then


def test_a_lessons_claims_still_hold(tiny):
    (lesson,) = load_lessons(RELEASED / "lesson.yaml")
    assert len(lesson.variants) == 3 and check_lesson(lesson, tiny) == []


def test_a_saved_chat_comes_back(tiny):
    (saved,) = read_dialogues(RELEASED / "chat.jsonl")
    chat = Chat.restore(Assistant(tiny("sst")), saved)
    assert (chat.k, chat.pending.text, chat.errors()) == (2, "Is that all?", ())
    assert [trace.state for trace in chat.traces] == [turn.state for turn in saved.turns]
    assert chat.turns[1].corrections == {"drink-size": "small"} and chat.undo().undo().pending.act == "ask"
