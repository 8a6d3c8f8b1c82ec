"""Write the results into their file, the README, the results page and the checkpoints' folders, all or none."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dst_core.explain.relations import FILE_NAME
from dst_core.results import RESULTS, accuracy_table, by_window, load_papers, tables
from dst_core.writing import writing

from .cards import model_card
from .curves import curve_table
from .figures import FIGURES, Reporter
from .markdown import filled, grid, noted, section


def write_pages(home: Path, results: Mapping[str, Any], reporters: Sequence[Reporter]) -> None:
    readme, page = home / "README.md", home / "docs" / "results.md"
    texts = {
        home / "checkpoints" / RESULTS.name: json.dumps(results) + "\n",
        readme: filled(readme, noted(accuracy_table(results))),
        page: filled(page, _results_page(results, [one.folder for one in reporters])),
    }
    for one in reporters:
        texts[one.folder / "README.md"] = model_card(one.folder, results["checkpoints"][one.subject.name])
        if one.relations:
            texts[one.folder / FILE_NAME] = one.relations.to_text()
    with writing(*texts, force=True) as drafts:
        for draft, text in zip(drafts, texts.values(), strict=True):
            draft.write_text(text, "utf-8", newline="\n")
    for one in reporters:
        if "relations" not in results["checkpoints"][one.subject.name]:
            (one.folder / FILE_NAME).unlink(missing_ok=True)


def _results_page(results: Mapping[str, Any], folders: Sequence[Path]) -> str:
    figures = [one[name] for _, _, one in by_window(results) for name in FIGURES if name in one]
    hardware = sorted({name for one in (*figures, *results["ablations"].values()) for name in one["hardware"]})
    papers = [
        (row.paper, row.model, row.corpus, f"{row.joint:.2f}", f"`{row.recipe}`" if row.recipe else "none")
        for row in load_papers().rows
    ]
    sections = [
        *([f"Measured on: {'; '.join(hardware)}."] if hardware else []),
        *(section(table) for table in (*tables(results), curve_table(folders)) if table.rows),
        f"## The papers' figures\n\n{grid(('paper', 'model', 'test set', 'joint', 'recipe'), papers)}",
    ]
    return "\n\n".join(sections)
