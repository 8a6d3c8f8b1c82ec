import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dst_core.errors import InputError
from dst_core.families.gpt2.restate import correction_turn, settled_turn
from dst_core.text import LATEST, VERSIONS, locate, normalize
from dst_core.text.times import readings
from dst_core.values import fit_value

# Checkpoints were trained on these forms. A change that breaks a row belongs in a new version.
VERSION_2 = {
    "4.15 p.m.": "16:15",
    "4pm": "16:00",
    "12am or 12PM": "00:00 or 12:00",
    "16h30": "16:30",
    "1630 hrs": "16:30",
    "930am": "09:30",
    "11 30 pm": "23:30",
    "at 9.30": "at 09:30",
    "by 1730 please": "by 17:30 please",
    "9:05": "09:05",
    "09:30:00": "09:30",
    "half past six": "06:30",
    "half six": "06:30",
    "twenty-five past 4pm": "16:25",
    "at ten to six": "at 05:50",
    "quarter to 5 in the evening": "16:45 in the evening",
    "a quarter to one": "12:45",
    "quarter to midnight": "23:45",
    "six thirty pm": "18:30",
    "seven forty-five": "07:45",
    "six oh five pm": "18:05",
    "seventeen hundred hours": "17:00",
    "noon": "12:00",
    "12 noon": "12:00",
    "midnight": "00:00",
    "7 o'clock tonight": "19:00 tonight",
    "tonight at 8": "tonight at 20:00",
    "eight in the morning": "08:00 in the morning",
    "5-7pm": "5 until 19:00",
    "for 2 10pm": "for 2 22:00",
    "2 midday trains": "2 12:00 trains",
    "thirty-one nights": "31 nights",
    "two twelve-inch pizzas": "2 12 inch pizzas",
    "4* or 4-star or 4\u2b50 for 2ppl": "4 star or 4 star or 4 star for 2 people",
    "tues, Weds, thurs. or fri": "tuesday , wednesday , thursday . or friday",
    "mon wed sat sun": "monday wednesday saturday sunday",
    "I sat in the sun on Sat": "i sat in the sun on saturday",
    "wed like sun-dried tomatoes": "we would like sun dried tomatoes",
    "im sure it doesnt, thats fine, id like it": "i am sure it does not , that s fine , i would like it",
    "I\u2019m sure it doesn\u2019t, that\u2019s fine": "i am sure it does not , that s fine",
    "\u201cCaf\u00e9\u201d Stra\u00dfe\u00a0cen\u200bter\ufeff": "cafe strasse centre",
    "thx\U0001f44d\U0001f3fdpls": "thanks \U0001f44d please",
    "B&B w/ Wi-Fi, **guesthouse**": "bed and breakfast with wifi , guest house",
    "area:center; night club or theater": "area : centre , nightclub or theatre",
    "St. John's College to King's Cross": "saint johns college to kings cross",
    "I 'm sure we ca n't , it does n't": "i am sure we cannot , it does not",
    "\u00a34.15": "\u00a3 4.15",
}
VERSION_3 = {
    "3:30 on Monday afternoon": "15:30 on monday afternoon",
    "Monday morning at 10": "monday morning at 10:00 am",
    "dinner at 6:45": "dinner at 6:45",
    "half six": "6:30",
    "at 0930": "at 09:30",
    "10.30am": "10:30 am",
    "between 4 and 5pm": "between 16:00 and 17:00",
    "from 11 to 1pm": "from 11:00 am to 13:00",
    "4:30-5:30pm": "16:30 until 17:30",
    "for 4 and 5pm": "for 4 and 17:00",
    "On 28/03/2026, 2026-03-28 or 28.03.26.": "on 28/03/2026 , 2026-03-28 or 28.03.26 .",
    "555-397-4208, (555) 397-4208 or +44 7700 900123": "555-397-4208 , (555) 397-4208 or +44 7700 900123",
    "Mail one.u@sat.co.uk.": "mail one.u@sat.co.uk .",
    "Flat 3/4, at 1430 Elm St, order AB-1234": "flat 3/4 , at 1430 elm st , order ab-1234",
    "half 6 pickup, say ten to four, at B4 7VX": "6:30 pickup , say 3:50 , at b4 7vx",
    "Sat": "sat",
    "My name is Mon, on Sat": "my name is mon , on saturday",
    "O'Hanlon at 7 o'clock": "o'hanlon at 7:00",
}
LEFT_ALONE = [
    "4.15 pounds",
    "at 4.40 each",
    "the fee is 3.50",
    "500",
    "a table for 7 tonight",
    "from 5 to 7 people",
    "change it from 10 to 6",
    "at 1517 norman way",
    "a budget place this afternoon",
    "the train id is tr1234",
    "\u043c\u0443\u0437\u0435\u0439 \u6771\u4eac",
]
# Random characters seldom meet a rule, so lines are also made of the pieces that the rules look for.
PIECES = sorted({piece for text in [*VERSION_2, *VERSION_3, *LEFT_ALONE] for piece in text.split()} | set("':./-*& "))
typed = st.one_of(
    st.text(),
    st.builds(str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(PIECES), max_size=12)),
)


@pytest.mark.parametrize(("text", "expected"), [*VERSION_3.items(), *zip(LEFT_ALONE, LEFT_ALONE, strict=True)])
def test_version_3_is_frozen(text, expected):
    assert normalize(text, 3) == expected


@pytest.mark.parametrize(("text", "expected"), [*VERSION_2.items(), *zip(LEFT_ALONE, LEFT_ALONE, strict=True)])
def test_version_2_is_frozen(text, expected):
    assert normalize(text, 2) == expected


def test_an_unknown_version_is_refused():
    with pytest.raises(InputError, match=f"version {LATEST + 1}"):
        normalize("hello", LATEST + 1)


@settings(max_examples=400)
@given(typed)
def test_normalising_twice_changes_nothing(text):
    assert normalize(normalize(text)) == normalize(text)


@given(typed, st.sampled_from(VERSIONS))
def test_the_result_is_lower_case_and_singly_spaced(text, version):
    result = normalize(text, version)
    assert result == " ".join(result.lower().split())


@given(st.integers(0, 23), st.integers(0, 59), st.sampled_from(["{h}:{m} {half}m", "{h}.{m}{half}.m.", "{H}h{m}"]))
def test_every_time_of_day_survives_its_spellings(hour, minute, form):
    text = form.format(h=hour % 12 or 12, H=hour, m=f"{minute:02d}", half="ap"[hour // 12])
    word, following = normalize(f"leave {text} please").split()[1:3]
    meant = readings(word, following)
    assert meant[0] == f"{hour:02d}:{minute:02d}"
    assert len(meant) == 1 + ("h{m}" in form and 0 < hour < 12)


@pytest.mark.parametrize(
    "piece", ["1", "1 ", "pm ", "5 pm ", " ", ".", "a\u0301\u0316", "\u0316\u0301", "half ", "b & "]
)
def test_a_long_paste_settles(piece):
    result = normalize(piece * 10_000)
    assert normalize(result) == result


def test_listed_values_and_restated_states_pass_unchanged(multiwoz):
    for slot in multiwoz.slots:
        for value in map(normalize, [*slot.values, "dontcare"]):
            state = {slot.name: value, "train-book people": "2"}
            texts = [value, settled_turn(multiwoz, state).user, correction_turn(multiwoz, state).user]
            assert [normalize(text) for text in texts] == texts


@settings(max_examples=300)
@given(typed, st.sampled_from(VERSIONS))
def test_every_word_has_a_place_and_places_keep_their_order(text, version):
    words = locate(text, version)
    assert [word.text for word in words] == normalize(text, version).split()
    assert all(0 <= word.start <= word.end <= len(text) for word in words)
    assert [word.start for word in words] == sorted(word.start for word in words)


@pytest.mark.parametrize(
    "value",
    [
        "Caf\u00e9 Zo\u00eb",
        "Zoe\u0308",
        "O'Hanlon\u2019s",
        "555-397-4208",
        "One Tree Hill",
        "B&B",
        "half six",
        "12:30 pm",
    ],
)
def test_a_span_comes_back_in_the_typed_characters(value):
    line = f"I'd  like \u201c{value}\u201d, thx"
    words = locate(line)[3:-2]
    assert line[words[0].start : words[-1].end] == value


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("train-leaveat", "4.15 pm", "16:15"),
        ("train-leaveat", "9:05", "09:05"),
        ("train-leaveat", "10", "10:00"),
        ("train-leaveat", "monday", None),
        ("train-leaveat", "25:00", None),
        ("hotel-book people", "Twelve", "12"),
        ("hotel-book people", "monday", None),
        ("hotel-stars", "9", None),
        ("hotel-book day", "Sat", "saturday"),
        ("hotel-area", "CENTER", "centre"),
        ("hotel-area", "uptown", None),
        ("hotel-area", "DontCare", "dontcare"),
        ("train-destination", "King's Lynn", "kings lynn"),
        ("restaurant-name", " Caf\u00e9  Zo\u00eb", "Caf\u00e9 Zo\u00eb"),
    ],
)
def test_a_value_takes_its_slots_form(multiwoz, slot, text, value):
    assert fit_value(multiwoz.slot(slot), text) == value
