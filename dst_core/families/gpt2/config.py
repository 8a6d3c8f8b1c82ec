"""The network's shape. The defaults are what two cores can train; the comments give the paper's own setting."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from ...family import Family, FamilyConfig, Share

GPT2, GPT2_REVISION = "openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e"


class Gpt2Config(FamilyConfig):
    about = Family(
        name="gpt2",
        title="GPT-2",
        summary="generates the whole state from the history",
        paper="Lin et al. 2021",
        open_values=True,
        generates=True,
        downloads=True,
        heavy=True,
    )

    family: Literal["gpt2"] = "gpt2"
    backbone: str = GPT2  # a name on the Hugging Face Hub, or a folder
    revision: str = ""  # the backbone's commit on the Hub
    graph: Literal["ds", "dsv", "none"] = "ds"
    layers: PositiveInt = 4  # L
    heads: PositiveInt = 4  # P
    hops: int = Field(default=2, ge=2)  # K. Hop 0 is the node itself, so at K = 1 no edge would be used
    width: NonNegativeInt = 192  # of the GAT. Paper: 0, which is GPT-2's own width with no projections
    scaled: bool = True  # divide scores by the root of the width. Paper: false
    centred: bool = True  # take the mean of the slots' features from each. Paper: false
    rank: NonNegativeInt = 32  # of LoRA. Paper: 0, which fine-tunes every weight
    tied: bool = True  # add the graph's output before the tied head. Paper: false, concatenated into a head of its own
    restricted: bool = True  # a value's tokens come from the history or the schema. Paper: false
    spelled: bool = False  # generate slot names, `none` and <SEP>. Paper: true
    newest_first: bool = False  # Paper: true
    history: PositiveInt = 768  # tokens
    dropout: Share = 0.0

    @model_validator(mode="before")
    @classmethod
    def _pin_gpt2(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("backbone", GPT2) == GPT2 and not given.get("revision"):
            return given | {"revision": GPT2_REVISION}
        return given

    @property
    def has_graph(self) -> bool:
        return self.graph != "none"

    @property
    def variant(self) -> str:
        return {"ds": "slots joined to slots", "dsv": "slots joined to values", "none": "no graph"}[self.graph]

    def describe(self, guided: bool) -> str:
        graph = f"L{self.layers}P{self.heads}K{self.hops}-{self.graph.upper()}Graph" if self.has_graph else "no graph"
        target = "the node of the slot's value" if self.graph == "dsv" else "the slots that hold the same value"
        guide = f" Training guided the last layer's first head toward {target}; the other heads are unguided."
        weights = f"The weights are what is added to `{self.backbone}`."
        return f"Graph-enhanced GPT-2 ({self.about.paper}) with {graph}. {weights}{guide * guided}"

    def pinned(self) -> Self:
        if self.revision or Path(self.backbone).is_dir():
            return self
        from ...compute.pretrained import pretrained_folder

        return self.model_copy(update={"revision": pretrained_folder(self.backbone).name})
