"""Make turns of utterances that come one at a time, each with its speaker."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..dialogue import Dialogue, Turn
from ..spelling import squash
from .entry import Entry, Source
from .names import SPEAKERS, SYSTEM, USER
from .options import IGNORE, Choice, Doubt

CLOSING = "closing"  # a dialogue's key for what the system said after the user's last line


class Utterance(NamedTuple):
    speaker: str
    turn: Turn  # its text is in `user`, whoever spoke
    line: int = 0


def find_speaker(name: str, source: Source, place: str) -> str:
    """`user`, `system` or `ignore`."""
    speaker = source.options.meaning(name) or SPEAKERS.get(squash(name), "")
    if speaker not in (USER, SYSTEM, IGNORE):
        words = {USER: "it is the user", SYSTEM: "it is the system", IGNORE: "neither"}
        choices = (Choice(words[meaning], {"read_as": {name: meaning}}) for meaning in words)
        raise Doubt(f"{place}: the speaker {name[:40]!r} is not known", *choices)
    if speaker == IGNORE:
        source.account.ignore(f"speaker {name}")
    elif squash(name) != speaker:
        source.account.use(name, speaker)
    return speaker


def pair_up(utterances: Iterable[Utterance], head: Dialogue, source: Source, split: str = "") -> Entry:
    """Each of the user's lines is a turn, with what the system said since the one before. `head` gives the id."""
    turns: list[Turn] = []
    lines, said = list[int](), list[str]()
    for speaker, turn, line in utterances:
        if speaker == USER:
            turns.append(replace(turn, system=" ".join(said)))
            lines.append(line)
            said = []
        elif speaker == SYSTEM:
            said.append(turn.user)
            if turn.state is not None and turns and turns[-1].state is None:
                source.account.note("a state on a system's line is read as the state after the user's line before it")
                turns[-1] = replace(turns[-1], state=turn.state, state_by=turn.state_by)
            elif turn.state and (not turns or turn.state != turns[-1].state):
                source.account.note("where a user's line and the reply to it differ in state, the user's is read")
    extra = {**head.extra, CLOSING: " ".join(said)} if any(said) else head.extra
    return Entry(replace(head, turns=tuple(turns), extra=extra), source.name, split, tuple(lines) if all(lines) else ())
