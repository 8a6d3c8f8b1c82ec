import csv
import gzip
import io
import json
import zipfile
from datetime import time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_core import Dialogue, InputError, Turn
from dst_core.dialogue import format_dialogue, parse_dialogues
from dst_core.readers import Doubt, Limits, read_dialogues, read_upload

words = st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=20).map(str.strip).filter(bool)
states = st.dictionaries(st.sampled_from(["a-x", "a-y z", "b-x"]), st.sampled_from(["red", "4", "09:30", "dontcare"]))
chats = st.lists(st.builds(Turn, words, words, st.none() | states), min_size=1, max_size=4).map(tuple)

EXPECTED = [("", "A train to Ely", {"train-destination": "ely"})]
OFFICIAL = {
    "log": [
        {"text": "A train to Ely"},
        {"text": "When?", "metadata": {"train": {"semi": {"destination": "Ely", "leaveAt": "not mentioned"}}}},
    ]
}
SGD_FRAME = {"service": "Train", "state": {"slot_values": {"destination": ["ely"]}}}
LAYOUTS = {
    "own": [{"turns": [{"user": "A train to Ely", "state": {"train-destination": "ely"}}]}],
    "messages": {"messages": [{"role": "user", "content": "A train to Ely", "state": {"train-destination": "ely"}}]},
    "official": {"D1.json": OFFICIAL},
    "trade": [
        {
            "dialogue_idx": "D1.json",
            "dialogue": [{"transcript": "A train to Ely", "belief_state": [{"slots": [["train-destination", "ely"]]}]}],
        }
    ],
    "sgd": [
        {
            "dialogue_id": "D1",
            "services": ["Train"],
            "turns": [{"speaker": "USER", "utterance": "A train to Ely", "frames": [SGD_FRAME]}],
        }
    ],
    "convlab": [
        {
            "dialogue_id": "D1",
            "data_split": "test",
            "turns": [
                {
                    "speaker": "user",
                    "utterance": "A train to Ely",
                    "state": {"train": {"destination": "ely", "day": ""}},
                }
            ],
        }
    ],
}


def plain(dialogues):
    return [(turn.system, turn.user, turn.state) for dialogue in dialogues for turn in dialogue.turns]


@given(chats)
def test_the_format_round_trips(turns):
    dialogue = Dialogue(turns, "d", {"note": 1})
    assert list(parse_dialogues([format_dialogue(dialogue)], "text")) == [dialogue]


@given(chats, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig"]))
def test_a_csv_round_trips(tmp_path_factory, turns, delimiter, encoding):
    rows = [("d", turn.system, turn.user, "" if turn.state is None else json.dumps(turn.state)) for turn in turns]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([("Dialogue", "System", "User", "State"), *rows])
    path = tmp_path_factory.mktemp("csv") / "sheet.csv"
    path.write_bytes(text.getvalue().encode(encoding))
    assert plain(read_dialogues(path, system="before", labels="whole")) == plain([Dialogue(turns)])


@given(st.binary(max_size=40) | st.text('{}[]":,turnsuerlog1 \n', max_size=40).map(str.encode))
def test_any_bytes_are_read_or_refused_by_name(tmp_path_factory, content):
    path = tmp_path_factory.mktemp("any") / "file"
    path.write_bytes(content)
    try:
        assert all(isinstance(dialogue, Dialogue) for dialogue in read_dialogues(path))
    except InputError as error:
        assert str(path) in str(error)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_dialogue(tmp_path, layout):
    path = tmp_path / "any.json.gz"
    path.write_bytes(gzip.compress(json.dumps(LAYOUTS[layout], indent=1).encode()))
    assert plain(read_dialogues(path)) == EXPECTED


def test_a_spreadsheets_changes_are_undone(tmp_path, multiwoz):
    path = tmp_path / "sheet.csv"
    path.write_text(
        "Dialogue;User;Train Leaveat;hotel-stars;train-day\r\n1;hi;9:30:00 AM;4.0;Monday\r\n;bye;;;\r\n;;;;\r\n"
    )
    state = {"train-leaveat": "09:30", "hotel-stars": "4", "train-day": "monday"}
    assert plain(read_dialogues(path, schema=multiwoz)) == [("", "hi", state), ("", "bye", None)]


def test_the_official_labels_agree_with_the_preprocessed_ones(shared):
    gold = {dialogue.id: dialogue for dialogue in read_dialogues(shared / "data/multiwoz-2.1/dev.jsonl.gz")}
    ours = read_dialogues(shared / "data/formats/multiwoz/data.json.gz")
    same = [a.state == b.state for one in ours for a, b in zip(one.turns, gold[one.id].turns, strict=True)]
    assert len(same) > 1000 and sum(same) / len(same) >= 0.99


def read(name, content, **options):
    """The dialogues of a file with this content, and the account of it."""
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    reader = read_upload(
        name, content.encode(errors="surrogateescape") if isinstance(content, str) else content, **options
    )
    return list(reader), str(reader.account)


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


HIRE = [("", "A bike, please", None), ("For how long?", "Two days", None)]
HIRES = {
    "turns.csv": 'Conversation ID,Agent,Customer\n7,,"A bike, please"\n7,For how long?,Two days\n',
    "speakers.csv": "dialogue;Speaker;Text\n7;USER;A bike, please\n7;bot;For how\n7;bot;long?\n7;USER;Two days\n",
    "notes.txt": "Date: May 4\n\nUser: A bike,\nplease\n\n**Assistant:** For how long?\n\nuser:Two days\n",
    "log.jsonl": json.dumps(
        {
            "messages": [
                {"role": "system", "content": "Be brief."},
                {"role": "user", "content": [{"type": "text", "text": "A bike, please"}]},
                {"role": "assistant", "content": None, "tool_calls": []},
                {"role": "tool", "content": "3 left"},
                {"role": "assistant", "content": "For how long?"},
                {"role": "user", "content": "Two days"},
            ]
        }
    ),
}


@pytest.mark.parametrize("name", HIRES)
@pytest.mark.parametrize("as_windows", [False, True])
def test_the_layouts_that_people_write(name, as_windows):
    text = "\ufeff" + HIRES[name].replace("\n", "\r\n") if as_windows else HIRES[name]
    assert plain(read(name, text)[0]) == HIRE
    assert plain(read(name, HIRES[name].encode("utf-16"), encoding="utf-16")[0]) == HIRE


def test_a_workbook_is_read_as_it_was_typed(multiwoz):
    rows = [["Bookings"], [], ["dialogue", "user", "leave at", "stars", "parking"], [1, 4, time(9, 5), 4.0, True]]
    options = {"schema": multiwoz, "read_as": {"leave at": "taxi-leaveat"}}
    reader = read_upload("a.xlsx", workbook(about=[["Ask first"]], test=rows), **options)
    (entry,) = reader.entries
    state = {"taxi-leaveat": "09:05", "hotel-stars": "4", "hotel-parking": "yes"}
    assert (plain([entry.dialogue]), entry.split) == ([("", "4", state)], "test")
    assert entry.place(0) == "a.xlsx, sheet test, line 4"
    assert list(reader.account.skipped) == ["a.xlsx, sheet about"]


def test_the_account_names_what_was_read_and_what_was_not(pizza):
    text = "dialogue,user,PIZZA-SIZE,Crust,Call-back,Waiter\n1,hi,Small,thin,no,What would you like?\n"
    dialogues, account = read("a.csv", text, schema=pizza)
    assert plain(dialogues) == [("", "hi", {"pizza-size": "small", "pizza-crust": "thin"})]
    for words in ("a.csv: CSV", "Crust as pizza-crust", "ignored: Call-back, Waiter", "--read-as Waiter=system"):
        assert words in account
    assert "Call-back as call-back" in read("a.csv", text)[1]
    assert "call-back" not in format_dialogue(read("a.csv", text, read_as={"call back": "ignore"})[0][0]).lower()


def test_the_format_keeps_its_meaning_and_notes_signs_of_another(pizza):
    turns = [{"user": "a", "bot": "b", "state": {"Pizza_Size": "SMALL"}}, {"user": "c", "state": {"tip": "2"}}]
    dialogues, account = read("a.jsonl", {"turns": turns}, schema=pizza)
    assert plain(dialogues) == [("", "a", {"pizza-size": "small"}), ("", "c", {"tip": "2"})]
    for words in ("--read-as bot=system", "--labels changes", "not in the schema: tip"):
        assert words in account
    turns.append({"user": "d", "state": {"tip": "none"}})
    dialogues, _ = read("a.jsonl", {"turns": turns}, read_as={"bot": "system"}, system="reply", labels="changes")
    small = {"Pizza_Size": "SMALL"}
    assert plain(dialogues) == [("", "a", small), ("b", "c", small | {"tip": "2"}), ("", "d", small)]


X, Y = {"a-x": "1"}, {"a-y": "2"}


@pytest.mark.parametrize(
    ("name", "text", "readings"),
    [
        (
            "a.csv",
            "dialogue,user,system\n1,u,s\n1,v,t\n",
            {
                "--system reply": [("", "u", None), ("s", "v", None)],
                "--system before": [("s", "u", None), ("t", "v", None)],
            },
        ),
        (
            "a.csv",
            "dialogue,user,a-x,a-y\n1,u,1,\n1,v,,2\n1,w,,\n",
            {
                "--labels changes": [("", "u", X), ("", "v", X | Y), ("", "w", X | Y)],
                "--labels whole": [("", "u", X), ("", "v", Y), ("", "w", None)],
            },
        ),
        (
            "a.csv",
            "dialogue,user,a_x\n1,u,1\n",
            {"--read-as a_x=a-x": [("", "u", X)], "--ignore a_x": [("", "u", None)]},
        ),
        (
            "a.txt",
            "User: u\nSystem: s\n\nUser: v\n",
            {
                "--blank-lines dialogues": [("", "u", None), ("", "v", None)],
                "--blank-lines turns": [("", "u", None), ("s", "v", None)],
            },
        ),
        (
            "a.csv",
            "dialogue,speaker,text\n1,Kim,s\n1,user,u\n",
            {
                "--read-as Kim=user": [("", "s", None), ("", "u", None)],
                "--read-as Kim=system": [("s", "u", None)],
                "--ignore Kim": [("", "u", None)],
            },
        ),
    ],
)
def test_a_file_with_two_readings_stops_and_each_flag_gives_one(name, text, readings):
    with pytest.raises(Doubt) as caught:
        read(name, text)
    assert {one.flags: plain(read(name, text, **one.options)[0]) for one in caught.value.choices} == readings


@pytest.mark.parametrize("column", ["size", "pizza-sise"])
def test_a_column_that_may_be_a_slot_stops_only_where_labels_matter(pizza, column):
    text = f"dialogue,user,{column}\n1,u,small\n"
    with pytest.raises(Doubt, match=f"--read-as {column}=pizza-size"):
        read("a.csv", text, schema=pizza)
    assert plain(read("a.csv", text, schema=pizza, need_labels=False)[0]) == [("", "u", None)]


def test_a_greeting_and_a_cancelled_slot_raise_no_doubt():
    dialogues, _ = read("a.csv", "dialogue,system,user,a-x,a-y\n1,Hello,u,1,\n1,s,v,none,2\n")
    assert plain(dialogues) == [("Hello", "u", X), ("s", "v", Y)]


def test_a_total_under_the_table_is_no_dialogue():
    dialogues, account = read("a.csv", "dialogue,user,a-x\n1,u,1\nSum,,1\n")
    assert plain(dialogues) == [("", "u", X)] and "'Sum' on line 3" in account


def test_a_tsv_may_quote_its_cells_or_not():
    assert plain(read("a.tsv", 'id\tuser\n1\t"Big" one\n1\t"so\n')[0]) == [("", '"Big" one', None), ("", '"so', None)]
    assert plain(read("a.tsv", 'id\tuser\n1\t"""Big""\none"\n')[0]) == [("", '"Big"\none', None)]


def test_every_file_of_a_zip_is_read_or_named():
    files = {"one.json": json.dumps(LAYOUTS["own"]), "two.txt": HIRES["notes.txt"], "read me.txt": "Hello", "a.png": ""}
    dialogues, account = read("all.zip", zipped(files | {".git/x.json": "{"}))
    assert plain(dialogues) == EXPECTED + HIRE
    assert "skipped all.zip/a.png" in account and "skipped all.zip/read me.txt" in account


def test_sgd_keeps_its_wordings_and_its_none():
    values = {"time": ["8 pm", "eight tonight"], "subtitles": ["None"], "three_d": ["False"]}
    frames = [{"service": "Films_1", "state": {"slot_values": values}}]
    turn = {"speaker": "USER", "utterance": "At eight tonight", "frames": frames}
    ((dialogue,), _) = read("a.json", [{"dialogue_id": "1", "services": ["Films_1"], "turns": [turn]}])
    record = json.loads(format_dialogue(dialogue))
    state = {"films_1-time": "eight tonight", "films_1-subtitles": "None", "films_1-three_d": "no"}
    assert record["domains"] == ["films_1"]
    assert record["turns"] == [
        {"system": "", "user": "At eight tonight", "state": state, "also": {"films_1-time": ["8 pm"]}}
    ]


def test_convlabs_bars_part_wordings_but_not_names():
    state = {"a": {"x": "8 pm|eight|8 pm", "y": "Wok | Grill", "z": "9|5 Cuts"}}
    turn = {"speaker": "user", "utterance": "9|5 Cuts", "state": state}
    (turn,) = read("a.json", [{"dialogue_id": "1", "data_split": "test", "turns": [turn]}])[0][0].turns
    assert list(map(turn.wordings, turn.state)) == [("8 pm", "eight"), ("Wok | Grill",), ("9|5 Cuts",)]


@pytest.mark.parametrize(
    ("label", "repaired"),
    [("do n't care", "dontcare"), ("King's B&B", "king s bed and breakfast"), ("5 pm", "17:00"), ("9:15", "09:15")],
)
def test_multiwozs_labels_are_repaired(label, repaired):
    log = [{"text": "u"}, {"text": "s", "metadata": {"taxi": {"semi": {"departure": label}}}}]
    assert plain(read("data.json", {"A.json": {"log": log}})[0]) == [("", "u", {"taxi-departure": repaired})]


def test_json_lines_gives_a_dialogue_before_it_reads_on():
    reader = read_upload("a.jsonl", b'{"turns": []}\n' + b"\n" * 200_000 + b"\xff")
    assert next(reader) == Dialogue(())
    with pytest.raises(InputError, match="line 200002: not UTF-8"):
        next(reader)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"turns": []}\n{"turns": [{"user": []}]}\n', r"line 2: turns\[0\].user"),
        ("a.jsonl", '{"turns": []}\n{"turns": [\n', "line 2: Invalid JSON"),
        ("a.json", '[\n{"turns": []},\n]', "line 3"),
        ("a.json", '{"rows": 3}', "its first record has 'rows'"),
        ("a.csv", "dialogue,user\n1,hi,there\n", "line 2: 3 cells under 2 columns"),
        ("a.csv", 'dialogue,user\n1,"hi\n2,there\n', "line 2: a quote is left open"),
        ("a.csv", "dialogue,user\n1,caf\udce9\n", "line 2: not UTF-8"),
        ("a.csv", "dialogue,user,a-x\n1,hi,#REF!\n", "line 2: a label is the spreadsheet's error"),
        ("a.csv", "number,Kunde\n1,hi\n", "begins 'number', 'Kunde'"),
        ("a.xlsx", zipped({"a": "b"}), "not a workbook"),
        ("a.csv.gz", gzip.compress(b"dialogue,user\n1,hi\n")[:-9], "cannot be unpacked"),
    ],
    ids=lambda value: ascii(value)[:12] if isinstance(value, str) else "bytes",
)
def test_a_bad_file_names_its_place(name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)


@pytest.mark.parametrize(
    ("name", "head", "repeated", "limits", "message"),
    [
        ("a.csv", "dialogue,user\n", "1,a\n", Limits(turns=5), "line 7: a dialogue holds at most 5 turns"),
        ("a.txt", "", "User: a\n", Limits(turns=5), "line 6: a dialogue holds at most 5 turns"),
        ("a.jsonl", "", '{"turns": []}\n', Limits(dialogues=5), "line 6: more than the limit of 5 dialogues"),
        ("a.jsonl", "", "\n", Limits(lines=5), "limit of 5 lines"),
        ("a.json", "[", " ", Limits(bytes=5), "limit of 5 bytes"),
        ("a.csv", "dialogue,user,a,b\n", "1,a\n", Limits(columns=3), "limit of 3 columns"),
    ],
)
def test_a_limit_stops_the_reading_before_the_files_damaged_end(name, head, repeated, limits, message):
    with pytest.raises(InputError, match=message):
        read(f"{name}.gz", gzip.compress((head + repeated * 300_000).encode())[:-9], limits=limits)


@pytest.mark.parametrize("record", [{"messages": [0] * 51}, {"A.json": {"log": [0] * 51}}])
def test_a_long_dialogue_is_refused_before_its_utterances_are_checked(record):
    with pytest.raises(InputError, match="limit of 50 utterances"):
        read("a.json", record, limits=Limits(turns=5))


def test_a_workbook_counts_what_it_unpacks():
    with pytest.raises(InputError, match="limit of 5,000 bytes"):
        read("a.xlsx", zipped({"xl/sharedStrings.xml": " " * 100_000}), limits=Limits(bytes=5000))
