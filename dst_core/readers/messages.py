"""Chat logs in JSON: a list of messages, each with a role."""

from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from ..dialogue import CORPUS, Dialogue, Turn
from ..schema import NONE
from ..spelling import squash
from .entry import Entry, Source, checked
from .meanings import settle
from .names import SPEAKERS, SYSTEM, split_of
from .utterances import Utterance, find_speaker, pair_up

LISTS = ("messages", "conversations", "conversation", "turns", "dialogue")
ROLE_KEYS, TEXT_KEYS = ("role", "speaker", "from"), ("content", "text", "utterance", "value")
IDS = ("id", "dialogue_id", "conversation_id")
UNSPOKEN = ("developer", "tool", "function")


class _Part(BaseModel):
    text: str | None = None


class _Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    role: str = Field(validation_alias=AliasChoices(*ROLE_KEYS))
    content: str | list[str | _Part] | None = Field(None, validation_alias=AliasChoices(*TEXT_KEYS))
    state: dict[str, str | None] | None = None
    state_by: str = CORPUS

    @property
    def turn(self) -> Turn:
        parts = self.content if isinstance(self.content, list) else [self.content]
        text = " ".join(filter(None, (part.text if isinstance(part, _Part) else part for part in parts)))
        state = {slot: (value or "").strip() or NONE for slot, value in (self.state or {}).items()}
        return Turn(text.strip(), state=None if self.state is None else state, state_by=self.state_by)


def is_message(record: Any) -> bool:
    keys = record.keys() if isinstance(record, dict) and "user" not in record else set()
    return not (keys.isdisjoint(ROLE_KEYS) or keys.isdisjoint(TEXT_KEYS))


def messages_key(record: dict[str, Any]) -> str:
    """The key under which a record lists messages, if it does."""
    lists = (key for key in LISTS if isinstance(record.get(key), list))
    return next((key for key in lists if key == "messages" or any(map(is_message, record[key][:1]))), "")


def read_messages(record: dict[str, Any], source: Source, place: str, line: int) -> Entry:
    key = messages_key(record)
    source.account.layout = "chat messages"
    source.sort_keys([record], (key, *IDS, "split"))
    source.sort_keys(record[key], (*ROLE_KEYS, *TEXT_KEYS, "state", "state_by"))
    messages = [checked(_Message, message, f"{place}: {key}[{index}]") for index, message in enumerate(record[key])]
    # Beside an assistant, `system` is the instructions to it, which nobody said.
    roles = [squash(message.role) for message in messages]
    instructs = any(SPEAKERS.get(role) == SYSTEM != role for role in roles) or (
        key == "messages" and SYSTEM not in roles[1:]
    )
    utterances = []
    for message, role in zip(messages, roles, strict=True):
        if (role in UNSPOKEN or (role == SYSTEM and instructs)) and not source.options.meaning(role):
            source.account.ignore(f"messages with the role {role}")
        elif (speaker := find_speaker(message.role, source, place)) != SYSTEM or message.content:
            utterances.append(Utterance(speaker, message.turn))
    name = next((record[key] for key in IDS if isinstance(record.get(key), str | int)), None)
    entry = pair_up(utterances, Dialogue((), name, line=line), source, split_of(record.get("split")))
    return settle(entry, source, by_speaker=True)
