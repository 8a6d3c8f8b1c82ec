"""Links: a stored format, read within bounds."""

import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_core import Dialogue, InputError, Turn, View
from dst_core.link import MAX_CONTENT, MAX_LINK, read_link, write_link
from dst_core.screen import Probe, Screen

from .conftest import ROOT


def packed(content):
    return "v1." + urlsafe_b64encode(zlib.compress(content)).decode()


def test_a_link_of_format_1_opens():
    dialogue, screen = read_link((ROOT / "tests" / "fixtures" / "link-1.txt").read_text())
    assert [turn.user for turn in dialogue.turns] == ["A train on Monday, for Zoë", "A hotel for the same day"]
    assert (dialogue.turns[0].corrections, dialogue.turns[1].system) == ({"train-day": "friday"}, "Where to?")
    probe = Probe(cut=[("train-day", "hotel-book day")])
    chosen = {"tracker": "sst", "k": 2, "compare": "relay", "turn": 1, "focus": "hotel-book day", "tab": "matrix"}
    assert screen == Screen(schema_name="multiwoz", view=View(step=1), probe=probe, **chosen)


@given(st.lists(st.text(), max_size=4), st.text())
def test_a_link_gives_back_what_it_was_made_of(said, schema):
    dialogue, screen = Dialogue(tuple(map(Turn, said))), Screen(schema_text=schema, view=View(1, None))
    assert read_link(f"https://example.org/app#{write_link(dialogue, screen)}") == (dialogue, screen)


def test_a_link_cut_short_anywhere_is_refused():
    fragment = write_link(Dialogue((Turn("a train on monday"),)), Screen())
    for end in range(len(fragment)):
        with pytest.raises(InputError, match="this link"):
            read_link(fragment[:end])


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("v2.abc", "format 1, not 2"),
        ("v1.é", "damaged"),
        ("v1." + "a" * MAX_LINK, "at most 100,000 characters"),
        (packed(b" " * 50 * MAX_CONTENT), "unpacks to more than"),
        (packed(b"[" * 100_000), "damaged"),
        (packed(b'{"chat": {"turns": []}, "screen": {"turn": -1}}'), "screen.turn"),
    ],
    ids=["version", "letters", "long", "bomb", "deep", "field"],
)
def test_a_bad_link_gets_its_reason(fragment, message):
    with pytest.raises(InputError, match=message):
        read_link(fragment)


def test_a_chat_too_large_to_open_gets_no_link():
    with pytest.raises(InputError, match="save it as a file"):
        write_link(Dialogue((Turn("a" * MAX_CONTENT),)), Screen())
