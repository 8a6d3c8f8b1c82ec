"""The measured results of the shipped checkpoints, as the tables that the page and the docs show."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from .paths import CHECKPOINTS, ONTOLOGY
from .yaml_files import Record, load_yaml

FORMAT = 2
RESULTS = CHECKPOINTS / "results.json"
MISSING = "not run"
BASELINE = "gpt2-nograph"  # what gains are measured against
ANALYSED = "dev"  # the split of the plots and of the paired gains
UNMEASURED = {"dev": "MultiWOZ 2.1 dev", "test": "MultiWOZ 2.1 test", "test_2_4": "MultiWOZ 2.4 test"}  # as headings
POINTING = "reference"  # the kind of chat in which a slot takes another's value

Results = Mapping[str, Any]
Measured = Mapping[str, Any]  # one tracker's figures by name, or one of those


class Table(NamedTuple):
    title: str
    note: str
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]


class PaperRow(Record):
    paper: str
    corpus: str
    model: str
    joint: float
    recipe: str = ""
    beside: str = ""  # the label of the shipped tracker that it is shown with
    ablation: str = ""  # its short run among the `ablations/` recipes


class Ablation(Record):
    run: str
    model: str
    against: str = ""


class SlotPairs(Record):
    first: tuple[str, ...]
    second: tuple[str, ...]


class Papers(Record):
    splits: Mapping[str, str]  # the digest of each published split's labels
    rows: tuple[PaperRow, ...]
    ablations: tuple[Ablation, ...]
    value_pairs: SlotPairs


@cache
def load_papers() -> Papers:
    return load_yaml(ONTOLOGY / "papers.yaml", Papers)


def load_results() -> dict[str, Any]:
    published = json.loads(RESULTS.read_bytes()) if RESULTS.is_file() else {}
    return {"checkpoints": {}, "gains": {}, "ablations": {}} | published


def by_window(results: Results) -> Iterator[tuple[str, str, Measured]]:
    """Each checkpoint's name, label and figures at each k, from the shortest."""
    for name, measured in results["checkpoints"].items():
        for k, figures in (*measured.get("shorter", {}).items(), (measured.get("k"), measured)):
            yield name, _label(name, k), figures


def corpus_of(results: Results, figure: str) -> str:
    """The name of the dialogues that this figure was measured on, which is the same for every tracker."""
    found = (figures[figure].get("corpus") for _, _, figures in by_window(results) if figure in figures)
    return next(filter(None, found), UNMEASURED.get(figure, figure.replace("_", " ")))


def _label(name: str, k: int | str | None) -> str:
    return f"{name}, k = {k}" if k else name


def _joint(report: Measured | None, interval: bool = False, sign: str = "") -> str:
    if not report:
        return MISSING
    ends = report["joint_interval"] if interval else None
    return f"{report['joint']:{sign}.2f}" + (" ({:{sign}.1f} to {:{sign}.1f})".format(*ends, sign=sign) if ends else "")


def _last_turns(report: Measured | None, missing: str = MISSING) -> str:
    return f"{report['last_right']} of {report['chats']}" if report else missing


def _percent(share: float | None) -> str:
    return "none" if share is None else f"{share:.0f}%"


def _verdict(gain: Measured) -> str:
    low, high = gain["joint_interval"] or (0, 0)
    return "better" if low > 0 else "worse" if high < 0 else "no measurable difference"


def _quote(rows: list[PaperRow]) -> str:
    figures = ", ".join(f"{row.joint:.2f} on {row.corpus.split()[-1]}" for row in rows)
    return f"{rows[0].model}: {figures}" if rows else "none"


def accuracy_table(results: Results) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            label,
            _joint(figures.get("dev")),
            _joint(figures.get("test"), interval=True),
            _joint(figures.get("test_2_4")),
            _joint(figures.get("chats")),
            _quote([row for row in load_papers().rows if row.beside == label]),
        )
        for _, label, figures in by_window(results)
    ]
    note = "Percent of turns with every slot right, on the tracker's own states, with 95% intervals over dialogues."
    if empty := next((one["test"]["always_empty"] for _, _, one in by_window(results) if "test" in one), None):
        note += f" A tracker that fills nothing gets {empty['joint']:.2f} joint and {empty['slot']:.1f} slot accuracy."
    note += " The chats are model-labelled, and weights were chosen on them and on dev."
    corpora = (corpus_of(results, figure) for figure in ("dev", "test", "test_2_4", "chats"))
    return Table("Joint accuracy", note, ("tracker", *corpora, "published, on MultiWOZ test"), rows)


def _chat_reports(results: Results) -> Iterator[tuple[str, Measured]]:
    for figure, where in (("chats", ""), ("schemas", ", in unseen schemas")):
        for _, label, figures in by_window(results):
            if report := figures.get(figure):
                yield label + where, report
                yield from [(f"{label}, listed values only", report["listed"])] if "listed" in report else []


def chat_table(results: Results) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            label,
            f"{report['turns']:,}",
            _joint(report, interval=True),
            _last_turns(report),
            _last_turns(report.get("kinds", {}).get(POINTING), ""),
        )
        for label, report in _chat_reports(results)
    ]
    note = (
        "The project's held-out chats. They are model-labelled by the writer of the training chats, and weights were "
        "chosen on them, so expect less on other people's words. Values match if the normaliser reads them alike: case "
        "does not count, and 6pm is 18:00. A tracker that can only choose listed values is also scored on just the "
        "turns that those can express."
    )
    head = ("tracker", "turns", "joint, all turns", "last turn right", f"of those, in chats of the kind {POINTING}")
    return Table("Typed chats", note, head, rows)


def kind_table(results: Results) -> Table:
    columns: dict[str, Measured] = {}
    for figure, where in (("chats", ""), ("schemas", ", in unseen schemas")):
        for name, _, figures in by_window(results):
            if figure in figures:
                columns.setdefault(name + where, figures[figure]["kinds"])
    rows: list[tuple[str, ...]] = [
        (kind, *(_last_turns(column.get(kind), "") for column in columns.values()))
        for kind in sorted({kind for column in columns.values() for kind in column})
    ]
    note = "The same chats by what each mainly shows: those whose last turn is right, at the shortest k."
    return Table("Typed chats by kind", note, ("kind", *columns), rows)


def service_table(results: Results) -> Table:
    rows: list[tuple[str, ...]] = [
        (f"{name}, k = {report['k']}", *(_joint(one, True) for one in (report["seen"], report["unseen"], report)))
        for name, figures in results["checkpoints"].items()
        if (report := figures.get("sgd"))
    ]
    note = (
        f"Joint accuracy on {corpus_of(results, 'sgd')}. Each dialogue is tracked in the schema of its own services. A "
        "service is scored apart in each turn in which gold or the tracker fills one of its slots, and any listed "
        "wording is right. The official scorer differs: it matches values fuzzily."
    )
    return Table("Other services", note, ("tracker", "services seen in training", "unseen services", "all"), rows)


def gain_table(results: Results) -> Table:
    rows: list[tuple[str, ...]] = [
        (name, _joint(gain, interval=True, sign="+"), str(gain["turns_won"]), str(gain["turns_lost"]), _verdict(gain))
        for name, gain in results["gains"].items()
    ]
    note = (
        f"Joint accuracy on {corpus_of(results, ANALYSED)} minus that of {BASELINE}, paired by turn, with a 95% "
        "interval. The shipped graphs have a guided head and each run was chosen on dev, so this is no clean ablation."
    )
    head = ("tracker", "points", "turns won", "turns lost", "reading")
    return Table("What the graph adds to GPT-2", note, head, rows)


def _difference(gain: Measured | None) -> str:
    return f"{_joint(gain, interval=True, sign='+')}, {_verdict(gain)}" if gain else ""


def ablation_table(results: Results) -> Table:
    papers, runs = load_papers(), results["ablations"]
    rows: list[tuple[str, ...]] = [
        (
            _label(row.model, figures["k"] if len(windows) > 1 else None),
            f"{runs[row.run]['config']['training'][-1]['steps']:,}",
            _joint(figures["test"], interval=True),
            _difference(figures.get("gain")) or "the baseline",
            _joint(figures.get("carry_overs")),
            _difference(figures.get("carry_over_gain")),
            _quote([paper for paper in papers.rows if paper.ablation == row.run]).rpartition(": ")[2],
        )
        for row in papers.ablations
        for windows in [runs.get(row.run, {}).get("windows", [])]
        for figures in windows
    ]
    stages = (one["config"]["training"][-1] for one in runs.values() if "config" in one)
    note = (
        "Unguided runs, with equal steps, batches and seed within a family. Differences are paired by turn, and by "
        "slot on carry-overs. The 95% intervals are over dialogues and leave out the spread between seeds. The runs "
        f"are short, and are not shipped. Trained on: {'; '.join(sorted({stage['hardware'] for stage in stages}))}."
    )
    corpus = next((one.get("corpus", "") for one in runs.values()), "")
    head = ("model", "steps", corpus, "minus its baseline", "carried-over slots right", "minus its baseline")
    return Table("Clean ablations", note, (*head, "its paper"), rows)


def _carry_over_row(label: str, found: Measured, guided: bool) -> tuple[str, ...]:
    return (
        label,
        f"{found['right']} of {found['counted']}",
        _percent(found["source_strongest"]) + " (guided)" * guided,
        _percent((found["unguided_heads"] or {}).get("mean")),
        *(_percent(found[key]) for key in ("chance", "changed_by_cut", "changed_by_other_cut")),
    )


def carry_over_table(results: Results) -> Table:
    measured = {name: one["carry_overs"] for name, one in results["checkpoints"].items() if "carry_overs" in one}
    rows = [
        _carry_over_row(_label(name, found["k"]) + which, some, found["guided"])
        for name, found in measured.items()
        for which, some in (("", found), (", with a rival", found.get("rivals")))
        if some and some["counted"]
    ]
    note = (
        f"The slots of {corpus_of(results, 'carry_overs')} that take another domain's value, which the turn gives in "
        "no words. A rival is a slot that could as well be meant and holds another value. Shares are of those that the "
        "tracker got right. A tracker that reads its state is counted where that held the value. In DSVGraph the "
        "source is the value's node. SST's attention is unguided, and its gates are guided."
    )
    head = ("tracker", "right", "strongest arrow is a source", "in an unguided head", "by chance")
    return Table("Carry-overs", note, (*head, "changed by cutting the sources", "by cutting as many others"), rows)


def scripted_table(results: Results) -> Table:
    counts = ("right_state", "right_bookings", "loops", "against_refusal")
    rows: list[tuple[str, ...]] = [
        (
            _label(name, found.get("k")),
            f"{found['right']} of {found['dialogues']}",
            *(str(found.get(count, MISSING)) for count in counts),
            f"{found['turns']:.1f}",
        )
        for name, measured in results["checkpoints"].items()
        if (found := measured.get("simulation"))
    ]
    note = (
        "A scripted user follows a goal and answers the responder, in phrasings that training never uses. A dialogue "
        "ends right if its state and bookings are right, it never loops, and nothing was booked against a refusal."
    )
    head = ("tracker", "end right", "right state", "right bookings", "loops", "booked against a refusal", "mean turns")
    return Table("Simulated dialogues", note, head, rows)


def tables(results: Results) -> list[Table]:
    accuracy = (accuracy_table, chat_table, kind_table, service_table, gain_table)
    made = (make(results) for make in (*accuracy, ablation_table, carry_over_table, scripted_table))
    return [table for table in made if table.rows]
