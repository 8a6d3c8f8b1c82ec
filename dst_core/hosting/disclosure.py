"""What a checkpoint holds of the data that it was trained on, for its card and for whoever is about to share it."""

from collections.abc import Sequence
from pathlib import Path

from ..checkpoint import CONFIG, SCHEMA, VOCABULARY, WEIGHTS, Checkpoint

SAMPLE = 8


def describe_held_data(checkpoint: Checkpoint | str | Path, *, quote: bool = False) -> list[str]:
    """A sentence for each file that holds some. `quote` adds samples, which suit the owner's eyes and not a card."""
    saved = checkpoint if isinstance(checkpoint, Checkpoint) else Checkpoint.load(checkpoint)
    values = saved.schema.values
    known = {word for text in (*values, *(slot.description for slot in saved.schema.slots)) for word in text.split()}
    words = [word for word in saved.words if word not in known and not word.startswith("<")]
    commands = [stage.command for stage in saved.config.training if stage.command]
    sentences = [
        f"`{VOCABULARY}` holds words of the training chats as plain text, {len(words):,} of them not in the schema."
        f" Names and numbers that people typed can be among them.{_sample(words) if quote else ''}"
        if words
        else f"`{VOCABULARY}` holds no word of the training chats."
    ]
    if values:
        sentences.append(
            f"`{SCHEMA}` and `{VOCABULARY}` list the schema's {len(values):,} values,"
            " which are labels of the data if the schema was derived from it."
        )
    if commands:
        sentences.append(f"`{CONFIG}` records the training commands, with their paths.")
    return [*sentences, f"`{WEIGHTS}` holds no text, but a network can memorise what it was trained on."]


def _sample(words: Sequence[str]) -> str:
    step = max(len(words) // SAMPLE, 1)
    return f" For example: {', '.join(words[::-step][:SAMPLE])}."
