"""The Model view: each family's stages hold the trace's own numbers, and the diagram draws them."""

import math
from xml.etree import ElementTree

import networkx as nx
import pytest

from dst_core import InputError, Intervention, Schema, Tracker, Turn
from dst_core.explain.shown import Shown
from dst_core.figures.token_graph import token_graph_figure
from dst_core.figures.walk import Walk
from dst_core.graphs import token_graph
from dst_core.record import DEFAULT_VIEW
from dst_core.ui.stock import Stock

from .test_families import ORDER, EchoEngine
from .test_tracker import DAY, EDGE, SAME_DAY
from .visiting import Visitor

IDS = {
    "relay": "line words slots reading graph routes value state",
    "sst": "line window gamt start rgat gates value state",
    "gpt2-dsgraph": "line history prompts graph passes head value state",
}
ATTENDS = {"relay": "graph", "sst": "rgat", "gpt2-dsgraph": "graph"}


@pytest.fixture(scope="module", params=IDS)
def trace(request, load):
    return load(request.param).track(SAME_DAY)[-1]


def stages(trace, slot=DAY, view=DEFAULT_VIEW):
    return {stage.id: stage for stage in trace.stages(slot, view)}


def numbers(stage):
    return {item.text: item.number for item in stage.items}


def drawing(walk):
    return ElementTree.fromstring(walk.diagram())


def classes(tree, name):
    return [one for one in tree.iter("g") if name in one.get("class").split()]


def test_the_stages_lead_from_the_typed_line_to_the_state(trace):
    found = stages(trace)
    assert list(found) == IDS[trace.tracker].split()
    assert found["line"].grid.rows[-1] == ("user", trace.turn.user, trace.text.user)
    assert numbers(found["value"]) == dict(trace.candidates[DAY])
    assert {item.key: item.note for item in found["state"].items if item.note != "none"} == trace.state
    for index, stage in enumerate(found.values()):
        assert stage.sentence.endswith(".") and (stage.equation or stage.id in ("line", "state"))
        assert {flow.stage for flow in stage.flows} <= set(list(found)[:index])
        assert all(one["data"] for one in Walk(Shown(trace, DAY), stage.id).figures().values())
        assert stage.figures or stage.passages or stage.grid or stage.formula


def test_ribbons_are_the_recorded_attention_in_every_view(trace):
    record, edges = trace.record, trace.graph.edges_into(DAY)
    for view in record.views():
        if (index := view.step if view.layer is None else view.layer) is None:
            continue
        stage = stages(trace, view=view)[ATTENDS[trace.tracker]]
        flows = {flow.source: flow.weight for flow in stage.flows if flow.target == str(index)}
        senders = zip(trace.graph.senders_to(DAY), edges, strict=True)
        assert all(flows[sender] == pytest.approx(record.attention_on(edge, view)) for sender, edge in senders)
        assert sum(flows.values()) == pytest.approx(1, abs=1e-2)
        assert stage.items[index].number == max(flows.values()) and stage.items[index].tone == "chosen"
        assert not record.is_guided(view) or (" guided" in stage.legend and "(guided" in stage.sentence)


def test_relays_routes_add_up_to_its_values(load):
    trace = load("relay").track(SAME_DAY)[-1]
    for slot in trace.slots:
        found = stages(trace, slot)
        assert sum(item.number for item in found["routes"].items) == pytest.approx(1, abs=1e-3)
        for item in found["value"].items:
            arriving = sum(flow.weight for flow in found["value"].flows if flow.target == item.key)
            assert arriving == pytest.approx(item.number, abs=1e-4)
    assert numbers(stages(trace)["routes"])["← train-day"] == dict(trace.sources(DAY))["train-day"]


def test_relay_shows_what_it_hides_and_marks(load):
    trace = load("relay").track(["A train on Monday.", Turn("Make it Friday.", "Where to?")])[-1]
    newest, _, earlier = stages(trace, "train-day")["words"].passages
    assert [token.text for token in newest.tokens if token.tone] == ["friday"]
    assert [token.text for token in earlier.tokens if token.tone] == ["[MASK]"] * ("train-day" in trace.previous)


def test_gpt2_shows_its_input_its_passes_and_its_tokens(load):
    tracker = load("gpt2-dsgraph")
    trace = tracker.track([*SAME_DAY, Turn("For 6 nights at the Café Zoë.", "How long?")])[-1]
    found = stages(trace, "hotel-book stay")
    (history,) = found["history"].passages
    assert len(history.tokens) == len(trace.record.history)
    assert [token.text for token in history.tokens if token.tone][-3:] == ["<USR>", "<SYS>", "<USR>"]
    first, *_, last = found["passes"].items
    assert (first.text, last.text, last.note) == ("none", trace.predicted["hotel-book stay"], "agrees")
    assert len(found["passes"].items) <= trace.passes
    product = math.prod(item.number for item in found["head"].items)
    assert product == pytest.approx(trace.probability("hotel-book stay"))


def test_sst_shows_its_window_its_tokens_and_its_gates(load):
    for k in load("sst").windows:
        trace = load("sst").track(SAME_DAY, k)[-1]
        found = stages(trace)
        lines = [line for turn in [*trace.past, trace.text][-k:] for line in (turn.system, turn.user) if line]
        assert [" ".join(token.text for token in one.tokens) for one in found["window"].passages] == lines
        assert numbers(found["gates"]) == trace.routes(DAY)
        mean = sum(flow.weight for flow in found["gamt"].flows if flow.source == "0") / len(found["gamt"].items)
        assert mean == pytest.approx(trace.record.reading[trace.graph.position(DAY), 0], rel=1e-3)


def test_the_token_graph_is_the_one_that_sst_runs_on(load):
    edges, _, nodes = token_graph_figure(load("sst").step("A hotel."), DAY)["data"]
    names = [text.removeprefix("<b>").removesuffix("</b>") for text in nodes["text"]]
    at = dict(zip(zip(nodes["x"], nodes["y"], strict=True), names, strict=True))
    ends = [at[place] for place in zip(edges["x"], edges["y"], strict=True) if place in at]
    assert nx.utils.edges_equal(zip(ends[::2], ends[1::2], strict=True), token_graph(load("sst").schema).edges)


def test_a_probe_shows_in_the_stage_that_it_changes(trace, load):
    def flagged(probe):
        tree = drawing(Walk(Shown(load(trace.tracker).rerun(trace, probe), DAY, before=trace)))
        return tree, [stage.get("data-stage") for stage in classes(tree, "sg-probed")]

    assert not classes(drawing(Walk(Shown(trace, DAY))), "sg-moved") and flagged(None)[1] == []
    tree, found = flagged(Intervention(cut=[EDGE]))
    assert found == [ATTENDS[trace.tracker], *["routes"] * (trace.tracker == "relay")]
    assert tree.findall(".//path[@class='sg-severed']") and classes(tree, "sg-moved")
    if trace.family.reads_state:
        tree, (edited,) = flagged(Intervention(previous={"train-day": "friday"}))
        title = tree.find(f".//g[@data-stage='{edited}']/g[@data-item='train-day']/title").text
        assert title == f"train-day · friday · was {trace.start['train-day']}"


@pytest.mark.parametrize("name", ["sst", "gpt2", "gpt2-dsv", "gpt2-nograph", "relay", "echo"])
def test_any_tracker_can_be_walked_and_text_stays_text(name, tiny, load, pizza):
    lone = Schema.model_validate({"name": "one", "domains": {"a<i>": {"slots": {"b": {"values": ["<script>"]}}}}})
    makers = {
        "relay": lambda: load("relay").with_schema(lone),
        "gpt2-nograph": lambda: load("gpt2-nograph"),
        "echo": lambda: Tracker(EchoEngine(pizza), "echo", "echo"),
    }
    tracker = makers[name]() if name in makers else tiny(name)
    for turns in ([Turn("")], [*ORDER, "<script>alert('&')</script> 東京 " + "x" * 200]):
        trace = tracker.track(turns)[-1]
        for probed in (trace, tracker.rerun(trace, Intervention(graph_off=True))):
            shown = Shown(probed, trace.slots[-1], before=trace)
            for stage in probed.stages(shown.focus):
                walk = Walk(shown, stage.id)
                assert "<script" not in walk.html() and "a<i>" not in walk.html()
                assert [one.get("data-stage") for one in classes(drawing(walk), "sg-open")] == [None, stage.id]
                assert list(walk.figures()) == list(stage.figures)


def test_an_unknown_slot_is_refused_and_an_unknown_stage_opens_the_first(load):
    trace = load("sst").step("A hotel.")
    with pytest.raises(InputError, match="no node 'hotel-colour'"):
        trace.stages("hotel-colour")
    assert Walk(Shown(trace, DAY), "routes").stage.id == "line"


def test_a_value_set_by_hand_is_not_drawn_as_the_models(load):
    visitor = Visitor(Stock([load("sst")]).open())
    visitor.say("I need a train on Monday.")
    visitor.do("correct", slot="train-day", value="friday")
    visitor.do("focus", slot="train-day")
    assert "train-day was set by hand" in visitor.do("open_stage", stage="state")["html"]["tab"]
