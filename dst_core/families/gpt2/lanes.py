"""Run decoders side by side: each yields a question, and one pass of GPT-2, the GAT and the head answers them all."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from .gat import GatOutput
from .network import GraphGpt2, with_no_slot
from .passes import Memories, Request, read, to_device

Result = TypeVar("Result")
Advice = Float[Tensor, "slot feature"]  # with a last row for no slot


@dataclass(frozen=True)
class GraphUse:
    """How one call runs the graph."""

    kept: Bool[Tensor, "1 edge"] | None = None
    flatten: bool = False
    off: bool = False
    record: bool = False


class Question(NamedTuple):
    """For the logits after some of a request's tokens."""

    request: Request
    rows: range  # of those tokens
    advised: Sequence[int]  # a slot for each of them
    vocabulary: Int[np.ndarray, " choice"]
    advice: Advice | None  # None at a turn's first pass, which ends in the slots' prompts if there is a graph


class Answer(NamedTuple):
    logits: Float[np.ndarray, "row choice"]
    advice: Advice | None
    hidden: Float[Tensor, "row feature"]
    prompts: Float[Tensor, "lane slot feature"] | None  # these two are of all the lanes that began a turn
    exchanged: GatOutput | None


Job = Generator[Question, Answer, Result]


def _answer(model: GraphGpt2, memories: Memories, use: GraphUse, asked: Mapping[int, Question]) -> list[Answer]:
    """It waits for the device once, for the logits."""
    questions, serializer = [*asked.values()], model.serializer
    outputs = read(model.backbone, memories, {lane: question.request for lane, question in asked.items()})
    device, starts = outputs.device, [0, *accumulate(len(question.request) for question in questions)]
    rows = [start + row for start, question in zip(starts, questions, strict=False) for row in question.rows]
    hidden = outputs.index_select(0, to_device(rows, device))

    advice, prompts, exchanged, joined = [question.advice for question in questions], None, None, None
    if model.gat and (new := [number for number, own in enumerate(advice) if own is None]):
        firsts = [starts[number + 1] - len(serializer.prompts) for number in new]
        prompts = outputs[to_device(np.add.outer(firsts, serializer.prompt_places), device)]
        exchanged = model.gat(prompts, model.value_features(), use.kept, use.flatten, use.record)
        for number, own in zip(new, with_no_slot(exchanged.slots).unbind(), strict=True):
            advice[number] = own
    if model.gat and not use.off:
        size = len(serializer.names) + 1
        slots = [number * size + slot % size for number, question in enumerate(questions) for slot in question.advised]
        joined = torch.cat([own for own in advice if own is not None]).index_select(0, to_device(slots, device))

    vocabulary = np.unique(np.concatenate([question.vocabulary for question in questions]))
    logits = model.logits(hidden, joined, model.head_rows(to_device(vocabulary, device))).cpu().numpy()
    sizes = [len(question.rows) for question in questions]
    parts = zip(questions, np.split(logits, [*accumulate(sizes[:-1])]), advice, hidden.split(sizes), strict=True)
    return [
        Answer(own.take(vocabulary.searchsorted(question.vocabulary), 1), given, features, prompts, exchanged)
        for question, own, given, features in parts
    ]


def run_together(
    model: GraphGpt2, memories: Memories, use: GraphUse, jobs: Iterable[Job[Result]]
) -> Iterator[tuple[int, Result]]:
    """Each job's number and result, as it ends. A new job starts whenever a lane is free."""
    waiting = enumerate(jobs)
    running: dict[int, tuple[int, Job[Result]]] = {}
    answers: dict[int, Answer] = {}
    while True:
        asked: dict[int, Question] = {}
        for lane in range(memories.lanes):
            while lane not in asked and (entry := running.pop(lane, None) or next(waiting, None)):
                number, job = entry
                try:
                    asked[lane] = job.send(answers.pop(lane)) if lane in answers else next(job)
                    running[lane] = entry
                except StopIteration as end:
                    yield number, end.value
        if not asked:
            return
        answers = dict(zip(asked, _answer(model, memories, use, asked), strict=True))


def run(model: GraphGpt2, memories: Memories, use: GraphUse, job: Job[Result]) -> Result:
    return next(run_together(model, memories, use, [job]))[1]
