"""What graph-enhanced GPT-2 computed in one turn."""

from dataclasses import dataclass, field
from functools import cache
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np
from jaxtyping import Float, Int

from ...figures import Figure
from ...figures.formula import Edge, Formula
from ...record import Control, ModelRecord, Option, View, check_index
from ...stages import Stage, Token
from ...trace import Trace
from .config import Gpt2Config
from .figures import heads_figure, hops_figure, reach_figure
from .formula import gat_formula
from .stages import gat_stages, gpt2_stages

if TYPE_CHECKING:
    from .decoding import Decoding


class Decoded(NamedTuple):
    """What GPT-2 was given and what it drafted, as text."""

    config: Gpt2Config
    history: tuple[Token, ...]
    drafts: tuple[tuple[str, ...], ...]  # the slots' values in each state that a pass checked, and then in the result
    choices: int  # how many tokens the head chose among

    @classmethod
    def of(cls, decoding: "Decoding") -> Self:
        serializer = decoding.serializer
        tokens = {serializer.user: Token("<USR>", "marker"), serializer.system: Token("<SYS>", "marker")}
        tokens |= {token: Token(serializer.text([token]).strip()) for token in set(decoding.history) - tokens.keys()}
        value = cache(serializer.value_of)
        drafts = tuple(tuple(starmap(value, enumerate(fields))) for fields in (*decoding.drafts, decoding.fields))
        return cls(
            serializer.config, tuple(tokens[token] for token in decoding.history), drafts, len(decoding.vocabulary)
        )


@dataclass(frozen=True, eq=False)
class Gpt2Record(ModelRecord):
    """The tokens that it read and wrote, which is all that a model with no graph has."""

    history: Int[np.ndarray, " token"] = field(repr=False)
    fields: tuple[tuple[int, ...], ...] = field(repr=False)  # a slot's generated tokens
    decoded: Decoded = field(repr=False, kw_only=True)

    def caption(self, view: View) -> str:
        return "This tracker was trained with no graph, as a control: it has no attention between slots."

    def stages(self, trace: Trace, focus: str, view: View) -> list[Stage]:
        return gpt2_stages(self, trace, focus, [])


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

    def stages(self, trace: Trace, focus: str, view: View) -> list[Stage]:
        return gpt2_stages(self, trace, focus, gat_stages(self, trace, focus, view))

    def formula(self, edge: Edge, view: View) -> Formula:
        return gat_formula(self, edge, self.resolve(view))

    def figures(self, trace: Trace, focus: str, view: View) -> dict[str, Figure]:
        drawers = {"heads": heads_figure, "reach": reach_figure, "hops": hops_figure}
        return {name: draw(self, trace, focus, self.resolve(view)) for name, draw in drawers.items()}
