"""A turn of each tracker, beside transformers' `generate` and beside the least that a turn could cost."""

from collections.abc import Callable, Iterator
from statistics import mean, median

import torch
from transformers import GPT2LMHeadModel

from dst_core import Trace, Tracker, Turn
from dst_core.checkpoint import shipped_checkpoints
from dst_core.compute.pretrained import pretrained_folder
from dst_core.families.gpt2.engine import Gpt2Engine
from dst_core.families.gpt2.passes import Branch, OwnMemories, Request, read
from dst_core.families.gpt2.prefix_cache import SHARED_CACHE, Prefix, common_prefix
from dst_core.families.gpt2.record import Gpt2Record
from dst_core.families.gpt2.serializer import Serializer

from .rows import Row, Settings, cut_strongest, timed

GPT2 = "gpt2-dsgraph"
GENERATE_EVERY = 12  # turns, since one takes seconds
LONG_CHAT, EARLY = 100, 20


def _engine(tracker: Tracker) -> Gpt2Engine:
    assert isinstance(tracker.engine, Gpt2Engine)
    return tracker.engine


def _record(trace: Trace) -> Gpt2Record:
    assert isinstance(trace.record, Gpt2Record)
    return trace.record


@torch.inference_mode()
def _floor(engine: Gpt2Engine, traces: list[Trace], times: list[float]) -> None:
    """One pass over the new words, the prompts and the final state, with the earlier history in memory."""
    histories = [(), *(tuple(_record(trace).history.tolist()) for trace in traces[-2:])]
    history, known = histories[-1], common_prefix(*histories[-2:])
    tokens = history[known:] + engine.serializer.layout(_record(traces[-1]).fields).tokens
    memory = engine.backbone.new_memory(known + len(tokens) + len(engine.serializer.prompts)).zero_()
    request = Request(known, tokens, [Branch(len(history), engine.serializer.prompts)])
    timed(times, read, engine.backbone, OwnMemories([Prefix(None, memory)]), {0: request})


def _generator(tracker: Tracker) -> Callable[[Trace], object]:
    engine = _engine(tracker)
    config = engine.model.config
    model = GPT2LMHeadModel.from_pretrained(
        pretrained_folder(config.backbone, config.revision), dtype=engine.backbone.dtype
    )
    torch.nn.Module.to(model, engine.device)
    spelled, end = Serializer(config.model_copy(update={"spelled": True}), tracker.schema, tracker.normalize), 50256

    def generate(trace: Trace) -> object:
        history = torch.tensor(_record(trace).history, device=engine.device).long().clamp(max=end)[None]
        count = len(spelled.layout(spelled.fields(trace.state)).tokens)
        lengths = {"min_new_tokens": count, "max_new_tokens": count, "attention_mask": torch.ones_like(history)}
        return model.generate(history, do_sample=False, pad_token_id=end, **lengths)

    return generate


def gpt2_turn(settings: Settings) -> Iterator[Row]:
    tracker = Tracker.load(GPT2, settings.device)
    generate, passes = _generator(tracker), []
    fast, floor, slow, beside_slow = (list[float]() for _ in range(4))
    tracker.track(["a turn to warm up", "and another"])
    for dialogue in settings.dialogues():
        traces: list[Trace] = []
        for turn in dialogue.turns:
            traces.append(timed(fast, tracker.step, turn, traces))
            passes.append(traces[-1].passes)
            _floor(_engine(tracker), traces, floor)
            if len(fast) % GENERATE_EVERY == 1:
                timed(slow, generate, traces[-1])
                beside_slow.append(fast[-1])
    precision = str(_engine(tracker).backbone.dtype).removeprefix("torch.")
    yield Row(f"GPT-2 turn, {precision}", fast, f"{mean(passes):.2f} passes a turn")
    yield Row(
        "`generate`, the spelled-out state", slow, f"{median(slow) / median(beside_slow):.1f} times the same turns"
    )
    yield Row("one pass (the floor)", floor, f"a turn takes {median(fast) / median(floor):.2f} times this")


def exactness(settings: Settings) -> Iterator[Row]:
    for precision, dialogues in (("float32", settings.dialogues()[::3]), ("bfloat16", settings.dialogues())):
        tracker = Tracker.load(GPT2, settings.device, precision)
        fast = [trace.state for dialogue in dialogues for trace in tracker.track(dialogue.turns)]
        _engine(tracker).drafts = False
        SHARED_CACHE.clear()
        plain = [turn.state for dialogue in tracker.track_corpus(dialogues) for turn in dialogue.turns]
        same = sum(one == other for one, other in zip(fast, plain, strict=True))
        yield Row(f"same as plain greedy, {precision}", note=f"{same} of {len(fast)} turns")


def sst_turn(settings: Settings) -> Iterator[Row]:
    tracker, times = Tracker.load("sst", settings.device), list[float]()
    for dialogue in settings.dialogues():
        traces: list[Trace] = []
        for turn in dialogue.turns:
            traces.append(timed(times, tracker.step, turn, traces))
    yield Row("SST turn, with its trace", times)


def interventions(settings: Settings) -> Iterator[Row]:
    for name in ("sst", GPT2):
        tracker, times = Tracker.load(name, settings.device), list[float]()
        for dialogue in settings.dialogues()[:5]:
            traces: list[Trace] = []
            for turn in dialogue.turns:
                traces.append(tracker.step(turn, traces))
                timed(times, cut_strongest, tracker, traces[-1])
        yield Row(f"a cut and all its effects, {name}", times)


def long_chat(settings: Settings) -> Iterator[Row]:
    turns = [Turn(turn.user, turn.system) for dialogue in settings.dialogues() for turn in dialogue.turns]
    turns = (turns * LONG_CHAT)[:LONG_CHAT]
    for name in shipped_checkpoints():
        tracker, times, traces = Tracker.load(name, settings.device), list[float](), list[Trace]()
        for turn in turns:
            traces.append(timed(times, tracker.step, turn, traces))
        ratio = median(times[-EARLY:]) / median(times[:EARLY])
        yield Row(f"last {EARLY} of {LONG_CHAT} turns, {name}", times[-EARLY:], f"{ratio:.2f} times the first {EARLY}")
