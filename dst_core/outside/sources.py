"""Where an outside tracker comes from. Loading a function runs its file, so only a server's owner may name one."""

import sys
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from ..dialogue import State, Turn
from ..errors import InputError
from ..readers import read_dialogues
from .engine import StateFunction


def load_function(target: str) -> StateFunction:
    """`FILE.py:FUNCTION`, or `MODULE:FUNCTION`."""
    place, _, name = target.rpartition(":")
    if not place or not name.isidentifier():
        raise InputError(f"{target}: name a tracker as FILE.py:FUNCTION or MODULE:FUNCTION")
    try:
        module = _run_file(Path(place)) if place.endswith(".py") else import_module(place)
    except Exception as error:
        raise InputError(f"{place} could not be imported: {type(error).__name__}: {error}") from None
    if not callable(function := getattr(module, name, None)):
        raise InputError(f"{place} has no function {name!r}")
    return function


def _run_file(path: Path) -> ModuleType:
    """Under a name of its own, so that an `app.py` or a `train.py` is not taken for ours."""
    spec = spec_from_file_location(f"outside_{path.stem}", path)
    assert spec and spec.loader
    sys.path.append(str(path.resolve().parent))  # for the modules beside it
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def load_predictions(path: str | Path) -> StateFunction:
    """A function that answers for the file's own dialogues, which it knows by their words, and for no others."""
    states: dict[bytes, State] = {}
    doubtful: set[bytes] = set()
    for dialogue in read_dialogues(path):
        for turn, key in zip(dialogue.turns, _history_keys(dialogue.turns), strict=True):
            if turn.state is not None and states.setdefault(key, turn.state) != turn.state:
                doubtful.add(key)
    if not states:
        raise InputError(f"{path}: no turn has a `state`, so it holds no predictions")
    name = Path(path).name

    def look_up(turns: list[Turn]) -> State:
        *_, key = _history_keys(turns)
        if key in doubtful:
            raise InputError(f"{name} has these words more than once, with different states at turn {len(turns)}")
        if key not in states:
            raise InputError(f"{name} has no prediction for turn {len(turns)} of this chat; open one of its dialogues")
        return states[key]

    return look_up


def _history_keys(turns: Sequence[Turn]) -> Iterator[bytes]:
    """For each turn, a digest of all the words up to its end. Case and spacing do not count."""
    history = blake2b(digest_size=16)
    for turn in turns:
        history.update(ascii([line.casefold().split() for line in (turn.system, turn.user)]).encode())
        yield history.digest()
