"""GPT-2's warm start: LoRA is kept, slot tokens are kept by name, and the GAT only if it is the same design."""

from collections.abc import Mapping, Sequence

from dst_core.checkpoint import Checkpoint
from dst_core.families.gpt2.config import Gpt2Config
from dst_core.families.gpt2.network import GraphGpt2
from dst_core.families.gpt2.serializer import MARKER_SEEDS

from ...fitting.corpus import Corpus
from .. import Rules
from .aim import aim_at_values

GRAPH_SETTINGS = ("graph", "layers", "heads", "hops", "width", "scaled", "centred")


class Gpt2Rules(Rules):
    must_match = ("backbone", "rank")

    def is_guided(self, corpus: Corpus) -> bool:
        config = corpus.recipe.model
        return bool(corpus.recipe.loss.guide) and isinstance(config, Gpt2Config) and config.graph != "none"

    def initialize(self, network: GraphGpt2, first: Checkpoint, corpus: Corpus, start: Checkpoint | None) -> None:
        if first.config.guided:
            aim_at_values(network)

    def row_names(self, checkpoint: Checkpoint) -> Mapping[str, Sequence[str]]:
        return {"backbone.new_tokens": (*MARKER_SEEDS, *checkpoint.schema.slot_names)}

    def is_stale(self, name: str, ours: Gpt2Config, theirs: Gpt2Config) -> bool:
        return name.startswith("gat.") and any(getattr(ours, key) != getattr(theirs, key) for key in GRAPH_SETTINGS)


RULES = Gpt2Rules()
