"""Tables as Markdown, and the block of a page that holds them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from dst_core.errors import InputError
from dst_core.results import Table

BLOCK = re.compile(r"(?s)(?<=<!-- figures -->\n).*?(?=<!-- /figures -->)")


def grid(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def noted(table: Table) -> str:
    return f"{grid(table.head, table.rows)}\n\n{table.note}"


def section(table: Table) -> str:
    return f"## {table.title}\n\n{noted(table)}"


def filled(path: Path, content: str) -> str:
    text, found = BLOCK.subn(lambda _: content + "\n", path.read_text("utf-8"))
    if not found:
        raise InputError(f"{path}: there is no <!-- figures --> block to fill")
    return text
