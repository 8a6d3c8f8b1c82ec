"""Every lesson as a class sees it on a projector, every exercise as a student solves it, and the static site."""

import re

from playwright.sync_api import expect

from dst_core.explain.claims import refute
from dst_core.explain.lessons import load_lessons
from dst_core.explain.play import Player
from dst_core.explain.readings import PLACEHOLDER, fill_readings
from dst_core.export.site import write_site
from dst_core.link import read_link
from train.benchmarks.server import choose, press, settle

from .browsing import apply_in_dialog, copy_link, save, say, state

LESSONS = [lesson for lesson in load_lessons() if not lesson.goal]
EXERCISES = [lesson for lesson in load_lessons() if lesson.goal]
NUMBER = re.compile(r"(?<![\w.:-])[+\N{MINUS SIGN}]?\d+(?:[.:]\d+)?%?")

# Each word in an element, and whether a person can see it: in the window, and neither scrolled away nor covered.
WORDS = """root => {
  const words = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    const home = parent.closest("svg") ? parent.closest("figure") : parent.closest("p, tr, h2, div");
    for (const { 0: word, index } of node.data.matchAll(/\\S+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const isAt = (x, y) => home?.contains(document.elementFromPoint(x, y));
      const isClear = ({ left, right, top, bottom }) => isAt(left + 1, top + 3) && isAt(right - 1, bottom - 3);
      const boxes = [...range.getClientRects()];
      words.push([word, boxes.length > 0 && boxes.every(isClear)]);
    }
  }
  return words;
}"""


def words_of(page, selector):
    return [word for one in page.locator(selector).all() for word in one.evaluate(WORDS)]


def numbers_in_sight(page, selector):
    return NUMBER.findall(" ".join(word for word, is_seen in words_of(page, selector) if is_seen))


def check_layout(page):
    assert [word for word, is_seen in words_of(page, ".card") if not is_seen] == []
    expect(page.locator("#line")).to_be_in_viewport(ratio=1)
    expect(page.locator(".turn[aria-current] .bubble.user")).to_be_in_viewport(ratio=0.9)


def home_of(reading, run):
    """Where the page prints a reading that is about the slot in focus. Any other may be anywhere outside the card."""
    quantity, argument = reading["quantity"], reading["arguments"] or ""
    if quantity in ("arrow", "effect"):
        cell = "data-weight" if quantity == "arrow" else "data-effect"
        return f'tr[data-sender="{run.sender(argument)}"] [{cell}]'
    return {"gate": f'[data-route="{argument}"]', "probability": ".belief, .sg-compared"}.get(quantity, ".box")


def check_numbers(page, reveal, runs):
    if reveal.screen.tab == "graph":
        page.wait_for_function("!document.querySelector('.sg-sources tbody tr:not(:has([data-effect]))')")
    if reveal.screen.tab == "model":
        expect(page.locator(".sg-stage.sg-open")).to_have_attribute("data-stage", reveal.screen.stage)
    if reveal.screen.tab == "results":
        expect(page.locator("[data-figure=slots]")).to_be_in_viewport(ratio=0.99)
    assert page.inner_text(".reveal") == fill_readings(runs, reveal.text)
    assert set(NUMBER.findall(page.inner_text(".reveal"))) <= set(numbers_in_sight(page, ".box"))
    for reading in PLACEHOLDER.finditer(reveal.text) if reveal.screen.tab == "graph" else ():
        if NUMBER.fullmatch(printed := fill_readings(runs, reading[0])):
            assert printed in numbers_in_sight(page, home_of(reading, runs[""])), reading[0]


def choose_view(page, view):
    press(page, f"Layer {view.layer + 1}")
    press(page, f"Head {view.head + 1}")


def use(page, selector):
    """A control that the step needs must be in sight without scrolling."""
    expect(page.locator(selector)).to_be_in_viewport()
    page.click(selector)
    settle(page)


def take_step(page, step):
    if step.say:
        say(page, step.say)
    elif step.edit:
        page.click(f"[data-edit={'user' if step.edit.user else 'system'}][data-turn='{step.edit.turn}']")
        apply_in_dialog(page, step.edit.user or step.edit.system)
    elif step.cut and not page.is_visible(f'button[data-cut="{step.cut}"]'):
        page.select_option("select[data-do=choose_sender]", step.cut)
        settle(page)
        use(page, "[data-do=cut]")
    elif step.cut:
        use(page, f'button[data-cut="{step.cut}"]')
    elif step.press:
        use(page, f"button:text-is('{step.press}')")
    elif step.previous:
        ((slot, value),) = step.previous.items()
        use(page, "[data-earlier]")
        page.select_option("#editor [name=slot]", slot)
        settle(page)
        apply_in_dialog(page, value)
    elif step.view:
        choose_view(page, step.view)
    elif step.tab:
        press(page, step.tab.capitalize(), "tab")
    elif step.stage:
        use(page, f".sg-stage[data-stage={step.stage}]")
    elif step.pair:
        choose(page, "From slot", step.pair[0])
        choose(page, "To slot", step.pair[1])
    else:
        choose(page, *(("Tracker", step.tracker) if step.tracker else ("Slot in focus", step.focus)))


def runs_on_screen(page, player):
    dialogue, screen = read_link(copy_link(page))
    return player.runs(dialogue.turns, screen)


def take_steps(page, steps, player):
    for step in steps:
        if step.expect:
            runs = runs_on_screen(page, player)
            assert refute(runs, step.expect) is None, step.expect
            if page.is_visible(".sg-state"):
                assert state(page) == runs.get("after", runs[""]).trace.state
        else:
            take_step(page, step)
            assert page.inner_text("#notice") == ""


def go_on(page):
    page.press("[data-key=onward]", "Enter")
    settle(page)


def places(page):
    return [button.bounding_box() for button in page.locator(".card .steps button").all()]


def test_every_lesson_is_seen_and_tried_as_it_is_written(page, load, subtests):
    player = Player(load)
    press(page, "Results", "tab")
    published = set(NUMBER.findall(page.inner_text(".tab")))
    press(page, "Start the lessons")
    for number, lesson in enumerate(LESSONS, 1):
        expect(page.locator(".card h2")).to_have_text(f"Lesson {number} of {len(LESSONS)} {lesson.title}")
        with subtests.test(lesson.title):
            check_layout(page)
            assert page.locator(".pending, .suggestions, .turn.later, [data-effect]").count() == 0
        for part, reveal in enumerate(lesson.reveals, 1):
            go_on(page)
            with subtests.test(f"{lesson.title}, reveal {part}"):
                expect(page.locator("[data-key=onward]")).to_be_focused()
                check_numbers(page, reveal, player.runs(lesson.turns, reveal.screen))
                check_layout(page)
                measured = set(NUMBER.findall(page.inner_text(".measured")))
                assert measured <= {*published, *numbers_in_sight(page, ".box")}
        with subtests.test(f"{lesson.title}, try"):
            take_steps(page, lesson.try_it.steps, player)
            expect(page.locator(".card .try")).to_be_in_viewport(ratio=1)
        assert page.is_visible(".card .end") == (lesson is LESSONS[-1])
        go_on(page)
    expect(page.locator(".card")).to_be_hidden()


def test_a_double_click_reveals_once_and_no_button_moves(page):
    choose(page, "Lesson", "inside-relay")
    before = places(page)
    page.dblclick("[data-key=onward]", delay=150)
    settle(page)
    assert "step 1 of 6" in page.inner_text(".card h2") and places(page) == before
    press(page, "More")
    assert places(page) == before
    press(page, "Back")
    assert "step 1 of 6" in page.inner_text(".card h2")


def test_the_link_that_is_handed_in_opens_as_met(page, new_page, load):
    exercise = EXERCISES[0]
    choose(page, "Lesson", exercise.id)
    take_steps(page, exercise.goal.solution, Player(load))
    press(page, "Copy the link to hand in")
    expect(new_page(page.input_value("#link input")).locator(".goal")).to_contain_text("Goal met")


def test_every_exercise_is_solved_with_the_pages_controls(page, load, tmp_path):
    choose(page, "Lesson", EXERCISES[0].id)
    for exercise in EXERCISES:
        expect(page.locator(".goal")).to_contain_text("Not met yet")
        check_layout(page)
        take_steps(page, exercise.goal.solution, Player(load))
        expect(page.locator(".goal")).to_contain_text("Goal met")
        check_layout(page)
        go_on(page)
    (saved,) = load_lessons(save(page, "#save-lesson", tmp_path))
    assert saved.turns[-1].user == EXERCISES[-1].goal.solution[-1].edit.user


def test_the_static_lessons_reveal_and_cut_with_no_server(page, load, tmp_path):
    write_site([lesson for lesson in LESSONS if lesson.id in ("same-day", "inside-sst")], load, tmp_path / "site")
    page.goto((tmp_path / "site/index.html").as_uri())
    day = page.locator("#state [data-slot='hotel-book day'] .sg-value")
    expect(day).to_have_text("monday")
    page.click("#card :text-is('Reveal')")
    expect(day).to_have_text("none")
    page.click("[data-cut=train-day]")
    expect(day).to_have_text("monday")
    page.click("#card :text-is('Next')")
    for reveal in LESSONS[-1].reveals:
        page.click("#card :text-matches('^(Reveal|More)$')")
        expect(page.locator("#detail .sg-stage.sg-open")).to_have_attribute("data-stage", reveal.screen.stage)
    expect(page.locator("#card")).to_contain_text("That was the last lesson.")
