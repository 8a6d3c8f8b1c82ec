"""What SST computed in one turn."""

# ruff: noqa: RUF001  (mathematical signs are meant)

from dataclasses import dataclass, field

import numpy as np
from jaxtyping import Float

from ...dialogue import State
from ...figures import Figure
from ...figures.formula import Edge, Formula
from ...figures.token_graph import token_graph_figure
from ...record import Control, ModelRecord, Option, View, check_index
from ...stages import Stage
from ...trace import Trace
from .config import SstConfig
from .figures import gates_figure, reading_figure, steps_figure
from .formula import rgat_formula
from .stages import sst_stages

GATES = ("new", "keep", "copy")


@dataclass(frozen=True, eq=False)
class RgatRecord(ModelRecord):
    """The paper's equations 7, 9 and 20. Weights and gates are means over features."""

    scores: Float[np.ndarray, "step edge"]  # the pair score of equation 7
    pair_attention: Float[np.ndarray, "step edge"]  # the softmax of the pair scores alone
    attention: Float[np.ndarray, "step edge"]  # with the feature scores: equation 9's weight
    messages: Float[np.ndarray, "step node"]  # the length of what each slot sends
    gates: Float[np.ndarray, "step slot gate"]  # in the order of GATES
    copied: Float[np.ndarray, "step edge"]  # attention times the receiver's copy gate
    shares: Float[np.ndarray, "slot gate"]  # how much of the final state is new, kept and copied; sums to 1
    words: tuple[str, ...]  # the window's words
    reading: Float[np.ndarray, "slot word"]  # the last GAMT layer's attention from a slot's tokens to the words
    start: State  # the state that the turn started from, k turns back
    k: int
    guided_gates: bool  # training pushed the gates toward the operation that the labels imply
    stabilised: bool
    context: Float[np.ndarray, "slot feature"] = field(repr=False)  # GAMT's output
    token_reading: Float[np.ndarray, "token word"]  # `reading`, for each token of the descriptions, sorted
    config: SstConfig = field(repr=False)

    def views(self) -> tuple[View, ...]:
        return tuple(View(step=step) for step in (None, *range(len(self.copied))))

    def resolve(self, view: View) -> View:
        return View(step=None if view.step is None else check_index("step", view.step, len(self.copied)))

    def controls(self, view: View) -> list[Control]:
        steps = [Option(f"{step + 1}", f"Step {step + 1}", View(step=step)) for step in range(len(self.copied))]
        return [Control("Step", [*steps, Option("sum", "The sum of the steps", View())])]

    def arrows(self, view: View) -> Float[np.ndarray, " edge"]:
        step = self.resolve(view).step
        return self.copied.sum(0) if step is None else self.copied[step]

    def arrow_name(self, view: View) -> str:
        return "Copied, summed" if view.step is None else "Copied"

    def attention_on(self, edge: int, view: View) -> float:
        """At the view's step, or the largest of any step."""
        step = self.resolve(view).step
        return float(self.attention[:, edge].max() if step is None else self.attention[step, edge])

    def caption(self, view: View) -> str:
        step = self.resolve(view).step
        when = "summed over steps" if step is None else f"step {step + 1}"
        guided = "attention unguided, gates guided in training" if self.guided_gates else "unguided"
        return f"Mean attention × copy gate, {when} ({guided})"

    def routes(self, slot: int) -> dict[str, float]:
        return dict(zip(GATES, self.shares[slot].tolist(), strict=True))

    def routes_caption(self) -> str:
        return f"gates: means over features, {'guided in training' if self.guided_gates else 'unguided'}"

    def has_guided_routes(self) -> bool:
        return self.guided_gates

    def started_from(self) -> State:
        return self.start

    def stages(self, trace: Trace, focus: str, view: View) -> list[Stage]:
        return sst_stages(self, trace, focus, view)

    def formula(self, edge: Edge, view: View) -> Formula:
        return rgat_formula(self, edge, self.resolve(view))

    def figures(self, trace: Trace, focus: str, view: View) -> dict[str, Figure]:
        step = self.resolve(view).step
        return {
            "gates": gates_figure(self, trace, focus, step),
            "steps": steps_figure(self, trace, focus, step),
            "reading": reading_figure(self, trace, focus),
            "token_graph": token_graph_figure(trace, focus),
        }
