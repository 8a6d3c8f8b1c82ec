"""Gradio rewrites a `.pyi` file for each of its components whenever it is imported, which is half of that time."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def without_stub_files() -> Iterator[None]:
    """It has no switch for that, but it skips a component whose source file cannot be found."""
    getfile = inspect.getfile

    def getfile_except_of_components(thing: Any) -> str:
        if type(thing).__module__ == "gradio.component_meta":
            raise OSError("not looked up")
        return getfile(thing)

    inspect.getfile = getfile_except_of_components  # type: ignore[assignment]
    try:
        yield
    finally:
        inspect.getfile = getfile
