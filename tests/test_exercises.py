"""An exercise's goal on the page, and marking the links that students hand in."""

import csv

import pytest

from dst_core.ui.stock import Stock
from train.__main__ import main

from .visiting import Visitor

DAY = "hotel-book day"
CUT = ("cut", {"sender": "restaurant-book day", "receiver": DAY})
TABLE = "I need a hotel for the same day as my table."


@pytest.fixture(scope="module")
def shelf(load):
    return Stock([load("relay"), load("sst")]).open()


@pytest.fixture
def mark(tmp_path, load, monkeypatch):
    monkeypatch.setattr("train.teaching.Tracker.load", load)

    def run(text, *flags, out="marks.csv"):
        (tmp_path / "links.txt").write_text(text, encoding="utf-8")
        main(["mark", str(tmp_path / "links.txt"), "--out", str(tmp_path / out), *flags])
        with (tmp_path / out).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return run


def attempt(shelf, exercise, *events):
    """The card, and the link to hand in."""
    visitor = Visitor(shelf)
    visitor.do("lesson", id=exercise)
    for event, arguments in events:
        visitor.do(event, **arguments)
    return visitor.html("card"), f"http://127.0.0.1:7860/#{visitor.do('link')['fragment']}"


@pytest.mark.parametrize(
    ("exercise", "events", "why_not"),
    [
        ("one-edge", [CUT], ""),
        ("one-edge", [], "after.cuts is 1"),
        ("one-edge", [CUT, ("cut", {"sender": "hotel-area", "receiver": DAY})], "found 2"),
        ("one-edge", [("cut", {"sender": "hotel-area", "receiver": DAY})], "friday against friday"),
        ("one-edge", [CUT, ("flatten", {})], "does not allow Flatten"),
        ("one-edge", [("switch", {"tracker": "sst"}), CUT], "is for relay"),
        ("one-edge", [("window", {"k": 2}), CUT], "is for k = 1"),
        ("one-edge", [("go_to", {"turn": 0}), CUT], "must be on turn 3"),
        ("one-edge", [("edit", {"turn": 2, "line": TABLE}), CUT], "must stay as it was"),
        ("other-source", [("edit", {"turn": 2, "line": TABLE})], ""),
        ("other-source", [("edit", {"turn": 2, "line": "A hotel on FRIDAY!"})], "says[friday]"),
        ("other-source", [("say", {"line": TABLE})], "Only the last"),
        ("other-source", [("correct", {"slot": DAY, "value": "friday"})], "set by hand"),
        ("wrong-day", [("drop_turn", {})], "is empty"),
    ],
)
def test_the_page_and_the_marks_agree(shelf, mark, exercise, events, why_not):
    card, link = attempt(shelf, exercise, *events)
    (row,) = mark(f"Student A: {link}\n")
    assert ("Goal met" in card, "data-link" in card, row["met"] == "yes") == (not why_not,) * 3
    assert row["student"] == "Student A" and why_not in row["why not"] and bool(row["why not"]) == bool(why_not)


def test_a_bad_line_costs_no_other_its_mark_and_formulas_stay_text(shelf, mark):
    _, solved = attempt(shelf, "one-edge", CUT)
    _, formula = attempt(shelf, "wrong-day", ("edit", {"turn": 0, "line": "=SUM(A1:A9)"}))
    _, lesson = attempt(shelf, "same-day")
    rows = mark(f'name,first,second\n"=1+1",{solved},{formula}\n\n@B {solved[:-20]}\nZoë\t{lesson}\n{solved}')
    assert [(row["line"], row["student"], row["met"]) for row in rows] == [
        ("1", "name first second", "no"),
        ("2", "'=1+1", "yes"),
        ("2", "'=1+1", "no"),
        ("4", "'@B", "no"),
        ("5", "Zoë", "no"),
        ("6", "", "yes"),
    ]
    assert rows[1]["probe"] == f"cut restaurant-book day → {DAY}" and rows[2]["chat"] == "'=SUM(A1:A9)"
    assert "cut short" in rows[3]["why not"] and "no exercise" in rows[4]["why not"]


def test_marks_replace_nothing_unasked(mark, tmp_path):
    (tmp_path / "marks.csv").write_text("with my comments")
    for flags, out in (((), "marks.csv"), (("--force",), "links.txt")):
        with pytest.raises(SystemExit):
            mark("Student A\n", *flags, out=out)
    assert (tmp_path / "marks.csv").read_text() == "with my comments"
    assert len(mark("Student A\n", "--force")) == 1


def test_an_exercise_reveals_nothing_on_request(shelf):
    visitor = Visitor(shelf, lesson="one-edge")
    assert "nothing more to reveal" in visitor.send("reveal")["error"]
