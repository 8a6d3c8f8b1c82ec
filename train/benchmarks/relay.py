"""A turn of Relay, beside its own encoder's pass and the least that a tracker on BERT-base costs."""

from collections.abc import Iterator
from statistics import mean, median

import torch
from torch import Tensor
from transformers import BertConfig, BertModel

from dst_core import Trace, Tracker
from dst_core.families.relay.engine import RelayEngine
from dst_core.families.relay.lexicon import CLS, SEP

from .rows import Row, Settings, cut_strongest, timed


def _history_and_state(engine: RelayEngine, trace: Trace, most: int) -> Tensor:
    """What STAR and TripPy encode: every line so far, and the filled slots of the state before the turn."""
    lines = [line for turn in (*trace.past, trace.text) for line in (turn.system, turn.user)]
    state = [f"{slot} {value}" for slot, value in trace.previous.items()]
    pieces = [piece for word in " ".join([*lines, *state]).split() for piece in engine.binding.pieces.of_word(word)]
    return torch.tensor([[CLS, *pieces[-(most - 2) :], SEP]], device=engine.device)


@torch.inference_mode()
def relay_turn(settings: Settings) -> Iterator[Row]:
    """The four alternate by dialogue, so that they meet the same machine. BERT-base's weights are random."""
    tracker = Tracker.load("relay", settings.device)
    engine, bert = tracker.engine, BertModel(BertConfig(), add_pooling_layer=False).eval()
    assert isinstance(engine, RelayEngine)
    torch.nn.Module.to(bert, engine.device)
    encoder, most = engine.model.encoder, bert.config.max_position_embeddings
    bert(_history_and_state(engine, tracker.track(["a turn to warm up", "and another"])[-1], most))
    turns, floors, cuts, bases, lengths = (list[float]() for _ in range(5))
    for dialogue in settings.dialogues():
        traces, encoded = list[Trace](), list[tuple[Tensor, ...]]()
        with encoder.register_forward_pre_hook(lambda _, inputs, kept=encoded: kept.append(inputs)):
            for turn in dialogue.turns:
                traces.append(timed(turns, tracker.step, turn, traces))
        for inputs in encoded:
            timed(floors, encoder, *inputs)
        for trace in traces:
            timed(cuts, cut_strongest, tracker, trace)
        for pieces in [_history_and_state(engine, trace, most) for trace in traces]:
            timed(bases, bert, pieces)
            lengths.append(pieces.numel())
    turn_time = median(turns)
    yield Row("Relay turn, with its trace", turns)
    yield Row("its encoder's pass (the floor)", floors, f"a turn takes {turn_time / median(floors):.2f} times this")
    note = f"{median(bases) / turn_time:.1f} times a turn; {mean(lengths):.0f} pieces on average"
    yield Row("one BERT-base pass over history and state", bases, note)
    yield Row("a cut and all its effects, relay", cuts, f"{median(cuts) / turn_time:.1f} times a turn")
