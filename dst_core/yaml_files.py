"""Read YAML, from a file or from text, into a pydantic model, with errors in plain words that name the line."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from .errors import InputError, field_name
from .reading import open_text
from .spelling import did_you_mean

MAX_DEPTH = 40
MAX_REPEATED = 2_000_000  # characters that aliases may add to a document

_QUOTE = 'put the text in "quotes"'
# A piece of the parser's message, and what it means to someone who typed the file.
_SYNTAX = {
    "mapping values are not allowed": f"there is a `: ` inside a value, or the line is indented too far; {_QUOTE}, "
    "or line the key up with its neighbours",
    "could not find expected ':'": "a key needs a colon and a space after it",
    "did not find expected ',' or ']'": f"a [list] is not closed, or an item has one of `{{}}[]?:` in it; {_QUOTE}",
    "did not find expected ',' or '}'": f"a {{mapping}} is not closed, or a value has one of `{{}}[]?:`; {_QUOTE}",
    "did not find expected key": "the line does not line up with its neighbours, or text follows a closing quote or "
    "bracket",
    "did not find expected '-'": "the line does not line up with the list's other items",
    "found unexpected end of stream": "a quote is not closed",
    "cannot start any token": f"a value cannot start with `@`, `%` or a backtick; {_QUOTE}",
    "unknown escape character": "a backslash inside \"double quotes\" starts an escape; use 'single quotes'",
    "found undefined alias": f"a `*name` has no `&name` above it; if it is text, {_QUOTE}",
    "found another document": "a second document starts here; remove the `---`",
}
_LIST, _KEYS = "write a list in brackets, as in [a, b]", "expected `key: value` lines, indented under it"
_SHAPES = {
    "tuple_type": _LIST,
    "list_type": _LIST,
    "dict_type": _KEYS,
    "mapping_type": _KEYS,
    "model_type": _KEYS,
    "string_type": f"expected text, not a list or keys; if it has `: `, `[` or `{{` in it, {_QUOTE}",
    "bool_parsing": "write true or false",
    "bool_type": "write true or false",
    "int_parsing": "write a whole number",
    "float_parsing": "write a number",
    "missing": "this key is missing",
}


class Record(BaseModel):
    """Immutable, and strict about unknown keys so that a misspelt one is reported."""

    model_config = ConfigDict(frozen=True, extra="forbid")


Model = TypeVar("Model", bound=BaseModel)


class YamlError(InputError):
    """A mistake on one line, counted from 1. An editor can mark `line` and show `problem` beside it."""

    def __init__(self, source: str, line: int, problem: str) -> None:
        super().__init__(source, line, problem)
        self.source, self.line, self.problem = source, line, problem

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}: {self.problem}"


class Document:
    """Parsed YAML. `content` has only strings, lists and dicts: `yes`, `18:30` and `04` stay as they were typed."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        try:
            self._check_size(text)
            self._root = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            raise YamlError(source, *_explain_syntax(error, text)) from None
        except (yaml.YAMLError, UnicodeError):
            found = yaml.reader.Reader.NON_PRINTABLE.search(text)
            line = text.count("\n", 0, found.start() if found else 0) + 1
            raise YamlError(source, line, "it has a control character; save it as plain UTF-8 text") from None
        self.content: Any = None if self._root is None else self._build(self._root)

    @classmethod
    def read(cls, path: str | Path) -> Self:
        with open_text(path) as file:
            return cls(file.read(), str(path))

    def validate(self, model: type[Model]) -> Model:
        if self.content is None:
            raise self.error((), "it is empty")
        try:
            return model.model_validate(self.content)
        except ValidationError as error:
            # A misspelt key is both unknown and missing, and the first says more.
            problem = min(error.errors(), key=lambda problem: problem["type"] == "missing")
            raise self.error(problem["loc"], explain(problem, model)) from None

    def error(self, location: Sequence[str | int], problem: str) -> YamlError:
        return YamlError(self.source, self.line_of(location), problem)

    def line_of(self, location: Sequence[str | int]) -> int:
        """The line of the deepest part of `location` that the document has."""
        node, line = self._root, 0
        for part in location:
            if isinstance(node, yaml.MappingNode) and part in (pairs := self._pairs(node)):
                key, node = pairs[str(part)]
                line = key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
        return line + 1

    def _check_size(self, text: str) -> None:
        """Measure the document as its aliases would expand it, before anything is built or recurses."""
        anchors: dict[str | None, tuple[int, int]] = {}  # the size and the depth of each
        parents: list[list[Any]] = [[None, 0, 0]]  # each open collection's anchor, size and depth
        repeated = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            anchor, size, depth = None, 0, 0
            if isinstance(event, yaml.CollectionStartEvent):
                parents.append([event.anchor, 0, 0])
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, size, depth = parents.pop()
                size, depth = size + 8, depth + 1
            elif isinstance(event, yaml.ScalarEvent):
                anchor, size = event.anchor, len(event.value) + 8
            elif isinstance(event, yaml.AliasEvent):
                if any(parent[0] == event.anchor for parent in parents):
                    raise self._at(event, f"*{event.anchor} is used inside itself")
                size, depth = anchors.get(event.anchor, (0, 0))
                repeated += size
            anchors[anchor] = size, depth
            parents[-1][1:] = parents[-1][1] + size, max(parents[-1][2], depth)
            if repeated > MAX_REPEATED:
                raise self._at(event, f"aliases repeat more than the limit of {MAX_REPEATED:,} characters")
            if len(parents) + depth > MAX_DEPTH:
                raise self._at(event, f"it is nested more than {MAX_DEPTH} deep")

    def _build(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return {name: self._build(value) for name, (_, value) in self._pairs(node).items()}
        return [self._build(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value

    def _pairs(self, node: yaml.MappingNode) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """A mapping's own keys win over those that `<<` merges in, and an earlier merge over a later one."""
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._at(key, f"a key should be plain text; if a value starts with `{{` or `[`, {_QUOTE}")
            if key.value == "<<" and not key.style:
                for other in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(other, yaml.MappingNode):
                        raise self._at(key, "`<<` merges keys, so it needs the *name of something that has keys")
                    merged |= {name: pair for name, pair in self._pairs(other).items() if name not in merged}
            elif key.value in own:
                raise self._at(key, f"the key {key.value!r} is repeated")
            else:
                own[key.value] = key, value
        return merged | own

    def _at(self, where: Any, problem: str) -> YamlError:
        return YamlError(self.source, where.start_mark.line + 1, problem)


def _explain_syntax(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    problem, lines = error.problem or "", text.split("\n")
    line = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if "\t" in lines[line].removesuffix(lines[line].lstrip()):
        return line + 1, "the line is indented with a tab; use spaces"
    if error.context_mark and any(sign in problem for sign in ("','", "':'", "end of stream")):
        line = error.context_mark.line  # where the bracket, key or quote began
    return line + 1, next((plain for sign, plain in _SYNTAX.items() if sign in problem), problem)


def explain(problem: ErrorDetails, model: type[BaseModel]) -> str:
    """One of pydantic's complaints, for someone who writes YAML and not Python."""
    message = _SHAPES.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    if problem["type"] == "extra_forbidden":
        described = model.model_json_schema()
        keys = {key for part in (described, *described.get("$defs", {}).values()) for key in part.get("properties", ())}
        key = str(problem["loc"][-1])
        hint = "; check its indentation" if key in keys else did_you_mean(key, sorted(keys))
        message = f"no such key here{hint}"
    elif problem["type"] == "too_short" and not problem["input"]:
        message = "it cannot be empty"
    return f"{field_name(problem['loc'])}: {message}" if problem["loc"] else message


def load_strings(path: Path) -> Any:
    """The file's content, with every scalar a string."""
    return Document.read(path).content


def line_of(path: Path, location: Sequence[str | int]) -> int:
    return Document.read(path).line_of(location)


def load_yaml(path: Path, model: type[Model]) -> Model:
    return Document.read(path).validate(model)
