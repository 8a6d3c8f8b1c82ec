"""Stages: one turn's way through a model, for one slot, as plain data. Here too are the stages that every model has.

A stage is a card of the diagram, with items in it and flows into them. Every text is plain but the equation.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from .schema import NONE
from .spelling import counted

if TYPE_CHECKING:
    from .record import View
    from .trace import Trace

# A model reads the words along the top of the diagram and the slots along the bottom, and then decides.
Place = Literal["line", "words", "reading", "slots", "graph", "choice", "value", "state"]
Tone = Literal["", "chosen", "quiet", "marker"]
ALWAYS = 10.0  # a rank above all others


class Item(NamedTuple):
    key: str  # names the same thing in another run of the turn
    text: str
    note: str = ""
    number: float | None = None
    rank: float = 0  # a card shows the items of highest rank, in their own order
    tone: Tone = ""
    colour: str | int = ""  # a slot, for its domain's, or the index of a route
    tag: str = ""  # the number of a layer, step or pass


class Flow(NamedTuple):
    """From an item of an earlier stage to one of this stage. An empty key stands for the whole stage."""

    stage: str
    source: str = ""
    target: str = ""
    weight: float | None = None  # None where a vector passes, which no one number describes
    cut: bool = False


class Token(NamedTuple):
    text: str
    tone: Tone = ""


class Passage(NamedTuple):
    label: str
    tokens: Sequence[Token]


class Grid(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class Stage:
    id: str  # lessons and links store it
    place: Place
    name: str  # a word or two, on its card
    legend: str = ""  # under the name: what the items are
    title: str
    sentence: str
    equation: str = ""  # HTML, with nothing in it that a person typed
    citation: str = ""  # the equation's place in its paper
    prose: str = ""  # on the card, in place of items
    items: Sequence[Item] = ()
    flows: Sequence[Flow] = ()
    passages: Sequence[Passage] = ()
    grid: Grid | None = None
    figures: Sequence[str] = ()  # of `inside_figures`
    formula: "View | None" = None  # the view in which the edge in focus is worked through
    takes: Literal["", "edges", "state"] = ""  # the probes that act here
    probed: bool = False  # one of them does


def line_stage(trace: "Trace") -> Stage:
    lines = [("system", trace.turn.system, trace.text.system), ("user", trace.turn.user, trace.text.user)]
    return Stage(
        id="line",
        place="line",
        name="Line",
        legend="as typed",
        title="The line is normalised",
        sentence="The line is put in lower case, its punctuation is split off, and numbers and times get one spelling. "
        f"The user's line becomes {counted(len(trace.text.user.split()), 'word')}. No network has run yet.",
        prose=trace.turn.user,
        grid=Grid(("Speaker", "As typed", "As read"), [line for line in lines if line[1]]),
    )


def value_stage(trace: "Trace", focus: str, how: str, flows: Sequence[Flow] = ()) -> Stage:
    candidates, known = trace.candidates[focus], trace.family.gives_probabilities
    (value, probability), *others = candidates
    sentence = f"{focus} {'is empty' if value == NONE else f'gets “{value}”'}"
    sentence += f", with probability {probability:.2f}" * known
    sentence += f"; the next is “{others[0].value}”, with {others[0].probability:.2f}." if known and others else "."
    return Stage(
        id="value",
        place="value",
        name="Value",
        legend="probability" * known,
        title="The likeliest value wins",
        sentence=f"{how} {sentence}".strip(),
        items=[
            Item(text.casefold(), text, number=chance if known else None, rank=chance, tone="" if index else "chosen")
            for index, (text, chance) in enumerate(candidates)
        ],
        flows=flows,
        figures=["tokens"] * known,
    )


def fanned_from(earlier: str, stage: Stage) -> Stage:
    """With a flow from an earlier stage to each item, as wide as the item's number."""
    return replace(stage, flows=[Flow(earlier, "", item.key, item.number) for item in stage.items])


def state_stage(trace: "Trace", focus: str) -> Stage:
    changed = {change.slot for change in trace.changes}
    slots = [slot for slot in trace.slots if slot in trace.state or slot in changed or slot == focus]
    standing = dict.fromkeys(trace.kept, "kept from earlier") | dict.fromkeys(trace.corrected, "set by hand")
    rows = [(slot, trace.previous.get(slot, NONE), trace.state.get(slot, NONE)) for slot in slots]
    then = "The next turn starts from it." if trace.family.reads_state else "The next turn's state is worked out anew."
    overruled = f" The value of {focus} was {standing[focus]}, which overrules the model." if focus in standing else ""
    return Stage(
        id="state",
        place="state",
        name="State",
        legend="after this turn",
        title="All the slots' values make the state",
        sentence=f"Each of the {counted(len(trace.slots), 'slot')} has been through the same stages. This turn changed "
        f"{len(changed)}, and the state now holds {counted(len(trace.state), 'value')}. {then}{overruled}",
        items=[
            Item(
                slot,
                slot,
                after,
                None,
                2 * (slot == focus) + (slot in changed),
                "chosen" if slot == focus else "",
                slot,
            )
            for slot, _, after in rows
        ],
        flows=[Flow("value", trace.candidates[focus][0].value.casefold(), focus)] * (focus not in standing),
        grid=Grid(("Slot", "Before", "After", ""), [(*row, standing.get(row[0], "")) for row in rows]),
    )


def edge_stage(trace: "Trace", stage: Stage) -> Stage:
    """Marks a stage as one in which a cut, flattening or switching the graph off acts."""
    probe = trace.intervention
    return replace(stage, takes="edges", probed=bool(probe.cut or probe.isolate or probe.flatten or probe.graph_off))


def held_items(trace: "Trace", focus: str, rounds: Sequence[Mapping[str, float]]) -> list[Item]:
    """The slots with the values that the turn starts from: the focus, then by weight, with a lead for the filled."""
    start, edited, weights = trace.start, trace.intervention.previous, sender_ranks(trace, focus, rounds)
    return [
        Item(
            slot,
            slot,
            start.get(slot, NONE),
            rank=ALWAYS if slot == focus else 2 * (slot in edited) + weights.get(slot, 0) + 0.3 * (slot in start),
            tone="chosen" if slot == focus else "" if slot in start else "quiet",
            colour=slot,
        )
        for slot in trace.slots
    ]


def round_items(rounds: Sequence[Mapping[str, float]], texts: Mapping[str, str], chosen: int | None) -> list[Item]:
    """An item for each layer or step, which names what it weighted most."""
    items = []
    for index, weights in enumerate(rounds):
        key = max(weights, key=weights.__getitem__, default="")
        text, weight = (texts.get(key, key), weights[key]) if weights.get(key) else ("nothing", 0.0)
        tone: Tone = "chosen" if index == chosen else ""
        items.append(Item(str(index), text, number=weight, tone=tone, colour=key if weight else "", tag=str(index + 1)))
    return items


def round_flows(stage: str, rounds: Sequence[Mapping[str, float]], cut: Sequence[str] = ()) -> list[Flow]:
    return [
        Flow(stage, key, str(index), weight, key in cut)
        for index, weights in enumerate(rounds)
        for key, weight in weights.items()
    ]


def peaks(rounds: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """How near each key comes to being the heaviest in some round, from 0 to 1."""
    tops = [max(weights.values(), default=0) or 1 for weights in rounds]
    return {key: max(one[key] / top for one, top in zip(rounds, tops, strict=True)) for key in rounds[0]}


def sender_ranks(trace: "Trace", focus: str, rounds: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """Senders that are cut by name come first, and then each round's heaviest, by their weights."""
    return {
        sender: ((sender, focus) in trace.intervention.cut) * 2 + peak + max(one[sender] for one in rounds) / 4
        for sender, peak in peaks(rounds).items()
    }


def weights_into(trace: "Trace", focus: str, weights: np.ndarray) -> dict[str, float]:
    """By sender, from a weight for each of the graph's edges."""
    edges = trace.graph.edges_into(focus)
    return dict(zip(trace.graph.senders_to(focus), map(float, weights[edges.start : edges.stop]), strict=True))


def cut_senders(trace: "Trace", focus: str) -> list[str]:
    kept = weights_into(trace, focus, trace.intervention.kept_edges(trace.graph))
    return [sender for sender, is_kept in kept.items() if not is_kept]


def descriptions(trace: "Trace") -> dict[str, str]:
    """Each slot in the words that the serialized state names it by."""
    return {piece.slot: piece.text.strip() for piece in trace.pieces if piece.role == "name"}


def line_label(turns_back: int, speaker: str) -> str:
    return speaker if not turns_back else f"{speaker}, {counted(turns_back, 'turn')} back"
