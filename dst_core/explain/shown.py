"""What is on show, with its numbers. The page, its pictures and its files are all drawn from one `Shown`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from ..intervention import Intervention
from ..record import DEFAULT_VIEW, View
from ..trace import Trace
from ..tracker import Tracker

MOST_SOURCES = 5
MOST_EFFECTS = 40  # a slot with more senders gets effects only for those on show
VISIBLE = 0.005  # anything less prints as 0.00


class Incoming(NamedTuple):
    sender: str
    weight: float
    cut: bool
    before: float | None = None  # the weight without the probe

    @property
    def peak(self) -> float:
        return max(self.weight, self.before or 0)


class Ranking(NamedTuple):
    shown: list[Incoming]
    others: int  # the edges that are not shown
    remainder: float  # their weights, summed
    even: float | None  # what each edge would carry if the attention were flat; None where that means nothing

    @property
    def scale(self) -> int:
        """Where the scale ends: at 1, unless a sum over steps is larger."""
        return max([1, *(ceil(source.peak - 1e-4) for source in self.shown)])


@dataclass(frozen=True)
class Shown:
    trace: Trace  # under the probe, if there is one
    focus: str
    view: View = DEFAULT_VIEW
    before: Trace | None = None  # the same turn without the probe
    sender: str = ""  # the other end of the edge in focus, which is listed however weak it is
    effects: Mapping[str, float] = field(default_factory=dict)  # of cutting each edge; a cut edge's is from `before`
    compared: "Shown | None" = None  # the same turn and slot in another tracker

    def ranking(self, most: int = MOST_SOURCES) -> Ranking:
        """The edge in focus and those cut by name, then the strongest. They stand in their order before the probe."""
        trace, sources = self.trace, self._sources()
        named = {sender for sender, receiver in trace.intervention.cut if receiver == self.focus}
        wanted = sorted(sources, key=lambda one: (one.sender != self.sender, one.sender not in named, -one.peak))
        shown = [one for one in wanted[:most] if one.peak > 0 or one.sender in named or one.sender == self.sender]
        shown.sort(key=lambda one: (-(one.weight if one.before is None else one.before), -one.weight))
        total, kept = sum(one.weight for one in sources), sum(not one.cut for one in sources)
        even = total / kept if kept and trace.record.arrow_name(self.view) == "Attention" else None
        return Ranking(shown, len(sources) - len(shown), max(total - sum(one.weight for one in shown), 0.0), even)

    def _sources(self) -> list[Incoming]:
        graph = self.trace.graph
        edges = graph.edges_into(self.focus)
        weights = self.trace.arrows(self.view)[edges].tolist()
        cut = (~self.trace.intervention.kept_edges(graph)[edges]).tolist()
        before = self.before.arrows(self.view)[edges].tolist() if self.before else [None] * len(edges)
        return list(map(Incoming, graph.senders_to(self.focus), weights, cut, before))

    def effects_to_run(self, every: bool = True) -> list[tuple[Trace, list[str]]]:
        """The senders whose effects to measure, with the run for each: the listed ones, or `every` one of a few."""
        if not self.trace.family.gives_probabilities:
            return []
        sources = self._sources()
        sources = sources if every and len(sources) <= MOST_EFFECTS else self.ranking().shown
        runs = [(self.trace, [one.sender for one in sources if not one.cut])]
        if self.before:
            runs.append((self.before, [one.sender for one in sources if one.cut]))
        return [(trace, senders) for trace, senders in runs if senders]

    @property
    def moved(self) -> list[str]:
        """The slots whose value the probe changed."""
        after, before = self.trace.predicted, (self.before or self.trace).predicted
        return [slot for slot in self.trace.slots if after.get(slot) != before.get(slot)]


def show(
    tracker: Tracker,
    trace: Trace,
    focus: str | None = None,
    view: View = DEFAULT_VIEW,
    sender: str = "",
    probe: Intervention | None = None,
    compared: Shown | None = None,
) -> Shown:
    """Run the probe on an untouched turn, and measure the effects of cutting the edges into the focus."""
    after, before = (tracker.rerun(trace, probe), trace) if probe else (trace, None)
    shown = Shown(after, focus or trace.focus, view, before, sender, compared=compared)
    effects: dict[str, float] = {}
    for run, senders in shown.effects_to_run():
        effects |= tracker.effects(run, shown.focus, senders)
    return replace(shown, effects=effects)
