"""The shipped lessons against the shipped weights, the lesson file, and the card."""

import re
from html import unescape

import pytest

from dst_core.errors import InputError
from dst_core.explain.checks import check_lesson
from dst_core.explain.gains import half_gains
from dst_core.explain.lessons import load_lessons, parse_lesson
from dst_core.explain.play import Player, tell
from dst_core.ui.stock import Stock
from dst_core.yaml_files import Document
from train.__main__ import main

from .conftest import ROOT
from .visiting import Visitor

LESSONS = {lesson.id: lesson for lesson in load_lessons()}
DAY = "hotel-book day"
MINE = """\
title: Mine
tracker: relay
chat:
- user: I need a train on Monday.
- {system: "Anything else?", user: A hotel for the same day.}
focus: hotel-book day
question: Which day?
reveal: It is {value}.
claims: [value is monday]
"""


def parse(text):
    return parse_lesson(Document(text, "mine.yaml"), "mine")


def card(visitor):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", visitor.html("card"))).split())


def lines(visitor):
    return list(map(unescape, re.findall(r'class="bubble user".*?<span[^>]*>(.*?)</span>', marks_off(visitor))))


def marks_off(visitor):
    return re.sub(r"</?mark[^>]*>", "", visitor.html("chat"))


@pytest.fixture(scope="module")
def shelf(load, pizza):
    return Stock([load("relay"), load("sst")], samples=[pizza]).open()


@pytest.fixture
def visitor(shelf):
    return Visitor(shelf)


@pytest.mark.parametrize("name", LESSONS)
def test_every_claim_try_and_goal_of_a_lesson_holds(load, name):
    assert list(map(str, check_lesson(LESSONS[name], load))) == []


def test_every_corpus_figure_that_a_lesson_quotes_is_published(load):
    player = Player(load)
    quoting = [(lesson, reveal) for lesson in LESSONS.values() for reveal in lesson.reveals if reveal.measured]
    assert quoting
    assert [one.id for one, reveal in quoting if not tell(reveal, player.runs(one.turns, reveal.screen))[1]] == []


def test_the_shipped_lessons_can_be_tried_and_are_in_the_guide():
    guide = (ROOT / "docs/teaching.md").read_text()
    assert [lesson.title for lesson in LESSONS.values() if lesson.title not in " ".join(guide.split())] == []
    assert all(any(step.expect for step in one.try_it.steps) for one in LESSONS.values() if not one.goal)
    assert sum(bool(lesson.goal) for lesson in LESSONS.values()) == 5
    carried = ("same-day", "taxi", "unlisted-name", "rival-sources", "edit-the-past", "guided-arrow", "three-families")
    assert {len(LESSONS[name].variants) + 1 for name in carried} == {9}


@pytest.mark.parametrize(
    ("more", "claim", "found"),
    [
        ("then: [{reveal: x, focus: train-day, claims: [value is friday]}]", "value is friday", "found monday"),
        ("then: [{reveal: 'It is {valeu}.'}]", "reveal", "is not a reading"),
        ("then: [{reveal: 'It is {the day}.'}]", "reveal", "braces"),
        ("try: {steps: [cut: train-day, expect: after.value is monday]}", "expect: after.value is monday", "found"),
        ("try: {steps: [cut: no-such]}", "the lesson runs", "no-such"),
        ("stage: rgat", "the lesson runs", "choose from line, words"),
        ("view: {layer: 9}", "the lesson runs", "no layer 9"),
        ("goal: {may_change: [cut], claims: [value is monday], solution: [cut: train-day]}", "goal", "met before"),
        ("goal: {may_change: [cut], claims: [after.cuts is 2], solution: [cut: train-day]}", "solution", "found 1"),
    ],
)
def test_what_is_not_so_is_caught(load, more, claim, found):
    (failure,) = check_lesson(parse(MINE + more), load)
    assert failure.claim == claim and found in failure.found


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ("try: {steps: [{say: a, cut: b}]}", "line 10: .*one key"),
        ("try: {steps: [edit: {turn: 0}]}", "either `user` or `system`"),
        ("then: [{reveal: x, turn: 2}]", "turn is 2"),
        ("intervention: {cuts: []}", "line 10: .*no such key"),
        ("schema: nowhere", "line 10: nowhere: no such schema"),
        ("format: 2", "format 1, not 2"),
    ],
)
def test_a_mistake_in_the_file_is_named(more, problem):
    with pytest.raises(InputError, match=problem):
        parse(MINE + more)


def test_a_later_part_keeps_the_screen_and_not_the_words():
    first, second = parse(MINE + "intervention: {flatten: true}\nthen: [{tracker: sst, reveal: x}]").reveals
    assert second.screen == first.screen.model_copy(update={"tracker": "sst"}) and second.screen.probe.flatten
    assert (second.text, second.claims) == ("x", ())


def test_the_formula_tab_of_a_released_lesson_opens_on_the_formula(load, tmp_path):
    (tmp_path / "mine.yaml").write_text(MINE.replace("relay", "sst") + "tab: formula")
    visitor = Visitor(Stock([load("sst")], lessons=[tmp_path]).open())
    visitor.do("lesson", id="mine")
    visitor.do("reveal")
    assert "data-arrow" in visitor.html("tab")


def test_the_halves_gains_are_counted_by_hand():
    def report(*accuracies):
        return {"by_slot": [{"slot": slot, "accuracy": one} for slot, one in zip("abcd", accuracies, strict=True)]}

    assert half_gains(report(92, 94, 90, 89), report(90, 90, 90, 90)) == {"early": 3, "late": -0.5}


def test_a_question_gives_nothing_away(visitor):
    shown = visitor.do("lesson", id="no-preference")
    assert (shown["turns"], shown["pending"]) == (1, "") and "pending" not in visitor.html("chat")
    assert "dontcare" not in visitor.html("glance") + visitor.html("card")
    assert not shown["wantsEffects"] and "data-effect" not in visitor.html("sources")
    assert visitor.do("reveal")["pending"] and "dontcare" in card(visitor)


def test_reveal_keeps_the_lines_that_were_typed(visitor):
    visitor.do("lesson", id="belief-state")
    assert visitor.say("Italian, please.", "For 4 people.")["pending"]
    for _ in range(2):
        assert not visitor.do("reveal")["began"]
        assert lines(visitor) == [*(turn.user for turn in LESSONS["belief-state"].turns), "For 4 people."]
        assert visitor.page["turn"] == 1 and "italian" in card(visitor)


def test_reveal_puts_a_reworded_chat_aside(visitor):
    visitor.do("lesson", id="same-day")
    visitor.do("edit", turn=0, line="I need a train on Friday.")
    shown = visitor.do("reveal")
    assert shown["began"] and "Last chat" in shown["notice"] and shown["state"]["train-day"] == "monday"


@pytest.mark.parametrize(
    ("event", "arguments", "stays"),
    [
        ("go_to", {"turn": 0}, False),
        ("switch", {"tracker": "sst"}, False),
        ("window", {"k": 2}, False),
        ("edit", {"turn": 0, "line": "A train on Friday."}, False),
        ("pair_example", {"sender": "hotel-area", "receiver": "restaurant-area"}, False),
        ("restore", {}, True),
    ],
)
def test_a_reveal_belongs_to_its_turn_and_can_be_shown_again(visitor, event, arguments, stays):
    visitor.do("lesson", id="same-day")
    page, words = visitor.do("reveal")["page"], card(visitor)
    visitor.do(event, **arguments)
    assert ("That arrow" in card(visitor)) == stays and "Show it again" in card(visitor) and "Try it" in card(visitor)
    assert visitor.do("reveal")["page"] == page and card(visitor) == words


def test_a_lessons_words_stay_text(load, tmp_path):
    (tmp_path / "mine.yaml").write_text(MINE.replace("Mine", "<i>a</i>").replace("It is", "<i>b</i>") + "try: <i>c</i>")
    visitor = Visitor(Stock([load("relay")], lessons=[tmp_path]).open())
    visitor.do("lesson", id="mine")
    visitor.do("reveal")
    assert visitor.html("card").count("&lt;i&gt;") == 3 and "<i>" not in visitor.html("card") + visitor.html("pickers")
    assert "nothing more" in visitor.send("reveal", part=1)["error"]


def saved_and_served(visitor, folder, load):
    (folder / "mine.yaml").write_text(visitor.do("lesson_file")["text"], encoding="utf-8")
    (lesson,) = load_lessons(folder)
    assert check_lesson(lesson, load) == []
    opening = Stock([load("relay"), load("sst")], lessons=[folder]).open()
    (name,) = (name for name in opening.schema_names if "mine" in opening.for_schema(name).lessons)
    other = Visitor(opening, schema_name=name)
    other.do("lesson", id="mine")
    other.do("reveal")
    return lesson, other


def test_a_screen_saved_as_a_lesson_comes_back_as_its_reveal(visitor, load, tmp_path):
    assert "no turns" in visitor.send("lesson_file")["error"]
    visitor.do("window", k=2)
    visitor.say("I need a train on Monday: {wording} {day} #1 'Zoë'", "A hotel for the same day.", "Thanks.")
    visitor.do("go_to", turn=0)
    visitor.do("correct", slot="train-departure", value="ely")
    visitor.do("go_to", turn=1)
    visitor.do("compare", tracker="sst")
    visitor.do("choose_view", layer=1, head=None)
    visitor.do("cut", sender="train-day", receiver=DAY)
    lesson, other = saved_and_served(visitor, tmp_path, load)
    assert {"value is monday", "compared.value is monday"} <= set(lesson.reveals[0].claims)
    assert lines(other) == lines(visitor) and other.shown["state"] == visitor.shown["state"]
    same = ("tracker", "k", "compare", "turn", "focus", "sender", "view", "probe", "tab")
    assert [other.page[name] for name in same] == [visitor.page[name] for name in same]


def test_a_saved_lesson_brings_a_visitors_schema_along(shelf, load, tmp_path):
    visitor = Visitor(shelf, schema_text="name: vet\ndomains:\n  visit:\n    slots:\n      pet: {values: [cat, dog]}\n")
    visitor.say("I want to bring my dog for a visit.")
    lesson, other = saved_and_served(visitor, tmp_path, load)
    assert lesson.schema.name == "vet" and other.shown["state"] == visitor.shown["state"]


def test_static_refuses_a_lesson_whose_claim_fails(tmp_path, load, monkeypatch, capsys):
    monkeypatch.setattr("train.teaching.Tracker.load", load)
    (source := tmp_path / "mine.yaml").write_text(MINE.replace("is monday", "is friday"))
    (site := tmp_path / "site").mkdir()
    (site / "README.md").write_text("my own")
    command = ["static", "--lessons", str(source), "--out", str(site)]
    with pytest.raises(SystemExit) as refusal:
        main(command)
    assert "`value is friday` fails" in f"{refusal.value}{capsys.readouterr().err}"
    assert [path.name for path in site.iterdir()] == ["README.md"]
    source.write_text(MINE)
    main(command)
    assert "It is monday." in (site / "index.html").read_text() and (site / "README.md").read_text() == "my own"
