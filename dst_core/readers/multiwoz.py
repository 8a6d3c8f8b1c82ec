"""MultiWOZ as its authors release it and as TRADE preprocesses it, and the repairs to its labels."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from pydantic import BaseModel

from ..dialogue import Dialogue, Turn, without_empty
from ..errors import InputError
from ..paths import ONTOLOGY
from ..spelling import counted, fold
from ..yaml_files import Record, load_yaml
from .cells import on_24_hours
from .entry import Entry, Source, checked

HALF_DAY = re.compile(r"\b(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b")


class _Repairs(Record):
    domains: tuple[str, ...]
    parts: Mapping[str, str]
    convlab_parts: Mapping[str, str]
    convlab_untracked: Mapping[str, tuple[str, ...]]
    ignored_parts: tuple[str, ...]
    spelling: Mapping[str, str]
    numbers: tuple[str, ...]
    inside: Mapping[str, str]
    values: Mapping[str, tuple[str, ...]]
    slots: Mapping[str, Mapping[str, tuple[str, ...]]]


class _DomainState(BaseModel):
    semi: dict[str, str] = {}
    book: dict[str, str | list[Any]] = {}


class _Line(BaseModel):
    text: str
    metadata: dict[str, _DomainState] = {}


class _Official(BaseModel):
    goal: dict[str, Any] = {}
    log: list[_Line]


class _Belief(BaseModel):
    slots: list[tuple[str, str]]


class _TradeTurn(BaseModel):
    system_transcript: str = ""
    transcript: str
    belief_state: list[_Belief] | None = None


class _Trade(BaseModel):
    dialogue_idx: str
    domains: list[str] = []
    dialogue: list[_TradeTurn]


@cache
def _repairs() -> _Repairs:
    return load_yaml(ONTOLOGY / "labels" / "multiwoz.yaml", _Repairs)


def convlab_parts() -> tuple[Mapping[str, str], Mapping[str, tuple[str, ...]]]:
    return _repairs().convlab_parts, _repairs().convlab_untracked


def dialogue_id(name: str) -> str:
    return name.removesuffix(".json")


def slot_name(name: str) -> str:
    """A slot of any release, as the bundled schema names it."""
    domain, _, part = name.lower().partition("-")
    return f"{domain}-{_repairs().parts.get(part, part)}"


@lru_cache(maxsize=2**15)
def repair_value(slot: str, value: str) -> str:
    repairs = _repairs()
    value = _substitute(repairs.spelling, fold(value))
    value = _substitute({rf"\b{word}\b": str(number) for number, word in enumerate(repairs.numbers)}, value)
    value = _substitute(repairs.inside, HALF_DAY.sub(on_24_hours, value))
    for table in (repairs.values, *(table for ending, table in repairs.slots.items() if slot.endswith(ending))):
        value = next((right for right, wrong in table.items() if value in wrong), value)
    return value


def _substitute(patterns: Mapping[str, str], value: str) -> str:
    for pattern, replacement in patterns.items():
        value = " ".join(re.sub(pattern, replacement, value).split())
    return value


def repair_state(labels: Iterable[tuple[str, str]], goal: Iterable[str] = ()) -> dict[str, str]:
    """The labels of the five usual domains. As in DST-STAR, a dialogue that has a goal keeps only that goal's."""
    repairs, state = _repairs(), {}
    domains = set(repairs.domains) & set(goal or repairs.domains)
    for name, value in labels:
        if value:
            slot = slot_name(name)
            domain, _, part = slot.partition("-")
            if domain in domains and part not in repairs.ignored_parts:
                state[slot] = repair_value(slot, value)
    return without_empty(dict(sorted(state.items())))


def is_official(content: Any) -> bool:
    records = content.values() if isinstance(content, dict) and "turns" not in content else ()
    return any(isinstance(record, dict) and "log" in record for record in records)


def read_official(content: Mapping[str, Any], source: Source) -> Iterator[Entry]:
    """`data.json` of 2.0, 2.1 and 2.4. Dialogues that are only about hospitals, police or buses are passed over."""
    source.account.layout, passed = "MultiWOZ, with its labels repaired", 0
    source.sort_keys(content.values(), _Official.model_fields)
    for name, record in content.items():
        place = f"{source.name}, dialogue {name!r}"
        source.check_utterances(record.get("log") if isinstance(record, dict) else None, place)
        official = checked(_Official, record, place)
        goal = [domain for domain, wanted in official.goal.items() if wanted]
        if goal and set(goal).isdisjoint(_repairs().domains):
            passed += 1
            continue
        source.sort_keys(record["log"], _Line.model_fields)
        turns, log = [], official.log
        for index in range(0, len(log), 2):
            # The state after a user's line is stored with the system's answer to it.
            metadata = log[index + 1].metadata if index + 1 < len(log) else {}
            state = repair_state(_labels(metadata), goal) if metadata else None
            turns.append(Turn(log[index].text.strip(), log[index - 1].text.strip() if index else "", state))
        yield Entry(Dialogue(tuple(turns), dialogue_id(name)), source.name)
    domains = ", ".join(_repairs().domains)
    if passed == len(content):
        raise InputError(f"{source.name}: no dialogue has a goal in {domains}")
    if passed:
        source.account.note(f"passed over {counted(passed, 'dialogue')} with no goal in {domains}")


def _labels(metadata: Mapping[str, _DomainState]) -> Iterator[tuple[str, str]]:
    for domain, state in metadata.items():
        yield from ((f"{domain}-{part}", value) for part, value in state.semi.items())
        yield from ((f"{domain}-book {part}", value) for part, value in state.book.items() if isinstance(value, str))


def read_trade(record: Any, source: Source, place: str) -> Entry:
    trade, turns = checked(_Trade, record, place), []
    source.account.layout = "TRADE, with its labels repaired"
    source.sort_keys([record], _Trade.model_fields)
    source.sort_keys(record["dialogue"], _TradeTurn.model_fields)
    for turn in trade.dialogue:
        labels = (label for belief in turn.belief_state or () for label in belief.slots)
        state = None if turn.belief_state is None else repair_state(labels, trade.domains)
        turns.append(Turn(turn.transcript, turn.system_transcript, state))
    return Entry(Dialogue(tuple(turns), dialogue_id(trade.dialogue_idx)), source.name)
