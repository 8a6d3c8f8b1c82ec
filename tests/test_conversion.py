import json
import zipfile

import pytest

from dst_core import Schema
from dst_core.dialogue import write_dialogues
from dst_core.readers import read_dialogues
from dst_core.schema_checks import check_schema
from train.__main__ import main
from train.validation import validate

from .test_readers import OFFICIAL


def run(*words):
    main(list(map(str, words)))


def chats(name, states):
    return [{"id": f"{name}{n}", "turns": [{"user": f"{name} {n}", "state": state}]} for n, state in enumerate(states)]


def ids(folder):
    return {path.stem: [dialogue.id for dialogue in read_dialogues(path)] for path in folder.glob("*.jsonl")}


def test_the_official_zip_is_split_by_its_lists_and_gives_a_schema(tmp_path):
    with zipfile.ZipFile(tmp_path / "woz.zip", "w") as archive:
        archive.writestr("MultiWOZ_2.1/data.json", json.dumps({f"{name}.json": OFFICIAL for name in "ABC"}))
        archive.writestr("MultiWOZ_2.1/valListFile.txt", "B.json\n")
        archive.writestr("MultiWOZ_2.1/testListFile.txt", "C.json\n")
        archive.writestr("MultiWOZ_2.1/taxi_db.json", "[not JSON")
        archive.writestr("__MACOSX/MultiWOZ_2.1/._data.json", b"\0\xff")
    command = ["convert", tmp_path / "woz.zip", "--out", tmp_path, "--derive-schema", tmp_path / "s.yaml"]
    run(*command)
    assert ids(tmp_path) == {"train": ["A"], "dev": ["B"], "test": ["C"]}
    assert Schema.load(tmp_path / "s.yaml").slot("train-destination").values == ("ely",)
    with pytest.raises(SystemExit, match="exists"):
        run(*command)


@pytest.mark.parametrize(
    ("given", "sizes"),
    [
        (["all"], {"train": 16, "dev": 2, "test": 2}),
        (["bus_train", "bus_test"], {"train": 18, "dev": 2, "test": 20}),
        (["train", "validation"], {"train": 20, "dev": 20}),
        (["test"], {"test": 20}),
    ],
)
def test_a_given_split_is_never_redrawn(tmp_path, given, sizes):
    for name in given:
        write_dialogues(chats(name, [{}] * 20), tmp_path / "in" / f"{name}.jsonl")
    run("convert", tmp_path / "in", "--out", tmp_path / "out")
    run("convert", tmp_path / "in", "--out", tmp_path / "one.jsonl")
    run("convert", tmp_path / "one.jsonl", "--out", tmp_path / "again")
    found = ids(tmp_path / "out")
    assert ids(tmp_path / "again") == found
    assert {name: len(members) for name, members in found.items()} == sizes
    assert not any("test" in name for split in ("train", "dev") for name in found.get(split, ()))


def test_convert_writes_nothing_where_it_would_be_misread(tmp_path):
    write_dialogues(chats("a", [{}] * 5), tmp_path / "in" / "a.jsonl")
    write_dialogues(chats("b", [{}]), tmp_path / "old" / "train.jsonl.gz")
    before = sorted(tmp_path.rglob("*"))
    for out, more, message in [
        ("in/out", [], "within the input"),
        ("old", ["--force"], "would be taken for"),
        ("new/out", ["--derive-schema", tmp_path / "s.yaml"], "no turn has a gold value"),
    ]:
        with pytest.raises(SystemExit, match=message):
            run("convert", tmp_path / "in", "--out", tmp_path / out, *more)
    assert sorted(tmp_path.rglob("*")) == before


def test_a_derived_schema_holds_nothing_personal_and_fits_its_corpus(tmp_path):
    def state(n):
        personal = {"hire-name": f"Person{n % 2}", "hire-reach": f"555 01000{n}", "hire-wish": f"wish{n}"}
        return personal | {"hire-bike": ["v\u00e9lo", "VE\u0301LO"][n % 2], "hire-at": f"1{n % 9}:00"}

    write_dialogues(chats("a", [state(n) | {"hire-lock": "chain"} for n in range(10)]), tmp_path / "in/train.jsonl")
    write_dialogues(chats("b", [{"Hire-Lock": "cable", "hire-bell": "dontcare"}]), tmp_path / "in/dev.jsonl")
    run("convert", tmp_path / "in", "--out", tmp_path / "out", "--derive-schema", tmp_path / "s.yaml")
    text, schema = (tmp_path / "s.yaml").read_text("utf-8"), Schema.load(tmp_path / "s.yaml")
    assert not any(word in text for word in ("Person", "555", "wish1", "cable"))
    assert [(slot.part, slot.values) for slot in schema.slots if not slot.open] == [("bike", ("v\u00e9lo",))]
    assert schema.slot("hire-at").type == "time"
    assert {one.turns[0].state["hire-bike"] for one in read_dialogues(tmp_path / "out/train.jsonl")} == {"v\u00e9lo"}
    assert validate([tmp_path / "in"], schema).problems == validate([tmp_path / "out"], schema).problems == []


def test_a_derived_schema_takes_sgds_descriptions(tmp_path):
    seat = {
        "name": "window",
        "description": "Wants a view",
        "is_categorical": True,
        "possible_values": ["True", "False"],
    }
    (tmp_path / "schema.json").write_text(json.dumps([{"service_name": "Bus_1", "slots": [seat, {"name": "to"}]}]))
    frame = {"service": "Bus_1", "state": {"slot_values": {"window": ["True"], "to": ["Ayr"]}}}
    record = {
        "dialogue_id": "1",
        "services": ["Bus_1"],
        "turns": [{"speaker": "USER", "utterance": "u", "frames": [frame]}],
    }
    (tmp_path / "dialogues_001.json").write_text(json.dumps([record]))
    run(
        "convert",
        tmp_path / "dialogues_001.json",
        "--out",
        tmp_path / "o.jsonl",
        "--derive-schema",
        tmp_path / "s.yaml",
    )
    slots = [(slot.description, slot.values, slot.open) for slot in Schema.load(tmp_path / "s.yaml").slots]
    assert slots == [("bus 1 to", ("Ayr",), True), ("Wants a view", ("yes", "no"), False)]


def test_validate_reports_each_problem_with_its_line(tmp_path, capsys):
    path = tmp_path / "a.csv"
    rows = "1,a,pizza-sise=large\n1,b,pizza-size=larg,x\n2,c,\n3,c,\n"
    path.write_text(f"dialogue,user,state,mood\n{rows}")
    with pytest.raises(SystemExit, match="errors: 2, warnings: 4"):
        run("validate", path, "--schema", "pizza", "--labels", "whole")
    report = capsys.readouterr().out
    for expected in (
        "line 2: error: unknown slot",
        "line 3: error: pizza-size does not list the value 'larg'; did you mean 'large'?",
        "line 4: warning: unlabelled turn: it has no state (and in 1 more place)",
        "line 5: warning: duplicate of the dialogue",
        "warning: the column 'mood'",
    ):
        assert expected in report


def test_validate_groups_repeats_and_counts_what_a_tracker_cannot_give(tmp_path):
    states = [{"a-x": f"v{n}", "a-n": "1"} for n in range(30)] + [{"a-y": "any"}] * 9 + [{"a-n": "few"}]
    write_dialogues(chats("a", states), path := tmp_path / "a.jsonl")
    schema = Schema.parse("name: s\ndomains: {a: {slots: {x: {values: [v]}, y: {open: true}, n: {type: number}}}}")
    findings = validate([path], schema)
    assert [(problem.times, "open: true" in problem.message) for problem in findings.problems] == [
        (30, True),
        (1, False),
    ]
    assert validate([path], schema, listed_only=True).total("error") > findings.total("error") == 31


def test_a_dialogue_in_two_splits_is_an_error(tmp_path, pizza):
    for name in ("train", "test"):
        write_dialogues(chats("a", [{}]), tmp_path / f"{name}.jsonl")
    assert validate([tmp_path], pizza).total("error") == validate(tmp_path.iterdir(), pizza).total("error") == 1


def test_a_schema_with_mistakes_in_its_wording_loads_and_has_them_named():
    schema, mistakes = check_schema(
        """name: s
kinds:
  colour: {values: [red], synonyms: {rde: [ruby]}}
domains:
  a:
    slots:
      frame: {kind: color, values: [blue]}
      from: {kind: place, values: [ayr], phrases: ["from {} {nuon}"]}
      to: {kind: place, values: [ayr], references: ["by the {other} @b"]}
"""
    )
    assert len(schema.slots) == 3
    expected = [(3, "synonyms for 'rde'"), (7, "did you mean 'colour'"), (8, "{nuon}"), (9, "unknown domain @b")]
    assert [(one.line, words in one.problem) for one, (_, words) in zip(mistakes, expected, strict=True)] == [
        (line, True) for line, _ in expected
    ]


@pytest.mark.parametrize("name", ["multiwoz", "pizza"])
def test_the_bundled_schemas_have_no_mistakes(name):
    assert check_schema(Schema.load(name).to_yaml())[1] == []
