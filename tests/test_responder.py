"""The responder and the simulator. States are given by hand or by an oracle, so no test hangs on trained weights."""

import json
from pathlib import Path
from random import Random

import pytest

from dst_core import Schema, Turn
from dst_core.chat import Assistant, Chat
from dst_core.dialogue import format_dialogue, parse_dialogues
from dst_core.responder import Reply, Responder, Venues
from dst_core.responder.venues import Table
from dst_core.yaml_files import load_strings
from train.augment.wording import Wording
from train.simulation import play, simulate, summarize

SEARCH = {"hotel-area": "north", "hotel-pricerange": "cheap"}
STAY = {"hotel-book day": "friday", "hotel-book people": "2", "hotel-book stay": "3"}
ROUTE = {"train-departure": "cambridge", "train-destination": "ely", "train-day": "monday", "train-leaveat": "10:00"}
RIDE = {"taxi-departure": "Café Zoë", "taxi-destination": "kings college", "taxi-leaveat": "17:15"}
NAME = {"hotel-name": "hamilton lodge"}
CLINIC = {
    "name": "clinic",
    "domains": {
        "visit": {
            "slots": {
                "patient": {"description": "name of the patient", "open": True},
                "reason": {"description": "why the patient is coming", "values": ["checkup", "vaccine"]},
                "time": {"description": "The time of the visit, e.g. 10:00.", "type": "time"},
                "carers": {"description": "number of carers", "type": "number"},
                "ramp": {"description": "whether a ramp is needed", "values": ["yes", "no"]},
                "room": {"description": "Which room do you prefer?", "values": ["east", "west"]},
            }
        },
        "refill": {"slots": {"drug": {"open": True}, "boxes": {"type": "number"}}},
    },
}
ANSWERS = load_strings(Path(__file__).parent / "fixtures/answers.yaml")


class Talk:
    """A chat whose tracker makes the changes that it is given. None empties a slot."""

    def __init__(self, schema, listed_only=False, venues=None):
        self.responder, self.listed_only = Responder(schema, venues), listed_only
        self.turns, self.replies, self.state = [], [], {}

    def say(self, line, changes=()):
        self.state = {slot: value for slot, value in (self.state | dict(changes)).items() if value}
        self.turns.append(Turn(line, self.replies[-1].text if self.replies else "", self.state))
        self.replies.append(self.responder.reply(self.turns, self.replies, self.listed_only))
        return self.replies[-1]

    @property
    def bookings(self):
        return [step for reply in self.replies for step in reply.steps if step.act == "book"]


@pytest.fixture
def talk(multiwoz):
    return Talk(multiwoz)


def offered(schema):
    """Hamilton Lodge is on offer, and a yes is all that a booking lacks."""
    talk = Talk(schema)
    assert (
        talk.say("a cheap hotel in the north, 2 people, 3 nights from Friday", SEARCH | STAY).venue == "hamilton lodge"
    )
    return talk


@pytest.mark.parametrize("tracked", [{}, NAME, {"hotel-name": "avalon"}], ids=["missed", "filled", "wrong"])
def test_a_clear_yes_books_the_offer_whatever_the_name_holds(multiwoz, tracked):
    def books(line):
        talk = offered(multiwoz)
        talk.say(line, tracked)
        return [booking.venue for booking in talk.bookings] == ["hamilton lodge"]

    assert [line for line in ANSWERS["consents"].splitlines() if not books(line)] == []


@pytest.mark.parametrize("tracked", [{}, NAME, NAME | {"hotel-book people": "1"}], ids=["empty", "filled", "drifted"])
def test_neither_a_refusal_nor_a_doubt_books(multiwoz, tracked):
    def books(line):
        talk = offered(multiwoz)
        talk.say(line, tracked)
        return talk.bookings

    assert [line for line in (ANSWERS["refusals"] + ANSWERS["doubts"]).splitlines() if books(line)] == []


def test_doubt_asks_again_and_then_lets_go(multiwoz):
    talk = offered(multiwoz)
    assert [talk.say(line, NAME).act for line in ("maybe", "hmm", "not sure")] == ["confirm", "confirm", "declined"]
    assert talk.say("ok").act != "book"
    assert talk.say("book it").act == "book"


def test_a_yes_to_another_suggestion_is_no_yes_to_a_booking(multiwoz):
    talk = offered(multiwoz)
    assert talk.say("No, don't book it", NAME).act == "other"
    reply = talk.say("yes")
    assert (reply.act, reply.venue) == ("offer", "worth house")
    assert talk.say("yes").venue == "worth house" and len(talk.bookings) == 1


def test_a_yes_lasts_through_the_details_until_it_is_taken_back(multiwoz):
    for line, act in (("3", "book"), ("3, but don't book yet", "declined"), ("maybe 3", "offer")):
        talk = Talk(multiwoz)
        talk.say("a cheap hotel in the north", SEARCH)
        assert talk.say("yes", NAME).slot == "hotel-book day"
        talk.say("Friday, 2 people", {"hotel-book day": "friday", "hotel-book people": "2"})
        assert talk.say(line, {"hotel-book stay": "3"}).act == act


@pytest.mark.parametrize(
    ("ending", "act"),
    [
        ("at 7pm if they can manage it.", "book"),
        ("at 19:00 if they can", "book"),
        ("at 7pm if they can seat us outside.", "offer"),
        ("at 7pm, only if they can manage it.", "offer"),
        ("at 7pm with a dog if they can manage it.", "offer"),
    ],
)
def test_a_polite_if_about_a_detail_keeps_a_yes_and_a_condition_does_not(talk, ending, act):
    talk.say("The Salty Badger", {"restaurant-name": "The Salty Badger"})
    assert talk.say("yes").agreed
    details = {"restaurant-book people": "4", "restaurant-book day": "saturday", "restaurant-book time": "19:00"}
    assert talk.say(f"There will be 4 of us on Saturday, {ending}", details).act == act


def test_a_confirmation_spells_out_what_acknowledgements_leave_to_the_edges(multiwoz):
    talk = offered(multiwoz)
    assert not {"friday", "north", "2", "cheap"} & set(talk.replies[0].text.lower().replace(".", " ").split())
    assert "pretend booking at Hamilton Lodge for 2 people from Friday for 3 nights." in talk.say("yes").text
    assert "a train from Cambridge to Ely leaving after 10:00." in talk.say("a train", ROUTE).text
    assert "Monday" not in talk.replies[-1].text
    assert (
        "from Cambridge to Ely on Monday for 12 people" in talk.say("yes, 12 of us", {"train-book people": "12"}).text
    )
    talk.say("a taxi", RIDE)
    assert "taxi from Café Zoë to Kings College leaving at 17:15." in talk.say("yes").text


def test_a_change_to_a_booking_needs_a_yes_too(multiwoz):
    talk = offered(multiwoz)
    talk.say("yes")
    assert talk.say("make it 1 night", {"hotel-book stay": "1"}).act == "offer"
    assert "for 1 night." in talk.say("yes").text and len(talk.bookings) == 2
    assert talk.say("Oh, don't book it!").act == "cancel"


def test_a_yes_and_a_new_request_in_one_line_are_both_served(multiwoz):
    reply = offered(multiwoz).say("Yes please. I also need a train to Ely", NAME | {"train-destination": "ely"})
    assert (reply.act, reply.domain, reply.steps[-1].slot) == ("book", "hotel", "train-departure")


@pytest.mark.parametrize(
    ("question", "tracked", "answer"),
    [
        ("Does it have wifi?", {}, "It has wifi."),
        ("Does it have wifi?", NAME | {"hotel-internet": "yes"}, "It has wifi."),
        ("how many stars", {}, "It has 4 stars."),
        ("address please", {}, "The address is 82 Quince Lane."),
        ("Do they allow dogs?", {}, "I do not have that information."),
    ],
)
def test_a_question_about_an_offer_is_answered(multiwoz, question, tracked, answer):
    reply = offered(multiwoz).say(question, tracked)
    assert answer in reply.text and (reply.act, reply.venue) == ("offer", "hamilton lodge")


def test_later_and_earlier_move_along_the_timetable(talk):
    first = talk.say("a train", ROUTE)
    later, back, earlier = (talk.say(line) for line in ("anything later?", "too late", "An earlier one"))
    assert "leaves at 10:" in first.text and "leaves at 11:" in later.text and "leaves at 09:" in earlier.text
    assert back.venue == first.venue
    talk.say("yes")
    assert talk.say("2", {"train-book people": "2"}).venue == talk.bookings[0].venue == earlier.venue


@pytest.mark.parametrize("emptied", [{}, {"hotel-area": None}], ids=["missed", "emptied"])
@pytest.mark.parametrize("line", ["Forget the hotel", "I don't need a hotel any more", "never mind", "cancel that"])
def test_a_dropped_domain_is_not_asked_about_again(talk, line, emptied):
    talk.say("a hotel in the north", {"hotel-area": "north"})
    assert talk.say(line, emptied).act == "cancel"
    talk.say("a taxi", RIDE)
    assert [step.act for step in talk.say("yes").steps] == ["book"]


def test_a_withdrawn_wish_drops_no_domain(talk):
    talk.say("a hotel with parking", {"hotel-parking": "yes"})
    assert talk.say("forget the parking for the hotel", {"hotel-parking": None}).act == "ask"
    assert talk.say("scratch that, north", {"hotel-area": "north"}).act == "ask"


def test_a_taxi_never_goes_from_a_place_to_itself(talk):
    assert "same place" in talk.say("a taxi", RIDE | {"taxi-destination": "the cafe zoe"}).text
    for line in ("yes", "book it", "yes", "book it", "yes"):
        talk.say(line)
    assert not talk.bookings
    assert talk.say("to the station", {"taxi-destination": "station"}).act == "offer"


def test_with_no_match_it_names_what_it_has(talk):
    reply = talk.say("Peruvian food in the centre", {"restaurant-food": "Peruvian", "restaurant-area": "centre"})
    assert (reply.act, reply.slot) == ("no_match", "restaurant-food")
    assert "Italian" in reply.text and "Italian" in reply.suggestions
    reply = talk.say("a train to Oxford", {"train-destination": "Oxford"})
    assert reply.slot == "train-destination" and "Cambridge" in reply.text


def test_with_no_train_in_time_it_names_the_first_arrivals(talk):
    reply = talk.say("a train by 3 am", ROUTE | {"train-leaveat": None, "train-arriveby": "03:00"})
    assert reply.slot == "train-arriveby" and reply.suggestions[:2] == ("06:14", "07:14")


def test_a_value_that_another_domain_holds_is_suggested_by_reference(multiwoz):
    talk = offered(multiwoz)
    reply = talk.say("and a train", ROUTE | {"train-day": None})
    assert reply.suggestions[:2] == ("On the same day as the hotel", "Monday")


@pytest.mark.parametrize("place", ["salty badger", "the restaurant"])
@pytest.mark.parametrize(("given", "way"), [("taxi-destination", "From"), ("taxi-departure", "To")])
def test_one_end_of_a_journey_is_not_suggested_for_the_other(talk, given, way, place):
    talk.say("Hamilton Lodge", NAME)
    talk.say("Book a table at The Salty Badger", {"restaurant-name": "The Salty Badger"})
    suggestions = talk.say("I need a taxi", {given: place}).suggestions
    assert [line for line in suggestions if line.startswith(f"{way} ")] == [f"{way} the hotel"]


def test_relaxing_a_time_takes_a_search_for_each_constraint_and_not_for_each_time(talk, monkeypatch):
    searches, search = [], Table.search
    monkeypatch.setattr(Table, "search", lambda table, wanted: searches.append(wanted) or search(table, wanted))
    assert talk.say("a late train", ROUTE | {"train-leaveat": "23:59"}).slot == "train-leaveat"
    assert len(searches) <= len(ROUTE) + 2


def test_london_asks_which_station(talk):
    reply = talk.say("a train to London", {"train-destination": "london"})
    assert reply.suggestions == ("London Kings Cross", "London Liverpool Street")
    assert talk.say("kings cross", {"train-destination": "kings cross"}).slot == "train-departure"


def test_a_repeated_question_offers_choices_and_is_not_asked_for_ever(talk):
    talk.say("a hotel")
    assert "centre, east, north, south or west" in talk.say("blah").text
    assert [talk.say("blah").act for _ in range(12)][-1] not in ("ask", "offer", "confirm", "book")


@pytest.mark.parametrize(
    ("line", "tracked", "is_told"),
    [
        ("a train to Oxford", {"train-destination": "bishops stortford"}, True),
        ("a train for 12 people", {"train-book people": "2"}, True),
        ("a train after 10:07", {"train-leaveat": "10:15"}, True),
        (
            "a train to Norwhich for me and my son at 5pm",
            {"train-destination": "norwich", "train-book people": "2"},
            False,
        ),
        ("a train to kings cross", {"train-destination": "london kings cross"}, False),
    ],
)
def test_it_says_when_a_tracker_could_not_hold_what_was_typed(multiwoz, line, tracked, is_told):
    assert ("only hold listed values" in Talk(multiwoz, listed_only=True).say(line, tracked).text) == is_told
    assert "listed values" not in Talk(multiwoz).say(line, tracked).text


def test_every_suggestion_for_an_offer_is_understood(multiwoz):
    acts = {line: offered(multiwoz).say(line).act for line in offered(multiwoz).replies[0].suggestions}
    assert acts == {
        "Yes, please": "book",
        "No, thanks": "other",
        "Something else": "offer",
        "Does it have wifi?": "offer",
    }
    assert [Talk(multiwoz).say(line).domain for line in Responder(multiwoz).openers] == list(multiwoz.domains)


def test_questions_come_from_a_schemas_descriptions():
    talk = Talk(Schema.model_validate(CLINIC))
    answers = {"patient": "Zoë", "reason": "vaccine", "time": "09:30", "carers": "2", "ramp": "no", "room": "east"}
    replies = [talk.say("a visit"), *(talk.say(value, {f"visit-{part}": value}) for part, value in answers.items())]
    assert [reply.text.rpartition(". ")[2] for reply in replies] == [
        "What is the name of the patient?",
        "Could you tell me why the patient is coming?",
        "Could you tell me the time of the visit?",
        "How many carers?",
        "Could you tell me whether a ramp is needed?",
        "Which room do you prefer?",
        "Shall I book your visit?",
    ]
    assert "patient: Zoë, reason: vaccine, time: 09:30, carers: 2, ramp: no, room: east" in talk.say("yes").text


def test_a_schema_without_venues_gets_its_own_questions(pizza):
    assert (
        Talk(pizza).say("a large pizza", {"pizza-size": "large"}).text.endswith(pizza.slot("pizza-topping").questions)
    )


def test_multiwozs_own_database_is_read(shared, multiwoz):
    talk = Talk(multiwoz, venues=Venues.load(shared / "data/multiwoz-db"))
    state = {"restaurant-food": "turkish", "restaurant-area": "centre", "restaurant-pricerange": "expensive"}
    assert talk.say("food", state).venue == "meze bar"


def test_replies_are_saved_whole_and_those_of_the_first_release_go_on(load):
    assistant = Assistant(load("sst"))
    act = {"act": "offer", "domain": "hotel", "venue": "hamilton lodge", "reference": "K3X9QA2B"}
    turns = [
        {"system": "", "user": "A cheap hotel in the north", "corrections": SEARCH | STAY},
        {"system": "I recommend Hamilton Lodge.", "user": "Yes please", "system_by": "template", "system_act": act},
    ]
    (saved,) = parse_dialogues([json.dumps({"chat": {"tracker": "sst"}, "turns": turns})], "saved")
    chat = Chat.restore(assistant, saved)
    assert (chat.pending.act, chat.pending.venue) == ("book", "hamilton lodge") and chat.pending.suggestions
    (saved,) = parse_dialogues([format_dialogue(chat.say(assistant, "bye").to_dialogue())], "saved")
    assert Chat.restore(assistant, saved).turns[-1].extra["system_act"]["suggestions"] == list(chat.pending.suggestions)


def simulate_with(schema, count, track=dict, answer=None):
    """Dialogues whose tracker is `track` of the gold state."""
    responder, wording = Responder(schema), Wording(schema, held_out=True)

    def start():
        turns, replies = [], []

        def respond(turn):
            turns.append(Turn(turn.user, replies[-1].text if replies else "", track(turn.state)))
            replies.append((answer or responder.reply)(turns, replies))
            return turns[-1].state, replies[-1]

        return respond

    return summarize([play(start(), responder, wording, Random(f"test {number}")) for number in range(count)])


@pytest.mark.parametrize(("name", "count"), [("multiwoz", 150), ("pizza", 40), ("clinic", 40)])
def test_with_an_oracle_every_simulated_dialogue_ends_right(name, count):
    found = simulate_with(Schema.model_validate(CLINIC) if name == "clinic" else Schema.load(name), count)
    assert (found["right"], found["loops"], found["against_refusal"]) == (count, 0, 0) and found["turns"] > 5


def test_a_tracker_that_never_fills_a_name_costs_no_refusal_and_no_loop(multiwoz):
    found = simulate_with(multiwoz, 40, lambda state: {s: v for s, v in state.items() if not s.endswith("name")})
    assert (found["loops"], found["against_refusal"]) == (0, 0) and found["right_state"] < 40


def test_the_simulator_sees_loops_and_unwanted_bookings(pizza):
    stuck = simulate_with(pizza, 3, answer=lambda *_: Reply("Size?", "ask", "pizza", "pizza-size"))
    eager = simulate_with(pizza, 3, answer=lambda *_: Reply("Booked.", "book", "pizza"))
    assert (stuck["loops"], stuck["right"], eager["against_refusal"], eager["right"]) == (3, 0, 3, 0)


def test_the_simulator_runs_on_a_tracker(load):
    found = summarize(simulate(Assistant(load("sst")), 4, seed=1))
    assert (found["dialogues"], found["against_refusal"]) == (4, 0) and found["turns"] > 2
