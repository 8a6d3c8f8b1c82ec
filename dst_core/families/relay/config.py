"""The network's shape."""

from typing import Literal

from pydantic import Field, PositiveInt

from ...family import Family, FamilyConfig, Share


class RelayConfig(FamilyConfig):
    about = Family(
        name="relay",
        title="Relay",
        summary="its arrows carry the value",
        open_values=True,
        reads_state=True,
        hides_held=True,
        takes_schema=True,
        downloads=True,
    )

    family: Literal["relay"] = "relay"
    backbone: str = "sentence-transformers/all-MiniLM-L6-v2"  # an uncased BERT on the Hugging Face Hub, or a folder
    revision: str = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
    windows: tuple[PositiveInt, ...] = Field(default=(1, 2, 3), min_length=1)  # k: the earlier turns that it reads
    width: int = Field(default=256, gt=0, multiple_of=8)  # of a slot
    layers: PositiveInt = 3
    edges: bool = True  # without them a slot attends to itself alone, and no value is hidden in earlier turns
    pretrained: bool = True  # whether the encoder's layers start from the published weights
    dropout: Share = 0.0

    @property
    def k_values(self) -> tuple[int, ...]:
        return tuple(sorted(self.windows))

    @property
    def published_k(self) -> tuple[int, ...]:
        return self.k_values[:1]

    @property
    def has_graph(self) -> bool:
        return self.edges

    def describe(self, guided: bool) -> str:
        graph = "to one another over the typed graph" if self.edges else "to no other slot"
        return (
            f"Relay, this project's own design. `{self.backbone}` reads the turn; in {self.layers} layers the slots "
            f"attend to the words and {graph}; and each picks a route for its value. No arrow was labelled in training."
        )
