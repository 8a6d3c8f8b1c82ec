"""One visitor's page: what the browser holds, and the chat and traces that follow from it."""

from collections.abc import Sequence
from functools import cache, cached_property
from hashlib import blake2b
from typing import Any

from pydantic import Field

from ..chat import Assistant, Chat
from ..chat.marks import is_template
from ..dialogue import Dialogue, format_dialogue, parse_dialogues
from ..errors import InputError
from ..intervention import Intervention
from ..record import View
from ..screen import Name, Probe, Screen
from ..trace import Outline, Trace
from .cache import CachedTracker
from .limits import MAX_SAVED_CHAT
from .shelf import Shelf


class Page(Screen):
    """The screen and its chat. It comes back from the browser, so nothing in it is trusted."""

    dialogue: str = Field(default="", max_length=MAX_SAVED_CHAT)  # one line of the dialogue format
    example: Name = ""  # until its chat is changed
    hides_note: bool = False  # the example's
    scored: list[Name] | None = Field(default=None, max_length=2000)  # the slots that count against gold; None: all


def parse_dialogue(text: str) -> Dialogue:
    return next(parse_dialogues([text], "the chat"), Dialogue(()))


def digest_work(chat: Chat) -> str:
    """Of all that a person can write in a chat, by which the browser knows when there is something to lose."""
    written = [
        (turn.user, "" if is_template(turn) else turn.system, sorted(turn.corrections.items()), turn.state)
        for turn in chat.turns
    ]
    pending = chat.pending.text if chat.pending.act == "written" else ""
    return blake2b(ascii((written, pending)).encode(), digest_size=8).hexdigest()


class Visit:
    """Lives for one event. An action changes `page` or calls `show`, and the panels then read the rest."""

    def __init__(self, shelf: Shelf, page: Page) -> None:
        self.page, self.notice = page, ""
        self.began = ""  # the digest of a chat that this event put in the place of the last
        self._find_shelf = cache(shelf.for_schema)
        self._wholes: dict[Outline, Trace] = {}

    @property
    def shelf(self) -> Shelf:
        return self._find_shelf(self.page.schema_name, self.page.schema_text)

    @property
    def tracker(self) -> CachedTracker:
        return self.shelf.tracker(self.page.tracker)

    @property
    def assistant(self) -> Assistant:
        return self.shelf.assistant(self.page.tracker)

    @cached_property
    def chat(self) -> Chat:
        return Chat.restore(self.assistant, parse_dialogue(self.page.dialogue))

    def keep(self, chat: Chat) -> None:
        """The dialogue is what Save writes, so it holds any schema that another server would lack."""
        shelf, self.chat = self.shelf, chat
        is_foreign = self.page.schema_text or shelf.is_untrained(self.page.tracker)
        dialogue = chat.to_dialogue(shelf.schema_name, shelf.schema_text if is_foreign else "")
        if len(text := format_dialogue(dialogue)) > MAX_SAVED_CHAT:
            raise InputError(f"a chat on the page holds at most {MAX_SAVED_CHAT:,} characters with its labels")
        self.change(dialogue=text, k=chat.k)

    def show(self, chat: Chat, turn: int | None = None) -> None:
        """Put a changed chat on the page, at its last turn unless told otherwise."""
        self.keep(chat)
        self.page.example = ""
        self.go_to(max(len(chat.turns) - 1, 0) if turn is None else turn)

    def start(self, chat: Chat, turn: int | None = None) -> None:
        """Put another chat in the place of this one."""
        self.show(chat, turn)
        self.change(lesson="", revealed=False, hides_note=False, scored=None)
        self.began = digest_work(chat)

    def choose_tracker(self, name: str) -> None:
        """A view and a probe belong to one tracker."""
        if name != self.page.tracker:
            self.change(tracker=name, view=View(), sender="", probe=Probe(), stage="")
        if self.page.compare == name or self.page.compare not in self.shelf.names:
            self.page.compare = ""

    def choose_schema(self, name: str = "", text: str = "") -> None:
        """Keeps the tracker if it knows the new schema as well as any does. The caller then gives it a chat."""
        self.change(schema_name="" if text else name, schema_text=text)
        self.change(focus="", sender="", probe=Probe(), pair=Screen().pair)
        shelf, tracker = self.shelf, self.page.tracker
        stays = tracker in shelf.names and shelf.is_untrained(tracker) <= shelf.is_untrained(shelf.default)
        self.choose_tracker(tracker if stays else shelf.default)

    def go_to(self, turn: int) -> None:
        self.change(turn=turn, focus="", sender="", probe=Probe())

    def change(self, **fields: Any) -> None:
        for name, value in fields.items():
            setattr(self.page, name, value)

    @property
    def turn(self) -> int:
        return min(self.page.turn, max(len(self.chat.turns) - 1, 0))

    @property
    def intervention(self) -> Intervention:
        return self.page.intervention

    @property
    def scored(self) -> Sequence[str]:
        return self.shelf.schema.slot_names if self.page.scored is None else self.page.scored

    @property
    def screen(self) -> Screen:
        """What is on show, with the turn, k and focus filled in."""
        shown = {name: getattr(self.page, name) for name in Screen.model_fields} | {"turn": self.turn}
        if self.chat.turns:
            shown |= {"k": self.chat.traces[-1].k, "focus": self.focus}
        return Screen.model_validate(shown)

    def whole(self, turn: int) -> Trace:
        """The chat holds outlines. This is a turn's whole trace, tracked again if the cache has dropped it."""
        *earlier, outline = self.chat.traces[: turn + 1]
        if outline not in self._wholes:
            self._wholes[outline] = self.tracker.step(outline.turn, earlier, self.chat.k)
        return self._wholes[outline]

    @property
    def untouched(self) -> Trace:
        if not self.chat.turns:
            raise InputError("the chat has no turns yet")
        return self.whole(self.turn)

    @property
    def trace(self) -> Trace:
        """The turn on show, under the probe if there is one."""
        trace, intervention = self.untouched, self.intervention
        return self.tracker.rerun([trace], intervention) if intervention else trace

    @property
    def focus(self) -> str:
        return self.shelf.schema.slot(self.page.focus).name if self.page.focus else self.untouched.focus

    @property
    def sender(self) -> str:
        """The other end of the edge in focus. Empty if no edge leads into the slot."""
        return self.page.sender or next((s.sender for s in self.untouched.sources(self.focus, self.page.view)), "")

    @cached_property
    def compared(self) -> tuple[Outline, ...]:
        """The other tracker goes without a correction that it cannot hold."""
        if not self.page.compare:
            return ()
        other = self.shelf.assistant(self.page.compare)
        return self.chat.fit_corrections(other).replay(other).traces
