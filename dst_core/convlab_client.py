"""A word-level DST module for ConvLab-3's pipeline that calls a running Slotgraph server.

ConvLab-3 pins torch 1.13, so it cannot be installed beside Slotgraph. Copy this file into its environment: it needs
only the standard library of Python 3.8.
"""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener
from uuid import uuid4

OPENING = ["sys", "null"]  # what ConvLab's agent puts first in a history
TIMEOUT = 120  # seconds


class HistoryDST(ABC):
    """All that it knows of a dialogue is in `state`, which ConvLab may copy, replace and append to."""

    refusal: type[Exception] = ValueError

    def __init__(self, belief_state: Mapping[str, Any]) -> None:
        """`belief_state` has the slots of each domain, under ConvLab's names."""
        self.slots = {domain: list(parts) for domain, parts in belief_state.items()}
        self.info_dict: dict[str, Any] = {}
        self.init_session()

    @abstractmethod
    def track(self, turns: list[dict[str, str]]) -> Mapping[str, str]:
        """The state after the last of these turns."""

    def init_session(self) -> None:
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
        if action is not None and not isinstance(action, str):
            raise self.refusal("this tracker reads words, not dialogue acts: build the agent with nlu=None")
        history = self.state["history"]
        if action is not None and (not history or history[-1][0] == "sys" or history[-1][1] != action):
            history.append(["user", action])
        turns = list(self._turns(history))
        self.state["belief_state"] = self._nested(self.track(turns) if turns else {})
        return self.state

    def update_turn(self, sys_utt: str | None, user_utt: str) -> dict[str, Any]:
        self.state["history"] += [["sys", sys_utt]] * bool(sys_utt) + [["user", user_utt]]
        return self.update()

    def to_cache(self) -> dict[str, Any]:
        return deepcopy(self.state)

    def from_cache(self, state: dict[str, Any]) -> None:
        self.state = deepcopy(state)

    def _turns(self, history: Sequence[Sequence[Any]]) -> Iterator[dict[str, str]]:
        system = ""
        for speaker, line in history:
            if not isinstance(line, str):
                raise self.refusal(
                    "the history holds dialogue acts, and this tracker reads words: give the agent an NLG"
                )
            if speaker != "sys":
                yield {"system": system, "user": line}
            system = line if speaker == "sys" and [speaker, line] != OPENING else ""

    def _nested(self, state: Mapping[str, str]) -> dict[str, dict[str, str]]:
        """Every slot, with an empty string where it has no value."""
        nested = {domain: dict.fromkeys(parts, "") for domain, parts in self.slots.items()}
        places = {_key(domain + part): (domain, part) for domain, parts in self.slots.items() for part in parts}
        for slot, value in state.items():
            if _key(slot) not in places:
                raise self.refusal(f"the tracker filled {slot}, which the belief state that was given lacks")
            domain, part = places[_key(slot)]
            nested[domain][part] = value
        return nested


class RemoteDST(HistoryDST):
    """`checkpoint` is a tracker that the server offers, by default the one that its page opens with."""

    def __init__(
        self, url: str, belief_state: Mapping[str, Any], checkpoint: str = "", k: int | None = None, password: str = ""
    ) -> None:
        self.url, self.checkpoint, self.k = url.rstrip("/"), checkpoint, k
        self._opener = build_opener(HTTPCookieProcessor())
        if password:
            self._ask("/login", urlencode({"username": "convlab", "password": password}).encode())
        self._endpoint = next(
            one["id"] for one in json.loads(self._ask("/config"))["dependencies"] if one["api_name"] == "track"
        )
        super().__init__(belief_state)

    def track(self, turns: list[dict[str, str]]) -> Mapping[str, str]:
        """Gradio's queue takes the call, and then streams messages about it until it is done."""
        session = uuid4().hex
        call = {
            "data": [{"turns": turns}, self.checkpoint, self.k],
            "fn_index": self._endpoint,
            "session_hash": session,
        }
        self._ask("/gradio_api/queue/join", json.dumps(call).encode(), {"Content-Type": "application/json"})
        for line in self._ask(f"/gradio_api/queue/data?session_hash={session}").split("\n"):
            message = json.loads(line[len("data:") :]) if line.startswith("data:") else {}
            if message.get("msg") == "process_completed":
                if not message["success"]:
                    raise self.refusal(f"{self.url}: {message['output'].get('error')}")
                return dict(message["output"]["data"][0]["turns"][-1]["state"])
        raise ConnectionError(f"{self.url} gave no state")

    def _ask(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> str:
        try:
            with self._opener.open(Request(self.url + path, body, headers or {}), timeout=TIMEOUT) as response:
                return str(response.read().decode())
        except OSError as error:
            is_login = isinstance(error, HTTPError) and error.code == (400 if path == "/login" else 401)
            advice = "give the server's password" if is_login else "is a Slotgraph server running there, and not busy?"
            raise ConnectionError(f"{self.url}: {error}; {advice}") from None


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
