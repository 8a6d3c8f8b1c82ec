"""Run decoders side by side: each yields the tokens that it wants read, and one pass of GPT-2 serves them all."""

import math
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from typing import TypeVar

import torch
from torch import Tensor

from .attention import Memory, Row, Rows
from .backbone import Backbone
from .serializer import Tokens

Result = TypeVar("Result")


@dataclass(frozen=True)
class Request:
    """Read `tokens` after the first `remembered` of `memory`, and `branch` as another sequel to the first `fork`."""

    memory: Memory
    remembered: int
    tokens: Tokens
    branch: Tokens = ()
    fork: int = 0

    def __len__(self) -> int:
        return len(self.tokens) + len(self.branch)

    def positions(self) -> Iterable[int]:
        trunk = range(self.remembered, self.remembered + len(self.tokens))
        return chain(trunk, range(self.fork, self.fork + len(self.branch)))

    def mask(self) -> Tensor:
        mask = self.memory.new_full((len(self), self.remembered + len(self)), -math.inf).triu_(self.remembered + 1)
        mask[len(self.tokens) :, self.fork : self.remembered + len(self.tokens)] = -math.inf
        return mask


Job = Generator[Request, Tensor, Result]  # is sent the hidden states of the tokens that it asked for


def serve(backbone: Backbone, requests: list[Request]) -> tuple[Tensor, ...]:
    """One forward pass. Nothing in it waits for the device."""
    tokens = [token for request in requests for token in request.tokens + request.branch]
    positions = [position for request in requests for position in request.positions()]
    inputs = torch.tensor([tokens, positions]).to(backbone.words.device, non_blocking=True)
    ends = accumulate(map(len, requests))
    rows = [Row(slice(end - len(r), end), r.mask(), r.memory) for r, end in zip(requests, ends, strict=True)]
    return backbone(inputs[0], inputs[1], Rows(rows)).split([len(request) for request in requests])


def run_together(backbone: Backbone, jobs: Iterable[Job[Result]], lanes: int) -> Iterator[tuple[int, Result]]:
    """Each job's number and result, as it ends. A new job starts whenever a lane is free."""
    waiting = enumerate(jobs)
    ready: list[tuple[int, Job[Result], Tensor | None]] = []
    while ready := ready + [(number, job, None) for number, job in islice(waiting, lanes - len(ready))]:
        asked = []
        for number, job, hidden in ready:
            try:
                asked.append((number, job, next(job) if hidden is None else job.send(hidden)))
            except StopIteration as end:
                yield number, end.value
        answers = serve(backbone, [request for _, _, request in asked]) if asked else ()
        ready = [(number, job, hidden) for (number, job, _), hidden in zip(asked, answers, strict=True)]


def run(backbone: Backbone, job: Job[Result]) -> Result:
    return next(run_together(backbone, [job], lanes=1))[1]
