"""Heavy trackers on ZeroGPU, where CUDA exists only in a forked worker. Others stay on the CPU and spend no quota."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import spaces  # before torch touches CUDA

from ..checkpoint import read_config
from ..dialogue import State
from ..engine import Engine, Outcome
from ..errors import InputError
from ..intervention import Intervention
from ..registry import FAMILIES
from ..trace import ReadTurn, Trace
from ..tracker import Tracker
from ..ui.api import reason_given

SECONDS = 10  # that one call asks for; a visitor with less quota left is refused
ENGINES: list[Engine] = []  # a worker inherits these, so that only turns and outcomes are pickled


@spaces.GPU(duration=SECONDS)
def call_engine(number: int, method: str, *arguments: Any) -> Any:
    try:
        return getattr(ENGINES[number], method)(*arguments)
    except InputError as error:
        return error  # raised, it would come back as another type


class InWorker(Engine):
    """An engine whose forward passes run in ZeroGPU's worker."""

    def __init__(self, engine: Engine) -> None:
        self.family, self.schema, self.graph, self.windows = engine.family, engine.schema, engine.graph, engine.windows
        self._number = len(ENGINES)
        ENGINES.append(engine)

    def run(self, turns: Sequence[ReadTurn], k: int, intervention: Intervention) -> Outcome:
        return self._call("run", turns, k, intervention)

    def predict(self, turns: Sequence[ReadTurn], k: int) -> State:
        return self._call("predict", turns, k)

    def probabilities(self, trace: Trace, slot: str, kept: np.ndarray) -> list[float]:
        return self._call("probabilities", trace, slot, kept)

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            result = call_engine(self._number, method, *arguments)
        except Exception as error:
            if reason := reason_given(error):
                advice = f"{' and '.join(sorted(one.title for one in FAMILIES.values() if not one.heavy))} need none"
                raise InputError(f"{self.family.title} got no GPU, but {advice}. ZeroGPU says: {reason}") from None
            raise
        if isinstance(result, InputError):
            raise result
        return result


def load_tracker(checkpoint: str, device: str) -> Tracker:
    if not read_config(checkpoint).model.about.heavy:
        return Tracker.load(checkpoint, "cpu")
    tracker = Tracker.load(checkpoint, device, "bfloat16" if device == "cuda" else "auto", "dense")
    return Tracker(InWorker(tracker.engine), tracker.name, tracker.fingerprint, tracker.normalizer, tracker.folder)
