"""The page in Chromium, served by `python app.py`."""

import json
import shutil

import httpx
import pytest
from gradio_client import Client
from playwright.sync_api import expect

from dst_core import Turn
from dst_core.explain.lessons import load_lessons
from dst_core.export.site import write_site
from train.benchmarks.server import choose, chromium, free_port, open_page, press, running_app, settle

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
expect.set_options(timeout=30_000)
DAY = "hotel-book day"
PLOTTED = "document.querySelector('[data-figure=graph]').data.filter(s => s.name == 'arrow').map(s => s.meta)"


@pytest.fixture(scope="module")
def server():
    with running_app("--device", "cpu") as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, server):
    """Fails the test on a script error or a request to another host."""
    page, wrong = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.on("pageerror", wrong.append)
    page.on("request", lambda r: r.url.startswith((server.address, "data:", "blob:", "file:")) or wrong.append(r.url))
    page.goto(server.address)
    settle(page)
    yield page
    page.close()
    assert wrong == []


def say(page, *lines):
    for line in lines:
        page.fill("#line", line)
        page.press("#line", "Enter")
        settle(page)


def start(page, tracker, *lines):
    press(page, "New chat")
    choose(page, "Tracker", tracker)
    say(page, *lines)


def state(page):
    rows = page.locator(".sg-state tr").all()
    values = {row.get_attribute("data-slot"): row.locator(".sg-value").inner_text() for row in rows}
    return {slot: value for slot, value in values.items() if value != "none"}


def save(page, button, folder, menu=True):
    if menu:
        page.click(".menu summary")
    with page.expect_download() as download:
        page.click(button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def apply_in_dialog(page, text):
    page.wait_for_selector("#editor[open]")
    page.fill("#editor [name=text]", text)
    page.keyboard.press("Enter")
    settle(page)


def upload(page, name, text):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def test_it_opens_on_a_carry_over_that_fits_a_projector(page):
    assert page.locator("[aria-label=Tracker]").input_value() == "gpt2-dsgraph"
    assert page.locator(".sg-state [aria-current]").get_attribute("data-slot") == DAY
    assert page.evaluate("document.documentElement.scrollHeight") <= 720
    expect(page.locator(".serialized")).to_contain_text("generated")
    expect(page.locator(".caption")).to_contain_text("guided in training")


@pytest.mark.parametrize("tracker", ["sst", "gpt2-dsgraph"])
def test_a_typed_chat_is_tracked_and_the_plot_is_the_trace(page, load, tmp_path, tracker):
    start(page, tracker, "I need a train to Ely on Tuesday", "I also need a hotel for the same day")
    assert state(page) == {DAY: "tuesday", "train-day": "tuesday", "train-destination": "ely"}
    saved = json.loads(save(page, "[data-download=jsonl]", tmp_path).read_text())
    trace = load(tracker).track([Turn(turn["user"], turn["system"]) for turn in saved["turns"]])[-1]
    plotted = {arrow["sender"]: arrow["weight"] for arrow in page.evaluate(PLOTTED)}
    expected = {sender: weight for sender, weight in trace.sources(DAY) if sender in plotted}
    assert len(plotted) == 5 and plotted == pytest.approx(expected, abs=1e-5 if tracker == "sst" else 0.03)


def test_a_second_tab_shares_nothing_and_a_reload_loses_nothing(page, browser, server):
    start(page, "sst", "a cheap restaurant")
    other = open_page(browser, server.address)
    assert "restaurant-pricerange" not in state(other)
    start(other, "sst", "a train on friday")
    page.fill("#line", "half a line")
    page.reload()
    settle(page)
    assert (state(page), page.input_value("#line")) == ({"restaurant-pricerange": "cheap"}, "half a line")
    other.close()


def test_a_server_restart_loses_neither_the_chat_nor_the_line(browser):
    port, flags = free_port(), ("--checkpoint", "sst", "--only")
    with running_app(*flags, port=port) as server:
        page = open_page(browser, server.address)
        start(page, "sst", "a train on friday")
    say(page, "I am going to Ely")
    expect(page.locator("#notice")).to_contain_text("did not answer")
    with running_app(*flags, port=port):
        page.press("#line", "Enter")
        settle(page)
        assert state(page) == {"train-day": "friday", "train-destination": "ely"}
    page.close()


def test_an_edge_is_cut_by_a_click_and_restored_by_keyboard(page):
    choose(page, "Tracker", "sst")
    expect(page.locator("[data-sender=train-day] [data-effect]")).to_contain_text("\N{MINUS SIGN}")
    box = page.locator("[data-figure=graph] .trace:last-child .point").first.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=50)
    expect(page.locator(".probe")).to_contain_text(f"cut train-day → {DAY}")
    assert state(page).get(DAY) != "monday"
    page.focus("[data-cut=train-day]")
    page.keyboard.press("Enter")
    settle(page)
    assert state(page)[DAY] == "monday" and page.evaluate("document.activeElement.dataset.cut") == "train-day"
    press(page, "Earlier value…")
    apply_in_dialog(page, "sunday")
    assert state(page)[DAY] == "sunday"


def test_a_node_is_clicked_into_focus(page):
    box = page.locator("[data-figure=graph] text", has_text="taxi-leaveat").bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + box["height"] / 2, delay=50)
    expect(page.locator("[aria-label='Slot in focus']")).to_have_value("taxi-leaveat")


def test_the_lessons_are_walked_with_one_key(page):
    press(page, "Start the lessons")
    page.focus("[data-key=onward]")
    for number, lesson in enumerate(load_lessons(), 1):
        expect(page.locator(".card h2")).to_contain_text(f"Lesson {number} of")
        page.keyboard.press("Enter")
        settle(page)
        assert "{" not in page.inner_text(".reveal") and page.input_value("[aria-label=Tracker]") == lesson.tracker
        page.keyboard.press("Enter")
        settle(page)


@pytest.mark.parametrize("tracker", ["sst", "gpt2-dsgraph", "gpt2-dsvgraph", "gpt2-nograph"])
def test_every_tab_draws(page, tracker):
    choose(page, "Tracker", tracker)
    for tab in ("Matrix", "Inside", "Formula", "Relations", "Results", "Graph"):
        press(page, tab, "tab")
        assert page.inner_text("#notice") == "" and page.inner_text(".tab").strip()
        assert page.locator("[data-figure]").count() == page.locator(".js-plotly-plot").count()


def test_an_edit_of_the_first_turn_flows_through_three_bookings(page):
    start(
        page, "sst", "I need a train from Ely to Cambridge on Monday, leaving after 10:15", "Yes, book it for 2 people"
    )
    expect(page.locator(".pending")).to_contain_text("reference number")
    say(page, "I also need the Gonville Hotel for the same day", "Book it for 2 people and 3 nights")
    expect(page.locator(".pending")).to_contain_text("reference number")
    say(page, "I need a taxi from the hotel to Nandos, leaving at 19:00")
    expect(page.locator(".pending")).to_contain_text("pretend taxi")
    assert state(page).items() >= {DAY: "monday", "taxi-departure": "gonville hotel"}.items()
    press(page, "Edit or retry turn 1")
    apply_in_dialog(page, "I need a train from Ely to Cambridge on Friday, leaving after 10:15")
    assert state(page).items() >= {"train-day": "friday", DAY: "friday", "taxi-departure": "gonville hotel"}.items()


def test_both_sides_a_correction_and_a_comparison(page):
    start(page, "sst", "I need a hotel")
    page.check("#both-sides")
    page.fill("#system-line", "Which area would you like the hotel to be in?")
    say(page, "the north")
    page.click("[data-correct=hotel-area]")
    apply_in_dialog(page, "up")
    expect(page.locator("#editor [role=alert]")).to_contain_text("only the values")
    apply_in_dialog(page, "West")
    expect(page.locator("[data-slot=hotel-area]")).to_contain_text("west set by you")
    choose(page, "Compare", "gpt2-nograph")
    expect(page.locator(".state")).to_contain_text("gpt2-nograph")
    choose(page, "Example", "taxi")
    press(page, "Last chat")
    expect(page.locator(".transcript")).to_contain_text("Which area would you like the hotel to be in?")


def test_bad_lines_are_refused_and_text_stays_text(page, tmp_path):
    odd = "<img src=x onerror=alert(1)> **hi** ${1+1} {{x}} </script> 🚂"
    start(page, "sst", odd, "")
    expect(page.locator("#notice")).to_contain_text("empty")
    say(page, "a" * 10_000)
    expect(page.locator("#notice")).to_contain_text("at most 500")
    assert len(page.input_value("#line")) == 10_000
    assert page.locator(".bubble.user span").all_inner_texts() == [odd] and not page.locator("#slotgraph img").count()
    page.goto(save(page, "[data-download=html]", tmp_path).as_uri())
    expect(page.locator("#chat")).to_contain_text(odd)


def test_uploads_show_gold_errors_and_a_bad_one_changes_nothing(page):
    choose(page, "Tracker", "sst")
    upload(page, "two.csv", "dialogue,user,train-day\na,a train on monday,sunday\nb,a train on friday,friday\n")
    expect(page.locator(".transcript")).to_contain_text("1 wrong against gold")
    choose(page, "Uploaded dialogue", "1")
    expect(page.locator(".transcript")).to_contain_text("matches gold")
    upload(page, "bad.jsonl", '{"turns": []}\n{"turns": [{}]}\n')
    expect(page.locator("#notice")).to_contain_text("bad.jsonl, line 2")
    upload(page, "big.jsonl", " " * 5_000_001)
    expect(page.locator("#notice")).to_contain_text("limit of 5 MB")
    assert state(page) == {"train-day": "friday"}


def test_figures_and_the_chat_are_saved_and_open_offline(page, tmp_path):
    assert "hotel-book day" in save(page, "[data-save=graph][data-format=svg]", tmp_path, menu=False).read_text()
    assert save(page, "[data-save=sources][data-format=png]", tmp_path, menu=False).read_bytes()[1:4] == b"PNG"
    exported = save(page, "[data-download=html]", tmp_path)
    page.context.set_offline(True)
    page.goto(exported.as_uri())
    assert state(page)[DAY] == "monday"
    expect(page.locator("#sources")).to_contain_text("train-day")


def test_the_static_lessons_cut_edges_with_no_server(page, load, tmp_path):
    write_site([lesson for lesson in load_lessons() if lesson.id == "same-day"], load, tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    assert state(page)[DAY] == "monday"
    page.select_option("#cut", "train-day")
    assert state(page).get(DAY) != "monday"


def test_it_stacks_on_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_track_is_the_only_public_endpoint(server):
    client = Client(server.address, verbose=False, analytics_enabled=False)
    assert list(client.view_api(return_format="dict")["named_endpoints"]) == ["/track"]
    tracked = client.predict({"turns": [{"user": "a train on monday"}]}, "sst", api_name="/track")
    assert tracked["turns"][0]["state"] == {"train-day": "monday"}
    with pytest.raises(Exception, match="no tracker"):
        client.predict({"turns": []}, "checkpoints/sst", api_name="/track")
    with httpx.Client(base_url=server.address, trust_env=False) as web:
        assert [web.get("gradio_api/file=app.py").status_code, web.post("gradio_api/upload").status_code] == [404, 404]
