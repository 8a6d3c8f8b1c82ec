"""The lessons as a static site: every trace and edge cut is computed beforehand, so it needs no server."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from ..explain.lessons import Lesson
from ..explain.play import Loader, play_lesson
from ..explain.relations import load_relations
from ..explain.shown import Shown, show
from ..figures.formula import formula_html
from ..figures.relations import pair_html
from ..intervention import Intervention
from ..trace import Trace
from ..tracker import Tracker
from .viewer import Scene, viewer_html

SPACE_CARD = """\
---
title: Slotgraph lessons
sdk: static
app_file: index.html
short_description: Cut an edge of a schema graph and watch the state change
---

Lessons on dialogue state tracking with graph attention, exported by Slotgraph. Every number was recorded from a
tracker's forward pass.
"""


def precompute_cuts(tracker: Tracker, trace: Trace, lesson: Lesson) -> list[Shown]:
    """The turn again without each listed edge into the slot in focus and the slots that changed."""
    return [
        show(tracker, trace, slot, lesson.view, source.sender, Intervention(cut=[(source.sender, slot)]))
        for slot in dict.fromkeys([lesson.focus, *(change.slot for change in trace.changes)])
        for source in Shown(trace, slot, lesson.view).ranking().shown
    ]


def _detail_html(tracker: Tracker, trace: Trace, lesson: Lesson) -> str:
    """What the live page would open in the lesson's tab, for the strongest edge into the slot in focus."""
    if lesson.tab == "formula":
        return formula_html(trace, None, lesson.focus, lesson.view)
    senders = [source.sender for source in trace.sources(lesson.focus, lesson.view) if source.sender in trace.slots]
    if lesson.tab == "relations" and senders:
        return pair_html(tracker.schema, trace.graph, load_relations(tracker.folder), senders[0], lesson.focus)
    return ""


def lesson_scenes(lesson: Lesson, number: int, following: str, load: Loader) -> list[Scene]:
    """The question, and the reveal."""
    played, tracker, title = play_lesson(lesson, load), load(lesson.tracker), f"{number}. {lesson.title}"
    trace, asked = played.traces[lesson.turn], played.traces[: lesson.question_turn + 1]
    other = show(load(lesson.compare), played.compared[lesson.turn], lesson.focus) if lesson.compare else None
    shown = show(tracker, trace, lesson.focus, lesson.view, probe=lesson.intervention, compared=other)
    question, revealed = f"<p><b>{escape(lesson.question)}</b></p>", f"{lesson.id}/revealed"
    answer = f"<p>{escape(played.reveal)}</p><p>To try in the live app: {escape(lesson.try_it)}</p>"
    asking = question + _button(revealed, "Reveal")
    telling = question + answer + _button(following, "Next") * bool(following)
    cuts, detail = precompute_cuts(tracker, trace, lesson), _detail_html(tracker, trace, lesson)
    return [
        Scene(asked, Shown(asked[-1], lesson.focus, lesson.view), lesson.question_turn, lesson.id, title, asking),
        Scene(played.traces, shown, lesson.turn, revealed, title, telling, cuts, detail, {}, played.compared, False),
    ]


def _button(scene: str, words: str) -> str:
    return f'<p><button class="primary" data-scene="{escape(scene)}">{words}</button></p>'


def lessons_html(lessons: Iterable[Lesson], load: Loader) -> str:
    listed = list(lessons)
    following = [*(lesson.id for lesson in listed[1:]), ""]
    scenes = (lesson_scenes(lesson, index + 1, following[index], load) for index, lesson in enumerate(listed))
    return viewer_html("Slotgraph lessons", [scene for pair in scenes for scene in pair])


def write_site(lessons: Iterable[Lesson], load: Loader, folder: Path) -> Path:
    """Write `index.html`, and the README that makes the folder a static Space unless it has a README already."""
    folder.mkdir(parents=True, exist_ok=True)
    index, card = folder / "index.html", folder / "README.md"
    index.write_text(lessons_html(lessons, load), encoding="utf-8")
    if not card.exists():
        card.write_text(SPACE_CARD, encoding="utf-8")
    return index
