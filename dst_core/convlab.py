"""A word-level DST module for ConvLab-3's pipeline. It has ConvLab's interface and does not import it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from .checkpoint import DEFAULT
from .dialogue import State, Turn
from .errors import InputError
from .readers.multiwoz import convlab_parts
from .trace import Trace
from .tracker import Tracker

OPENING = ["sys", "null"]  # what ConvLab's agent puts first in a history


class ConvLabDST:
    """All that it knows of a dialogue is in `state`, which ConvLab may copy, replace and append to."""

    def __init__(self, checkpoint: str | Path | Tracker = DEFAULT, k: int | None = None) -> None:
        self.tracker = checkpoint if isinstance(checkpoint, Tracker) else Tracker.load(checkpoint)
        self.k = self.tracker.choose_k(k)
        self.info_dict: dict[str, Any] = {}
        self.init_session()

    def init_session(self) -> None:
        self.traces: list[Trace] = []
        self.state: dict[str, Any] = {
            "user_action": [],
            "system_action": [],
            "belief_state": self._nested({}),
            "booked": {},
            "request_state": {},
            "terminated": False,
            "history": [],
        }

    def update(self, action: str | None = None) -> dict[str, Any]:
        """Track the history. ConvLab's agent has already appended the user's line; if nobody has, this does."""
        if not isinstance(action, str | None):
            raise InputError("this tracker reads words, not dialogue acts: build the agent with nlu=None")
        history = self.state["history"]
        if action is not None and (not history or history[-1][0] == "sys" or history[-1][1] != action):
            history.append(["user", action])
        turns = list(_turns(history))
        same = 0
        while same < min(len(turns), len(self.traces)) and self.traces[same].turn == turns[same]:
            same += 1
        del self.traces[same:]
        for turn in turns[same:]:
            self.traces.append(self.tracker.step(turn, self.traces, self.k))
        self.state["belief_state"] = self._nested(self.traces[-1].state if self.traces else {})
        return self.state

    def update_turn(self, sys_utt: str | None, user_utt: str) -> dict[str, Any]:
        self.state["history"] += [["sys", sys_utt]] * bool(sys_utt) + [["user", user_utt]]
        return self.update()

    def to_cache(self) -> dict[str, Any]:
        return deepcopy(self.state)

    def from_cache(self, state: dict[str, Any]) -> None:
        self.state = deepcopy(state)

    def _nested(self, state: State) -> dict[str, dict[str, str]]:
        """Every slot, with an empty string where it has no value."""
        schema = self.tracker.schema
        parts, untracked = convlab_parts() if schema.name == "multiwoz" else ({}, {})
        nested = {domain: dict.fromkeys(slots, "") for domain, slots in untracked.items()}
        for slot in schema.slots:
            nested.setdefault(slot.domain, {})[parts.get(slot.part, slot.part)] = state.get(slot.name, "")
        return nested


def _turns(history: Sequence[Sequence[Any]]) -> Iterator[Turn]:
    system = ""
    for speaker, line in history:
        if not isinstance(line, str):
            raise InputError("the history holds dialogue acts, and this tracker reads words: give the agent an NLG")
        if speaker != "sys":
            yield Turn(line, system)
        system = line if speaker == "sys" and [speaker, line] != OPENING else ""
