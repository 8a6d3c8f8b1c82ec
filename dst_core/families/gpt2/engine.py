"""Graph-enhanced GPT-2 as an engine: it reads the history and generates the whole state at every turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import torch

from ...checkpoint import Checkpoint
from ...corrections import SILENCE, changed_by_words
from ...dialogue import State, Turn, without_empty
from ...engine import Engine, Outcome, Runtime
from ...intervention import Intervention
from ...networks import frozen_model
from ...schema import NONE
from ...spelling import counted
from ...text import LATEST
from ...trace import ReadTurn, Trace
from .config import Gpt2Config
from .decoding import Decoding, decode_from_draft, decode_plainly
from .generated import describe
from .grammar import Grammar, SchemaGrammar
from .lanes import GraphUse, Job, run, run_together
from .network import GraphGpt2, with_no_slot
from .passes import Memories, OwnMemories, PooledMemory
from .prefix_cache import SHARED_CACHE, Prefix, common_prefix
from .record import Decoded, GatRecord, Gpt2Record
from .respelling import as_typed
from .runners_up import decode_runners_up
from .serializer import Tokens
from .window import Window, fit_window, may_move

FEW_LANES, MANY_LANES = 8, 64  # dialogues decoded side by side


class Gpt2Engine(Engine):
    family = Gpt2Config.about
    chunk = 16 * MANY_LANES  # lanes stand empty while a chunk's last dialogues end

    def __init__(self, model: GraphGpt2, guided: bool, drafts: bool = True, normalizer: int = LATEST) -> None:
        """Without `drafts` it decodes by the plain greedy loop, which is the reference."""
        self.model, self.schema, self.guided, self.drafts = model, model.schema, guided, drafts
        self.graph, self.serializer, self.backbone = model.graph, model.serializer, model.backbone
        self.device, self.normalizer = model.backbone.words.device, normalizer
        self.grammar = (SchemaGrammar if model.config.restricted else Grammar)(self.serializer)
        self.cache, self.cache_key = SHARED_CACHE, object()

    def window(self, turns: Sequence[Turn]) -> Window:
        return fit_window(self.serializer, turns, self.model.history_limit)

    def needs_states(self, turns: Sequence[Turn]) -> bool:
        return may_move(self.serializer, turns, self.model.history_limit)

    def _value(self, turns: Sequence[ReadTurn], slot: int, field: Tokens) -> str:
        value = self.serializer.value_of(slot, field)
        given = value == NONE or value in self.serializer.spellings or self.schema.slots[slot].form
        return value if given else as_typed(value, turns, self.normalizer)

    def _state(self, turns: Sequence[ReadTurn], fields: Sequence[Tokens]) -> dict[str, str]:
        values = map(partial(self._value, turns), range(len(fields)), fields)
        return without_empty(dict(zip(self.schema.slot_names, values, strict=True)))

    def _decode(self, turns: Sequence[Turn], history: Tokens, prefix: Prefix) -> Job[Decoding]:
        decoding = Decoding(self.grammar, history, prefix.tokens)
        before = turns[-2].state if len(turns) > 1 else None
        # A state can hold values against the model, which would repair each of them again at every turn.
        draft = prefix.fields or self.serializer.fields(before or {})
        yield from decode_from_draft(decoding, draft) if self.drafts else decode_plainly(decoding)
        prefix.tokens, prefix.fields = history, decoding.fields
        return decoding

    def _standing(self, turns: Sequence[ReadTurn], window: Window, prefix: Prefix, answer: State) -> Job[State]:
        """Once the window has moved, the last state's values, `none` among them, that the turn's words did not change.

        The model's answer to a silent turn shows what it gives otherwise only because it sees another history.
        """
        last = (turns[-2].state or {}) if window.hidden else answer
        disputed = [slot for slot in self.schema.slot_names if answer.get(slot) != last.get(slot)]
        if not disputed:
            return {}
        history = self.serializer.history([*window.parts[:-1], self.serializer.turn(SILENCE)])
        silent = yield from self._decode(turns, history, replace(prefix))
        prefix.tokens = history[: common_prefix(prefix.tokens, history)]
        without, line, normalize = self._state(turns, silent.fields), turns[-1].user, self.serializer.normalize
        # Words that drop a domain also drop the values of it that the model had already lost sight of.
        dropped = self._domains(without) - self._domains(answer)
        return {
            slot: last.get(slot, NONE)
            for slot in disputed
            if not changed_by_words(slot, answer, without, line, normalize)
            and self.schema.slot(slot).domain not in dropped
        }

    def _domains(self, state: State) -> set[str]:
        return {self.schema.slot(slot).domain for slot in state}

    def _borrow(self, turns: Sequence[Turn], window: Window) -> Prefix:
        if window.hidden and (before := self.window(turns[:-1])).hidden != window.hidden:
            self.cache.forget(self.cache_key, before.history)
        return self.cache.borrow(self.cache_key, self.backbone, window.history)

    @torch.inference_mode()
    def predict(self, turns: Sequence[ReadTurn], k: int = 0) -> State:
        prefix = self._borrow(turns, window := self.window(turns))
        decoding = run(self.model, OwnMemories([prefix]), GraphUse(), self._decode(turns, window.history, prefix))
        self.cache.give_back(prefix)
        return self._state(turns, decoding.fields)

    @torch.inference_mode()
    def run(self, turns: Sequence[ReadTurn], k: int, intervention: Intervention) -> Outcome:
        kept = torch.tensor(intervention.kept_edges(self.graph), device=self.device)[None]
        use, window = GraphUse(kept, intervention.flatten, intervention.graph_off, record=True), self.window(turns)
        memories = OwnMemories([prefix := self._borrow(turns, window)])
        decoding = run(self.model, memories, use, self._decode(turns, window.history, prefix))
        runners_up = run(self.model, memories, use, decode_runners_up(decoding))
        predicted = self._state(turns, decoding.fields)
        standing = run(self.model, memories, GraphUse(), self._standing(turns, window, prefix, predicted))
        self.cache.give_back(prefix)
        candidates, pieces = describe(decoding, runners_up, partial(self._value, turns))
        return Outcome(predicted, candidates, pieces, self._record(decoding), _notes(window), decoding.passes, standing)

    def _record(self, decoding: Decoding) -> Gpt2Record:
        history, fields, first = np.array(decoding.history, np.int32), tuple(decoding.fields), decoding.first
        if first.exchanged is None or first.prompts is None:
            return Gpt2Record(history, fields, decoded=Decoded.of(decoding))
        layers, hidden = first.exchanged.records, first.hidden
        for start, outputs in decoding.outputs[1:]:
            hidden = torch.cat([hidden[:start], outputs])
        scores, attention, messages, hops = (torch.cat(part).cpu().numpy() for part in zip(*layers, strict=True))
        return GatRecord(
            history,
            fields,
            decoded=Decoded.of(decoding),
            prompts=first.prompts[0].cpu().numpy(),
            hidden=hidden[: len(decoding.logits)].half().cpu().numpy(),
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
    def track_many(
        self, dialogues: Sequence[Sequence[ReadTurn]], k: int, pooled: bool | None = None
    ) -> Iterator[list[State]]:
        """By default the lanes' memory is `pooled` on a GPU."""
        ended, due = {}, 0
        memories = self._lanes(len(dialogues), self.device.type == "cuda" if pooled is None else pooled)
        for number, states in run_together(self.model, memories, GraphUse(), map(self._track_one, dialogues)):
            ended[number] = states
            while due in ended:
                yield ended.pop(due)
                due += 1

    def _lanes(self, dialogues: int, pooled: bool) -> Memories:
        """Logits over all of GPT-2's vocabulary are too large for many lanes."""
        lanes = min(dialogues, MANY_LANES if pooled and self.model.config.restricted else FEW_LANES)
        return PooledMemory(self.backbone, lanes) if pooled else OwnMemories([self._new_prefix() for _ in range(lanes)])

    def _new_prefix(self) -> Prefix:
        return Prefix(self.cache_key, self.backbone.new_memory(0))

    def _track_one(self, turns: Sequence[ReadTurn]) -> Job[list[State]]:
        prefix, done = self._new_prefix(), list(turns)  # the prefix only tells what the lane holds
        for index, turn in enumerate(turns):
            window = self.window(so_far := done[: index + 1])
            decoding = yield from self._decode(so_far, window.history, prefix)
            predicted = self._state(so_far, decoding.fields)
            state = {**predicted, **(yield from self._standing(so_far, window, prefix, predicted))}
            done[index] = replace(
                turn, state=without_empty({slot: state.get(slot, NONE) for slot in self.schema.slot_names})
            )
        return [turn.state or {} for turn in done]


def _notes(window: Window) -> tuple[str, ...]:
    notes = []
    if window.restated:
        turns = "turn is" if window.restated == 1 else f"{window.restated} turns are"
        notes.append(f"The chat is longer than GPT-2's window: its first {turns} replaced by the state settled there.")
    if window.skipped:
        notes.append(
            f"The chat is long, so GPT-2 reads it without {counted(window.skipped, 'turn')} that changed nothing."
        )
    if window.dropped:
        notes.append(f"The turn is too long for GPT-2: its first {window.dropped} tokens were dropped.")
    return tuple(notes)


def load_engine(checkpoint: Checkpoint, runtime: Runtime) -> Gpt2Engine:
    model = frozen_model(checkpoint, runtime.backend)
    model.backbone.merge(runtime.dtype, runtime.device)
    return Gpt2Engine(model.to(runtime.device), checkpoint.config.guided, normalizer=checkpoint.config.normalizer)
