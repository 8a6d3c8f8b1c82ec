"""Read dialogues in the layouts that people have, and give an account of what was read."""

from .account import Account
from .files import Reader, read_dialogues, read_upload
from .options import Doubt, Limits

__all__ = ["Account", "Doubt", "Limits", "Reader", "read_dialogues", "read_upload"]
