"""What people call the columns, keys and speakers of a dialogue."""

import re
from pathlib import PurePath

from ..spelling import squash

USER, SYSTEM = "user", "system"

_USERS = ("user", "usr", "customer", "human", "client", "caller", "guest")
_SYSTEMS = ("system", "sys", "assistant", "agent", "bot", "chatbot", "wizard", "operator", "ai", "gpt", "model")
_LINES = ("", "utterance", "text", "message", "line", "transcript", "input", "response", "reply")
_DIALOGUES = ("dialogue", "dialog", "conversation", "conv", "chat", "session", "thread")
REPLIES = ("reply", "response", "answer")  # these say that the line follows the user's

# Each role's names, squashed. Where a table has two of them, the earlier wins.
ROLES = {
    "dialogue": (*(name + end for name in _DIALOGUES for end in ("", "id", "idx", "no", "number")), "id"),
    "turn": ("turn", "turnid", "turnidx", "turnindex", "turnnumber", "turnno", "uttidx"),
    SYSTEM: (*(name + end for name in _SYSTEMS if name != "model" for end in _LINES), *REPLIES),
    USER: tuple(name + end for name in _USERS for end in _LINES),
    "speaker": ("speaker", "role", "author", "sender", "from", "who"),
    "text": ("text", "utterance", "message", "content"),
    "state": ("state", "beliefstate", "dialoguestate", "labels", "slots"),
    "state_by": ("stateby",),
    "split": ("split", "datasplit"),
}
SPEAKERS = dict.fromkeys((*_USERS, "u"), USER) | dict.fromkeys((*_SYSTEMS, "s"), SYSTEM)
SPLITS = {"train": ("train", "training"), "dev": ("dev", "val", "valid", "validate", "validation", "development")}
SPLITS["test"] = ("test", "testing")

_ROLE_OF = {name: role for role, names in ROLES.items() for name in names}
_SPLIT_OF = {name: split for split, names in SPLITS.items() for name in names}


def role_of(title: str) -> str:
    return _ROLE_OF.get(squash(title), "")


def split_of(name: object) -> str:
    return _SPLIT_OF.get(str(name).strip().lower(), "")


def split_in(path: PurePath) -> str:
    """As in `dev.jsonl`, `woz_dev_en.json` and `dev/dialogues_001.json`. The nearest name wins."""
    words = set(map(split_of, re.split(r"[^a-z]+", path.name.lower()))) - {""}
    return words.pop() if len(words) == 1 else next(filter(None, map(split_of, reversed(path.parent.parts))), "")
