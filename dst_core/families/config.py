"""The shape of each model. The defaults are what two cores can train; the comments give each paper's own setting."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from ..yaml_files import Record

Share = Annotated[float, Field(ge=0, le=1)]


class Gpt2Config(Record):
    family: Literal["gpt2"] = "gpt2"
    backbone: str = "openai-community/gpt2"  # a name on the Hugging Face Hub, or a folder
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


class SstConfig(Record):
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


ModelConfig = Annotated[Gpt2Config | SstConfig, Field(discriminator="family")]
