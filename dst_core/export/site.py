"""The lessons as a static site: every trace and edge cut is computed beforehand, so it needs no server."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path

from ..explain.lessons import Lesson
from ..explain.play import Loader, Player, tell
from ..explain.shown import Shown, show
from ..intervention import Intervention
from ..screen import Screen
from ..trace import Trace
from ..tracker import Tracker
from .tab_details import tab_detail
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


def precompute_cuts(tracker: Tracker, trace: Trace, screen: Screen) -> list[Shown]:
    """The turn again without each listed edge into the slot in focus and the slots that changed."""
    return [
        show(tracker, trace, slot, screen.view, source.sender, Intervention(cut=[(source.sender, slot)]))
        for slot in dict.fromkeys([screen.focus, *(change.slot for change in trace.changes)])
        for source in Shown(trace, slot, screen.view).ranking().shown
    ]


def _scene(lesson: Lesson, screen: Screen, player: Player) -> Scene:
    tracker, traces = player.tracker(screen.tracker), player.track(screen.tracker, lesson.turns, screen.k)
    trace, compared = traces[screen.turn], player.track(screen.compare, lesson.turns) if screen.compare else []
    other = None
    if compared:
        other = show(player.tracker(screen.compare), compared[screen.turn], screen.focus, sender=screen.sender)
    shown = show(tracker, trace, screen.focus, screen.view, screen.sender, screen.intervention, other)
    detail, figures = tab_detail(tracker, shown, screen)
    cuts = precompute_cuts(tracker, trace, screen) if screen.tab == "graph" else []
    return Scene(traces, shown, screen.turn, cuts=cuts, detail=detail, figures=figures, compared=compared, listed=False)


def _button(scene: str, words: str) -> str:
    return f'<p><button class="primary" data-scene="{escape(scene)}">{words}</button></p>'


def _ending(lesson: Lesson, following: str) -> str:
    trying = f"<p>To try in the live app: {escape(lesson.try_it.text)}</p>" * bool(lesson.try_it.text)
    return trying + (_button(following, "Next") if following else "<p><b>That was the last lesson.</b></p>")


def lesson_scenes(lesson: Lesson, number: int, following: str, load: Loader) -> Iterator[Scene]:
    """The question, and each reveal."""
    player, opening, title = Player(load, lesson.schema), lesson.opening, f"{number}. {lesson.title}"
    ids = [f"{lesson.id}/{part}" for part in range(1, len(lesson.reveals) + 1)]
    asked, question = player.track(opening.tracker, lesson.asked, opening.k), f"<p><b>{escape(lesson.question)}</b></p>"
    shown = Shown(asked[-1], opening.focus, opening.view)
    yield Scene(asked, shown, opening.turn, lesson.id, title, question + _button(ids[0], "Reveal"))
    for reveal, own, later in zip(lesson.reveals, ids, [*ids[1:], ""], strict=True):
        words = " ".join(tell(reveal, player.runs(lesson.turns, reveal.screen)))
        card = f"{question}<p>{escape(words)}</p>{_button(later, 'More') if later else _ending(lesson, following)}"
        yield replace(_scene(lesson, reveal.screen, player), id=own, title=title, card=card)


def lessons_html(lessons: Sequence[Lesson], load: Loader) -> str:
    following = [*(lesson.id for lesson in lessons[1:]), ""]
    scenes = (lesson_scenes(lesson, index + 1, following[index], load) for index, lesson in enumerate(lessons))
    return viewer_html("Slotgraph lessons", [scene for own in scenes for scene in own])


def write_site(lessons: Sequence[Lesson], load: Loader, folder: Path) -> None:
    """Make the folder, with `index.html` and the README that makes it a static Space."""
    folder.mkdir()
    (folder / "index.html").write_text(lessons_html(lessons, load), encoding="utf-8")
    (folder / "README.md").write_text(SPACE_CARD, encoding="utf-8")
