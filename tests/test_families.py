"""The contract that every family in the registry keeps, checked on its first shipped checkpoint."""

import csv
import io
import json
import pickle
from typing import get_args

import numpy as np
import pytest

from dst_core import Dialogue, InputError, Intervention, Tracker, Turn, View
from dst_core.checkpoint import SHIPPED, read_config
from dst_core.engine import Engine, Outcome, format_pieces
from dst_core.family import Family
from dst_core.figures.formula import formula_html
from dst_core.graphs import Graph
from dst_core.record import ModelRecord
from dst_core.registry import FAMILIES
from dst_core.screen import Tab
from dst_core.trace import Candidate
from dst_core.ui.events import answer
from dst_core.ui.stock import Stock

from .conftest import RELEASED
from .test_tracker import DAY, EDGE, SAME_DAY

ORDER = ["a large pizza", Turn("and a drink in the same size", "Anything else?")]


class EchoEngine(Engine):
    """States and no attention, for any schema: the last slot holds the line as it was typed."""

    family = Family("echo", "Echo", "repeats the line", open_values=True, takes_schema=True)

    def __init__(self, schema):
        self.schema, self.graph = schema, Graph.of(schema, "none")

    def run(self, turns, k, intervention):
        state = {self.schema.slot_names[-1]: turns[-1].typed_user}
        candidates = {slot: (Candidate(state.get(slot, "none"), 1.0),) for slot in self.schema.slot_names}
        return Outcome(state, candidates, format_pieces(self.schema, candidates), ModelRecord())

    def with_schema(self, schema):
        return EchoEngine(schema)


def shipped(family):
    return next(name for name in SHIPPED if read_config(name).model.family == family)


@pytest.fixture(params=[*FAMILIES, "echo"])
def tracker(request, load, multiwoz):
    return Tracker(EchoEngine(multiwoz), "echo", "echo") if request.param == "echo" else load(shipped(request.param))


def test_a_trace_is_whole_and_pickles(tracker):
    trace = tracker.track(SAME_DAY)[-1]
    copy = pickle.loads(pickle.dumps(trace))
    assert (copy.identity, copy.family, copy.state) == (tracker.identity, tracker.family, trace.state)
    chosen = {slot: trace.candidates[slot][0].value for slot in tracker.schema.slot_names}
    assert trace.predicted and trace.predicted == {slot: value for slot, value in chosen.items() if value != "none"}
    assert all(0 < trace.probability(slot) <= 1 + 1e-5 for slot in chosen)
    assert {piece.slot for piece in trace.pieces} == set(chosen)
    assert b"torch" not in pickle.dumps(trace)
    assert tracker.rerun(copy).state == trace.state


def test_a_record_describes_itself(tracker):
    trace = tracker.track(SAME_DAY)[-1]
    record, views = trace.record, trace.record.views()
    assert bool(views) == bool(len(trace.graph.senders))
    assert not views or record.resolve(View()) in views
    assert len({record.caption(view) for view in views}) == len(views)
    for view in views:
        assert record.resolve(view) == view and trace.arrows(view).shape == trace.graph.senders.shape
        assert all(option.view in views for control in record.controls(view) for option in control.options)
        sender, weight = trace.sources(DAY, view)[0]
        assert f"<b data-arrow>{weight:.3f}</b>" in formula_html(trace, sender, DAY, view)
    for slot in trace.slots:
        assert not trace.routes(slot) or sum(trace.routes(slot).values()) == pytest.approx(1, abs=1e-4)
    for stage in trace.stages(DAY):
        assert set(stage.figures) <= {*record.figures(trace, DAY, View()), "tokens"}
    assert (record.started_from() is not None) == tracker.family.reads_state


@pytest.mark.parametrize("family", FAMILIES)
def test_a_cut_edge_carries_nothing_in_any_view(load, family):
    tracker = load(shipped(family))
    trace = tracker.track(SAME_DAY)[-1]
    cut, edge = tracker.rerun(trace, Intervention(cut=[EDGE])), trace.graph.edge(*EDGE)
    assert trace.arrows()[edge] > 0 and not any(cut.arrows(view)[edge] for view in cut.record.views())
    off = tracker.rerun(trace, Intervention(graph_off=True))
    assert not any(off.arrows(view).any() for view in off.record.views())
    np.testing.assert_allclose(tracker.rerun(cut).arrows(), trace.arrows(), atol=0.05)


@pytest.mark.parametrize("family", FAMILIES)
def test_effects_are_what_reruns_give_and_some_are_large(load, tiny, family):
    """Small random weights are used where there are some, since a trained GPT-2 hardly needs its graph."""
    tracker, chat = (tiny(family), ORDER) if (RELEASED / family).is_dir() else (load(shipped(family)), SAME_DAY)
    trace, largest = tracker.track(chat)[-1], 0
    for slot in trace.slots if chat is ORDER else [DAY]:
        value, whole = trace.candidates[slot][0]
        earlier = trace.slots[: trace.slots.index(slot)]
        for sender, effect in tracker.effects(trace, slot).items():
            after = tracker.rerun(trace, Intervention(cut=[(sender, slot)]))
            if tracker.family.generates and any(
                after.predicted.get(s) != trace.predicted.get(s) for s in (*earlier, slot)
            ):
                continue  # it wrote other tokens, so its probabilities are of something else
            if value in (found := dict(after.candidates[slot])):
                assert whole + effect == pytest.approx(found[value], abs=0.01 * max(whole, found[value]))
            else:
                assert whole + effect <= min(found.values()) + 1e-5
            largest = max(largest, abs(effect) / whole)
    assert largest > 0.05


def test_a_corpus_is_tracked_as_its_turns_would_be(tracker):
    turns = (*SAME_DAY, Turn("For 3 nights.", "How long?"))
    dialogues = [Dialogue(turns[:1]), Dialogue(()), Dialogue(turns)]
    for k, probe in [*((k, None) for k in tracker.windows or [None]), (None, Intervention(graph_off=True))]:
        states = [trace.state for trace in tracker.track(turns, k, probe)]
        tracked = tracker.track_corpus(dialogues, k, probe)
        assert [[turn.state for turn in dialogue.turns] for dialogue in tracked] == [states[:1], [], states]


def test_it_can_do_what_it_says_and_refuses_the_rest(tracker, pizza):
    family, trace, edit = tracker.family, tracker.track(SAME_DAY)[-1], Intervention(previous={"train-day": "friday"})
    if family.reads_state:
        assert tracker.rerun(trace, edit).start["train-day"] == "friday"
    else:
        with pytest.raises(InputError, match="no previous value to edit"):
            tracker.rerun(trace, edit)
    assert tracker.with_schema(tracker.schema) is tracker
    if family.takes_schema:
        other = tracker.with_schema(pizza)
        assert other.track(ORDER)[-1].slots == pizza.slot_names and other.identity != tracker.identity
        with pytest.raises(InputError, match="another schema"):
            other.rerun(trace)
    else:
        with pytest.raises(InputError, match="cannot take another schema"):
            tracker.with_schema(pizza)


def test_every_tab_and_export_works_with_and_without_a_probe(tracker, load):
    shelf = Stock([tracker]).open()

    def send(action, page, **arguments):
        answered = answer(shelf, {"do": action, "page": page, "arguments": arguments})
        assert "error" not in answered, (action, arguments)
        return json.loads(json.dumps(answered, allow_nan=False))

    page = {"tracker": tracker.name}
    for turn in SAME_DAY:
        page = send("say", page, line=turn.user, system=turn.system)["page"]
    for shown in (page, send("isolate", page)["page"]):
        for tab in get_args(Tab):
            drawn = send("open_tab", shown, tab=tab)
            assert drawn["html"]["tab"]
            assert all(send("figure", drawn["page"], name=name)["figure"]["layout"] for name in drawn["figures"])
        files = {kind: send("download", shown, kind=kind)["text"] for kind in ("csv", "json", "html")}
        assert all(SAME_DAY[-1].user in text for text in files.values())
        assert json.loads(files["json"])["turns"][-1]["state"] == drawn["state"]
        rows = [row for row in csv.DictReader(io.StringIO(files["csv"])) if row["turn"] == "2"]
        assert {row["slot"]: row["item"] for row in rows if row["quantity"] == "state"} == drawn["state"]
        assert bool(send("effects", shown)["html"]["sources"]) == bool(len(tracker.graph.senders))
    others = [one.title for one in FAMILIES.values() if one != tracker.family]
    assert not any(title in drawn["html"][panel] for title in others for panel in ("state", "serialized"))


def test_the_page_keeps_two_schemas_traces_apart(multiwoz, pizza, load):
    first = Stock([Tracker(EchoEngine(multiwoz), "echo", "echo")]).open().tracker("echo")
    second = first.with_schema(pizza)
    assert [one.step("Café Zoë").state for one in (first, second)] == [
        {schema.slot_names[-1]: "Café Zoë"} for schema in (multiwoz, pizza)
    ]
