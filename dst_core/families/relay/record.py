"""What Relay computed in one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from jaxtyping import Bool, Float, Int

from ...dialogue import State
from ...figures import Figure
from ...figures.formula import Edge, Formula
from ...record import Control, ModelRecord, Option, Span, View, check_index
from ...stages import Stage
from ...trace import Trace
from .figures import reading_figure, span_figure
from .formula import layer_formula, route_formula
from .stages import relay_stages

ROUTES = ("keep", "empty", "no preference", "words", "listed", "edge")


@dataclass(frozen=True, eq=False)
class RelayRecord(ModelRecord):
    """A slot's `ops` and what its edges `carried` sum to 1."""

    ops: Float[np.ndarray, "slot op"]  # the first five of ROUTES
    carried: Float[np.ndarray, " edge"]  # the probability that the value came along the edge
    op_scores: Float[np.ndarray, "slot op"]  # what those two are the softmax of
    edge_scores: Float[np.ndarray, " edge"]
    offered: Bool[np.ndarray, " edge"]  # the sender is filled, and the receiver may take its value
    types: Int[np.ndarray, " edge"]  # 1 for one domain, plus 2 for a listed value in common
    scores: Float[np.ndarray, "layer head edge"]
    attention: Float[np.ndarray, "layer head edge"]  # a slot gives the rest to itself
    own_scores: Float[np.ndarray, "layer head slot"]
    words: tuple[str, ...]  # as read, newest line first
    lines: tuple[int, ...]  # of each word: 0 is the user's newest, 1 the system's before it, and so on
    reading: Float[np.ndarray, "layer slot word"]  # the mean of the heads
    span_ends: Float[np.ndarray, "2 slot word"]  # where a span would start, and end
    start: State
    spans: Mapping[int, Span] = field(repr=False)
    encoded: Float[np.ndarray, "piece feature"] = field(repr=False)
    marks: Bool[np.ndarray, "slot word 3"]  # the word spells a listed value; comes near one; spells the held one
    ages: Mapping[str, int]  # turns since each filled slot last changed
    ways: tuple[tuple[tuple[str, float, int], ...], ...] = field(repr=False)  # value, probability, route

    def views(self) -> tuple[View, ...]:
        layers, heads, edges = self.attention.shape
        inner = (View(layer, head) for layer in range(layers) for head in (*range(heads), None))
        return (View(), *inner) if edges else ()

    def resolve(self, view: View) -> View:
        if view.layer is None:
            return View()
        layers, heads, _ = self.attention.shape
        head = None if view.head is None else check_index("head", view.head, heads)
        return View(check_index("layer", view.layer, layers), head)

    def controls(self, view: View) -> list[Control]:
        (layers, heads, edges), view = self.attention.shape, self.resolve(view)
        head = None if view.layer is None else view.head
        by_layer = [Option(f"{layer + 1}", f"Layer {layer + 1}", View(layer, head)) for layer in range(layers)]
        by_head = [Option(f"{one + 1}", f"Head {one + 1}", View(view.layer, one)) for one in range(heads)]
        controls = [
            Control("Layer", [*by_layer, Option("routes", "The routes along edges", View())]),
            Control("Head", [*by_head, Option("mean", "The mean of the heads", View(view.layer, None))]),
        ]
        return controls[: 1 if view.layer is None else 2] if edges else []

    def arrows(self, view: View) -> Float[np.ndarray, " edge"]:
        view = self.resolve(view)
        if view.layer is None:
            return self.carried
        return self.attention[view.layer].mean(0) if view.head is None else self.attention[view.layer, view.head]

    def arrow_name(self, view: View) -> str:
        return "Carried" if view.layer is None else "Attention"

    def caption(self, view: View) -> str:
        view = self.resolve(view)
        if view.layer is None:
            return "Probability that the value came along the edge (unguided)"
        head = "mean of heads" if view.head is None else f"head {view.head + 1}"
        return f"Attention in layer {view.layer + 1}, {head}; a slot keeps the rest for itself (unguided)"

    def routes(self, slot: int) -> dict[str, float]:
        into = len(self.carried) // len(self.ops)
        along = float(self.carried[slot * into : (slot + 1) * into].sum())
        return dict(zip(ROUTES, (*self.ops[slot].tolist(), along), strict=True))

    def routes_caption(self) -> str:
        return "routes: how the slot got its value, unguided"

    def span(self, slot: int) -> Span | None:
        return self.spans.get(slot)

    def started_from(self) -> State:
        return self.start

    def stages(self, trace: Trace, focus: str, view: View) -> list[Stage]:
        return relay_stages(self, trace, focus, view)

    def formula(self, edge: Edge, view: View) -> Formula:
        view = self.resolve(view)
        return route_formula(self, edge) if view.layer is None else layer_formula(self, edge, view.layer, view.head)

    def figures(self, trace: Trace, focus: str, view: View) -> dict[str, Figure]:
        layer = self.resolve(view).layer
        return {"span": span_figure(self, trace, focus), "reading": reading_figure(self, trace, focus, layer)}
