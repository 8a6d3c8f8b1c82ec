"""`Tracker`: a trained model that turns a dialogue into traces. It keeps no chat, so one serves any number."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, islice
from pathlib import Path
from typing import Self, cast, get_args

import numpy as np

from .checkpoint import Checkpoint, Config, checkpoint_folder
from .compute.edges import Backend
from .compute.hardware import choose_device, choose_dtype
from .dialogue import Dialogue, Turn, without_empty
from .errors import InputError
from .families.build import load_weights, new_model
from .families.engine import Engine
from .families.sst.engine import SstEngine
from .families.sst.network import Sst
from .holding import Holding, Past
from .intervention import UNTOUCHED, Intervention
from .schema import NONE, Schema
from .text import normalize
from .trace import Trace


class Tracker:
    def __init__(self, engine: Engine, config: Config, schema: Schema, folder: Path) -> None:
        self.engine, self.config, self.schema, self.folder = engine, config, schema, folder
        self.name, self.family = folder.resolve().name, config.model.family
        self.graph, self.windows = engine.graph, engine.windows

    @classmethod
    def load(
        cls,
        checkpoint: str | Path = "gpt2-dsgraph",
        device: str = "auto",
        precision: str = "auto",
        backend: str = "auto",
    ) -> Self:
        """Load a shipped checkpoint by name, or a folder. `precision` is that of GPT-2's blocks alone."""
        if backend not in get_args(Backend):
            raise InputError(f"unknown back end {backend!r}; choose from {', '.join(get_args(Backend))}")
        where = choose_device("cpu" if backend == "dgl" and device == "auto" else device)
        if backend == "dgl" and where.type != "cpu":
            raise InputError("the DGL back end runs on the CPU only")
        dtype, folder = choose_dtype(precision, where), checkpoint_folder(checkpoint)
        saved = Checkpoint.load(folder)
        model = new_model(saved, cast(Backend, backend))
        load_weights(model, saved.weights, str(folder))
        model.requires_grad_(False).eval()
        if isinstance(model, Sst):
            model.transpose_storage()
            return cls(SstEngine(model.to(where), saved.config.guided), saved.config, saved.schema, folder)
        from .families.gpt2.engine import Gpt2Engine

        model.backbone.merge(dtype, where)
        return cls(Gpt2Engine(model.to(where), saved.config.guided), saved.config, saved.schema, folder)

    def normalize(self, text: str) -> str:
        """The text as this checkpoint's model reads it."""
        return normalize(text, self.config.normalizer)

    def step(
        self,
        turn: Turn | str,
        earlier: Sequence[Trace] = (),
        k: int | None = None,
        intervention: Intervention = UNTOUCHED,
    ) -> Trace:
        """Track one turn, after the traces of the turns before it. SST's k defaults to the smallest that it knows."""
        before = [replace(trace.text, state=trace.state) for trace in earlier]
        held, read = (earlier[-1].corrected, earlier[-1].predicted) if earlier else ({}, {})
        return self._trace(_as_turn(turn), Past(tuple(before), held, read), self._choose_k(k, 0), intervention)

    def track(self, turns: Iterable[Turn | str], k: int | None = None) -> list[Trace]:
        traces: list[Trace] = []
        for turn in [turns] if isinstance(turns, str) else turns:
            traces.append(self.step(turn, traces, k))
        return traces

    def last(self, turns: Sequence[Turn | str], k: int | None = None) -> Trace:
        """The last turn's trace, skipping the earlier turns where the model does not need their states.

        If they are skipped, `previous` is the label of the turn before, or empty.
        """
        given = [_as_turn(turn) for turn in turns]
        if not given:
            raise InputError("there is no turn to track")
        texts = [self._read(turn) for turn in given]
        if any(turn.corrections for turn in given) or self.engine.needs_states(texts):
            return self.track(given, k)[-1]
        before = [replace(text, state=turn.state) for text, turn in zip(texts[:-1], given, strict=False)]
        return self._trace(given[-1], Past(tuple(before), {}, {}), self._choose_k(k, 0), UNTOUCHED)

    def rerun(self, traces: Sequence[Trace], intervention: Intervention) -> Trace:
        """The last of these turns again, under this intervention in place of the one that it had."""
        trace = traces[-1]
        self._check_own(trace)
        return self._trace(trace.turn, trace.features["past"], trace.features["k"], intervention)

    def effects(self, trace: Trace, slot: str, senders: Sequence[str] | None = None) -> dict[str, float]:
        """For each edge into the slot, how the probability of the slot's value changes when that edge alone is cut."""
        self._check_own(trace)
        self.schema.slot(slot)
        senders = self.graph.senders_to(slot) if senders is None else senders
        kept = np.tile(trace.intervention.kept_edges(self.graph), (len(senders) + 1, 1))
        for row, sender in enumerate(senders, 1):
            kept[row, self.graph.edge(sender, slot)] = False
        whole, *cut = self.engine.probabilities(trace, slot, kept)
        return {sender: probability - whole for sender, probability in zip(senders, cut, strict=True)}

    def track_corpus(self, dialogues: Iterable[Dialogue], k: int | None = None) -> Iterator[Dialogue]:
        """The dialogues with a predicted state on every turn, batched and lazily. SST's k defaults to its largest."""
        window, remaining = self._choose_k(k, -1), iter(dialogues)
        while chunk := list(islice(remaining, self.engine.chunk)):
            texts = [list(map(self._read, dialogue.turns)) for dialogue in chunk]
            plain = [not any(turn.corrections for turn in text) and not self.engine.restated(text) for text in texts]
            batched = self.engine.track_many(list(compress(texts, plain)), window)
            for dialogue, in_batch in zip(chunk, plain, strict=True):
                states = next(batched) if in_batch else [t.state for t in self.track(dialogue.turns, window or None)]
                turns = (replace(turn, state=state) for turn, state in zip(dialogue.turns, states, strict=True))
                yield replace(dialogue, turns=tuple(turns))

    def _choose_k(self, k: int | None, default: int) -> int:
        """0 for a model that has no k, whatever was asked."""
        if not self.windows:
            return 0
        if k is not None and k not in self.windows:
            raise InputError(f"{self.name} was trained for k = {' or '.join(map(str, self.windows))}, not {k}")
        return self.windows[default] if k is None else k

    def _check_own(self, trace: Trace) -> None:
        if trace.tracker != self.name:
            raise InputError(f"this trace was made by {trace.tracker}, not by {self.name}")

    def _read(self, turn: Turn) -> Turn:
        """Normalised, and without its label."""
        for slot in turn.corrections:
            self.schema.slot(slot)
        corrections = {slot: value or NONE for slot, value in turn.corrections.items()}
        return Turn(self.normalize(turn.user), self.normalize(turn.system), corrections=corrections)

    def _trace(self, turn: Turn, past: Past, k: int, intervention: Intervention) -> Trace:
        text, before = self._read(turn), past.turns
        outcome = self.engine.run([*before, text], k, intervention)
        holding = Holding(self.engine, self.schema, self.normalize, past, text, k, outcome)
        corrected, kept = holding.corrections() | dict(text.corrections), holding.misread_values()
        state = without_empty({**outcome.predicted, **kept, **corrected})
        return Trace(
            tracker=self.name,
            slots=self.schema.slot_names,
            turn=turn,
            text=text,
            state={slot: state[slot] for slot in self.schema.slot_names if slot in state},
            predicted=outcome.predicted,
            previous=(before[-1].state if before else None) or {},
            candidates=outcome.candidates,
            pieces=outcome.pieces,
            generated=self.engine.generates,
            graph=self.graph,
            record=outcome.record,
            intervention=intervention,
            corrected=corrected,
            notes=outcome.notes,
            passes=outcome.passes,
            features={**outcome.features, "past": past, "k": k},
            kept={slot: value for slot, value in kept.items() if slot not in corrected},
        )


def _as_turn(turn: Turn | str) -> Turn:
    return Turn(turn) if isinstance(turn, str) else turn
