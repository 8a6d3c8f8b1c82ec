"""Graph-enhanced GPT-2 as an engine: it reads the history and generates the whole state at every turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch

from ...checkpoint import Checkpoint
from ...corrections import changed_by_words
from ...dialogue import State, Turn
from ...engine import Engine, Outcome, Runtime
from ...intervention import UNTOUCHED, Intervention
from ...networks import frozen_model
from ...restate import settled_turn
from ...schema import NONE
from ...trace import ReadTurn, Trace
from .config import Gpt2Config
from .decoding import Decoding, GraphUse, decode_from_draft, decode_plainly
from .generated import describe
from .network import GraphGpt2, with_no_slot
from .passes import Job, run, run_together
from .prefix_cache import SHARED_CACHE, Prefix
from .record import GatRecord, Gpt2Record
from .window import Window, fit_window

CPU_LANES, GPU_LANES = 8, 64  # dialogues decoded side by side


class Gpt2Engine(Engine):
    family = Gpt2Config.about

    def __init__(self, model: GraphGpt2, guided: bool, drafts: bool = True) -> None:
        """Without `drafts` it decodes by the plain greedy loop, which is the reference."""
        self.model, self.schema, self.guided, self.drafts = model, model.schema, guided, drafts
        self.graph, self.serializer, self.backbone = model.graph, model.serializer, model.backbone
        self.device = model.backbone.words.device
        self.cache, self.cache_key = SHARED_CACHE, object()

    def window(self, turns: Sequence[Turn]) -> Window:
        return fit_window(self.serializer, turns, self.model.history_limit)

    def needs_states(self, turns: Sequence[Turn]) -> bool:
        return self.window(turns).restated > 0

    def can_batch(self, turns: Sequence[Turn]) -> bool:
        return not self.needs_states(turns)

    def _decode(self, turns: Sequence[Turn], window: Window, prefix: Prefix, use: GraphUse) -> Job[Decoding]:
        decoding = Decoding(self.model, window.history, prefix, use)
        before = turns[-2].state if len(turns) > 1 else None
        # A state can hold values against the model, which would repair each of them again at every turn.
        draft = prefix.fields or self.serializer.fields(before or {})
        return decode_from_draft(decoding, draft) if self.drafts else decode_plainly(decoding)

    @torch.inference_mode()
    def _generate(self, turns: Sequence[Turn], intervention: Intervention) -> tuple[Decoding, Window]:
        kept = torch.tensor(intervention.kept_edges(self.graph), device=self.device)[None]
        use, window = GraphUse(kept, intervention.flatten, intervention.graph_off, record=True), self.window(turns)
        if window.restated and (before := self.window(turns[:-1])).restated != window.restated:
            self.cache.forget(self.cache_key, before.history)
        prefix = self.cache.borrow(self.cache_key, self.backbone, window.history)
        decoding = run(self.backbone, self._decode(turns, window, prefix, use))
        prefix.fields = decoding.fields
        self.cache.give_back(prefix)
        return decoding, window

    def predict(self, turns: Sequence[Turn], k: int = 0) -> State:
        return self.serializer.state(self._generate(turns, UNTOUCHED)[0].fields)

    @torch.inference_mode()
    def run(self, turns: Sequence[ReadTurn], k: int, intervention: Intervention) -> Outcome:
        decoding, window = self._generate(turns, intervention)
        candidates, pieces = describe(decoding)
        predicted, record = self.serializer.state(decoding.fields), self._record(decoding)
        kept = self._misread_values(turns, predicted, window.restated) if window.restated else {}
        return Outcome(predicted, candidates, pieces, record, _notes(window), decoding.passes, kept)

    def _misread_values(self, turns: Sequence[ReadTurn], answer: State, first: int) -> dict[str, str]:
        """The last state's values, `none` among them, that the model gives otherwise only because of a restatement.

        The model drops restated values at any turn, whatever is said, so it may replace a value but not empty one.
        """
        (*past, turn), normalize = turns, self.serializer.normalize
        last = {slot: (past[-1].state or {}).get(slot, NONE) for slot in self.schema.slot_names}
        disputed = {slot: value for slot, value in last.items() if answer.get(slot, NONE) != value}
        without = past[-1].predicted
        if disputed and first != self.window(past).restated:  # the window has just moved
            lead = settled_turn(self.schema, past[first - 1].state or {}, normalize)
            without = self.predict([replace(lead, corrections=past[first - 1].corrections), *past[first:]])
        return {
            slot: value
            for slot, value in disputed.items()
            if slot not in answer or not changed_by_words(slot, answer, without, turn.user, normalize)
        }

    def _record(self, decoding: Decoding) -> Gpt2Record:
        history, fields = np.array(decoding.history, np.int32), tuple(decoding.fields)
        if decoding.exchanged is None:
            return Gpt2Record(history, fields)
        layers = decoding.exchanged.records
        scores, attention, messages, hops = (torch.cat(part).cpu().numpy() for part in zip(*layers, strict=True))
        return GatRecord(
            history,
            fields,
            prompts=decoding.prompts.cpu().numpy(),
            hidden=decoding.hidden.half().cpu().numpy(),
            scores=scores,
            attention=attention,
            messages=messages,
            hops=hops,
            guided=(len(layers) - 1, 0) if self.guided else None,
            scaled=self.model.config.scaled,
        )

    @torch.inference_mode()
    def probabilities(self, trace: Trace, slot: str, kept: np.ndarray) -> list[float]:
        """An edge changes only the graph's output, so this runs the GAT and the head, and no block of GPT-2."""
        model, record, index = self.model, trace.record, self.schema.positions[slot]
        assert isinstance(record, GatRecord)
        prompts = torch.tensor(record.prompts, device=self.device)[None]
        exchanged = model.exchange(prompts, torch.tensor(kept, device=self.device), trace.intervention.flatten)
        if exchanged is None or trace.intervention.graph_off:
            return [trace.probability(slot)] * len(kept)
        layout, chosen = self.serializer.layout(record.fields), (*record.fields[index], self.serializer.separator)
        rows = slice(layout.starts[index], layout.starts[index] + len(chosen))
        vocabulary = self.serializer.vocabulary(record.history.tolist())
        logits = model.logits(
            torch.tensor(record.hidden[rows], device=self.device).float(),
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


def load_engine(checkpoint: Checkpoint, runtime: Runtime) -> Gpt2Engine:
    model = frozen_model(checkpoint, runtime.backend)
    model.backbone.merge(runtime.dtype, runtime.device)
    return Gpt2Engine(model.to(runtime.device), checkpoint.config.guided)
