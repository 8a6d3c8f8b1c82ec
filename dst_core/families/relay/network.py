"""Relay: an encoder reads the turn, slots attend to it and to one another, and each picks a route for its value.

    routes[i] = softmax of  ops(h[i])  beside  receive(h[i]) . send(h[j]) / √d + type[i, j]  for each offered edge j

The ops are keep, none, dontcare, span and listed. A value's probability is the sum over the routes that give it.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from jaxtyping import Bool, Float
from torch import Tensor, nn

from ...checkpoint import Checkpoint
from ...compute.edges import Backend
from .batch import FORM_ROWS, STATUSES, Slots, Words
from .binding import ITSELF
from .config import RelayConfig
from .encoder import IGNORED, Encoder
from .layer import Attended, Context, Layer
from .lexicon import MASK, PAD, load_published
from .reading import HINTED, INSIDE, ROLES, STARTS, USER
from .steps import STEPS

OPS = ("keep", "none", "dontcare", "span", "listed")  # after these comes one route for each sender
KEEP, EMPTY, WAIVE, SPAN, LISTED = range(len(OPS))
POINTER = 128  # the width of the heads' queries and keys
FAINTEST = 0.15  # a cosine below this is no likeness
REACHES = (2, 6)  # in pieces
USER_PIECES = 48  # that are compared with every listed value


class Bound(NamedTuple):
    """What depends on the weights and the schemas alone, so that an engine computes it once."""

    schemas: Slots
    described: Float[Tensor, "schema slot feature"]
    terms: Float[Tensor, "term feature"]  # directions in the word table
    types: Float[Tensor, "schema receiver sender type"]  # one-hot
    value_keys: Float[Tensor, "value pointer"]


class Routed(NamedTuple):
    """Log-probabilities, unless the comment says otherwise."""

    routes: Float[Tensor, "batch slot route"]
    ends: Float[Tensor, "batch 2 slot piece"]  # of a span's first and last piece
    later: Float[Tensor, "batch slot piece"]  # the logit that a time in doubt there is after noon
    listed: Float[Tensor, "batch slot value"]
    logits: Float[Tensor, "batch slot route"]  # what `routes` is the softmax of
    layers: list[Attended]


class Relay(nn.Module):
    def __init__(self, config: RelayConfig) -> None:
        super().__init__()
        self.config = config
        self.encoder = Encoder(config, load_published(config.backbone, config.revision, "cpu"))
        words, width = self.encoder.words.shape[1], config.width
        self.describe, self.hold = nn.Linear(2 * words, width), nn.Linear(words, width)
        self.status, self.form = nn.Embedding(STATUSES, width), nn.Embedding(len(FORM_ROWS), width)
        self.marked, self.named = nn.Linear(3 * len(ROLES), width), nn.Linear(8 * len(ROLES), width, bias=False)
        self.layers = nn.ModuleList(Layer(config, words) for _ in range(config.layers))
        self.norm, self.ops = nn.LayerNorm(width), nn.Linear(width, len(OPS))
        self.queries = nn.Linear(width, 6 * POINTER)  # a span's two ends, the half of the day, an edge's two, a value
        self.keys, self.value_keys = nn.Linear(words, 3 * POINTER), nn.Linear(words, POINTER, bias=False)
        self.trust = nn.Linear(width, len(ROLES) + 1)  # in each role's hints at a value, and in its likeness
        self.step = nn.Linear(width, len(STEPS))
        self.type_bias = nn.Parameter(torch.tensor([-3.0, -3, -1, -2, 0]))
        self.mark_bias = nn.Parameter(torch.full((2, 1, 1), 3.0))
        with torch.no_grad():
            self.status.weight.mul_(0.3), self.form.weight.mul_(0.1), self.named.weight.zero_()
            self.ops.bias[KEEP] = 5
            self.trust.weight.zero_(), self.trust.bias.fill_(1)
            self.step.weight.zero_(), self.step.bias.zero_()

    def bind(self, schemas: Slots) -> Bound:
        described = self.describe(schemas.described).float() + self.form(schemas.forms)
        terms, types = self.encoder.directions(schemas.vocabulary), F.one_hot(schemas.edges, ITSELF + 1).float()
        return Bound(schemas, described, terms, types, self.value_keys(schemas.values))

    def forward(
        self,
        bound: Bound,
        given: Words,
        kept: Bool[Tensor, "batch receiver sender"] | None = None,
        flatten: bool = False,
        words: Float[Tensor, "batch piece feature"] | None = None,
    ) -> Routed:
        """`words` is the encoder's output, if it is known. With one turn, `kept` may hold many sets of edges."""
        words = self.encoder(given.pieces, given.roles) if words is None else words
        directions = self.encoder.directions(given.pieces) * (given.pieces > MASK)[..., None]
        schemas, likeness = bound.schemas, _likeness(bound, given, directions)
        slots = bound.described[given.schemas] + self._first_features(schemas, given, likeness)

        types = bound.types[given.schemas]
        joined = schemas.joined[given.schemas] & self.config.edges
        kept = (joined if kept is None else joined & kept) | types[..., ITSELF].bool()
        marks, padding = given.marks[..., INSIDE:], (given.pieces == PAD)[:, None, None] * IGNORED
        around = torch.cat([marks, *(_highest_within(likeness, reach) for reach in REACHES)], -1)
        context, layers = Context(words, padding, torch.cat([marks, likeness], -1), around, types, kept, flatten), []
        for layer in self.layers:
            slots, attended = layer(slots, context)
            layers.append(attended)

        slots = self.norm(slots)
        queries = self.queries(slots).unflatten(-1, (6, POINTER)).transpose(1, 2)
        receive, send, choose = queries[:, 3:].unbind(1)
        edges = _match(receive, send) + (types * self.type_bias).sum(-1)
        offered = given.offered & kept
        edges = (_evened(edges, offered) if flatten else edges).masked_fill(~offered, IGNORED)
        logits = torch.cat([self.ops(slots).float(), edges], -1)

        pointed = _match(queries[:, :3], self.keys(words).unflatten(-1, (3, POINTER)).transpose(1, 2))
        ends = pointed[:, :2] + self.mark_bias * given.marks[..., :INSIDE].permute(0, 3, 1, 2)
        ends = ends.masked_fill(~given.bounds[:, :, None], IGNORED)
        listed = _match(choose, bound.value_keys) + 4 * self.trust(slots) @ _hints(schemas, given, directions).mT
        row, slot, step, value = given.steps
        listed = listed.index_put((row, slot, value), 4 * self.step(slots)[row, slot, step].float(), accumulate=True)
        listed = listed.masked_fill(~schemas.choices[given.schemas], IGNORED)
        return Routed(
            logits.log_softmax(-1), ends.log_softmax(-1), pointed[:, 2], listed.log_softmax(-1), logits, layers
        )

    def _first_features(self, schemas: Slots, given: Words, likeness: Tensor) -> Float[Tensor, "batch slot feature"]:
        """A slot's previous value and that value's age, and what each speaker seems to name."""
        held = F.embedding_bag(given.held, self.encoder.words, given.held_starts).unflatten(0, given.status.shape)
        cues = torch.cat([given.marks[..., STARTS, None], given.marks[..., HINTED:], likeness], -1).mT.contiguous()
        by_role = torch.stack([(cues * (given.roles == role)[:, None, None]).amax(-1) for role in ROLES], -1)
        marked, named = by_role[:, :, :3].flatten(2), by_role[:, :, 3:].flatten(2)
        real = schemas.joined[given.schemas][:, :, :1]
        behind_best = named - (named * real).amax(1, keepdim=True)
        state = self.hold(8 * F.normalize(held, dim=-1)) + self.status(given.status)
        return state + self.marked(marked) + self.named(4 * torch.cat([named, behind_best], -1))


def _match(queries: Tensor, keys: Tensor) -> Tensor:
    return (queries @ keys.mT).float() * POINTER**-0.5


def _likeness(bound: Bound, given: Words, directions: Tensor) -> Float[Tensor, "batch slot piece text"]:
    """How like each piece is to the nearest piece of each of the texts in a slot's label."""
    cosines, terms = (bound.terms @ directions.mT).float(), bound.schemas.terms[given.schemas]
    rows = terms + len(bound.terms) * torch.arange(len(terms), device=terms.device)[:, None, None, None]
    nearest = F.embedding_bag(rows.flatten(0, 2), cosines.flatten(0, 1), mode="max").unflatten(0, terms.shape[:3])
    return (nearest - FAINTEST).clamp(min=0).sqrt().mT


def _hints(schemas: Slots, given: Words, directions: Tensor) -> Float[Tensor, "batch value hint"]:
    """Beside the reading's own hints, how like each value is to the nearest piece of the user's line."""
    compared = slice(min(given.typed, USER_PIECES))
    typed = directions[:, compared] * (given.roles[:, compared, None] == USER)
    return torch.cat([given.hints, (typed @ schemas.value_directions.T).amax(1)[..., None].float()], -1)


def _highest_within(likeness: Float[Tensor, "batch slot piece text"], reach: int) -> Tensor:
    return F.pad(likeness, (0, 0, reach, reach)).unfold(2, 2 * reach + 1, 1).amax(-1)


def _evened(edges: Tensor, offered: Tensor) -> Tensor:
    """The offered edges keep their total, and share it evenly."""
    total = edges.masked_fill(~offered, IGNORED).logsumexp(-1, keepdim=True)
    return (total - offered.sum(-1, keepdim=True).clamp(min=1).log()).expand_as(offered)


def build_network(checkpoint: Checkpoint, backend: Backend) -> Relay:
    """Its graph is complete, so it is dense whatever the back end."""
    assert isinstance(checkpoint.config.model, RelayConfig)
    return Relay(checkpoint.config.model)
