import re
from argparse import Namespace
from collections import Counter
from random import Random

import pytest

from dst_core import Schema, Turn, read_dialogues
from dst_core.errors import InputError
from dst_core.text import normalize
from train.augment import Augmenter, clock
from train.augment.invented import invent_schema
from train.augment.phrasings import load_phrasings, split
from train.augment.pools import entries, load_pools
from train.augment.sorts import load_sorts, load_subjects, sort_of
from train.commands import synthesize

WEEK = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
DESCRIBED = {
    "name": "studio",
    "domains": {
        "shoot": {
            "slots": {
                "client": {"description": "who is photographed", "open": True},
                "contact": {"description": "phone number to ring", "open": True},
                "job_code": {"open": True, "values": ["PH-2041", "PH-7730"]},
                "when": {"description": "calendar date of the shoot", "open": True},
                "start": {"type": "time"},
                "guests": {"type": "number"},
            }
        }
    },
}
BARE = {"name": "bare", "domains": {"lamp": {"slots": {"colour": {"values": ["red", "blue"]}}}}}


@pytest.mark.parametrize("held_out", [False, True])
@pytest.mark.parametrize("name", ["multiwoz", "pizza", "bare"])
def test_scripted_chats_are_normalised_seeded_and_within_the_schema(name, held_out):
    schema = Schema.model_validate(BARE) if name == "bare" else Schema.load(name)
    augmenter = Augmenter(schema, normalize, held_out=held_out)
    for seed in range(150):
        chat = augmenter.chat(Random(seed))
        for turn in chat:
            assert turn.user == normalize(turn.user) != "" and "{" not in turn.user + turn.system
            assert set(turn.state) <= set(schema.slot_names) and set(turn.state.values()) <= {
                *schema.values,
                "dontcare",
            }
    assert chat == augmenter.chat(Random(seed))


def test_every_kind_of_turn_is_scripted(multiwoz):
    augmenter = Augmenter(multiwoz, normalize, invent=["zorbat"])
    kinds = Counter(turn.extra["kind"] for seed in range(300) for turn in augmenter.chat(Random(seed)))
    assert kinds.keys() >= {"carry", "negation", "dontcare", "unseen", "answer", "spelling", "small talk", "settled"}


def test_a_conversation_with_the_responder_comes_out_normalised(multiwoz):
    augmenter = Augmenter(multiwoz, normalize, invent=["zorbat"])
    turns = [turn for seed in range(8) for turn in augmenter.converse(Random(seed))]
    assert all((turn.user, turn.system) == (normalize(turn.user), normalize(turn.system)) for turn in turns)
    assert {value for turn in turns for value in turn.state.values() if value != value.lower()} == set()
    assert {"request", "answer", "offer"} <= {turn.extra["kind"] for turn in turns}


def test_hundreds_of_phrasings_train_and_others_are_held_out():
    parts = [split(texts) for key, texts in load_phrasings().items() if not key.startswith("system_")]
    assert sum(len(set(training)) for training, _ in parts) > 800
    assert sum(len(held) for _, held in parts) > 100
    assert not any(set(training) & set(held) for training, held in parts)


def test_a_swap_changes_text_and_labels_alike(multiwoz):
    turns = [
        Turn("a train on monday", state={"train-day": "monday"}),
        Turn("a hotel the same day", "ok , monday", {"train-day": "monday", "hotel-book day": "monday"}),
    ]
    days = set()
    for seed in range(20):
        first, second = Augmenter(multiwoz, normalize).swap(turns, Random(seed))
        days.add(day := first.state["train-day"])
        assert (first.user, second.system, second.state["hotel-book day"]) == (f"a train on {day}", f"ok , {day}", day)
    assert len(days) > 3


def changes(chats):
    """Each turn, with the state before it and the slots that it changes."""
    for chat in chats:
        before = {}
        for turn in chat:
            slots = {*before, *turn.state}
            yield turn, before, {s: turn.state.get(s) for s in slots if before.get(s) != turn.state.get(s)}
            before = turn.state


@pytest.fixture(scope="module")
def chats(multiwoz):
    augmenter, rng = Augmenter(multiwoz, normalize, invent=["zorbat"]), Random(0)
    return [augmenter.chat(rng) for _ in range(900)]


def matching(chats, pattern):
    found = [(m, turn, before, new) for turn, before, new in changes(chats) if (m := re.search(pattern, turn.user))]
    assert found, pattern
    return found


def test_a_refused_or_questioned_offer_fills_nothing(chats):
    for _, turn, _, new in matching(chats, r"^(does it have|do they have|where is it|no thanks|not that 1)[^.,?]*.?$"):
        assert not any(new.values()) or turn.extra["kind"] != "offer"


def test_an_ordinal_picks_from_the_listed_offers(chats):
    for match, turn, _, new in matching(chats, r"^the (first|second) (1|option)"):
        (value,) = new.values()
        follows_another = re.search(rf"(?:\bor|\band|,) {re.escape(value)} (?:[.?,]|or\b|and\b|$)", turn.system)
        assert value in turn.system and bool(follows_another) == (match[1] == "second")


def test_parties_and_nights_are_worked_out(chats):
    for match, turn, _, new in matching(chats, r"(\d+) adults? and (\d+) (?:kid|child)"):
        assert str(int(match[1]) + int(match[2])) in new.values() or turn.extra["kind"] == "negation"
    days = "|".join(WEEK)
    for match, _, _, new in matching(chats, rf"from ({days}) (?:until|till|to) ({days})"):
        if "hotel-book stay" in new:
            assert int(new["hotel-book stay"]) == (WEEK.index(match[2]) - WEEK.index(match[1])) % 7
    assert any(int(v) > 8 for _, _, new in changes(chats) for s, v in new.items() if "people" in s and str(v).isdigit())


def test_a_bare_hour_takes_its_half_of_the_day_from_the_domain(chats):
    halves = Counter()
    for match, _, before, new in matching(chats, r"\b(?:at|after|by) ([7-9])(?::[0-5]\d)?(?: [.,?]|$| on| for| to)"):
        for slot, value in new.items():
            if value and clock.FORM.fullmatch(value) and int(value[:2]) % 12 == int(match[1]) and not before:
                halves[slot.split("-")[0], value >= "12"] += 1
    assert halves["restaurant", True] and not halves["restaurant", False] and not halves["train", True]


def test_a_denied_reference_fills_nothing(chats):
    for _, turn, before, new in matching(chats, r"\bnot (?:on |for )?the same day|different day"):
        assert not [slot for slot, value in new.items() if slot.endswith("day") and value in before.values()], turn


def test_an_exchange_changes_the_one_slot_that_held_the_named_value(chats):
    for match, _, before, new in matching(chats, r"^(?:i typed (.+) by accident|it is no longer ([^,]+)) ,"):
        holders = [slot for slot, value in before.items() if normalize(value) == (match[1] or match[2])]
        assert holders == list(new)


def test_the_other_way_round_exchanges_the_ends(chats):
    for _, _, before, new in matching(chats, r"other way|backwards|direction"):
        assert len(new) == 2 and set(new.values()) == {before[slot] for slot in new}


def test_chatter_changes_nothing_and_some_chats_are_long(chats):
    assert not any(new for turn, _, new in changes(chats) if turn.extra["kind"] == "small talk")
    assert 10 < sum(15 <= len(chat) <= 30 for chat in chats) < 90


def test_invented_schemas_are_many_and_their_chats_fit_what_the_model_is_shown():
    families = load_subjects()["families"].values()
    assert len({domain for family in families for domain in entries(family["domains"])}) >= 300
    assert len(load_sorts()) >= 70 and all(sort.pool in ("", *load_pools()) for sort in load_sorts().values())
    rng, sizes = Random(0), set()
    for _ in range(120):
        worded, shown = invent_schema(rng)
        sizes.add(len(shown.domains))
        assert worded.slot_names == shown.slot_names
        assert not any(slot.phrases or slot.names or (slot.open and len(slot.values) > 2) for slot in shown.slots)
        said = ""
        for turn in Augmenter(worded, normalize).chat(rng):
            said += f" {turn.system} {turn.user}"
            assert not re.search("[{}<>]", turn.user + turn.system)
            for name, value in turn.state.items():
                slot = shown.slot(name)
                assert value in (*slot.values, "dontcare") or (slot.open and (worded.slot(name).type or value in said))
    assert sizes == {1, 2, 3, 4, 5}


def test_a_slot_with_only_a_description_gets_values_of_its_sort_and_others_when_held_out():
    schema = Schema.model_validate(DESCRIBED)
    assert [sort_of(slot).name for slot in schema.slots] == ["person", "phone", "code", "date", "time", "party"]
    clients = []
    for held_out in (False, True):
        augmenter, rng = Augmenter(schema, str, held_out=held_out), Random(0)
        states = [turn.state for _ in range(150) for turn in augmenter.chat(rng)]
        clients.append({state.get("shoot-client") for state in states} - {None})
        assert any(re.fullmatch(r"\w\w-\d{4}", state.get("shoot-job_code", "")) for state in states)
    assert min(map(len, clients)) > 30 and not clients[0] & clients[1]


@pytest.mark.parametrize(
    ("line", "state", "kept"),
    [
        ("a room from tuesday until friday", {"hotel-book day": "tuesday", "hotel-book stay": "3"}, "hotel-book day"),
        ("2 nights , 2 adults and 1 child", {"hotel-book stay": "2", "hotel-book people": "3"}, "hotel-book stay"),
        ("7 of us at 7", {"restaurant-book people": "7", "restaurant-book time": "19:00"}, "restaurant-book people"),
        ("in the north , the northern end", {"hotel-area": "north"}, "hotel-area"),
        ("hamilton lodge . yes , the hamilton", {"hotel-name": "hamilton lodge"}, "hotel-name"),
    ],
)
def test_a_swap_leaves_a_value_on_which_other_words_depend(multiwoz, line, state, kept):
    augmenter = Augmenter(multiwoz, normalize, invent=["zorbat"])
    assert {augmenter.swap([Turn(line, state=state)], Random(seed))[0].state[kept] for seed in range(20)} == {
        state[kept]
    }


def test_a_swap_varies_unlisted_names_areas_and_times_within_their_part_of_the_day(multiwoz):
    state = {"restaurant-name": "salty badger", "restaurant-area": "west", "restaurant-book time": "19:30"}
    augmenter = Augmenter(multiwoz, normalize, invent=["zorbat"])
    swapped = [augmenter.swap([Turn("salty badger , west , 19:30", state=state)], Random(n))[0] for n in range(20)]
    assert all(turn.user == " , ".join(turn.state.values()) for turn in swapped)
    assert all(len({turn.state[slot] for turn in swapped}) > 2 for slot in state)
    assert all(turn.state["restaurant-book time"] >= "17:00" for turn in swapped)


def test_roughening_misspells_a_listed_value_and_never_an_unlisted_one(multiwoz):
    turn = Turn(
        "from leicester to waterbeach", state={"train-departure": "leicester", "train-destination": "waterbeach"}
    )
    augmenter = Augmenter(multiwoz, normalize)
    lines = [augmenter.roughen(turn, Random(seed)).user for seed in range(40)]
    assert all("waterbeach" in line for line in lines) and any("leicester" not in line for line in lines)


def run_synthesize(out, force=False):
    synthesize.run(Namespace(schema="pizza", out=out, dialogues=20, seed=0, force=force))


def test_synthesize_writes_lines_fit_to_hand_out_and_replaces_only_when_forced(tmp_path):
    (tmp_path / ".train.jsonl.partial" / "draft").mkdir(parents=True)  # as a killed run leaves it
    run_synthesize(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dev.jsonl", "test.jsonl", "train.jsonl"]
    lines = [turn.user for dialogue in read_dialogues(tmp_path / "train.jsonl") for turn in dialogue.turns]
    assert all(not line[0].islower() and line[-1] in ".?!)" and " ," not in line for line in lines)
    with pytest.raises(InputError, match="exists"):
        run_synthesize(tmp_path)
    run_synthesize(tmp_path, force=True)


@pytest.mark.parametrize("name", ["train.jsonl", "train.jsonl.gz", "chats.csv"])
def test_synthesize_never_writes_beside_or_over_real_data(tmp_path, name):
    real = '{"turns": [{"user": "A large one, please.", "state": {}}]}\n'
    (tmp_path / name).write_text(real)
    with pytest.raises(InputError, match="not synthetic"):
        run_synthesize(tmp_path, force=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == [real]
