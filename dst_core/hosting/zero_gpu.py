"""GPT-2 on ZeroGPU, where CUDA exists only inside a forked worker. SST stays on the CPU and spends no quota."""

from typing import Any

import spaces  # before torch touches CUDA

from ..checkpoint import read_config
from ..errors import InputError
from ..families.engine import Engine
from ..tracker import Tracker

SECONDS = 10  # that one call asks for; a visitor with less quota left is refused
ENGINES: list[Engine] = []  # a worker inherits these, so that only turns and outcomes are pickled


@spaces.GPU(duration=SECONDS)
def call_engine(number: int, method: str, *arguments: Any) -> Any:
    try:
        return getattr(ENGINES[number], method)(*arguments)
    except InputError as error:
        return error  # raised, it would come back as another type


class InWorker:
    """An engine whose forward passes run in ZeroGPU's worker."""

    def __init__(self, engine: Engine) -> None:
        self._number = len(ENGINES)
        ENGINES.append(engine)

    def __getattr__(self, name: str) -> Any:
        if name not in ("run", "probabilities"):
            return getattr(ENGINES[self._number], name)

        def call(*arguments: Any) -> Any:
            result = call_engine(self._number, name, *arguments)
            if isinstance(result, InputError):
                raise result
            return result

        return call


def load_tracker(checkpoint: str, device: str = "cuda") -> Tracker:
    if read_config(checkpoint).model.family == "sst":
        return Tracker.load(checkpoint, "cpu")
    tracker = Tracker.load(checkpoint, device, "bfloat16" if device == "cuda" else "auto", "dense")
    tracker.engine = InWorker(tracker.engine)
    return tracker
