"""Corpora that list utterances by speaker: SGD, which MultiWOZ 2.2 shares, and ConvLab-3's unified format."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from ..dialogue import Dialogue, Turn
from ..schema import NONE
from ..spelling import fold
from . import multiwoz
from .entry import Entry, Source, checked
from .names import split_of
from .services import YES_NO, domain_name

Wordings = dict[str, tuple[str, ...]]  # a slot -> its value, and then that value's alternatives


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Utterance(_Record):
    speaker: Annotated[Literal["user", "system"], BeforeValidator(lambda speaker: str(speaker).lower())]
    utterance: str


class _FrameState(_Record):
    slot_values: dict[str, list[str]] = {}


class _Frame(_Record):
    service: str
    state: _FrameState | None = None


class _SgdUtterance(_Utterance):
    frames: list[_Frame] = []


class _Sgd(_Record):
    dialogue_id: str
    services: list[str]
    turns: list[_SgdUtterance]


class _UnifiedUtterance(_Utterance):
    state: dict[str, dict[str, str]] | None = None


class _Unified(_Record):
    dataset: str = ""
    data_split: str
    dialogue_id: str
    original_id: str = ""
    domains: list[str] = []
    turns: list[_UnifiedUtterance]


Utterance = TypeVar("Utterance", bound=_Utterance)


def slot_name(service: str, slot: str) -> str:
    """`Flights_3` and `origin_city` make `flights_3-origin_city`. Only MultiWOZ 2.2 repeats the service in the slot."""
    return multiwoz.slot_name(slot) if slot.startswith(f"{service}-") else f"{domain_name(service)}-{slot.lower()}"


def read_wordings(service: str, slot: str, values: Iterable[str]) -> Wordings:
    """One slot's label, which is empty if it says nothing. SGD's `None` is a value, as of a film's subtitles."""
    if slot.startswith(f"{service}-"):
        repaired = (multiwoz.repair_state([(slot, value)]) for value in values)
        wordings = [value for state in repaired for value in state.values()]
    else:
        wordings = [YES_NO.get(value, value) for value in map(str.strip, values) if value not in ("", NONE)]
    return {slot_name(service, slot): tuple(dict.fromkeys(wordings))} if wordings else {}


def read_sgd(record: Any, source: Source, place: str) -> Entry:
    """A turn has frames only for the services that it touches, so the others keep their state."""
    sgd, turns = checked(_Sgd, record, place), list[Turn]()
    services: dict[str, Wordings] = {}
    is_multiwoz = sgd.dialogue_id.endswith(".json")
    for system, user in _exchanges(sgd.turns):
        frames = {frame.service: frame.state.slot_values for frame in user.frames if frame.state}
        for service, values in frames.items():
            services[service] = _joined(read_wordings(service, slot, values[slot]) for slot in values)
        turns.append(_turn(system, user, _joined(services.values()) if frames else None, turns))
    source.account.layout = "MultiWOZ 2.2" if is_multiwoz else "SGD"
    source.sort_keys([record], _Sgd.model_fields)
    source.sort_keys(record["turns"], _SgdUtterance.model_fields)
    extra = {} if is_multiwoz else {"domains": list(map(domain_name, sgd.services))}
    return Entry(Dialogue(tuple(turns), multiwoz.dialogue_id(sgd.dialogue_id), extra), source.name)


def read_convlab(record: Any, source: Source, place: str) -> Entry:
    unified, turns = checked(_Unified, record, place), list[Turn]()
    is_multiwoz = unified.dataset.startswith("multiwoz")
    text = fold(" ".join(turn.utterance for turn in unified.turns))
    for system, user in _exchanges(unified.turns):
        labels = _joined(
            read_wordings(domain, f"{domain}-{part}" if is_multiwoz else part, _split_bars(value, text))
            for domain, slots in (user.state or {}).items()
            for part, value in slots.items()
            if value
        )
        turns.append(_turn(system, user, None if user.state is None else labels, turns))
    source.account.layout = "ConvLab-3"
    source.sort_keys([record], _Unified.model_fields)
    source.sort_keys(record["turns"], _UnifiedUtterance.model_fields)
    name = multiwoz.dialogue_id(unified.original_id) if is_multiwoz else ""
    extra = {"domains": list(map(domain_name, unified.domains))} if unified.dataset.startswith("sgd") else {}
    return Entry(Dialogue(tuple(turns), name or unified.dialogue_id, extra), source.name, split_of(unified.data_split))


def _split_bars(value: str, text: str) -> list[str]:
    """`a|b` lists wordings. A bar is part of a name where it has spaces around it, or the dialogue says it."""
    first, *rest = value.split("|")
    wordings = [first]
    for piece in rest:
        joined = f"{wordings[-1]}|{piece}"
        if (wordings[-1].endswith(" ") and piece.startswith(" ")) or fold(joined) in text:
            wordings[-1] = joined
        else:
            wordings.append(piece)
    return wordings


def _joined(parts: Iterable[Wordings]) -> Wordings:
    return {slot: wordings for part in parts for slot, wordings in part.items()}


def _turn(system: str, user: _Utterance, labels: Mapping[str, Sequence[str]] | None, earlier: list[Turn]) -> Turn:
    """Of a value's wordings the state keeps the one already held, or else one that this turn spells out."""
    if labels is None:
        return Turn(user.utterance, system)
    before, said, heard = (earlier[-1].state if earlier else None) or {}, fold(user.utterance), fold(system)
    state = {
        slot: max(wordings, key=lambda one: (one == before.get(slot), fold(one) in said, fold(one) in heard))
        for slot, wordings in labels.items()
    }
    also = {slot: tuple(one for one in labels[slot] if one != state[slot]) for slot in state if len(labels[slot]) > 1}
    return Turn(user.utterance, system, state, also=also)


def _exchanges(utterances: Sequence[Utterance]) -> Iterator[tuple[str, Utterance]]:
    """Each of the user's utterances, with what the system said since the one before."""
    system: list[str] = []
    for utterance in utterances:
        if utterance.speaker == "user":
            yield " ".join(system), utterance
            system = []
        else:
            system.append(utterance.utterance)
