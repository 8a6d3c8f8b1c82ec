"""Relay's stages for one slot."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from ...figures.formula import SUB_I, SUB_IJ, SUB_J
from ...record import View
from ...schema import DONTCARE, NONE
from ...spelling import counted
from ...stages import (
    ALWAYS,
    Flow,
    Grid,
    Item,
    Passage,
    Stage,
    Token,
    Tone,
    cut_senders,
    descriptions,
    edge_stage,
    held_items,
    line_label,
    line_stage,
    peaks,
    round_flows,
    round_items,
    state_stage,
    value_stage,
    weights_into,
)
from ...trace import Trace

if TYPE_CHECKING:
    from .record import RelayRecord

MASK = "[MASK]"
H, X = f"<b>h</b>{SUB_I}", "<b>x</b><sub><i>t</i></sub>"
Rounds = list[dict[str, float]]


def relay_stages(record: "RelayRecord", trace: Trace, focus: str, view: View) -> list[Stage]:
    slot = trace.graph.position(focus)
    read = [{str(word): weight for word, weight in enumerate(layer)} for layer in record.reading[:, slot].tolist()]
    attended = _attended(record, trace, focus, view)
    return [
        line_stage(trace),
        _words(record, trace, focus, read),
        _slots(record, trace, focus, attended),
        _reading(record, focus, read, view),
        _graph(trace, focus, attended, view),
        _routes(record, trace, focus),
        _value(record, trace, focus),
        state_stage(trace, focus),
    ]


def _attended(record: "RelayRecord", trace: Trace, focus: str, view: View) -> Rounds:
    """Each layer's attention, with the rest that the slot gives itself."""
    head = None if view.layer is None else view.head
    rounds = [weights_into(trace, focus, record.arrows(View(layer, head))) for layer in range(len(record.attention))]
    return [weights | {focus: max(1 - sum(weights.values()), 0)} for weights in rounds]


def _words(record: "RelayRecord", trace: Trace, focus: str, read: Rounds) -> Stage:
    marked, weights = record.marks[trace.graph.position(focus)].any(-1), peaks(read)
    tones: list[Tone] = [
        "marker" if word == MASK else "chosen" if mark else "" for word, mark in zip(record.words, marked, strict=True)
    ]
    lines = groupby(zip(record.lines, map(Token, record.words, tones), strict=True), lambda pair: pair[0])
    sentence = (
        f"A pretrained encoder reads the newest lines (k = {trace.k}), newest first, and gives a vector for each of "
        f"their {counted(len(record.encoded), 'word piece')}. "
    )
    if trace.has_attention:
        sentence += (
            f"In earlier turns a value that the state holds is replaced by {MASK} ({record.words.count(MASK)} here), "
            "so it can be copied only along an edge. "
        )
    sentence += (
        f"Words that spell or come near a value that {focus} lists, or spell the one that it holds, are marked "
        f"({marked.sum()} here), as a hint."
    )
    return Stage(
        id="words",
        place="words",
        name="Encoder",
        legend="words read most",
        title="The encoder reads the words",
        sentence=sentence,
        equation="<b>x</b> = Encoder([CLS] user [SEP] system [SEP] earlier user [SEP] …)",
        items=[Item(str(at), word, rank=weights[str(at)], tone=tones[at]) for at, word in enumerate(record.words)],
        flows=[Flow("line")],
        passages=[
            Passage(line_label(line // 2, "system" if line % 2 else "user"), [token for _, token in words])
            for line, words in lines
        ],
    )


def _slots(record: "RelayRecord", trace: Trace, focus: str, attended: Rounds) -> Stage:
    described, start = descriptions(trace), record.start
    held = f"holds “{start[focus]}”" if focus in start else "is empty"
    rows = [
        (slot, described[slot], start.get(slot, NONE), str(record.ages.get(slot, "")))
        for slot in dict.fromkeys([focus, *start])
    ]
    return Stage(
        id="slots",
        place="slots",
        name="Slots",
        legend="with the previous state",
        title="A slot starts from its description and last value",
        sentence=f"{focus} is described as “{described[focus]}” and {held}. That, its value's age and what the words "
        "seem to name make its first vector. No weight belongs to a slot, so any schema fits.",
        equation=f"{H} = describe(<i>description</i>{SUB_I}) + hold(<i>value</i>{SUB_I}) + status(<i>age</i>{SUB_I}) "
        f"+ cues{SUB_I}",
        items=held_items(trace, focus, attended),
        grid=Grid(("Slot", "Description", "Previous value", "Turns since it changed (at most 3)"), rows),
        takes="state",
        probed=bool(trace.intervention.previous),
    )


def _reading(record: "RelayRecord", focus: str, read: Rounds, view: View) -> Stage:
    items = round_items(read, {str(at): word for at, word in enumerate(record.words)}, view.layer)
    most = items[-1 if view.layer is None else view.layer]
    return Stage(
        id="reading",
        place="reading",
        name="Reading",
        legend="top word, by layer",
        title="The slot attends to the words",
        sentence=f"Each of the {counted(len(read), 'layer')} begins with the slots reading the words. In layer "
        f"{most.tag}, {focus} gives most weight to “{most.text}”: {most.number:.2f}, as a mean of the heads. "
        "The weight that is not on a word is on [CLS] and [SEP].",
        equation=f"{H} += <b>W</b> Σ<sub><i>t</i></sub> softmax<sub><i>t</i></sub>(q({H})<sup>T</sup>k({X}) / "
        f"√<i>d</i> + cues<sub><i>it</i></sub>) v({X})",
        items=items,
        flows=round_flows("words", read),
        figures=["reading"],
    )


def _graph(trace: Trace, focus: str, attended: Rounds, view: View) -> Stage:
    items = round_items(attended, {focus: "itself"}, view.layer)
    inner = View(len(items) - 1, None) if view.layer is None else view
    most, head = items[inner.layer or 0], "mean of heads" if inner.head is None else f"head {inner.head + 1}"
    sentence = (
        "Each layer goes on with the slots attending to one another, and an edge's type biases its score. In layer "
        f"{most.tag} ({head}), {focus} gives most weight to {most.text}: {most.number:.2f}. This moves features, and "
        "not yet a value."
    )
    stage = Stage(
        id="graph",
        place="graph",
        name="Graph attention",
        legend=f"top sender, {head}",
        title="The slots attend to one another",
        sentence=sentence if trace.has_attention else "This model has no edges, so a slot attends to itself alone.",
        equation=f"{H} += <b>W</b> Σ{SUB_J} softmax{SUB_J}(q({H})<sup>T</sup>k(<b>h</b>{SUB_J}) / √<i>d</i> + "
        f"<i>b</i>(type{SUB_IJ})) v(<b>h</b>{SUB_J})",
        items=items,
        flows=[Flow("reading"), *round_flows("slots", attended, cut_senders(trace, focus))],
    )
    return edge_stage(trace, replace(stage, formula=inner)) if trace.has_attention else stage


def _route_items(record: "RelayRecord", trace: Trace, focus: str) -> list[Item]:
    """An item's key is its route's index: the five operations, and then one for each slot."""
    slot, start = trace.graph.position(focus), record.start
    *operations, _ = record.routes(slot).items()
    gives = {route: value for value, _, route in sorted(record.ways[slot], key=lambda way: way[1])}
    gives |= dict(enumerate([start.get(focus, NONE), NONE, DONTCARE]))
    items = [
        Item(str(route), name, gives.get(route, ""), share, ALWAYS, colour=route)
        for route, (name, share) in enumerate(operations)
    ]
    offered, cut = weights_into(trace, focus, record.offered), cut_senders(trace, focus)
    for sender, share in weights_into(trace, focus, record.carried).items():
        if offered[sender]:
            key, note = str(len(operations) + trace.graph.position(sender)), start[sender]
            items.append(Item(key, f"← {sender}", "cut" if sender in cut else note, share, share, colour=sender))
    best = max(items, key=lambda item: item.number or 0)
    return [item._replace(tone="chosen") if item is best else item for item in items]


def _routes(record: "RelayRecord", trace: Trace, focus: str) -> Stage:
    items = _route_items(record, trace, focus)
    best = next(item for item in items if item.tone)
    name = best.text.replace("←", "the edge from") if isinstance(best.colour, str) else f"“{best.text}”"
    stage = Stage(
        id="routes",
        place="choice",
        name="Routes",
        legend="probability, unguided",
        title="The slot picks a route for its value",
        sentence="A slot can keep its value, be emptied, have no preference, take words from a line, take a listed "
        f"value, or take a filled slot's value along an edge. {focus} is offered "
        f"{counted(len(items) - record.ops.shape[1], 'edge')}, and gives {best.number:.2f} to {name}.",
        equation=f"<i>route</i>{SUB_I} = softmax(<b>W</b>{H} + <b>c</b> beside receive({H})<sup>T</sup>"
        f"send(<b>h</b>{SUB_J}) / √<i>d</i> + <i>b</i>(type{SUB_IJ}) for each offered <i>j</i>)",
        items=items,
        flows=[Flow("graph", "", item.key, item.number) for item in items],
        figures=["span"],
    )
    return edge_stage(trace, replace(stage, formula=View())) if trace.has_attention else stage


def _value(record: "RelayRecord", trace: Trace, focus: str) -> Stage:
    summed: dict[tuple[str, str], float] = defaultdict(float)
    for value, probability, route in record.ways[trace.graph.position(focus)]:
        summed[str(route), value.casefold()] += probability
    flows = [Flow("routes", route, value, share) for (route, value), share in summed.items()]
    how = "A value's probability is the sum over the routes that give it, so training needs no label for an arrow."
    equation = "<i>p</i>(<i>v</i>) = Σ<sub><i>route</i></sub> <i>p</i>(<i>route</i>) <i>p</i>(<i>v</i> | <i>route</i>)"
    return replace(value_stage(trace, focus, how, flows), equation=equation)
