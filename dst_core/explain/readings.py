"""Readings: the names by which a lesson quotes a trace, such as `after.value` or `arrow[train-day]`.

A reveal prints readings and a claim compares them, so no number in a lesson is typed in.
"""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..errors import InputError
from ..paths import command
from ..record import View
from ..results import ANALYSED, BASELINE, RESULTS, load_results
from ..schema import NONE
from ..trace import Trace
from ..tracker import Tracker
from .gains import half_gains
from .relations import given_link, load_relations, overlap

READING = re.compile(r"(?:(?P<run>\w+)\.)?(?P<quantity>\w+)(?:\[(?P<arguments>[^\]]*)\])?")
PLACEHOLDER = re.compile(rf"\{{(?P<reading>{READING.pattern})(?::(?P<style>[^}}]+))?\}}")
SIGNED_ZERO = re.compile(r"^[+-](?=[0.]+%?$)")

Reading = str | int | float


class NotMeasured(InputError):
    """A lesson quotes a figure that has not been measured on the corpus."""


@dataclass(frozen=True)
class Run:
    """One tracker's trace of the lesson's turn. A quantity is about the slot in focus unless it is given another."""

    tracker: Tracker
    trace: Trace
    focus: str
    view: View

    def slot(self, name: str = "") -> str:
        return self.tracker.schema.slot(name or self.focus).name

    def sender(self, name: str = "", slot: str = "") -> str:
        """The strongest, unless one is named."""
        return name or next((source.sender for source in self.trace.sources(self.slot(slot), self.view)), NONE)

    def edge(self, sender: str, slot: str) -> int:
        return self.trace.graph.edge(self.sender(sender, slot), self.slot(slot))

    def routes(self, slot: str) -> dict[str, float]:
        if routes := self.trace.routes(self.slot(slot)):
            return routes
        raise InputError(f"{self.trace.tracker} has no gates or routes")


Runs = Mapping[str, Run]  # the turn on show under "", and perhaps `before`, `after` and `compared`
QUANTITIES: dict[str, Callable[..., Reading]] = {}


def _quantity(function: Callable[..., Reading]) -> Callable[..., Reading]:
    QUANTITIES[function.__name__.removeprefix("_")] = function
    return function


def _yes(condition: bool) -> str:
    return "yes" if condition else "no"


@_quantity
def _value(run: Run, slot: str = "") -> str:
    return run.trace.state.get(run.slot(slot), NONE)


@_quantity
def _probability(run: Run, slot: str = "") -> float:
    return run.trace.probability(run.slot(slot))


@_quantity
def _filled(run: Run) -> int:
    return len(run.trace.state)


@_quantity
def _changed(run: Run) -> int:
    return len(run.trace.changes)


@_quantity
def _says(run: Run, words: str) -> str:
    return _yes(f" {run.tracker.normalize(words)} " in f" {run.trace.text.user} ")


@_quantity
def _cuts(run: Run) -> int:
    return int((~run.trace.intervention.kept_edges(run.trace.graph)).sum())


@_quantity
def _strongest(run: Run, slot: str = "") -> str:
    return run.sender(slot=slot)


@_quantity
def _arrow(run: Run, sender: str = "", slot: str = "") -> float:
    return float(run.trace.arrows(run.view)[run.edge(sender, slot)])


@_quantity
def _attention(run: Run, sender: str = "", slot: str = "") -> float:
    return run.trace.record.attention_on(run.edge(sender, slot), run.view)


@_quantity
def _effect(run: Run, sender: str = "", slot: str = "") -> float:
    sender = run.sender(sender, slot)
    return float(run.tracker.effects(run.trace, run.slot(slot), [sender])[sender])


@_quantity
def _gate(run: Run, gate: str, slot: str = "") -> float:
    routes = run.routes(slot)
    if gate not in routes:
        raise InputError(f"no gate {gate!r}; choose from {', '.join(routes)}")
    return routes[gate]


@_quantity
def _largest_gate(run: Run, slot: str = "") -> str:
    routes = run.routes(slot)
    return max(routes, key=routes.__getitem__)


@_quantity
def _guided(run: Run) -> str:
    return _yes(run.trace.record.is_guided(run.view))


@_quantity
def _guided_gates(run: Run) -> str:
    return _yes(run.trace.record.has_guided_routes())


@_quantity
def _senders(run: Run, slot: str = "") -> int:
    return len(run.trace.graph.edges_into(run.slot(slot)))


@_quantity
def _even(run: Run, slot: str = "") -> float:
    return 1 / max(len(run.trace.graph.edges_into(run.slot(slot))), 1)


@_quantity
def _link(run: Run, sender: str, slot: str = "") -> str:
    return given_link(run.tracker.schema, run.trace.graph, sender, run.slot(slot))


@_quantity
def _slots(run: Run) -> int:
    return len(run.trace.slots)


@_quantity
def _position(run: Run, slot: str = "") -> int:
    return run.trace.slots.index(run.slot(slot)) + 1


@_quantity
def _choices(run: Run, slot: str = "") -> int:
    return len(run.tracker.schema.slot(run.slot(slot)).values)


@_quantity
def _listed(run: Run, value: str, slot: str = "") -> str:
    return _yes(value in run.tracker.schema.slot(run.slot(slot)).values)


@_quantity
def _overlap(run: Run, sender: str, slot: str = "") -> str:
    return overlap(run.tracker.schema.slot(sender), run.tracker.schema.slot(run.slot(slot)))


@_quantity
def _shared(run: Run, sender: str, slot: str = "") -> float:
    relations = load_relations(run.tracker.folder)
    share = relations.share(sender, run.slot(slot)) if relations else None
    if share is None:
        raise NotMeasured(f"{run.trace.tracker} has no such relation: run `{command('relations')}`")
    return share


@_quantity
def _result(run: Run, *path: str) -> float:
    found: object = load_results()
    for key in ("checkpoints", run.trace.tracker, *path):
        found = found.get(key) if isinstance(found, dict) else None
    if not isinstance(found, int | float):
        raise NotMeasured(f"{RESULTS.name} has no figure {', '.join(path)} for {run.trace.tracker}")
    return found


@_quantity
def _gain(run: Run, half: str) -> float:
    measured = load_results()["checkpoints"]
    reports = [measured.get(name, {}).get(ANALYSED) for name in (run.trace.tracker, BASELINE)]
    if not all(reports):
        raise NotMeasured(f"{RESULTS.name} lacks {run.trace.tracker} or {BASELINE} on {ANALYSED}")
    if half not in (gains := half_gains(*reports)):
        raise InputError(f"no half {half!r}; choose from {', '.join(gains)}")
    return gains[half]


def read(runs: Runs, reading: str) -> Reading:
    parts = READING.fullmatch(reading)
    if not parts or parts["quantity"] not in QUANTITIES:
        raise InputError(f"{reading!r} is not a reading; choose from {', '.join(QUANTITIES)}")
    if (parts["run"] or "") not in runs:
        raise InputError(f"{reading!r}: this lesson has no run called {parts['run']!r}")
    function = QUANTITIES[parts["quantity"]]
    arguments = [argument.strip() for argument in (parts["arguments"] or "").split(",") if argument.strip()]
    run = runs[parts["run"] or ""]
    try:
        inspect.signature(function).bind(run, *arguments)
    except TypeError as error:
        raise InputError(f"{reading!r}: {error}") from None
    return function(run, *arguments)


def fill_readings(runs: Runs, text: str) -> str:
    """Replace each `{reading}` or `{reading:.0%}`. Fractions get two decimals unless a style is given."""

    def printed(placeholder: re.Match[str]) -> str:
        found = read(runs, placeholder["reading"])
        try:
            text = format(found, placeholder["style"] or (".2f" if isinstance(found, float) else ""))
        except ValueError as error:
            raise InputError(f"{placeholder[0]}: {error}") from None
        return text if isinstance(found, str) else SIGNED_ZERO.sub("", text).replace("-", "\N{MINUS SIGN}")

    return PLACEHOLDER.sub(printed, text)
