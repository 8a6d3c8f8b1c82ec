"""A scene of the offline viewer, and the screens of it that are drawn beforehand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..explain.shown import Shown
from ..figures import Figure
from ..record import DEFAULT_VIEW, View
from ..trace import Trace


class Place(NamedTuple):
    """One screen of a scene."""

    turn: int
    focus: str
    view: int  # among the scene's `views`
    probe: int = 0  # among its `probes`, counted from 1; 0 is none


@dataclass(frozen=True)
class Scene:
    """A chat that opens on `shown`. In `card` and `detail`, which are HTML, `<button data-scene=ID>` opens another
    scene and `<div data-figure=NAME>` draws one of `figures`."""

    traces: Sequence[Trace]  # every turn, without a probe
    shown: Shown
    turn: int
    id: str = ""  # after the address's #
    title: str = ""
    card: str = ""
    cuts: Sequence[Shown] = ()  # the same turn without one edge, for a reader to choose from
    detail: str = ""
    figures: Mapping[str, Figure] = field(default_factory=dict)
    compared: Sequence[Trace] = ()  # another tracker's trace of every turn
    listed: bool = True  # in the header's menu

    @cached_property
    def views(self) -> tuple[View, ...]:
        return self.shown.trace.record.views() or (DEFAULT_VIEW,)

    @cached_property
    def probes(self) -> list[Shown]:
        return [one for one in (self.shown, *self.cuts) if one.before]

    @cached_property
    def opening(self) -> Place:
        trace = self.shown.trace
        view = self.views.index(trace.record.resolve(self.shown.view)) if trace.has_attention else 0
        return Place(self.turn, self.shown.focus, view, int(self.shown.before is not None))

    def places(self) -> Iterator[Place]:
        """With repeats, those most likely to be wanted first: a file takes as many as it has room for."""
        opening, turns, views = self.opening, list(enumerate(self.traces)), range(len(self.views))
        here, bare = self.traces[self.turn], opening._replace(probe=0)
        yield from (opening, bare)
        yield from (bare._replace(focus=one.focus, probe=index) for index, one in enumerate(self.probes, 1))
        yield from (bare._replace(turn=turn, focus=trace.focus) for turn, trace in turns)
        yield from (place._replace(view=view) for place in (opening, bare) for view in views)
        yield from (place._replace(focus=slot) for slot in (*here.state, *here.slots) for place in (opening, bare))
        yield from (Place(turn, slot, bare.view) for turn, trace in turns for slot in trace.state)
        yield from (Place(turn, trace.focus, view) for turn, trace in turns for view in views)
        yield from (Place(turn, slot, bare.view) for turn, trace in turns for slot in trace.slots)
        yield from (Place(turn, slot, view) for turn, trace in turns for slot in trace.state for view in views)

    def at(self, place: Place) -> Shown:
        """It has the effects that were measured for its turn, slot and probe, if any were."""
        view, compared = self.views[place.view], self._compared(place)
        if place.probe:
            probed = self.probes[place.probe - 1]
            same = probed if place.focus == probed.focus else Shown(probed.trace, place.focus, before=probed.before)
            return replace(same, view=view, compared=compared)
        sender = self.shown.sender if place[:2] == self.opening[:2] else ""
        return Shown(self.traces[place.turn], place.focus, view, None, sender, self._effects(place), compared)

    def _compared(self, place: Place) -> Shown | None:
        if self.shown.compared and place[:2] == self.opening[:2]:
            return self.shown.compared
        return Shown(self.compared[place.turn], place.focus) if self.compared else None

    def _effects(self, place: Place) -> dict[str, float]:
        """A probe's effects hold for the untouched turn only where it cut the edge."""
        runs = [one for one in (self.shown, *self.cuts) if (self.turn, one.focus) == place[:2]]
        return {
            sender: one.effects[sender]
            for one in runs
            for trace, senders in one.effects_to_run()
            for sender in senders
            if not trace.intervention and sender in one.effects
        }
