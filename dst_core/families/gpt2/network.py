"""Graph-enhanced GPT-2 (Lin et al. 2021): slot prompts feed a GAT, whose output helps to generate each value."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, chain

import torch
import torch.nn.functional as F
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn

from ...checkpoint import Checkpoint
from ...compute.edges import Backend
from ...errors import InputError
from ...graphs import Graph
from ...schema import Schema, Slot
from ...text import normalize
from .backbone import Backbone
from .config import Gpt2Config
from .gat import Gat, GatOutput
from .passes import Branch, Request, read_afresh
from .restate import settled_turn
from .serializer import Serializer, Tokens

LINE_ROOM = 128  # tokens that must be left for new words beside a restated state


def _typical_value(slot: Slot) -> str:
    """Of middling length. The description stands in for the values of a slot that lists none."""
    return sorted(slot.values, key=len)[len(slot.values) // 2] if slot.values else slot.description


class GraphGpt2(nn.Module):
    value_tokens: Int[Tensor, " token"]
    value_offsets: Int[Tensor, " value"]

    def __init__(
        self, config: Gpt2Config, schema: Schema, normalize: Callable[[str], str], backend: Backend = "auto"
    ) -> None:
        super().__init__()
        self.config, self.schema = config, schema
        self.serializer = Serializer(config, schema, normalize)
        self.backbone = Backbone(config, self.serializer.seeds)
        self.history_limit = self._fit_window()
        self.graph = Graph.of(schema, config.graph)
        width = self.backbone.words.shape[1]
        self.gat = None if config.graph == "none" else Gat(config, self.graph, len(schema.slots), width, backend)
        values = [self.serializer.value(value) for value in schema.values] if config.graph == "dsv" else []
        self.register_buffer("value_tokens", torch.tensor([*chain(*values)], dtype=torch.long), persistent=False)
        self.register_buffer("value_offsets", torch.tensor([0, *accumulate(map(len, values[:-1]))]), persistent=False)

        self.head = None
        if not config.tied:  # section 4.3: the decoding layer is widened to take the graph's feature
            tied = self.backbone.embed(torch.arange(self.serializer.size)).detach()
            self.head = nn.Parameter(tied if self.gat is None else torch.cat([tied, torch.zeros_like(tied)], -1))

    def forward(
        self,
        history: Tokens,
        fields: Sequence[Tokens],
        kept: Bool[Tensor, "1 edge"] | None = None,
        flatten: bool = False,
    ) -> Float[Tensor, "token choice"]:
        """The logits after each token of a given state, over `serializer.vocabulary(history)`.

        Decoding takes these same steps with a cache, and training takes them for many turns at once.
        """
        serializer, device = self.serializer, self.backbone.words.device
        layout, asked = serializer.layout(fields), serializer.prompts
        # Section 4.1: the state and the slots' prompts each follow the history, and do not see each other.
        hidden = read_afresh(self.backbone, Request(0, history + layout.tokens, [Branch(len(history), asked)]))
        _, state, prompts = hidden.split([len(history), len(layout.tokens), len(asked)])
        # Section 4.2: the slots exchange their features over the graph.
        exchanged = self.exchange(prompts[serializer.prompt_places][None], kept, flatten)
        # Section 4.3: a slot's feature joins GPT-2's output wherever its value is chosen.
        advice = None if exchanged is None else with_no_slot(exchanged.slots[0])[list(layout.advised)]
        return self.logits(state, advice, self.head_rows(torch.tensor(serializer.vocabulary(history), device=device)))

    def _fit_window(self) -> int:
        """How many tokens of history fit beside a full state of typical values."""
        serializer, positions = self.serializer, len(self.backbone.positions)
        typical = {slot.name: _typical_value(slot) for slot in self.schema.slots}
        state = max(len(serializer.layout(serializer.fields(typical)).tokens), len(serializer.prompts))
        needed = len(serializer.turn(settled_turn(self.schema, typical))) + LINE_ROOM + state
        if needed > positions:
            raise InputError(
                f"the schema {self.schema.name} is too large for GPT-2: its {len(typical)} slots need about {needed} "
                f"tokens, and the window holds {positions}; use another family or fewer slots"
            )
        return min(self.config.history, positions - state)

    def value_features(self) -> Float[Tensor, "value feature"] | None:
        """Section 4.1: a value's node starts as the mean of its tokens' embeddings."""
        if not len(self.value_tokens):
            return None
        return F.embedding_bag(self.value_tokens, self.backbone.words, self.value_offsets)

    def exchange(
        self,
        prompts: Float[Tensor, "batch slot feature"],
        kept: Bool[Tensor, "batch edge"] | None = None,
        flatten: bool = False,
        record: bool = False,
    ) -> GatOutput | None:
        """Section 4.2: the slots' features after the graph, or None for a model without one."""
        return self.gat(prompts, self.value_features(), kept, flatten, record) if self.gat else None

    def head_rows(self, vocabulary: Int[Tensor, " choice"]) -> Float[Tensor, "choice feature"]:
        """Centred, which changes no probability: GPT-2's raw logits are too far from 0 for bfloat16."""
        rows = self.backbone.embed(vocabulary) if self.head is None else F.embedding(vocabulary, self.head)
        return rows - rows.mean(0).detach()

    def logits(self, hidden: Tensor, advice: Tensor | None, head_rows: Tensor) -> Float[Tensor, "... choice"]:
        """`advice` is the graph's feature for each of `hidden`'s rows, with zeros where no value is being chosen."""
        if advice is None:
            return hidden @ head_rows[:, : hidden.shape[-1]].T
        joined = hidden + advice if self.head is None else torch.cat(torch.broadcast_tensors(hidden, advice), -1)
        return joined @ head_rows.T


def build_network(checkpoint: Checkpoint, backend: Backend) -> GraphGpt2:
    config = checkpoint.config.model
    assert isinstance(config, Gpt2Config)
    return GraphGpt2(config, checkpoint.schema, partial(normalize, version=checkpoint.config.normalizer), backend)


def with_no_slot(advice: Float[Tensor, "... slot feature"]) -> Tensor:
    """Append a row of zeros, which the index NO_SLOT picks."""
    return F.pad(advice, (0, 0, 0, 1))
