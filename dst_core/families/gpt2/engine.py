"""Graph-enhanced GPT-2 as an engine: it reads the history and generates the whole state at every turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch

from ...dialogue import State, Turn
from ...errors import InputError
from ...intervention import Intervention
from ...trace import GatRecord, Trace
from ..engine import Outcome
from .decoding import Decoding, GraphUse, decode_from_draft, decode_plainly
from .generated import describe
from .network import GraphGpt2, with_no_slot
from .passes import Job, run, run_together
from .prefix_cache import SHARED_CACHE, Prefix
from .window import Window, fit_window

CPU_LANES, GPU_LANES = 8, 64  # dialogues decoded side by side


class Gpt2Engine:
    generates = True
    windows: tuple[int, ...] = ()
    chunk = 256

    def __init__(self, model: GraphGpt2, guided: bool, drafts: bool = True) -> None:
        """Without `drafts` it decodes by the plain greedy loop, which is the reference."""
        self.model, self.guided, self.drafts = model, guided, drafts
        self.graph, self.serializer, self.backbone = model.graph, model.serializer, model.backbone
        self.device = model.backbone.words.device
        self.cache, self.cache_key = SHARED_CACHE, object()

    def window(self, turns: Sequence[Turn]) -> Window:
        return fit_window(self.serializer, turns, self.model.history_limit)

    def needs_states(self, turns: Sequence[Turn]) -> bool:
        return self.restated(turns) > 0

    def restated(self, turns: Sequence[Turn]) -> int:
        return self.window(turns).restated

    def _decode(self, turns: Sequence[Turn], window: Window, prefix: Prefix, use: GraphUse) -> Job[Decoding]:
        decoding = Decoding(self.model, window.history, prefix, use)
        before = turns[-2].state if len(turns) > 1 else None
        # A state can hold values against the model, which would repair each of them again at every turn.
        draft = prefix.fields or self.serializer.fields(before or {})
        return decode_from_draft(decoding, draft) if self.drafts else decode_plainly(decoding)

    @torch.inference_mode()
    def run(self, turns: Sequence[Turn], k: int, intervention: Intervention) -> Outcome:
        if intervention.previous:
            raise InputError("GPT-2 reads the history and no previous state, so it has no previous value to edit")
        kept = torch.tensor(intervention.kept_edges(self.graph), device=self.device)[None]
        use, window = GraphUse(kept, intervention.flatten, intervention.graph_off, record=True), self.window(turns)
        if window.restated and (before := self.window(turns[:-1])).restated != window.restated:
            self.cache.forget(self.cache_key, before.history)
        prefix = self.cache.borrow(self.cache_key, self.backbone, window.history)
        decoding = run(self.backbone, self._decode(turns, window, prefix, use))
        prefix.fields = decoding.fields
        self.cache.give_back(prefix)
        candidates, pieces = describe(decoding)
        features = {
            "prompts": decoding.prompts.cpu().numpy(),
            "hidden": decoding.hidden.half().cpu().numpy(),
            "fields": tuple(decoding.fields),
            "history": np.array(window.history, np.int32),
        }
        predicted = self.serializer.state(decoding.fields)
        record = self._record(decoding)
        return Outcome(
            predicted, candidates, pieces, record, features, _notes(window), decoding.passes, window.restated
        )

    def _record(self, decoding: Decoding) -> GatRecord | None:
        if decoding.exchanged is None:
            return None
        layers = decoding.exchanged.records
        scores, attention, messages, hops = (torch.cat(part).cpu().numpy() for part in zip(*layers, strict=True))
        return GatRecord(scores, attention, messages, hops, guided=(len(layers) - 1, 0) if self.guided else None)

    @torch.inference_mode()
    def probabilities(self, trace: Trace, slot: str, kept: np.ndarray) -> list[float]:
        """An edge changes only the graph's output, so this runs the GAT and the head, and no block of GPT-2."""
        model, features, index = self.model, trace.features, self.model.schema.positions[slot]
        prompts = torch.tensor(features["prompts"], device=self.device)[None]
        exchanged = model.exchange(prompts, torch.tensor(kept, device=self.device), trace.intervention.flatten)
        if exchanged is None or trace.intervention.graph_off:
            return [trace.probability(slot)] * len(kept)
        layout, chosen = (
            self.serializer.layout(features["fields"]),
            (*features["fields"][index], self.serializer.separator),
        )
        rows = slice(layout.starts[index], layout.starts[index] + len(chosen))
        vocabulary = self.serializer.vocabulary(features["history"].tolist())
        logits = model.logits(
            torch.tensor(features["hidden"][rows], device=self.device).float(),
            with_no_slot(exchanged.slots)[:, list(layout.advised[rows])],
            model.head_rows(torch.tensor(vocabulary, device=self.device)),
        )
        picked = logits.log_softmax(-1)[:, range(len(chosen)), list(map(vocabulary.index, chosen))]
        return picked.sum(-1).exp().tolist()

    @torch.inference_mode()
    def track_many(self, dialogues: Sequence[Sequence[Turn]], k: int) -> Iterator[list[State]]:
        lanes = GPU_LANES if self.device.type == "cuda" else CPU_LANES
        ended, due = {}, 0
        for number, states in run_together(self.backbone, map(self._track_one, dialogues), lanes):
            ended[number] = states
            while due in ended:
                yield ended.pop(due)
                due += 1

    def _track_one(self, turns: Sequence[Turn]) -> Job[list[State]]:
        prefix = Prefix(self.cache_key, self.backbone.new_memory(0))
        done: list[Turn] = []
        for turn in turns:
            decoding = yield from self._decode([*done, turn], self.window([*done, turn]), prefix, GraphUse())
            done.append(replace(turn, state=self.serializer.state(decoding.fields)))
        return [turn.state or {} for turn in done]


def _notes(window: Window) -> tuple[str, ...]:
    notes = []
    if window.restated:
        turns = "turn is" if window.restated == 1 else f"{window.restated} turns are"
        notes.append(
            f"The chat is longer than GPT-2's window: its first {turns} replaced by the state settled there. "
            "A value that GPT-2 misreads from that is kept as it was."
        )
    if window.dropped:
        notes.append(f"The turn is too long for GPT-2: its first {window.dropped} tokens were dropped.")
    return tuple(notes)
