"""The Model view, the papers' map and the experiment, in a browser at 1280x720."""

import csv
import json

import pytest
from playwright.sync_api import expect

from dst_core import Intervention, Turn
from dst_core.experiment import run_experiment
from train.benchmarks.server import choose, press, settle

from .browsing import save, state

DAY = "hotel-book day"
ATTENDS = {"relay": "graph", "sst": "rgat", "gpt2-dsgraph": "graph"}
NUMBERS = """items => Object.fromEntries(items.filter(item => item.querySelector('.sg-amount'))
    .map(item => [item.dataset.item, parseFloat(item.querySelector('.sg-amount').textContent.split('→').at(-1))]))"""
OVERFLOWING = """() => [...document.querySelectorAll('.sg-stage')].flatMap(stage => {
    const { right, bottom } = stage.querySelector('.sg-card').getBoundingClientRect();
    const isOut = (box) => box.right > right + 1 || box.bottom > bottom;
    return [...stage.querySelectorAll('text')].filter(text => isOut(text.getBoundingClientRect()))
        .map(text => text.textContent);
})"""


def turns_on(page, folder):
    saved = json.loads(save(page, "#save-chat", folder).read_text(encoding="utf-8"))
    return [Turn(turn["user"], turn.get("system", "")) for turn in saved["turns"]]


def numbers(page, stage):
    return page.eval_on_selector_all(f".sg-stage[data-stage={stage}] .sg-item", NUMBERS)


def open_experiment(page, wordings):
    page.click(".menu summary")
    page.click("#open-experiment")
    page.wait_for_selector("#experiment[open]")
    page.fill("#experiment textarea", "\n".join(wordings))


@pytest.mark.parametrize("name", ATTENDS)
def test_walking_a_model_shows_the_traces_numbers(page, load, tmp_path, name):
    choose(page, "Tracker", name)
    trace = load(name).track(turns_on(page, tmp_path))[-1]
    press(page, "Model", "tab")
    choose(page, "Slot in focus", DAY)
    for stage in trace.stages(DAY):
        expect(page.locator(".sg-stage.sg-open")).to_have_attribute("data-stage", stage.id)
        expect(page.locator(".stepper h3")).to_have_text(stage.title)
        for part in (".sg-diagram", ".sg-sentence", *[".sg-law"] * bool(stage.equation)):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".tab .js-plotly-plot")).to_have_count(len(stage.figures))
        if stage.id != "state":
            press(page, "Next stage")
    assert page.evaluate(OVERFLOWING) == []

    (value, probability), attends = trace.candidates[DAY][0], ATTENDS[name]
    assert numbers(page, "value")[value] == pytest.approx(probability, abs=0.011)
    last = next(stage for stage in trace.stages(DAY) if stage.id == attends).items[-1]
    ribbons = page.locator(f".sg-ribbon[data-to='{last.key}'][data-from*='-']").all()
    senders = {ribbon.get_attribute("data-from"): float(ribbon.get_attribute("data-weight")) for ribbon in ribbons}
    attention = trace.record.attention[-1]
    attention = attention if attention.ndim == 1 else attention[0] if trace.family.generates else attention.mean(0)
    assert senders.keys() - {DAY}
    for sender in senders.keys() - {DAY}:
        assert senders[sender] == pytest.approx(attention[trace.graph.edge(sender, DAY)], abs=0.01)

    page.click(f".sg-stage[data-stage={attends}] .sg-name")
    settle(page)
    press(page, "Cut all")
    expect(page.locator(f".sg-probed[data-stage={attends}]")).to_be_visible()
    value, probability = load(name).rerun(trace, Intervention(isolate=[DAY])).candidates[DAY][0]
    assert numbers(page, "value")[value] == pytest.approx(probability, abs=0.011)
    page.locator(".tab").get_by_role("button", name="Restore").click()
    expect(page.locator(".sg-probed[data-stage]")).to_have_count(0)


def test_a_phone_keeps_the_open_stage_in_sight(new_page):
    page = new_page(viewport={"width": 390, "height": 800})
    press(page, "Model", "tab")
    for name in ("Stage 8: State", "Stage 3: Slots"):
        press(page, name)
        page.locator(".sg-walk").scroll_into_view_if_needed()
        expect(page.locator(".sg-stage.sg-open .sg-card")).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_map_leads_to_a_papers_figure(page):
    page.click(".menu summary")
    page.click(".menu [data-papers]")
    press(page, "Show Chen et al. 2020, Figure 3a")
    expect(page.locator("#papers")).to_be_hidden()
    expect(page.locator("[data-figure=token_graph]")).to_be_in_viewport(ratio=0.9)


def test_an_experiment_is_run_saved_and_opened_as_a_chat(page, load, tmp_path):
    *before, last = turns_on(page, tmp_path)
    wordings = ["A room for that day too, please.", "Book a hotel on Friday.", "=<img src=x onerror=alert(1)>"]
    open_experiment(page, wordings)
    page.select_option("#experiment [name=slot]", DAY)
    page.select_option("#experiment [name=second]", "sst")
    page.click("#run-experiment")
    expect(page.locator("#experiment output")).to_have_text("6 of 6")
    found = run_experiment([load("relay"), load("sst")], wordings, DAY, before=before, system=last.system)
    cells = [row.locator("td").all_inner_texts() for row in page.locator("#experiment tr:has(td)").all()]
    assert [tuple(row[:3]) for row in cells] == [row[:3] for row in found.rows]
    assert [float(row[3]) for row in cells] == pytest.approx([row.probability for row in found.rows], abs=0.006)
    expect(page.locator("[data-figure=experiment]")).to_contain_text(wordings[-1])

    with save(page, "[data-keep=csv]", tmp_path, menu=False).open(encoding="utf-8-sig", newline="") as file:
        assert [row["wording"] for row in csv.DictReader(file)][::2] == [*wordings[:2], "'" + wordings[2]]
    assert wordings[1] in save(page, "[data-keep=svg]", tmp_path, menu=False).read_text(encoding="utf-8")

    page.locator("#experiment [data-tracker=sst]").nth(1).click()
    expect(page.locator("#experiment")).to_be_hidden()
    expect(page.locator(".bubble.user").last).to_contain_text(wordings[1])
    assert state(page).get(DAY, "none") == found.rows[3].value


def test_an_experiment_can_be_stopped_and_keeps_its_rows(page):
    open_experiment(page, [f"A hotel for {count} people." for count in range(51)])
    page.click("#run-experiment")
    expect(page.locator("#experiment [role=alert]")).to_contain_text("there are 51")
    page.fill("#experiment textarea", "\n".join(f"A hotel for {count} people." for count in range(50)))
    page.select_option("#experiment [name=second]", "sst")
    page.click("#run-experiment")
    expect(page.locator("#experiment progress")).to_have_attribute("max", "100")
    page.click("#stop-experiment")
    done = int(page.inner_text("#experiment output").removeprefix("Stopped after ").removesuffix(" of 100"))
    page.keyboard.press("Escape")
    press(page, "Matrix", "tab")
    assert 0 < page.locator("#experiment tr:has(td)").count() == done < 100
    page.reload()
    settle(page)
    assert len(page.input_value("#experiment textarea").splitlines()) == 50
