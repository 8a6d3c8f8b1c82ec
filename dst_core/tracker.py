"""`Tracker`: a trained model that turns a dialogue into traces. It keeps no chat, so one serves any number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from .checkpoint import DEFAULT, Checkpoint, checkpoint_folder, digest, schema_digest
from .corrections import standing_corrections
from .dialogue import Dialogue, Turn, as_dialogue, as_turn, as_turns, without_empty
from .engine import Engine
from .errors import InputError
from .family import Family
from .intervention import UNTOUCHED, Intervention
from .registry import FAMILIES, family_module
from .schema import NONE, Schema
from .text import LATEST, normalize
from .trace import Outline, ReadTurn, Trace
from .tracked import describe_intervention, explained

TurnLike = Turn | str | Mapping[str, Any]
SchemaLike = Schema | str | Path


class Tracker:
    def __init__(
        self, engine: Engine, name: str, fingerprint: str, normalizer: int = LATEST, folder: Path | None = None
    ) -> None:
        """`fingerprint` stands for the weights and all that they read. `folder` holds what was measured for them."""
        self.engine, self.name, self.fingerprint = engine, name, fingerprint
        self.normalizer, self.folder = normalizer, folder
        self.family, self.schema, self.graph, self.windows = engine.family, engine.schema, engine.graph, engine.windows
        self.identity = digest([fingerprint, schema_digest(engine.schema)])

    @staticmethod
    def load(
        checkpoint: str | Path = DEFAULT,
        device: str = "auto",
        precision: str = "auto",
        backend: str = "auto",
        schema: SchemaLike | None = None,
    ) -> "Tracker":
        """Load a shipped checkpoint by name, or a folder. `precision` is that of GPT-2's blocks alone."""
        from .networks import choose_runtime  # torch takes seconds to import

        runtime, folder = choose_runtime(device, precision, backend), checkpoint_folder(checkpoint)
        saved, name = Checkpoint.load(folder), folder.resolve().name
        family = saved.config.model.about
        other = saved.schema if schema is None else _as_schema(schema)
        _check_takes(name, family, saved.schema, other)
        engine = family_module(family.name, "engine").load_engine(saved, runtime)
        return Tracker(engine, name, saved.identity, saved.config.normalizer, folder).with_schema(other)

    def with_schema(self, schema: SchemaLike) -> "Tracker":
        """A tracker for another schema that shares these weights, if the family can take one."""
        schema = _as_schema(schema)
        _check_takes(self.name, self.family, self.schema, schema)
        if schema_digest(schema) == schema_digest(self.schema):
            return self
        return Tracker(self.engine.with_schema(schema), self.name, self.fingerprint, self.normalizer)

    def normalize(self, text: str) -> str:
        """The text as this checkpoint's model reads it."""
        return normalize(text, self.normalizer)

    def choose_k(self, k: int | None = None) -> int | None:
        """The shortest window unless another is asked for. None for a model that has no k, whatever was asked."""
        if self.windows and k is not None and k not in self.windows:
            raise InputError(f"{self.name} was trained for k = {' or '.join(map(str, self.windows))}, not {k!r}")
        return int(k or self.windows[0]) if self.windows else None

    def step(
        self,
        turn: TurnLike,
        earlier: Sequence[Outline] = (),
        k: int | None = None,
        intervention: Intervention | None = None,
    ) -> Trace:
        """Track one turn, after the traces of the turns before it."""
        past = tuple(trace.as_past for trace in _as_traces(earlier or ()))
        return self._trace(as_turn(turn), past, self.choose_k(k), intervention)

    def track(
        self, turns: Iterable[TurnLike] | Dialogue, k: int | None = None, intervention: Intervention | None = None
    ) -> list[Trace]:
        """A trace for each turn. An intervention applies to every one."""
        traces: list[Trace] = []
        for turn in as_turns(turns):
            traces.append(self.step(turn, traces, k, intervention))
        return traces

    def last(self, turns: Iterable[TurnLike] | Dialogue, k: int | None = None) -> Trace:
        """The last turn's trace, skipping the earlier turns where the model does not need their states.

        If they are skipped, `previous` is the label of the turn before, or empty.
        """
        given = as_turns(turns)
        if not given:
            raise InputError("there is no turn to track")
        texts = [self._read(turn) for turn in given]
        if any(turn.corrections for turn in given) or self.engine.needs_states(texts):
            return self.track(given, k)[-1]
        past = tuple(replace(text, state=turn.state) for text, turn in zip(texts[:-1], given, strict=False))
        return self._trace(given[-1], past, self.choose_k(k), None)

    def rerun(self, traces: Sequence[Trace] | Trace, intervention: Intervention | None = None) -> Trace:
        """The last of these turns again, under this intervention in place of the one that it had."""
        trace = self._own_last(traces)
        return self._trace(trace.turn, trace.past, trace.k, intervention)

    def effects(self, trace: Trace, slot: str, senders: Sequence[str] | None = None) -> dict[str, float]:
        """For each edge into the slot, how the probability of the slot's value changes when that edge alone is cut."""
        trace, slot = self._own_last(trace), self.schema.slot(slot).name
        senders = self.graph.senders_to(slot) if senders is None else senders
        if not senders:
            return {}
        kept = np.tile(trace.intervention.kept_edges(self.graph), (len(senders) + 1, 1))
        for row, sender in enumerate(senders, 1):
            kept[row, self.graph.edge(sender, slot)] = False
        whole, *cut = self.engine.probabilities(trace, slot, kept)
        return {sender: probability - whole for sender, probability in zip(senders, cut, strict=True)}

    def track_corpus(
        self,
        dialogues: Iterable[Dialogue],
        k: int | None = None,
        intervention: Intervention | None = None,
        explain: bool = False,
    ) -> Iterator[Dialogue]:
        """The dialogues with a predicted state on every turn, lazily, and batched unless probed or explained.

        Values set by hand are left out, so that the states are the tracker's own. With `explain`, each turn also gets
        every changed slot's probability and sources.
        """
        k, remaining = self.choose_k(k), (as_dialogue(dialogue).uncorrected() for dialogue in dialogues)
        probe, batches = self._check_intervention(intervention), not (intervention or explain)
        while chunk := list(islice(remaining, self.engine.chunk if batches else 1)):
            texts = [list(map(self._read, dialogue.turns)) for dialogue in chunk if batches]
            batched = self.engine.track_many(texts, k or 0)
            for dialogue in chunk:
                traces = [] if batches else self.track(dialogue, k, probe)
                states = next(batched) if batches else [trace.state for trace in traces]
                tracked = dialogue.tracked(states, self.name, k, **describe_intervention(probe))
                yield explained(tracked, traces) if explain else tracked

    def _own_last(self, traces: Sequence[Trace] | Trace) -> Trace:
        trace = next(reversed(_as_traces(traces)), None)
        if not isinstance(trace, Trace):
            raise InputError("there is no trace to run again")
        if trace.identity != self.identity:
            maker = trace.tracker if trace.tracker != self.name else "other weights or another schema"
            raise InputError(f"this trace was made by {maker}, not by {self.name}")
        return trace

    def _read(self, turn: Turn) -> ReadTurn:
        """Normalised, and without its label."""
        corrections = {self.schema.slot(slot).name: value or NONE for slot, value in turn.corrections.items()}
        user, system = self.normalize(turn.user), self.normalize(turn.system)
        return ReadTurn(user, system, corrections=corrections, typed_user=turn.user, typed_system=turn.system)

    def _check_intervention(self, intervention: object) -> Intervention:
        if not isinstance(intervention, Intervention | None):
            raise InputError(f"an intervention is an `Intervention` or None, not {type(intervention).__name__}")
        if intervention and intervention.previous and not self.family.reads_state:
            raise InputError(f"{self.family.title} reads no previous state, so it has no previous value to edit")
        return intervention or UNTOUCHED

    def _trace(self, turn: Turn, past: tuple[ReadTurn, ...], k: int | None, probe: Intervention | None) -> Trace:
        text, intervention = self._read(turn), self._check_intervention(probe)
        outcome = self.engine.run([*past, text], k or 0, intervention)
        predict = partial(self.engine.predict, k=k or 0)
        corrected = standing_corrections([*past, text], outcome.predicted, predict, self.normalize)
        state = without_empty({**outcome.predicted, **outcome.kept, **corrected})
        return Trace(
            tracker=self.name,
            identity=self.identity,
            k=k,
            slots=self.schema.slot_names,
            turn=turn,
            text=Turn(text.user, text.system, corrections=text.corrections),
            state={slot: state[slot] for slot in self.schema.slot_names if slot in state},
            predicted=outcome.predicted,
            previous=(past[-1].state if past else None) or {},
            corrected=corrected,
            family=self.family,
            candidates=outcome.candidates,
            pieces=outcome.pieces,
            graph=self.graph,
            record=outcome.record,
            intervention=intervention,
            notes=outcome.notes,
            passes=outcome.passes,
            kept={slot: value for slot, value in outcome.kept.items() if slot not in corrected},
            past=past,
        )


def _check_takes(name: str, family: Family, own: Schema, other: Schema) -> None:
    if not family.takes_schema and schema_digest(other) != schema_digest(own):
        able = " or ".join(one.title for one in FAMILIES.values() if one.takes_schema)
        advice = f"use {able}, or train it on that schema" if able else "train it on that schema"
        raise InputError(f"{name} cannot take another schema, since its weights belong to its own slots; {advice}")


def _as_schema(schema: SchemaLike) -> Schema:
    return schema if isinstance(schema, Schema) else Schema.load(schema)


def _as_traces(traces: Any) -> list[Outline]:
    listed = list(traces) if isinstance(traces, Iterable) else [traces]
    if strangers := [type(trace).__name__ for trace in listed if not isinstance(trace, Outline)]:
        raise InputError(f"expected the traces that `track` or `step` gave, not {strangers[0]}")
    return listed
