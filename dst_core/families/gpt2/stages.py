"""Graph-enhanced GPT-2's stages for one slot. Equation and section numbers are its paper's."""

from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from ...figures.formula import SUB_I, SUB_IJ, SUB_J, SUB_K
from ...figures.words import node_label
from ...record import View
from ...schema import NONE
from ...spelling import counted, some
from ...stages import (
    ALWAYS,
    Flow,
    Grid,
    Item,
    Passage,
    Stage,
    Token,
    cut_senders,
    edge_stage,
    fanned_from,
    line_stage,
    round_flows,
    round_items,
    sender_ranks,
    state_stage,
    value_stage,
    weights_into,
)
from ...trace import Trace

if TYPE_CHECKING:
    from .record import GatRecord, Gpt2Record

OUTPUT, ADVICE = "<b>o</b>", "<b>G</b>[<i>i</i>]"
Rounds = list[dict[str, float]]


def gpt2_stages(record: "Gpt2Record", trace: Trace, focus: str, graph: list[Stage]) -> list[Stage]:
    how = "The value's probability is the product of its tokens', with the <SEP> that ends it."
    value = replace(
        fanned_from("head", value_stage(trace, focus, how)),
        equation="<i>p</i>(<i>v</i>) = Π<sub><i>n</i></sub> <i>p</i>(<i>y</i><sub><i>n</i></sub> | history, the state "
        "so far, <i>y</i><sub>&lt;<i>n</i></sub>)",
    )
    writing = [_passes(record, trace, focus), _head(record, trace, focus), value]
    return [line_stage(trace), _history(record, trace), *graph, *writing, state_stage(trace, focus)]


def gat_stages(record: "GatRecord", trace: Trace, focus: str, view: View) -> list[Stage]:
    layers = range(len(record.attention))
    attended = [weights_into(trace, focus, record.arrows(View(layer, view.head))) for layer in layers]
    return [_prompts(record, trace, focus, attended), _graph(record, trace, focus, attended, view)]


def _history(record: "Gpt2Record", trace: Trace) -> Stage:
    tokens, newest_first = record.decoded.history, record.decoded.config.newest_first
    order = "newest" if newest_first else "oldest"
    whole = "It holds the words in which earlier values were given, so GPT-2 can find those without a graph."
    return Stage(
        id="history",
        place="words",
        name="History",
        legend=f"{'first' if newest_first else 'last'} of {counted(len(tokens), 'token')}",
        title="GPT-2 is given the chat so far",
        sentence=f"The chat is one text of {counted(len(tokens), 'token')}, {order} first, with a marker before each "
        f"line. {' '.join(trace.notes) or whole}",
        equation="<i>H</i> = &lt;USR&gt; user &lt;SYS&gt; system &lt;USR&gt; user …",
        citation="section 4.1" + "; the paper puts the newest first" * (not newest_first),
        items=[
            Item(str(at), token.text, rank=-at if newest_first else at, tone=token.tone)
            for at, token in enumerate(tokens)
        ],
        flows=[Flow("line")],
        passages=[Passage("input", tokens)],
    )


def _prompts(record: "GatRecord", trace: Trace, focus: str, attended: Rounds) -> Stage:
    weights, values = sender_ranks(trace, focus, attended), len(trace.graph.nodes) - len(trace.slots)
    items = [Item(focus, f"<{focus}>", rank=ALWAYS, tone="chosen", colour=focus)]
    items += [
        Item(node, f"<{node}>", rank=weight, colour=node)
        if node in trace.slots
        else Item(node, node_label(node), "value node", rank=weight)
        for node, weight in weights.items()
    ]
    prompts = [Token(f"<{slot}>", "chosen" if slot == focus else "") for slot in trace.slots]
    sentence = (
        f"The history is followed by a prompt for each of the {counted(len(trace.slots), 'slot')}. GPT-2's output "
        f"there, {record.prompts.shape[1]} numbers, is the slot's node in the graph."
    )
    sentence += f" DSVGraph adds a node for each of {values:,} listed values: its tokens' mean embedding." * bool(
        values
    )
    return Stage(
        id="prompts",
        place="slots",
        name="Slot prompts",
        legend="GPT-2's output at each is a node",
        title="Each slot's prompt draws a feature from the history",
        sentence=sentence,
        equation=f"<b>x</b>{SUB_I} = GPT-2(<i>H</i> &lt;BOC&gt; &lt;slot 1&gt; &lt;slot 2&gt; …) at slot <i>i</i>",
        citation="section 4.1",
        items=sorted(items, key=lambda item: trace.graph.position(item.key)),
        flows=[Flow("history")],
        passages=[Passage("after the history", [Token("<BOC>", "marker"), *prompts])],
    )


def _graph(record: "GatRecord", trace: Trace, focus: str, attended: Rounds, view: View) -> Stage:
    config, layer = record.decoded.config, view.layer or 0
    items = round_items(attended, {node: node_label(node) for node in attended[0]}, layer)
    most, head = items[layer], "mean of heads" if view.head is None else f"head {view.head + 1}"
    guided = record.guided if record.guided and view.head in (None, record.guided[1]) else None
    found = f"{record.caption(view)}: {focus} gives {most.number:.2f} to {most.text}."
    shape = [counted(config.layers, "layer"), counted(config.heads, "head"), counted(config.hops, "hop")]
    stage = Stage(
        id="graph",
        place="graph",
        name=f"GAT on {config.graph.upper()}Graph",
        legend=head + (f"; layer {guided[0] + 1} guided" if guided else ", unguided"),
        title="The slots exchange features over the graph",
        sentence="The graph attention network (GAT) has "
        f"{shape[0]} of {shape[1]}, and {shape[2]}, of which the first is the slot itself. "
        f"{found if most.number else f'No message reaches {focus}.'} The last layer's output is the slot's feature G.",
        equation=f"<b>G</b> = mean over heads of ELU(Σ{SUB_K} <b>E</b><sup><i>k</i></sup> <b>X</b> <b>A</b>{SUB_K}); "
        f"<i>E</i>{SUB_IJ} = softmax{SUB_J}(LeakyReLU(<b>x</b>{SUB_I}<sup>T</sup> <b>Q</b> <b>x</b>{SUB_J}"
        f"{' / √<i>d</i>' * record.scaled}))",
        citation="equations 1 and 2",
        items=items,
        flows=round_flows("prompts", attended, cut_senders(trace, focus)),
        figures=["reach", "hops", "heads"],
        formula=view,
    )
    return edge_stage(trace, stage)


def _passes(record: "Gpt2Record", trace: Trace, focus: str) -> Stage:
    drafts, slot = record.decoded.drafts, trace.graph.position(focus)
    items, rows = [], []
    for number, (draft, repaired) in enumerate(pairwise(drafts), 1):
        before, after = (dict(zip(trace.slots, values, strict=False)) for values in (draft, repaired))
        changes = [
            f"{name}: {before.get(name, NONE)} → {to}" for name, to in after.items() if before.get(name, NONE) != to
        ]
        drafted, outcome = before.get(focus, NONE), counted(len(changes), "repair") if changes else "agrees"
        items.append(Item(str(number), drafted, outcome, rank=number, tag=str(number)))
        rows.append((str(number), drafted, some(changes, 6) or "no repair, so this is the state"))
    others = trace.passes - len(rows)
    return Stage(
        id="passes",
        place="reading",
        name="GPT-2's passes",
        legend="the slot's drafted value",
        title="GPT-2 writes the state by checking drafts",
        sentence="A pass gives GPT-2's output at every token of a drafted state. Where it disagrees, the draft is "
        "repaired and checked again. The result is what writing one token at a time would give, so the first draft, "
        f"an earlier state of this chat, decides only the number of passes. This run took {len(rows)}"
        + f", and {others} more to finish the runners-up" * (others > 0)
        + ".",
        equation=f"{OUTPUT} = GPT-2(<i>H</i> &lt;BOS&gt; &lt;slot 1&gt; value &lt;slot 2&gt; value …)",
        citation="section 4.3; the paper spells out each name",
        items=items,
        flows=[Flow("history")],
        grid=Grid(("Pass", f"Draft of {trace.slots[slot]}", "Repairs"), rows),
    )


def _head(record: "Gpt2Record", trace: Trace, focus: str) -> Stage:
    config, pieces = record.decoded.config, [p for p in trace.pieces if p.slot == focus and p.probability is not None]
    joined = f"{OUTPUT} + {ADVICE}" if config.tied else f"[{OUTPUT}, {ADVICE}]"
    how = f"The graph's feature for {focus} is {'added to' if config.tied else 'set beside'} GPT-2's output, and a"
    if trace.intervention.graph_off or not config.has_graph:
        joined, how = OUTPUT, "With no feature from a graph, GPT-2's output stands alone, and a"
    among = "that the chat or the schema holds" if config.restricted else "of the vocabulary"
    written = " ".join(f"“{piece.text.strip()}” ({piece.probability:.2f})" for piece in pieces)
    items = [Item(f"{at} {p.text}", p.text.strip(), number=p.probability, rank=-at) for at, p in enumerate(pieces)]
    return Stage(
        id="head",
        place="choice",
        name="Tokens",
        legend="as written, in order",
        title="The head chooses the value's tokens",
        sentence=f"{how} softmax over the {record.decoded.choices:,} tokens {among} chooses each in turn: {written}.",
        equation=f"<i>p</i>(<i>y</i><sub><i>n</i></sub>) = softmax(<b>W</b>({joined}))",
        citation="section 4.3" + "; the paper concatenates the two" * (config.tied and config.has_graph),
        items=items,
        flows=[Flow("passes"), *[Flow("graph", cut=trace.intervention.graph_off)] * config.has_graph],
        figures=["tokens"],
        probed=trace.intervention.graph_off and config.has_graph,
    )
