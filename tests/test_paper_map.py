"""The map from the papers' figures and tables to the page."""

import pytest

from dst_core.paper_map import baselines_table, load_map, slots_table
from dst_core.results import by_window, load_papers, load_results
from dst_core.ui.stock import Stock

from .visiting import Visitor

LIN, CHEN = load_map()
OPENED = {paper.id_of(entry): entry.opens for paper in (LIN, CHEN) for entry in paper.entries if entry.opens}


@pytest.fixture(scope="module")
def shelf(load, pizza):
    return Stock([load("relay"), load("sst"), load("gpt2-dsgraph")], samples=[pizza]).open()


def test_every_figure_and_table_has_an_entry():
    tables = [f"Table {number}" for number in "1234"]
    assert [entry.number for entry in LIN.entries] == [f"Figure {number}" for number in "123456"] + tables
    assert [entry.number for entry in CHEN.entries] == [f"Figure {n}" for n in ("1", "2", "3a", "3b", "4")] + tables


@pytest.mark.parametrize("id", OPENED)
def test_one_click_shows_the_counterpart(shelf, id):
    visitor, wanted = Visitor(shelf), OPENED[id]
    assert f'data-counterpart="{id}"' in visitor.do("paper_map")["html"]["papers"]
    shown = visitor.do("open_counterpart", id=id)
    assert (visitor.page["tab"], visitor.page["tracker"]) == (wanted.tab, wanted.tracker or "relay")
    assert not wanted.anchor or wanted.anchor in shown["figures"] or f">{wanted.anchor}<" in visitor.html("tab")
    assert not wanted.stage or f'sg-open" data-stage="{wanted.stage}"' in visitor.html("tab")
    assert not wanted.example or visitor.page["example"] == wanted.example


def test_a_counterpart_whose_figures_are_not_published_says_so(shelf, monkeypatch):
    monkeypatch.setattr("dst_core.ui.features.model.results_tab", lambda: ("", {}))
    html = Visitor(shelf).do("paper_map")["html"]["papers"]
    plots = [id for id, wanted in OPENED.items() if wanted.anchor in ("slots", "jaccard")]
    assert plots and not [id for id in plots if f'data-counterpart="{id}"' in html]
    assert "It has not been measured." in html


def test_a_models_counterpart_keeps_the_visitors_chat(shelf):
    visitor = Visitor(shelf)
    visitor.say("A cheap hotel, please.")
    assert visitor.do("open_counterpart", id="Chen et al. 2020, Figure 2")["title"] == "A cheap hotel, please."


def test_what_cannot_be_shown_says_why(shelf):
    visitor = Visitor(shelf, schema_name="pizza")
    html = visitor.do("paper_map")["html"]["papers"]
    assert "It needs sst" in html and 'data-counterpart="Chen et al. 2020, Figure 2"' not in html
    assert "It needs sst" in visitor.send("open_counterpart", id="Chen et al. 2020, Figure 2")["error"]
    assert "no counterpart" in visitor.send("open_counterpart", id="Lin et al. 2021, Table 2")["error"]


@pytest.mark.parametrize("paper", [LIN, CHEN], ids=["lin", "chen"])
def test_published_figures_have_columns_of_their_own(paper):
    results = load_results()
    table = baselines_table(paper, results)
    assert [head.partition(",")[0] for head in table.head[1:]] == ["published"] * (len(table.head) - 2) + [
        "measured here"
    ]
    rows = {model: figures for model, *figures in table.rows}
    assert all(rows[model][-1] == "not run" for model in paper.baselines) and rows["TRADE"][0].startswith("48.6")
    own = next(row for row in load_papers().rows if row.paper == paper.name and row.beside)
    measured = next(figures for _, label, figures in by_window(results) if label == own.beside)
    assert rows[own.model][-2:] == [f"{own.joint:.2f}", f"{measured['test']['joint']:.2f}"]


def test_accuracy_by_slot_lists_every_slot(multiwoz):
    assert sorted(slot for slot, _ in slots_table(CHEN, load_results()).rows) == sorted(multiwoz.slot_names)


def test_the_example_for_table_3_refers_to_its_day_and_does_not_name_it(shelf, multiwoz):
    first, *_, last = shelf.examples["day-referred-to"].lines
    days = multiwoz.slot("train-day").values
    assert any(day in first.lower() for day in days) and not any(day in last.lower() for day in days)
