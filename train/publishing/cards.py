"""A shipped checkpoint's model card."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dst_core.checkpoint import Config, Stage, read_config
from dst_core.hosting.disclosure import describe_held_data
from dst_core.results import accuracy_table, carry_over_table, chat_table, service_table

from .markdown import grid, section

# What a checkpoint owes to each thing that its description or the summaries of its runs name.
CREDITS = {
    "MultiWOZ": "MultiWOZ 2.1's training split (Budzianowski et al. 2018, Eric et al. 2019), under the MIT licence.",
    "Relay repaired": (
        "Labels that [Relay](../relay/README.md) added: a value that the training split leaves out was filled in where "
        "Relay's predictions at two values of k agree on it. No dev or test label was touched."
    ),
    "SGD": (
        "The Schema-Guided Dialogue dataset's training split (Rastogi et al. 2020), with SGD-X's slot names and "
        "descriptions (Lee et al. 2022). Both are under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)"
        ", and were converted to this project's format."
    ),
    "project's chats": "[The project's chats](../../ontology/chats/README.md), which are model-labelled.",
    "invented schemas": "Scripted chats in schemas that the trainer makes up.",
    "all-MiniLM-L6-v2": "The weights of all-MiniLM-L6-v2, under the Apache 2.0 licence, from which the encoder starts.",
    "openai-community/gpt2": "The weights of GPT-2 (Radford et al. 2019), under the MIT licence.",
}


def model_card(folder: Path, measured: Mapping[str, Any]) -> str:
    config, own = read_config(folder), {"checkpoints": {folder.name: measured}}
    tables = (make(own) for make in (accuracy_table, chat_table, service_table, carry_over_table))
    parts = (
        f"# {folder.name}",
        config.model.describe(config.guided),
        "## Training",
        grid(("run", "command", "steps", "minutes", "hardware"), map(_stage_row, config.training)),
        "It learned from:",
        "\n".join(f"- {credit}" for credit in _credits(config)),
        "## What it holds of its data",
        "\n".join(f"- {sentence}" for sentence in describe_held_data(folder)),
        *(section(table) for table in tables if table.rows),
        "## Use",
        _describe_use(config),
    )
    return "\n\n".join(parts) + "\n"


def _stage_row(stage: Stage) -> tuple[str, ...]:
    command, steps = f"`{stage.command}`" if stage.command else "", f"{stage.steps:,}" if stage.steps else ""
    return stage.summary, command, steps, f"{stage.minutes:.1f}" if stage.minutes else "", stage.hardware


def _credits(config: Config) -> list[str]:
    history = " ".join([config.model.describe(config.guided), *(stage.summary for stage in config.training)])
    return [credit for name, credit in CREDITS.items() if name in history]


def _describe_use(config: Config) -> str:
    others = ", and less well in any other schema" if config.model.about.takes_schema else ""
    return (
        f"For teaching and research, on English requests in MultiWOZ's five domains{others}. The project's licence is "
        "MIT, and what it learned from keeps the terms above. [The results page](../../docs/results.md) has the method."
    )
