"""The page's events, without a browser."""

import csv
import gzip
import json
from base64 import b64encode

import pytest

from dst_core import Dialogue, InputError, Turn
from dst_core.link import read_link, write_link
from dst_core.outside import function_tracker
from dst_core.screen import Probe, Screen
from dst_core.ui.events import answer
from dst_core.ui.stock import Stock

from .conftest import RELEASED
from .visiting import Visitor

MONDAY = {"user": "a train on monday"}
SCHEMA = """name: outing
domains:
  ferry:
    slots:
      day: {description: day of the ferry, values: [monday, friday]}
      deck: {values: [upper, lower]}
"""


@pytest.fixture(scope="module")
def shelf(load, pizza):
    return Stock([load("relay"), load("sst")], samples=[pizza]).open()


@pytest.fixture
def visitor(shelf):
    return Visitor(shelf)


def saved(visitor):
    return json.loads(visitor.page["dialogue"])


def load_turns(visitor, *turns, **keys):
    return visitor.do("load", dialogue=json.dumps({**keys, "turns": turns}))


def upload(visitor, name, content, **arguments):
    content = content.encode() if isinstance(content, str) else content
    return visitor.send("upload", name=name, content=b64encode(content).decode(), **arguments)


def test_the_picker_says_what_each_tracker_is_and_whose(visitor, load):
    pickers = visitor.do("redraw")["html"]["pickers"]
    assert load("relay").family.summary in pickers and "Chen et al. 2020" in pickers


def test_it_opens_empty_with_the_reason_if_the_example_cannot_be_tracked(load, monkeypatch):
    def refuse(*_):
        raise InputError("the quota is spent")

    shelf = Stock([load("sst")]).open()
    monkeypatch.setattr(shelf.tracker("sst"), "outline", refuse)
    opened = answer(shelf, {"do": "open"})
    assert (opened["turns"], opened["notice"]) == (0, "the quota is spent")


@pytest.mark.parametrize(
    ("slot", "typed", "held"),
    [("train-leaveat", "6:45pm", "18:45"), ("hotel-area", "NORTH", "north"), ("hotel-name", "Café Zoë", "Café Zoë")],
)
def test_a_hand_set_value_is_spelled_as_its_slot_holds_it(visitor, slot, typed, held):
    visitor.say("hello")
    assert visitor.do("correct", slot=slot, value=typed)["state"][slot] == held


@pytest.mark.parametrize(
    ("slot", "message"), [("train-leaveat", "a time"), ("hotel-book people", "a number"), ("hotel-area", "lists")]
)
def test_a_hand_set_value_of_another_type_is_refused(visitor, slot, message):
    visitor.say("hello")
    for event in ("correct", "set_earlier"):
        assert message in visitor.send(event, slot=slot, value="monday")["error"]


def test_a_saved_correction_that_the_page_would_now_refuse_stays(visitor):
    assert load_turns(visitor, MONDAY | {"corrections": {"hotel-area": "uptown"}})["state"]["hotel-area"] == "uptown"


def test_a_comparison_does_not_stand_in_the_way_of_a_correction(visitor):
    visitor.say("a hotel")
    visitor.do("compare", tracker="sst")
    assert visitor.do("correct", slot="hotel-name", value="Casa Zoë")["state"]["hotel-name"] == "Casa Zoë"
    assert "≠ sst" in visitor.html("chat") and "sst cannot hold" in visitor.send("switch", tracker="sst")["error"]


def test_suggested_replies_alone_carry_a_chat_on(visitor):
    visitor.do("reset")
    for _ in range(3):
        line = visitor.html("chat").partition('data-suggest="')[2].partition('"')[0]
        visitor.say(line)
    assert visitor.shown["state"] and visitor.shown["turns"] == 3


def test_only_a_confirmed_turn_is_saved_as_gold(visitor):
    visitor.say("a train on monday", "to ely")
    visitor.do("go_to", turn=0)
    visitor.do("correct", slot="train-day", value="friday")
    assert [turn["state_by"] for turn in saved(visitor)["turns"]] == ["tracker", "tracker"]
    assert visitor.do("confirm")["page"]["turn"] == 1
    first, second = saved(visitor)["turns"]
    assert (first["state_by"], first["state"], second["state_by"]) == ("person", {"train-day": "friday"}, "tracker")
    assert "1 wrong against gold" in visitor.html("chat")
    visitor.do("switch", tracker="sst")
    assert saved(visitor)["turns"][0] == first
    visitor.do("go_to", turn=0)
    visitor.do("confirm", on=False)
    assert saved(visitor)["turns"][0]["state_by"] == "tracker"


def test_a_trackers_state_in_a_file_is_not_gold(visitor):
    shown = load_turns(
        visitor, MONDAY | {"state": {"train-day": "sunday"}, "state_by": "tracker"}, tracked={"tracker": "sst"}
    )
    assert "gold" not in visitor.html("chat") and "other states in 1 turn" in shown["notice"]
    assert "tracked" not in saved(visitor)


def test_nothing_overwrites_a_files_gold(visitor):
    gold = {"system": "", **MONDAY, "state": {"train-day": "sunday"}}
    load_turns(visitor, gold)
    visitor.do("correct", slot="train-day", value="friday")
    assert saved(visitor)["turns"] == [gold | {"corrections": {"train-day": "friday"}}]
    assert "stays as it is" in visitor.send("confirm")["error"]
    visitor.do("correct", slot="train-day", value=None)
    assert saved(visitor)["turns"] == [gold]
    assert "no longer apply" in visitor.do("edit", turn=0, line="a train on friday")["notice"]


def test_case_alternatives_and_unknown_slots_are_no_errors(visitor):
    state = {"train-day": "Mon", "train-destination": "ELY", "mood": "calm"}
    load_turns(visitor, {"user": "a train to ely on monday", "state": state, "also": {"train-day": ["monday"]}})
    assert "matches gold" in visitor.html("chat") and "the same state as gold" in visitor.html("state")
    assert visitor.do("errors", dialogue=visitor.page["dialogue"], number=0)["rows"] == ""


@pytest.mark.parametrize(("known", "mark"), [({}, None), ({"train-destination": "ely"}, "matches gold")])
def test_a_label_under_an_unknown_name_does_not_make_the_tracker_wrong(visitor, known, mark):
    turn = {"user": "a train to ely on monday", "state": {"when": "monday", **known}}
    read = upload(visitor, "odd.jsonl", json.dumps({"turns": [turn]}))
    visitor.do("load", dialogue=read["dialogues"][0], scored=read["scored"])
    assert read["needsLook"] and "when" in read["account"][-1] and "≠" not in visitor.html("state")
    assert mark in visitor.html("chat") if mark else "gold" not in visitor.html("chat")


def test_the_errors_are_the_trackers_own_and_can_be_kept_to_the_labelled_slots(visitor):
    wrong = {"state": {"train-day": "sunday"}}
    load_turns(
        visitor, MONDAY | wrong | {"corrections": {"train-day": "sunday"}}, {"user": "I am going to ely"} | wrong
    )

    def errors():
        found = visitor.do("errors", dialogue=visitor.page["dialogue"], number=4)
        return found["places"], [(row[0], row[1], row[2], row[5]) for row in csv.reader(found["rows"].splitlines())]

    days = [("5", "1", "train-day", "new"), ("5", "2", "train-day", "inherited")]
    assert errors()[1] == [*days, ("5", "2", "train-destination", "new")]
    visitor.do("score_only", slots=["train-day"])
    assert errors() == ([{"turn": 0, "slot": "train-day"}], days)


def test_a_saved_chat_opens_with_its_tracker_or_says_why_not(visitor):
    shown = load_turns(visitor, MONDAY, chat={"tracker": "sst", "k": 2})
    assert (shown["page"]["tracker"], shown["page"]["k"], shown["notice"]) == ("sst", 2, "")
    assert "made with mine, which is not here" in load_turns(visitor, MONDAY, chat={"tracker": "mine"})["notice"]
    other = json.dumps({"chat": {"tracker": "relay", "k": 1}, "turns": [MONDAY]})
    visitor.do("window", k=2)
    assert visitor.do("load", dialogue=other, stepping=True)["page"].items() >= {"tracker": "sst", "k": 2}.items()


def test_a_chat_saved_by_the_first_release_opens_whole(tiny):
    visitor = Visitor(Stock([tiny("gpt2"), tiny("sst")]).open())
    text = (RELEASED / "chat.jsonl").read_text()
    shown = visitor.do("load", dialogue=upload(visitor, "chat.jsonl", text)["dialogues"][0])
    assert (shown["page"]["tracker"], shown["page"]["k"], shown["pending"]) == ("sst", 2, "Is that all?")
    for key in ("user", "system", "corrections"):
        assert [turn.get(key) for turn in saved(visitor)["turns"]] == [t.get(key) for t in json.loads(text)["turns"]]


def test_only_what_a_person_writes_counts_as_work(visitor):
    began = visitor.do("example", id="same-day")["began"]
    for event, arguments in (("window", {"k": 2}), ("switch", {"tracker": "sst"}), ("flatten", {})):
        assert visitor.do(event, **arguments)["work"] == began
    written = [("rewrite", {"line": "And?"}), ("correct", {"slot": "train-day", "value": "friday"}), ("confirm", {})]
    assert len({began, *(visitor.do(event, **arguments)["work"] for event, arguments in written)}) == 4


def test_a_doubt_is_put_as_choices_and_only_those_options_are_taken(visitor):
    table = "dialogue,user,system\na,a train please,Which day?\na,monday,Where to?\n"
    readings = [
        upload(visitor, "a.csv", table, answers=one["options"]) for one in upload(visitor, "a.csv", table)["choices"]
    ]
    assert {json.loads(one["dialogues"][0])["turns"][0]["system"] for one in readings} == {"", "Which day?"}
    assert "limits" in upload(visitor, "a.csv", table, answers={"limits": None})["error"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("rows.csv.gz", b"dialogue,user\n" + b",\n" * 500_000, "50,000 lines"),
        ("turns.csv.gz", b"dialogue,user\n" + b"a,hi\n" * 500_000, "200 turns"),
        ("many.jsonl.gz", b'{"turns": []}\n' * 20_000, "10,000 dialogues"),
    ],
    ids=["lines", "turns", "dialogues"],
)
def test_a_small_upload_that_unpacks_to_much_is_refused(visitor, name, content, message):
    assert message in upload(visitor, name, gzip.compress(content))["error"]


def test_a_tracker_of_states_alone_shows_no_probability(multiwoz):
    visitor = Visitor(Stock([function_tracker(lambda _: {"train-day": "monday"}, multiwoz, "mine")]).open())
    assert visitor.say("hello")["state"] == {"train-day": "monday"}
    visitor.do("graph_off")
    shown = "".join(map(visitor.html, ("state", "probe", "serialized")))
    assert "1.00" not in shown and "probability" not in shown and "has no graph" in shown


def test_a_served_schema_opens_on_its_example_with_a_tracker_that_takes_it(visitor, shelf):
    visitor.do("switch", tracker="sst")
    shown = visitor.do("choose_schema", name="pizza")
    assert (shown["page"]["tracker"], shown["state"]["pizza-size"]) == ("relay", "large")
    assert "Untrained" in visitor.html("state")
    other = Visitor(shelf)
    read = upload(other, "chat.jsonl", visitor.page["dialogue"])
    assert not read["needsLook"] and other.do("load", dialogue=read["dialogues"][0])["state"] == shown["state"]
    assert other.page["schema_name"] == "pizza"


def test_a_new_draft_of_a_schema_keeps_the_chat(visitor):
    assert visitor.do("write_schema", text=SCHEMA)["began"]
    visitor.say("a ferry on friday", "thanks")
    visitor.do("correct", slot="ferry-deck", value="upper")
    shown = visitor.do("write_schema", text=SCHEMA.replace("deck", "cabin"))
    assert (shown["began"], shown["turns"], shown["state"]["ferry-day"]) == ("", 2, "friday")
    assert "deck" not in visitor.page["dialogue"]


def test_the_editor_names_lines_and_limits_and_its_example_is_sound(visitor):
    starter = visitor.do("preview_schema", text=visitor.do("schema_text")["text"])
    assert starter["lines"] == [] and starter["figure"]["data"][0]["x"]
    wrong = SCHEMA.replace("deck: {values", "deck: {<b>")
    assert visitor.do("preview_schema", text=wrong)["lines"] == [6]
    assert "<b>:" not in visitor.do("preview_schema", text=wrong)["html"]["schema-report"]
    large = SCHEMA + "".join(f"      slot{number}: {{open: true}}\n" for number in range(200))
    for event in ("preview_schema", "write_schema"):
        assert "at most 120 slots" in visitor.send(event, text=large)["error"]


def test_a_server_that_takes_no_schema_says_so_and_opens_the_lines(load, visitor):
    visitor.do("write_schema", text=SCHEMA)
    visitor.say("a ferry on friday")
    plain = Visitor(Stock([load("sst")]).open())
    shown = plain.do("load", dialogue=visitor.page["dialogue"])
    assert (
        shown["turns"] == 1 and "a schema of its own" in shown["notice"] and "data-schema" not in plain.html("pickers")
    )


def test_a_page_whose_tracker_has_gone_reopens_with_its_chat_and_schema(visitor):
    visitor.do("write_schema", text=SCHEMA)
    before = visitor.say("a ferry on friday")
    visitor.page["tracker"] = "mine"
    shown = visitor.do("open")
    assert (shown["state"], shown["began"]) == (before["state"], "") and "could not be put back" in shown["notice"]


def test_a_link_holds_the_schema_and_none_of_a_files_other_keys(visitor, shelf):
    visitor.do("write_schema", text=SCHEMA)
    load_turns(visitor, {"user": "a ferry on friday", "caller": "555-0100"}, id="case 9", customer="Ada")
    visitor.do("isolate")
    fragment = visitor.do("link")["fragment"]
    dialogue = read_link(fragment).dialogue
    assert (dialogue.id, list(dialogue.extra), dialogue.turns[0].extra) == (None, ["chat"], {})
    other = Visitor(shelf)
    other.do("open_link", fragment=fragment)
    assert other.shown["html"] == visitor.shown["html"] and other.page["schema_text"] == SCHEMA


def test_a_link_for_a_tracker_that_is_not_here_opens_its_chat_without_its_probe(visitor):
    screen = Screen(tracker="mine", compare="yours", focus="train-day", probe=Probe(flatten=True))
    shown = visitor.do("open_link", fragment=write_link(Dialogue((Turn(**MONDAY),)), screen))
    assert shown["state"] == {"train-day": "monday"} and not shown["page"]["probe"]["flatten"]
    assert "mine" in shown["notice"] and "yours" in shown["notice"]
