"""The examples, the exports and the notebook."""

import csv
import io
import json
from dataclasses import replace

import nbformat
import pytest
from nbclient import NotebookClient

from dst_core import Dialogue, Turn
from dst_core.explain.relations import example_chat
from dst_core.export import numbers_csv, numbers_json
from dst_core.figures.formula import formula_html
from dst_core.ui.examples import load_examples
from train.carry_over_measure import measure_carry_overs

from .conftest import ROOT
from .test_chat import chat_of
from .test_tracker import DAY, SAME_DAY, WITH_GRAPH


@pytest.mark.parametrize("name", ["relay", "sst", "gpt2-dsgraph"])
def test_the_examples_show_what_their_notes_say(load, multiwoz, name):
    from dst_core.chat import Assistant

    expected = {
        "same-day": {DAY: "monday"},
        "taxi": {"taxi-departure": "gonville hotel", "taxi-destination": "curry garden"},
        "same-area": {"restaurant-area": "west"},
        "change-of-mind": {"restaurant-food": "chinese", "restaurant-book time": "19:00"},
        "no-preference": {"hotel-area": "dontcare"},
        "day-out": {"attraction-type": "museum", "restaurant-food": "italian", "train-day": "sunday"},
        "day-referred-to": {DAY: "thursday", "hotel-book people": "2", "hotel-book stay": "3"},
    }
    for key, example in load_examples(multiwoz).items():
        assert chat_of(Assistant(load(name)), *example.lines).state.items() >= expected[key].items()


def test_a_pairs_example_carries_the_value(load, multiwoz):
    state = load("sst").track(example_chat(multiwoz, "train-day", DAY))[-1].state
    assert state[DAY] == state["train-day"]


def test_the_carry_over_measure_counts_by_hand(load):
    first, second = SAME_DAY
    turns = replace(first, state={"train-day": "monday"}), replace(second, state={"train-day": "monday", DAY: "monday"})
    found = measure_carry_overs(load("sst"), [Dialogue(turns)])
    assert [found[key] for key in ("right", "source_strongest", "changed_by_cut", "changed_by_other_cut")] == [
        1,
        100,
        100,
        0,
    ]
    assert found["chance"] == round(100 / len(load("sst").graph.edges_into(DAY)), 1)


@pytest.mark.parametrize("name", WITH_GRAPH)
def test_the_formula_and_the_exports_hold_the_traces_numbers(load, name):
    traces = load(name).track(SAME_DAY)
    sender, weight = traces[-1].sources(DAY)[0]
    assert f"<b data-arrow>{weight:.3f}</b>" in formula_html(traces[-1], sender, DAY)
    assert json.loads(numbers_json(traces))["turns"][1]["state"] == traces[1].state
    rows = [row for row in csv.reader(io.StringIO(numbers_csv(traces))) if sender in row and DAY in row]
    assert pytest.approx(weight, abs=1e-4) in [float(row[-1]) for row in rows]


def test_a_line_like_a_formula_stays_text_in_a_spreadsheet(load):
    cells = {cell for row in csv.reader(io.StringIO(numbers_csv(load("sst").track([Turn("=1+1")])))) for cell in row}
    assert "'=1+1" in cells and "=1+1" not in cells


def test_the_notebook_runs():
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", 4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": ROOT / "docs"}}).execute()
    assert "monday" in str(notebook.cells[2].outputs)
