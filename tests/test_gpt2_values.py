"""GPT-2 decodes within the schema, and gives whole values in the user's characters."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_core import Schema, Turn
from dst_core.families.gpt2 import runners_up
from dst_core.families.gpt2.config import Gpt2Config
from dst_core.families.gpt2.grammar import SchemaGrammar
from dst_core.families.gpt2.respelling import as_typed
from dst_core.families.gpt2.serializer import Serializer
from dst_core.text import LATEST, normalize
from dst_core.trace import ReadTurn
from dst_core.values import may_hold

from .test_decoding import PAPER, random_tracker

SLOTS = {
    "room": {"values": ["small hall", "small study", "garden"]},
    "start": {"type": "time", "open": True},
    "guests": {"type": "number", "open": True, "values": ["1", "2"]},
    "host": {"open": True},
    "caterer": {"open": True, "values": ["blue heron"]},
}
PARTY = Schema.model_validate({"name": "party", "domains": {"party": {"slots": SLOTS}}})
TYPED = Turn("Ask Café Zoë, in London, for 1250 guests at 6:45", "Who will host it? Gwendolyn can")
LINES = Turn(normalize(TYPED.user), normalize(TYPED.system))


@pytest.fixture(scope="module", params=[False, True], ids=["default", "spelled"])
def grammar(request):
    return SchemaGrammar(Serializer(Gpt2Config(spelled=request.param), PARTY, normalize))


def reaches(grammar, part, value):
    serializer, slot = grammar.serializer, PARTY.positions[f"party-{part}"]
    history, tokens = serializer.turn(LINES), (*serializer.field(slot, value), serializer.separator)
    offered = serializer.vocabulary(history)
    return all(
        token in offered and grammar.allows(slot, tokens[:at], token, history) for at, token in enumerate(tokens)
    )


@pytest.mark.parametrize(
    ("part", "reached", "barred"),
    [
        ("room", ["small study", "garden"], ["small", "london", "garden garden"]),
        ("start", [f"{n // 60:02d}:{n % 60:02d}" for n in range(24 * 60)], ["6:45", "18", "25:00", "18:45 18:45"]),
        ("guests", [*map(str, range(100)), "1250"], ["125", "1250 guests", "2 2", "london"]),
        ("host", ["cafe zoe", "gwendolyn", "blue heron"], ["london london", "gw", "zoe , in", "can ask", "garden"]),
    ],
)
def test_a_slot_can_reach_its_values_and_no_others(grammar, part, reached, barred):
    assert [value for value in (*reached, "none", "dontcare") if not reaches(grammar, part, value)] == []
    assert [value for value in barred if reaches(grammar, part, value)] == []


def test_every_allowed_start_ends_in_a_value_that_the_slot_may_hold(grammar):
    serializer = grammar.serializer

    @given(st.integers(0, len(SLOTS) - 1), st.text(max_size=30), st.data())
    def walk(slot, line, data):
        history, field = serializer.turn(Turn(normalize(line), LINES.user)), ()
        while serializer.separator not in field:
            allowed = [token for token in serializer.vocabulary(history) if grammar.allows(slot, field, token, history)]
            field += (data.draw(st.sampled_from(allowed)),)
        assert may_hold(PARTY.slots[slot], serializer.value_of(slot, field[:-1]))

    walk()


@pytest.mark.parametrize("settings", [{}, PAPER], ids=["default", "paper"])
def test_runners_up_are_whole_values_with_the_probabilities_of_a_plain_pass(tiny_gpt2, monkeypatch, settings):
    monkeypatch.setattr(runners_up, "WORTH_A_PASS", 1e-200)
    tracker = random_tracker(tiny_gpt2, PARTY, True, **settings)
    trace, model = tracker.step(TYPED), tracker.engine.model
    serializer, history = model.serializer, tuple(trace.record.history.tolist())
    vocabulary = serializer.vocabulary(history)
    assert sum(map(len, trace.candidates.values())) >= 2.5 * len(SLOTS)
    for index, slot in enumerate(PARTY.slots):
        for value, probability in trace.candidates[slot.name]:
            assert may_hold(slot, value)
            fields = [*trace.record.fields[:index], serializer.field(index, value)]
            columns = [vocabulary.index(token) for token in (*fields[-1], serializer.separator)]
            logs = model(history, fields).log_softmax(-1)[range(-len(columns), 0), columns]
            assert math.log(probability) == pytest.approx(logs.sum().item(), abs=1e-2)


def test_an_unlisted_value_comes_back_as_it_was_first_typed():
    lines = [TYPED, Turn("yes, CAFE ZOE and gwendolyn")]
    turns = [ReadTurn(normalize(t.user), normalize(t.system), typed_user=t.user, typed_system=t.system) for t in lines]
    values = [as_typed(value, turns, LATEST) for value in ("cafe zoe", "gwendolyn", "blue heron")]
    assert values == ["Café Zoë", "gwendolyn", "blue heron"]
    assert as_typed("gwendolyn", turns[:1], LATEST) == "Gwendolyn"


def test_the_shipped_model_keeps_the_characters_of_an_unlisted_name(load):
    tracker, line = load("gpt2-dsgraph"), "I am looking for a restaurant called Zoë Garden."
    assert tracker.step(line).state["restaurant-name"] == "Zoë Garden"
    assert next(tracker.track_corpus([[line]])).turns[0].state["restaurant-name"] == "Zoë Garden"
