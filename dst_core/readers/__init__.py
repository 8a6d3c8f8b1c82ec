"""Read dialogues in the layouts that people have: MultiWOZ, TRADE, SGD, ConvLab-3, CSV and the project's own."""

from ..dialogue import read_dialogues
from .layouts import read_any

__all__ = ["read_any", "read_dialogues"]
