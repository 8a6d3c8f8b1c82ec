import json
import math
from copy import deepcopy
from random import Random

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from dst_core import InputError, Intervention, Schema, Tracker, Turn
from dst_core.families.relay.binding import Binding
from dst_core.families.relay.config import RelayConfig
from dst_core.families.relay.engine import RelayEngine
from dst_core.families.relay.layer import AROUND, CUES, HEADS, Context, Layer
from dst_core.families.relay.lexicon import MASK, load_pieces
from dst_core.families.relay.network import KEEP, LISTED, OPS, POINTER, SPAN, Relay
from dst_core.families.relay.reading import HELD, amount, read
from dst_core.families.relay.routes import choices_of
from dst_core.families.relay.steps import STEPS
from dst_core.schema import FORMS
from dst_core.text import LATEST, normalize
from dst_core.trace import ReadTurn
from train.families.relay.credit import LATER, credited, dangling
from train.families.relay.loss import pack_targets, route_loss

from .conftest import ROOT

SAME_DAY = ["A train to Ely on Monday", "And a hotel for the same day"]


@pytest.fixture(scope="module")
def relay(load):
    return load("relay")


@pytest.fixture(scope="module")
def untrained(tiny_bert, multiwoz):
    """Random weights take every route, so what holds here holds by design."""
    torch.manual_seed(0)
    model = Relay(RelayConfig(backbone=tiny_bert, width=16, layers=2)).requires_grad_(False).eval()
    for weight in model.parameters():
        weight.add_(0.3 * torch.randn_like(weight))
    model.ops.bias.zero_()
    return RelayEngine(model, multiwoz, LATEST)


@pytest.fixture(scope="module")
def binding(multiwoz):
    config = RelayConfig()
    return Binding(multiwoz.slots, normalize, load_pieces(config.backbone, config.revision))


def turn(user, system="", **state):
    state = {slot.replace("_", "-", 1).replace("_", " "): value for slot, value in state.items()}
    return ReadTurn(normalize(user), normalize(system), state, typed_user=user, typed_system=system)


def test_a_layer_equals_its_equations_read_loop_by_loop():
    torch.manual_seed(0)
    layer, slots, pieces, size = Layer(RelayConfig(width=16), 6).double().requires_grad_(False), 3, 4, 16 // HEADS
    for weight in layer.parameters():
        weight.normal_(std=0.5)
    h, words, cues, around = (
        torch.randn(1, *shape).double()
        for shape in ((slots, 16), (pieces, 6), (slots, pieces, CUES), (slots, pieces, AROUND))
    )
    types, kept = torch.randint(5, (1, slots, slots)), torch.tensor([[[1, 1, 0], [0, 1, 0], [1, 1, 1]]]).bool()
    padding = torch.tensor([0, 0, 0, -1e4]).view(1, 1, 1, -1)
    found, attended = layer(h, Context(words, padding, cues, around, F.one_hot(types, 5).double(), kept, False))

    def attend(query, keys, values, bias):
        weights = [math.exp(query @ key / math.sqrt(size) + extra) for key, extra in zip(keys, bias, strict=True)]
        weights = [weight / sum(weights) for weight in weights]
        return weights, sum(weight * value for weight, value in zip(weights, values, strict=True))

    h, heads = list(h[0]), [slice(head * size, (head + 1) * size) for head in range(HEADS)]
    keys, values = layer.answer(words[0, :3]).chunk(2, -1)
    for i in range(slots):
        query = layer.ask(layer.norms[0](h[i]))
        heard = [
            attend(query[p], keys[:, p], values[:, p], cues[0, i, :3] @ layer.cue_bias[:, n])
            for n, p in enumerate(heads)
        ]
        nearby = sum(weights[t] * around[0, i, t] for weights, _ in heard for t in range(3)) / HEADS
        h[i] = h[i] + layer.heard(torch.cat([mixed for _, mixed in heard])) + layer.local(4 * nearby)
    queries, keys, values = layer.exchange(layer.norms[1](torch.stack(h))).chunk(3, -1)
    for i in range(slots):
        j = kept[0, i]
        sent = [
            attend(queries[i, p], keys[j, p], values[j, p], layer.type_bias[types[0, i, j], n])
            for n, p in enumerate(heads)
        ]
        own = h[i] + layer.received(torch.cat([mixed for _, mixed in sent]))
        torch.testing.assert_close(found[0, i], own + layer.down(F.gelu(layer.up(layer.norms[2](own)))))
        torch.testing.assert_close(attended.attention[0, 0, i, j].tolist(), sent[0][0])
    assert not attended.attention[0, :, ~kept[0]].any()


def test_the_route_head_and_the_loss_equal_their_loop_by_loop_readings(untrained, multiwoz):
    model, seen = untrained.model, []
    turns = [turn("monday , for 2", train_day="monday", train_book_people="2"), turn("same day, at 6:45")]
    router, words = untrained._prepare(turns, 1, turns[0].state)
    with model.norm.register_forward_hook(lambda _, __, output: seen.append(output[0])):
        routed = model(untrained.bound, words)
    (slots,), at = seen, multiwoz.positions
    day, time = at["restaurant-book day"], at["restaurant-book time"]
    queries = model.queries(slots).view(len(slots), 6, POINTER)
    edge = queries[day, 3] @ queries[at["train-day"], 4] / math.sqrt(POINTER) + model.type_bias[2]
    expected = torch.cat([model.ops(slots[day]), edge[None]]).softmax(0)  # no other sender holds a day
    routes = routed.routes[0].exp()
    torch.testing.assert_close(routes[day, [*range(len(OPS)), len(OPS) + at["train-day"]]], expected)

    after = turn("same day, at 6:45", **turns[0].state, restaurant_book_day="monday", restaurant_book_time="18:45")
    example, piece = credited(router.reading, after, True, True), router.reading.words[4]
    ends = routed.ends[0, :, time].exp()
    by_span = (
        routes[time, SPAN] * ends[0, piece.first] * ends[1, piece.last] * routed.later[0, time, piece.first].sigmoid()
    )
    kept = [routes[slot, KEEP] for slot in range(len(slots)) if slot not in (day, time)]
    loss = route_loss(routed, pack_targets([example], untrained.packed.columns))
    torch.testing.assert_close(loss, -torch.stack([expected[-1], by_span, *kept]).log().sum(), rtol=1e-4, atol=0)


@pytest.mark.parametrize(
    ("slot", "held", "step", "value"),
    [
        ("restaurant-book people", "4", ("count", -1), "3"),
        ("taxi-leaveat", "23:30", ("minutes", 45), "00:15"),
        ("train-day", "monday", ("days", -1), "sunday"),
    ],
)
def test_a_steps_score_favours_that_one_value_of_that_one_slot(untrained, multiwoz, slot, held, step, value):
    model, before = deepcopy(untrained.model), {"hotel-book people": "dontcare", slot: held}
    _, words = untrained._prepare([turn("change it")], 1, before)
    plain = model(untrained.bound, words).listed[0]
    model.step.bias[STEPS.index(step)] += 1
    gains = model(untrained.bound, words).listed[0] - plain
    assert (gains > 1e-4).nonzero().tolist() == [[multiwoz.positions[slot], untrained.packed.columns[value]]]


@pytest.mark.parametrize(
    ("word", "times"), [("8.30", ("08:30", "20:30")), ("1830", ("18:30",)), ("730", ("07:30", "19:30")), ("2575", ())]
)
def test_a_time_without_its_colon_can_be_pointed_at(binding, word, times):
    assert read(binding, [turn(f"table {word}")], 1).times(1) == times


def test_a_span_gives_a_number_without_its_unit(untrained, multiwoz):
    words = ["200gb", "$1,500", "2.5kg", "x2", "5k", "tr5790"]
    assert list(map(amount, words)) == ["200", "1500", "2.5", "2", "5k", "tr5790"]
    router, words = untrained._prepare([turn("145cm")], 1, {})
    (choices,) = choices_of(untrained.model(untrained.bound, words))
    ways = router.ways(choices, multiwoz.positions["hotel-book stay"])
    assert [way.value for way in ways if way.route == SPAN] == ["145"]


def test_routes_sum_to_one_and_a_cut_edge_carries_nothing(untrained):
    turns, cut = [turn("monday", train_day="monday"), turn("the same day")], ("train-day", "hotel-book day")
    edge = untrained.graph.edge(*cut)
    for probe in (Intervention(), Intervention(flatten=True), Intervention(cut=[cut]), Intervention(graph_off=True)):
        record, whole = untrained.run(turns, 1, probe).record, not (probe.cut or probe.graph_off)
        assert [sum(record.routes(slot).values()) for slot in range(30)] == pytest.approx([1] * 30, abs=1e-5)
        assert (record.carried[edge] > 0) == record.attention[..., edge].any() == whole
        assert not record.carried[~record.offered].any()


def test_a_typed_slot_takes_nothing_else_by_any_route(untrained, multiwoz):
    before = turn(
        "hello", train_day="monday", hotel_name="Rex", hotel_stars="4", taxi_leaveat="10:15", hotel_parking="yes"
    )
    router, words = untrained._prepare([before, turn("monday at 6:45 for twelve with Rex")], 1, before.state)
    (choices,) = choices_of(untrained.model(untrained.bound, words))
    given = {
        (slot.form, way.value)
        for index, slot in enumerate(multiwoz.slots)
        for way in router.ways(choices, index)
        if slot.form and way.value not in ("none", "dontcare")
    }
    assert {("time", "06:45"), ("time", "18:45"), ("time", "10:15"), ("number", "4")} <= given
    assert all(FORMS[form].fullmatch(value) for form, value in given)


@pytest.mark.parametrize(
    ("said", "slot", "value", "other", "another"),
    [
        ("on {}", "train_day", "monday", "friday", "friday"),
        ("at {}", "restaurant_name", "Salty Badger", "Zoe", "Zoe"),
        ("at {}", "restaurant_book_time", "6:45", "7:15", "19:15"),
        ("to {}", "train_destination", "leicaster", "norwhich", "norwich"),
        ("a {} one", "hotel_pricerange", "posh", "budget", "cheap"),
    ],
)
def test_a_held_value_cannot_be_read_from_earlier_words(binding, said, slot, value, other, another):
    held = {"6:45": "18:45", "leicaster": "leicester", "posh": "expensive"}.get(value, value)
    first, second = (
        read(binding, [turn(said.format(words), **{slot: state}), turn("the same again")], 1)
        for words, state in ((value, held), (other, another))
    )
    assert MASK in first.pieces
    assert (first.pieces, first.marks, first.hinted, first.hints) == (
        second.pieces,
        second.marks,
        second.hinted,
        second.hints,
    )


@pytest.mark.parametrize(
    ("line", "system", "marked"),
    [
        ("Ely instead of Kings Lynn", "", {"train-destination": ["kings", "lynn"]}),
        ("7:15, not 6:45", "", {"train-leaveat": ["6:45"]}),
        ("yes", "From Norwich to Kings Lynn?", {"train-departure": ["norwich"], "train-destination": ["kings lynn"]}),
        ("yes, the same", "", {}),
    ],
)
def test_a_slot_alone_is_shown_where_the_newest_turn_names_its_value(untrained, multiwoz, line, system, marked):
    state = {"train_departure": "norwich", "train_destination": "kings lynn", "train_leaveat": "18:45"}
    first = turn("Norwich to Kings Lynn at 18:45", **state, hotel_parking="yes")
    router, words = untrained._prepare([first, turn(line, system)], 1, first.state)
    found = {
        slot: [word.text for word in router.reading.words if words.marks[0, index, word.first, HELD]]
        for index, slot in enumerate(multiwoz.slot_names)
    }
    assert {slot: texts for slot, texts in found.items() if texts} == marked


def test_a_span_takes_a_held_value_only_as_part_of_a_longer_name(untrained, multiwoz):
    first = turn("to Ely", "Try The Ely Arms", train_destination="ely", hotel_area="centre")
    router, words = untrained._prepare([first, turn("yes", "Ely, or Pizza Hut City Centre?")], 1, first.state)
    assert [(word.shown, word.line) for word in router.reading.words if word.held] == [
        ("ely", 1),
        ("[MASK]", 2),
        ("[MASK]", 3),
    ]
    (choices,), slot = choices_of(untrained.model(untrained.bound, words)), multiwoz.positions["hotel-name"]
    given = set()
    for start in router.reading.words:
        choices.ends[0, slot], choices.ends[1, slot] = np.eye(choices.ends.shape[-1])[start.first], 0.1
        given |= {way.value for way in router.ways(choices, slot) if way.route == SPAN}
    assert {"The Ely Arms", "Pizza Hut City Centre"} <= given and not {"Ely", "ely", "The Ely", "to Ely"} & given


def test_credit_goes_to_the_reason(binding, multiwoz):
    def credit(line, slot, value):
        before = turn("hello", train_day="monday", restaurant_pricerange="cheap")
        example = credited(
            read(binding, [before, turn(line)], 1), turn(line, **before.state, **{slot: value}), True, True
        )
        (found,) = example.credits.values()
        return example, found

    _, spoken = credit("a hotel on monday", "hotel_book_day", "monday")
    assert spoken.spans and not spoken.routes
    assert credit("dinner at 6:45", "restaurant_book_time", "18:45")[1].spans[0].half == LATER
    worded, both = credit("a budget hotel", "hotel_pricerange", "cheap")
    assert both.routes and both.listed == "cheap" and dangling(worded, Random(0)) is None
    example, carried = credit("a hotel that day", "hotel_book_day", "monday")
    assert carried.senders == [multiwoz.positions["train-day"]]
    twin = dangling(example, Random(0))
    assert not twin.credits and twin.reading.before == {"restaurant-pricerange": "cheap"}
    assert LISTED not in carried.routes


def test_a_long_line_is_read_whole_or_refused(relay):
    longest = "!?" * 237 + " a train to Ely on Monday."
    words = relay.step(Turn(longest, system=longest)).record.words
    assert len(longest) == 500 and words == tuple(relay.normalize(longest).split()) * 2
    with pytest.raises(InputError, match="up to 4096 word pieces"):
        relay.step("well " * 5000)


def test_an_arrow_carries_an_unlisted_name_as_it_was_typed(relay):
    traces = relay.track(["Book a table at Caf\u00e9 Zo\u00eb", "I need a taxi to the restaurant"])
    assert traces[0].span("restaurant-name") == (0, "user", 16, 24)
    assert traces[1].state["taxi-destination"] == "Caf\u00e9 Zo\u00eb"
    source = traces[1].sources("taxi-destination")[0]
    assert source.sender == "restaurant-name" and source.weight > 0.8
    assert "taxi-destination" not in relay.rerun(traces, Intervention(cut=[(source.sender, "taxi-destination")])).state


@pytest.mark.parametrize(
    ("lines", "slot", "value"),
    [
        (["A museum in the same area"], "attraction-area", None),
        ([SAME_DAY[0], "And a hotel, but not on the same day"], "hotel-book day", None),
        (
            ["A train on Monday", "A table on Friday", "A hotel for the same day as my restaurant booking"],
            "hotel-book day",
            "friday",
        ),
        (["Dinner at 6:45"], "restaurant-book time", "18:45"),
        (["A train to Ely", Turn("After 10", "When would you like to leave?")], "train-leaveat", "10:00"),
        (["A train leaving between 4 and 5pm"], "train-leaveat", "16:00"),
        (["A train to Oxford"], "train-destination", "Oxford"),
        (["A train to Leicaster"], "train-destination", "leicester"),
        (["A table for twelve people"], "restaurant-book people", "12"),
        (["A table at 7pm", "Could we come half an hour later?"], "restaurant-book time", "19:30"),
        (["A table for 11", "Two more are coming"], "restaurant-book people", "13"),
        (["A train from Norwich to Ely", "Stevenage instead of Norwich"], "train-departure", "stevenage"),
        (["A train from Norwich to Ely", "Stevenage instead of Ely"], "train-departure", "norwich"),
        (["A hotel for 2 people, 3 nights", "4 instead of 3"], "hotel-book stay", "4"),
        (["A hotel for 2 people, 3 nights", "4 instead of 2"], "hotel-book people", "4"),
        (["A hotel in the north", "Does it have parking?"], "hotel-parking", None),
        (["A cheap restaurant", "Forget the price"], "restaurant-pricerange", None),
        (
            ["A cheap hotel", Turn("That's all, thanks", "I recommend Worth House. Shall I book it?")],
            "hotel-name",
            None,
        ),
    ],
)
def test_values_as_people_type_them(relay, lines, slot, value):
    assert relay.track(lines)[-1].state.get(slot) == value


def test_the_whole_model_gives_its_stored_routes(relay):
    stored = json.loads((ROOT / "tests/fixtures/relay-routes.json").read_text("utf-8"))
    for trace, routes in zip(relay.track(stored["lines"]), stored["routes"], strict=True):
        assert {change.slot for change in trace.changes} == set(routes)
        assert all(trace.routes(slot) == pytest.approx(shares, abs=2e-3) for slot, shares in routes.items())


def test_a_value_that_a_person_emptied_stays_empty(relay):
    traces = relay.track([Turn(SAME_DAY[0], corrections={"train-day": "none"}), "For two people"])
    assert "train-day" not in traces[-1].predicted


def test_it_tracks_a_schema_that_it_never_saw(relay):
    days = {"values": ["monday", "tuesday", "friday"]}
    slots = {"tuning": {"slots": {"day": days, "phone": {"open": True}}}, "recital": {"slots": {"day": days}}}
    tracker = relay.with_schema(Schema(name="pianos", domains=slots))
    trace = tracker.track(["A tuning on Friday, my phone is 555-397-4208", "And a recital on the same day"])[-1]
    assert trace.state == {"tuning-day": "friday", "tuning-phone": "555-397-4208", "recital-day": "friday"}
    assert isinstance(tracker, Tracker) and np.argmax(trace.arrows()) == trace.graph.edge("tuning-day", "recital-day")
