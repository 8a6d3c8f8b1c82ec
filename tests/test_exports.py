"""What is saved is what is shown."""

import base64
import csv
import gzip
import io
import json
import re

import pytest

from dst_core import InputError, Intervention, Turn, View
from dst_core.explain.shown import Shown, show
from dst_core.export import chat_html, numbers_csv, numbers_json
from dst_core.export.viewer import MOST_SCREENS, Scene, viewer_html
from dst_core.outside import function_tracker
from dst_core.ui.stock import Stock

from .random_traces import random_trace
from .test_tracker import DAY, EDGE, SAME_DAY
from .visiting import Visitor

STEP = View(step=1)


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def screens(html):
    """The first scene's screens, with their parts put back."""
    packed = re.search(r'id="packed" type="text/plain">([^<]*)', html)[1]
    content = json.loads(gzip.decompress(base64.b64decode(packed)))
    parts, found = content["parts"], content["drawn"][0]["screens"]
    for screen in found:
        screen["panels"] = {name: parts[part] for name, part in screen["panels"].items()}
        screen["data"], screen["layout"] = [parts[part] for part in screen["data"]], parts[screen["layout"]]
    return found


@pytest.fixture(scope="module")
def visitor(load):
    """SST at its second step, with a cut edge, beside Relay."""
    visitor = Visitor(Stock([load("sst"), load("relay")]).open(), tracker="sst")
    for turn in SAME_DAY:
        visitor.do("say", line=turn.user, system=turn.system)
    visitor.do("compare", tracker="relay")
    visitor.do("choose_view", step=1)
    visitor.do("cut", sender=EDGE[0], receiver=DAY)
    visitor.do("focus", slot=DAY, sender=EDGE[0])
    return visitor


@pytest.fixture(scope="module")
def runs(load):
    """The turn before the cut, after it, and in the compared tracker."""
    before = load("sst").track(SAME_DAY)[-1]
    return before, load("sst").rerun(before, Intervention(cut=[EDGE])), load("relay").track(SAME_DAY)[-1]


def test_the_csv_holds_the_view_the_probe_the_effects_and_the_comparison(visitor, runs, load):
    before, after, other = runs
    facts = [row for row in rows(visitor.do("download", kind="csv")["text"]) if row["turn"] == "2"]

    def numbers(tracker, quantity):
        wanted = (row for row in facts if (row["tracker"], row["quantity"], row["slot"]) == (tracker, quantity, DAY))
        return pytest.approx({row["item"]: float(row["number"]) for row in wanted}, abs=1e-4)

    assert dict(after.sources(DAY, STEP)) == numbers("sst", "arrow")
    assert dict(before.sources(DAY, STEP)) == numbers("sst", "before arrow")
    assert dict(other.sources(DAY)) == numbers("relay", "arrow")
    assert other.routes(DAY) == numbers("relay", "route")
    assert load("sst").effects(after, DAY) | load("sst").effects(before, DAY, EDGE[:1]) == numbers("sst", "effect")
    assert load("relay").effects(other, DAY) == numbers("relay", "effect")
    words = {row["quantity"]: row["item"] for row in facts if row["tracker"] == "sst"}
    assert "step 2" in words["view"] and words["intervention"] == f"cut {EDGE[0]} → {DAY}"


def test_the_json_holds_them_too(visitor, runs, load):
    (before, after, other), content = runs, json.loads(visitor.do("download", kind="json")["text"])
    shown = content["shown"]
    assert (content["view"]["step"], shown["turn"], shown["focus"], shown["sender"]) == (1, 2, DAY, EDGE[0])
    assert content["turns"][1]["arrows"] == pytest.approx(after.arrows(STEP), abs=1e-5)
    assert shown["before"]["arrows"] == pytest.approx(before.arrows(STEP), abs=1e-5)
    assert shown["effects"][EDGE[0]] == pytest.approx(load("sst").effects(before, DAY)[EDGE[0]], abs=1e-4)
    assert content["compared"]["turns"][1]["state"] == other.state and content["compared"]["shown"]["effects"]


def test_the_offline_file_opens_on_the_pages_own_drawing(visitor, runs):
    opening, bare, *_ = screens(visitor.do("download", kind="html")["text"])
    visitor.do("effects")
    visitor.do("open_tab", tab="graph")
    assert {part: opening[part] for part in ("data", "layout")} == visitor.shown["figures"]["graph"]
    for name in ("sources", "caption"):  # batches of other sizes differ in the last decimals
        saved, shown = (re.sub("<[^>]*>", " ", html) for html in (opening["panels"][name], visitor.html(name)))
        assert saved == shown
    assert "data-effect" in visitor.html("sources") and "relay:" in visitor.html("sources")
    assert all(run.candidates[DAY][0].value in opening["panels"]["outcome"] for run in runs[:2])
    assert (bare["probe"], bare["panels"]["outcome"]) == (0, "")


@pytest.mark.parametrize(("tab", "name"), [("graph", "graph"), ("graph", "sources"), ("matrix", "matrix")])
def test_a_picture_names_its_tracker_and_probe(visitor, tab, name):
    mine = Visitor(visitor.shelf, **visitor.page | {"tab": tab})
    for probe, words in (("flatten", "attention flattened"), ("graph_off", "graph switched off")):
        mine.do(probe)
        title = mine.do("figure", name=name)["figure"]["layout"]["title"]["text"]
        assert "sst, k = " in title and words in title


def test_dsvgraphs_arrows_into_values_are_saved(multiwoz):
    trace = random_trace(multiwoz, "dsv", {DAY: "monday"})
    saved = [row for row in rows(numbers_csv([trace])) if (row["quantity"], row["slot"]) == ("arrow", "value:monday")]
    assert {row["item"]: float(row["number"]) for row in saved} == pytest.approx(
        dict(trace.sources("value:monday")), abs=1e-5
    )
    arrows = [series["meta"] for series in screens(chat_html([trace]))[0]["data"] if series["name"] == "arrow"]
    assert any(arrow["receiver"].startswith("value:") for arrow in arrows)


def test_a_long_chat_keeps_every_turn_within_the_files_bounds(multiwoz):
    traces = [random_trace(multiwoz, "slots", {DAY: "monday"}, text="</script><b>")] * 40
    html = chat_html(traces, turn=7, view=STEP)
    found = screens(html)
    assert len(found) == MOST_SCREENS and {screen["turn"] for screen in found} == set(range(40))
    assert (found[0]["turn"], found[0]["view"]) == (7, 2) and "</script><b>" not in html
    with pytest.raises(InputError, match="no turn 40"):
        chat_html(traces, turn=40)


def test_a_scene_offers_the_cuts_that_were_run_with_their_effects(load):
    tracker = load("sst")
    traces = tracker.track(SAME_DAY)
    cut = show(tracker, traces[1], DAY, probe=Intervention(cut=[EDGE]))
    opening, after, *_ = screens(viewer_html("Cuts", [Scene(traces, Shown(traces[1], DAY), 1, cuts=[cut])]))
    assert opening["panels"]["sources"].count("data-effect") == 1
    assert f'data-effect="{cut.effects[EDGE[0]]:.6f}"' in opening["panels"]["sources"]
    assert "→ cut" in after["panels"]["sources"]


def test_a_tracker_without_probabilities_exports_none(pizza):
    slot = pizza.slots[0]
    tracker = function_tracker(lambda turns: {slot.name: slot.values[0]}, pizza, "mine")
    traces = tracker.track([Turn("=1+1")])
    facts = rows(numbers_csv(traces))
    assert {row["number"] for row in facts} == {""} and "'=1+1" in {row["item"] for row in facts}
    [candidate] = json.loads(numbers_json(traces))["turns"][0]["candidates"][slot.name]
    assert candidate == {"value": slot.values[0], "probability": None}
    assert not re.search(r"1\.00", json.dumps(screens(chat_html(traces))[0]["panels"]))


def test_a_long_chats_csv_says_that_it_keeps_only_some_arrows(multiwoz, monkeypatch):
    monkeypatch.setattr("dst_core.export.numbers.MOST_ARROWS", 1000)
    trace = random_trace(multiwoz, "ds", {DAY: "monday"})
    facts = rows(numbers_csv([trace, trace], shown=Shown(trace, DAY)))
    receivers = [{row["slot"] for row in facts if (row["turn"], row["quantity"]) == (turn, "arrow")} for turn in "12"]
    assert receivers == [set(trace.slots), {DAY}]
    assert [row["turn"] for row in facts if row["quantity"] == "note"] == ["2"]


def test_traces_that_were_tracked_under_a_probe_say_so(multiwoz):
    trace = random_trace(multiwoz, "ds", {DAY: "monday"}, intervention=Intervention(graph_off=True))
    assert "graph switched off" in screens(chat_html([trace]))[0]["panels"]["outcome"]


def test_the_offline_file_holds_the_open_stage(visitor):
    mine = Visitor(visitor.shelf, **visitor.page | {"tab": "model", "stage": "gates"})
    [scene] = json.loads(
        re.search(r'id="data" type="application/json">([^<]*)', mine.do("download", kind="html")["text"])[1]
    )
    assert "sg-walk" in scene["detail"] and 'data-figure="gates"' in scene["detail"]


@pytest.mark.parametrize("tracker", ["sst", "relay"])
def test_relations_is_drawn_and_saved_before_the_first_line(visitor, tracker):
    mine = Visitor(visitor.shelf, tracker=tracker, tab="relations")
    assert tracker in mine.do("figure", name="relations")["figure"]["layout"]["title"]["text"]
    assert "no turns" in mine.send("figure", name="slide")["error"]
