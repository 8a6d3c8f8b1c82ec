"""Export the lessons, with their edge cuts precomputed, as a page that needs no server."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tqdm import tqdm

from dst_core.errors import InputError
from dst_core.explain.checks import check_lesson
from dst_core.explain.lessons import LESSONS, load_lessons
from dst_core.export.site import write_site
from dst_core.spelling import counted
from dst_core.writing import writing

from ..teaching import add_checkpoints, lesson_loader


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder, or an earlier export")
    parser.add_argument("--lessons", type=Path, default=LESSONS, metavar="PATH", help="a lesson, or a folder of them")
    parser.add_argument("--force", action="store_true", help="replace an index.html that is no earlier export")
    add_checkpoints(parser)


def has_room(folder: Path) -> bool:
    """Only `index.html` is replaced, so any folder will do that has none but an earlier export."""
    index = folder / "index.html"
    return folder.is_dir() and (not index.exists() or b'name="generator" content="Slotgraph"' in index.read_bytes())


def run(args: Namespace) -> None:
    given, load, index = load_lessons(args.lessons), lesson_loader(args), args.out / "index.html"
    if not (lessons := [lesson for lesson in given if not lesson.goal]):
        raise InputError(f"{args.lessons} holds only exercises, which need a server to judge them")
    with writing(args.out, inputs=[args.lessons], force=args.force, ours=has_room) as (draft,):
        for lesson in tqdm(lessons, "checking", unit="lesson", leave=False, disable=None):
            if failures := check_lesson(lesson, load):
                raise InputError(f"nothing was written, since a lesson would say what is not so: {failures[0]}")
        write_site(lessons, load, draft)
        if (args.out / "README.md").exists():
            (draft / "README.md").unlink()
    print(f"{index}: {counted(len(lessons), 'lesson')}, {index.stat().st_size / 1e6:.1f} MB")
    if left := len(given) - len(lessons):
        print(f"left out: {counted(left, 'exercise')}, since only a server can judge one")
