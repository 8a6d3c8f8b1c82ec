"""Relay as an engine: the newest turns and the previous state give the next state."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor

from ...checkpoint import Checkpoint
from ...dialogue import State, Turn, without_empty
from ...engine import TOP_CANDIDATES, Engine, Outcome, Runtime, format_pieces
from ...errors import InputError
from ...graphs import Graph
from ...intervention import Intervention
from ...networks import frozen_model, transpose_storage
from ...record import Span
from ...schema import NONE, Schema
from ...text import locate, normalize
from ...trace import Candidate, ReadTurn, Trace
from ...values import fit_value
from .batch import Words, pack_slots, pack_words
from .binding import Binding
from .config import RelayConfig
from .lexicon import load_meanings, load_pieces
from .network import OPS, SPAN, Relay, Routed
from .reading import INSIDE, lines_of, read
from .record import RelayRecord
from .routes import Choices, Router, Way, choices_of, folded, ranked
from .together import Job, track_together

CUTS_AT_ONCE = 1000  # slots in one batch of cuts


class RelayEngine(Engine):
    family = RelayConfig.about

    def __init__(self, model: Relay, schema: Schema, normalizer: int) -> None:
        config = model.config
        self.model, self.schema, self.normalizer, self.device = model, schema, normalizer, model.ops.weight.device
        self.graph, self.windows = Graph.of(schema, "ds" if config.edges else "none"), config.k_values
        pieces, self.locate = load_pieces(config.backbone, config.revision), partial(locate, version=normalizer)
        self.binding = Binding(schema.slots, partial(normalize, version=normalizer), pieces)
        self.packed = pack_slots([self.binding])
        meanings = load_meanings(config.backbone, config.revision, str(self.device))
        self.bound = model.bind(self.packed.to(self.device, meanings))

    def with_schema(self, schema: Schema) -> "RelayEngine":
        return RelayEngine(self.model, schema, self.normalizer)

    @torch.inference_mode()
    def run(self, turns: Sequence[ReadTurn], k: int, intervention: Intervention) -> Outcome:
        router, words = self._prepare(turns, k, self._start(turns, intervention.previous))
        kept = self._dense(intervention.kept_edges(self.graph)[None]) if intervention else None
        encoded = self.model.encoder(words.pieces, words.roles)
        routed = self.model(self.bound, words, kept, intervention.flatten, encoded)
        (choices,) = choices_of(routed)
        ways = [router.ways(choices, slot) for slot in range(len(self.schema.slots))]
        candidates = {
            slot: tuple(Candidate(*one) for one in ranked(own)[:TOP_CANDIDATES])
            for slot, own in zip(self.schema.slot_names, ways, strict=True)
        }
        predicted = without_empty({slot: best[0].value for slot, best in candidates.items()})
        spans = {
            index: span
            for index, slot in enumerate(self.schema.slot_names)
            if slot in predicted and (span := _span(router, ways[index], predicted[slot]))
        }
        record = self._record(router, words, routed, choices, ways, spans, encoded)
        unread = router.reading.unread
        notes = (f"Relay read this turn whole, and had no room for {unread} words of the turns before it.",)
        return Outcome(predicted, candidates, format_pieces(self.schema, candidates), record, notes if unread else ())

    @torch.inference_mode()
    def probabilities(self, trace: Trace, slot: str, kept: np.ndarray) -> list[float]:
        """A cut changes nothing that the encoder reads, so this runs the slots' layers alone."""
        assert isinstance(trace.record, RelayRecord)
        last = ReadTurn(trace.text.user, trace.text.system, typed_user=trace.turn.user, typed_system=trace.turn.system)
        router, words = self._prepare([*trace.past, last], trace.k or 0, trace.record.start)
        encoded, index = torch.tensor(trace.record.encoded, device=self.device)[None], self.schema.positions[slot]
        value, found = folded(trace.predicted.get(slot, NONE)), []
        for cuts in self._dense(kept).split(max(1, CUTS_AT_ONCE // len(self.schema.slots))):
            for choices in choices_of(self.model(self.bound, words, cuts, trace.intervention.flatten, encoded)):
                found.append(sum(way.probability for way in router.ways(choices, index) if folded(way.value) == value))
        return found

    @torch.inference_mode()
    def track_many(self, dialogues: Sequence[Sequence[ReadTurn]], k: int) -> Iterator[list[State]]:
        jobs = [Job(self.binding, turns, _typed(turns)) for turns in dialogues]
        return iter(track_together(self.model, jobs, k, self.locate))

    def _start(self, turns: Sequence[ReadTurn], edits: State) -> dict[str, str]:
        """The previous state, with what an intervention replaces."""
        start = dict(turns[-2].state or {}) if len(turns) > 1 else {}
        for slot, value in edits.items():
            if (fitted := fit_value(self.schema.slot(slot), value or NONE)) is None:
                raise InputError(f"{slot} cannot hold {value!r}")
            start[slot] = fitted
        return without_empty(start)

    def _prepare(self, turns: Sequence[ReadTurn], k: int, start: State) -> tuple[Router, Words]:
        """A value that a person overruled is hidden too, or the earlier words would bring it back."""
        overruled = [
            turn.predicted[slot] for turn in turns[-k - 1 : -1] for slot in turn.corrected if slot in turn.predicted
        ]
        reading = read(self.binding, turns, k, self.model.config.edges, start, overruled)
        router = Router(reading, self.packed.texts, lines_of(_typed(turns[-k - 1 :]), k), self.locate)
        return router, pack_words([reading], [0], self.packed).to(self.device)

    def _dense(self, kept: np.ndarray) -> Tensor:
        dense = np.zeros((len(kept), *self.binding.edges.shape), bool)
        dense[:, self.graph.receivers, self.graph.senders] = kept
        return torch.from_numpy(dense).to(self.device)

    def _record(
        self,
        router: Router,
        words: Words,
        routed: Routed,
        choices: Choices,
        ways: Sequence[Sequence[Way]],
        spans: dict[int, Span],
        encoded: Tensor,
    ) -> RelayRecord:
        reading, pairs = router.reading, (self.graph.receivers, self.graph.senders)
        heard, scores, attention = (torch.cat(part).cpu().numpy() for part in zip(*routed.layers, strict=True))
        logits, routes, ends = routed.logits[0].cpu().numpy(), choices.routes, choices.ends
        firsts, lasts = [word.first for word in reading.words], [word.last for word in reading.words]
        summed = heard.mean(1).cumsum(-1)
        return RelayRecord(
            ops=routes[:, : len(OPS)].copy(),
            carried=routes[:, len(OPS) :][pairs],
            op_scores=logits[:, : len(OPS)].copy(),
            edge_scores=logits[:, len(OPS) :][pairs],
            offered=words.offered[0].cpu().numpy()[pairs],
            types=self.binding.edges[pairs].astype(np.int8),
            scores=scores[..., pairs[0], pairs[1]],
            attention=attention[..., pairs[0], pairs[1]],
            own_scores=scores.diagonal(0, -2, -1).copy(),
            words=tuple(word.shown for word in reading.words),
            lines=tuple(word.line for word in reading.words),
            reading=summed[..., lasts] - summed[..., [first - 1 for first in firsts]],
            span_ends=np.stack([ends[0][:, firsts], ends[1][:, lasts]]),
            start=reading.before,
            spans=spans,
            encoded=encoded[0].cpu().numpy().copy(),
            marks=words.marks[0, :, :, INSIDE:].bool().cpu().numpy()[:, firsts],
            ages=reading.ages,
            ways=tuple(tuple(way[:3] for way in own) for own in ways),
        )


def _typed(turns: Sequence[ReadTurn]) -> list[Turn]:
    return [Turn(turn.typed_user, turn.typed_system) for turn in turns]


def _span(router: Router, ways: Sequence[Way], value: str) -> Span | None:
    """The typed characters, if a span is the likeliest way to the value."""
    best = max((way for way in ways if way.value == value), key=lambda way: way.probability)
    if best.route != SPAN or best.words is None:
        return None
    line, start, end = router.characters(*best.words, titled=value.startswith("The "))
    return Span(line // 2, "system" if line % 2 else "user", start, end)


def load_engine(checkpoint: Checkpoint, runtime: Runtime) -> RelayEngine:
    model = frozen_model(checkpoint, runtime.backend)
    transpose_storage(model)
    return RelayEngine(model.to(runtime.device), checkpoint.schema, checkpoint.config.normalizer)
