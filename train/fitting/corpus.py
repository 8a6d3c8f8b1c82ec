"""A run's dialogues as the model reads them, and the stream that mixes their sources."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from multiprocessing import Pool
from random import Random
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from dst_core.dialogue import State, Turn
from dst_core.schema import Schema
from dst_core.text import normalize

from ..augment import Augmenter
from ..augment.invented import invent_schema
from .mixing import Strand, Turns, mix
from .names import proper_nouns
from .recipe import Augment, Recipe

INVENTED_CHATS = 4  # for each invented schema
SHARED_FROM = 10_000  # lines

Made = TypeVar("Made")


class Talk(NamedTuple):
    turns: Turns
    schema: Schema


class Source(NamedTuple):
    name: str
    share: float  # of the dialogues that are drawn
    augment: Augment
    train: list[Talk]
    dev: list[Talk]
    prompt: bool = False  # each value is labelled in the turn that gives it


class Corpus:
    """The first source is the run's own data."""

    def __init__(self, recipe: Recipe, normalizer: int, workers: int = 0) -> None:
        self.recipe, self.normalizer, self.can = recipe, normalizer, recipe.model.about
        self.invent = proper_nouns() if recipe.augment.invent and self.can.open_values else []
        self.normalize = lru_cache(maxsize=200_000)(partial(normalize, version=normalizer))
        self.workers = workers
        self.sources: list[Source] = []
        self._remembered: LRUCache[tuple[int, Hashable], tuple[Schema, Any]] = LRUCache(1024)

    @property
    def dialogues_per_epoch(self) -> float:
        return len(self.sources[0].train) / self.sources[0].share

    def normalized(self, lines: Collection[str]) -> dict[str, str]:
        """Many lines at once, which the run's workers share."""
        if self.workers < 2 or len(lines) < SHARED_FROM:
            return {line: self.normalize(line) for line in lines}
        with Pool(self.workers) as pool:
            return dict(zip(lines, pool.map(partial(normalize, version=self.normalizer), lines), strict=True))

    def remembered(self, schema: Schema, kind: Hashable, make: Callable[[], Made]) -> Made:
        """Something that is costly to make for a schema. The schema is kept with it, so that its id stays its own."""
        if (key := (id(schema), kind)) not in self._remembered:
            self._remembered[key] = schema, make()
        return self._remembered[key][1]

    def augmenter(self, schema: Schema, held_out: bool = False) -> Augmenter:
        return self.remembered(schema, held_out, lambda: Augmenter(schema, self.normalize, self.invent, held_out))

    def scripted(self, schema: Schema, count: int, held_out: bool) -> list[Talk]:
        augmenter, seed = self.augmenter(schema, held_out), "held out" if held_out else "scripted"
        return [Talk(augmenter.chat(Random(f"{seed} {number}")), schema) for number in range(count)]

    def draw(self, number: int, rng: Random) -> tuple[Schema, list[Strand]]:
        """One dialogue of an endless stream, and all that augmentation makes of it."""
        point = Random(f"{self.recipe.seed} source {number}").random()
        for source, end in zip(self.sources, accumulate(source.share for source in self.sources), strict=True):
            if point < end or (source is self.sources[-1] and not self.recipe.invented):
                epoch, place = divmod(number, len(source.train))
                turns, schema = source.train[_order(self.recipe.seed, epoch, len(source.train))[place]]
                return schema, list(mix(turns, source.prompt, source.augment, partial(self.augmenter, schema), rng))
        return self._invented(rng)

    def _invented(self, rng: Random) -> tuple[Schema, list[Strand]]:
        worded, shown = invent_schema(rng)
        augmenter = Augmenter(worded, self.normalize)
        makers = rng.choices([augmenter.chat, augmenter.converse], [9, 1], k=INVENTED_CHATS)
        return shown, [Strand(make(rng)[:8]) for make in makers]

    def joint(self, talks: Sequence[Talk], tracked: Sequence[Sequence[State]]) -> float:
        """The percentage of labelled turns with every slot right. Values are compared as the model reads them."""
        right = [
            self._is_right(turn, state)
            for talk, states in zip(talks, tracked, strict=True)
            for turn, state in zip(talk.turns, states, strict=True)
            if turn.state is not None
        ]
        return 100 * sum(right) / len(right)

    def _is_right(self, turn: Turn, state: State) -> bool:
        return state.keys() == (turn.state or {}).keys() and all(
            self.normalize(value) in map(self.normalize, turn.wordings(slot)) for slot, value in state.items()
        )


@lru_cache(maxsize=16)
def _order(seed: int, epoch: int, count: int) -> list[int]:
    return Random(f"{seed} order {epoch}").sample(range(count), count)
