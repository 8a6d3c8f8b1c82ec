"""Show GPT-2 a chat of any length as a short one.

When the chat grows long, the turns that changed nothing are left out. If the others alone fill the window, they are
replaced by the state that they settled.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...carry_overs import spelled_out
from ...dialogue import Turn
from .restate import correction_turn, settled_turn
from .serializer import Serializer, Tokens

MOST_IDLE = 12  # turns that could be left out. Training shows hardly any chat with more
RECENT = 2  # turns before the last that are never idle, since it may answer them
# Of the window, once it has moved. They leave so much room that the cache then lasts many turns.
THINNED_SHARE, RESTATED_SHARE = 0.75, 0.2


class Window(NamedTuple):
    history: Tokens
    parts: list[Tokens]  # of the history, line by line, oldest first
    restated: int  # how many of the first turns are replaced by the state that they settled
    skipped: int  # later turns that are left out
    dropped: int  # tokens cut from the last turn

    @property
    def hidden(self) -> int:
        return self.restated + self.skipped


def may_move(serializer: Serializer, turns: Sequence[Turn], limit: int) -> bool:
    """Whether the window depends on the turns' states."""
    return len(turns) > MOST_IDLE + RECENT or fit_window(serializer, turns, limit).hidden > 0


def fit_window(serializer: Serializer, turns: Sequence[Turn], limit: int) -> Window:
    """Replays the chat, so the window moves at the same turns however it is reached."""
    schema, normalize = serializer.schema, serializer.normalize
    lead: Tokens = ()
    first = dropped = 0
    shown: dict[int, tuple[Tokens, Tokens]] = {}

    def size(start: int = 0) -> int:
        return sum(len(told) + len(said) for index, (told, said) in shown.items() if index >= start)

    for index, turn in enumerate(turns):
        tokens = serializer.turn(turn)
        shortened = _shorten(serializer, turn, limit // 2) if len(tokens) > limit // 2 else tokens
        dropped = len(tokens) - len(shortened)
        corrections = turns[index - 1].corrections if index else {}
        correction = serializer.turn(correction_turn(schema, corrections, normalize)) if corrections else ()
        shown[index] = correction, shortened
        full = len(lead) + size() > limit
        if full or len(shown) > MOST_IDLE + RECENT:
            idle = _idle_turns(serializer, turns, [*shown])
            if full or len(idle) > MOST_IDLE:
                shown = {number: parts for number, parts in shown.items() if number not in idle}
        if full and len(lead) + size() > THINNED_SHARE * limit:
            first = next((number for number in [*shown][1:] if size(number) <= RESTATED_SHARE * limit), index)
            lead = serializer.turn(settled_turn(schema, turns[first - 1].state or {}, normalize))
            shown = {number: parts for number, parts in shown.items() if number >= first}
    parts = [*filter(None, [lead, *(tokens for pair in shown.values() for tokens in pair)])]
    return Window(serializer.history(parts), parts, first, len(turns) - first - len(shown), dropped)


def _idle_turns(serializer: Serializer, turns: Sequence[Turn], shown: list[int]) -> set[int]:
    """Those that changed nothing, did not lead up to a change, and are not the only ones to spell a value."""

    def changed(index: int) -> bool:
        before = turns[index - 1] if index else Turn("", state={})
        return turns[index].state is None or turns[index].state != before.state or bool(before.corrections)

    last = shown[-1]
    idle = {index for index in shown if index < last - RECENT and not changed(index) and not changed(index + 1)}
    for value in map(serializer.normalize, (turns[last - 1].state or {}).values()):
        spelling = [index for index in shown[:-1] if spelled_out(value, f"{turns[index].system} {turns[index].user}")]
        if idle.issuperset(spelling):
            idle.difference_update(spelling[:1])
    return idle


def _shorten(serializer: Serializer, turn: Turn, limit: int) -> Tokens:
    """Keep the end of the user's line and, if there is room, the end of the system's."""
    user = serializer.encode(turn.user)[1 - limit :]
    room = limit - len(user) - 2
    system = serializer.encode(turn.system)[-room:] if room > 0 else ()
    return serializer.join(system, user)
