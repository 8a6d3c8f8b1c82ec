"""The lessons as a static site: every trace and edge cut is computed beforehand, so it needs no server."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..explain.lessons import Lesson
from ..explain.play import Loader, Played, play_lesson
from ..explain.relations import load_relations
from ..figures import state_html
from ..figures.base import node_label
from ..figures.formula import formula_html
from ..figures.relations import pair_html
from ..intervention import Intervention
from ..trace import Trace
from ..tracker import Tracker
from .page import Scene, every_view, frame, page_html, scene

MOST_CUTS = 32  # for one slot: DSVGraph joins some to hundreds of values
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


def precompute_cuts(tracker: Tracker, trace: Trace, lesson: Lesson) -> dict[str, dict[str, Any]]:
    """The turn again without each edge into the slot in focus and the slots that changed, by receiver and sender."""
    cuts, views = {}, every_view(trace)
    for slot in dict.fromkeys([lesson.focus, *(change.slot for change in trace.changes)]):
        senders = [source.sender for source in trace.sources(slot, lesson.view)[:MOST_CUTS]]
        if senders:
            effects = tracker.effects(trace, slot, senders)
            reruns = (tracker.rerun([trace], Intervention(cut=[(sender, slot)])) for sender in senders)
            cuts[slot] = {
                node_label(sender): frame(rerun, views, [slot], {"before": trace.state})
                | {"effect": round(float(effects[sender]), 4)}
                for sender, rerun in zip(senders, reruns, strict=True)
            }
    return cuts


def _detail_html(tracker: Tracker, trace: Trace, lesson: Lesson) -> str:
    """What the live page would open in the lesson's tab, for the strongest edge into the slot in focus."""
    if lesson.tab == "formula":
        return formula_html(trace, None, lesson.focus, lesson.view)
    senders = [source.sender for source in trace.sources(lesson.focus, lesson.view) if source.sender in trace.slots]
    if lesson.tab == "relations" and senders:
        return pair_html(tracker.schema, trace.graph, load_relations(tracker.folder), senders[0], lesson.focus)
    return ""


def lesson_scene(lesson: Lesson, played: Played, tracker: Tracker) -> Scene:
    trace = played.traces[lesson.turn]
    views = every_view(trace)
    return scene(played.traces, views, lesson.turn, lesson.focus, lesson.view) | {
        "cuts": precompute_cuts(tracker, trace, lesson),
        "after": frame(played.after, views, trace.slots, {"before": trace.state}) if played.after else None,
        "compare": lesson.compare,
        "comparedHtml": [state_html(other) for other in played.compared],
        "lesson": {
            "id": lesson.id,
            "title": lesson.title,
            "questionTurn": lesson.question_turn,
            "question": lesson.question,
            "reveal": played.reveal,
            "tryIt": lesson.try_it,
            "detailHtml": _detail_html(tracker, trace, lesson),
        },
    }


def lessons_html(lessons: Iterable[Lesson], load: Loader) -> str:
    scenes = [lesson_scene(lesson, play_lesson(lesson, load), load(lesson.tracker)) for lesson in lessons]
    return page_html("Slotgraph lessons", scenes)


def write_site(lessons: Iterable[Lesson], load: Loader, folder: Path) -> Path:
    """Write `index.html`, and the README that makes the folder a static Space unless it has a README already."""
    folder.mkdir(parents=True, exist_ok=True)
    index, card = folder / "index.html", folder / "README.md"
    index.write_text(lessons_html(lessons, load), encoding="utf-8")
    if not card.exists():
        card.write_text(SPACE_CARD, encoding="utf-8")
    return index
