"""What one server offers: its trackers, which load behind the page, and the lessons and examples that suit them."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path

from ..chat import Assistant, Chat
from ..errors import InputError
from ..explain.lessons import Lesson, load_lessons
from ..paths import CHECKPOINTS
from ..responder import Responder, Venues
from ..tracker import Tracker
from .cache import Cache, CachedTracker, OutliningAssistant
from .examples import load_examples
from .lanes import Busy, Lane
from .limits import CACHE_BYTES, IDLE_SECONDS, LOADING_SECONDS, WAITING, WAITING_FILES, WAITING_HEAVY

Loader = Callable[[str], Tracker]


class Shelf:
    """Visitors choose a tracker by its name here, and can name nothing else."""

    def __init__(self, first: Tracker, others: Sequence[str], load: Loader, venues: Venues | None = None) -> None:
        """`others` are names or folders, which `load_others` passes to `load`."""
        self.schema, self.default, self.notice = first.schema, first.name, ""
        self.responder = Responder(first.schema, venues)
        self.examples = load_examples(first.schema)
        self.lanes = {"files": Lane("files", WAITING_FILES)}
        self.cache, self._load = Cache(CACHE_BYTES, IDLE_SECONDS), load
        self._sources = {Path(source).resolve().name: source for source in others}
        self._trackers: dict[str, Future[CachedTracker]] = {name: Future() for name in (first.name, *self._sources)}
        self._trackers[first.name].set_result(self._wrap(first))
        self._shipped = {name for name, source in self._sources.items() if name == source}
        self._shipped |= {first.name} if first.folder and first.folder.resolve().parent == CHECKPOINTS else set()

    def load_others(self) -> None:
        for name, source in self._sources.items():
            try:
                tracker = self._load(source)
                if tracker.schema.slot_names != self.schema.slot_names:
                    raise InputError(f"its slots are not those of {self.default}")
                self._trackers[name].set_result(self._wrap(tracker))
            except Exception as error:  # the page goes on without this tracker, whatever the cause
                print(f"warning: {name} is not available: {error}", file=sys.stderr)
                self._trackers[name].set_exception(InputError(f"{name} did not load; the server's log says why"))

    def load_behind_page(self) -> None:
        """Track the opening example first, so that the first visitor finds it ready."""
        chat, assistant = Chat(), self.assistant(self.default)
        for example in list(self.examples.values())[:1]:
            for line in example.lines:
                chat = chat.say(assistant, line)
        self.load_others()

    @property
    def names(self) -> list[str]:
        """The trackers that have loaded or still may."""
        return sorted(name for name, future in self._trackers.items() if not (future.done() and future.exception()))

    def tracker(self, name: str) -> CachedTracker:
        if name not in self._trackers:
            raise InputError(f"this server has no tracker {name[:60]!r}; choose from {', '.join(self.names)}")
        try:
            failure = self._trackers[name].exception(LOADING_SECONDS)
        except TimeoutError:
            raise Busy(f"{name} is still loading; try again in a moment") from None
        if failure:
            raise InputError(str(failure))
        return self._trackers[name].result()

    def assistant(self, name: str) -> Assistant:
        return OutliningAssistant(self.tracker(name), self.responder)

    @property
    def lessons(self) -> dict[str, Lesson]:
        """A lesson's claims were checked against the shipped weights, so it is offered with no others."""
        available = self._shipped.intersection(self.names)
        return {lesson.id: lesson for lesson in self._lessons if available.issuperset(lesson.trackers)}

    @cached_property
    def _lessons(self) -> tuple[Lesson, ...]:
        return load_lessons()

    def _wrap(self, tracker: Tracker) -> CachedTracker:
        family = tracker.family
        if family.name not in self.lanes:
            self.lanes[family.name] = Lane(family.name, WAITING_HEAVY if family.heavy else WAITING)
        return CachedTracker(tracker, self.lanes[family.name], self.cache)
