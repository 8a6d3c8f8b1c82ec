import json
from math import nan

import pytest

from dst_core import Dialogue, InputError, Turn, read_dialogues
from dst_core.dialogue import as_turns, format_dialogue, parse_dialogues, write_dialogues

LABELLED = Turn("At noon", state={"bus-time": "noon", "bus-to": "Ayr"}, also={"bus-time": ("12:00",)})


def reread(dialogue):
    return next(parse_dialogues([format_dialogue(dialogue)], "text"))


def test_a_trackers_state_is_not_gold_until_a_person_confirms_it():
    tracked = reread(Dialogue((LABELLED,)).tracked([{"bus-time": "1 pm"}], "sst", 2))
    (turn,) = tracked.turns
    assert (turn.gold, turn.state, turn.also) == (None, {"bus-time": "1 pm"}, {})
    assert tracked.extra == {"tracked": {"tracker": "sst", "k": 2}}
    assert tracked.gold_only().turns == (Turn("At noon"),)
    (confirmed,) = reread(Dialogue((turn.confirmed(),))).turns
    assert (confirmed.gold, confirmed.state_by) == ({"bus-time": "1 pm"}, "person")


def test_an_unknown_maker_is_not_gold():
    (dialogue,) = parse_dialogues([json.dumps({"turns": [{"user": "a", "state": {}, "state_by": "llm"}]})], "text")
    assert dialogue.turns[0].gold is None


def test_alternatives_last_as_long_as_their_value():
    assert reread(Dialogue((LABELLED,))).turns[0].wordings("bus-time") == ("noon", "12:00")
    assert LABELLED.confirmed({"bus-time": "noon"}).wordings("bus-time") == ("noon", "12:00")
    assert LABELLED.confirmed({"bus-time": "1 pm"}).wordings("bus-time") == ("1 pm",)


def test_turns_come_in_their_natural_forms(tmp_path):
    forms = ["4", {"user": "4"}, {"user": 4, "system": nan}, Turn("4", system=None), Turn(4.0, nan)]
    assert as_turns(forms) == [Turn("4")] * 5
    assert as_turns("4") == as_turns({"turns": ["4"]}) == [Turn("4")]
    write_dialogues([Dialogue((LABELLED,))], str(tmp_path / "out.jsonl.gz"))
    assert list(read_dialogues(str(tmp_path / "out.jsonl.gz"))) == [Dialogue((LABELLED,))]


@pytest.mark.parametrize("turns", [None, [nan], [{"text": "hi"}], [["hi"]], [b"hi"], [{"user": "a", "state": 3}]])
def test_other_forms_are_refused(turns):
    with pytest.raises(InputError):
        as_turns(turns)
