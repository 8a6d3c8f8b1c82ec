"""Track many dialogues side by side, turn by turn, each from its own predictions. Their schemas may differ."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...dialogue import State, Turn
from ...text import Word
from .batch import pack_slots, pack_words
from .binding import Binding
from .lexicon import load_meanings
from .network import Relay
from .reading import lines_of, read
from .routes import Router, choices_of

PIECES_AT_ONCE = {"cpu": 1500, "cuda": 40_000}


class Job(NamedTuple):
    binding: Binding
    turns: Sequence[Turn]  # normalised
    typed: Sequence[Turn]


def track_together(model: Relay, jobs: Sequence[Job], k: int, locate: Callable[[str], list[Word]]) -> list[list[State]]:
    if not jobs:
        return []
    config, device = model.config, model.ops.weight.device
    rows = {binding: row for row, binding in enumerate(dict.fromkeys(job.binding for job in jobs))}
    packed = pack_slots(list(rows))
    bound = model.bind(packed.to(device, load_meanings(config.backbone, config.revision, str(device))))
    done: list[list[Turn]] = [[] for _ in jobs]
    for index in range(max(len(job.turns) for job in jobs)):
        due = {n: job for n, job in enumerate(jobs) if index < len(job.turns)}
        readings = {n: read(job.binding, [*done[n], job.turns[index]], k, config.edges) for n, job in due.items()}
        order = sorted(due, key=lambda n: len(readings[n].pieces))
        while order:
            size = max(1, PIECES_AT_ONCE[device.type] // len(readings[order[-1]].pieces))
            order, batch = order[:-size], order[-size:]
            words = pack_words([readings[n] for n in batch], [rows[jobs[n].binding] for n in batch], packed)
            for n, choices in zip(batch, choices_of(model(bound, words.to(device))), strict=True):
                router = Router(readings[n], packed.texts, lines_of(jobs[n].typed[: index + 1], k), locate)
                done[n].append(replace(jobs[n].turns[index], state=router.state(choices)))
    return [[turn.state or {} for turn in turns] for turns in done]
