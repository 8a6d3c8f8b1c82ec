"""What one server offers: schemas, checkpoints, lessons and outside trackers."""

import json
from dataclasses import replace

import pytest

import app
from dst_core import Turn
from dst_core.checkpoint import Checkpoint, shipped_checkpoints
from dst_core.errors import InputError, NoBackbone
from dst_core.hosting.access import choose_password
from dst_core.hosting.stocking import build_stock
from dst_core.ui import own_schemas
from dst_core.ui.api import track_dialogue
from dst_core.ui.events import answer
from dst_core.ui.lanes import Lane
from dst_core.ui.stock import Stock
from dst_core.yaml_files import YamlError

from .conftest import RELEASED

VET = """\
name: vet
domains:
  visit:
    slots:
      animal: {values: [cat, dog]}
      owner: {open: true, description: name of the owner}
"""
LESSON = """\
title: Mine
tracker: {tracker}
chat: [{{user: I need a train on Monday.}}]
focus: {focus}
question: Which day?
reveal: It is {{value}}.
try: Change the day.
claims: [{claim}]
"""
MINE = """\
def days(turns):
    before = turns[-2].state if len(turns) > 1 else {}
    return {**before, "train-day": turns[-1].user.split()[-1], "train-book people": len(turns), "mood": "calm"}
"""


@pytest.fixture
def stock_for(load):
    def build(*flags):
        args = app.build_parser("app.py").parse_args(list(map(str, flags)))
        return build_stock(args, lambda folder: load(folder.rpartition("/")[2]))

    return build


@pytest.fixture
def shelf(load):
    return Stock([load("relay"), load("sst")]).open()


def big_schema(slots, values):
    listed = {f"s{slot}": {"values": [f"v{v}" for v in range(slot, values, slots)]} for slot in range(slots)}
    return json.dumps({"name": "big", "domains": {"thing": {"slots": listed}}})


def test_it_opens_on_relay_with_the_other_trackers_still_to_load(stock_for):
    shelf = stock_for().open()
    assert shelf.default == "relay" and shelf.names == list(shipped_checkpoints())
    assert [name for name, item in shelf.stock.items.items() if item.loaded.done()] == ["relay"]
    assert shelf.family("gpt2-dsgraph").generates and shelf.schema_names == ["multiwoz", "pizza"]


def test_each_schema_has_the_trackers_and_lessons_that_fit_it(stock_for, tmp_path, pizza):
    (tmp_path / "vet.yaml").write_text(VET)
    replace(Checkpoint.load(RELEASED / "sst"), schema=pizza).save(tmp_path / "shop")
    vet = stock_for(
        "--schema", tmp_path / "vet.yaml", "--checkpoint", "relay", "--checkpoint", tmp_path / "shop"
    ).open()
    assert (vet.schema_name, vet.names, vet.is_untrained("relay"), vet.lessons) == ("vet", ["relay"], True, {})
    assert vet.tracker("relay").step("my cat is ill").slots == ("visit-animal", "visit-owner")
    shop, town = vet.for_schema("pizza"), vet.for_schema("multiwoz")
    assert (shop.names, shop.default, shop.is_untrained("shop")) == (["relay", "shop"], "shop", False)
    ordered = track_dialogue(vet, {"schema": "pizza", "turns": [{"user": "a large pizza"}]}, "relay", None)
    assert set() < ordered["turns"][0]["state"].keys() <= set(pizza.slot_names)
    assert town.lessons and "shop" not in town.names and not town.is_untrained("relay")
    with pytest.raises(InputError, match="sst cannot take this schema; choose from relay"):
        vet.tracker("sst")
    with pytest.raises(InputError, match="has no schema"):
        vet.for_schema(str(tmp_path / "vet.yaml"))
    with pytest.raises(InputError, match="none of sst can take the schema vet; add Relay"):
        stock_for("--schema", tmp_path / "vet.yaml", "--checkpoint", "sst", "--only")


def test_a_visitors_schema_is_bound_once_and_shared_with_nobody(shelf):
    mine, theirs = shelf.for_schema(text=VET), shelf.for_schema(text=VET.replace("cat", "hamster"))
    assert mine is shelf.for_schema("multiwoz", VET) and mine.tracker("relay") is mine.tracker("relay")
    assert (mine.names, mine.schema_name, mine.schema_text, mine.is_untrained("relay")) == (["relay"], "", VET, True)
    traces = [one.tracker("relay").step("my cat is ill") for one in (mine, theirs, shelf)]
    assert len({trace.identity for trace in traces}) == 3 and shelf.schema_names == ["multiwoz"]
    assert mine.responder.schema is mine.schema
    with pytest.raises(YamlError) as mistake:
        shelf.for_schema(text=VET.replace("open: true", "opne: true"))
    assert mistake.value.line == 6


def test_a_visitors_schema_is_bounded_and_so_is_their_cache(shelf, monkeypatch):
    assert len(shelf.for_schema(text=big_schema(100, 2000)).tracker("relay").step("v7 please").slots) == 100
    for text, things in ((big_schema(121, 121), "slots"), (big_schema(2, 3001), "values"), ("#" * 200_001, "char")):
        with pytest.raises(InputError, match=f"at most .* {things}"):
            shelf.for_schema(text=text)
    monkeypatch.setattr(own_schemas, "SCHEMA_CACHE_BYTES", 2.5 * own_schemas.weigh(shelf.for_schema(text=VET)))
    small = own_schemas.OwnSchemas(shelf.stock)
    first, _, last = (small.shelf(f"{VET}#{number}") for number in range(3))
    assert small.shelf(f"{VET}#2") is last and small.shelf(f"{VET}#0") is not first


def test_with_no_encoder_it_opens_with_sst_unless_relay_was_asked_for(load, pizza):
    def offline(name):
        if name == "relay":
            raise NoBackbone("the encoder is not cached")
        return load(name)

    shelf = Stock(["relay", "gpt2-dsgraph", "sst"], offline, samples=[pizza]).open(fall_back=True)
    assert (shelf.default, shelf.schema_names, shelf.takes_schemas) == ("sst", ["multiwoz"], False)
    assert "not cached, so the page opens with sst" in shelf.notice and "relay" not in shelf.names
    with pytest.raises(NoBackbone):
        Stock(["relay", "sst"], offline).open()


def test_an_owners_lessons_are_offered_or_it_says_why_not(stock_for, tmp_path):
    lessons = {
        "good": ("checkpoints/sst", "train-day", "value is monday"),
        "untrue": ("sst", "train-day", "value is friday"),
        "absent": ("runs/other", "train-day", "value is monday"),
        "misfit": ("sst", "visit-animal", "value is cat"),
    }
    for name, (tracker, focus, claim) in lessons.items():
        (tmp_path / f"{name}.yaml").write_text(LESSON.format(tracker=tracker, focus=focus, claim=claim))
    (tmp_path / "broken.yaml").write_text("title: [")
    shelf = stock_for("--checkpoint", "sst", "--only", "--lessons", tmp_path).open()
    broken, absent, misfit, untrue = (*shelf.stock.syllabus.misfits([shelf]), *shelf.stock.syllabus.check([shelf]))
    assert "broken.yaml" in broken and "no tracker other" in absent and "the slot visit-animal" in misfit
    assert "untrue.yaml is not offered" in untrue and "found monday" in untrue
    assert shelf.lessons.keys() & {*lessons, "broken"} == {"good"}
    opened = answer(shelf, {"do": "lesson", "page": {"tracker": "sst"}, "arguments": {"id": "good"}})
    assert "Which day?" in json.dumps(opened["html"])


def test_a_function_is_served_and_compared_with_no_attention(stock_for, tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    shelf = stock_for("--checkpoint", "sst", "--only", "--tracker", f"{tmp_path}/mine.py:days").open()
    trace = shelf.tracker("days").track(["a train on Monday", "no, Friday"])[-1]
    assert trace.state == {"train-day": "Friday", "train-book people": "2"} and "mood" in trace.notes[0]
    assert not trace.has_attention and not trace.family.gives_probabilities
    for page in ({"tracker": "days", "compare": "sst"}, {"tracker": "sst", "compare": "days"}):
        drawn = answer(shelf, {"do": "say", "page": page, "arguments": {"line": "a train on Blursday"}})
        assert "Blursday" in drawn["html"]["state"]
    with pytest.raises(InputError, match="has no tracker"):
        shelf.tracker(f"{tmp_path}/mine.py:days")
    for target, message in (("mine.py:weeks", "has no function 'weeks'"), ("gone.py:days", "could not be imported")):
        with pytest.raises(InputError, match=message):
            stock_for("--tracker", tmp_path / target)


def test_a_file_of_predictions_answers_for_its_own_dialogues_alone(stock_for, tmp_path):
    turns = [{"user": "A train", "state": {}}, {"system": "When?", "user": "Monday", "state": {"train-day": "sunday"}}]
    (tmp_path / "trade.jsonl").write_text(json.dumps({"turns": turns}))
    shelf = stock_for("--checkpoint", "sst", "--only", "--predictions", tmp_path / "trade.jsonl").open()
    assert shelf.tracker("trade").track(["a  train", Turn("Monday", "When?")])[-1].state == {"train-day": "sunday"}
    with pytest.raises(InputError, match="no prediction for turn 2"):
        shelf.tracker("trade").track(["A train", "Friday"])


def test_track_marks_its_states_records_k_and_echoes_nothing_else(shelf, monkeypatch):
    turn = {"user": "a train on monday", "corrections": {"train-day": "friday"}, "blob": "x"}
    tracked = track_dialogue(shelf, {"id": 7, "blob": "x", "turns": [turn]}, "sst", 2)
    assert tracked["tracked"] == {"tracker": "sst", "k": 2} and tracked["id"] == 7 and "blob" not in str(tracked)
    assert (tracked["turns"][0]["state"], tracked["turns"][0]["state_by"]) == ({"train-day": "monday"}, "tracker")
    assert track_dialogue(shelf, {"turns": [turn]}, "", None)["tracked"]["tracker"] == "relay"
    with pytest.raises(InputError, match="at most 200 turns"):  # before the turns are found to be malformed
        track_dialogue(shelf, {"turns": [0] * 201}, "", None)


def test_a_long_job_waits_behind_turns(shelf, monkeypatch):
    optional, run = [], Lane.run
    monkeypatch.setattr(Lane, "run", lambda self, job, **how: optional.append(how["optional"]) or run(self, job))
    tracker = shelf.tracker("sst")
    tracker.step("to ely", [tracker.behind().step("a train")])
    assert optional == [True, False]


def test_off_loopback_a_password_is_made_unless_told_to_be_open(monkeypatch):
    monkeypatch.delenv("SPACE_ID", raising=False)
    made = {choose_password(address, "", open_to_all=False) for address in ("0.0.0.0", "::", "192.0.2.7")}
    assert len(made) == 3 and min(map(len, made)) >= 12
    assert choose_password("127.0.0.1", "", open_to_all=False) == choose_password("::1", "", open_to_all=False) == ""
    assert choose_password("0.0.0.0", "", open_to_all=True) == ""
    assert choose_password("0.0.0.0", "chalk", open_to_all=False) == "chalk"
    monkeypatch.setenv("SPACE_ID", "me/demo")
    assert choose_password("0.0.0.0", "", open_to_all=False) == ""
