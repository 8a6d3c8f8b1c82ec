import json
import re
import shutil
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from dst_core import Schema, figures
from dst_core.errors import InputError
from dst_core.explain.relations import Relations, example_chat
from dst_core.explain.shown import Shown, show
from dst_core.export import chat_html, numbers_csv, numbers_json
from dst_core.families.gpt2.figures import hop_weights
from dst_core.figures.analyses import analysis_figures
from dst_core.figures.formula import formula_html
from dst_core.figures.glance import glance_html
from dst_core.figures.graph import shown_ring
from dst_core.figures.relations import relations_figure
from dst_core.figures.slide import shown_slide
from dst_core.intervention import Intervention
from dst_core.outside import function_tracker
from dst_core.record import View
from dst_core.trace import Candidate, Piece

from .random_traces import large_schema, random_trace
from .test_tracker import SAME_DAY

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


def table_rows(html):
    return {
        sender: re.sub("<[^>]*>", " ", row) for sender, row in re.findall(r'<tr data-sender="([^"]*)"(.*?)</tr>', html)
    }


def words_of(figure):
    return " ".join(note["text"].replace("<br>", " ") for note in figure["layout"]["annotations"])


@pytest.mark.parametrize("name", ["sst", "relay"])
@pytest.mark.parametrize(
    "probe", [{"cut": [("train-day", FOCUS)]}, {"flatten": True}, {"graph_off": True}, {"isolate": [FOCUS]}]
)
def test_a_probed_edge_shows_before_beside_after(load, name, probe):
    tracker = load(name)
    before = tracker.track(SAME_DAY)[-1]
    shown = show(tracker, before, FOCUS, probe=Intervention(**probe))
    was, now = (f"{dict(trace.sources(FOCUS))['train-day']:.2f}" for trace in (before, shown.trace))
    expected = f"{was} → cut" if "flatten" not in probe else was if was == now else f"{was} → {now}"
    assert expected in table_rows(figures.sources_html(shown))["train-day"]
    assert expected in words_of(figures.graph_figure(shown.trace, FOCUS, before=before))
    assert expected in named(figures.sources_figure(shown.trace, FOCUS, before=before), "numbers")[0]["text"]
    if "flatten" not in probe:
        assert shown.effects["train-day"] == pytest.approx(tracker.effects(before, FOCUS)["train-day"], abs=1e-4)


def test_the_edge_in_focus_is_listed_however_weak(multiwoz):
    trace = random_trace(multiwoz, "ds", STATE)
    *strongest, weakest = (source.sender for source in trace.sources(FOCUS))
    assert list(table_rows(figures.sources_html(Shown(trace, FOCUS, sender=weakest)))) == [*strongest[:4], weakest]


def test_relay_draws_only_what_carries_something_and_no_even_share(load):
    trace = load("relay").track(SAME_DAY)[-1]
    for slot in (FOCUS, "train-day", "taxi-leaveat"):
        drawn = {arrow["meta"]["sender"] for arrow in named(figures.graph_figure(trace, slot), "arrow")}
        assert drawn == {sender for sender, weight in trace.sources(slot)[:5] if weight >= 0.005}
        widths = re.findall(r"width:([0-9.]+)%", figures.routes_html(trace, slot))
        assert len(widths) == 6 and sum(map(float, widths)) == pytest.approx(100, abs=0.05)
    routes, head = (figures.sources_html(Shown(trace, FOCUS, view)) for view in (View(), View(0, 1)))
    assert ("tick: even" in routes, "tick: even" in head) == (False, True)


def test_a_comparison_lists_both_trackers_sources_and_effects(load):
    sst, relay = (show(load(name), load(name).track(SAME_DAY)[-1], FOCUS) for name in ("sst", "relay"))
    for one, table in zip(
        (sst, relay), figures.sources_html(replace(sst, compared=relay)).split("sg-compared"), strict=True
    ):
        assert f"{one.trace.tracker}:" in table and f'data-effect="{one.effects["train-day"]:.6f}"' in table


def test_the_matrix_has_a_column_for_every_listed_source(multiwoz):
    trace = random_trace(multiwoz, "dsv", STATE)
    columns = figures.matrix_figure(trace, "train-leaveat")["data"][0]["meta"]["senders"]
    assert set(table_rows(figures.sources_html(Shown(trace, "train-leaveat")))) <= set(columns)


def test_many_tokens_keep_the_focus_and_split_no_word(multiwoz):
    trace = random_trace(multiwoz, "ds", dict.fromkeys(multiwoz.slot_names, "monday"))
    tokens = (Piece(text, "value", slot, 0.5) for slot in trace.slots for text in (" m", "onday"))
    trace = replace(trace, pieces=tuple(tokens))
    drawn = figures.tokens_figure(trace, trace.slots[-1])
    assert drawn["data"][0]["customdata"][-2:] == [trace.slots[-1]] * 2
    assert "30 of 60 pieces" in drawn["layout"]["title"]["text"]
    numbered = re.findall(r'<span data-p="0.90">(.*?</span>)</span>', figures.serialized_html(trace))
    assert [re.sub("<[^>]*>", "", value) for value in numbered] == [" monday"] * 30


@pytest.mark.parametrize("kind", ["ds", "dsv"])
def test_hops_are_powers_of_the_attention(multiwoz, kind):
    trace, view = random_trace(multiwoz, kind, STATE), View(1, 2)
    attention = np.zeros((len(trace.graph.nodes),) * 2)
    attention[trace.graph.receivers, trace.graph.senders] = trace.arrows(view)
    powers = [np.linalg.matrix_power(attention, hop)[trace.graph.position(FOCUS)] for hop in range(3)]
    np.testing.assert_allclose(hop_weights(trace.record, trace, FOCUS, view), powers, atol=1e-6)


def odd_schema(slots, name):
    parts = {f"{name} {index}": {"values": ["はい", "לא", "<b>x"]} for index in range(slots)}
    return Schema.model_validate({"name": "odd", "domains": {"order": {"slots": parts}}})


@pytest.mark.parametrize(
    ("slots", "name"),
    [(1, "size"), (2, "予約した料理店の名前と到着する時刻"), (7, "<a href=x>שם המסעדה"), (100, "very long " * 4)],
)
def test_any_schema_is_drawn_with_labels_that_stay_apart(load, slots, name):
    schema = odd_schema(slots, name.strip())
    trace = load("relay").with_schema(schema).track(["はい", "the same again"])[-1]
    pair = schema.slot_names[0], schema.slot_names[-1]
    for drawn in (*every_figure(trace), relations_figure(trace, None, pair)):
        layout = drawn["layout"] | {"annotations": [note["text"] for note in drawn["layout"].get("annotations", ())]}
        texts = json.dumps([layout, [[one.get("text"), one.get("hovertext")] for one in drawn["data"]]])
        assert "<a " not in texts and len(drawn.to_plotly().data) == len(drawn["data"])
    assert slots > 7 or chat_html([trace], view=View(0, 0))
    [labels] = named(figures.graph_figure(trace), "labels")
    assert len(set(labels["text"])) == len(labels["text"]) == min(slots, 30)
    assert trace.focus in labels["customdata"]


def test_a_tracker_without_probabilities_is_given_none(multiwoz):
    trace = function_tracker(lambda turns: STATE, multiwoz, "mine").track(["a room"])[0]
    drawn = [figures.state_html(trace), figures.serialized_html(trace), words_of(figures.slide_figure(trace, FOCUS))]
    assert all("monday" in one and "1.00" not in one for one in drawn)
    assert "no probabilities" in words_of(figures.tokens_figure(trace))


def test_relations_say_what_is_blank_and_what_the_arrow_is(pizza):
    size, trace = len(pizza.slots), random_trace(pizza, "slots", {})
    cases, ones = np.full((size, size), 4), np.ones((size, size), int).tolist()
    cases[0, 1] = 2
    counts = {"both_filled": cases.tolist(), "same_value": ones, "occasions": cases.tolist(), "attention": ones}
    measured = Relations(weights="", slots=trace.slots, train_dialogues=9, dev_dialogues=9, guided=False, **counts)
    drawn = relations_figure(trace, measured, trace.slots[:2])
    assert drawn["data"][1]["z"][0][:2] == [0.25, None] and len(drawn.to_plotly().data) == 3
    title = re.sub("<[^>]*>", "", drawn["layout"]["title"]["text"].replace("<br>", " "))
    assert all(words in title for words in ("fewer than 3 cases", "copy gate", "gates guided", trace.tracker))


def test_results_plot_gains_in_steady_colours_with_the_caveat():
    def report(accuracy):
        by_slot = [{"slot": "a-x", "accuracy": accuracy}, {"slot": "a-y", "accuracy": 90}]
        return {"by_slot": by_slot, "by_progress": [{"progress": 0, "joint": 50}]}

    reports = {"other": report(80), "plain": report(95), "graph": report(97)}
    gains = {"graph": {"by_jaccard": [{"jaccard": 0.5, "gain": 1}]}}
    pairs = [
        {"first": "a-x", "first_value": "1", "second": "a-y", "second_value": value, "jaccard": score, "turns": 3}
        for value, score in (("1", 0.75), ("2", 0.0))
    ]
    drawn = analysis_figures(reports, gains, "plain", pairs, "dev")
    assert [(line["name"], line["y"]) for line in drawn["slots"]["data"]] == [("graph", [2, 0])]
    assert drawn["pairs"].to_plotly().data[0].z == ([0.75, 0.0],)
    markers = [named(drawn[plot], "graph")[0]["marker"] for plot in ("slots", "progress", "jaccard")]
    assert all(first == second for first, second in combinations(markers, 2))
    assert "counts only slots" in drawn["jaccard"]["layout"]["title"]["text"]


def test_the_glance_marks_each_change_and_carry_over(multiwoz):
    states = [BEFORE, BEFORE, STATE, {FOCUS: "<b>", "train-day": "monday"}]
    html = glance_html(
        [random_trace(multiwoz, "none", one) for one in states], [set(), set(), {FOCUS}, set()], 3, FOCUS
    )
    assert re.findall(r'aria-label="Turn ([^"]*)"', html) == [
        f"3: {FOCUS} carries over monday",
        f"4: {FOCUS} becomes &lt;b&gt;",
        "1: train-day becomes monday",
        "1: train-destination becomes ely",
        "4: train-destination is emptied",
    ]


def test_a_slide_has_the_line_a_title_and_only_the_slots_that_matter(load):
    tracker = load("relay")
    before = tracker.track(SAME_DAY)[-1]
    after = tracker.rerun(before, Intervention(cut=[("train-day", FOCUS)]))
    plain, probed = figures.slide_figure(before, FOCUS), figures.slide_figure(after, FOCUS, before=before)
    assert f"{FOCUS} becomes “{before.state[FOCUS]}”" in words_of(plain) and SAME_DAY[-1].user in words_of(plain)
    assert {slot for slot in before.slots if slot in words_of(plain)} == {FOCUS, "train-day"}
    assert all(words in words_of(probed) for words in ("Before", "After", f"goes from “{before.state[FOCUS]}”"))
    assert min(note["font"]["size"] for note in probed["layout"]["annotations"]) >= 17


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_a_figure_saves_as_svg_and_png(multiwoz, tmp_path):
    slide = figures.slide_figure(random_trace(multiwoz, "ds", STATE, text="from $5 to $9"))
    slide.write_image(tmp_path / "slide.svg", dark=True)
    slide.write_image(str(tmp_path / "slide.png"), scale=1)
    assert "from $5 to $9" in (tmp_path / "slide.svg").read_text(encoding="utf-8")
    assert (tmp_path / "slide.png").read_bytes().startswith(b"\x89PNG")


def test_saving_names_a_wrong_ending_and_the_install_step(multiwoz, tmp_path, monkeypatch):
    drawn = figures.graph_figure(random_trace(multiwoz, "ds", STATE))
    with pytest.raises(InputError, match=r"ends in \.svg"):
        drawn.write_image(tmp_path / "graph.txt")
    monkeypatch.setitem(sys.modules, "kaleido", None)
    with pytest.raises(InputError, match="pip install kaleido"):
        drawn.write_image(tmp_path / "graph.svg")


@pytest.mark.parametrize(("sent", "now"), [("thursday", "friday"), ("thursday", "none"), ("none", "friday")])
def test_a_source_is_shown_and_saved_with_the_value_that_it_sent(multiwoz, sent, now):
    start, state = ({"train-day": day} if day != "none" else {} for day in (sent, now))
    trace = random_trace(multiwoz, "slots", state | {FOCUS: "thursday"})
    trace = replace(trace, record=replace(trace.record, start=start))
    shown = Shown(trace, FOCUS, sender="train-day")
    assert f"{sent}, now {now}" in table_rows(figures.sources_html(shown))["train-day"]
    assert f"train-day <b><i>{sent}, now {now}</i></b>" in named(shown_ring(shown), "labels")[0]["text"]
    assert ("train-day <b>thursday</b>" if start else "train-day <i>empty</i>") in words_of(shown_slide(shown))
    assert json.loads(numbers_json([trace]))["turns"][0]["start"] == start
    assert re.findall(r",start,(.*),(.*),", numbers_csv([trace])) == list(start.items())


def test_a_pair_of_slots_that_list_no_values_has_an_example():
    slots = {"name": {"open": True}, "guests": {"type": "number"}, "start": {"type": "time"}}
    schema = Schema.model_validate({"name": "open", "domains": {"party": {"slots": slots}}})
    first, second = example_chat(schema, "party-name", "party-start")
    assert "Marlow" in first.user and "18:00" in second.user
    assert "3" in example_chat(schema, "party-guests", "party-name")[0].user
