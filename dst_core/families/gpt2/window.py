"""Fit a chat of any length into GPT-2's window."""

from collections.abc import Sequence
from typing import NamedTuple

from ...dialogue import Turn
from ...restate import correction_turn, settled_turn
from .serializer import Serializer, Tokens

KEPT_SHARE = 0.2  # of the window is kept word for word when it fills; so little that the cache then lasts many turns


class Window(NamedTuple):
    history: Tokens
    parts: list[Tokens]  # of the history, turn by turn, oldest first
    restated: int  # how many of the first turns are replaced by the state that they settled
    dropped: int  # tokens cut from the last turn


def fit_window(serializer: Serializer, turns: Sequence[Turn], limit: int) -> Window:
    """Replays the chat, so the window moves at the same turns however it is reached."""
    schema, normalize = serializer.schema, serializer.normalize
    lead: Tokens = ()
    first = dropped = 0
    parts: list[list[Tokens]] = []

    def size(start: int) -> int:
        return sum(len(tokens) for part in parts[start:] for tokens in part)

    for index, turn in enumerate(turns):
        tokens = serializer.turn(turn)
        shortened = _shorten(serializer, turn, limit // 2) if len(tokens) > limit // 2 else tokens
        dropped = len(tokens) - len(shortened)
        corrections = turns[index - 1].corrections if index else {}
        correction = serializer.turn(correction_turn(schema, corrections, normalize)) if corrections else ()
        parts.append([correction, shortened])
        if len(lead) + size(first) > limit:
            first = next((n for n in range(first + 1, index) if size(n) <= KEPT_SHARE * limit), index)
            lead = serializer.turn(settled_turn(schema, turns[first - 1].state or {}, normalize))
    shown = [*filter(None, [lead, *(tokens for part in parts[first:] for tokens in part)])]
    return Window(serializer.history(shown), shown, first, dropped)


def _shorten(serializer: Serializer, turn: Turn, limit: int) -> Tokens:
    """Keep the end of the user's line and, if there is room, the end of the system's."""
    user = serializer.encode(turn.user)[1 - limit :]
    room = limit - len(user) - 2
    system = serializer.encode(turn.system)[-room:] if room > 0 else ()
    return serializer.join(system, user)
