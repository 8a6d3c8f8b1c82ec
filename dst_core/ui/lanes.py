"""Bounded queues. Each family of trackers has its own, so that a slow GPT-2 turn holds up no SST turn."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from threading import Lock
from typing import Any, TypeVar

Result = TypeVar("Result")
Waiting = deque[tuple[Callable[[], Any], Future[Any]]]


class Busy(Exception):
    """The server cannot take this now, but the same request can succeed later."""

    def __init__(self, message: str = "the server is busy; try again in a moment") -> None:
        super().__init__(message)


class Lane:
    """One thread that runs jobs in the order they came, optional ones last, and refuses those it has no room for."""

    def __init__(self, name: str, room: int) -> None:
        self._worker = ThreadPoolExecutor(1, name)
        self._room, self._taken, self._lock = room, 0, Lock()
        self._needed, self._optional = Waiting(), Waiting()

    def run(self, job: Callable[[], Result], *, optional: bool = False) -> Result:
        """An optional job is refused once the queue is a quarter full, which leaves the room to people's turns."""
        answer = Future[Result]()
        with self._lock:
            if self._taken >= (self._room / 4 if optional else self._room):
                raise Busy
            self._taken += 1
            in_context = partial(copy_context().run, job)  # ZeroGPU reads the request from the context
            (self._optional if optional else self._needed).append((in_context, answer))
        try:
            self._worker.submit(self._run_next)
            return answer.result()
        finally:
            with self._lock:
                self._taken -= 1

    def _run_next(self) -> None:
        job, answer = (self._needed or self._optional).popleft()
        try:
            answer.set_result(job())
        except BaseException as error:
            answer.set_exception(error)
