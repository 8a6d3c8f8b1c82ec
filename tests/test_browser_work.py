"""Nothing that was typed or corrected in the browser is lost: undo, earlier chats, files, schemas and links."""

import csv
import json

from playwright.sync_api import expect

from train.benchmarks.server import choose, press, settle

from .browsing import apply_in_dialog, copy_link, correct, from_menu, lines, save, say, start, state, upload

DAYS = ("monday", "tuesday", "wednesday")
SCHEMA = """name: outing
domains:
  ferry:
    slots:
      day: {description: day of the ferry, values: [monday, friday, sunday]}
  concert:
    slots:
      day: {description: day of the concert, values: [monday, friday, sunday]}
"""


def asks_before_closing(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def reload(page):
    page.reload()
    settle(page)


def test_undo_and_redo_take_each_kind_of_action_in_turn(page):
    start(page, "sst", "a train on monday", "going to ely")
    press(page, "Edit or retry turn 1")
    apply_in_dialog(page, "a train on friday")
    press(page, "Set a slot…")
    page.select_option("#editor select", "hotel-area")
    settle(page)
    apply_in_dialog(page, "North")
    friday = {"train-day": "friday", "train-destination": "ely"}
    states = [{"train-day": "monday"}, friday | {"train-day": "monday"}, friday, friday | {"hotel-area": "north"}]
    for expected in reversed(states):
        assert state(page) == expected
        press(page, "Undo")
    reload(page)
    for expected in states:
        press(page, "Redo")
        assert state(page) == expected
    assert page.is_disabled("#redo")


def test_every_typed_chat_is_put_aside_and_closing_asks_until_it_is_saved(page, tmp_path):
    assert not asks_before_closing(page)
    start(page, "sst", "a train on monday")
    start(page, "sst", "a cheap hotel")
    page.select_option("select[aria-label=Lesson]", index=1)
    choose(page, "Window k", "2")
    page.select_option("select[aria-label=Lesson]", index=2)
    press(page, "Last chat")
    assert lines(page) == ["a cheap hotel"]
    save(page, "#save-chat", tmp_path)
    assert asks_before_closing(page)
    reload(page)
    from_menu(page, "#list-earlier")
    press(page, "Open")
    assert lines(page) == ["a train on monday"]
    save(page, "#save-chat", tmp_path)
    assert not asks_before_closing(page)


def test_a_file_keeps_every_correction_over_steps_and_a_reload_and_is_saved_whole(page, tmp_path):
    turns = [[{"system": "", "user": f"a train on {day}", "state": {"train-day": day}}] for day in DAYS]
    dialogues = [{"id": day, "batch": 7, "turns": one} for day, one in zip(DAYS, turns, strict=True)]
    upload(page, "three.jsonl", "\n".join(map(json.dumps, dialogues)))
    for value in ("saturday", "sunday"):
        correct(page, "train-day", value)
        press(page, "Next dialogue")
    reload(page)
    choose(page, "Uploaded dialogue", "0")
    assert state(page) == {"train-day": "saturday"}
    press(page, "New chat")
    assert page.is_hidden("#uploaded")
    press(page, "Last chat")
    *changed, last = map(json.loads, save(page, "#save-chat", tmp_path).read_text().splitlines())
    assert last == dialogues[2] and [one["batch"] for one in changed] == [7, 7]
    assert [one["turns"] for one in changed] == [
        [turns[index][0] | {"corrections": {"train-day": value}}] for index, value in enumerate(("saturday", "sunday"))
    ]


def test_a_file_is_accounted_for_and_its_errors_are_stepped_through_and_saved(page, tmp_path):
    rows = ["a,a train on monday,monday,x", "b,a train on tuesday,sunday,y", "c,a train on friday,sunday,z"]
    upload(page, "three.csv", "\n".join(["dialogue,user,Train Day,mood", *rows]))
    assert "mood" in page.inner_text("#uploaded pre") and "matches gold" in page.inner_text(".transcript")
    assert page.is_checked("#labelled input")
    for button, day in (("Next error", "tuesday"), ("Next error", "friday"), ("Previous error", "tuesday")):
        press(page, button)
        assert lines(page) == [f"a train on {day}"] and "1 wrong against gold" in page.inner_text(".transcript")
    press(page, "Previous error")
    assert "no earlier error" in page.inner_text("#notice")
    listed = csv.DictReader(save(page, "#save-errors", tmp_path, menu=False).read_text("utf-8-sig").splitlines())
    assert [(row["dialogue"], row["predicted"]) for row in listed] == [("b", "tuesday"), ("c", "friday")]
    upload(page, "bad.jsonl", '{"turns": []}\n{"turns": [{}]}\n')
    assert "bad.jsonl, line 2" in page.inner_text("#notice")
    upload(page, "big.jsonl", " " * 5_000_001)
    assert "limit of 5 MB" in page.inner_text("#notice") and state(page) == {"train-day": "tuesday"}


def test_a_dialogue_that_the_page_cannot_show_is_passed_over_and_named(page, tmp_path):
    upload(page, "long.csv", f"dialogue,user,train-day\na,{'so ' * 200},monday\nb,a train on friday,sunday\n")
    assert lines(page) == ["a train on friday"] and "Dialogue a was not opened" in page.inner_text("#notice")
    assert len(save(page, "#save-errors", tmp_path, menu=False).read_text().splitlines()) == 2
    expect(page.locator("#notice")).to_contain_text("left out: 1")


def test_a_doubt_is_answered_with_a_button(page):
    upload(page, "talk.csv", "dialogue,user,system\na,a train please,Which day?\na,monday,Where to?\n")
    page.locator("#doubt .readings button", has_text="repl").click()
    settle(page)
    assert page.locator(".turn .bubble span").all_inner_texts() == ["a train please", "Which day?", "monday"]


def test_a_schema_is_written_chatted_in_cut_saved_and_opened_in_a_new_browser(page, new_page, tmp_path):
    press(page, "Write a schema")
    page.fill("#schema textarea", SCHEMA.replace("concert, values", "concert, valeus"))
    expect(page.locator("#schema .mistake")).to_contain_text("Line 8")
    page.fill("#schema textarea", SCHEMA)
    expect(page.locator("[data-figure=schema]")).to_contain_text("concert-day")
    press(page, "Chat in this schema")
    assert asks_before_closing(page) and "Untrained" in page.inner_text(".state")
    say(page, "I need a ferry on Friday", "I also want a concert on the same day")
    both = {"ferry-day": "friday", "concert-day": "friday"}
    assert state(page) == both
    page.click("[data-cut=ferry-day]")
    settle(page)
    assert state(page) != both
    saved = save(page, "#save-chat", tmp_path)
    assert not asks_before_closing(page)
    other = new_page()
    assert other.input_value("select[aria-label=Schema]") == "multiwoz"
    upload(other, saved.name, saved.read_text())
    assert state(other) == both and other.inner_text("#notice") == ""
    press(other, "Write a schema")
    assert other.input_value("#schema textarea") == SCHEMA


def test_a_link_opens_the_same_screen_in_a_new_browser(page, new_page, server):
    start(page, "sst", "I need a train on Tuesday", "I also need a hotel for the same day", "in the north")
    choose(page, "Compare", "relay")
    page.locator(".bubble.user").nth(1).click()
    settle(page)
    page.click("[data-cut=train-day]")
    press(page, "Matrix", "tab")
    link = copy_link(page)
    other = new_page(link)
    assert other.inner_text("#slotgraph .belief") == page.inner_text("#slotgraph .belief") and lines(other) == lines(
        page
    )
    assert other.get_attribute("#slotgraph", "data-tab") == "matrix" and "cut train-day" in other.inner_text(".probe")
    assert other.url == server.address
    say(other, "for 3 nights")
    other.goto(link[:-20])
    expect(other.locator("#notice")).to_contain_text("damaged or was cut short")
    assert lines(other)[-1] == "for 3 nights"
