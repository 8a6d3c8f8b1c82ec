"""The figures in Chromium: what they plot, how they take a click, how they fit, and how they are saved."""

# ruff: noqa: E501  (a script for the browser)

import pytest
from playwright.sync_api import expect

from dst_core import Turn
from train.benchmarks.server import choose, press, settle

from .browsing import save, start, state

DAY, SOURCE = "hotel-book day", "train-day"
LINES = ("I need a train to Ely on Tuesday", "I also need a hotel for the same day")
RING = "[data-figure=graph]"
PLOTTED = f"document.querySelector('{RING}').data.filter(s => s.name == 'arrow').map(s => s.meta)"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
SIZES = [(1024, 768), (390, 844), (1280, 720)]
FITTED = """() => [...document.querySelectorAll('.view .js-plotly-plot')].every((plot) =>
  Math.abs(plot.querySelector('svg').getBoundingClientRect().width - plot.parentElement.clientWidth) < 2)"""
# Texts that leave their figure's frame or print over another. A line's box is taller than its letters.
MISPRINTS = """() => [...document.querySelectorAll('.sg-figure > div')].flatMap((frame) => {
  const bounds = frame.getBoundingClientRect(), texts = [...frame.querySelectorAll('text')].filter((t) => t.textContent);
  const boxes = texts.flatMap((text) => text.querySelector('.line') ? [...text.querySelectorAll('.line')] : text).map((text) => {
    const { left, right, top, bottom, width, height } = text.getBoundingClientRect(), pad = 0.2 * Math.min(width, height);
    return { words: text.textContent, left: left + pad, right: right - pad, top: top + pad, bottom: bottom - pad };
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const leaves = (a) => a.left < bounds.left || a.right > Math.min(bounds.right, innerWidth) || a.top < bounds.top || a.bottom > bounds.bottom;
  return boxes.flatMap((a, at) => [
    ...(leaves(a) ? [`clipped: ${a.words}`] : []),
    ...boxes.slice(at + 1).filter((b) => meet(a, b)).map((b) => `${a.words} under ${b.words}`),
  ]);
})"""


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def dot(page, slot, multiwoz):
    return page.locator(f"{RING} .scatterlayer .trace:nth-last-child(2) .point").nth(multiwoz.slot_names.index(slot))


def open_tab(page, tab):
    page.click(f"[data-arg-tab={tab}]")
    settle(page)


def test_the_plot_is_the_trace(page, load):
    start(page, "sst", *LINES)
    system = page.locator(".turn .bubble.system span").last.inner_text()
    trace = load("sst").track([LINES[0], Turn(LINES[1], system)])[-1]
    plotted = {arrow["sender"]: arrow["weight"] for arrow in page.evaluate(PLOTTED)}
    assert plotted == pytest.approx({s: w for s, w in trace.sources(DAY)[:5] if w >= 0.005}, abs=1e-5)


def test_one_tap_is_one_cut_and_a_dot_or_label_takes_the_focus(new_page, multiwoz):
    page = new_page(**PHONE)
    start(page, "relay", *LINES)
    row, focus = page.locator(f"tr[data-sender={SOURCE}]"), page.get_by_label("Slot in focus")

    def tap(locator):
        page.touchscreen.tap(*middle(locator))
        settle(page)

    tap(page.locator(f"{RING} .annotation").first)
    expect(row).to_contain_text("→ cut")
    assert DAY not in state(page)
    tap(page.locator(f"{RING} .annotation").first)
    expect(row).not_to_contain_text("cut")
    tap(dot(page, SOURCE, multiwoz))
    assert (focus.input_value(), state(page)[DAY]) == (SOURCE, "tuesday")
    for slot in ("attraction-area", "restaurant-book people", "hotel-stars"):
        tap(page.locator(f"{RING} text", has_text=slot))
        assert focus.input_value() == slot


def test_a_click_on_a_line_cuts_it_and_the_glance_goes_to_a_turn_and_slot(page, multiwoz):
    start(page, "relay", *LINES)
    on_line = "l => { const p = l.getPointAtLength(0).matrixTransform(l.getScreenCTM()); return [p.x, p.y] }"
    page.mouse.click(*page.locator(f"{RING} .scatterlayer .trace:nth-last-child(3) .js-line").nth(2).evaluate(on_line))
    expect(page.locator(f"tr[data-sender={SOURCE}]")).to_contain_text("→ cut")
    press(page, "Restore all")
    expect(page.locator(".sg-carried")).to_have_attribute("data-arg-slot", DAY)
    press(page, "Turn 1: train-destination becomes ely")
    assert (page.get_by_label("Slot in focus").input_value(), DAY in state(page)) == ("train-destination", False)


def test_relations_keeps_a_pair_of_its_own(page):
    start(page, "sst", *LINES)
    open_tab(page, "relations")
    choose(page, "From slot", "attraction-type")
    choose(page, "To slot", "taxi-leaveat")
    expect(page.locator(".sg-pair")).to_contain_text("attraction-type → taxi-leaveat. The schema gives no edge")
    box = page.locator("[data-figure=relations] .nsewdrag").first.bounding_box()
    page.mouse.click(box["x"] + box["width"] * 1.5 / 30, box["y"] + box["height"] * 0.5 / 30)
    expect(page.locator(".sg-pair")).to_contain_text("attraction-name → attraction-area")
    for tab in page.get_by_role("tab").all():
        tab.click()
        settle(page)
        assert (tab.get_attribute("aria-selected"), page.inner_text("#notice")) == ("true", "")
    open_tab(page, "graph")
    assert page.get_by_label("Slot in focus").input_value() == DAY


def test_no_label_is_clipped_or_printed_over(page):
    wrong = {}

    def look(*place):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(FITTED)
            wrong[*place, width] = page.evaluate(MISPRINTS)

    start(page, "sst", *LINES)
    for tracker, tabs in (("sst", ("relations", "results", "matrix")), ("gpt2-dsvgraph", ("matrix",)), ("relay", ())):
        choose(page, "Tracker", tracker)
        for tab in (*tabs, "graph"):
            open_tab(page, tab)
            look(tracker, tab)
        page.locator("[data-cut]").first.click()
        settle(page)
        look(tracker, "cut")
    assert {place: found for place, found in wrong.items() if found} == {}
    page.add_style_tag(content=".sg-figure text { font-size: 30px !important; }")
    assert page.evaluate(MISPRINTS)


def test_pictures_and_the_offline_file_show_the_screen(page, tmp_path):
    start(page, "relay", *LINES)
    choose(page, "Compare", "sst")
    page.click(f"[data-cut={SOURCE}]")
    settle(page)
    expect(page.locator(f".sg-compared [data-sender={SOURCE}] [data-effect]")).to_be_visible()
    slide = save(page, "[data-save=slide][data-format=svg]", tmp_path).read_text(encoding="utf-8")
    assert all(words in slide for words in (LINES[1], "Before", "After", "relay, k = ", f"cut {SOURCE} → {DAY}"))
    assert save(page, "[data-save=graph][data-format=png]", tmp_path, menu=False).read_bytes().startswith(b"\x89PNG")

    plotted, table = page.evaluate(PLOTTED), page.locator(".sg-sources [data-weight]").all_inner_texts()
    page.goto(save(page, "[data-download=html]", tmp_path).as_uri())
    page.wait_for_selector("body[aria-busy=false]")
    assert (page.evaluate(PLOTTED), page.locator(".sg-sources [data-weight]").all_inner_texts()) == (plotted, table)
    expect(page.locator("#outcome")).to_contain_text("tuesday")
    page.mouse.click(*middle(page.locator(f"{RING} .annotation").first))
    expect(page.locator(f"#state [data-slot='{DAY}'] .sg-value")).to_have_text("tuesday")
    page.select_option("#view", index=1)
    expect(page.locator("#caption")).to_contain_text("layer 1")
    page.get_by_role("button", name=LINES[0]).click()
    expect(page.locator(f"#state [data-slot='{DAY}']")).to_have_count(0)
