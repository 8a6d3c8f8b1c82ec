"""The network's shape. The defaults are what two cores can train; the comments give the paper's own setting."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from ...family import Family, FamilyConfig, Share

BOUND = 8.0  # of the feature scores, when `stabilised`


class SstConfig(FamilyConfig):
    about = Family(
        name="sst",
        title="SST",
        summary="updates the last state with listed values",
        paper="Chen et al. 2020",
        reads_state=True,
    )

    family: Literal["sst"] = "sst"
    windows: tuple[PositiveInt, ...] = Field(default=(1, 2), min_length=1)  # the values of k that it is trained for
    width: int = Field(default=180, gt=0, multiple_of=2)
    word_width: PositiveInt = 180  # Paper: 300, from GloVe
    layers: PositiveInt = 3  # of GAMT
    steps: PositiveInt = 3  # of RGAT. Paper: 4
    graph: bool = True  # RGAT's edges
    interaction: bool = True  # cross attention in every GAMT layer, not only the last
    convolution: bool = True  # Paper: false
    stabilised: bool = True  # scale the pair scores and bound the feature scores. Paper: false
    max_words: NonNegativeInt = 128  # of the window. Paper: 0, no limit
    max_trigrams: NonNegativeInt = 12  # of a word. Paper: 0, no limit
    buckets: PositiveInt = 2048  # that trigrams are hashed into
    dropout: Share = 0.0

    @property
    def k_values(self) -> tuple[int, ...]:
        return tuple(sorted(self.windows))

    @property
    def has_graph(self) -> bool:
        return self.graph

    def describe(self, guided: bool) -> str:
        guide = " Training guided its gates toward the operation that the labels imply; its attention is unguided."
        return (
            f"SST ({self.about.paper}) with {self.steps} steps, for k = {' and '.join(map(str, self.k_values))}. "
            f"It can only choose values that its schema lists.{guide * guided}"
        )
