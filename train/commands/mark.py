"""Mark a file of the links that students handed in, by running each one again, and write the marks as CSV."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tqdm import tqdm

from dst_core.errors import InputError
from dst_core.explain.checks import check_lesson
from dst_core.explain.lessons import LESSONS, load_lessons
from dst_core.export.marks import Marker, marks_csv
from dst_core.reading import open_text
from dst_core.writing import writing

from ..teaching import add_checkpoints, lesson_loader


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("links", type=Path, metavar="LINKS", help="text or CSV: on each line, a name and links")
    parser.add_argument("--out", type=Path, required=True, metavar="CSV")
    parser.add_argument(
        "--lessons", action="append", default=[], type=Path, metavar="PATH", help="exercises of your own"
    )
    parser.add_argument("--force", action="store_true", help="replace a file that exists")
    add_checkpoints(parser)


def run(args: Namespace) -> None:
    """Earlier marks are not replaced unasked, since a teacher may have written in them."""
    lessons = {lesson.id: lesson for path in (LESSONS, *args.lessons) for lesson in load_lessons(path)}
    load = lesson_loader(args)
    with writing(args.out, inputs=[args.links, *args.lessons], force=args.force) as (draft,):
        with open_text(args.links) as file:
            marker = Marker(list(lessons.values()), load)
            marks = list(tqdm(marker.mark(file), "marking", unit="link", leave=False, disable=None))
        if not marks:
            raise InputError(f"{args.links} is empty")
        for lesson in (lesson for lesson in lessons.values() if lesson.id in marker.attempted):
            if failures := check_lesson(lesson, load):
                raise InputError(f"nothing was written, since an exercise does not hold here: {failures[0]}")
        draft.write_bytes(marks_csv(marks).encode())
    print(f"{args.out}: {sum(mark.met for mark in marks)} of {len(marks)} meet their goal")
