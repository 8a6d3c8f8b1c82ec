import os
import subprocess
import sys
from pathlib import Path

import pytest

from dst_core import InputError
from dst_core.writing import begins_with, writing


def write(*targets, text="new", **options):
    with writing(*targets, **options) as drafts:
        for draft in drafts:
            draft.write_text(text)


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_text() for path in folder.rglob("*")}


def test_a_failed_write_leaves_everything_as_it_was(tmp_path):
    (tmp_path / "old").write_text("old")
    with pytest.raises(OSError), writing(tmp_path / "old", tmp_path / "deep" / "new", force=True) as drafts:
        for draft in drafts:
            draft.write_text("half")
        raise OSError("disk full")
    assert tree(tmp_path) == {"old": "old"}


def test_a_file_is_replaced_only_if_it_is_ours_or_forced(tmp_path):
    path = tmp_path / "out"
    write(path, text="theirs")
    with pytest.raises(InputError, match="--force"):
        write(path, ours=begins_with(b"mine"))
    write(path, text="mine 1", force=True)
    write(path, text="mine 2", ours=begins_with(b"mine"))
    assert tree(tmp_path) == {"out": "mine 2"}


@pytest.mark.parametrize("target", ["in/data", "in/../in/data", "link", "in/out", "in", "."])
def test_an_input_is_never_written_over_or_into(tmp_path, target):
    write(tmp_path / "in" / "data", text="kept")
    os.link(tmp_path / "in" / "data", tmp_path / "link")
    with pytest.raises(InputError, match="input"):
        write(tmp_path / target, inputs=[tmp_path / "in", tmp_path / "in" / "data", None], force=True)
    assert tree(tmp_path) == {"in": False, "in/data": "kept", "link": "kept"}


def test_a_forced_folder_keeps_the_files_that_are_not_ours(tmp_path):
    write(tmp_path / "site" / "notes", tmp_path / "site" / "index", text="old")
    with writing(tmp_path / "site", force=True) as (draft,):
        draft.mkdir()
        (draft / "index").write_text("new")
    assert tree(tmp_path) == {"site": False, "site/index": "new", "site/notes": "old"}


def test_two_runs_cannot_share_a_place(tmp_path):
    with writing(tmp_path / "out") as (draft,):
        draft.write_text("first")
        with pytest.raises(InputError, match="another run"):
            write(tmp_path / "out", force=True)
    assert tree(tmp_path) == {"out": "first"}


@pytest.mark.parametrize("moved", [0, 1])
def test_the_same_command_works_after_a_kill(tmp_path, moved):
    script = f"""
import os, pathlib
from dst_core.writing import writing
moves = iter([pathlib.Path.replace] * {moved} + [lambda *paths: os._exit(9)])
pathlib.Path.replace = lambda *paths: next(moves)(*paths)
with writing({str(tmp_path / "a")!r}, {str(tmp_path / "b")!r}) as drafts:
    for draft in drafts:
        draft.write_text("killed")
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1]).returncode == 9
    assert not (tmp_path / "b").exists()
    write(tmp_path / "a", tmp_path / "b")
    assert tree(tmp_path) == {"a": "new", "b": "new"}
