"""An experiment, as a Python call and as the page's events."""

import csv
import io

import pytest

from dst_core import InputError, Intervention, Tracker, Turn
from dst_core.experiment import run_experiment
from dst_core.outside import function_tracker
from dst_core.ui.lanes import Lane
from dst_core.ui.stock import Stock

from .conftest import ROOT
from .test_tracker import DAY
from .visiting import Visitor

TRAIN = "I need a train to Ely on Monday."
WORDINGS = ["I also need to book a hotel for the same day.", "Book a hotel on Friday.", '=1+1, "<b>" Zoë']


@pytest.fixture(scope="module")
def shelf(load, pizza):
    return Stock([load("relay"), load("sst")], samples=[pizza]).open()


@pytest.fixture
def visitor(shelf):
    visitor = Visitor(shelf)
    visitor.say(TRAIN)
    visitor.do("say", line="A hotel, please.", system="When?")
    return visitor


def run_on_page(visitor, wordings, trackers, slot=DAY):
    answer = {"rows": [], "total": 1}
    while len(answer["rows"]) < answer["total"]:
        given = {"wordings": "\n\n".join(wordings), "trackers": trackers, "slot": slot}
        answer = visitor.do("experiment_step", **given, rows=answer["rows"])
    return answer


def test_each_row_is_what_tracking_and_cutting_give(load):
    trackers = [load("relay"), load("sst")]
    found = run_experiment(trackers, WORDINGS, DAY, before=[TRAIN], system="When?")
    assert [row.wording for row in found.rows] == [wording for wording in WORDINGS for _ in trackers]
    for row, tracker in zip(found.rows, trackers * len(WORDINGS), strict=True):
        trace = tracker.track([TRAIN, Turn(row.wording, "When?")])[-1]
        assert (row.tracker, row.value, row.probability) == (f"{tracker.name}, k = 1", *trace.candidates[DAY][0])
        strongest = trace.sources(DAY)[0]
        assert (row.source, row.weight) == (strongest if strongest.weight >= 0.005 else ("", None))
        if row.source:
            after = dict(tracker.rerun(trace, Intervention(cut=[(row.source, DAY)])).candidates[DAY])
            assert row.probability + row.effect == pytest.approx(after.get(row.value, 0), abs=0.02)
    assert found.rows[0].source == "train-day" and found.rows[0].effect < 0
    values, effects, *_ = found.figure().to_plotly().data
    assert list(values.x) == [row.probability for row in found.rows[::2]] and effects.x[0] == found.rows[0].effect


def test_the_manuals_example_runs(load, monkeypatch, tmp_path):
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    monkeypatch.setattr(Tracker, "load", load)
    monkeypatch.chdir(tmp_path)
    exec(manual.partition("### An experiment")[2].partition("```python")[2].partition("```")[0], {})
    assert len((tmp_path / "wordings.csv").read_text(encoding="utf-8").splitlines()) == 1 + 3 * 2


def test_a_name_and_a_text_are_enough(load, monkeypatch):
    monkeypatch.setattr(Tracker, "load", load)
    found = run_experiment("sst", "A train on Monday.\n\nA train on Friday.\n")
    assert found.slot == load("sst").step("A train on Monday.").focus and len(found.rows) == 2


@pytest.mark.parametrize(
    ("wordings", "slot", "message"),
    [([], DAY, "needs a tracker and a wording"), (["Hi"], "hotel-colour", "hotel-colour")],
)
def test_a_bad_call_is_refused(load, wordings, slot, message):
    with pytest.raises(InputError, match=message):
        run_experiment(load("sst"), wordings, slot)


def test_the_csv_keeps_text_as_text_and_numbers_as_numbers(load, tmp_path):
    found = run_experiment(load("relay"), WORDINGS, DAY, before=[TRAIN])
    found.save(tmp_path / "found.csv")
    first, _, last = csv.DictReader(io.StringIO((tmp_path / "found.csv").read_bytes().decode("utf-8-sig")))
    assert last["wording"] == "'" + WORDINGS[-1]
    assert float(first["effect of its cut"]) == pytest.approx(found.rows[0].effect, abs=1e-4)


def test_a_tracker_with_no_probabilities_is_given_none(pizza):
    tracker = function_tracker(lambda turns: {pizza.slot_names[0]: "dontcare"}, pizza, "mine")
    found = run_experiment(tracker, ["Anything."])
    assert found.rows[0][2:7] == ("dontcare", None, "", None, None) and "1.0" not in found.to_csv()
    assert found.figure()["data"][0]["text"] == ["dontcare"]


def test_the_page_gives_the_rows_of_the_python_call(visitor, load):
    assert visitor.do("experiment_form")["line"] == "A hotel, please."
    answer = run_on_page(visitor, WORDINGS, ["relay", "sst"])
    found = run_experiment([load("relay"), load("sst")], WORDINGS, DAY, before=[TRAIN], system="When?")
    assert answer["csv"] == found.to_csv()
    assert '"<b>"' not in answer["html"]["experiment-table"] + str(answer["figure"])


def test_a_row_opens_as_a_chat_even_after_the_page_has_moved_on(visitor):
    base, (_, row) = visitor.page, run_on_page(visitor, WORDINGS[:1], ["relay", "sst"])["rows"]
    visitor.page = {"tracker": "relay", "schema_name": "pizza"}
    shown = visitor.do("open_wording", base=base, wording=WORDINGS[0], tracker="sst", slot=DAY)
    assert (shown["turns"], shown["title"], shown["state"].get(DAY, "none")) == (2, TRAIN, row[2])
    assert (visitor.page["tracker"], visitor.page["focus"]) == ("sst", DAY) and WORDINGS[0] in visitor.html("chat")


def test_an_empty_chat_takes_first_lines_in_any_schema(shelf, pizza):
    visitor = Visitor(shelf, schema_name="pizza")
    assert "first line" in visitor.do("experiment_form")["html"]["experiment-form"]
    assert run_on_page(visitor, ["A large pizza."], ["relay", "relay"], pizza.slot_names[0])["total"] == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"wordings": "hello\n" * 51}, "1 to 50 wordings, one a line, and there are 51"),
        ({"wordings": " \n"}, "there are 0"),
        ({"wordings": "hello\n\n" + "x" * 501}, "line 3: a line holds at most 500"),
        ({"trackers": ["relay", "sst", "relay"]}, "at most 2"),
        ({"trackers": ["other"]}, "other"),
        ({"slot": "hotel-colour"}, "hotel-colour"),
        ({"rows": [["too short"]]}, "rows"),
    ],
)
def test_bad_input_is_refused_before_any_row(visitor, changes, message):
    given = {"wordings": "hello", "trackers": ["sst"], "slot": DAY, "rows": []} | changes
    assert message in visitor.send("experiment_step", **given)["error"]


def test_all_its_work_waits_behind_peoples_turns(visitor, monkeypatch):
    queued, run = [], Lane.run
    monkeypatch.setattr(Lane, "run", lambda lane, job, optional=False: queued.append(optional) or run(lane, job))
    run_on_page(visitor, ["A hotel on the same day as that, if you would."], ["relay", "sst"])
    assert len(queued) >= 3 and all(queued)
