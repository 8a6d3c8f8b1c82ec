import json
import shutil
from dataclasses import replace

import pytest

from dst_core import InputError, Schema
from dst_core.carry_overs import carry_overs
from dst_core.checkpoint import Checkpoint, Stage, read_config
from dst_core.dialogue import Dialogue, Turn, write_dialogues
from dst_core.explain.relations import load_relations
from dst_core.results import ablation_table, load_papers, tables
from dst_core.text import normalize
from train.__main__ import main
from train.carry_over_measure import measure_carry_overs, summarize_outcomes
from train.fitting.recipe import RECIPES
from train.measuring import code, plan, sets
from train.measuring.code import digest_source, simulation_code, tracker_code
from train.measuring.plan import measurement_of
from train.measuring.running import Runner
from train.measuring.sets import Corpora, Group
from train.measuring.store import Store, Subject
from train.publishing import ablations, corpora
from train.publishing.cards import model_card
from train.publishing.corpora import Gold
from train.publishing.curves import curve_table
from train.publishing.figures import Evidence, Reporter
from train.publishing.gather import gather_results
from train.publishing.pages import write_pages
from train.publishing.reports import report_chats, value_pairs

from .conftest import RELEASED

NOTHING = {"checkpoints": {}, "gains": {}, "ablations": {}}
BLOCK = "before\n<!-- figures -->\nold\n<!-- /figures -->\nafter\n"


def order(size, drink=None, kind="reference"):
    first = Turn(f"a {size} pizza", state={"pizza-size": size})
    second = Turn("and a drink in the same size", "ok", {"pizza-size": size, "drink-size": drink or size})
    return Dialogue((first, second), id=size, extra={"kind": kind})


ORDERS = [order("small"), order("large")]
RIGHT = [[turn.state for turn in dialogue.turns] for dialogue in ORDERS]
FORGETFUL = [[states[0], states[0]] for states in RIGHT]


class Project:
    """A small tracker, with a corpus, held-out chats and pages of its own."""

    def __init__(self, home):
        self.home, self.store, self.corpora = home, Store(home / "cache"), Corpora(home / "kiosk")
        self.folder = shutil.copytree(RELEASED / "sst", home / "checkpoints" / "sst")
        for name in ("kiosk/train", "kiosk/dev", "kiosk/test", "chats/multiwoz/dev"):
            self.write(name, ORDERS)
        (home / "docs").mkdir()
        for page in ("README.md", "docs/results.md"):
            (home / page).write_text(BLOCK)

    def write(self, name, dialogues):
        path = self.home / f"{name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_dialogues(dialogues, path)
        sets.read.cache_clear()
        return path

    def put(self, folder, part, states):
        """Store these states as the checkpoint's predictions."""
        subject = Subject.load(folder)
        for k in plan.windows_of(subject, part):
            measurement = measurement_of(subject, self.corpora, part, k)
            self.store.put(measurement, measurement.pieces[0], states, "a test")

    def variant(self, name, recipe="", steps=5):
        saved = Checkpoint.load(self.folder)
        stage = Stage(summary="A run.", command=f"python -m train fit {recipe}", steps=steps, hardware="a test")
        weights = {key: array + len(name) for key, array in saved.weights.items()}
        config = saved.config.model_copy(update={"training": (stage,)})
        replace(saved, weights=weights, config=config).save(self.home / name)
        return self.home / name

    def gather(self, published=NOTHING, evidence=None, folders=None):
        evidence = evidence or Evidence(self.store, self.corpora)
        self.reporters = [Reporter(Subject.load(folder), evidence) for folder in folders or [self.folder]]
        return gather_results(evidence, self.reporters, published)

    def gather_bare(self, published, **options):
        """With no stored measurement and no corpus."""
        return self.gather(published, Evidence(Store(self.home / "empty")), **options)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setattr(sets, "CHATS", tmp_path / "chats")
    monkeypatch.setattr(ablations, "SCHEMA", RELEASED / "sst" / "schema.yaml")
    return Project(tmp_path)


def edit_code(monkeypatch, old, new):
    """As if this text had changed in every file."""
    monkeypatch.setattr(code, "digest_source", lambda text, suffix: digest_source(text.replace(old, new), suffix))


def test_a_copied_store_gives_every_figure_without_running_a_tracker(project, monkeypatch, tiny):
    monkeypatch.setattr(plan, "SIMULATED", 1)
    main(["measure", str(project.folder), f"--data={project.corpora.data}", f"--cache={project.store.folder}"])
    alone = [[trace.state for trace in tiny("sst").track(one, k=2)] for one in ORDERS]
    monkeypatch.setattr("train.measuring.running._load", None)
    Runner(project.store, project.corpora).fill([Subject.load(project.folder)], plan.PARTS)
    copy = Store(shutil.copytree(project.store.folder, project.home / "elsewhere"))
    results = project.gather(evidence=Evidence(copy, project.corpora, project.corpora.data / "test.jsonl"))
    assert not project.reporters[0].absent
    stored = copy.get(measurement_of(Subject.load(project.folder), project.corpora, "test", 2))
    assert stored.results == [alone]
    write_pages(project.home, results, project.reporters)
    readme, page = ((project.home / name).read_text() for name in ("README.md", "docs/results.md"))
    assert "| kiosk/dev.jsonl (2 dialogues) | kiosk/test.jsonl (2 dialogues) |" in readme
    assert readme.startswith("before") and readme.endswith("after\n") and "MultiWOZ 2.1" not in readme
    assert all(f"## {title}\n" in page for title in ("Typed chats", "Typed chats by kind", "Simulated dialogues"))
    assert load_relations(project.folder).corpus == "kiosk/train.jsonl (2 dialogues)"
    assert json.loads((project.home / "checkpoints" / "results.json").read_text()) == results
    assert project.gather_bare(results) == results


def test_one_prediction_serves_two_sets_of_labels(project):
    project.put(project.folder, "test", RIGHT)
    relabelled = project.write("other/test", [order("small", "large"), order("large")])
    found = project.gather(evidence=Evidence(project.store, project.corpora, relabelled))["checkpoints"]["sst"]
    assert (found["test"]["joint"], found["test_2_4"]["joint"]) == (100, 75)


@pytest.mark.parametrize("change", ["weights", "schema", "labels", "chats", "network", "normaliser", "measure"])
def test_a_figure_whose_key_no_longer_holds_is_dropped(project, monkeypatch, change):
    for part in ("test", "chats"):
        project.put(project.folder, part, RIGHT)
    published = project.gather()
    assert project.gather_bare(published) == published
    edits = {"network": "nn.Linear", "normaliser": "def normalize", "measure": "tracker.with_schema"}
    if change == "weights":
        Checkpoint.load(project.variant("new")).save(project.folder)
    elif change == "schema":
        path = project.folder / "schema.yaml"
        path.write_text(path.read_text().replace("[big]", "[huge]"))
    elif change in edits:
        edit_code(monkeypatch, edits[change], edits[change] + "2")
    else:
        project.write("kiosk/test" if change == "labels" else "chats/multiwoz/dev", [order("small", "large")])
    left = project.gather(published, Evidence(Store(project.home / "empty"), project.corpora))["checkpoints"]["sst"]
    kept = {"labels": {"chats"}, "chats": {"test"}}.get(change, set())
    assert left.keys() & {"test", "chats"} == left["shorter"]["1"].keys() == kept
    assert any("is dropped" in line for line in project.reporters[0].absent)


def test_a_measurement_by_other_code_is_not_read_and_the_file_is_named(project, monkeypatch):
    project.put(project.folder, "test", RIGHT)
    edit_code(monkeypatch, "def predict_states", "def predict")
    assert "test" not in project.gather()["checkpoints"]["sst"]
    assert any("before train/measuring/predictions.py changed" in line for line in project.reporters[0].absent)


def test_only_what_decides_a_result_counts_as_code():
    plain = "def f(x):\n    return x + 1\n"
    dressed = '"""Top."""\nimport os\n\ndef f(x: int) -> int:\n    """Add."""\n    return (x  +  1)  # one\n'
    assert digest_source(plain) == digest_source(dressed) == "7905767e865f71cc"  # on every version of Python
    assert len({digest_source(plain.replace("1", other)) for other in ("1", "1.0", "True", "'1'", "0", "None")}) == 6
    files = {name.rpartition("/")[2] for name in tracker_code(read_config("relay"))}
    assert {"engine.py", "routes.py", "steps.py", "edges.py"} <= files
    assert not files & {"record.py", "figures.py", "formula.py", "tracker.py", "trace.py"}
    assert {"dst_core/responder/search.py", "train/augment/user.py"} <= simulation_code().keys()


def test_a_gain_lasts_as_long_as_both_its_figures(project):
    folders = [project.folder, baseline := project.variant("gpt2-nograph")]
    project.put(project.folder, "dev", RIGHT)
    project.put(baseline, "dev", FORGETFUL)
    published = project.gather(folders=folders)
    assert published["gains"]["sst"]["joint"] == 50
    assert project.gather_bare(published, folders=folders) == published
    Checkpoint.load(project.variant("new")).save(baseline)
    assert not project.gather_bare(published, folders=folders)["gains"]


def test_ablations_are_paired_with_one_baseline_and_need_no_weights(project, monkeypatch):
    for name, states in (("sst-2", RIGHT), ("sst-2-nograph", FORGETFUL)):
        project.put(run := project.variant(name, f"ablations/{name}"), "test", states)
        shutil.rmtree(run)
    published = project.gather()
    worse = "-50.00 (-50.0 to -50.0), worse", "0.00", "-100.00 (-100.0 to -100.0), worse"
    assert [row[3:6] for row in ablation_table(published).rows[1::2]] == [("the baseline", "100.00", ""), worse]
    assert project.gather_bare(published) == published
    edit_code(monkeypatch, "nn.Linear", "nn.Other")
    assert not project.gather(published)["ablations"]


@pytest.mark.parametrize(("recipe", "message"), [("sst-2", "are both runs of"), ("sst-2-nograph", "unequal steps")])
def test_ablations_that_cannot_be_compared_are_refused(project, recipe, message):
    project.put(project.variant("one", "ablations/sst-2"), "test", RIGHT)
    project.put(project.variant("another", f"ablations/{recipe}", steps=6), "test", RIGHT)
    with pytest.raises(InputError, match=message):
        project.gather()


def test_every_ablation_has_its_recipe():
    assert {row.run for row in load_papers().ablations} == {path.stem for path in (RECIPES / "ablations").iterdir()}


def test_a_split_is_known_by_its_labels_alone(project, monkeypatch):
    known = load_papers().model_copy(update={"splits": {"Kiosk test": Gold("", ORDERS).labels}})
    monkeypatch.setattr(corpora, "load_papers", lambda: known)
    assert Gold.read(project.write("any/name", ORDERS[::-1])).name == "Kiosk test"
    assert Gold.read(project.write("multiwoz-2.1/test", ORDERS[:1])).name == "multiwoz-2.1/test.jsonl (1 dialogue)"


def test_the_public_splits_are_recognised(shared):
    names = [Gold.read(shared / "data" / f"multiwoz-{one}" / "test.jsonl.gz").name for one in ("2.1", "2.4")]
    assert names == ["MultiWOZ 2.1 test", "MultiWOZ 2.4 test"]


def test_other_dialogues_do_not_replace_published_figures_unasked(project, monkeypatch, capsys):
    monkeypatch.setattr("train.commands.publish.HOME", project.home / "nowhere")
    with pytest.raises(SystemExit) as stop:
        main(["publish", f"--data={project.corpora.data}", "--parts"])
    assert "not those of a published split" in f"{stop.value}{capsys.readouterr().err}"
    command = ["relations", f"--checkpoint={project.folder}", f"--data={project.corpora.data}"]
    main(command)
    main(command)
    published = load_relations(project.folder).model_copy(update={"corpus": "MultiWOZ 2.1 train"})
    (project.folder / "relations.json").write_text(published.to_text())
    with pytest.raises(SystemExit):
        main(command)
    assert load_relations(project.folder) == published


def test_publish_measures_the_parts_that_it_is_given_and_checks_the_lessons(project, monkeypatch, capsys):
    changes = {"HOME": project.home, "CHECKPOINTS": project.folder.parent, "shipped_checkpoints": lambda: ["sst"]}
    for name, value in (changes | {"load_results": lambda: NOTHING, "lessons.run": lambda _: print("lessons")}).items():
        monkeypatch.setattr(f"train.commands.publish.{name}", value)
    run = project.variant("runs/whole", "ablations/sst-2")
    places = f"--data={project.corpora.data}", f"--cache={project.store.folder}", f"--ablations={run.parent}"
    main(["publish", *places, "--force", "--parts", "test"])
    printed = capsys.readouterr().out
    assert "sst: dev at k = 2 is not measured" in printed and printed.endswith("1 ablation run\nlessons\n")
    assert "| SST-2, k = 2 | 5 |" in (project.home / "docs" / "results.md").read_text()
    assert "## Joint accuracy" in (project.folder / "README.md").read_text()


def test_a_page_without_its_block_leaves_every_file_as_it_was(project):
    (project.home / "docs" / "results.md").write_text("no block")
    with pytest.raises(InputError, match="no <!-- figures --> block"):
        write_pages(project.home, project.gather(), project.reporters)
    assert (project.home / "README.md").read_text() == BLOCK


def test_chats_are_counted_by_turn_by_last_turn_and_by_kind():
    schema = Schema.load(RELEASED / "sst" / "schema.yaml")
    typed = Dialogue((Turn("with Brie", state={"pizza-topping": "Brie"}),), extra={"kind": "terse"})
    groups = [Group([*ORDERS, typed])]
    found = report_chats(groups, [[RIGHT[0], FORGETFUL[1], [{"pizza-topping": "brie"}]]], schema, listed_only=True)
    assert (found["joint"], found["last_right"], found["chats"], found["listed"]["joint"]) == (80, 2, 3, 75)
    assert found["kinds"]["reference"] == {"turns": 4, "right": 3, "chats": 2, "last_right": 1}


def test_services_are_tracked_in_their_own_schemas_and_scored_as_seen_or_not(project):
    def asks(name, slot):
        return Dialogue((Turn("small", state={slot: "small"}),), id=name, extra={"domains": [slot.partition("-")[0]]})

    project.write("sgd/train", [asks("a", "pizza-size")])
    project.write("sgd/test", [asks("b", "pizza-size"), asks("c", "drink-size"), asks("d", "pizza-size")])
    shutil.copy(project.folder / "schema.yaml", project.home / "sgd")
    corpora, subject = Corpora(sgd=project.home / "sgd"), Subject.load("relay")
    groups = corpora.groups("sgd")
    assert [(list(one.schema.domains), len(one.dialogues)) for one in groups] == [(["pizza"], 2), (["drink"], 1)]
    [measurement] = plan.plan(subject, corpora, ["sgd"])
    for piece, states in zip(measurement.pieces, ([[{"pizza-size": "small"}], [{}]], [[{}]]), strict=True):
        project.store.put(measurement, piece, states, "a test")
    [row] = tables(project.gather(evidence=Evidence(project.store, corpora), folders=["relay"]))[-1].rows
    assert [cell.partition(" (")[0] for cell in row] == ["relay, k = 3", "50.00", "0.00", "33.33"]


def test_a_pair_of_values_scores_both_over_either():
    schema = Schema.load(RELEASED / "sst" / "schema.yaml")
    pairs = value_pairs([*ORDERS, order("small", "large")], schema, ["pizza-size"], ["drink-size"])
    assert [(pair["jaccard"], pair["turns"]) for pair in pairs] == [(1 / 2, 1), (1 / 3, 1), (0, 0), (1 / 2, 1)]


@pytest.mark.parametrize(
    ("source", "slot", "value", "line", "is_carried"),
    [
        ("hotel-pricerange", "restaurant-pricerange", "moderate", "a moderately priced one", False),
        ("hotel-pricerange", "restaurant-pricerange", "expensive", "in the same price range", True),
        ("train-day", "hotel-book day", "tuesday", "starting teusday", False),
        ("train-day", "hotel-book day", "tuesday", "the same day, not thursday", True),
        ("hotel-area", "restaurant-area", "centre", "somewhere downtown", False),
        ("hotel-name", "taxi-destination", "gonville hotel", "to the Gonville", False),
        ("hotel-name", "taxi-destination", "gonville hotel", "to the hotel", True),
    ],
)
def test_a_value_given_in_other_words_is_no_carry_over(multiwoz, source, slot, value, line, is_carried):
    before = {source: value}
    assert any(carry_overs(multiwoz, before, before | {slot: value}, normalize(line))) == is_carried


def test_carry_overs_with_a_rival_are_reported_apart(multiwoz):
    before = {"train-day": "monday", "restaurant-book day": "friday", "hotel-area": "north"}
    [found] = carry_overs(multiwoz, before, before | {"hotel-book day": "friday"}, "the same day as my table")
    assert (found.sources, found.rivals) == (("restaurant-book day",), ("train-day",))
    outcomes = [
        {"rivals": rivals, "counted": True, "right": right, "changed_by_cut": changed}
        for rivals, right, changed in [(False, True, True), (True, True, False), (True, False, None)]
    ]
    summary = summarize_outcomes(outcomes, 1)
    assert [(one["right"], one["changed_by_cut"]) for one in (summary, summary["rivals"])] == [(2, 50), (1, 0)]


def test_relay_cannot_reread_a_held_value_at_any_k(load):
    state = {"train-day": "monday"}
    second = Turn("I also need a hotel for the same day.", "Done.", state | {"hotel-book day": "monday"})
    dialogue = Dialogue((Turn("I need a train on Monday.", state=state), second))
    assert measure_carry_overs(load("relay"), [dialogue], k=3)["counted"] == 1
    assert measure_carry_overs(load("sst"), [dialogue], k=2)["counted"] == 0


def test_a_card_credits_what_its_runs_name_and_says_what_it_holds(project):
    assert "CC BY-SA" not in model_card(project.folder, {})
    path = project.folder / "config.json"
    path.write_text(path.read_text().replace("Random weights.", "On MultiWOZ 2.1 and SGD."))
    card = model_card(project.folder, {})
    assert "CC BY-SA 4.0" in card and "Budzianowski" in card and "`vocabulary.json` holds" in card


def test_the_curve_table_lists_the_dev_checks_of_the_runs_that_have_a_curve(tmp_path):
    (tmp_path / "curve.jsonl").write_text(
        '{"step":1,"minutes":0.1,"loss":0.5}\n{"step":900,"minutes":12.2,"dev":50.04}\n'
        '{"step":1800,"minutes":24,"dev":52}\n'
    )
    [(_, *cells)] = curve_table([tmp_path, tmp_path / "other"]).rows
    assert cells == ["1,800", "24.0", "50.0 at step 900, 52.0 at step 1,800"]
