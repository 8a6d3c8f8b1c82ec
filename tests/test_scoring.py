import csv
import json

import pytest

from dst_core import Dialogue, InputError, Turn
from dst_core.__main__ import main as track
from dst_core.dialogue import write_dialogues
from dst_core.scoring import analyse, by_service, compare, differences, mistakes, score
from train.__main__ import main

MONDAY, BOTH = {"train-day": "monday"}, {"train-day": "monday", "hotel-book day": "monday"}


def dialogue(name, *states):
    return Dialogue(tuple(Turn("the same day", state=state) for state in states), name)


GOLD = [dialogue("a", MONDAY, BOTH), dialogue("b", {}, None, {"hotel-area": "dontcare"})]
GUESS = [dialogue("b", {"hotel-area": "none"}, {}, {}), dialogue("a", MONDAY, BOTH)]


def test_joint_and_slot_accuracy_by_hand(multiwoz):
    report = analyse(score(GOLD, GUESS, multiwoz), multiwoz)
    assert (report["joint"], report["turns"], report["slot"]) == (75, 4, pytest.approx(100 * 119 / 120))
    assert (report["joint_interval"], report["always_empty"]["joint"]) == ((50, 100), 25)
    assert report["carry_overs"] == {"count": 1, "accuracy": 100}
    assert [row["slot"] for row in report["by_slot"]] == list(multiwoz.slot_names)
    assert [(row["progress"], row["joint"]) for row in report["by_progress"]] == [(0, 100), (100, 50)]


def test_a_paired_comparison_and_its_gain_by_jaccard():
    gain = compare(score(GOLD, GUESS), score(GOLD, [dialogue("a", MONDAY, MONDAY), GUESS[0]]))
    assert (gain["joint"], gain["turns_won"], gain["turns_lost"]) == (25, 1, 0)
    assert gain["by_jaccard"][-1] == {"jaccard": 1, "gain": 100}


def test_a_bar_in_a_label_is_literal_unless_alternatives_are_asked_for():
    gold, guess = [dialogue("a", {"a-x": "red|blue"})], [dialogue("a", {"a-x": "red"})]
    assert (score(gold, guess).joint, score(gold, guess, alternatives=True).joint) == (0, 100)


@pytest.mark.parametrize(
    ("guess", "message"),
    [
        (GUESS[:1], "'a' has no predicted dialogue"),
        ([GUESS[0], dialogue("a", MONDAY)], "2 turns against 1"),
        ([GUESS[0], dialogue("a", MONDAY, None)], r"turns\[1\] has no predicted state"),
    ],
)
def test_files_that_do_not_line_up_are_refused(guess, message):
    with pytest.raises(InputError, match=message):
        score(GOLD, guess)


def test_a_published_run_gets_its_authors_score(shared, capsys):
    main(["score", *(str(shared / f"data/scorer-check/{name}.jsonl.gz") for name in ("gold", "predicted")), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (round(report["joint"], 4), report["turns"]) == (49.7828, 7368)


def test_track_then_score_with_plots(tmp_path, capsys):
    gold, guess, plots = (str(tmp_path / name) for name in ("gold.jsonl", "guess.jsonl", "plots.html"))
    write_dialogues([Dialogue((Turn("I need a train on Monday.", state=MONDAY),))], tmp_path / "gold.jsonl")
    track(["track", gold, "--checkpoint", "sst"])
    (tmp_path / "guess.jsonl").write_text(capsys.readouterr().out)
    main(["score", gold, guess, "--against", guess, "--plots", plots])
    assert "joint accuracy  100.0000" in capsys.readouterr().out
    assert "Accuracy by slot" in (tmp_path / "plots.html").read_text()


def joint(gold, guess, **options):
    return score([dialogue("a", gold)], [dialogue("a", guess)], **options).joint


def test_case_unicode_form_and_outer_spaces_never_count():
    assert joint({"a-x": "Caf\u00e9", "a-y": "None"}, {"A-X": " cafe\u0301"}) == 100
    assert joint({"a-x": "caf\u00e9"}, {"a-x": "cafe"}) == 0


def test_normalizing_is_asked_for_and_suggested():
    gold, guess = {"a-at": "09:15", "a-n": "4"}, {"a-at": "9:15", "a-n": "four"}
    assert (joint(gold, guess), joint(gold, guess, normalize=True)) == (0, 100)
    (found,) = differences(score([dialogue("a", gold)], [dialogue("a", guess)]))
    assert found.size == 2 and "--normalize" in found.words and "'four' against '4'" in found.words


def test_differing_slots_are_named_and_can_be_left_out():
    gold, guess = (
        {"bus-day": "monday", "bus-last stop": "ayr"},
        {"bus-day": "monday", "bus-laststop": "ayr", "cab-n": "2"},
    )
    found = {one.kind: one.words for one in differences(score([dialogue("a", gold)], [dialogue("a", guess)]))}
    assert "'bus-laststop' against 'bus-last stop'" in found["slot names"] and "cab-n (1)" in found["only predicted"]
    assert [joint(gold, guess, slots=[slots]) for slots in ("*-day", "Bus-Day", "bus")] == [100, 100, 0]
    assert joint(gold, gold | {"cab-n": "2"}, slots=["gold"]) == 100
    with pytest.raises(InputError, match="did you mean 'bus-day'"):
        joint(gold, guess, slots=["bus-dya"])


def test_sgd_accepts_any_listed_wording_and_scores_each_service_apart():
    state = {"bus_1-time": "noon", "film_1-subtitles": "None"}
    turn = Turn("u", state=state, also={"bus_1-time": ("12 pm",)})
    gold = [Dialogue((turn, turn), "a", {"domains": ["bus_1", "film_1"]})]
    guesses = {"bus_1-time": "12 PM"}, state | {"bus_1-time": "12 pm"}
    scores = score(gold, [{"id": "a", "turns": [{"user": "u", "state": guess} for guess in guesses]}])
    report = by_service(scores, seen={"bus_1"})
    assert (scores.joint, report["joint"], report["seen"]["joint"], report["unseen"]["joint"]) == (50, 75, 100, 50)


def test_a_guess_is_not_gold_and_a_correction_is_no_prediction():
    guessed = dialogue("a", MONDAY, BOTH).tracked([MONDAY, BOTH], "sst")
    with pytest.raises(InputError, match="made by a tracker"):
        score([guessed], [guessed])
    scores = score([Dialogue((guessed.turns[0].confirmed({}), guessed.turns[1]), "a")], [guessed])
    assert (scores.turns, scores.joint, scores.not_gold) == (1, 0, 1)
    with pytest.raises(InputError, match="set by hand"):
        score([dialogue("a", MONDAY)], [Dialogue((Turn("the same day", "", MONDAY, MONDAY),), "a")])


def test_a_mistake_is_new_once_and_then_inherited():
    friday = {"train-day": "friday"}
    gold = [dialogue("a", MONDAY, MONDAY, MONDAY), dialogue("b", MONDAY)]
    found = mistakes(score(gold, [dialogue("a", friday, friday, {}), dialogue("b", {})]))
    expected = [("a", 0, "friday", False), ("a", 1, "friday", True), ("a", 2, "", False), ("b", 0, "", False)]
    assert [(one.dialogue, one.turn, one.predicted, one.inherited) for one in found] == expected


def test_the_list_of_errors_is_text_and_replaces_only_itself(tmp_path):
    gold, guess, errors = (tmp_path / name for name in ("gold.jsonl", "guess.jsonl", "errors.csv"))
    write_dialogues([Dialogue((Turn("=1+1", "Day?", MONDAY),))], gold)
    write_dialogues([Dialogue((Turn("=1+1", state={}),))], guess)
    assert score(gold, str(guess)).joint == 0
    for _ in range(2):
        main(["score", str(gold), str(guess), "--errors", str(errors)])
    _, row = csv.reader(errors.read_text("utf-8-sig").splitlines())
    assert row == ["1", "1", "train-day", "monday", "", "new", "Day?", "'=1+1", ""]
    with pytest.raises(SystemExit, match="is an input"):
        main(["score", str(gold), str(guess), "--plots", str(guess), "--force"])
