"""What the training loop needs from a family of models."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count, islice
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import torch
from torch import Tensor, nn

from dst_core.errors import InputError

from .corpus import Corpus, Talk

Example = TypeVar("Example")
SAMPLE = 300  # dialogues, from which the examples that one gives are counted


class Task(nn.Module, ABC):
    model: Any
    pool_size: ClassVar[int] = 1  # batches that are drawn together

    def __init__(self, model: nn.Module, corpus: Corpus, dtype: torch.dtype = torch.float32) -> None:
        """`dtype` is the precision that the steps are cast to."""
        super().__init__()
        self.model, self.corpus, self.recipe = model, corpus, corpus.recipe

    def own_rate(self, name: str) -> float | None:
        """The learning rate of a weight that does not take the recipe's general one."""
        return None

    def is_inner(self, name: str) -> bool:
        """Whether a matrix maps features to features inside the network, which is what Muon is made for."""
        return False

    @property
    @abstractmethod
    def batches_per_epoch(self) -> float: ...

    @abstractmethod
    def pool(self, number: int) -> Sequence[Any]:
        """The same batches for the same number, so that a resumed run goes on as if it had never stopped.

        It may run in another process, so it touches no weight and no device, and its batches pickle.
        """

    @abstractmethod
    def forward(self, batch: Any) -> Tensor:
        """The loss."""

    @abstractmethod
    def accuracy(self, talks: Sequence[Talk]) -> float:
        """Joint accuracy over the labelled turns, in percent."""


class TurnTask(Task, Generic[Example]):
    """For a model that learns turn by turn from the previous state. Turns of like length share a batch."""

    jitter: ClassVar[int] = 12  # in the sorting by length, so that short turns do not fill batches of their own

    @abstractmethod
    def examples(self, number: int, rng: Random) -> Iterator[Example]:
        """Of one dialogue of the corpus's stream."""

    @abstractmethod
    def length(self, example: Example) -> int: ...

    @abstractmethod
    def collate(self, examples: Sequence[Example], rng: Random) -> Any: ...

    @cached_property
    def per_dialogue(self) -> float:
        sample = min(SAMPLE, round(self.corpus.dialogues_per_epoch))
        if not (found := sum(1 for number in range(sample) for _ in self.examples(number, Random(number)))):
            raise InputError("this model learns from the previous state, and no labelled training turn has one")
        return found / sample

    @property
    def batches_per_epoch(self) -> float:
        return self.corpus.dialogues_per_epoch * self.per_dialogue / self.recipe.batch

    def pool(self, number: int) -> list[Any]:
        rng, size = Random(f"{self.recipe.seed} pool {number}"), self.recipe.batch
        dialogues = count(round(number * self.pool_size * size / self.per_dialogue))
        examples = list(islice((one for at in dialogues for one in self.examples(at, rng)), self.pool_size * size))
        examples.sort(key=lambda one: self.length(one) + rng.uniform(0, self.jitter))
        # Every pool has one order, so that a step's batches are of like length and no process waits for another.
        starts = Random(self.recipe.seed).sample(range(0, len(examples), size), self.pool_size)
        return [self.collate(examples[start : start + size], rng) for start in starts]
