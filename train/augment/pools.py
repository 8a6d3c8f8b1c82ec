"""Draw values from the pools in `ontology/invented/pools.yaml`."""

import re
import zlib
from collections.abc import Mapping
from functools import cache
from random import Random
from string import ascii_uppercase, digits

from dst_core.paths import ONTOLOGY
from dst_core.yaml_files import load_strings

INVENTED = ONTOLOGY / "invented"
GAP = re.compile(r"<(\d+)-(\d+)>|<(\w+)>|[%^]")
HELD_OUT_PERCENT = 20
TRIES = 60


def entries(text: str) -> tuple[str, ...]:
    return tuple(entry for entry in text.split("|") if entry)


@cache
def load_pools() -> Mapping[str, tuple[str, ...]]:
    return {name: entries(text) for name, text in load_strings(INVENTED / "pools.yaml").items()}


@cache
def members(pool: str) -> frozenset[str]:
    """The values that a pool spells out, in lower case."""
    spelled = {entry.lower() for entry in load_pools()[pool] if not GAP.search(entry)}
    inner = {entry[1:-1] for entry in load_pools()[pool]} & load_pools().keys()
    return frozenset(spelled.union(*map(members, inner - {pool})))


def expand(pattern: str, rng: Random) -> str:
    def fill(gap: re.Match[str]) -> str:
        if gap[1]:
            return str(rng.randint(int(gap[1]), int(gap[2])))
        if gap[3]:
            return expand(rng.choice(load_pools()[gap[3]]), rng)
        return rng.choice(digits if gap[0] == "%" else ascii_uppercase)

    return GAP.sub(fill, pattern)


def is_held_out(value: str) -> bool:
    return zlib.crc32(value.lower().encode()) % 100 < HELD_OUT_PERCENT


def draw(pattern: str, rng: Random, held_out: bool) -> str:
    """A value from the training or the held-out side, which a hash of the value decides."""
    for _ in range(TRIES):
        if is_held_out(value := expand(pattern, rng)) == held_out:
            break
    return value


def pattern_like(example: str) -> str:
    """A pattern for codes of the example's shape."""
    plain = re.sub(r"[<>%^]", "", example)
    return re.sub(r"[A-Z](?![a-z])", "^", re.sub(r"\d", "%", plain))
