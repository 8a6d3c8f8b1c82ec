"""A chat that the user owns: say, rewrite, edit, correct, undo and replay."""

from .chat import Assistant, Chat, Mistake, accepts
from .checks import MAX_LINE, MAX_TURNS, MAX_VALUE

__all__ = ["MAX_LINE", "MAX_TURNS", "MAX_VALUE", "Assistant", "Chat", "Mistake", "accepts"]
