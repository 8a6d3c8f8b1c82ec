"""Check every lesson's claims, its try and its goal against the checkpoints."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from dst_core.errors import InputError
from dst_core.explain.checks import check_lesson
from dst_core.explain.lessons import LESSONS, Lesson, load_lessons
from dst_core.explain.play import Loader, Player, tell
from dst_core.spelling import counted

from ..teaching import add_checkpoints, lesson_loader


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="lesson files or folders (default: bundled)"
    )
    parser.add_argument("--reveal", action="store_true", help="also print each reveal, with its numbers filled in")
    add_checkpoints(parser)


def _remarks(lesson: Lesson, load: Loader, with_words: bool) -> Iterator[str]:
    player = Player(load, lesson.schema)
    for reveal in () if lesson.goal else lesson.reveals:
        if with_words or reveal.measured:
            words, measured = tell(reveal, player.runs(lesson.turns, reveal.screen))
            if with_words:
                yield f"{words} {measured}".strip()
            if reveal.measured and not measured:
                yield "`measured` is left out, since a figure that it quotes has not been measured"


def run(args: Namespace) -> None:
    lessons = [lesson for path in args.paths or [LESSONS] for lesson in load_lessons(path)]
    load, failed = lesson_loader(args), []
    for lesson in lessons:
        failures = check_lesson(lesson, load)
        claims = sum(len(part.claims) for part in (*lesson.reveals, lesson.goal) if part)
        size = f"{counted(claims, 'claim')}, {counted(1 + len(lesson.variants), 'chat')}"
        print(f"{'FAILS' if failures else 'holds'}  {lesson.id} ({', '.join(lesson.trackers)}; {size})", flush=True)
        for line in failures or _remarks(lesson, load, args.reveal):
            print(f"       {line}")
        if failures:
            failed.append(lesson.id)
    if failed:
        raise InputError(f"{len(failed)} of {len(lessons)} lessons do not hold: {', '.join(failed)}")
