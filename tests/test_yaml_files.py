import pytest

from dst_core import Schema
from dst_core.yaml_files import Document, YamlError

HEAD = "name: bikes\ndomains:\n  bike:\n    slots:\n"
BOMB = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else 'x'] * 10)}]\n" for n in range(12))


def test_merge_keys_fill_in_what_a_mapping_leaves_out():
    slots = "      front: &tyre {values: [slick], required: true}\n      rear:\n        <<: *tyre\n        required: no"
    front, rear = Document(HEAD + slots, "text").validate(Schema).slots
    assert (rear.values, rear.required, front.required) == (("slick",), False, True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HEAD + "      size:\n        values: s, m", 6, "a list in brackets"),
        (HEAD + "      size:\n\tvalues: [s]", 6, "a tab"),
        (HEAD + "      size:\n        valeus: [s]", 6, "did you mean 'values'"),
        (HEAD + "      size:\n        values: [s, m\n        open: true", 6, "not closed"),
        (HEAD + "      size:\n        description: size: of frame", 6, "quotes"),
        (HEAD + "      size:\n        description: 'of frame\n        open: true", 6, "quote is not closed"),
        (HEAD + "      size: {open: maybe}", 5, "true or false"),
        (HEAD + "      size: {}\n      size: {}", 6, "repeated"),
        ("a: &a [x]\n? *a\n: 1", 1, "plain text"),
        ("a: &a [*a]", 1, "inside itself"),
        (BOMB + "? *k11\n: 1", 6, "aliases repeat"),
        ("[" * 100_000, 1, "nest"),
        ("", 1, "empty"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_mistake_gets_its_line_and_plain_words(text, line, words):
    with pytest.raises(YamlError, match=words) as caught:
        Document(text, "text").validate(Schema)
    assert caught.value.line == line
