import json
from dataclasses import replace

import numpy as np
import pytest

from dst_core import figures
from dst_core.errors import InputError
from dst_core.explain.shown import Shown
from dst_core.figures.formula import formula_html
from dst_core.intervention import Intervention
from dst_core.record import View
from dst_core.trace import Candidate

from .random_traces import large_schema, random_trace

FOCUS = "hotel-book day"
BEFORE = {"train-day": "monday", "train-destination": "ely"}
STATE = {**BEFORE, FOCUS: "monday"}
DRAWINGS = [getattr(figures, name) for name in figures.__all__ if name.endswith("_figure")]


def every_figure(trace):
    return [*(draw(trace) for draw in DRAWINGS), *figures.inside_figures(trace).values()]


def named(figure, name):
    return [series for series in figure["data"] if series.get("name") == name]


@pytest.mark.parametrize("kind", ["ds", "dsv", "slots", "none"])
def test_every_figure_is_valid_plotly_and_strict_json(multiwoz, kind):
    trace = random_trace(multiwoz, kind, STATE, BEFORE)
    for figure in every_figure(trace):
        json.dumps(figure, allow_nan=False)
        assert len(figure.to_plotly().data) == len(figure["data"])


@pytest.mark.parametrize(("kind", "view"), [("ds", View(0, 2)), ("ds", View(head=None)), ("slots", View(step=1))])
def test_plotted_numbers_are_the_traces(multiwoz, kind, view):
    trace = random_trace(multiwoz, kind, STATE, BEFORE)
    strongest = dict(trace.sources(FOCUS, view)[:5])
    arrows = named(figures.graph_figure(trace, FOCUS, view), "arrow")
    assert {arrow["meta"]["sender"]: arrow["meta"]["weight"] for arrow in arrows} == {
        s: w for s, w in strongest.items() if w >= 0.005
    }
    assert [arrow["line"]["width"] for arrow in arrows] == [1.2 + 8 * arrow["meta"]["weight"] for arrow in arrows]
    assert named(figures.sources_figure(trace, FOCUS, view), "attention")[0]["x"] == list(strongest.values())
    cells = np.array(figures.matrix_figure(trace, FOCUS, view)["data"][0]["z"], dtype=np.float32)
    np.testing.assert_allclose(cells, trace.matrix(view), atol=1e-6)


def test_arrows_run_from_sender_to_receiver_between_fixed_places(multiwoz):
    drawn = [figures.graph_figure(random_trace(multiwoz, kind, STATE), FOCUS) for kind in ("ds", "slots", "dsv")]
    nodes = [named(figure, "slots")[0] for figure in drawn]
    assert all((node["x"], node["y"]) == (nodes[0]["x"], nodes[0]["y"]) for node in nodes)
    places = dict(zip(nodes[0]["customdata"], zip(nodes[0]["x"], nodes[0]["y"], strict=True), strict=True))
    for arrow in named(drawn[0], "arrow"):
        assert (arrow["x"][0], arrow["y"][0]) == pytest.approx(places[arrow["meta"]["sender"]], abs=0.001)
        assert (arrow["x"][-1], arrow["y"][-1]) == pytest.approx(places[FOCUS], abs=0.11)


def test_dsvgraph_has_no_arrow_between_slots(multiwoz):
    figure = figures.graph_figure(random_trace(multiwoz, "dsv", STATE), FOCUS)
    ends = [(arrow["meta"]["sender"], arrow["meta"]["receiver"]) for arrow in named(figure, "arrow")]
    assert {(sender.startswith("value:"), to.startswith("value:")) for sender, to in ends} == {
        (True, False),
        (False, True),
    }


def test_a_cut_edge_stays_listed_and_the_even_share_counts_the_rest(multiwoz):
    trace = random_trace(multiwoz, "ds", STATE, intervention=Intervention(cut={("train-day", FOCUS)}))
    ranking = Shown(trace, FOCUS).ranking()
    assert ("train-day", 0, True, None) in ranking.shown
    assert ranking.even == pytest.approx(1 / 28)
    assert ranking.remainder + sum(source.weight for source in ranking.shown) == pytest.approx(1)
    assert "Restore the edge from train-day" in figures.sources_html(Shown(trace, FOCUS), controls=True)


@pytest.mark.parametrize("kind", ["slots", "dsv"])
def test_300_slots_and_20000_values_stay_readable(kind):
    schema = large_schema()
    assert (len(schema.slots), len(schema.values) > 20_000) == (300, True)
    trace = random_trace(schema, kind, {slot.name: slot.values[0] for slot in schema.slots[:40]})
    graph = figures.graph_figure(trace, "domain1-part 3")
    [labels] = named(graph, "labels")
    ends = {arrow["meta"][end] for arrow in named(graph, "arrow") for end in ("sender", "receiver")}
    assert "domain1-part 3" in ends and ends & set(schema.slot_names) <= set(labels["customdata"])
    assert graph["layout"]["annotations"][-1]["text"] == "30 of 300 slots"
    for side in (-1, 1):
        heights = sorted(y for x, y in zip(labels["x"], labels["y"], strict=True) if x * side > 0)
        assert all(np.diff(heights) > 0.1) and all(abs(y) <= 1 for y in heights)
    assert np.shape(figures.matrix_figure(trace)["data"][0]["z"]) == (30, 30)
    assert len(json.dumps(graph)) < 100_000


def test_what_was_guided_is_called_guided(multiwoz):
    gpt2, sst = (random_trace(multiwoz, kind, STATE) for kind in ("ds", "slots"))
    assert "(guided in training" in gpt2.record.caption(View())
    assert "(unguided)" in gpt2.record.caption(View(head=1))
    assert "one of them guided" in gpt2.record.caption(View(head=None))
    assert "guided in training" in figures.routes_html(sst)
    assert "guided in training" in figures.inside_figures(sst)["gates"]["layout"]["title"]["text"]


def test_the_state_marks_changes_doubts_corrections_and_disagreements(multiwoz):
    trace = random_trace(multiwoz, "ds", STATE, BEFORE)
    unsure = {**trace.candidates, FOCUS: (Candidate("monday", 0.4),)}
    trace = replace(trace, candidates=unsure, corrected={"train-day": "monday"})
    rows = figures.state_html(trace, others={"gold": {**STATE, "hotel-area": "east"}}).split("<tr")[1:]
    area, day, train_day, destination = rows
    assert "≠ gold: east" in area
    assert ">new<" in day and ">unsure<" in day
    assert "set by you" in train_day
    assert "sg-tag" not in destination


def test_text_stays_text(multiwoz):
    markup = "<a href=x>"
    trace = random_trace(multiwoz, "slots", {"train-day": markup, FOCUS: markup}, text=markup)
    pages = [
        figures.state_html(trace, controls=True),
        figures.serialized_html(trace),
        figures.sources_html(Shown(trace, FOCUS)),
    ]
    for drawn in pages + [json.dumps(figure) for figure in every_figure(trace)]:
        assert "<a " not in drawn
    assert "&lt;a href=x&gt;" in pages[0]


def test_an_unknown_slot_or_head_is_named(multiwoz):
    trace = random_trace(multiwoz, "ds", STATE)
    with pytest.raises(InputError, match="no node 'hotel-colour'"):
        figures.graph_figure(trace, "hotel-colour")
    with pytest.raises(InputError, match="no head 9"):
        figures.matrix_figure(trace, view=View(head=9))


@pytest.mark.parametrize(("kind", "setting"), [("ds", "scaled"), ("slots", "stabilised")])
def test_the_formula_shows_what_ran(multiwoz, kind, setting):
    trace = random_trace(multiwoz, kind, STATE)
    plain = replace(trace, record=replace(trace.record, **{setting: False}))
    on, off = (formula_html(one, "train-day", FOCUS) for one in (trace, plain))
    assert "/ √<i>d</i>" in on and "√" not in off
    assert ("8 tanh(" in on, "tanh" in off) == (kind == "slots", False)
