"""Which measurements a checkpoint has, what each is given, and the code that decides it."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from dst_core.chat import Assistant
from dst_core.checkpoint import SCHEMA, Config, digest, schema_digest
from dst_core.schema import Schema
from dst_core.tracker import Tracker

from ..carry_over_measure import find_cases
from ..relation_counts import draw_sample
from ..simulation import simulate, summarize
from .arrows import mean_arrows
from .code import TRAIN, Code, digests, simulation_code, tracker_code
from .predictions import predict_states
from .probes import probe_cases
from .sets import Corpora, text_digest
from .store import Measurement, Piece, Subject

PARTS = ("test", "dev", "sgd", "carry-overs", "chats", "schemas", "relations", "simulation")
MODULES = {"carry-overs": "probes.py", "relations": "arrows.py"}
SIMULATED, SIMULATED_IF_HEAVY = 200, 100  # dialogues
CASES = 100  # turns with carry-overs in one piece


def code_of(config: Config, part: str) -> Code:
    module = TRAIN / "measuring" / MODULES.get(part, "predictions.py")
    return tracker_code(config) | (simulation_code() if part == "simulation" else digests([module]))


def windows_of(subject: Subject, part: str) -> tuple[int | None, ...]:
    """The values of k at which a part is measured. Empty if it does not apply."""
    model = subject.config.model
    windows = model.k_values or (None,)
    if subject.ablation:
        return tuple(dict.fromkeys((windows[0], windows[-1]))) if part == "test" else ()
    if part in ("sgd", "schemas") and not model.about.takes_schema:
        return ()
    if part == "carry-overs" and not model.has_graph:
        return ()
    if part == "sgd":
        return windows[-1:]
    return windows[:1] if part in (*MODULES, "simulation") else model.published_k or (None,)


def plan(subject: Subject, corpora: Corpora, parts: Collection[str] = PARTS) -> Iterator[Measurement]:
    """Those of the parts that apply to the checkpoint, and whose corpus is given."""
    for part in (part for part in PARTS if part in parts):
        for k in windows_of(subject, part):
            if measurement := measurement_of(subject, corpora, part, k):
                yield measurement


def measurement_of(subject: Subject, corpora: Corpora, part: str, k: int | None) -> Measurement | None:
    pieces = list(_pieces(subject, corpora, part, k))
    return Measurement(subject, part, k, code_of(subject.config, part), pieces) if pieces else None


def _pieces(subject: Subject, corpora: Corpora, part: str, k: int | None) -> Iterator[Piece]:
    if part == "simulation":
        count = SIMULATED_IF_HEAVY if subject.config.model.about.heavy else SIMULATED
        yield Piece(str(count), partial(_simulate, dialogues=count))
    elif part == "relations":
        if dev := corpora.split("dev"):
            chosen = draw_sample(dev) if subject.config.model.has_graph else []
            yield Piece(text_digest(one.turns for one in chosen), partial(mean_arrows, dialogues=chosen))
    elif part == "carry-overs":
        assert subject.folder
        cases = list(find_cases(Schema.load(subject.folder / SCHEMA), corpora.split("dev")))
        for some in (cases[start : start + CASES] for start in range(0, len(cases), CASES)):
            data = digest([text_digest(case.turns for case in some), [case.carried for case in some]])
            yield Piece(data, partial(probe_cases, cases=some, k=k))
    else:
        for dialogues, schema in corpora.groups(part):
            data = digest([text_digest(one.turns for one in dialogues), schema and schema_digest(schema)])
            yield Piece(data, partial(predict_states, dialogues=dialogues, k=k, schema=schema))


def _simulate(tracker: Tracker, dialogues: int) -> dict[str, Any]:
    return summarize(simulate(Assistant(tracker), dialogues))
