"""A class at the page: visitors send the page's own events to a local server, and take in its figures."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

import httpx
import numpy as np
import psutil

from dst_core import Schema, Tracker, Turn
from dst_core.checkpoint import read_config, shipped_checkpoints
from dst_core.text import normalize

from ..augment import Augmenter
from .server import Server

LONE_SECONDS = 15


class Events:
    """Sends what the page's script sends."""

    def __init__(self, client: httpx.AsyncClient, component: int) -> None:
        self.client, self.component = client, component

    async def send(self, action: str, page: dict[str, Any] | None, **arguments: object) -> dict[str, Any]:
        event = {"do": action, "page": page, "arguments": arguments}
        body = {"data": event, "component_id": self.component, "fn_name": "event", "session_hash": "load"}
        try:
            return (await self.client.post("gradio_api/component_server/", json=body)).raise_for_status().json()
        except httpx.HTTPError as error:
            return {"error": type(error).__name__}


@dataclass
class Visitor:
    tracker: str
    rng: Random
    page: dict[str, Any] = field(default_factory=dict)
    accepted: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    busy: int = 0
    failures: list[str] = field(default_factory=list)
    state: dict[str, str] = field(default_factory=dict)

    @property
    def turns(self) -> list[Turn]:
        saved = json.loads(self.page.get("dialogue") or '{"turns": []}')
        return [Turn(turn["user"], turn["system"]) for turn in saved["turns"]]

    async def chat(self, events: Events, script: Augmenter, interval: float, until: float) -> None:
        """A line that is refused stays in the box, and is sent again."""
        self.page, lines = self.page or {"tracker": self.tracker}, list[str]()
        due = time.monotonic() + self.rng.uniform(0, interval)
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            lines = lines or [turn.user[:400] for turn in script.chat(self.rng)]
            started = time.monotonic()
            answer = await events.send("say", self.page, line=lines[0])
            if answer.get("busy"):
                self.busy += 1
            elif "error" in answer:
                self.failures.append(answer["error"])
            else:
                self.seconds.append(time.monotonic() - started)
                self.page, self.state = answer["page"], answer["state"]
                self.accepted.append(lines.pop(0).strip())
                if answer["wantsEffects"]:
                    await events.send("effects", self.page)
            due = max(due + interval, time.monotonic())


def new_visitors(count: int, trackers: Sequence[str], seed: str) -> list[Visitor]:
    return [Visitor(trackers[number % len(trackers)], Random(f"{seed} {number}")) for number in range(count)]


@asynccontextmanager
async def connected(server: Server) -> AsyncIterator[Events]:
    """Once every tracker has loaded."""
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=server.address, timeout=60, limits=limits, trust_env=False) as client:
        components = (await client.get("config")).json()["components"]
        events = Events(client, next(one["id"] for one in components if one["type"] == "html"))
        for name in shipped_checkpoints():
            while (await events.send("redraw", {"tracker": name})).get("busy"):
                pass
        yield events


async def time_lone_turns(server: Server, trackers: Sequence[str]) -> dict[str, float]:
    """For each tracker, the median seconds of a turn while nobody else is there."""
    visitors = [Visitor(name, Random("alone")) for name in dict.fromkeys(trackers)]
    async with connected(server) as events:
        for visitor in visitors:
            await visitor.chat(events, new_script(), LONE_SECONDS / 20, time.monotonic() + LONE_SECONDS)
    return {visitor.tracker: float(np.median(visitor.seconds)) for visitor in visitors}


def new_script() -> Augmenter:
    return Augmenter(Schema.load("multiwoz"), normalize)


async def hold_class(server: Server, visitors: list[Visitor], interval: float, seconds: float) -> list[float]:
    """The server's memory, in GB, at each tenth of the time."""
    script, memory = new_script(), []
    async with connected(server) as events:
        until = time.monotonic() + seconds
        chats = asyncio.gather(*(visitor.chat(events, script, interval, until) for visitor in visitors))
        for _ in range(10):
            await asyncio.sleep(seconds / 10)
            memory.append(server.gigabytes)
        await chats
    return memory


def describe(title: str, visitors: list[Visitor], memory: list[float], lone: Mapping[str, float]) -> str:
    lines = [f"{title}: {len(visitors)} visitors"]
    for name, alone in lone.items():
        own = [visitor for visitor in visitors if visitor.tracker == name]
        times = [seconds for visitor in own for seconds in visitor.seconds]
        middle, high = np.percentile(times or [np.nan], [50, 95])
        speed = f"median {middle:.2f} s, 95th {high:.2f} s, or {high / alone:.1f} lone turns of {alone:.3f} s"
        refused = f"{sum(v.busy for v in own)} told busy, {sum(len(v.failures) for v in own)} failed"
        lines.append(f"  {name}: {len(times)} turns, {speed}; {refused}")
    causes = Counter(cause for visitor in visitors for cause in visitor.failures)
    lines += [f"    {count} times: {cause}" for cause, count in causes.most_common(3)]
    altered = sum([turn.user for turn in visitor.turns] != visitor.accepted for visitor in visitors)
    lines.append(f"  chats that lost a line or hold another's: {altered}")
    return "\n".join([*lines, f"  memory (GB): {' '.join(f'{size:.2f}' for size in memory)}"])


def stolen_seconds() -> float:
    """The CPU time that a virtual machine's host has given to others, which a visitor feels as the server's."""
    return getattr(psutil.cpu_times(), "steal", 0)


def count_crossed(visitors: list[Visitor]) -> Iterator[str]:
    """Track the chats again in this process, alone. A heavy tracker in bfloat16 need not repeat itself exactly."""
    for name in dict.fromkeys(visitor.tracker for visitor in visitors):
        if not read_config(name).model.about.heavy:
            tracker, own = Tracker.load(name), [one for one in visitors if one.tracker == name and one.turns]
            differing = sum(tracker.track(visitor.turns)[-1].state != visitor.state for visitor in own)
            yield f"{name}'s states that differ from the same chat tracked alone: {differing} of {len(own)}"
