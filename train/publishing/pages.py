"""Write the results into the README, the results page and the model cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from dst_core.checkpoint import Config, checkpoint_folder, read_config
from dst_core.errors import InputError
from dst_core.paths import HOME
from dst_core.results import BASELINE, Table, accuracy_table, paper_rows, tables

from .curves import curve_table

SHARED_TRUNK = (
    " The three shipped GPT-2 checkpoints branch from one trunk, trained with DSGraph and its guided head, so they "
    "are not a clean ablation."
)


def markdown(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def _noted(table: Table) -> str:
    return f"{markdown(table.head, table.rows)}\n\n{table.note}"


def _section(table: Table) -> str:
    return f"## {table.title}\n\n{_noted(table)}"


def fill(path: Path, content: str) -> None:
    marked, block = r"(?s)(?<=<!-- figures -->\n).*?(?=<!-- /figures -->)", content + "\n"
    text, found = re.subn(marked, lambda _: block, path.read_text("utf-8"))
    if not found:
        raise InputError(f"{path}: there is no <!-- figures --> block to fill")
    path.write_text(text, "utf-8")


def _introduction(config: Config) -> str:
    return config.model.describe(config.guided) + SHARED_TRUNK * (
        config.model.about == read_config(BASELINE).model.about
    )


def model_card(name: str, results: Mapping[str, Any]) -> str:
    config, own = read_config(name), {"checkpoints": {name: results["checkpoints"][name]}}
    stages = [
        (
            stage.summary,
            f"`{stage.command}`" if stage.command else "",
            str(stage.steps or ""),
            f"{stage.minutes:.0f}" if stage.minutes else "",
            stage.hardware,
        )
        for stage in config.training
    ]
    parts = (
        f"# {name}",
        _introduction(config),
        "## Training",
        "On MultiWOZ 2.1's training split (Budzianowski et al. 2018, Eric et al. 2019; MIT) and on scripted turns.",
        markdown(("run", "command", "steps", "minutes", "hardware"), stages),
        "## Accuracy",
        f"{_noted(accuracy_table(own))} [The results page](../../docs/results.md) has the method.",
        "## Use",
        "For teaching and research, on English requests in MultiWOZ's five domains. The licence is MIT.",
    )
    return "\n\n".join(parts) + "\n"


def write_pages(results: Mapping[str, Any]) -> None:
    papers = [(row.paper, row.model, row.corpus, f"{row.joint:.2f}", f"`{row.recipe}`") for row in paper_rows()]
    hardware = sorted({one for measured in results["checkpoints"].values() for one in measured["hardware"]})
    sections = [_section(table) for table in tables(results)]
    sections.append(f"Measured on: {'; '.join(hardware)}.")
    sections.append(_section(curve_table(HOME / "docs" / "curves")))
    sections.append(f"## The papers' figures\n\n{markdown(('paper', 'model', 'test set', 'joint', 'recipe'), papers)}")
    fill(HOME / "docs" / "results.md", "\n\n".join(sections))
    fill(HOME / "README.md", _noted(accuracy_table(results)))
    for name in results["checkpoints"]:
        (checkpoint_folder(name) / "README.md").write_text(model_card(name, results), "utf-8")
