"""SST's stages for one slot. Equation numbers are its paper's."""

from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from ...figures.formula import SUB_I, SUB_IJ, SUB_J
from ...record import View
from ...schema import NONE
from ...spelling import counted
from ...stages import (
    Flow,
    Grid,
    Item,
    Passage,
    Stage,
    Token,
    cut_senders,
    descriptions,
    edge_stage,
    fanned_from,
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
    from .record import RgatRecord

H, E = f"<b>h</b>{SUB_I}", f"<b>e</b>{SUB_I}"
GATE_SOURCES = ("from the words", "its own value", "from neighbours")
Rounds = list[dict[str, float]]


def sst_stages(record: "RgatRecord", trace: Trace, focus: str, view: View) -> list[Stage]:
    described = descriptions(trace)
    own = list(dict.fromkeys(described[focus].split()))
    tokens = sorted({token for words in described.values() for token in words.split()})
    rows = record.token_reading[[tokens.index(token) for token in own]].tolist()
    read = [{str(word): weight for word, weight in enumerate(row)} for row in rows]
    attended = [weights_into(trace, focus, step) for step in record.attention]
    return [
        line_stage(trace),
        _window(record, trace, read),
        _gamt(record, focus, own, read),
        _start(record, trace, focus, attended),
        _rgat(trace, focus, attended, view),
        _gates(record, trace, focus),
        _value(trace, focus),
        state_stage(trace, focus),
    ]


def _window(record: "RgatRecord", trace: Trace, read: Rounds) -> Stage:
    turns, weights = [*trace.past, trace.text][-record.k :], peaks(read)
    labels = [
        line_label(len(turns) - 1 - index, speaker)
        for index, turn in enumerate(turns)
        for speaker, line in (("system", turn.system), ("user", turn.user))
        for _ in line.split()
    ]
    lines = groupby(zip(labels[len(labels) - len(record.words) :], record.words, strict=True), lambda pair: pair[0])
    return Stage(
        id="window",
        place="words",
        name="Window",
        legend="words read most",
        title="The last k turns become word vectors",
        sentence=f"With k = {record.k}, SST reads {counted(len(record.words), 'word')} and nothing older. Whatever was "
        "said before them can reach this turn only through the state.",
        equation="<b>w</b><sub><i>t</i></sub> = "
        + "convolve" * record.config.convolution
        + "(word + character trigrams) + speaker and turn + position",
        citation="section 3.1" + "; the paper has no convolution" * record.config.convolution,
        items=[Item(str(at), word, rank=weights[str(at)]) for at, word in enumerate(record.words)],
        flows=[Flow("line")],
        passages=[Passage(label, [Token(word) for _, word in words]) for label, words in lines],
    )


def _gamt(record: "RgatRecord", focus: str, own: list[str], read: Rounds) -> Stage:
    heaviest = round_items(read, {str(at): word for at, word in enumerate(record.words)}, None)
    items = [item._replace(text=f"{token} ← {item.text}", tag="") for token, item in zip(own, heaviest, strict=True)]
    token, most = max(zip(own, heaviest, strict=True), key=lambda pair: pair[1].number or 0)
    return Stage(
        id="gamt",
        place="reading",
        name="GAMT",
        legend="top word, by slot token",
        title="GAMT matches the schema with the words",
        sentence=f"GAMT is a graph attention matching network. The slots' names make a graph "
        f"of {counted(len(record.token_reading), 'token')}. In "
        f"{counted(record.config.layers, 'layer')}, a token attends to its neighbours and to the words. In the last, "
        f"“{token}” gives {most.number:.2f} to “{most.text}”. The tokens of {focus} are pooled into its context g.",
        equation=f"{H} ← update([{E}<sup>tokens</sup>, {E}<sup>words</sup>], {H}); "
        f"<b>g</b> = Σ<sub><i>i</i> in the slot</sub> softmax{SUB_I}(MLP({H})) ⊙ {H}",
        citation="equations 13 to 16",
        items=items,
        flows=round_flows("window", read),
        figures=["token_graph", "reading"],
    )


def _start(record: "RgatRecord", trace: Trace, focus: str, attended: Rounds) -> Stage:
    start, neighbours = record.start, trace.graph.senders_to(focus)
    items = [item for item in held_items(trace, focus, attended) if item.key in (focus, *neighbours)]
    rows = [
        (slot, start.get(slot, NONE), "itself" if slot == focus else "yes" if slot in neighbours else "no")
        for slot in dict.fromkeys([focus, *start])
    ]
    return Stage(
        id="start",
        place="slots",
        name="Slot graph",
        legend=f"with the state {counted(record.k, 'turn')} back",
        title="Each slot starts as its previous value",
        sentence=f"A slot's first vector is the embedding of the value that it held {counted(record.k, 'turn')} back, "
        f"which for {focus} is “{start.get(focus, NONE)}”. The slot graph joins it to "
        f"{counted(len(neighbours), 'slot')}: those of its domain, and those that list a value that it lists.",
        equation=f"{H} = <b>E</b><sub><i>v</i></sub>[previous value of <i>i</i>]",
        citation="section 3.2",
        items=items,
        grid=Grid(("Slot", "Previous value", f"Joined to {focus}"), rows),
        takes="state",
        probed=bool(trace.intervention.previous),
    )


def _rgat(trace: Trace, focus: str, attended: Rounds, view: View) -> Stage:
    items = round_items(attended, {}, view.step)
    most = max(items, key=lambda item: item.number or 0) if view.step is None else items[view.step]
    found = f"In step {most.tag}, {focus} gives {most.number:.2f} to {most.text}, as a mean over features."
    stage = Stage(
        id="rgat",
        place="graph",
        name="RGAT",
        legend="top sender, by step",
        title="RGAT passes values between slots",
        sentence="RGAT is a recurrent graph attention network. "
        f"In each of {counted(len(items), 'step')}, with the same weights, a slot gathers its neighbours' "
        f"vectors and is updated by its gates. {found if most.number else f'No message reaches {focus}.'}",
        equation=f"{E} = Σ{SUB_J} <b>a</b>{SUB_IJ} ⊙ <b>h</b>{SUB_J}",
        citation="equations 9, 17 and 18",
        items=items,
        flows=[Flow("gamt"), *round_flows("start", attended, cut_senders(trace, focus))],
    )
    return edge_stage(trace, replace(stage, formula=view, figures=["steps"])) if attended[0] else stage


def _gates(record: "RgatRecord", trace: Trace, focus: str) -> Stage:
    shares = record.routes(trace.graph.position(focus))
    best, (new, keep, copy) = max(shares, key=shares.__getitem__), shares.values()
    z = [f"<b>z</b><sub>{gate}</sub>" for gate in shares]
    guided = " Training guided the gates toward the operation that the labels imply." * record.guided_gates
    stage = Stage(
        id="gates",
        place="choice",
        name="Gates",
        legend="guided in training" if record.guided_gates else "final shares",
        title="Three gates mix what is new, kept and copied",
        sentence=f"At each step, three gates that sum to 1 mix every feature. After the last, the vector of {focus} is "
        f"{new:.2f} new, {keep:.2f} kept and {copy:.2f} copied from its neighbours, as means over features.{guided}",
        equation=f"{H} ← {z[0]} ⊙ tanh(<b>W</b>[<b>g</b>, <b>r</b><sub>1</sub> ⊙ {E}, <b>r</b><sub>2</sub> ⊙ {H}]) + "
        f"{z[1]} ⊙ {H} + {z[2]} ⊙ {E}",
        citation="equation 20",
        items=[
            Item(gate, gate, GATE_SOURCES[index], share, tone="chosen" if gate == best else "", colour=index)
            for index, (gate, share) in enumerate(shares.items())
        ],
        figures=["gates"],
    )
    return fanned_from("rgat", stage)


def _value(trace: Trace, focus: str) -> Stage:
    how = "The slot's last vector is matched with the embedding of each value that it lists, so SST can give no other."
    stage = fanned_from("gates", value_stage(trace, focus, how))
    return replace(
        stage, equation=f"<b>p</b>{SUB_I} = softmax(<b>E</b><sub><i>v</i></sub> {H})", citation="equation 21"
    )
