"""The chat and its operations. Each gives a new chat, so one that fails leaves the old one as it was."""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from ..dialogue import CORPUS, TRACKED, Dialogue, State, Turn
from ..errors import InputError
from ..responder import Reply, Responder
from ..spelling import fold
from ..trace import Outline
from ..tracker import Tracker
from .checks import MAX_REPLY, check_length, check_line, check_turn, check_user_line, check_value, holdable_corrections
from .marks import SETTINGS, Settings, answering, is_template, read_settings, reply_before


class Assistant:
    """The tracker and the responder that a chat runs on. They serve every chat, so no chat holds them."""

    def __init__(self, tracker: Tracker, responder: Responder | None = None) -> None:
        self.tracker = tracker
        self.responder = responder or Responder(tracker.schema)

    def step(self, turn: Turn, earlier: Sequence[Outline], k: int | None) -> Outline:
        """The turn's whole trace. A server that rebuilds chats keeps only the outline."""
        return self.tracker.step(turn, earlier, k)


class Mistake(NamedTuple):
    turn: int
    slot: str
    gold: str | None
    tracked: str | None


@dataclass(frozen=True)
class Chat:
    """Turns are counted from 0, or from the end if negative. A turn's `state` is its gold label, if it has one."""

    k: int | None = None
    both_sides: bool = False  # the user writes the system's lines
    id: str | int | None = None
    turns: tuple[Turn, ...] = ()
    traces: tuple[Outline, ...] = field(default=(), repr=False)
    pending: Reply = field(default_factory=Reply)  # the system's line that the next turn will answer
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False)  # its file's other keys, for writing back

    @property
    def state(self) -> State:
        return self.traces[-1].state if self.traces else {}

    @property
    def tracker(self) -> str:
        """The name of the tracker that made the traces."""
        return self.traces[-1].tracker if self.traces else ""

    def say(self, assistant: Assistant, line: str, system: str | None = None) -> Self:
        """Add a turn that answers the pending line, or `system` if that is given."""
        check_length(len(self.turns) + 1)
        turn = Turn(check_user_line(line))
        chat = self if system is None else self.rewrite(assistant, system)
        return chat._follow(assistant)._add(assistant, answering(chat.pending, turn))

    def rewrite(self, assistant: Assistant, text: str | None, index: int | None = None) -> Self:
        """Replace the pending system line, or a turn's and replay from there. None brings the template back."""
        chat = self if index is None else self._until(self._check_index(index))
        if text is not None and check_line(text) == chat.pending.text:
            return self
        reply = chat._respond(assistant) if text is None else Reply(text.strip())
        if index is None:
            return replace(self, pending=reply)
        turn, *later = self.turns[len(chat.turns) :]
        return self._redo(assistant, len(chat.turns), _unlabel([answering(reply, turn), *later]))

    def play_both_sides(self, assistant: Assistant, on: bool = True) -> Self:
        """Stop the templates, so that the pending line is empty until the user writes it, or start them again."""
        return replace(self, both_sides=on)._renew_pending(assistant)

    def edit(self, assistant: Assistant, index: int, line: str) -> Self:
        """Change a user line and replay from there. Gold labels from there on no longer apply, and are dropped."""
        index, line = self._check_index(index), check_user_line(line)
        if line == self.turns[index].user:
            return self.retry(assistant, index)
        chat = self._follow(assistant)
        turn = replace(chat.turns[index], user=line)
        if turn.corrections:  # one gives way if the new words change its slot
            old = chat.traces[index].predicted
            new = assistant.step(turn, chat.traces[:index], chat.k).predicted
            kept = {slot: value for slot, value in turn.corrections.items() if old.get(slot) == new.get(slot)}
            turn = replace(turn, corrections=kept)
        return chat._redo(assistant, index, _unlabel([turn, *chat.turns[index + 1 :]]))

    def retry(self, assistant: Assistant, index: int = -1) -> Self:
        """Replay from a turn. The template lines after it are written anew; the user's, and a file's, are kept."""
        index = self._check_index(index)
        return self._redo(assistant, index, self.turns[index:])

    def correct(self, assistant: Assistant, slot: str, value: str | None, index: int = -1) -> Self:
        """Set a value by hand after a turn. `none` or an empty string empties the slot; None takes it back."""
        index = self._check_index(index)
        if value is None:
            made = [number for number in range(index + 1) if slot in self.turns[number].corrections]
            if not made:
                raise InputError(f"{slot} has no correction to take back")
            index = made[-1]
        turn = self.turns[index]
        corrections = {name: held for name, held in turn.corrections.items() if name != slot}
        if value is not None:
            corrections[slot] = check_value(assistant.tracker, slot, value)
        return self._redo(assistant, index, [replace(turn, corrections=corrections), *self.turns[index + 1 :]])

    def confirm(self, index: int = -1, on: bool = True) -> Self:
        """Vouch for a turn's state as it stands, which makes it gold, or take that back. A corpus's label stays."""
        index = self._check_index(index)
        turn = self.turns[index]
        if turn.state is not None and turn.state_by == CORPUS:
            raise InputError(f"turn {index + 1} has a gold label from its file, which stays as it is")
        turn = turn.confirmed(self.traces[index].state) if on else turn.unlabelled()
        return replace(self, turns=(*self.turns[:index], turn, *self.turns[index + 1 :]))

    def undo(self) -> Self:
        """Drop the last turn. The system line that it answered is pending again."""
        return self._until(self._check_index(-1))

    def replay(self, assistant: Assistant, k: int | None = None) -> Self:
        """Track the very same lines with another tracker or k. Only a pending template is written anew."""
        turns = tuple(check_turn(assistant.tracker, turn, number) for number, turn in enumerate(self.turns, 1))
        assistant.tracker.choose_k(k)
        traces: tuple[Outline, ...] = ()
        for turn in turns:
            traces += (assistant.step(turn, traces, k),)
        return replace(self, k=k, turns=turns, traces=traces)._renew_pending(assistant)

    def fit_corrections(self, assistant: Assistant) -> Self:
        """Without those that this tracker cannot hold. Replay it afterwards."""
        turns = (replace(turn, corrections=holdable_corrections(assistant.tracker, turn)) for turn in self.turns)
        return replace(self, turns=tuple(turns))

    def adapt(self, assistant: Assistant) -> Self:
        """The same lines under a changed schema, with new templates, less the corrections that no longer fit."""
        turns = self.fit_corrections(assistant).turns
        chat = replace(self, turns=(), traces=(), pending=Reply())._add_all(assistant, turns)
        return replace(chat, pending=self.pending) if self._has_own_pending() else chat

    def errors(self, slots: Collection[str] | None = None) -> tuple[Mistake, ...]:
        """Where the tracker's own state differs from the gold labels, in these slots or else in the schema's."""
        return tuple(
            Mistake(index, slot, turn.state.get(slot), trace.predicted.get(slot))
            for index, (turn, trace) in enumerate(zip(self.turns, self.traces, strict=True))
            if turn.state is not None
            for slot in trace.slots
            if (slots is None or slot in slots) and not accepts(turn, slot, trace.predicted.get(slot))
        )

    def to_dialogue(self, schema_name: str = "", schema_text: str = "") -> Dialogue:
        """A gold label stays as it is. Any other turn has the tracked state, marked as the tracker's."""
        turns = tuple(
            turn.tracked(trace.state) if turn.state is None else turn
            for turn, trace in zip(self.turns, self.traces, strict=True)
        )
        settings = Settings(
            tracker=self.tracker,
            k=self.traces[-1].k or self.k if self.traces else self.k,
            both_sides=self.both_sides,
            pending=self.pending.text if self._has_own_pending() else None,
            schema_name=schema_name,
            schema_text=schema_text,
        )
        return Dialogue(turns, self.id, {**self.extra, SETTINGS: settings.model_dump(exclude_defaults=True)})

    @classmethod
    def load(cls, assistant: Assistant, dialogue: Dialogue, k: int | None = None) -> Self:
        """Track a dialogue as it is written, with its gold labels."""
        check_length(len(dialogue.turns))
        return cls(id=dialogue.id, turns=dialogue.gold_only().turns).replay(assistant, k)

    @classmethod
    def restore(cls, assistant: Assistant, dialogue: Dialogue) -> Self:
        """The chat that `to_dialogue` saved: its settings come back, and the tracker's states are not gold."""
        check_length(len(dialogue.turns))
        settings = read_settings(dialogue)
        pending = Reply(check_line(settings.pending or ""))
        extra = {key: part for key, part in dialogue.extra.items() if key not in (SETTINGS, TRACKED)}
        chat = cls(None, settings.both_sides, dialogue.id, dialogue.gold_only().turns, pending=pending, extra=extra)
        return chat.replay(assistant, settings.k if settings.k in assistant.tracker.windows else None)

    def _check_index(self, index: int) -> int:
        if not self.turns:
            raise InputError("the chat has no turns yet")
        if not -len(self.turns) <= index < len(self.turns):
            raise InputError(f"no turn {index}: the chat has {len(self.turns)}, counted from 0")
        return index % len(self.turns)

    def _until(self, index: int) -> Self:
        pending = reply_before(self.turns[index])
        return replace(self, turns=self.turns[:index], traces=self.traces[:index], pending=pending)

    def _has_own_pending(self) -> bool:
        return self.pending.act == "written" and bool(self.pending.text)

    def _renew_pending(self, assistant: Assistant) -> Self:
        return self if self._has_own_pending() else replace(self, pending=self._respond(assistant))

    def _respond(self, assistant: Assistant) -> Reply:
        if self.both_sides or not self.turns:
            return Reply()
        tracked = [
            Turn(turn.user, turn.system, t.state, turn.corrections)
            for turn, t in zip(self.turns, self.traces, strict=True)
        ]
        earlier = [reply_before(turn) for turn in self.turns[1:]]
        reply = assistant.responder.reply(tracked, earlier, listed_only=not assistant.tracker.family.open_values)
        return replace(reply, text=textwrap.shorten(reply.text, MAX_REPLY))

    def _follow(self, assistant: Assistant) -> Self:
        """A tracker can only go on from its own traces."""
        tracker = assistant.tracker
        if not self.turns or (self.tracker, self.traces[-1].identity) == (tracker.name, tracker.identity):
            return self
        return self.replay(assistant, self.k if self.k in tracker.windows else None)

    def _add(self, assistant: Assistant, turn: Turn) -> Self:
        trace = assistant.step(turn, self.traces, self.k)
        chat = replace(self, turns=(*self.turns, turn), traces=(*self.traces, trace))
        return replace(chat, pending=chat._respond(assistant))

    def _redo(self, assistant: Assistant, index: int, turns: Sequence[Turn]) -> Self:
        """Put `turns` in place of those from `index` on."""
        chat = self._follow(assistant)._until(index)._add(assistant, turns[0])
        chat = chat._add_all(assistant, turns[1:])
        return replace(chat, pending=self.pending) if self._has_own_pending() else chat

    def _add_all(self, assistant: Assistant, turns: Sequence[Turn]) -> Self:
        chat = self
        for turn in turns:
            is_renewed = is_template(turn) and not self.both_sides
            chat = chat._add(assistant, answering(chat.pending, turn) if is_renewed else turn)
        return chat


def accepts(turn: Turn, slot: str, value: str | None) -> bool:
    """Whether the turn's label allows the value, as `score` judges it."""
    return fold(value) in map(fold, turn.wordings(slot)) if value else not turn.wordings(slot)


def _unlabel(turns: Sequence[Turn]) -> list[Turn]:
    return [turn.unlabelled() for turn in turns]
