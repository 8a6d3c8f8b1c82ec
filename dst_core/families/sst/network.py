"""SST (Chen et al. 2020): GAMT matches the schema's tokens with the words, and RGAT updates the state."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn

from ...checkpoint import Checkpoint
from ...compute.edges import MASKED, Backend, Dense, Relation
from ...dialogue import State
from ...graphs import Graph
from ...schema import DONTCARE, NONE, Schema
from ...text import normalize
from .config import SstConfig
from .layers import Attended, GamtUpdate, Nodes, Rgat, RgatStep, exp_scores, final_shares, mlp
from .words import PADDING, Spelled, Speller, Utterances

WORD_DROPOUT = 0.05  # the word's row is hidden, so that its trigrams learn to stand in for it


class Embedded(NamedTuple):
    """What depends on the weights alone."""

    tokens: Float[Tensor, "token feature"]
    values: Float[Tensor, "value feature"]


class SstPass(NamedTuple):
    logits: Float[Tensor, "batch slot value"]
    context: Nodes  # what GAMT read for each slot
    reading: Attended
    steps: list[RgatStep]

    @property
    def shares(self) -> Float[Tensor, "batch slot gate"]:
        return final_shares(self.steps)


def schema_words(schema: Schema, normalize: Callable[[str], str]) -> list[str]:
    """The words of the values and of the slots' descriptions, which a vocabulary must have."""
    texts = [NONE, DONTCARE, *map(normalize, schema.values), *(slot.description for slot in schema.slots)]
    return sorted({word for text in texts for word in text.split()})


def sinusoids(length: int, width: int, device: torch.device) -> Float[Tensor, "word feature"]:
    angles = torch.arange(length, device=device)[:, None] / 10000 ** (torch.arange(0, width, 2, device=device) / width)
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


class Sst(nn.Module):
    token_mask: Bool[Tensor, "token token"]
    members: Float[Tensor, "slot token"]
    listed: Bool[Tensor, "slot value"]
    value_words: Int[Tensor, " word"]  # into the schema's words, which the last three spell
    value_offsets: Int[Tensor, " value"]
    word_rows: Int[Tensor, " word"]
    word_trigrams: Int[Tensor, " trigram"]
    word_offsets: Int[Tensor, " word"]

    def __init__(
        self,
        config: SstConfig,
        schema: Schema,
        words: Sequence[str],
        normalize: Callable[[str], str],
        backend: Backend = "auto",
    ) -> None:
        super().__init__()
        width = config.width
        self.config, self.schema, self.speller = config, schema, Speller(words, config)
        self.values = (NONE, DONTCARE, *schema.values)
        rows = {value: row for row, value in enumerate(self.values)}
        self.value_rows = [{value: rows[value] for value in (NONE, DONTCARE, *slot.values)} for slot in schema.slots]
        self.graph = Graph.of(schema, "slots" if config.graph else "none")

        self.word, self.trigram = (
            nn.Embedding(len(words), config.word_width),
            nn.Embedding(config.buckets, config.word_width),
        )
        self.segment = nn.Embedding(2 * max(config.windows), width)
        for table in (self.trigram, self.segment):
            nn.init.normal_(table.weight, std=0.3)
        self.dense, self.dropout = nn.Linear(config.word_width, width), nn.Dropout(config.dropout)
        self.conv = nn.Conv1d(width, width, 5, padding=2) if config.convolution else None
        crossing = [config.interaction] * (config.layers - 1)
        self.schema_layers = nn.ModuleList(GamtUpdate(config, cross) for cross in [*crossing, True])
        self.word_layers = nn.ModuleList(GamtUpdate(config, cross) for cross in crossing)  # nothing reads a last one
        self.pool = mlp(width, width)
        self.value_in, self.value = nn.Linear(2 * width, width), nn.Parameter(torch.zeros(len(self.values), width))
        self.rgat = Rgat(config)
        self.relation = Relation(self.graph.receivers, self.graph.senders, (len(schema.slots),) * 2, backend)
        self._index_schema(normalize)

    def _index_schema(self, normalize: Callable[[str], str]) -> None:
        tokens = Graph.of(self.schema, "tokens")
        token_mask = torch.eye(len(tokens.nodes), dtype=torch.bool)
        token_mask[tokens.receivers, tokens.senders] = True
        members = torch.zeros(len(self.schema.slots), len(tokens.nodes))
        listed = torch.zeros(len(self.schema.slots), len(self.values), dtype=torch.bool)
        for row, slot in enumerate(self.schema.slots):
            members[row, [tokens.positions[token] for token in slot.description.split()]] = 1
            listed[row, list(self.value_rows[row].values())] = True

        places = dict(tokens.positions)
        spelled = [[NONE], [DONTCARE], *(normalize(value).split() or [value] for value in self.schema.values)]
        value_words = [places.setdefault(word, len(places)) for words in spelled for word in words]
        buffers = {
            "token_mask": token_mask,
            "members": members,
            "listed": listed,
            "value_words": torch.tensor(value_words),
            "value_offsets": torch.tensor([0, *accumulate(map(len, spelled[:-1]))]),
        }
        buffers |= zip(("word_rows", "word_trigrams", "word_offsets"), self.speller.spell(list(places)), strict=True)
        for name, buffer in buffers.items():
            self.register_buffer(name, buffer, persistent=False)

    def rows_of(self, state: State, unlisted: int = 0) -> list[int]:
        """Each slot's row in the value embeddings."""
        slots = zip(self.schema.slot_names, self.value_rows, strict=True)
        return [rows.get(state.get(slot, NONE), unlisted) for slot, rows in slots]

    def state_of(self, rows: Sequence[int]) -> dict[str, str]:
        return {slot: self.values[row] for slot, row in zip(self.schema.slot_names, rows, strict=True) if row}

    def characters(self, words: Spelled) -> Float[Tensor, "word feature"]:
        return F.embedding_bag(words.trigrams, self.trigram.weight, words.offsets, mode="mean")

    def embed_schema(self) -> Embedded:
        """A value is the mean and the maximum of its words (section 3.2), projected, plus a vector of its own."""
        spelled = Spelled(self.word_rows, self.word_trigrams, self.word_offsets)
        words = self.dense(self.word(spelled.rows) + self.characters(spelled)).float()
        places, offsets = self.value_words, self.value_offsets
        pooled = torch.cat([F.embedding_bag(places, words, offsets, mode=mode) for mode in ("mean", "max")], -1)
        return Embedded(words[: len(self.token_mask)], torch.tanh(self.value_in(pooled) + self.value))

    def embed_words(self, utterances: Utterances) -> Nodes:
        spelled, places, segments = utterances
        rows = spelled.rows[places]
        if self.training:
            rows = rows * (torch.rand(rows.shape, device=rows.device) > WORD_DROPOUT)
        words = self.dense(self.word(rows) + F.embedding(places, self.characters(spelled)))
        words = words * (segments != PADDING)[..., None]
        if self.conv:
            words = words + F.relu(self.conv(words.mT)).mT
        positions = sinusoids(words.shape[1], words.shape[2], words.device)
        return self.dropout(words + self.segment(segments.clamp(min=0)) + positions)

    def all_pairs(self) -> Dense:
        return Dense(self.token_mask.new_ones(1, 1, 1))

    def match(self, utterances: Utterances, embedded: Embedded) -> tuple[Nodes, Attended]:
        """GAMT (section 3.1): each slot's context g, and the last attention from the schema's tokens to the words."""
        tokens, words = embedded.tokens[None], self.embed_words(utterances)
        among_tokens, from_words = Dense(self.token_mask[None]), Dense((utterances.segments != PADDING)[:, None])
        for depth, layer in enumerate(self.schema_layers):
            updated, reading = layer(tokens, words, among_tokens, from_words)
            if depth < len(self.word_layers):
                words, _ = self.word_layers[depth](words, tokens, from_words, self.all_pairs())
            tokens = updated
        weights = exp_scores(self.pool(tokens), self.config.stabilised)
        return self.members @ (weights * tokens) / (self.members @ weights + 1e-20), reading

    def update(
        self,
        context: Nodes,
        previous: Int[Tensor, "batch slot"],
        embedded: Embedded,
        kept: Bool[Tensor, "batch edge"] | None = None,
        flatten: bool = False,
    ) -> tuple[Nodes, list[RgatStep]]:
        """RGAT (section 3.2), from the embeddings of the previous values."""
        return self.rgat(F.embedding(previous, embedded.values), context, self.relation(kept), flatten)

    def logits(self, state: Nodes, embedded: Embedded, slots: slice = slice(None)) -> Float[Tensor, "batch slot value"]:
        """Equation 21, over the values that each slot lists."""
        return torch.where(self.listed[slots], (state[:, slots] @ embedded.values.T).float(), MASKED)

    def forward(
        self,
        utterances: Utterances,
        previous: Int[Tensor, "batch slot"],
        embedded: Embedded | None = None,
        kept: Bool[Tensor, "batch edge"] | None = None,
        flatten: bool = False,
    ) -> SstPass:
        """Equation 22: the words and the previous values give the next values."""
        embedded = embedded or self.embed_schema()
        context, reading = self.match(utterances, embedded)
        state, steps = self.update(context, previous, embedded, kept, flatten)
        return SstPass(self.logits(state, embedded), context, reading, steps)


def build_network(checkpoint: Checkpoint, backend: Backend) -> Sst:
    config, normalizer = checkpoint.config.model, partial(normalize, version=checkpoint.config.normalizer)
    assert isinstance(config, SstConfig)
    return Sst(config, checkpoint.schema, checkpoint.words, normalizer, backend)
