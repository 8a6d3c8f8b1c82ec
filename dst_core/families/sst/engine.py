"""SST as an engine: a window of k turns and the state before it give the next state (equation 22)."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from ...checkpoint import Checkpoint
from ...dialogue import State, Turn, without_empty
from ...engine import TOP_CANDIDATES, Engine, Outcome, Runtime, format_pieces
from ...errors import InputError
from ...intervention import Intervention
from ...networks import frozen_model, transpose_storage
from ...trace import Candidate, Trace
from .config import SstConfig
from .network import Sst, SstPass
from .record import RgatRecord
from .words import window_words

BATCH_SCORES = 2_000_000  # slots x values x dialogues in one batch, at most
BATCH_DIALOGUES = 64


def _array(tensor: Tensor) -> np.ndarray:
    return tensor.cpu().numpy().copy()  # or the array would keep the tensor's whole storage alive


class SstEngine(Engine):
    family = SstConfig.about

    def __init__(self, model: Sst, guided: bool) -> None:
        self.model, self.guided, self.schema = model, guided, model.schema
        self.graph, self.windows = model.graph, model.config.k_values
        self.device = model.value.device
        with torch.no_grad():
            self.embedded = model.embed_schema()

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
        model, read = self.model, self.model.speller.fit(turns[-k:])
        window = turns[-read:]
        start = self.start_of(turns, read, intervention.previous)
        kept = torch.tensor(intervention.kept_edges(self.graph), device=self.device)[None]
        utterances = model.speller.batch([window]).to(self.device)
        previous = torch.tensor([model.rows_of(start)], device=self.device)
        output = model(utterances, previous, self.embedded, kept, intervention.flatten)
        top = output.logits[0].softmax(-1).topk(TOP_CANDIDATES)
        rows, probabilities = top.indices.tolist(), top.values.tolist()
        candidates = {
            slot: tuple(Candidate(model.values[row], p) for row, p in zip(*best, strict=True) if p > 0)
            for slot, *best in zip(self.schema.slot_names, rows, probabilities, strict=True)
        }
        words = tuple(word for word, _ in model.speller.read(window))
        dropped = len(window_words(window)) - len(words)
        notes = []
        if read < len(turns[-k:]):
            notes.append(f"The last {k} turns are longer than SST's window, so it ran as with k = {read}.")
        if dropped:
            notes.append(f"SST reads the turn's last {len(words)} words; the {dropped} before them were dropped.")
        return Outcome(
            predicted=model.state_of([best[0] for best in rows]),
            candidates=candidates,
            pieces=format_pieces(self.schema, candidates),
            record=self._record(output, words, start, k if read == len(turns[-k:]) else read),
            notes=tuple(notes),
        )

    def _record(self, output: SstPass, words: tuple[str, ...], start: State, k: int) -> RgatRecord:
        edges, members, steps = self.model.relation(), self.model.members, output.steps
        attention = _array(torch.cat([edges.listed(step.attended.mean_weights(edges)) for step in steps]))
        gates = _array(torch.cat([step.gates for step in steps]).mean(-1))
        from_tokens = output.reading.mean_weights(self.model.all_pairs())[0, :, : len(words)]
        return RgatRecord(
            scores=_array(torch.cat([edges.listed(step.attended.scores) for step in steps])),
            pair_attention=_array(torch.cat([edges.listed(step.attended.pair) for step in steps])),
            attention=attention,
            messages=_array(torch.cat([step.sent for step in steps]).norm(dim=-1)),
            gates=gates,
            copied=attention * gates[:, self.graph.receivers, 2],
            shares=_array(output.shares[0]),
            words=words,
            reading=_array(members @ from_tokens / members.sum(-1, keepdim=True)),
            token_reading=_array(from_tokens),
            config=self.model.config,
            start=start,
            k=k,
            guided_gates=self.guided,
            stabilised=self.model.config.stabilised,
            context=_array(output.context[0]),
        )

    @torch.inference_mode()
    def probabilities(self, trace: Trace, slot: str, kept: np.ndarray) -> list[float]:
        assert isinstance(trace.record, RgatRecord)
        model, index = self.model, self.schema.positions[slot]
        context = torch.tensor(trace.record.context, device=self.device)[None]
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
            windows = {n: window[-model.speller.fit(window) :] for n, window in windows.items()}
            order = sorted(windows, key=lambda n: sum(len(turn.system) + len(turn.user) for turn in windows[n]))
            for batch in (order[first : first + size] for first in range(0, len(order), size)):
                utterances = model.speller.batch([windows[n] for n in batch]).to(self.device)
                previous = torch.tensor([rows[n][-len(windows[n])] for n in batch], device=self.device)
                logits = model(utterances, previous, self.embedded).logits
                for n, chosen in zip(batch, logits.argmax(-1).tolist(), strict=True):
                    rows[n].append(chosen)
        return iter([[model.state_of(chosen) for chosen in states[k:]] for states in rows])


def load_engine(checkpoint: Checkpoint, runtime: Runtime) -> SstEngine:
    model = frozen_model(checkpoint, runtime.backend)
    transpose_storage(model)
    return SstEngine(model.to(runtime.device), checkpoint.config.guided)
