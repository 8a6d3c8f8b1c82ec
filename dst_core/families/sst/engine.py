"""SST as an engine: a window of k turns and the state before it give the next state (equation 22)."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from ...dialogue import State, Turn, without_empty
from ...errors import InputError
from ...intervention import Intervention
from ...trace import Candidate, Piece, RgatRecord, Trace
from ..engine import END, SEPARATOR, TOP_CANDIDATES, Outcome
from .layers import Attended, RgatStep, final_shares
from .network import Sst
from .words import window_words

BATCH_SCORES = 2_000_000  # slots x values x dialogues in one batch, at most
BATCH_DIALOGUES = 64


def _array(tensor: Tensor) -> np.ndarray:
    return tensor.cpu().numpy().copy()  # or the array would keep the tensor's whole storage alive


class SstEngine:
    generates = False
    chunk = 256

    def __init__(self, model: Sst, guided: bool) -> None:
        self.model, self.guided, self.schema = model, guided, model.schema
        self.graph, self.windows = model.graph, tuple(sorted(model.config.windows))
        self.device = model.value.device
        with torch.no_grad():
            self.embedded = model.embed_schema()

    def needs_states(self, turns: Sequence[Turn]) -> bool:
        return True

    def restated(self, turns: Sequence[Turn]) -> int:
        return 0

    def start_of(self, turns: Sequence[Turn], k: int, edits: State) -> dict[str, str]:
        """The state k turns back, with what was set by hand since then and what an intervention replaces."""
        for slot, value in edits.items():
            if value not in self.model.value_rows[self.schema.positions[self.schema.slot(slot).name]]:
                raise InputError(f"SST can only hold listed values, and {slot} does not list {value!r}")
        start = dict(turns[-k - 1].state or {}) if len(turns) > k else {}
        for turn in turns[-k:-1]:
            start |= turn.corrections
        return without_empty(start | dict(edits))

    @torch.inference_mode()
    def run(self, turns: Sequence[Turn], k: int, intervention: Intervention) -> Outcome:
        model, window = self.model, turns[-k:]
        start = self.start_of(turns, k, intervention.previous)
        kept = torch.tensor(intervention.kept_edges(self.graph), device=self.device)[None]
        context, reading = model.match(model.speller.batch([window]).to(self.device), self.embedded)
        previous = torch.tensor([model.rows_of(start)], device=self.device)
        state, steps = model.update(context, previous, self.embedded, kept, intervention.flatten)
        top = model.logits(state, self.embedded)[0].softmax(-1).topk(TOP_CANDIDATES)
        rows, probabilities = top.indices.tolist(), top.values.tolist()
        candidates = {
            slot: tuple(Candidate(model.values[row], p) for row, p in zip(*best, strict=True) if p > 0)
            for slot, *best in zip(self.schema.slot_names, rows, probabilities, strict=True)
        }
        words = tuple(word for word, _ in model.speller.read(window))
        dropped = len(window_words(window)) - len(words)
        notes = (f"SST reads the last {len(words)} words of its window; the {dropped} before them were dropped.",)
        return Outcome(
            predicted=model.state_of([best[0] for best in rows]),
            candidates=candidates,
            pieces=self._format(candidates),
            record=self._record(steps, reading, words, start, k),
            features={"context": _array(context[0])},
            notes=notes if dropped else (),
        )

    def _format(self, candidates: dict[str, tuple[Candidate, ...]]) -> tuple[Piece, ...]:
        pieces = []
        for slot in self.schema.slots:
            value, probability = candidates[slot.name][0]
            pieces.append(Piece(f" {slot.description}", "name", slot.name))
            pieces.append(Piece(f" {value}", "value", slot.name, probability))
            pieces.append(Piece(SEPARATOR, "separator", slot.name))
        return (*pieces, Piece(END, "separator", pieces[-1].slot))

    def _record(
        self, steps: list[RgatStep], reading: Attended, words: tuple[str, ...], start: State, k: int
    ) -> RgatRecord:
        edges, members = self.model.relation(), self.model.members
        attention = _array(torch.cat([edges.listed(step.attended.mean_weights(edges)) for step in steps]))
        gates = _array(torch.cat([step.gates for step in steps]).mean(-1))
        from_tokens = reading.mean_weights(self.model.all_pairs())[0, :, : len(words)]
        return RgatRecord(
            scores=_array(torch.cat([edges.listed(step.attended.scores) for step in steps])),
            pair_attention=_array(torch.cat([edges.listed(step.attended.pair) for step in steps])),
            attention=attention,
            messages=_array(torch.cat([step.sent for step in steps]).norm(dim=-1)),
            gates=gates,
            copied=attention * gates[:, self.graph.receivers, 2],
            shares=_array(final_shares(steps)[0]),
            words=words,
            reading=_array(members @ from_tokens / members.sum(-1, keepdim=True)),
            start=start,
            k=k,
            guided_gates=self.guided,
        )

    @torch.inference_mode()
    def probabilities(self, trace: Trace, slot: str, kept: np.ndarray) -> list[float]:
        assert isinstance(trace.record, RgatRecord)
        model, index = self.model, self.schema.positions[slot]
        context = torch.tensor(trace.features["context"], device=self.device)[None]
        previous = torch.tensor([model.rows_of(trace.record.start)], device=self.device).expand(len(kept), -1)
        cuts = torch.tensor(kept, device=self.device)
        state, _ = model.update(context, previous, self.embedded, cuts, trace.intervention.flatten)
        logits = model.logits(state, self.embedded, slice(index, index + 1))[:, 0]
        return logits.softmax(-1)[:, model.rows_of(trace.predicted)[index]].tolist()

    @torch.inference_mode()
    def track_many(self, dialogues: Sequence[Sequence[Turn]], k: int) -> Iterator[list[State]]:
        """Turn by turn across the dialogues, each starting from its own predictions."""
        model, rows = self.model, [[[0] * len(self.schema.slots)] * k for _ in dialogues]
        size = max(1, min(BATCH_DIALOGUES, BATCH_SCORES // model.listed.numel()))
        for end in range(1, max(map(len, dialogues), default=0) + 1):
            windows = {n: turns[max(0, end - k) : end] for n, turns in enumerate(dialogues) if len(turns) >= end}
            order = sorted(windows, key=lambda n: sum(len(turn.system) + len(turn.user) for turn in windows[n]))
            for batch in (order[first : first + size] for first in range(0, len(order), size)):
                utterances = model.speller.batch([windows[n] for n in batch]).to(self.device)
                previous = torch.tensor([rows[n][-k] for n in batch], device=self.device)
                state, _ = model.update(model.match(utterances, self.embedded)[0], previous, self.embedded)
                for n, chosen in zip(batch, model.logits(state, self.embedded).argmax(-1).tolist(), strict=True):
                    rows[n].append(chosen)
        return iter([[model.state_of(chosen) for chosen in states[k:]] for states in rows])
