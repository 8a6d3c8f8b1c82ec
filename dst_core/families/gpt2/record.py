"""What graph-enhanced GPT-2 computed in one turn."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np
from jaxtyping import Float, Int

from ...figures import Figure
from ...figures.formula import Edge, Formula
from ...record import Control, ModelRecord, Option, View, check_index
from ...trace import Trace
from .config import Gpt2Config
from .figures import heads_figure, hops_figure, reach_figure
from .formula import gat_formula

if TYPE_CHECKING:
    from .decoding import Decoding


class Decoded(NamedTuple):
    """What GPT-2 was given, as text."""

    config: Gpt2Config

    @classmethod
    def of(cls, decoding: "Decoding") -> Self:
        return cls(decoding.serializer.config)


@dataclass(frozen=True, eq=False)
class Gpt2Record(ModelRecord):
    """The tokens that it read and wrote, which is all that a model with no graph has."""

    history: Int[np.ndarray, " token"] = field(repr=False)
    fields: tuple[tuple[int, ...], ...] = field(repr=False)  # a slot's generated tokens
    decoded: Decoded | None = field(repr=False, kw_only=True, default=None)

    def caption(self, view: View) -> str:
        return "This tracker was trained with no graph, as a control: it has no attention between slots."


@dataclass(frozen=True, eq=False)
class GatRecord(Gpt2Record):
    """With what the graph attention computed: the paper's equations 1 and 2."""

    prompts: Float[np.ndarray, "slot feature"] = field(repr=False)  # the GAT's input
    hidden: Float[np.ndarray, "token feature"] = field(repr=False)  # GPT-2's output over the state
    scores: Float[np.ndarray, "layer head edge"]  # after LeakyReLU, before the softmax
    attention: Float[np.ndarray, "layer head edge"]
    messages: Float[np.ndarray, "layer head node"]  # the length of what each node sends
    hops: Float[np.ndarray, "layer head hop slot"]  # the length of each term of equation 1; hop 0 is the slot itself
    guided: tuple[int, int] | None  # the layer and head that training told where to look
    scaled: bool

    def views(self) -> tuple[View, ...]:
        layers, heads, _ = self.attention.shape
        return tuple(View(layer, head) for layer in range(layers) for head in (*range(heads), None))

    def _place(self, view: View) -> tuple[int, int | None]:
        """The last layer is the default."""
        layers, heads, _ = self.attention.shape
        layer = check_index("layer", -1 if view.layer is None else view.layer, layers)
        return layer, None if view.head is None else check_index("head", view.head, heads)

    def resolve(self, view: View) -> View:
        return View(*self._place(view))

    def controls(self, view: View) -> list[Control]:
        (layers, heads, _), (layer, head) = self.attention.shape, self._place(view)
        names = [f"{index + 1}{' guided' * (self.guided == (layer, index))}" for index in range(heads)]
        by_layer = [Option(f"{index + 1}", f"Layer {index + 1}", View(index, head)) for index in range(layers)]
        by_head = [Option(name, f"Head {name}", View(layer, index)) for index, name in enumerate(names)]
        mean = Option("mean", "The mean of the heads", View(layer, None))
        return [Control("Layer", by_layer), Control("Head", [*by_head, mean])]

    def arrows(self, view: View) -> Float[np.ndarray, " edge"]:
        layer, head = self._place(view)
        return self.attention[layer].mean(0) if head is None else self.attention[layer, head]

    def caption(self, view: View) -> str:
        layer, head = self._place(view)
        if head is None:
            how = "one of them guided in training" if self.guided and self.guided[0] == layer else "unguided"
            return f"Layer {layer + 1}, mean of the heads ({how})"
        how = "guided in training to look for the same value" if self.is_guided(view) else "unguided"
        return f"Layer {layer + 1}, head {head + 1} ({how})"

    def is_guided(self, view: View) -> bool:
        return self.guided == self._place(view)

    def formula(self, edge: Edge, view: View) -> Formula:
        return gat_formula(self, edge, self.resolve(view))

    def figures(self, trace: Trace, focus: str, view: View) -> dict[str, Figure]:
        drawers = {"heads": heads_figure, "reach": reach_figure, "hops": hops_figure}
        return {name: draw(self, trace, focus, self.resolve(view)) for name, draw in drawers.items()}
