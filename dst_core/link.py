"""A link: a chat and its screen in a URL's fragment, which a browser sends to no server's log.

Format 1 is `#v1.` and then JSON, compressed with zlib, in URL-safe base64 without padding.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from .dialogue import Dialogue, format_dialogue, parse_record
from .errors import InputError, first_problem
from .screen import Screen

FORMAT = 1
MAX_LINK = 100_000  # characters of the fragment
MAX_CONTENT = 1_000_000  # bytes of JSON
DAMAGED = "this link is damaged or was cut short; copy the whole of it again"


class Link(NamedTuple):
    dialogue: Dialogue  # as `Chat.to_dialogue` gives it, less the tracker's states
    screen: Screen


class _Content(BaseModel):
    chat: dict[str, Any]
    screen: Screen


def write_link(dialogue: Dialogue, screen: Screen) -> str:
    """The fragment, without its `#`."""
    chat = json.loads(format_dialogue(dialogue.gold_only()))
    shown = screen.model_dump(mode="json", include=set(Screen.model_fields), exclude_defaults=True)
    content = json.dumps({"chat": chat, "screen": shown}, ensure_ascii=False, separators=(",", ":")).encode()
    fragment = f"v{FORMAT}.{urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"
    if len(content) > MAX_CONTENT or len(fragment) > MAX_LINK:
        raise InputError("this chat is too large for a link; save it as a file instead")
    return fragment


def read_link(address: str) -> Link:
    """From a whole address, or from its fragment alone."""
    fragment = address.strip().rpartition("#")[2]
    if len(fragment) > MAX_LINK:
        raise InputError(f"a link holds at most {MAX_LINK:,} characters, and this one has {len(fragment):,}")
    if not (found := re.match(r"v(\d{1,6})\.", fragment)):
        raise InputError("this link holds no chat; make one with File, Copy a link")
    if int(found[1]) != FORMAT:
        raise InputError(f"this release reads links of format {FORMAT}, not {int(found[1])}")
    try:
        content = _Content.model_validate_json(_unpack(fragment[found.end() :]))
    except ValidationError as error:
        raise InputError(f"this link is damaged: {first_problem(error)}") from None
    return Link(parse_record(content.chat, "the link's chat"), content.screen)


def _unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(packed + "=="), MAX_CONTENT + 1)
    except (ValueError, zlib.error):
        raise InputError(DAMAGED) from None
    if len(content) > MAX_CONTENT:
        raise InputError(f"this link unpacks to more than the limit of {MAX_CONTENT:,} bytes")
    if not unpacker.eof:
        raise InputError(DAMAGED)
    return content
