"""The two things that a file's turns may mean another way: which line `system` is, and what the labels are."""

from dataclasses import dataclass, replace
from itertools import pairwise

from ..dialogue import CORPUS, Dialogue, without_empty
from ..schema import NONE
from ..spelling import counted
from .entry import Entry, Source
from .options import Choice, Doubt
from .utterances import CLOSING


@dataclass
class Signs:
    """What a file's dialogues show of their meaning, counted as they pass."""

    dialogues: int = 0
    opened: int = 0  # dialogues whose first turn has a system line
    left: int = 0  # those of them whose last turn has none
    kept: int = 0  # values that stay from one labelled turn to the next
    vanished: int = 0  # and those that go, with no `none`
    example: str = ""

    def watch(self, entry: Entry) -> None:
        turns = entry.dialogue.turns
        self.dialogues += 1
        if turns and turns[0].system:
            self.opened += 1
            self.left += not turns[-1].system
        labelled = [(index, turn.gold) for index, turn in enumerate(turns) if turn.gold is not None]
        for (_, before), (index, after) in pairwise(labelled):
            for slot, value in before.items():
                self.kept += value != NONE and after.get(slot) == value
                if value != NONE and slot not in after and after:
                    self.vanished += 1
                    self.example = self.example or f"{slot} at {entry.place(index).removeprefix(f'{entry.source}, ')}"

    def doubts(self, source: Source, reply_first: bool, title: str = "system") -> list[Doubt]:
        """`reply_first` says that the file's order or naming already suggests a reply."""
        doubts, options = [], source.options
        if (
            options.need_text
            and not options.system
            and 2 * (self.opened if reply_first else self.left) > self.dialogues
        ):
            question = f"{source.name}: dialogues begin with a line in `{title}`, so it may hold the reply to the user"
            before = Choice("it is said before the user's line", {"system": "before"})
            doubts.append(Doubt(question, Choice("it is the reply", {"system": "reply"}), before))
        if options.need_labels and not options.labels and self.vanished > self.kept:
            question = f"{source.name}: slots vanish from one turn to the next, as {self.example}"
            changes = Choice("a turn's labels are only what changed", {"labels": "changes"})
            doubts.append(Doubt(question, changes, Choice("they are its whole state", {"labels": "whole"})))
        return doubts

    def note_vanishing(self, source: Source) -> None:
        if self.vanished and source.options.need_labels and not source.options.labels:
            count = counted(self.vanished, "value")
            source.account.note(f"labels are read as whole states, so blank cells drop {count}, as {self.example}")


def settle(entry: Entry, source: Source, by_speaker: bool = False) -> Entry:
    """The dialogue as the project means it: whole states, each after the user's line, which is after the system's."""
    dialogue = entry.dialogue
    if source.options.system == "reply" and not by_speaker:
        dialogue = _move_replies(dialogue)
    turns, held = [], dict[str, str]()
    adds_up = source.options.labels == "changes" and any(turn.state is not None for turn in dialogue.turns)
    for turn in dialogue.turns:
        if adds_up and turn.state_by == CORPUS:
            held = without_empty({**held, **(turn.state or {})})
            turn = replace(turn, state=held)
        elif turn.state and NONE in turn.state.values():
            turn = replace(turn, state=without_empty(turn.state))
        turns.append(turn)
    return replace(entry, dialogue=replace(dialogue, turns=tuple(turns)))


def _move_replies(dialogue: Dialogue) -> Dialogue:
    *lines, closing = "", *(turn.system for turn in dialogue.turns)
    turns = tuple(replace(turn, system=line) for turn, line in zip(dialogue.turns, lines, strict=True))
    return replace(dialogue, turns=turns, extra={**dialogue.extra, CLOSING: closing} if closing else dialogue.extra)
