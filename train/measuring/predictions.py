"""A tracker's own states for some dialogues."""

from collections.abc import Sequence

from dst_core.dialogue import Dialogue, State
from dst_core.schema import Schema
from dst_core.tracker import Tracker


def predict_states(
    tracker: Tracker, dialogues: Sequence[Dialogue], k: int | None, schema: Schema | None = None
) -> list[list[State]]:
    tracked = (tracker.with_schema(schema) if schema else tracker).track_corpus(dialogues, k)
    return [[dict(turn.state or {}) for turn in dialogue.turns] for dialogue in tracked]
