"""A word-level DST module with ConvLab-3's interface that runs its tracker in this process."""

from pathlib import Path

from .checkpoint import DEFAULT
from .convlab_client import HistoryDST
from .dialogue import State, as_turns
from .errors import InputError
from .readers.multiwoz import convlab_parts
from .trace import Trace
from .tracker import Tracker


class ConvLabDST(HistoryDST):
    refusal = InputError

    def __init__(self, checkpoint: str | Path | Tracker = DEFAULT, k: int | None = None) -> None:
        self.tracker = checkpoint if isinstance(checkpoint, Tracker) else Tracker.load(checkpoint)
        self.k = self.tracker.choose_k(k)
        schema = self.tracker.schema
        parts, untracked = convlab_parts() if schema.name == "multiwoz" else ({}, {})
        tracked = {name: [parts.get(part, part) for part in domain.slots] for name, domain in schema.domains.items()}
        super().__init__({**untracked, **tracked})

    def init_session(self) -> None:
        super().init_session()
        self.traces: list[Trace] = []

    def track(self, turns: list[dict[str, str]]) -> State:
        """Only the turns that differ from the last call's are run."""
        given, same = as_turns(turns), 0
        while same < min(len(given), len(self.traces)) and self.traces[same].turn == given[same]:
            same += 1
        del self.traces[same:]
        for turn in given[same:]:
            self.traces.append(self.tracker.step(turn, self.traces, self.k))
        return self.traces[-1].state
