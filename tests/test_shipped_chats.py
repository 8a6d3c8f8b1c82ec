from dst_core import Schema
from dst_core.paths import ONTOLOGY
from train.validation import validate

CHATS = ONTOLOGY / "chats"


def errors(folder, schema):
    findings = validate(sorted(folder.glob("*.jsonl")), schema)
    return [f"{problem.place}: {problem.message}" for problem in findings.problems if problem.level == "error"]


def test_every_label_fits_its_schema_and_no_chat_is_in_two_splits(multiwoz):
    found = errors(CHATS / "multiwoz", multiwoz)
    for folder in CHATS.glob("schemas/*"):
        found += errors(folder, Schema.load(folder / "schema.yaml"))
    assert found == []


def test_a_held_out_schema_has_no_training_chats():
    splits = [{path.stem for path in folder.glob("*.jsonl")} for folder in CHATS.glob("schemas/*")]
    assert set(map(frozenset, splits)) == {frozenset({"train"}), frozenset({"dev"})}
